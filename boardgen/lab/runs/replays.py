"""Replaying a game under other rules, to find out whether their differences ever come into play.

A bot that learns is swayed by changes that do nothing, such as a counter that no rule reads. But
if the games of each version's own bots can all be played in the other version, and nothing that
they aim for or could have done instead differs, then the bots were playing one game. Its figures
are then counted on one set of games, and no luck in learning can part them.
"""

from collections import deque
from collections.abc import Sequence
from random import Random

from boardgen.base import limits
from boardgen.base.problems import InputError
from boardgen.bots import LEARNERS, make_bot
from boardgen.design import Design, play_of
from boardgen.engine import Event, Move, Phase, Played, State, Turn
from boardgen.engine.state import BETWEEN
from boardgen.lab.runs.lockstep import GameVersion, Lockstep, Pair, VersionsDifferError

_Script = deque[tuple[State, Event]]
_GAMES_WITH_DETOURS = 200
_DIFFERENCES = (VersionsDifferError, InputError)
"""A mistake in the rules counts as a difference here, and is reported when that version plays."""


class Replayer:
    """Replays games of `source` under the rules of `target`. `bots` are the seats' bots."""

    def __init__(self, source: Design, target: Design, bots: Sequence[str]) -> None:
        self.design, self._players, self._dice = target, len(bots), Random(0)
        self._source, self._target = _version(source, bots), _version(target, bots)
        self._lockstep = Lockstep(self._source, self._target, self._dice)

    def starts_alike(self) -> bool:
        """Whether the versions agree in every position that a search from the start gets to."""
        try:
            self._lockstep.compare_from_start(self._players)
        except _DIFFERENCES:
            return False
        return True

    def __call__(self, played: Played, seed: int, number: int) -> Played | None:
        """The same game under the target's rules, or None if anything in it would differ.

        `seed` and `number` are those of the run and of the game. In the first games of a run, the
        moves that were not taken must also lead to the same.
        """
        self._dice.seed(f"{seed}/replay {number}")
        choices: list[Pair] = []
        try:
            again = self._replayed(played, choices)
            if played.state and again.state:
                self._lockstep.compare((played.state, again.state))
            if number < _GAMES_WITH_DETOURS:
                self._lockstep.compare_detours(choices)
        except _DIFFERENCES:
            return None
        return again

    def _replayed(self, played: Played, choices: list[Pair]) -> Played:
        """The game under the target's rules. Each position with a choice is added to `choices`."""
        game, script, turns = self._target.game, self._script(played), list[Turn]()
        state = game.start(played.players)
        turns_left = sum(turn.phase is Phase.TURN for turn in played.turns)
        rounds = played.state.round_number if played.state else 0
        while state.step == BETWEEN and (
            played.outcome or script or turns_left or state.round_number < rounds
        ):
            turns.append(turn := self._turn(state, script, choices))
            state, turns_left = turn.after, turns_left - (turn.phase is Phase.TURN)
            if turns_left < 0 or state.round_number > rounds:
                raise VersionsDifferError
        if script:
            raise VersionsDifferError
        return Played(played.players, turns, state, game.outcome(state))

    def _script(self, played: Played) -> _Script:
        """The events that shaped a game: all but forced moves, and rolls that nothing reads."""
        events = (each for turn in played.turns for each in turn.events)
        return deque(each for each in events if not self._source.is_inconsequential(each[0]))

    def _turn(self, before: State, script: _Script, choices: list[Pair]) -> Turn:
        game, events = self._target.game, list[tuple[State, Event]]()
        due, state = game.due(before), game.apply(before, None)
        while state.step >= 0:
            if len(events) > limits.SIMULATED_EVENTS_IN_TURN:
                raise VersionsDifferError
            events.append((state, event := self._event(state, script, choices)))
            state = game.apply(state, event)
        return Turn(due.seat, due.phase, before, events, state)

    def _event(self, state: State, script: _Script, choices: list[Pair]) -> Event:
        if self._target.is_inconsequential(state):
            return self._target.inconsequential_event(state, self._dice)
        if not script:
            raise VersionsDifferError
        was, event = script.popleft()
        self._lockstep.compare((was, state))
        if isinstance(event, Move):
            choices.append((was, state))
        return self._lockstep.translated(event)


def _version(design: Design, bots: Sequence[str]) -> GameVersion:
    # A strategy that is written in the layout is one of the things that a variant can change.
    strategies = {
        seat: make_bot(design, name, len(bots))
        for seat, name in enumerate(bots)
        if name not in (*LEARNERS, "random")
    }
    return GameVersion(play_of(design), strategies)
