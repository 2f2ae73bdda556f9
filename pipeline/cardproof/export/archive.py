"""Zip files that depend on their content alone."""

from collections.abc import Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

_COMPRESSED = (b"\x89PNG", b"\xff\xd8\xff", b"ID3", b"\xff\xfb", b"OggS")
"""How PNG, JPEG, MP3 and Ogg files start. Deflating them is slow, and saves next to nothing."""


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same bytes for the same files, at any time and on any system."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            method = ZIP_STORED if content.startswith(_COMPRESSED) else ZIP_DEFLATED
            # The lightest level gets most of the saving, in a fraction of the time.
            archive.writestr(entry, content, method, compresslevel=1)
    return buffer.getvalue()
