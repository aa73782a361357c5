"""Checks the options of a build, and turns them into a print job for each paper."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, Literal, Self, TypeVar, get_args

from boardgen.base.arguments import one_or_several
from boardgen.base.problems import Place, error
from boardgen.layout import units
from boardgen.layout.error_messages import BadValueError
from boardgen.press.paper import MARGIN, Job, paper_named
from boardgen.press.services import BLEED, SERVICES

T = TypeVar("T")
PRINT_SHOP_BLEED = 3.0
_MOST_BLEED = _MOST_OFFSET = 25.0
_LEAST_ROOM = 50.0
_SERVICE = "service"
_SUITS = {
    "changed": ({"pdf"}, "this works on PDFs only", ""),
    "print_shop": ({"pdf"}, "this works on PDFs only", ""),
    "transparent": ({"svg", "png"}, "this works on PNG and SVG files only", "add --format png"),
    "bleed": ({"pdf", "svg", "png"}, "a print service or a tabletop sets its own bleed", ""),
    "dpi": ({"pdf", "svg", "png", "tts"}, "a print service sets its own resolution", ""),
    "base_url": ({"tts"}, "this is for Tabletop Simulator", "add --format tts"),
}
"""The outputs that each flag works on, with the message and the hint for the others."""


@dataclass(frozen=True, kw_only=True)
class Options:
    """The flags of `boardgen build`, as typed. A length is text such as "3mm", or millimetres."""

    paper: Sequence[str] = ("a4", "letter")
    format: Literal["pdf", "svg", "png", "tts"] = "pdf"
    service: str | None = None
    base_url: str | None = None
    players: int | None = None
    backs: Literal["fold", "duplex"] = "fold"
    flip: Literal["long", "short"] = "long"
    offset: str = "0,0"
    bleed: str | float | None = None
    margin: str | float = MARGIN
    ink: Literal["full", "low"] = "full"
    only: Sequence[str] = ()
    settings: Sequence[str] = ()
    allow: Sequence[Path] = ()
    dpi: int = 300
    image_dpi: int | None = None
    transparent: bool = False
    print_shop: bool = False
    changed: bool = False
    force: bool = False
    workers: int | None = 1
    """None is one a core. A script has to ask for that, as workers may import it again."""

    @classmethod
    def for_formats(cls, formats: str | Sequence[str] | None, **flags: Any) -> list[Self]:
        """Options for each format and service. A flag that suits only some is left off the rest."""
        services = _each(flags.pop("service", None))
        names = _each(formats) or ([] if services else [cls.format])
        # With a service, png is the format of its images and no further output.
        outputs = {name: {"format": name} for name in names if not (services and name == "png")}
        targets = [*outputs.items()]
        targets += [(_SERVICE, {"format": "png", "service": name}) for name in services]
        kinds, each = {kind for kind, _ in targets}, []
        for kind, target in targets:
            unsuited = [
                f for f, (suits, *_) in _SUITS.items() if kind not in suits and kinds & suits
            ]
            given = {flag: value for flag, value in flags.items() if flag not in unsuited}
            each.append(cls(**{**given, **target}))
        return each

    def __post_init__(self) -> None:
        for flag in ("paper", "only", "settings", "allow"):
            object.__setattr__(self, flag, one_or_several(getattr(self, flag)))
        types = {field.name: field.type for field in fields(self)}
        for flag in ("format", "backs", "flip", "ink"):
            if getattr(self, flag) not in (choices := get_args(types[flag])):
                raise error(f"choose from: {', '.join(choices)}", Place(f"--{flag}"))
        if self.service is not None and self.service not in SERVICES:
            raise error(f"choose from: {', '.join(SERVICES)}", Place("--service"))
        for flag, (suits, message, hint) in _SUITS.items():
            is_given = getattr(self, flag) != getattr(Options, flag)
            if is_given and (_SERVICE if self.service else self.format) not in suits:
                raise error(message, Place(f"--{flag.replace('_', '-')}"), hint)
        if self.base_url is not None and not re.fullmatch(
            r"(https?://|file:///)[^\s?#]+", self.base_url
        ):
            hint = "for example: https://example.com/my-game"
            raise error("this must be the address of a folder", Place("--base-url"), hint)
        if self.workers is not None and self.workers < 1:
            raise error("this must be 1 or more", Place("--workers"))
        if self.image_dpi is not None and self.image_dpi < 1:
            raise error("this must be 1 or more", Place("--image-dpi"))

    @property
    def bleed_width(self) -> float:
        if self.service:
            return BLEED
        if self.bleed is None:
            return PRINT_SHOP_BLEED if self.print_shop else 0
        return _read("--bleed", self.bleed, lambda text: _at_most(units.length(text), _MOST_BLEED))

    @property
    def jobs(self) -> list[Job]:
        """The print job for each paper."""
        margin = _read("--margin", self.margin, units.length)
        papers = dict.fromkeys(_read("--paper", name, paper_named) for name in self.paper)
        jobs = [
            Job(p, margin, self.bleed_width, self.backs, self.flip, self._offset) for p in papers
        ]
        for job in jobs:
            if min(job.room()[2:]) < _LEAST_ROOM:
                message = f"{job.paper.name} leaves less than {_LEAST_ROOM:g} mm to print on"
                raise error(message, Place("--paper"), "use larger paper or a smaller --margin")
        return jobs

    @property
    def _offset(self) -> tuple[float, float]:
        def read(text: str) -> tuple[float, float]:
            if text.count(",") != 1:
                raise BadValueError("this takes two lengths", "for example: --offset=1.5,-0.5")
            x, y = (_at_most(units.offset(part), _MOST_OFFSET) for part in text.split(","))
            return x, y

        return _read("--offset", self.offset, read)


def _each(names: str | Sequence[str] | None) -> list[str]:
    return list(dict.fromkeys(() if names is None else one_or_several(names)))


def _read(flag: str, value: object, parse: Callable[[str], T]) -> T:
    try:
        return parse(str(value))
    except BadValueError as cause:
        raise error(str(cause), Place(flag), cause.hint) from None


def _at_most(length: float, limit: float) -> float:
    if abs(length) > limit:
        raise BadValueError(f"{length:g} mm is over the limit of {limit:g} mm")
    return length
