"""A fixed order that betrays nothing, for platforms that show options as the file lists them."""

from hashlib import blake2b

from cardproof.export.lms.forms import Choice, Pick


def shuffled_choices(pick: Pick, salt: str) -> list[Choice]:
    if not pick.shuffle or pick.truth is not None:
        return pick.choices
    return [pick.choices[index] for index in _order(len(pick.choices), salt)]


def numbered_steps(steps: list[str], salt: str) -> list[tuple[str, int]]:
    """Each step with its place, out of order. Two steps may stay, or the swap would be a clue."""
    order = _order(len(steps), salt)
    if len(order) > 2 and order == sorted(order):
        order.append(order.pop(0))
    return [(steps[index], index + 1) for index in order]


def _order(count: int, salt: str) -> list[int]:
    # `random.shuffle` makes no promise to give the same order in another Python version.
    draw = int.from_bytes(blake2b(salt.encode()).digest())
    order = list(range(count))
    for last in range(count - 1, 0, -1):
        draw, index = divmod(draw, last + 1)
        order[last], order[index] = order[index], order[last]
        if draw < 2**64:
            draw = int.from_bytes(blake2b(f"{salt}/{last}".encode()).digest())
    return order
