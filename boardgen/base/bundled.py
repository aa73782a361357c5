"""The layouts and fonts that ship with boardgen."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries them inside the package; a checkout keeps them at its top level.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

LAYOUTS = _DATA / "layouts"
EXAMPLES = LAYOUTS / "examples"
COMMON_PARTS = LAYOUTS / "common"
FONTS = _DATA / "fonts"


def bundled_layouts() -> dict[str, Path]:
    """The games that a bare `build` makes."""
    return {path.stem: path for path in sorted(LAYOUTS.glob("*.yaml"))}


def layouts_by_name() -> dict[str, Path]:
    """The layouts that a bare name can stand for: the bundled games, and then the examples."""
    return bundled_layouts() | {path.stem: path for path in sorted(EXAMPLES.glob("*.yaml"))}
