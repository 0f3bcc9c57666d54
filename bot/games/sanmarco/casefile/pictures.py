"""Making an author's picture ready to store: upright, small, in sRGB and without metadata."""

import hashlib
import struct
import warnings
from contextlib import suppress
from io import BytesIO

import pi_heif  # type: ignore[import-untyped]
from PIL import Image, ImageCms, ImageOps

from bot.games.sanmarco.casefile import limits
from bot.games.sanmarco.casefile.files import Unusable
from bot.games.sanmarco.casefile.flaws import grouped, quoted
from engine.language import tr

pi_heif.register_heif_opener()

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "AVIF", "HEIF", "BMP", "TIFF")
_PHOTOGRAPHS = ("JPEG", "MPO", "HEIF")
# Line art stays exact. A picture that is larger than this as a PNG is a photograph or a painting.
_LARGEST_PNG = 400 * 1024


def prepare(data: bytes, name: str) -> bytes:
    """The picture as it is stored, or raise `Unusable`. An animation gives its first frame."""
    try:
        with warnings.catch_warnings(action="ignore"):
            picture, photograph = _decoded(data, name)
    except (Unusable, MemoryError):
        raise
    except Image.DecompressionBombError:
        raise _too_large(name) from None
    except Exception:  # Pillow's decoders raise errors of every class on damaged data.
        raise Unusable(
            tr(
                "The picture {name} is damaged, or not in a format that can be read.",
                name=quoted(name),
            ),
            tr("Save it again as JPEG or PNG."),
        ) from None
    if _is_bare_webp(data) and picture.size == Image.open(BytesIO(data)).size:
        return data  # so that a case loses nothing by going from server to server
    if not photograph and len(exact := _encoded(picture, "PNG", compress_level=4)) <= _LARGEST_PNG:
        return exact
    return _encoded(picture, "WEBP", quality=88, method=2)


def digest(data: bytes) -> str:
    """The name under which these bytes are kept."""
    return hashlib.sha256(data).hexdigest()


def _decoded(data: bytes, name: str) -> tuple[Image.Image, bool]:
    picture: Image.Image = Image.open(BytesIO(data), formats=_FORMATS)
    width, height = picture.size
    if width * height > limits.MEGAPIXELS * 10**6 or max(picture.size) > limits.LONGEST_SIDE:
        raise _too_large(name)
    photograph = picture.format in _PHOTOGRAPHS
    box = (limits.STORED_SIDE, limits.STORED_SIDE)
    picture.draft(None, box)
    if picture.mode.startswith("I"):
        # Converting 16-bit grey would clip it to white rather than scale it.
        picture = picture.point(lambda grey: grey / 257)
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    # A profile for grey or for inks fits only a picture that is still in that mode.
    if picture.mode != mode and (mode == "RGBA" or picture.mode not in ("L", "CMYK")):
        picture = picture.convert(mode)
    picture.thumbnail(box, Image.Resampling.LANCZOS)
    picture = _in_srgb(ImageOps.exif_transpose(picture), mode)
    picture.info.clear()
    return picture, photograph


def _in_srgb(picture: Image.Image, mode: str) -> Image.Image:
    if profile := picture.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):  # a damaged profile is no reason to refuse a picture
            srgb = ImageCms.createProfile("sRGB")
            applied = ImageCms.profileToProfile(picture, BytesIO(profile), srgb, outputMode=mode)
            picture = applied or picture
    return picture.convert(mode)


def _is_bare_webp(data: bytes) -> bool:
    """Whether it is a lossy WebP that holds nothing but its pixels, as a stored one is."""
    at, chunks = 12, list[bytes]()
    while data[8:12] == b"WEBP" and at + 8 <= len(data) and len(chunks) < 4:
        name, size = struct.unpack_from("<4sI", data, at)
        chunks.append(name)
        at += 8 + size + size % 2
    return at == len(data) and chunks in ([b"VP8 "], [b"VP8X", b"ALPH", b"VP8 "])


def _encoded(picture: Image.Image, kind: str, **options: int) -> bytes:
    buffer = BytesIO()
    picture.save(buffer, kind, **options)
    return buffer.getvalue()


def _too_large(name: str) -> Unusable:
    return Unusable(
        tr(
            "The picture {name} has more than {megapixels} megapixels, or {pixels} px on a side.",
            name=quoted(name),
            megapixels=limits.MEGAPIXELS,
            pixels=grouped(limits.LONGEST_SIDE),
        ),
        tr("Scale it down: {pixels} px is all that is kept.", pixels=grouped(limits.STORED_SIDE)),
    )
