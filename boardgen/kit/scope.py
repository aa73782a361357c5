"""The names that every placeholder can use."""

from collections.abc import Mapping, Sequence

from boardgen.base.problems import Place, error
from boardgen.design import Design
from boardgen.kit.options import Options
from boardgen.layout.tree import Map
from boardgen.layout.values import BROKEN, Labelled


def top_scope(design: Design, options: Options) -> dict[str, object]:
    values = design.tree.get("values")
    scope: dict[str, object] = {
        "title": design.title,
        "values": values if isinstance(values, Map) else {},
        "ink": {"low": options.ink == "low"},
        "backs": {"duplex": options.backs == "duplex", "fold": options.backs == "fold"},
    }
    if design.rules is None:
        return scope | dict.fromkeys(("rules", "game", "players"), BROKEN)
    if design.game:
        scope["game"] = design.game.facts(design.rules)
    return scope | {"rules": design.values, "players": _players(design, options.players)}


def _players(design: Design, chosen: int | None) -> dict[str, object]:
    seats = design.game.seats(design.rules) if design.game else range(1, (chosen or 1) + 1)
    if chosen is not None and chosen not in seats:
        most = f"{seats[0]} to {seats[-1]}" if design.game else "1 or more"
        raise error(f"{design.title} is for {most} players, not {chosen}", Place("--players"))
    count = chosen or seats[-1]
    return {
        "count": count,
        "min": seats[0],
        "max": seats[-1],
        "chosen": chosen is not None,
        "solo": chosen == 1 if chosen else 1 in seats,
        "several": count > 1 or not (chosen or design.game),
    }


class PageNumbers(dict[str, object]):
    """Where each component is printed. It notes being read: faces that do so differ by paper."""

    was_read = False

    def __init__(self, pages: Mapping[str, Sequence[int]]) -> None:
        super().__init__({name: _span(numbers) for name, numbers in pages.items()})

    def __getitem__(self, name: str) -> object:
        self.was_read = True
        return super().__getitem__(name)


def _span(numbers: Sequence[int]) -> Labelled:
    first, last = min(numbers, default=0), max(numbers, default=0)
    span = Labelled(first=first, last=last, count=len(numbers), list=list(numbers))
    span.label = "" if not numbers else str(first) if first == last else f"{first}–{last}"
    return span
