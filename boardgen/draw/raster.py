"""PNG and JPEG images, made ready to embed."""

import hashlib
import io
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from boardgen.base import limits
from boardgen.base.problems import Place, error
from boardgen.base.user_files import read_bytes

if TYPE_CHECKING:
    from PIL.Image import Image as PillowImage

_ORIENTATION = 0x0112


@dataclass(frozen=True, eq=False, repr=False)
class Raster:
    """An upright RGB or grey image, with or without transparency."""

    data: bytes
    kind: str
    """png or jpeg."""
    width: int
    height: int
    digest: str

    def __repr__(self) -> str:
        return self.digest


def load_raster(path: Path, named_at: Place) -> Raster:
    from PIL import Image

    data = read_bytes(path, limits.IMAGE_BYTES, named_at)
    too_large = error(f"{path} is over the limit of {limits.IMAGE_PIXELS:,} pixels", named_at)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            with Image.open(io.BytesIO(data), formats=("PNG", "JPEG")) as image:
                if image.width * image.height > limits.IMAGE_PIXELS:
                    raise too_large
                return _normalised(image, data)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        hint = "save it again as PNG, JPEG or SVG"
        raise error(f"{path} is not a whole PNG or JPEG image", named_at, hint) from None


def _normalised(image: "PillowImage", data: bytes) -> Raster:
    from PIL import ImageOps

    image.load()
    kind = "png" if image.format == "PNG" else "jpeg"
    mode = "RGBA" if image.has_transparency_data else "L" if image.mode == "L" else "RGB"
    if image.mode != mode or image.getexif().get(_ORIENTATION, 1) != 1:
        if image.mode.startswith("I"):
            image = image.point(lambda level: level / 257)
        image = ImageOps.exif_transpose(image).convert(mode)
        buffer = io.BytesIO()
        image.save(buffer, kind, quality=95, icc_profile=None)
        data = buffer.getvalue()
    return Raster(data, kind, image.width, image.height, hashlib.sha256(data).hexdigest()[:16])
