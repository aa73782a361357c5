"""Loads and checks raster images. Their pixels are decoded when needed, and never kept."""

import base64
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
from boardgen.base.files.user_files import read_bytes, unreadable
from boardgen.base.problems import InputError, Place, error
from boardgen.draw.pictures.jpeg_markers import is_plain_jpeg
from boardgen.draw.pictures.png_chunks import is_plain_png, is_png

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "TIFF")
_ORIENTATION = 0x0112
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
    """It may be see-through in places."""
    is_lossy: bool = False
    """It was compressed as photos are, so that JPEG suits it."""
    is_plain: bool = True
    """The file is an upright 8-bit sRGB PNG or JPEG, which any viewer shows as it is."""
    is_grey: bool = False
    is_resampled: bool = False

    def __repr__(self) -> str:
        return self.digest

    def pixels(self) -> "Pixels":
        """Decode the picture: upright, in sRGB, and in Pillow's mode L, RGB or RGBA."""
        from PIL import Image, ImageOps

        from boardgen.draw.pictures.srgb import to_srgb

        with _opened(self.read()) as image:
            if self.is_resampled:
                # A JPEG decodes several times faster at a half, a quarter or an eighth.
                image.draft(None, (max(self.width, self.height),) * 2)
            image.load()
            if not self.is_plain:
                ImageOps.exif_transpose(image, in_place=True)
            pixels = to_srgb(image)
        if pixels.size != (self.width, self.height):
            pixels = pixels.resize((self.width, self.height), Image.Resampling.LANCZOS)
        is_opaque = pixels.mode == "RGBA" and pixels.getchannel("A").getextrema()[0] == 255
        return pixels.convert("RGB") if is_opaque else pixels

    def as_url(self) -> str:
        """The picture as a `data:` URL, in a PNG or JPEG file that any viewer shows rightly."""
        if self.is_plain:
            data = self.read()
        else:
            data = self.as_jpeg(pixels := self.pixels()) or _saved(pixels, "png", compress_level=3)
        return data_url("png" if is_png(data) else "jpeg", data)

    def as_jpeg(self, pixels: "Pixels") -> bytes | None:
        """This picture's pixels as a JPEG file, unless they are better kept without loss."""
        if pixels.mode == "RGBA" or not (self.is_lossy or self.is_resampled):
            return None
        quality = _COMPACT if self.is_resampled else _FINE
        jpeg = _saved(pixels, "jpeg", quality=quality, subsampling=0)
        # Line art is about as small without loss, and stays crisp. A painting is not.
        is_worth_it = self.is_lossy or 2 * len(jpeg) < len(_saved(pixels, "png", compress_level=1))
        return jpeg if is_worth_it else None

    def resampled(self, width: int, height: int) -> "Raster":
        digest = f"{self.digest}w{width}h{height}"
        return replace(
            self, width=width, height=height, digest=digest, is_plain=False, is_resampled=True
        )


def data_url(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def _saved(pixels: "Pixels", kind: str, **options: int) -> bytes:
    buffer = io.BytesIO()
    pixels.save(buffer, kind, icc_profile=None, **options)
    return buffer.getvalue()


@lru_cache(maxsize=1024)
def is_mostly_solid(raster: Raster) -> bool:
    """True if it hides more than half of what lies behind it."""
    if not raster.has_alpha or (pixels := raster.pixels()).mode != "RGBA":
        return True
    return sum(pixels.getchannel("A").histogram()[128:]) > pixels.width * pixels.height / 2


def raster_of(data: bytes) -> Raster:
    """A picture from the bytes of an image file that boardgen made or found in a font."""
    return _inspected(data, lambda: data)


def load_raster(path: Path, named_at: Place) -> Raster:
    with _reported(str(path), named_at):
        return _load(path.absolute(), _version(path))


def embedded_raster(data: bytes, name: str, place: Place) -> Raster:
    """A picture that a user's file holds. Messages call it `name`."""
    with _reported(name, place):
        return raster_of(data)


@contextmanager
def _reported(name: str, named_at: Place) -> Iterator[None]:
    from PIL import Image

    try:
        yield
    except InputError as mistake:
        raise InputError(*(replace(p, place=named_at) for p in mistake.problems)) from None
    except Image.DecompressionBombError:
        message = f"{name} is over the limit of {limits.IMAGE_PIXELS:,} pixels"
        raise error(message, named_at, "scale it down; 300 dpi prints sharp") from None
    except _DAMAGE:
        message = f"{name} is not a whole PNG, JPEG, WebP, GIF or TIFF image"
        hint = "if it is of a rare kind, such as CMYK with transparency, save it again as a PNG"
        raise error(message, named_at, hint) from None


@lru_cache(maxsize=8192)
def _load(path: Path, version: tuple[int, ...]) -> Raster:
    """Inspect a file. It is cached, or a preview would inspect every picture at each save."""
    read = partial(_read, path, version)
    return _inspected(read(), read)


def _read(path: Path, version: tuple[int, ...]) -> bytes:
    if _version(path) != version:
        raise error(f"{path} changed while it was being used", hint="try again")
    return read_bytes(path, min(version[0], limits.IMAGE_BYTES))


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
    """Describe an image, and find any damage now, so that `check` reports it."""
    from PIL import ImageOps

    from boardgen.draw.pictures.srgb import is_srgb

    digest = hashlib.sha256(data).hexdigest()[:16]
    with _opened(data) as image:
        if image.mode == "I" and image.format == "TIFF":
            raise ValueError("no level of signed or 32-bit grey is agreed to be white")
        has_alpha = image.has_transparency_data
        is_lossy = image.format in ("JPEG", "MPO") or (
            image.format == "WEBP" and b"VP8L" not in data
        )
        is_plain = is_srgb(image) and _is_plain(image, data)
        if not is_plain:
            image.load()
            ImageOps.exif_transpose(image, in_place=True)
        return Raster(read, *image.size, digest, has_alpha, is_lossy, is_plain, image.mode == "L")


def _is_plain(image: "Pixels", data: bytes) -> bool:
    if image.format == "JPEG":
        return image.getexif().get(_ORIENTATION, 1) == 1 and is_plain_jpeg(data)
    return image.format == "PNG" and is_plain_png(data)
