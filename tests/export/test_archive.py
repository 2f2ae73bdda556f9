from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from PIL import Image

from cardproof.export.archive import zipped


def test_only_what_is_not_compressed_already_is_deflated():
    files = {"text": b"words " * 100, "empty": b""}
    for kind in ("png", "jpeg"):
        Image.new("RGB", (8, 8)).save(picture := BytesIO(), kind)
        files[kind] = picture.getvalue()
    with ZipFile(BytesIO(zipped(files))) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == files
        methods = [entry.compress_type for entry in archive.infolist()]
    assert methods == [ZIP_DEFLATED, ZIP_DEFLATED, ZIP_STORED, ZIP_STORED]
