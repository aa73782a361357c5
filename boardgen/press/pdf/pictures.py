"""Encodes pictures as the streams of a PDF, each once however many PDFs hold it."""

import io
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache, partial
from typing import IO, TYPE_CHECKING, NamedTuple

from isal import isal_zlib

from boardgen.draw.pictures.png_chunks import compressed_rows
from boardgen.draw.pictures.raster import Raster

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

_LEFT_PREDICTOR, _PNG_PREDICTOR = 2, 15
_BLOCK = 8
"""Colour spreads into the clear parts of a picture in squares of this many pixels."""


class ImageStream(NamedTuple):
    entries: dict[str, str | int]
    """The entries of its dictionary, in PDF's own notation."""
    read: Callable[[], bytes]
    mask: "ImageStream | None" = None


class PictureStore(ExitStack):
    """Keeps compressed pictures in a temporary file, so that memory does not grow with them."""

    def __init__(self) -> None:
        super().__init__()
        self.stream = cache(self._encode)
        self._file: IO[bytes] | None = None

    def _encode(self, raster: Raster) -> ImageStream:
        if raster.is_plain and not raster.has_alpha:
            return _as_it_is(raster)
        pixels, mask = raster.pixels(), None
        if pixels.mode == "RGBA":
            alpha = pixels.getchannel("A")
            pixels, mask = _spread_colors(pixels, alpha), self._without_loss(alpha)
        if jpeg := raster.as_jpeg(pixels):
            return ImageStream(_entries(pixels.size, pixels.mode == "L"), self._keep(jpeg), mask)
        return self._without_loss(pixels)._replace(mask=mask)

    def _without_loss(self, pixels: "Pixels") -> ImageStream:
        """Deflate with the TIFF predictor: five times as quick as a PNG, and about as small."""
        from PIL import ImageChops

        to_the_left = pixels.crop((-1, 0, pixels.width - 1, pixels.height))
        differences = ImageChops.subtract_modulo(pixels, to_the_left).tobytes()
        entries = _entries(pixels.size, pixels.mode == "L", _LEFT_PREDICTOR)
        return ImageStream(entries, self._keep(isal_zlib.compress(differences)))

    def _keep(self, data: bytes) -> Callable[[], bytes]:
        if not self._file:
            self._file = self.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        start = self._file.seek(0, io.SEEK_END)
        self._file.write(data)
        return partial(_read_part, self._file, start, len(data))


def _read_part(file: IO[bytes], start: int, length: int) -> bytes:
    file.seek(start)
    return file.read(length)


def _spread_colors(pixels: "Pixels", alpha: "Pixels") -> "Pixels":
    """Give clear pixels the colour of those nearby, or some viewers would show a dark fringe."""
    from PIL import Image, ImageFilter

    if alpha.getextrema()[0] != 0:
        return pixels.convert("RGB")
    blocks = (-(-pixels.width // _BLOCK), -(-pixels.height // _BLOCK))
    samples = pixels.resize(blocks, Image.Resampling.NEAREST)
    nearby = samples.convert("RGBa").filter(ImageFilter.BoxBlur(2)).convert("RGBA").convert("RGB")
    colors = nearby.resize(pixels.size, Image.Resampling.NEAREST)
    colors.paste(pixels, mask=alpha.point(lambda level: 255 * (level > 0), "1"))
    return colors


def _as_it_is(raster: Raster) -> ImageStream:
    """Embed a file undecoded: PDF reads a JPEG, and the compressed rows of an opaque PNG."""
    size = raster.width, raster.height
    if raster.is_lossy:
        return ImageStream(_entries(size, raster.is_grey), raster.read)
    entries = _entries(size, raster.is_grey, _PNG_PREDICTOR)
    return ImageStream(entries, lambda: compressed_rows(raster.read()))


def _entries(size: tuple[int, int], is_grey: bool, predictor: int = 0) -> dict[str, str | int]:
    """The dictionary of an image stream. No predictor means that it is a JPEG."""
    entries: dict[str, str | int] = {
        "Width": size[0],
        "Height": size[1],
        "BitsPerComponent": 8,
        "ColorSpace": "/DeviceGray" if is_grey else "/DeviceRGB",
        "Filter": "/FlateDecode" if predictor else "/DCTDecode",
    }
    if predictor:
        entries["DecodeParms"] = (
            f"<< /Predictor {predictor} /Colors {1 if is_grey else 3} /Columns {size[0]} >>"
        )
    return entries
