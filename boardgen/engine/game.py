"""The interface to a compiled game, which alone decides what is legal and who wins."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from boardgen.base import limits
from boardgen.base.problems import InputError, error
from boardgen.engine.canonical import Canonical
from boardgen.engine.check.reader import read_rules
from boardgen.engine.compile.compiled_rules import CompiledRules
from boardgen.engine.compile.compiled_rules import Evaluate as Evaluate
from boardgen.engine.compile.whole_turns import Choosers
from boardgen.engine.flow import Flow
from boardgen.engine.language.names import PLAYERS
from boardgen.engine.language.values import shown, worded
from boardgen.engine.records import Course, Replay, Turn
from boardgen.engine.rules import Expression, MoveRule, Step, Wording
from boardgen.engine.state import END, Due, Event, Kind, Move, Outcome, Poll, State
from boardgen.engine.throws import Throw
from boardgen.layout.yaml.tree import Map, Node, Scalar

ALL_OUT = "out"
"""The ending of a game in which every player left before any other ending was met."""


class Refusal(NamedTuple):
    """Why a move is not legal."""

    rule: str
    because: str
    reads: frozenset[str]
    """The names in `state` that decide this."""
    pick: int | None = None
    """The pick that is not on offer, if no `require` explains it."""


class Game:
    """Answers every question about a state: what is due, what is legal, and what follows.

    A state awaits a throw or a choice, lies between turns, or is the end. `apply` gives the next.
    The constructor and every method raise InputError, with its YAML line, for a faulty rule.
    """

    def __init__(self, play: Node, values: Any, written: Map | None = None) -> None:
        """`values` are those under `rules`, as `frozen` gives them. `written` has their places."""
        self._source, self.values, self.written = play, values, written
        self.rules, self._expressions = read_rules(play, values, written)
        self.steps: Sequence[Step] = self.rules.steps
        self.flow = Flow(self.rules)
        self.warnings = [*self._expressions.problems, *self.flow.unreached()]
        self.shows_players = PLAYERS in self.flow.all_reads | self.rules.rating_reads
        self._compiled = CompiledRules(self.rules, self.shows_players)
        self._offers = self._compiled.offers
        self.order = self._compiled.order
        self.kinds = [Kind.THROW if step.throw else Kind.CHOICE for step in self.steps]
        """The kind of a state, by its `step`. END and BETWEEN count from the end of the list."""
        self.kinds += [Kind.END, Kind.BETWEEN]
        self.seats = self._seats()
        """The numbers of players that the game is for."""
        self._own = {name: index for index, name in enumerate(self.rules.own)}
        self._shared = {name: index for index, name in enumerate(self.rules.shared)}

    def __reduce__(self) -> tuple[Any, ...]:
        return Game, (self._source, self.values, self.written)

    def with_values(self, values: Any) -> "Game":
        """The same rules of play, with other values under `rules`."""
        return Game(self._source, values, self.written)

    def _seats(self) -> range:
        fewest, most = (self.evaluator(bound)(None) for bound in self.rules.seats)
        if not (type(fewest) is type(most) is int and 1 <= fewest <= most <= limits.PLAYERS):
            hint = f"write [fewest, most], from 1 up to the limit of {limits.PLAYERS}"
            message = f"a game cannot be for {shown(fewest)} to {shown(most)} players"
            raise error(message, self.rules.seats[0].place, hint)
        return range(fewest, most + 1)

    def start(self, players: int) -> State:
        """The state before the set-up, or else before the first round."""
        return self._compiled.start(players)

    def kind(self, state: State) -> Kind:
        return self.kinds[state.step]

    def step_name(self, state: State) -> str:
        """The name of the step that is due. It is empty between turns and at the end."""
        return self.steps[state.step].name if state.step >= 0 else ""

    def apply(self, state: State, event: Event) -> State:
        """The next state. Like a chess board's `push`, this trusts that the event is legal."""
        return self._compiled.advance(state, event)

    def play_turn(
        self, state: State, choosers: Choosers, random: Random, course: Course, most_work: int
    ) -> State:
        """Play from one state between turns to the next, and add each event to `course`.

        It stops short if no move is legal, the turn is too long, or the meter passes `most_work`.
        Raises BotError if a chooser fails.
        """
        return self._compiled.whole_turn(state, choosers, random, course, most_work)

    def course(self, turn: Turn) -> Course:
        """A turn's events in the form that `play_turn` records, whoever played it."""
        if isinstance(turn.events, Replay):
            return turn.events.course
        return [
            (state.step, event, self._offers[state.step](state) if type(event) is Move else None)
            for state, event in turn.events
        ]

    def trace(self, state: State, event: Event) -> list[State]:
        """The state right after each step that the event sets off, with that step as its `step`."""
        states: list[State] = []
        self._compiled.traced(state, event, states)
        return states

    def throw(self, state: State) -> Throw:
        """The throw or draw that is due."""
        throw: Throw = self._offers[state.step](state)
        return throw

    def moves(self, state: State) -> Sequence[Move]:
        """The legal moves, in the order declared. There is at least one."""
        moves: Sequence[Move] = self._offers[state.step](state)
        if not moves:
            step = self.steps[state.step]
            hint = "add `stuck:` to say what happens then, or a move that is always legal"
            raise error(f"no move is legal in the step {step.name}", step.place, hint)
        return moves

    def moves_named(self, state: State, name: str) -> Sequence[Move]:
        """The legal moves that have this name. There may be none."""
        return self._compiled.named_offers[state.step][name](state)

    def is_legal(self, state: State, move: Move) -> bool:
        """Whether a move is legal. It must be one of this step, with a value for each pick."""
        return self._compiled.judge(self.steps[state.step], move.name)(state, move.picks)

    def options(self, state: State, name: str, picks: tuple[Any, ...] = ()) -> list[Any]:
        """What the next pick of a move can be, after these, whether or not that is legal."""
        rule = self.steps[state.step].moves[name]
        names = tuple(rule.picks)
        listed = rule.picks[names[len(picks)]]
        distinct = listed._replace(code=f"options(picked({listed.code}))")
        return list(self.evaluator(distinct, names[: len(picks)], rule)(state, picks))

    def refusal(self, state: State, move: Move) -> Refusal | None:
        """The first `require` that fails or else a pick that is not on offer; None if legal."""
        if self.is_legal(state, move):
            return None
        rule = self.steps[state.step].moves[move.name]
        for name, that, because in rule.requirements:
            with suppress(InputError):  # A pick that is not on offer may make no sense in it.
                if not self.evaluator(that, rule.picks, rule)(state, move.picks):
                    reason = self._worded(because, rule.picks, rule, state, move.picks)
                    return Refusal(name, reason, that.reads)
        for index, listed in enumerate(rule.picks.values()):
            if move.picks[index] not in self.options(state, move.name, move.picks[:index]):
                pick = shown(move.picks[index]) or "nothing"
                because = f"{move.name} cannot pick {pick} here"
                return Refusal("move", because, listed.reads, index)
        raise AssertionError("a move that is not legal has a reason")

    def _worded(
        self, wording: Wording, names: Collection[str], rule: MoveRule | None, *given: Any
    ) -> str:
        """The text with its expressions filled in. `given` are the state and the picks."""
        return "".join(
            part if isinstance(part, str) else worded(self.evaluator(part, names, rule)(*given))
            for part in wording
        )

    def due(self, state: State) -> Due:
        """The phase that follows a state between turns, and who leads it."""
        return self.order.due(state)

    def before_choices(self, state: State) -> State:
        """The state as its actor may know it: in a `together` step, nobody has chosen yet.

        Those who had are asked again after the actor. The moves keep their order of play.
        """
        poll = state.agenda.poll
        if not poll or not poll.chosen or poll.is_taken:
            return state
        waiting = (*(seat for seat, _ in poll.chosen), *poll.waiting)
        return state._replace(agenda=state.agenda._replace(poll=Poll(poll.seats, waiting)))

    def outcome(self, state: State) -> Outcome | None:
        if state.step != END:
            return None
        if not state.closing:
            return Outcome((), ALL_OUT)
        ending = self.rules.endings[state.closing.ending]
        met = tuple(sorted((state.closing.seat, *state.closing.also)))
        winners = {"me": met, "nobody": ()}.get(ending.winner, state.in_play)
        if ending.winners:
            named = self.evaluator(ending.winners)
            winners = tuple(sorted({each for seat in met for each in named(state.acted_by(seat))}))
        if ending.score:
            # Where every player leaves in the end, as by standing pat, all are compared.
            scores, winners = self.scores(state), winners or tuple(range(len(state.players)))
            try:
                best = (max if ending.winner == "highest" else min)(scores[s] for s in winners)
            except TypeError:
                raise error("these values cannot be compared", ending.score.place) from None
            winners = tuple(seat for seat in winners if scores[seat] == best)
        return Outcome(winners, ending.name)

    def scores(self, state: State) -> list[Any]:
        """Each seat's `highest` or `lowest` under the ending that was met; empty if it has none."""
        score = state.closing and self.rules.endings[state.closing.ending].score
        if not score:
            return []
        evaluate = self.evaluator(score)
        return [evaluate(state.acted_by(seat)) for seat in range(len(state.players))]

    def is_out(self, state: State, seat: int) -> bool:
        """Whether `out` holds for this seat now."""
        return bool(self.rules.out and self.evaluator(self.rules.out)(state.acted_by(seat)))

    def value(self, state: State, name: str, seat: int | None = None) -> Any:
        """A value in `state`; if it is a player's, that of this seat or of the actor."""
        if name in self._own:
            return state.players[state.actor if seat is None else seat][self._own[name]]
        return state.values[self._shared[name]]

    @cached_property
    def figures(self) -> tuple[str, ...]:
        """The numbers in `player` state: what a log can have as checkpoints."""
        board = self.start(self.seats[0]).players[0]
        return tuple(
            name for name, index in self._own.items() if type(board[index]) in (int, float)
        )

    @cached_property
    def canonical(self) -> Callable[[State], State]:
        """Gives a state without the values that no later step reads, to compare or cache it."""
        return Canonical(self.rules, self.flow).of

    def evaluator(
        self, expression: Expression, names: Collection[str] = (), rule: MoveRule | None = None
    ) -> Evaluate:
        """Compile an expression of these rules to a function. `names` are its picks, if any."""
        return self._compiled.evaluator(expression, names, rule)

    def expression(self, text: Node, names: Collection[str] = ()) -> Evaluate:
        """Compile an expression from outside `play`. To ask for a seat, use `State.acted_by`."""
        return self.evaluator(self._checked(lambda: self._expressions.value(text, names)), names)

    def reads(self, text: Node, names: Collection[str] = ()) -> frozenset[str]:
        """The names in `state`, and those of `names`, that such an expression reads."""
        used: set[str] = set()
        expression: Expression = self._checked(lambda: self._expressions.value(text, names, used))
        return expression.reads | used

    def text(self, text: Scalar, names: Collection[str] = ()) -> Evaluate:
        """Compile text with `{expressions}` from outside `play`."""
        wording = self._checked(lambda: self._expressions.wording(text, names))
        return lambda state, picks=(): self._worded(wording, names, None, state, picks)

    def _checked(self, read: Callable[[], Any]) -> Any:
        problems = self._expressions.problems
        problems.clear()
        result = read()
        if problems:
            raise InputError(*problems)
        return result

    def literals(self) -> list[Any]:
        """The values that are written in the expressions."""
        return list(self.rules.constants.values())
