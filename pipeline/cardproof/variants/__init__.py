"""Compile a card's texts and expressions once, and draw its variants."""
