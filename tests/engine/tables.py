"""Small games written in a test, and a table at which to play them event by event."""

from functools import cache
from textwrap import dedent

import pytest

from boardgen.base.problems import InputError, Place
from boardgen.engine import Game, Kind
from boardgen.engine.language.values import frozen
from boardgen.layout.yaml.parser import parse_yaml
from boardgen.layout.yaml.tree import Scalar

USUAL = {
    "players": "[1, 4]",
    "turn": "{throw: {roll: {into: die}}}",
    "endings": "{never: {when: false, winner: nobody}}",
}


def game_of(play, **rules):
    """The keys of `USUAL` may be left out. They go last, so that lines count as written."""
    text = dedent(play).strip("\n")
    text += "".join(
        f"\n{key}: {usual}" for key, usual in USUAL.items() if f"\n{key}:" not in f"\n{text}"
    )
    problems = []
    tree = parse_yaml(text, "game.yaml", problems)
    assert not problems
    return Game(tree, frozen(rules))


class Table:
    """Turns begin by themselves. A throw is given as its faces, a move as its name and picks."""

    def __init__(self, play, players=2, **rules):
        self.game = play if isinstance(play, Game) else game_of(play, **rules)
        self.state = self.game.start(players)
        self._begin()

    def _begin(self):
        for _ in range(100):
            if self.game.kind(self.state) is Kind.BETWEEN:
                self.state = self.game.apply(self.state, None)

    def _apply(self, event):
        self.state = self.game.apply(self.state, event)
        self._begin()
        return self

    def throw(self, *faces):
        assert self.game.throw(self.state).allows(faces)
        return self._apply(faces)

    def throws(self, *faces):
        """One die after another. Gives the seat that threw each."""
        seats = []
        for face in faces:
            seats.append(self.state.actor)
            self.throw(face)
        return seats

    def move(self, name, *picks):
        (move,) = (move for move in self.game.moves(self.state) if move == (name, picks))
        assert self.game.is_legal(self.state, move)
        return self._apply(move)

    def __getitem__(self, name):
        return self.game.value(self.state, name)

    def each(self, name):
        return [self.game.value(self.state, name, seat) for seat in range(len(self.state.players))]

    @property
    def step(self):
        return self.game.steps[self.state.step].name

    @property
    def moves(self):
        return [(move.name, *move.picks) for move in self.game.moves(self.state)]

    @property
    def odds(self):
        return dict(self.game.throw(self.state).outcomes)

    @property
    def outcome(self):
        return self.game.outcome(self.state)


def play_on(game, players=2, events=50):
    """Always the first move, and the first outcome of a throw."""
    state = game.start(players)
    for _ in range(events):
        if (kind := game.kind(state)) is Kind.END:
            return game.outcome(state)
        if kind is Kind.THROW:
            state = game.apply(state, next(game.throw(state).each_outcome())[0])
        else:
            state = game.apply(state, game.moves(state)[0] if kind is Kind.CHOICE else None)
    return None


def mistakes(play, **rules):
    """All that is wrong with a game, as it loads or else as it is played."""
    with pytest.raises(InputError) as caught:
        play_on(game_of(play, **rules))
    return caught.value.problems


def pointed_at(problem):
    """The rest of the line, from the problem's column."""
    return problem.place.source[problem.place.column - 1 :]


@cache
def _calculator():
    state = "state: {player: {n: 3, m: -2, xs: [3, 1, 2, 1]}, table: {pairs: {a: 1, b: 2}}}"
    game = game_of(state, cost={"1": 10, "2": 20}, name="Pig")
    return game, game.start(2)


def value_of(expression):
    game, state = _calculator()
    return game.expression(Scalar(expression, Place("game.yaml", 1, 1, expression)))(state)
