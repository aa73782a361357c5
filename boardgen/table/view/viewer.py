"""Evaluates the layout's screen on a match, and puts values and figures in the page's form."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

from boardgen.base.problems import InputError
from boardgen.engine import State
from boardgen.engine.game import Evaluate
from boardgen.engine.language.values import FrozenMap, Seat, shown
from boardgen.table.choices import dice_names, roll_names
from boardgen.table.match import Correction, Match, MatchEntry, Name
from boardgen.table.screen import Readout, Screen

Json = dict[str, Any]
_MOST_VALUES = 60


class Viewer:
    """What every part of one view needs: the match, its screen, and each player's history."""

    def __init__(self, match: Match, screen: Screen) -> None:
        self.match, self.screen, self.game = match, screen, match.game
        self.names = tuple(seat.name for seat in match.seats)
        self.rolls, self.dice = roll_names(self.game), dice_names(self.game)
        self.turn_ends = [[MatchEntry(match.start, None, match.start)] for _ in match.seats]
        """For each seat, the start and the last entry of each of its turns."""
        for seat, entry in match.turn_ends():
            if isinstance(entry.what, Correction):
                self.turn_ends[seat].pop()
            self.turn_ends[seat].append(entry)
        self._has_blanks = any(entry.unknown for ends in self.turn_ends for entry in ends)
        history = tuple(
            tuple(self.player(entry.after, seat, entry.unknown) for entry in ends)
            for seat, ends in enumerate(self.turn_ends)
        )
        given = (
            {"names": self.names, "history": history, "name": name, "turns": turns}
            for name, turns in zip(self.names, history, strict=True)
        )
        self._given = [tuple(values[name] for name in screen.names) for values in given]
        """For each seat, the values of `Screen.names`."""

    @cached_property
    def state(self) -> State:
        """The state to show. At the end, the last turn's values are reset, all but its dice."""
        state, rules = self.match.state, self.game.rules
        if state.step >= 0:
            return state
        thrown = {step.throw.into for step in rules.steps if step.throw}
        for index, name in enumerate(rules.shared):
            if rules.scopes[name] == "turn" and name not in thrown:
                with suppress(InputError):  # The rules never had to start another turn.
                    values = list(state.values)
                    values[index] = self.game.evaluator(rules.starts[name])(state)
                    state = state._replace(values=tuple(values))
        return state

    def player(self, state: State, seat: int, unknown: Collection[Name] = ()) -> FrozenMap:
        """A player's state, with null for what a typed log left unknown."""
        values = zip(self.game.rules.own, state.players[seat], strict=True)
        if unknown:
            return FrozenMap((key, None if (seat, key) in unknown else v) for key, v in values)
        return FrozenMap(values)

    def read(self, evaluate: Evaluate, state: State, seat: int | None = None, *own: Any) -> Any:
        """Evaluate an expression of the screen for a seat. A failure is noted, and gives None."""
        if seat is not None and seat != state.actor:
            state = state.acted_by(seat)
        # Where a typed log left values unknown, a failure need not be the layout's fault.
        with suppress(InputError) if self._has_blanks else self.screen.noting():
            return evaluate(state, (*self._given[state.actor], *own))
        return None

    def everyones(self, name: str) -> list[Any]:
        """What a name of the `player` state now holds, for each seat."""
        return [self.game.value(self.state, name, seat) for seat in range(len(self.names))]

    def word(self, value: Any) -> Json:
        """A value in words alone, for a list that is too long to picture."""
        return {"text": _written(value).replace("_", " ")}

    def value(self, value: Any, name: str = "", dice: str | None = None) -> Json:
        """One thing that is thrown, picked or held.

        `name` is that of its throw, pick or figure, and `dice` that of the dice that it is one of.
        """
        if isinstance(value, Seat):
            return {"text": self.names[value]}
        text = _written(value)
        names = [f"{name} {text}", *[text] * isinstance(value, str | dict)]
        text = text.replace("_", " ")
        if picture := self.screen.pictures and self.screen.pictures.picture_of(*names):
            words = picture.words or text
            pictured = {"text": words, "picture": picture.path, "isWide": picture.is_wide}
            return pictured | {"isNamed": True} if isinstance(value, dict) else pictured
        plain: Json = {"text": text, "die": True} if dice and type(value) is int else {"text": text}
        if dice and (color := self.screen.dice_colors.get(dice)):
            plain |= {"color": color, "of": dice.replace("_", " ")}
        return plain

    def card(self, value: Any, name: str = "") -> Json:
        """A value that is shown whole: a card that the kit does not print has its values."""
        card, zones = self.value(value, name), self.screen.zones
        if "picture" in card or not (values := zones.cards.values_of(value)):
            return card
        details = [
            [str(key).replace("_", " "), _written(item)]
            for key, item in values.items()
            if key not in ("name", "copies") and _is_public(key) and item not in ("", None, ())
        ]
        suit = zones.cards.suit_of(value)
        return (
            card
            | self.word(values.get("name", value))
            | {"details": details, "color": suit and zones.color(suit)}
        )

    def values(self, value: Any, name: str = "", dice: str | None = None) -> list[Json]:
        """Each item of a list or of a map. Any other value, or a card, gives just one."""
        if isinstance(value, dict) and "name" not in value:
            return [{"text": _entry(key, item)} for key, item in value.items() if item is not None]
        items = value if isinstance(value, tuple) else () if value is None else (value,)
        more = [{"text": f"and {len(items) - _MOST_VALUES} more"}] * (len(items) > _MOST_VALUES)
        return [*(self.value(item, name, dice) for item in items[:_MOST_VALUES]), *more]

    def figure(self, figure: Readout, state: State, seat: int) -> Json:
        value = self.read(figure.value, state, seat)
        if figure.source in self.screen.zones.seats:
            value = self._as_players(value)
        is_dice = figure.source in (self.dice if isinstance(value, tuple) else self.rolls)
        return {
            "label": figure.label,
            "icon": figure.icon,
            "values": self.values(value, figure.key, figure.source if is_dice else None),
            "words": figure.text and self.read(figure.text, state, seat, value),
        }

    def _as_players(self, value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(self._as_players, value))
        return Seat(value) if type(value) is int and 0 <= value < len(self.names) else value

    def gain(self, before: State, after: State, unnamed: int | None) -> str:
        """How the figures changed, such as "+4 Supply, Bob −1 Pole". One seat may go unnamed."""
        changes = [] if unnamed is None else list(self._changes(before, after, unnamed))
        for seat, name in enumerate(self.names):
            if seat != unnamed and before.players[seat] != after.players[seat]:
                changes += (f"{name} {change}" for change in self._changes(before, after, seat))
        return ", ".join(changes)

    def _changes(self, old: State, new: State, seat: int) -> Iterator[str]:
        for figure in self.screen.player:
            was, now = (self.read(figure.value, state, seat) for state in (old, new))
            if is_number(was) and is_number(now) and was != now:
                yield f"{'+' if now > was else '−'}{shown(abs(now - was))}\u00a0{figure.label}"


def is_number(value: Any) -> bool:
    return type(value) in (int, float)


def _is_public(key: object) -> bool:
    return not str(key).startswith("_")


def _written(value: Any) -> str:
    if isinstance(value, dict) and "name" not in value:
        return ", ".join(_entry(key, item) for key, item in value.items() if item) or "–"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else shown(value) or "–"


def _entry(key: object, item: Any) -> str:
    return f"{str(key).replace('_', ' ')}: {_written(item)}"
