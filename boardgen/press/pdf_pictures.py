"""Pictures as the streams of a PDF, each compressed once however many PDFs hold it."""

import io
import struct
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from typing import IO, TYPE_CHECKING, NamedTuple, Self

from boardgen.draw.raster import Raster, is_png, png_file

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

_BLOCK = 8
"""Colour spreads about this many pixels into the clear parts of a picture."""


class ImageStream(NamedTuple):
    entries: dict[str, str | int]
    """Of its dictionary, in PDF's own notation."""
    read: Callable[[], bytes]
    mask: "ImageStream | None" = None


class PictureStore:
    """Compressed pictures wait in a temporary file, so that memory does not grow with them."""

    def __init__(self) -> None:
        self._streams: dict[Raster, ImageStream] = {}
        self._closing = ExitStack()
        self._file: IO[bytes] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self._closing.close()

    def stream(self, raster: Raster) -> ImageStream:
        if raster not in self._streams:
            self._streams[raster] = self._encode(raster)
        return self._streams[raster]

    def _encode(self, raster: Raster) -> ImageStream:
        if raster.is_plain and not raster.has_alpha:
            return _stream(raster.read(), raster.read)
        pixels = raster.pixels()
        if pixels.mode != "RGBA":
            return self._stored(raster.compressed(pixels))
        alpha = pixels.getchannel("A")
        colors = self._stored(raster.compressed(_spread_colors(pixels, alpha)))
        return colors._replace(mask=self._stored(png_file(alpha)))

    def _stored(self, data: bytes) -> ImageStream:
        self._file = self._file or self._closing.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        start = self._file.seek(0, io.SEEK_END)
        self._file.write(data)
        return _stream(data, partial(_read_part, self._file, start, len(data)))


def _read_part(file: IO[bytes], start: int, length: int) -> bytes:
    file.seek(start)
    return file.read(length)


def _spread_colors(pixels: "Pixels", alpha: "Pixels") -> "Pixels":
    """Clear pixels take the colour of those nearby. Most are black, and viewers that smooth a
    picture apart from its mask would show that as a dark fringe."""
    from PIL import Image, ImageFilter

    colors = pixels.convert("RGB")
    if alpha.getextrema()[0] == 0:
        nearby = pixels.convert("RGBa").reduce(_BLOCK).filter(ImageFilter.BoxBlur(1))
        spread = nearby.convert("RGBA").convert("RGB").resize(pixels.size, Image.Resampling.NEAREST)
        colors.paste(spread, mask=alpha.point(lambda level: 255 * (level == 0), "1"))
    return colors


def _stream(data: bytes, read: Callable[[], bytes]) -> ImageStream:
    """PDF can decode a JPEG file, and the compressed rows of an opaque PNG file, as they are."""
    from PIL import Image

    with Image.open(io.BytesIO(data), formats=("PNG", "JPEG")) as image:
        (width, height), channels = image.size, len(image.getbands())
    entries: dict[str, str | int] = {
        "Width": width,
        "Height": height,
        "BitsPerComponent": 8,
        "ColorSpace": "/DeviceGray" if channels == 1 else "/DeviceRGB",
    }
    if not is_png(data):
        return ImageStream(entries | {"Filter": "/DCTDecode"}, read)
    entries["Filter"] = "/FlateDecode"
    entries["DecodeParms"] = f"<< /Predictor 15 /Colors {channels} /Columns {width} >>"
    return ImageStream(entries, lambda: b"".join(_compressed_rows(read())))


def _compressed_rows(png: bytes) -> Iterator[memoryview]:
    position, name = 8, b""
    while name != b"IEND":
        length, name = struct.unpack_from(">I4s", png, position)
        if name == b"IDAT":
            yield memoryview(png)[position + 8 : position + 8 + length]
        position += length + 12
