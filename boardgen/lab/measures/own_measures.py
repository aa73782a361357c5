"""Checks each entry of a layout's `measures` section, and counts it in played games."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, repeat
from math import inf
from typing import Any

from boardgen.base import limits
from boardgen.base.problems import InputError, Place, Problem, error, suggest
from boardgen.design import Design
from boardgen.engine import Game, Phase
from boardgen.engine.language.meter import METER, RuleError
from boardgen.engine.language.program import FAILURES
from boardgen.engine.language.values import shown, worded
from boardgen.lab.measures import measure as general
from boardgen.lab.measures.formulas import EVENT_FUNCTIONS, MeasureCompiler, RowColumn, destinations
from boardgen.lab.measures.measure import Chart, Contest, Count, Measure, MeasuredItem
from boardgen.lab.measures.rows import Cases, PlayedGames, Rows
from boardgen.layout.model.measures import MeasureSection
from boardgen.layout.yaml.tree import Map, Null, scalars

_GENERAL = (
    *(general.SEAT_GAP, general.TEAM_WINS, general.NOBODY_WINS, general.TIES, general.UNFINISHED),
    *("wins", "rounds", "turns", "ending", "score", "player", "move", "verdict", "broken"),
)
_KEYS = {
    "share": {"each", "when", "out_of", "among", "label", "group", "unit"},
    "mean": {"each", "when", "out_of", "among", "label", "group", "unit"},
    "bought": {"when", "among", "label"},
    "earned": {"when", "among", "label"},
}
"""Each kind of measure, and the keys that can go with it."""
_UNITS = {"round": "player rounds"}
_MOST_ITEMS = 1_000
_PASSING = {("round", "turn"), ("player", "turn"), ("player", "round"), ("game", "turn")}
"""An `each`, and a scope of which it would see only what the last turn happened to leave."""


class OwnMeasures:
    """All the entries, for one number of players. Raises InputError for a mistake in one."""

    def __init__(self, design: Design, players: int) -> None:
        self.entries: list[Ratios | Prizes] = []
        self.endings = {e.name: e.label for e in design.play.rules.endings} if design.play else {}
        """The label of each ending that reports list."""
        self.notes: list[str] = []
        self._own_endings: dict[str, Ratios] = {}
        problems: list[Problem] = []
        if not isinstance(section := design.tree.get("measures"), Map):
            if section is not None and not isinstance(section, Null):
                raise error("a map of measures belongs here", section.place)
            return
        if not section:
            return
        if not design.play:
            raise error("measures need rules of play", section.place, "add a `play:` section")
        compiler = MeasureCompiler(design.play, players)
        for key, node in section.items():
            place, slips = section.key_places[key], list[Problem]()
            entry = MeasureSection.model_validate(node, context=slips)
            try:
                if not slips:
                    self._read(key, entry, place, compiler)
            except InputError as mistake:
                if node and all(_is_inherited(design, each.place) for each in scalars(node)):
                    why = f"{mistake.problems[0].message} ({mistake.problems[0].place})"
                    note = f"These rules do not fit the measure {key}, so it is left out: {why}."
                    self.notes.append(note)
                else:
                    slips += mistake.problems
            problems += slips
        if problems:
            raise InputError(*problems)

    def _read(
        self, key: str, entry: MeasureSection, place: Place, compiler: MeasureCompiler
    ) -> None:
        if key in _GENERAL:
            message = f"{key} is the name of a figure that games have already"
            raise error(message, place, "choose another")
        if not (parts := re.fullmatch(r"ending\.(.+)|[\w-]+", key)):
            raise error(f'"{key}" cannot name a measure', place, "use letters, digits, _ and -")
        if parts[1]:
            _refuse_other_keys(entry, {"share", "when", "label"}, "an ending")
            return self._read_ending(parts[1], entry, place, compiler)
        if not (kind := next((kind for kind in _KEYS if getattr(entry, kind)), None)):
            hint = "write share: a condition, or mean: a number"
            raise error(f"the measure {key} counts nothing", place, hint)
        _refuse_other_keys(entry, {kind, *_KEYS[kind]}, kind)
        if entry.among is not None and entry.group:
            raise error("the label of a family is its group", entry.place_of("group"), "keep one")
        if kind in ("share", "mean"):
            self.entries.append(Ratios(key, entry, compiler, entry.each or "turn"))
        elif not entry.when or compiler.fixed(entry.when):
            self.entries.append(Prizes(key, entry, compiler))
        return None

    def _read_ending(
        self, name: str, entry: MeasureSection, place: Place, compiler: MeasureCompiler
    ) -> None:
        if not entry.share and name not in self.endings:
            hint = f"{suggest(name, self.endings)} To add one to reports, give it a share."
            raise error(f"there is no ending {name}", place, hint)
        self.endings[name] = str(entry.label or self.endings.get(name, name))
        if entry.when and not compiler.fixed(entry.when):
            del self.endings[name]
        elif entry.share:
            self._own_endings[name] = Ratios(name, entry, compiler, "game")

    @property
    def ending_definition(self) -> tuple[str, ...]:
        """The definitions of the added endings, on which every ending's share depends."""
        return tuple(f"{name} {each.definition}" for name, each in self._own_endings.items())

    def endings_of(self, played: PlayedGames, met: list[str]) -> list[str]:
        """The ending under which reports count each game, from those met. Empty if not known."""
        for name, ratios in reversed(self._own_endings.items()):
            cases, results = ratios.results(played)
            fits = {id(game): each[0] for game, each in zip(cases.games, results, strict=True)}
            met = [
                (name if fits[id(game)] else ending) if ending and id(game) in fits else ""
                for game, ending in zip(played.games, met, strict=True)
            ]
        return met


def _is_inherited(design: Design, place: Place) -> bool:
    """Whether a line was written for other rules: those of a base, or those before a --set."""
    if not place.line:  # It was typed in a --set.
        return False
    is_saved_revision = design.name.partition(".")[0] == design.revision
    is_changed = any(each.startswith("play.") or each.endswith("=null") for each in design.settings)
    return is_saved_revision or is_changed or design.files.whole_of(place.file) != design.path


def _refuse_other_keys(entry: MeasureSection, allowed: set[str], kind: str) -> None:
    for key in entry.origin:
        if key not in allowed and getattr(entry, key) is not None:
            hint = f"remove it; in a variant, write {key}: null"
            raise error(f"{key} does not go with {kind}", entry.origin.key_places[key], hint)


def _refuse_what_no_turn_has(
    entry: MeasureSection, game: Game, columns: Iterable[RowColumn]
) -> None:
    """Raise InputError for a turn's measure that could count nothing."""
    hint = "write each: round, each: player or each: game"
    if not (steps := game.rules.steps_in(Phase.TURN)):
        raise error("this is counted for each turn, but the game has no turns", entry.place, hint)
    thrown = {name for step in steps for name in destinations(step)}
    for source, name in columns:
        if source in ("rolls", "faces") and name not in thrown:
            raise error(f"nothing is thrown or drawn into {name} in a turn", entry.place, hint)


class _MeasureEntry(ABC):
    """What both kinds of entry share: compiled expressions, and a cache of their results."""

    measures: list[Measure]

    def __init__(
        self, entry: MeasureSection, compiler: MeasureCompiler, each: str, keys: Collection[str]
    ) -> None:
        self._entry, self._explain, columns = entry, compiler.explain, list[RowColumn]()
        visible = ["item"] if entry.among is not None and not (entry.bought or entry.earned) else []
        texts = {key: text for key in keys if (text := getattr(entry, key)) is not None}
        self._formulas = {key: compiler.compiled(texts[key], visible, columns) for key in texts}
        self.definition = each, *(f"{key}: {''.join(texts[key].split())}" for key in texts)
        scopes = compiler.game.rules.scopes
        if each == "turn":
            _refuse_what_no_turn_has(entry, compiler.game, columns)
        for source, name in columns:
            if source in EVENT_FUNCTIONS:
                continue
            if each not in ("turn", "round") and source not in ("now", "result"):
                raise error(f"{source}(...) is only for each: turn or each: round", entry.place)
            if source == "before" and scopes.get(name) == each:
                message = f"{name} starts afresh each {each}, so it has no value before"
                raise error(message, entry.place)
            if (each, scopes.get(name)) in _PASSING:
                message = f"{name} lasts for one {scopes[name]}, but this is counted once a {each}"
                hint = "write each: turn, or count it in a player's state"
                raise error(message, entry.place, hint)
            if each == "game" and (name in ("seat", "won") or scopes.get(name) == "player"):
                hint = "write each: player, or name a player, as in players[ender].score"
                message = f"each player has their own {name}, but this is counted once a game"
                raise error(message, entry.place, hint)
        self._rows = Rows(compiler.game, each, columns)
        self._cached = METER.remembered(self._metered)

    @abstractmethod
    def _evaluated(self, row: tuple[Any, ...]) -> Any: ...

    def _metered(self, row: tuple[Any, ...]) -> Any:
        METER.used = 0
        if METER.heavy_work > self._most_work:
            raise RuleError(f"a game takes over {limits.SIMULATED_WORK:,} rounds of a loop here")
        return self._evaluated(row)

    def results(self, played: PlayedGames) -> tuple[Cases, list[Any]]:
        """The cases that count, and the result for each."""
        cases, rows = self._rows.of(played)
        self._most_work = METER.heavy_work + limits.SIMULATED_WORK * len(cases.games)
        try:
            return cases, list(map(self._cached, rows))
        except FAILURES as failure:
            raise self._explain(failure, self._entry.place) from None

    def left_open(self, played: PlayedGames) -> Iterator[tuple[str, float]]:
        """Each figure of which a logged game leaves some cases open, with their number."""
        if cases := self._rows.left_open(played):
            is_bounded = not (self._entry.mean or self._entry.out_of)
            yield from ((each.key, cases if is_bounded else inf) for each in self.measures)

    def _unfit(self, key: str, value: object, wanted: str, hint: str = "") -> InputError:
        message = f"{key} needs {wanted}, but this gave {worded(value)[:60] or 'nothing'}"
        return error(message, self._entry.place_of(key), hint)


class Ratios(_MeasureEntry):
    """A `share` or a `mean`: one measure or, with `among`, one for each item."""

    def __init__(
        self, key: str, entry: MeasureSection, compiler: MeasureCompiler, each: str
    ) -> None:
        self._kind = kind = "share" if entry.share else "mean"
        super().__init__(entry, compiler, each, (kind, "when", "out_of"))
        label, unit = str(entry.label or key), str(entry.unit or _UNITS.get(each, f"{each}s"))
        if entry.among is None:
            self._items: list[object] = [None]
            names = [(key, str(entry.group or f"{each.title()}s"), label)]
        else:
            named = _named_items(entry, compiler)
            self._items = list(named)
            names = [(f"{key}.{shown(i)}", label, named[i]) for i in named]
        chart = Chart.GROUP if entry.among is None else Chart.FAMILY
        self.measures = [
            Measure(*name, unit, kind == "share", chart, None, self.definition) for name in names
        ]

    def _evaluated(self, row: tuple[Any, ...]) -> list[float]:
        """The numerator and then the denominator, for one item after another."""
        formula, when, whole = map(self._formulas.get, (self._kind, "when", "out_of"))
        assert formula
        numbers: list[float] = []
        for item in self._items:
            if when and not when(item, row):
                numbers += 0, 0
                continue
            value, out_of = formula(item, row), whole(item, row) if whole else 1
            if not isinstance(out_of, int) or out_of < 0:
                raise self._unfit("out_of", out_of, "a whole number from 0 up")
            if not whole and self._kind == "share" and not isinstance(value, bool):
                hint = "compare it, as in points > 0; for an average, write mean in place of share"
                raise self._unfit("share", value, "true or false", hint)
            if not isinstance(value, (int, float)):
                raise self._unfit(self._kind, value, "a number")
            if self._kind == "share" and not 0 <= value <= out_of:
                raise self._unfit("share", value, f"a number from 0 to out_of, here {out_of}")
            numbers += value, out_of
        return numbers

    def counts(self, played: PlayedGames, contest: Contest) -> Iterator[Count]:
        cases, results = self.results(played)
        sums = [map(sum, map(each.__getitem__, cases.spans)) for each in zip(*results, strict=True)]
        pairs = zip(self.measures, sums[::2], sums[1::2], strict=False)
        return chain.from_iterable(zip(repeat(each.key), ys, xs) for each, ys, xs in pairs)


class Prizes(_MeasureEntry):
    """A `bought` or an `earned`: how often each item is taken, and how its takers fare."""

    def __init__(self, key: str, entry: MeasureSection, compiler: MeasureCompiler) -> None:
        self._kind = "bought" if entry.bought else "earned"
        if entry.among is None:
            raise error(f"{self._kind} needs among", entry.place, "list all that a player can own")
        super().__init__(entry, compiler, "player", [self._kind])
        label, is_bought = str(entry.label or key), bool(entry.bought)
        self.items = {
            value: MeasuredItem(f"{key}.{shown(value)}", label, name, is_bought)
            for value, name in _named_items(entry, compiler).items()
        }
        self.measures = [
            measure._replace(definition=self.definition)
            for item in self.items.values()
            for measure in _prize_measures(item)
        ]
        # A fair subset may go untaken for long, so a mere lack of matches shows no mistake.
        known = set(_items_within(compiler.game.literals()))
        may_match = any(item in known or isinstance(item, int) for item in self.items)
        self._mismatches = set() if may_match or not self.items else known

    def _evaluated(self, row: tuple[Any, ...]) -> list[MeasuredItem]:
        if not isinstance(owned := self._formulas[self._kind](None, row), tuple):
            raise self._unfit(self._kind, owned, "a list")
        if strays := [value for value in owned if value in self._mismatches]:
            message = f"{self._kind} holds {shown(strays[0])}, and never anything under among"
            hint = "under among, write the items as play has them, as in among: rules.cards"
            raise error(message, self._entry.place_of("among"), hint)
        keys = (value if value in self.items else _card_name(value) for value in owned)
        return [self.items[key] for key in keys if key in self.items]

    def counts(self, played: PlayedGames, contest: Contest) -> Iterator[Count]:
        cases, results = self.results(played)
        for game, span in zip(cases.games, cases.spans, strict=True):
            yield from self._game_counts(results[span], contest.winners(game))

    def _game_counts(
        self, owned: list[list[MeasuredItem]], winners: Collection[int]
    ) -> Iterator[Count]:
        for item in self.items.values():
            takers = [seat for seat, items in enumerate(owned) if item in items]
            firsts = [seat for seat in takers if owned[seat][0] is item]
            won, first_won = (len({*seats}.intersection(winners)) for seats in (takers, firsts))
            yield f"{item.key}.taken", len(takers), len(owned)
            yield f"{item.key}.takers_win", won, len(takers)
            yield f"{item.key}.others_win", len(winners) - won, len(owned) - len(takers)
            yield f"{item.key}.first", len(firsts), len(owned) - owned.count([])
            yield f"{item.key}.first_win", first_won, len(firsts)


def _card_name(value: object) -> object:
    """A card's name, under which `among: rules.cards` lists it. Any other value is its own name."""
    return value.get("name", value) if isinstance(value, dict) else value


def _items_within(values: Iterable[Any]) -> Iterator[object]:
    """These values, and at any depth the items of their lists and the keys of their maps."""
    for value in values:
        yield value
        if isinstance(value, tuple | dict):
            yield from _items_within(value)
        if isinstance(value, dict):
            yield from _items_within(v for v in value.values() if isinstance(v, tuple | dict))


def _prize_measures(item: MeasuredItem) -> Iterator[Measure]:
    yield item.measure("taken", "Taken", "players", Chart.ITEMS)
    yield item.measure("takers_win", "Takers win", "players", Chart.ITEM_WINS)
    yield item.measure("others_win", "Others win", "players")
    if item.is_bought:
        yield item.measure("first", "First pick", "picks", Chart.ITEMS)
        yield item.measure("first_win", "First pickers win", "players")


def _named_items(entry: MeasureSection, compiler: MeasureCompiler) -> dict[object, str]:
    """The items of `among`, each with its name: the `name` in a map's entry, if it has one."""
    assert entry.among is not None
    items, place = compiler.fixed(entry.among), entry.among.place
    if not isinstance(items, tuple | dict):
        raise error(f"among needs a list or a map, but this is {shown(items)}", place)
    entries = items if isinstance(items, dict) else dict.fromkeys(items)
    if len(entries) > _MOST_ITEMS:
        raise error(f"among has {len(entries):,} items, over the limit of {_MOST_ITEMS:,}", place)
    if len(set(map(shown, entries))) < len(entries):
        raise error("two different items here have the same name", place, "give each its own")
    return {
        item: shown(about.get("name") or item if isinstance(about, dict) else item)
        for item, about in entries.items()
    }
