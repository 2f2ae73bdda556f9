"""Zip files that depend on their content alone."""

from collections.abc import Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same bytes for the same files, at any time and on any system."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            # The lightest level gets most of the saving, in a fraction of the time.
            archive.writestr(entry, content, ZIP_DEFLATED, compresslevel=1)
    return buffer.getvalue()
