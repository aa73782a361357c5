"""Playing two versions of a game side by side, to find any position in which they differ.

A bot chooses by what each move would lead to, so a move that no game took still counts. Every
position of a small game is compared. In a large one, so are the moves that bots passed over.
"""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from boardgen.base import limits
from boardgen.bots import Bot
from boardgen.engine import Event, Game, Kind, Move, State
from boardgen.lab.runs.outlines import outline

Pair = tuple[State, State]
"""One position, in the source and in the target."""

_MOST_EVENTS = 30_000
"""The most events to try in the search from the start of the game."""
_MOST_BRANCHES = 64
_MOST_MOVES_PASSED_OVER = 12
_WALKS, _WALK_EVENTS = 2, 200
_MOVE_BIAS = 6
"""The higher this is, the more often a random walk repeats its favourite move."""


class VersionsDifferError(Exception):
    """The game cannot go on in the same way under the other rules."""


class GameVersion:
    """One of the two games. `strategies` are the bots that follow written rules, by seat."""

    def __init__(self, game: Game, strategies: Mapping[int, Bot]) -> None:
        self.game, self._strategies = game, strategies
        self.move_names = list(dict.fromkeys(name for step in game.steps for name in step.moves))
        reads = _reads(game)
        self.state_names = [name for name in game.rules.scopes if name in reads]
        """The state that some rule reads."""
        rolls = {step.index: step.throw for step in game.steps if step.throw}
        self._idle = {i for i, roll in rolls.items() if not roll.removal and roll.into not in reads}

    def is_inconsequential(self, state: State) -> bool:
        """Whether the event that is due is a forced move, or a roll that no rule reads."""
        kind = self.game.kind(state)
        return state.step in self._idle or (kind is Kind.CHOICE and not self.game.moves(state)[1:])

    def inconsequential_event(self, state: State, dice: Random) -> Event:
        if state.step in self._idle:
            return self.game.throw(state).sample(dice.random)
        return self.game.moves(state)[0]

    def settled(self, state: State, dice: Random) -> State:
        """The next state in which a throw or a choice matters, or else the end."""
        for _ in range(limits.SIMULATED_EVENTS_IN_TURN):
            if self.game.kind(state) is Kind.BETWEEN:
                state = self.game.apply(state, None)
            elif self.is_inconsequential(state):
                state = self.game.apply(state, self.inconsequential_event(state, dice))
            else:
                return state
        raise VersionsDifferError

    def strategy_move(self, state: State) -> Move | None:
        strategy = self._strategies.get(state.actor)
        return strategy.choose(state, Random(0)) if strategy else None

    def values(self, state: State, names: Sequence[str]) -> list[object]:
        scopes, seats = self.game.rules.scopes, range(len(state.players))
        return [
            self.game.value(state, name, seat)
            for name in names
            for seat in (seats if scopes[name] == "player" else [0])
        ]

    def odds(self, state: State) -> object:
        throw = self.game.throw(state)
        return throw.count, throw.faces, throw.kept, throw.is_draw, throw.certain

    def result(self, state: State) -> object:
        """All that a bot plays for: who wins, with what scores, and which way those count."""
        outcome = self.game.outcome(state)
        aim = state.closing and self.game.rules.endings[state.closing.ending].winner
        return outcome and (outcome.winners, aim, self.game.scores(state))


class Lockstep:
    """Compares two versions. Each method raises VersionsDifferError at the first difference."""

    def __init__(self, source: GameVersion, target: GameVersion, dice: Random) -> None:
        self._source, self._target, self._dice = source, target, dice
        self._moves = _paired(source.move_names, target.move_names)
        names = _paired(source.state_names, target.state_names)
        self._state_names = list(names), list(names.values())

    def translated(self, event: Event) -> Event:
        """An event of the source, as the target names it."""
        if isinstance(event, Move):
            return Move(self._moves.get(event.name, event.name), event.picks)
        return event

    def compare(self, pair: Pair) -> None:
        """Compare a position: its values, and then its odds, its moves or its result."""
        (source, target), (was, now) = (self._source, self._target), pair
        kind, (old_names, new_names) = source.game.kind(was), self._state_names
        is_same = (
            kind is target.game.kind(now)
            and (was.actor, was.in_turn, was.in_play) == (now.actor, now.in_turn, now.in_play)
            and source.values(was, old_names) == target.values(now, new_names)
        )
        if is_same and kind is Kind.THROW:
            is_same = source.odds(was) == target.odds(now)
        elif is_same and kind is Kind.CHOICE:
            moves = set(map(self.translated, source.game.moves(was)))
            planned = self.translated(source.strategy_move(was))
            is_same = moves == set(target.game.moves(now)) and planned == target.strategy_move(now)
        if not is_same or source.result(was) != target.result(now):
            raise VersionsDifferError

    def compare_from_start(self, players: int) -> None:
        """Compare the outlines, the endings, and as many early positions as can be afforded."""
        old, new = self._source.game, self._target.game
        if outline(old.rules) != outline(new.rules):
            raise VersionsDifferError
        aims = {ending.name: ending.winner for ending in old.rules.endings}
        if any(aims.get(each.name, each.winner) != each.winner for each in new.rules.endings):
            raise VersionsDifferError
        pending = deque([self._compared((old.start(players), new.start(players)))])
        seen, events = set[Pair](), 0
        while pending and events < _MOST_EVENTS:
            pair = pending.popleft()
            for event in self._events(pair[0]):
                was, now = self._after(pair, event)
                events += 1
                if (key := (old.canonical(was), new.canonical(now))) not in seen:
                    seen.add(key)
                    pending.append((was, now))

    def compare_detours(self, choices: Sequence[Pair]) -> None:
        """Try other moves at the choices of one game, and play on from a few of those."""
        for pair in choices:
            moves = self._source.game.moves(pair[0])
            for move in self._dice.sample(moves, min(len(moves), _MOST_MOVES_PASSED_OVER)):
                self._after(pair, move)
        for pair in self._dice.sample(choices, min(len(choices), _WALKS)):
            self._walk(pair)

    def _walk(self, pair: Pair) -> None:
        """Play on at random, with a bias to some moves: even odds would seldom repeat one often."""
        game, dice = self._source.game, self._dice
        biases = defaultdict[object, float](lambda: dice.random() ** _MOVE_BIAS)
        for _ in range(_WALK_EVENTS):
            state = pair[0]
            if game.kind(state) is Kind.END:
                return
            if game.kind(state) is Kind.THROW:
                pair = self._after(pair, game.throw(state).sample(dice.random))
            else:
                moves = game.moves(state)
                weights = [biases[state.actor, move] for move in moves]
                pair = self._after(pair, dice.choices(moves, weights)[0])

    def _events(self, state: State) -> Iterator[Event]:
        game = self._source.game
        if game.kind(state) is Kind.CHOICE:
            yield from game.moves(state)
        elif game.kind(state) is Kind.THROW:
            throw = game.throw(state)
            if throw.size <= _MOST_BRANCHES:
                yield from (faces for faces, _ in throw.outcomes)
            else:
                yield from (throw.sample(self._dice.random) for _ in range(_MOST_BRANCHES))

    def _after(self, pair: Pair, event: Event) -> Pair:
        was = self._source.game.apply(pair[0], event)
        return self._compared((was, self._target.game.apply(pair[1], self.translated(event))))

    def _compared(self, pair: Pair) -> Pair:
        pair = self._source.settled(pair[0], self._dice), self._target.settled(pair[1], self._dice)
        self.compare(pair)
        return pair


def _paired(old: Sequence[str], new: Sequence[str]) -> dict[str, str]:
    """Each old name with its new one. Names that only one side has are taken as renamed."""
    lost, added = [n for n in old if n not in new], [n for n in new if n not in old]
    return {name: name for name in old if name in new} | dict(zip(lost, added, strict=False))


def _reads(game: Game) -> set[str]:
    """All the state that a rule, a score or a bot's rating reads."""
    rules, effects = game.rules, (step.effect_reads for step in game.steps)
    reads = game.flow.all_reads.union(rules.check_reads, rules.score_reads, *effects)
    return game.flow.spelled_out(reads | rules.rating_reads)
