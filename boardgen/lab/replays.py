"""Replaying a game under other rules, to find out whether their differences ever come into play.

A bot that learns is swayed by changes that do nothing, such as a counter that no rule reads. But
if the games of each version's own bots can all be played in the other version, with the same odds,
the same options and the same result, then the bots were playing one game. Its figures are then
counted on one set of games, and no luck in learning can part them.
"""

from collections.abc import Iterator, Sequence
from random import Random

from boardgen.base import limits
from boardgen.base.problems import InputError
from boardgen.bots import LEARNERS, make_bot
from boardgen.design import Design, play_of
from boardgen.engine import Event, Game, Kind, Move, Played, State, Throw, Turn
from boardgen.engine.expressions.names import PLAYERS
from boardgen.engine.states import BETWEEN


class _GoesOtherwiseError(Exception):
    """The game cannot go on in the same way under the other rules."""


class Replayer:
    """Replays games of `source` under the rules of `target`. `bots` are the seats' bots."""

    def __init__(self, source: Design, target: Design, bots: Sequence[str]) -> None:
        self.design, self._source, self._target = target, play_of(source), play_of(target)
        old, new = _move_names(self._source), _move_names(self._target)
        lost, added = [n for n in old if n not in new], [n for n in new if n not in old]
        self._renamed = dict(zip(lost, added, strict=False))
        self._idle = _idle_rolls(self._source), _idle_rolls(self._target)
        self._dice = Random()
        # A strategy that is written in the layout is one of the things that a variant can change.
        self._strategies = {
            seat: make_bot(target, name, len(bots))
            for seat, name in enumerate(bots)
            if name not in (*LEARNERS, "random")
        }

    def __call__(self, played: Played, seed: str) -> Played | None:
        """The same game under the target's rules, or None if anything in it would differ.

        `seed` is for any dice that the target throws and never looks at.
        """
        self._dice.seed(seed)
        try:
            again = self._replayed(played)
            is_same = _result(self._source, played) == _result(self._target, again)
        except (_GoesOtherwiseError, InputError):  # The target's own games will show its mistake.
            return None
        return again if is_same else None

    def _replayed(self, played: Played) -> Played:
        game, script, turns = self._target, self._script(played), list[Turn]()
        state, turns_left = game.start(played.players), sum(not t.is_opening for t in played.turns)
        while state.step == BETWEEN and (turns_left or played.outcome):
            if turns_left < 0:
                raise _GoesOtherwiseError
            turns.append(turn := self._turn(state, script))
            state, turns_left = turn.after, turns_left - (not turn.is_opening)
        if next(script, None):
            raise _GoesOtherwiseError
        return Played(played.players, turns, state, game.outcome(state))

    def _script(self, played: Played) -> Iterator[tuple[State, Event]]:
        """The events that shaped a game: all but forced moves, and rolls that nothing reads."""
        for turn in played.turns:
            for state, event in turn.events:
                is_forced = isinstance(event, Move) and len(self._source.moves(state)) == 1
                if not is_forced and state.step not in self._idle[0]:
                    yield state, event

    def _turn(self, before: State, script: Iterator[tuple[State, Event]]) -> Turn:
        game, events = self._target, list[tuple[State, Event]]()
        due, state = game.due(before), game.apply(before, None)
        while state.step >= 0:
            if len(events) > limits.SIMULATED_EVENTS_IN_TURN:
                raise _GoesOtherwiseError
            events.append((state, event := self._event(state, script)))
            state = game.apply(state, event)
        return Turn(due.seat, due.is_opening, before, events, state)

    def _event(self, state: State, script: Iterator[tuple[State, Event]]) -> Event:
        source, target = self._source, self._target
        if state.step in self._idle[1]:
            return target.throw(state).sample(self._dice.random)
        moves = target.moves(state) if target.kind(state) is Kind.CHOICE else ()
        if len(moves) == 1:
            return moves[0]
        was, event = next(script, (None, None))
        if was is None or isinstance(event, Move) != bool(moves):
            raise _GoesOtherwiseError
        if isinstance(event, Move):
            event, strategy = self._translated(event), self._strategies.get(state.seat)
            is_same = (
                was.seat == state.seat
                and set(map(self._translated, source.moves(was))) == set(moves)
                and (not strategy or strategy.choose(state, Random(0)) == event)
            )
        else:
            is_same = _odds(source.throw(was)) == _odds(target.throw(state))
        if not is_same:
            raise _GoesOtherwiseError
        return event

    def _translated(self, move: Move) -> Move:
        return Move(self._renamed.get(move.name, move.name), move.picks)


def _move_names(game: Game) -> list[str]:
    return list(dict.fromkeys(name for step in game.steps for name in step.moves))


def _idle_rolls(game: Game) -> set[int]:
    """The steps that roll dice whose faces no rule reads."""
    reads = game.flow.all_reads.union(
        game.rules.check_reads,
        *(ending.score.reads for ending in game.rules.endings if ending.score),
        *(block.reads for step in game.steps for block in step.blocks()),
        *(test.reads for step in game.steps for _, test in step.jumps() if test),
    )
    if PLAYERS in reads:
        reads.update(game.rules.own)
    rolls = {step.index: step.throw for step in game.steps if step.throw}
    return {index for index, roll in rolls.items() if not roll.removal and roll.into not in reads}


def _odds(throw: Throw) -> object:
    return throw.count, throw.faces, throw.is_draw


def _result(game: Game, played: Played) -> object:
    """All that a bot plays for: who wins, and with what scores."""
    if not played.outcome or not played.state:
        return None
    return played.outcome.winners, game.scores(played.state)
