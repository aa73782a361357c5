"""Gives each face a page of its own, and a file name that is safe and distinct on every system."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from boardgen.draw.color import WHITE
from boardgen.draw.geometry.outline import rectangle
from boardgen.draw.geometry.rects import Rect, shift
from boardgen.draw.scene import Face, Group, Shape
from boardgen.kit.parts.listing import Part
from boardgen.kit.print_run import PrintRun
from boardgen.press.sheet import Page

_LONGEST_SLUG = 40
_SIDES = ("front", "back")


class FacePage(NamedTuple):
    stem: str
    """Such as cards-007-sledge-front. A side always ends it, so it is never a device name."""
    title: str
    page: Page


def face_pages(print_run: PrintRun) -> Iterator[list[FacePage]]:
    """The faces of each part, with their bleed."""
    parts, bleed = print_run.kit.parts, print_run.job.bleed
    named = zip(parts, _numbers(parts), piece_stems(parts), print_run.faces, strict=True)
    for part, number, stem, faces in named:
        pages = []
        for side, face in zip(_SIDES, faces, strict=False):
            paper = _paper(face, bleed) if print_run.kit.options.transparent else ()
            marks = (Group((*paper, *face.marks), shift(bleed, bleed)),)
            page = Page(face.width + 2 * bleed, face.height + 2 * bleed, marks)
            said = print_run.kit.language.say(side)
            title = " ".join(filter(None, (part.key, part.name or number, said)))
            pages.append(FacePage(f"{stem}-{side}", title, page))
        yield pages


def piece_stems(parts: Sequence[Part]) -> Iterator[str]:
    """The start of each part's file names, such as cards-007-sledge."""
    return _distinct(
        "-".join(filter(None, (_slug(part.key) or "piece", number, _slug(part.name))))
        for part, number in zip(parts, _numbers(parts), strict=True)
    )


def component_stems(parts: Sequence[Part]) -> dict[str, str]:
    keys = dict.fromkeys(part.key for part in parts)
    return dict(zip(keys, _distinct(_slug(key) or "piece" for key in keys), strict=True))


def _numbers(parts: Sequence[Part]) -> Iterator[str]:
    totals, numbers = Counter(part.key for part in parts), Counter[str]()
    for part in parts:
        numbers[part.key] += 1
        total = totals[part.key]
        yield f"{numbers[part.key]:0{len(str(total))}}" if total > 1 else ""


def _distinct(stems: Iterable[str]) -> Iterator[str]:
    taken: Counter[str] = Counter()
    for stem in stems:
        taken[stem] += 1
        # No slug holds an underscore, so this cannot run into another name.
        yield f"{stem}_{taken[stem]}" if taken[stem] > 1 else stem


def _paper(face: Face, bleed: float) -> tuple[Shape, ...]:
    """The white under a piece, which shows on a transparent page where nothing is drawn."""
    if face.paper is None:
        return (Shape(rectangle(Rect(0, 0, face.width, face.height).grown(bleed + 1)), WHITE),)
    return (face.paper,) if face.paper.fill else ()


def _slug(name: str) -> str:
    """A name as part of a file name, in one case and Unicode form, as some systems ignore both."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name[:200]).casefold())
    words = "-".join(re.findall(r"[^\W_]+", folded))
    return words.encode()[: 2 * _LONGEST_SLUG].decode(errors="ignore")[:_LONGEST_SLUG].strip("-")
