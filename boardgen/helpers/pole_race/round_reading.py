"""A round line in the shorthand, such as `comp 2 5 (6)`, as events for the engine to judge."""

import re
from copy import copy

from boardgen.base.message_words import counted
from boardgen.engine import Game, Move, State
from boardgen.helpers.pole_race import FACES
from boardgen.helpers.pole_race.parser import dice_in
from boardgen.interfaces.reading import Candidates, DeadEnd, Fault, Reading, UnreadableError

_ROUND = re.compile(
    r"comp(?:etitor)? ?[=:]? ?([0-9][0-9 ,]*)(?:\( ?([0-9][0-9 ,]*)\)[ ,]*)?(chosen)?"
)


class RoundReading(Reading):
    """The cursor says whether `chosen` has been played."""

    def __init__(self, game: Game, text: str) -> None:
        self._game, self._span = game, (len(text) - len(text.lstrip()), len(text))
        if not (form := _ROUND.fullmatch(" ".join(text.replace("|", " ").split()))):
            hint = "Write `comp 4` or `comp 4 chosen`; in solo, `comp 2 5 (6)`. If unknown, `...`."
            raise UnreadableError("a round line gives the Competitor dice", hint, self._span)
        self._placed, self._left = tuple(sorted(dice_in(form[1]))), dice_in(form[2] or "")
        self._is_chosen = bool(form[3])

    def asking(self, game: Game) -> Reading:
        other = copy(self)
        other._game = game
        return other

    def start(self) -> bool:
        return False

    def events(self, state: State, cursor: bool) -> Candidates:
        placed, left = self._placed, self._left
        match self._game.steps[state.step].name:
            case "rivals":
                # Any dice will do for those left, which need not be written.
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
        if end.state.step < 0:
            message = f"{end.player} is first player, and holds no select reward"
            fix = "If the die was rolled, drop `chosen`."
            return Fault("reward", message, hints=(fix,), span=self._span, reads=["held"])
        message, *hints = self._wrong_dice(is_solo=len(end.state.players) == 1)
        return Fault("competitor", message, hints=tuple(hints), span=self._span, reads=())

    def _wrong_dice(self, is_solo: bool) -> tuple[str, ...]:
        """A message, and any hints."""
        dice, solo = self._placed + self._left, self._game.values["solo"]
        if odd := [die for die in dice if die not in FACES]:
            return (f"a die shows 1 to 6, not {odd[0]}",)
        if not is_solo:
            message = "with two or more players, a round has one Competitor die"
            return message, "Write it as `comp 4`."
        if (count := len(self._placed)) != solo["place"]:
            message = f"a solo round places {counted(solo['place'], 'die', 'dice')}, not {count}"
            return message, "Put any others in brackets."
        return (f"a solo round rolls {counted(solo['roll'], 'die', 'dice')}, not {len(dice)}",)
