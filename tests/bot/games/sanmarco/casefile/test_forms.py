"""Files as people really make them give the same case as a clean one."""

import stat
import unicodedata
from io import BytesIO
from zipfile import ZIP_BZIP2, ZipInfo

import pytest
from PIL import ExifTags, Image, PngImagePlugin

from bot.games.sanmarco.casefile.flaws import BadCase
from bot.games.sanmarco.casefile.reading import read_path, read_upload
from engine.sanmarco import dealing
from render.sanmarco.export import case_files, without_devices
from tests.bot.games.sanmarco.casefile.making import (
    TEMPLATE,
    encoded,
    flaw,
    illustrated,
    picture,
    play_through,
    read,
    zipped,
)

TOML, PNG = illustrated("art/café.png"), picture()


@pytest.fixture(scope="module")
def clean():
    return read(TEMPLATE.encode()).case


@pytest.fixture(scope="module")
def clean_zip():
    return read(zipped({"case.toml": TOML, "art/café.png": PNG}))


def stored(data, name="a.png"):
    (kept,) = read(zipped({"case.toml": illustrated(name), name: data})).pictures.values()
    return Image.open(BytesIO(kept))


def test_the_template_plays_as_it_is(clean):
    assert clean.title == "The Ferryman’s Letter"
    assert not read(TEMPLATE.encode()).advice
    assert play_through(clean).outcome.ending == "triumph"


@pytest.mark.parametrize("name", dealing.CASES)
def test_a_dealt_case_comes_back_as_it_was_written(name):
    dealt = dealing.deal(name, "7")
    files = case_files(dealt)
    checked, dealt = read(zipped(files)), without_devices(dealt)
    bare = {"figure": True, "image": True, "large": True, "kind": True}
    apart = {"story": bare} | {key: {"__all__": bare} for key in ("books", "beats", "puzzles")}
    apart["edition"] = True  # written out, it is a case of one's own
    apart["shields"] = {"__all__": bare | {"machine": {"positions": {"__all__": bare}}}}
    assert checked.case.model_dump(exclude=apart) == dealt.model_dump(exclude=apart)
    assert len(checked.pictures) == len(set(files.values())) - 1
    assert play_through(checked.case).outcome == play_through(dealt).outcome


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_ends(clean, encoding, line_end):
    assert read(TEMPLATE.replace("\n", line_end).encode(encoding)).case == clean


@pytest.mark.parametrize(
    ("tidy", "typed"),
    [
        ('initials = "OAR"', 'initials = "o. a. r."'),
        ('initials = "OAR"', 'initials = "ＯÀＲ"'),
        ("format = 1", 'format = "1"'),
        ("minutes = 15", 'minutes = "15"'),
        pytest.param(TEMPLATE, f"```toml\n{TEMPLATE}```\n", id="copied from a chat"),
        ('answer = "NGL"', 'answer = "n-g-l"'),
        ('books = ["OAR"]', 'books = "o a r"'),
        ('shield = "key"\npuzzle', 'shield = " Key "\npuzzle'),
        ('puzzle = "The Three Fares"', 'puzzle = "the three  fares"'),
        ('title = "Tide Tables"', 'title = "Tide\\u0000 Tables "\nshield = ""\nimage = ""'),
    ],
)
def test_values_typed_loosely(clean, tidy, typed):
    assert tidy in TEMPLATE
    assert read(TEMPLATE.replace(tidy, typed).encode()).case == clean


@pytest.mark.parametrize(
    "named",
    [
        {"Case.TOML": TOML, "art/café.png": PNG},
        {"case.toml.txt": TOML, "art/café.png": PNG},
        {"My case/": b"", "My case/v2/case.toml": TOML, "My case/v2/art/café.png": PNG},
        {"./case.toml": TOML, "./art/café.png": PNG},
        {"mine\\case.toml": TOML, "mine\\art\\": b"", "mine\\art\\café.png": PNG},
        {"case.toml": TOML, "Art/CAFÉ.PNG": PNG},
        {"case.toml": TOML, unicodedata.normalize("NFD", "art/café.png"): PNG},
        {"case.toml": illustrated(".\\art\\café.png"), "art/café.png": PNG},
        {"case.toml": TOML, "art/café.png": PNG, "art/CAFÉ.png": picture("red")},
        {
            "mine/case.toml": TOML,
            "mine/art/café.png": PNG,
            "mine/.DS_Store": b"\0",
            "__MACOSX/mine/case.toml": b"\0",
            "__MACOSX/mine/._case.toml": b"\0",
        },
    ],
    ids=lambda named: ascii([*named]),
)
def test_zips(clean_zip, named):
    assert read(zipped(named)) == clean_zip


@pytest.mark.parametrize("encoding", ["utf-8", "cp437"])
def test_a_zip_that_does_not_say_how_its_names_are_encoded(clean_zip, encoding):
    name = "art/café.png".encode(encoding)
    stand_in = "x" * len(name)
    data = zipped({"case.toml": TOML, stand_in: PNG}).replace(stand_in.encode(), name)
    assert read(data) == clean_zip


def test_a_folder_its_case_file_and_its_zip_are_one_case(clean_zip, tmp_path):
    (tmp_path / "mine/art").mkdir(parents=True)
    (tmp_path / "mine/Case.toml").write_bytes(TOML)
    (tmp_path / "mine/art/Café.png").write_bytes(PNG)
    (tmp_path / "mine.zip").write_bytes(zipped({"case.toml": TOML, "art/café.png": PNG}))
    for path in ("", "mine", "mine/Case.toml", "mine.zip"):
        assert read_path(tmp_path / path) == clean_zip


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF"])
def test_picture_formats_whatever_the_name_says(kind):
    kept = stored(picture((0, 128, 128), kind=kind))
    assert kept.size == (60, 20)
    assert kept.getpixel((5, 5)) == pytest.approx((0, 128, 128), abs=4)


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "seen"),
    [
        ("I;16", 128 * 257, "PNG", (128, 128, 128)),
        ("1", 1, "PNG", (255, 255, 255)),
        ("LA", (9, 70), "PNG", (9, 9, 9, 70)),
        ("CMYK", (0, 255, 255, 0), "JPEG", (255, 0, 0)),
    ],
)
def test_colour_modes(mode, colour, kind, seen):
    kept = stored(encoded(Image.new(mode, (16, 16), colour), kind))
    assert kept.getpixel((5, 5)) == pytest.approx(seen, abs=4)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_phone_photo_is_turned_upright_scaled_and_stripped(kind):
    photo = Image.new("RGB", (2000, 100), "blue")
    photo.paste("red", (0, 0, 1000, 100))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.ImageDescription] = "my home"
    note = PngImagePlugin.PngInfo()
    note.add_text("Comment", "my home")
    kept = stored(encoded(photo, kind, exif=exif, comment="my home", pnginfo=note, xmp=b"my home"))
    assert b"my home" not in kept.fp.getvalue()
    assert kept.size == (80, 1600)
    assert kept.getpixel((40, 100)) == pytest.approx((255, 0, 0), abs=6)
    assert not kept.getexif()


def test_file_names_are_not_kept_and_twin_pictures_are_kept_once():
    checked = read(zipped({"case.toml": illustrated("NGL.png", "b"), "NGL.png": PNG, "b": PNG}))
    assert ".png" not in checked.case.model_dump_json()
    assert [book.image for book in checked.case.books[:2]] == [*checked.pictures] * 2


def link(name):
    entry = ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


def locked(data):
    flags = data.index(b"PK\x01\x02") + 8
    return data[:flags] + b"\x01" + data[flags + 1 :]


def with_picture(data, name="a.png"):
    return zipped({"case.toml": illustrated(name), "a.png": data})


REFUSED = {
    "is damaged": with_picture(b"\0\0\0\x18ftypheic" + bytes(40)),
    "is damaged, or": with_picture(PNG[:-30]),
    "not in a format": with_picture(picture(kind="PCX")),
    "is missing. Put it beside case.toml. Did you mean “a.png”": with_picture(PNG, "a.jpg"),
    "“../a.png” lies outside": with_picture(PNG, "../a.png"),
    "“/a.png” lies outside": with_picture(PNG, "/a.png"),
    "a.png” lies outside": with_picture(PNG, "C:\\Users\\a.png"),
    "invalid/a.png” lies outside": with_picture(PNG, "https://example.invalid/a.png"),
    "did not come with the file": TOML,
    "could be “A.png” or “a.PNG”": zipped(
        {"case.toml": illustrated("a.png"), "A.png": PNG, "a.PNG": PNG}
    ),
    "case could be": zipped({"case.toml": TEMPLATE, "case.toml.txt": TEMPLATE}),
    "Did you mean “case (1).toml”": zipped({"case (1).toml": TEMPLATE}),
    "use that zip itself": zipped({"inner.zip": b""}),
    "holds no case.toml": zipped({}),
    "“../x” leads out": zipped({"case.toml": TEMPLATE, "../x": b""}),
    "“/x” leads out": zipped({"case.toml": TEMPLATE, "/x": b""}),
    "is a link": zipped({"case.toml": TEMPLATE, link("a.png"): b"../x"}),
    "password": locked(zipped({"case.toml": TEMPLATE})),
    "unusual method": zipped({"case.toml": TEMPLATE}, ZIP_BZIP2),
    "damaged, cut short or not a zip": zipped({"case.toml": TEMPLATE})[:-40],
    "rich text": b"{\\rtf1\\ansi title}",
    "not a text file": b"Rar!\x1a\x07\x01\0",
    "or a zip with its pictures": PNG,
    "empty": b"\xef\xbb\xbf\r\n",
    "line 2: The file is not all UTF-8": "# it’s\n".encode() + "# café".encode("cp1252"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_cannot_be_read_is_refused_by_its_cause(cause):
    assert cause in flaw(REFUSED[cause])


def test_something_else_named_as_a_zip():
    with pytest.raises(BadCase, match="not a zip"):
        read_upload("case.zip", TEMPLATE.encode())


def test_a_link_may_not_lead_out_of_a_folder(tmp_path):
    folder = tmp_path / "mine"
    folder.mkdir()
    (folder / "case.toml").write_bytes(illustrated("a.png"))
    (tmp_path / "private.png").write_bytes(PNG)
    (folder / "a.png").symlink_to(tmp_path / "private.png")
    for path in (folder, folder / "case.toml"):
        with pytest.raises(BadCase, match="link that leads out"):
            read_path(path)
