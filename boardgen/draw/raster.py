"""Pictures made of pixels. One is read from its file when needed, and never kept decoded."""

import hashlib
import io
import struct
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from boardgen.base import limits
from boardgen.base.problems import InputError, Place, error
from boardgen.base.user_files import read_bytes, unreadable
from boardgen.draw.jpeg import is_plain_jpeg

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "TIFF")
_ORIENTATION = 0x0112
_PNG_BIT_DEPTH = 24
"""Where it stands in the file."""
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, TypeError, LookupError, struct.error)
"""What Pillow's readers raise for a bad file."""
_FINE, _COMPACT = 95, 85
"""JPEG qualities: for a picture that had to be converted, and for one that is to be small."""


@dataclass(frozen=True, repr=False)
class Raster:
    read: Callable[[], bytes] = field(compare=False)
    """Gives the bytes of an image file."""
    width: int
    height: int
    digest: str
    """Letters and digits that differ whenever the picture does."""
    has_alpha: bool = True
    is_lossy: bool = False
    """It was compressed as photos are, so that JPEG suits it."""
    is_plain: bool = True
    """The file is an upright 8-bit sRGB PNG or JPEG, which any viewer shows as it is."""
    is_resampled: bool = False

    def __repr__(self) -> str:
        return self.digest

    def pixels(self) -> "Pixels":
        """Decoded afresh: upright, in sRGB, and in Pillow's mode L, RGB or RGBA."""
        from PIL import Image, ImageOps

        from boardgen.draw.srgb import to_srgb

        with _opened(self.read()) as image:
            if self.is_resampled:
                # A JPEG decodes several times faster at a half, a quarter or an eighth.
                image.draft(None, (max(self.width, self.height),) * 2)
            image.load()
            ImageOps.exif_transpose(image, in_place=True)
            pixels = to_srgb(image)
        if pixels.size != (self.width, self.height):
            pixels = pixels.resize((self.width, self.height), Image.Resampling.LANCZOS)
        return pixels.convert("RGB") if pixels.mode == "RGBA" and not self.has_alpha else pixels

    def plain_file(self) -> bytes:
        """The picture as a PNG or JPEG file that any viewer shows rightly."""
        return self.read() if self.is_plain else self.compressed(self.pixels())

    def compressed(self, pixels: "Pixels") -> bytes:
        """This picture's pixels as a JPEG file if that suits them, and otherwise as a PNG."""
        if pixels.mode == "RGBA" or not (self.is_lossy or self.is_resampled):
            return png_file(pixels)
        jpeg = io.BytesIO()
        pixels.save(jpeg, "jpeg", quality=_COMPACT if self.is_resampled else _FINE, subsampling=0)
        if self.is_lossy:
            return jpeg.getvalue()
        # Line art is about as small in a PNG, where it stays crisp. A painting is not.
        png = png_file(pixels)
        return png if len(png) < 2 * jpeg.tell() else jpeg.getvalue()

    def resampled(self, width: int, height: int) -> "Raster":
        digest = f"{self.digest}w{width}h{height}"
        return replace(
            self, width=width, height=height, digest=digest, is_plain=False, is_resampled=True
        )


def png_file(pixels: "Pixels") -> bytes:
    buffer = io.BytesIO()
    pixels.save(buffer, "png", compress_level=3, icc_profile=None)
    return buffer.getvalue()


def is_png(data: bytes) -> bool:
    return data.startswith(b"\x89PNG")


def raster_of(data: bytes) -> Raster:
    """A picture from the bytes of an image file that boardgen made or found in a font."""
    return _inspected(data, lambda: data)


def load_raster(path: Path, named_at: Place) -> Raster:
    from PIL import Image

    try:
        return _load(path.absolute(), _version(path))
    except InputError as mistake:
        raise InputError(*(replace(p, place=named_at) for p in mistake.problems)) from None
    except Image.DecompressionBombError:
        message = f"{path} is over the limit of {limits.IMAGE_PIXELS:,} pixels"
        raise error(message, named_at, "scale it down; 300 dpi prints sharp") from None
    except _DAMAGE:
        message = f"{path} is not a whole PNG, JPEG, WebP, GIF or TIFF image"
        raise error(message, named_at, "save it again as one of those, or as SVG") from None


@lru_cache(maxsize=8192)
def _load(path: Path, version: tuple[int, ...]) -> Raster:
    """Remembered, so that a preview does not inspect every picture again at each save."""
    read = partial(_read, path, version)
    return _inspected(read(), read)


def _read(path: Path, version: tuple[int, ...]) -> bytes:
    data = read_bytes(path, limits.IMAGE_BYTES)
    if _version(path) != version:
        raise error(f"{path} changed while it was being used", hint="try again")
    return data


def _version(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError as cause:
        raise unreadable(path, cause) from None
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns


@contextmanager
def _opened(data: bytes) -> Iterator["Pixels"]:
    from PIL import Image

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise Image.DecompressionBombError
            yield image


def _inspected(data: bytes, read: Callable[[], bytes]) -> Raster:
    """Finds any damage now, so that `check` reports what would stop a build."""
    from PIL import ImageOps

    from boardgen.draw.srgb import is_srgb, to_srgb

    digest = hashlib.sha256(data).hexdigest()[:16]
    with _opened(data) as image:
        if image.format == "JPEG" and _is_upright(image) and is_srgb(image) and is_plain_jpeg(data):
            return Raster(read, *image.size, digest, has_alpha=False, is_lossy=True)
        image.verify()
    with _opened(data) as image:
        image.load()
        is_plain = _is_plain_png(image, data) and _is_upright(image) and is_srgb(image)
        is_lossy = image.format in ("JPEG", "MPO") or (
            image.format == "WEBP" and b"VP8L" not in data
        )
        has_alpha = image.has_transparency_data and _is_see_through(to_srgb(image))
        is_plain &= has_alpha == image.has_transparency_data
        ImageOps.exif_transpose(image, in_place=True)
        return Raster(read, *image.size, digest, has_alpha, is_lossy, is_plain)


def _is_upright(image: "Pixels") -> bool:
    return bool(image.getexif().get(_ORIENTATION, 1) == 1)


def _is_plain_png(image: "Pixels", data: bytes) -> bool:
    has_extras = any(key in image.info for key in ("interlace", "transparency", "loop"))
    return is_png(data) and data[_PNG_BIT_DEPTH] == 8 and not has_extras


def _is_see_through(pixels: "Pixels") -> bool:
    return pixels.getchannel("A").getextrema()[0] != 255
