"""A `play` section once it is checked: its steps, moves and endings, as code with its places."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from boardgen.base.problems import Place
from boardgen.engine.language.names import PLAYERS
from boardgen.engine.language.statements import CodeLine

TURN_END = -3
"""Where `then: end` leads."""


class Expression(NamedTuple):
    """A checked expression, as Python code."""

    code: str
    reads: frozenset[str]
    """State, and names such as `seat`, with all that its definitions read."""
    place: Place
    source: str = ""


class Block(NamedTuple):
    """The statements of a `do`, as lines of Python."""

    lines: Sequence[CodeLine] = ()
    reads: frozenset[str] = frozenset()
    inputs: Mapping[str, set[str]] = {}
    """Each name in `state` that it writes, and the state that the new value rests on."""


def read_by(parts: Iterable[Expression | Block | None]) -> frozenset[str]:
    """All the names that these read."""
    return frozenset().union(*(part.reads for part in parts if part))


Jumps = Sequence[tuple[int, Expression | None]]
"""A `then`: steps, each with its condition if it has one."""
Wording = Sequence[str | Expression]
"""Text with `{expressions}`."""


class Requirement(NamedTuple):
    rule: str
    that: Expression
    because: Wording


@dataclass(frozen=True)
class MoveRule:
    """An entry of `choose`: what a move picks, when it is legal, and what it does."""

    name: str
    label: str
    place: Place
    picks: Mapping[str, Expression]
    requirements: Sequence[Requirement]
    do: Block
    then: Jumps
    is_unwritten: bool

    @property
    def legality_reads(self) -> frozenset[str]:
        return read_by([*self.picks.values(), *(each.that for each in self.requirements)])

    @property
    def picks_players(self) -> bool:
        return PLAYERS in read_by(self.picks.values())


@dataclass(frozen=True)
class ThrowRule:
    """A `roll` or a `draw`."""

    into: str
    count: Expression | None
    faces: Expression
    keep: Expression | None
    removal: Block | None
    """For a draw: takes what was drawn out of the bag."""


class StuckRule(NamedTuple):
    """What happens when no move is legal. `finish` is the index of an ending."""

    do: Block
    then: Jumps
    finish: int | None


@dataclass(frozen=True)
class Step:
    """A stage of a turn or of an opening. It has a throw, moves, or only statements."""

    index: int
    name: str
    place: Place
    is_opening: bool
    following: int
    """The next step in order, or TURN_END."""
    when: Expression | None
    throw: ThrowRule | None
    moves: Mapping[str, MoveRule]
    stuck: StuckRule | None
    do: Block
    then: Jumps

    def blocks(self) -> Iterator[Block]:
        yield from (move.do for move in self.moves.values())
        yield from filter(None, (self.throw and self.throw.removal, self.stuck and self.stuck.do))
        yield self.do

    def jump_conditions(self) -> list[Expression]:
        """The conditions in each `then` of the step, of its moves and of its `stuck`."""
        parts: list[MoveRule | StuckRule | Step | None] = [*self.moves.values(), self.stuck, self]
        return [test for part in parts if part for _, test in part.then if test]

    @property
    def effect_reads(self) -> frozenset[str]:
        """The state that any `do` or `then` of the step reads."""
        return read_by([*self.blocks(), *self.jump_conditions()])

    @property
    def legality_reads(self) -> frozenset[str]:
        """The state that decides what can be thrown or chosen here."""
        if self.throw:
            return read_by([self.throw.count, self.throw.faces, self.throw.keep])
        return frozenset().union(*(move.legality_reads for move in self.moves.values()))

    @property
    def writes(self) -> set[str]:
        into = [self.throw.into] if self.throw else []
        return {*into, *(name for block in self.blocks() for name in block.inputs)}


class Ending(NamedTuple):
    name: str
    label: str
    place: Place
    when: Expression | None
    after: str | None
    score: Expression | None
    """`highest` or `lowest`."""
    winner: str
    """`highest`, `lowest`, `me`, `nobody` or `in_play`."""
    is_own_turn: bool = False
    """Only the player in turn can meet it."""


class Function(NamedTuple):
    """An entry of `define`."""

    parameters: tuple[str, ...]
    body: Expression


@dataclass
class PlayRules:
    place: Place
    scopes: dict[str, str]
    """Each name in `state`, and whether it is under table, player, round or turn."""
    seats: tuple[Expression, Expression]
    first_passes: bool
    starts: dict[str, Expression]
    functions: dict[str, Function]
    steps: list[Step]
    """Those that open a round, and then those of a turn."""
    out: Expression | None
    endings: list[Ending]
    constants: dict[str, object] = field(default_factory=dict)
    """The fixed values that the code of the expressions refers to, by name."""
    bots: dict[str, dict[tuple[int, str], Expression]] = field(default_factory=dict)
    """For each bot, how it rates the moves, by step and name."""

    def under(self, *scopes: str) -> list[str]:
        return [name for scope in scopes for name in self.scopes if self.scopes[name] == scope]

    @property
    def own(self) -> list[str]:
        return self.under("player")

    @property
    def shared(self) -> list[str]:
        return self.under("table", "round", "turn")

    @property
    def first_of_turn(self) -> int:
        return sum(step.is_opening for step in self.steps)

    @property
    def check_reads(self) -> frozenset[str]:
        """The state that decides who is out and whether the game ends."""
        return read_by([self.out, *(ending.when for ending in self.endings)])

    @property
    def score_reads(self) -> frozenset[str]:
        return read_by(ending.score for ending in self.endings)

    @property
    def rating_reads(self) -> frozenset[str]:
        return read_by(rating for bot in self.bots.values() for rating in bot.values())
