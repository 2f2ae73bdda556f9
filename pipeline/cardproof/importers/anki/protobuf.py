"""Just enough of Protocol Buffers to read the strings in a new Anki package."""

from collections.abc import Iterator

_VARINT, _BYTES = 0, 2
_FIXED_SIZES = {1: 8, 5: 4}


def byte_fields(message: bytes, number: int) -> Iterator[bytes]:
    """Each value of a string or message field. Raises ValueError if the message is damaged."""
    at = 0
    while at < len(message):
        key, at = _varint(message, at)
        if key & 7 == _VARINT:
            at = _varint(message, at)[1]
        elif key & 7 == _BYTES:
            size, at = _varint(message, at)
            if key >> 3 == number:
                yield message[at : at + size]
            at += size
        elif key & 7 in _FIXED_SIZES:
            at += _FIXED_SIZES[key & 7]
        else:
            raise ValueError("unknown wire type")


def text_field(message: bytes, number: int) -> str:
    return next(byte_fields(message, number), b"").decode()


def _varint(message: bytes, at: int) -> tuple[int, int]:
    value = 0
    for place, byte in enumerate(message[at : at + 10]):
        value |= (byte & 0x7F) << 7 * place
        if byte < 0x80:
            return value, at + place + 1
    raise ValueError("a number is cut short")
