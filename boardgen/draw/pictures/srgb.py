"""Converts a picture of any depth and colour space to 8-bit sRGB, which all output is in."""

import io
from functools import lru_cache
from itertools import product

from PIL import Image, ImageChops, ImageCms

_USUAL_GAMMA = 1 / 2.2
_UNSEEN = 3
"""Colours that differ by no more than this many levels of 255 are the same."""


def is_srgb(image: Image.Image) -> bool:
    """True if `to_srgb` would change nothing. It needs only the file's header."""
    return image.mode in ("L", "RGB", "RGBA") and not (_transform(image) or _gamma(image))


def to_srgb(image: Image.Image) -> Image.Image:
    """The picture in sRGB: in mode L or RGB, or RGBA if it has transparency."""
    if is_srgb(image) and "transparency" not in image.info:
        return image
    colors, alpha = _in_eight_bits(image)
    if transform := _transform(image):
        colors = transform.apply(colors)
    elif gamma := _gamma(image):
        colors = colors.point(lambda level: round(255 * (level / 255) ** (_USUAL_GAMMA / gamma)))
    colors = colors.convert("RGBA" if alpha else "L" if _space(image) == "L" else "RGB")
    if alpha:
        colors.putalpha(alpha)
    colors.info.clear()
    return colors


def _space(image: Image.Image) -> str:
    """The mode that holds the picture's colours without their transparency."""
    if image.mode in ("CMYK", "LAB"):
        return image.mode
    return "L" if image.mode != "PA" and Image.getmodebase(image.mode) == "L" else "RGB"


def _in_eight_bits(image: Image.Image) -> tuple[Image.Image, Image.Image | None]:
    """The colours, and the transparency if there is any."""
    if image.mode == "F":
        return image.point(lambda level: level * 255 + 0.5).convert("L"), None
    if image.mode.startswith("I"):
        # Pillow would cut 16-bit grey off at 255 rather than scale it.
        levels, clear = image.convert("I"), image.info.get("transparency")
        grey = levels.point([round(level / 257) for level in range(1 << 16)], "L")
        grey.info.clear()
        if clear is None:
            return grey, None
        return grey, levels.point([255 * (level != clear) for level in range(1 << 16)], "L")
    if image.has_transparency_data:
        both = image.convert("RGBA")
        return both.convert(_space(image)), both.getchannel("A")
    return image.convert(_space(image)), None


def _gamma(image: Image.Image) -> float | None:
    """A PNG's gamma, if it is unusual and nothing overrides it."""
    gamma: float | None = image.info.get("gamma")
    if not gamma or "srgb" in image.info or image.info.get("icc_profile"):
        return None
    return gamma if abs(gamma - _USUAL_GAMMA) > 0.01 else None


def _transform(image: Image.Image) -> ImageCms.ImageCmsTransform | None:
    profile = image.info.get("icc_profile")
    return _from_profile(profile, _space(image)) if profile else None


@lru_cache(maxsize=16)
def _from_profile(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    """The transform from an ICC profile to sRGB. None if it is sRGB already, or unusable."""
    try:
        transform = ImageCms.buildTransform(
            io.BytesIO(profile),
            ImageCms.createProfile("sRGB"),
            mode,
            "RGB",
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    except ImageCms.PyCMSError:
        return None
    return None if mode in ("L", "RGB") and _changes_nothing(transform, mode) else transform


def _changes_nothing(transform: ImageCms.ImageCmsTransform, mode: str) -> bool:
    levels = bytes(level for color in product((15, 75, 135, 195, 245), repeat=3) for level in color)
    sample = Image.frombytes("RGB", (len(levels) // 3, 1), levels).convert(mode)
    change = ImageChops.difference(transform.apply(sample), sample.convert("RGB"))
    return max(change.tobytes()) <= _UNSEEN
