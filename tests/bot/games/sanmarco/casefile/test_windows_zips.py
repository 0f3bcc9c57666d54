from io import BytesIO
from zipfile import ZipFile, ZipInfo

import pytest

from tests.bot.games.sanmarco.casefile.making import illustrated, picture, read


def zip_naming(typed, raw):
    """A zip whose picture has exactly these bytes as its name, with no flag for UTF-8."""
    entry = ZipInfo("mine/" + "Q" * len(raw))
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        archive.writestr("mine/case.toml", illustrated(typed))
        archive.writestr(entry, picture())
    return buffer.getvalue().replace(entry.filename.encode(), b"mine/" + raw)


@pytest.mark.parametrize(("name", "page"), [("søen.png", "cp850"), ("мост.png", "cp866")])
def test_a_name_in_a_dos_code_page_is_found(name, page):
    assert len(read(zip_naming(name, name.encode(page))).pictures) == 1
