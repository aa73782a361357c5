"""Reads a round line, such as `comp 2 5 (6)`, as events for the engine to judge."""

import re

from boardgen.base.message_words import counted
from boardgen.engine import Game, Move, State
from boardgen.helpers.pole_race import FACES, rule
from boardgen.helpers.pole_race.parser import dice_in
from boardgen.interfaces.reading import Candidates, DeadEnd, Fault, Reading, UnreadableError

_DICE = "([0-9][0-9 ,]*)"
_ROUND = re.compile(rf"comp(?:etitor)? ?[=:]? ?{_DICE}(?:\( ?{_DICE}\)[ ,]*)?(chosen)?")


class RoundReading(Reading):
    """The cursor says whether `chosen` has been played."""

    def __init__(self, game: Game, text: str) -> None:
        self._game, self._span = game, (len(text) - len(text.lstrip()), len(text))
        if not (form := _ROUND.fullmatch(" ".join(text.replace("|", " ").split()))):
            hint = "Write `comp 4` or `comp 4 chosen`; in solo, `comp 2 5 (6)`. If unknown, `...`."
            raise UnreadableError("a round line gives the Competitor dice", hint, self._span)
        self._placed, self._left = tuple(sorted(dice_in(form[1]))), dice_in(form[2] or "")
        self._is_chosen = bool(form[3])

    def start(self) -> bool:
        return False

    def events(self, state: State, cursor: bool) -> Candidates:
        placed, left = self._placed, self._left
        match self._game.step_name(state):
            case "rivals":  # Any dice will do for those left, which need not be written.
                left = left or (FACES[0],) * (self._game.throw(state).count - len(placed))
                yield tuple(sorted(placed + left)), cursor
            case "place":
                yield Move("comp", (placed,)), cursor
            case "competitor":
                yield placed + left, cursor
            case "select" if not self._is_chosen:
                yield Move("leave"), False
            case "select" if len(placed + left) == 1:
                yield Move("chosen", placed), True

    def is_complete(self, before: State, state: State, cursor: bool) -> bool:
        return cursor == self._is_chosen

    def progress(self, state: State, cursor: bool) -> float:
        return state.step if state.step >= 0 else len(self._game.steps)

    def fault(self, end: DeadEnd) -> Fault:
        placed, dice, solo = self._placed, self._placed + self._left, rule(self._game, "solo")
        if end.state.step < 0:
            message = f"{end.player} is first player, and holds no select reward"
            fix = "If the die was rolled, drop `chosen`."
            return Fault("reward", message, (fix,), self._span, ["held"])
        if odd := [die for die in dice if die not in FACES]:
            message, fix = f"a die shows 1 to 6, not {odd[0]}", ""
        elif len(end.state.players) > 1 or not solo:
            message = "with two or more players, a round has one Competitor die"
            fix = "Write it as `comp 4`."
        elif len(placed) != solo.get("place", len(placed)):
            message = f"a solo round places {counted(solo['place'], 'die', 'dice')}"
            message, fix = f"{message}, not {len(placed)}", "Put any others in brackets."
        else:
            rolled = counted(solo.get("roll", "other"), "die", "dice")
            message, fix = f"a solo round rolls {rolled}, not {len(dice)}", ""
        return Fault("competitor", message, (fix,) if fix else (), self._span, ())
