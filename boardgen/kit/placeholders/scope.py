"""The names that every placeholder can use."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import cast

from boardgen.base.problems import Place, error
from boardgen.design import Design
from boardgen.kit.options import Options
from boardgen.kit.placeholders.house_rules import house_rules_scope
from boardgen.layout.cell_scopes import MAPS, NamedMap
from boardgen.layout.values import BROKEN, Labelled
from boardgen.layout.yaml.tree import Map


def top_scope(design: Design, options: Options) -> dict[str, object]:
    values = design.tree.get("values")
    scope: dict[str, object] = {
        "title": design.title,
        "values": values if isinstance(values, Map) else {},
        "house_rules": house_rules_scope(design),
        "ink": {"low": options.ink == "low"},
        "backs": backs_names(options.backs),
    }
    if design.rules is None:
        return scope | dict.fromkeys(("rules", "players", MAPS), BROKEN)
    maps = design.play.rules.maps if design.play else {}
    scope[MAPS] = {name: NamedMap(town.geometry, town["data"]) for name, town in maps.items()}
    players = players_names(design, options.players)
    return scope | {"rules": design.printed_rules, "players": players}


def backs_names(backs: str) -> dict[str, bool]:
    return {"duplex": backs == "duplex", "fold": backs == "fold"}


def players_names(design: Design, chosen: int | None) -> dict[str, int]:
    """What a layout reads as `{players.…}`. `chosen` is the number after --players."""
    seats = design.play.seats if design.play else range(1, (chosen or 1) + 1)
    if chosen is not None and chosen not in seats:
        most = f"{seats[0]} to {seats[-1]}" if design.play else "1 or more"
        raise error(f"{design.title} is for {most} players, not {chosen}", Place("--players"))
    count = chosen or seats[-1]
    return {
        "count": count,
        "min": seats[0],
        "max": seats[-1],
        "chosen": chosen is not None,
        "solo": chosen == 1 if chosen else 1 in seats,
        "several": count > 1 or not (chosen or design.play),
    }


class PageNumbers(dict[str, object]):
    """What a layout reads as `{pages.…}`: the pages on which each component is printed.

    `duplex` and `single` are the pages to print on both sides and on one, unless a component has
    that name. `was_read` tells the kit that a face names a page, and so differs by paper.
    """

    was_read = False

    def __init__(
        self, pages: Mapping[str, Sequence[int]], duplex: Sequence[int] = (), count: int = 0
    ) -> None:
        super().__init__({name: _span(numbers) for name, numbers in pages.items()})
        single = sorted(set(range(1, count + 1)) - set(duplex))
        self._sides = {"duplex": _span(duplex), "single": _span(single)}
        for span in self._sides.values():
            span.label = page_ranges(cast(list[int], span["list"]))

    def __contains__(self, name: object) -> bool:
        return super().__contains__(name) or name in self._sides

    def __getitem__(self, name: str) -> object:
        self.was_read = True
        return super().__getitem__(name)

    def __missing__(self, name: str) -> object:
        return self._sides[name]


def page_ranges(numbers: Sequence[int]) -> str:
    """Writes page numbers as ranges, such as "1, 4–7"."""
    runs = groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    return ", ".join(_span([number for _, number in run]).label for _, run in runs)


def _span(numbers: Sequence[int]) -> Labelled:
    first, last = min(numbers, default=0), max(numbers, default=0)
    span = Labelled(first=first, last=last, count=len(numbers), list=list(numbers))
    span.label = "" if not numbers else str(first) if first == last else f"{first}–{last}"
    return span
