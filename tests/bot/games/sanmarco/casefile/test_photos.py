import struct
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from render.sanmarco.typesetting import printable
from tests.bot.games.sanmarco.casefile.making import encoded, illustrated, picture, read, zipped

# Red on the left and blue on the right, to be shown a quarter turn clockwise. It names its maker.
HEIC = (Path(__file__).parent / "sideways.heic").read_bytes()


def stored(data):
    (only,) = read(zipped({"case.toml": illustrated("a.png"), "a.png": data})).pictures.values()
    return only


def colour(data, at=(5, 5)):
    return Image.open(BytesIO(data)).convert("RGB").getpixel(at)


def adobe_rgb():
    """A profile with the primaries and the gamma of Adobe RGB (1998)."""

    def xyz(*values):
        return b"XYZ \0\0\0\0" + struct.pack(">3i", *(round(v * 65536) for v in values))

    white, gamma = xyz(0.9642, 1, 0.8249), b"curv" + struct.pack(">2I2H", 0, 1, 563, 0)
    tags = {
        b"wtpt": white,
        b"rXYZ": xyz(0.60974, 0.31111, 0.01947),
        b"gXYZ": xyz(0.20528, 0.62567, 0.06087),
        b"bXYZ": xyz(0.14919, 0.06322, 0.74457),
    } | dict.fromkeys((b"rTRC", b"gTRC", b"bTRC"), gamma)
    table, body = struct.pack(">I", len(tags)), b""
    for name, data in tags.items():
        table += name + struct.pack(">2I", 132 + 12 * len(tags) + len(body), len(data))
        body += data
    head = struct.pack(">3I", 128 + len(table + body), 0, 0x02100000) + b"mntrRGB XYZ "
    return (
        ((head + bytes(12) + b"acsp").ljust(68, b"\0") + white[8:]).ljust(128, b"\0") + table + body
    )


@pytest.mark.parametrize("kind", ["AVIF", "BMP", "TIFF"])
def test_other_formats_are_read(kind):
    assert colour(stored(picture("teal", kind=kind))) == pytest.approx((0, 128, 128), abs=4)


def test_an_iphone_photo_stands_upright_and_loses_its_metadata():
    kept = stored(HEIC)
    assert Image.open(BytesIO(kept)).size == (64, 128)
    assert colour(kept) == pytest.approx((200, 40, 40), abs=8)
    assert b"Secret Phone" in HEIC
    assert b"Secret Phone" not in kept


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "TIFF"])
def test_a_colour_profile_is_applied(kind):
    kept = stored(encoded(Image.new("RGB", (32, 32), (60, 160, 80)), kind, icc_profile=adobe_rgb()))
    assert colour(kept) == pytest.approx((0, 161, 73), abs=4)
    assert "icc_profile" not in Image.open(BytesIO(kept)).info


def test_a_damaged_profile_is_ignored():
    data = encoded(Image.new("RGB", (32, 32), "teal"), icc_profile=b"not a profile")
    assert colour(stored(data)) == (0, 128, 128)


def test_a_webp_keeps_nothing_but_its_pixels():
    photo = Image.new("RGB", (32, 32), "teal")
    for data in (encoded(photo, "WEBP", xmp=b"Lisbon"), encoded(photo, "WEBP") + b"Lisbon"):
        assert b"Lisbon" not in stored(data)


def test_an_emoji_is_left_out_of_a_card():
    assert printable("Happy🎂 birthday👩🏽‍🚀🇵🇹❤️‍🔥⏰⭐!").replace("❤", "") == "Happy birthday!"
