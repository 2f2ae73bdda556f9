"""Examples, checks, simulation and proofs: from a card to a `Question` with a status."""
