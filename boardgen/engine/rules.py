"""A `play` section once it is checked: its steps, moves and endings, as code with its places."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from boardgen.base.problems import Place
from boardgen.engine.language.maps.game_map import GameMap
from boardgen.engine.language.names import PLAYERS
from boardgen.engine.language.statements import CodeLine
from boardgen.engine.state import Phase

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
    calls: Mapping[str, set[str]] = {}
    """Each action that it calls, and the state that decides whether it does."""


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

    into: str | None
    count: Expression | None
    faces: Expression
    keep: Expression | None
    removal: Block | None
    """For a draw: takes what was drawn out of the bag, and adds it to `add_to`."""
    top: Expression | None = None
    """The cards that lie on top of the deck, in their order."""
    refill: Expression | None = None
    color: str | None = None
    """The dice's colour, as `#rrggbb`."""


class StuckRule(NamedTuple):
    """What happens when no move is legal. `finish` is the index of an ending."""

    do: Block
    then: Jumps
    finish: int | None


@dataclass(frozen=True)
class Step:
    """A stage of a turn or of another phase. It has a throw, moves, or only statements.

    A throw of several named dice is one step for each name. The first has the `when`, each leads
    to the next by its `then`, and the last has the designer's `do` and `then`.
    """

    index: int
    name: str
    place: Place
    phase: Phase
    following: int
    """The next step in order, or TURN_END."""
    when: Expression | None
    throw: ThrowRule | None
    moves: Mapping[str, MoveRule]
    stuck: StuckRule | None
    do: Block
    then: Jumps
    head: int
    """The first step of its throw of named dice; otherwise its own index."""
    last: int
    """The last step of that throw; otherwise its own index."""
    who: Expression | None = None
    """The seats that take it, as a tuple."""
    is_together: bool = False
    key: str = ""
    """The designer's name for it. The steps of one throw of named dice share theirs."""
    action: str = ""
    """The action that it is a part of. In one, TURN_END leads back to the call."""
    calls: tuple[int, ...] = ()
    """The first step of each action that it can set off, directly or through others."""
    called_reads: frozenset[str] = frozenset()
    called_writes: frozenset[str] = frozenset()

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
        """The state that any `do` or `then` of the step reads, or an action that it calls."""
        return read_by([*self.blocks(), *self.jump_conditions()]) | self.called_reads

    @property
    def legality_reads(self) -> frozenset[str]:
        """The state that decides what can be thrown or chosen here."""
        if throw := self.throw:
            return read_by([throw.count, throw.faces, throw.keep, throw.top, throw.refill])
        return frozenset().union(*(move.legality_reads for move in self.moves.values()))

    @property
    def writes(self) -> set[str]:
        """The state that it can change, with `players` if that may be another player's."""
        into = [self.throw.into] if self.throw and self.throw.into else []
        others = [PLAYERS] if self.who else []
        own = (name for block in self.blocks() for name in block.inputs)
        return {*into, *others, *own, *self.called_writes}


class Ending(NamedTuple):
    name: str
    label: str
    place: Place
    when: Expression | None
    after: str | None
    score: Expression | None
    """`highest` or `lowest`."""
    winner: str
    """`highest`, `lowest`, `me`, `nobody`, `in_play`, or `named` for an expression."""
    is_own_turn: bool = False
    """Only the player in turn can meet it."""
    winners: Expression | None = None
    """The seats that are `named`, as a tuple."""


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
    starts: dict[str, Expression]
    functions: dict[str, Function]
    steps: list[Step]
    """Those of each phase, in the order of `Phase`; then each phase's copies of the actions."""
    out: Expression | None
    endings: list[Ending]
    constants: dict[str, object] = field(default_factory=dict)
    """The fixed values that the code of the expressions refers to, by name."""
    bots: dict[str, dict[tuple[int, str], Expression]] = field(default_factory=dict)
    """For each bot, how it rates the moves, by step and name."""
    maps: dict[str, GameMap] = field(default_factory=dict)
    texts: dict[tuple[object, ...], object] = field(default_factory=dict)
    """Each value under `rules` that `run` or `value` can be given, by its path."""
    first_player: Expression | str | None = None
    """`passes`, `stays`, or an expression that gives a seat or None."""
    next_player: Expression | None = None
    round_over: Expression | None = None
    skip: Expression | None = None
    parameters: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For each action, the hidden names in `state` that hold its parameters."""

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
        return self.first_step(Phase.TURN)

    @property
    def first_passes(self) -> bool:
        return self.first_player == "passes"

    def steps_in(self, phase: Phase) -> list[Step]:
        return [step for step in self.steps if step.phase is phase]

    def first_step(self, phase: Phase) -> int:
        """The step with which a phase begins, or TURN_END if it has none."""
        return next((step.index for step in self.steps if step.phase is phase), TURN_END)

    @property
    def has_actions(self) -> bool:
        return bool(self.parameters)

    @cached_property
    def has_opening(self) -> bool:
        """Whether a round begins with Phase.ROUND. With `skip`, that may have no steps."""
        return bool(self.steps_in(Phase.ROUND) or self.skip or not self.steps_in(Phase.TURN))

    @property
    def order_rules(self) -> list[Expression]:
        """The expressions that decide whose turn is next."""
        rules = (self.first_player, self.next_player, self.round_over, self.skip)
        return [rule for rule in rules if isinstance(rule, Expression)]

    @cached_property
    def has_fixed_order(self) -> bool:
        """Whether a round is just an opening and a turn for each player, who acts alone in it."""
        phases = {step.phase for step in self.steps} | {Phase.ROUND}
        is_shared = any(step.who or step.action for step in self.steps)
        return phases == {Phase.ROUND, Phase.TURN} and not (self.order_rules or is_shared)

    @property
    def check_reads(self) -> frozenset[str]:
        """The state that decides who is out and whether the game ends."""
        return read_by([self.out, *(ending.when for ending in self.endings)])

    @property
    def score_reads(self) -> frozenset[str]:
        return read_by(ending.score or ending.winners for ending in self.endings)

    @property
    def rating_reads(self) -> frozenset[str]:
        return read_by(rating for bot in self.bots.values() for rating in bot.values())
