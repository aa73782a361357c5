"""Print-and-play kits, a playtest referee and a balance lab, all from one YAML file.

The names in `__all__` are the public API, described in docs/api.md. All else is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from boardgen.api import build, load
    from boardgen.base.problems import InputError
    from boardgen.lab import simulate
    from boardgen.referee.validation import validate

__version__ = "2.0.0"
__all__ = ["InputError", "build", "load", "simulate", "validate"]

_HOMES = {
    "InputError": "base.problems",
    "build": "api",
    "load": "api",
    "simulate": "lab",
    "validate": "referee.validation",
}


def __getattr__(name: str) -> object:
    """Each name is imported when first used, so that the command line starts quickly."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
