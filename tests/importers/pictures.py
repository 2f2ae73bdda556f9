"""Small media files to import."""

import io
import wave

from PIL import Image


def _picture(colour):
    Image.new("RGB", (40, 30), colour).save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()


def _silence():
    with wave.open(stream := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(b"\x80" * 80)
    return stream.getvalue()


RED, BLUE, SOUND = _picture("red"), _picture("blue"), _silence()
