"""Making an author's picture ready to store: upright, scaled down, and without metadata."""

import hashlib
import warnings
from io import BytesIO

from PIL import Image, ImageOps

from bot.games.sanmarco.casefile import limits
from bot.games.sanmarco.casefile.files import Unusable
from bot.games.sanmarco.casefile.flaws import grouped, quoted
from engine.language import tr

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")
# Line art stays exact. A picture that is larger than this as a PNG is a photograph or a painting.
_LARGEST_PNG = 400 * 1024


def prepare(data: bytes, name: str) -> bytes:
    """The picture as it is stored, or raise `Unusable`. An animation gives its first frame."""
    if data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS:
        raise Unusable(
            tr("The picture {name} is in HEIC, the format of iPhone photos.", name=quoted(name)),
            tr("Export it as JPEG."),
        )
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
            tr("Save it as PNG, JPEG, WebP or GIF."),
        ) from None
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
    photograph = picture.format in ("JPEG", "MPO")
    box = (limits.STORED_SIDE, limits.STORED_SIDE)
    picture.draft(None, box)
    if picture.mode.startswith("I"):
        # Converting 16-bit grey would clip it to white rather than scale it.
        picture = picture.point(lambda grey: grey / 257)
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    if picture.mode != mode:
        picture = picture.convert(mode)
    picture.thumbnail(box, Image.Resampling.LANCZOS)
    picture = ImageOps.exif_transpose(picture)
    picture.info.clear()
    return picture, photograph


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
