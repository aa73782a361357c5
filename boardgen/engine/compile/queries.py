"""Compiles the functions that only read a state: definitions, throws, legal moves and values."""

import re
from collections.abc import Collection, Iterable, Iterator

from boardgen.base import limits
from boardgen.base.problems import Place
from boardgen.engine.compile.source_lines import arguments, explained, plain, unpacked
from boardgen.engine.endings import can_be_met_out_of_turn
from boardgen.engine.language.meter import LIGHT
from boardgen.engine.language.names import PLAYER_COUNT, PLAYERS, POSITION, local, variable
from boardgen.engine.language.statements import CodeLine
from boardgen.engine.rules import Expression, MoveRule, PlayRules, Step, ThrowRule


class Queries:
    """Writes those functions. Most take only the values that they read, and so can be cached."""

    def __init__(self, rules: PlayRules, shows_players: bool) -> None:
        self._rules, self._shows_players = rules, shows_players
        self._places = {
            **{name: f"state.{field}" for name, field in POSITION.items()},
            PLAYERS: f"show_players({tuple(rules.own)!r}, state.players)",
            PLAYER_COUNT: "len(state.players)",
            **{name: f"state.players[state.actor][{at}]" for at, name in enumerate(rules.own)},
            **{name: f"state.values[{index}]" for index, name in enumerate(rules.shared)},
        }

    def lines(self) -> Iterator[CodeLine]:
        """The functions that every game needs from the start."""
        for name, (parameters, body) in self._rules.functions.items():
            # A player's state can change under a cache, and may come in as a parameter.
            if PLAYERS not in body.reads and not (parameters and self._shows_players):
                yield CodeLine(0, "@meter.remembered")
            elif PLAYERS not in body.reads and self._rules.maps:
                yield CodeLine(0, f"@remembered_for_plain({len(parameters)})")
            names = [*map(local, parameters), *map(variable, sorted(body.reads))]
            yield CodeLine(0, f"def d_{name}({', '.join(names)}):")
            yield CodeLine(1, "meter.spend(1)", body.place)
            yield CodeLine(1, f"return {body.code}", body.place)
        for step in self._rules.steps:
            if step.throw or step.moves:
                yield from self._offer(step)
        if out := self._rules.out:
            yield from self._check("is_out", out)
        for index, ending in enumerate(self._rules.endings):
            if ending.when and can_be_met_out_of_turn(self._rules, ending):
                yield from self._check(f"meets_{index}", ending.when)

    def _check(self, name: str, condition: Expression) -> Iterator[CodeLine]:
        """`name(state)` tests a condition. It runs within an event, and shares its meter."""
        yield CodeLine(0, f"def {name}(state):")
        yield from self._loaded(condition.reads)
        yield CodeLine(1, f"return {condition.code}", condition.place)

    def _loaded(self, reads: Iterable[str]) -> Iterator[CodeLine]:
        return (CodeLine(1, f"{variable(read)} = {self._places[read]}") for read in sorted(reads))

    def _offer(self, step: Step) -> Iterator[CodeLine]:
        """`offer_N(state)` gives a step's throw or legal moves; `offer_N_M`, those of one name."""
        name, reads = str(step.index), step.legality_reads
        if step.throw:
            yield from self._cached(name, reads, self._throw(step.throw), step.place)
            return
        calls = []
        for position, move in enumerate(step.moves.values()):
            part = f"{name}_{position}"
            yield from self._cached(part, move.legality_reads, self._moves(move), step.place)
            calls.append(f"*offered_{part}({arguments(move.legality_reads)})")
        body = [
            CodeLine(1, f"moves = Moves({unpacked(calls)})"),
            CodeLine(1, f"if len(moves) > {limits.PLAY_MOVES}: raise too_many_moves()", step.place),
            CodeLine(1, "return moves"),
        ]
        yield from self._cached(name, reads, body, step.place)

    def _cached(
        self, name: str, reads: frozenset[str], body: Iterable[CodeLine], place: Place
    ) -> Iterator[CodeLine]:
        if PLAYERS not in reads:
            yield CodeLine(0, "@meter.remembered")
        yield CodeLine(0, f"def offered_{name}({arguments(reads)}):")
        yield from body
        given = ", ".join(self._places[read] for read in sorted(reads))
        call = CodeLine(1, f"return offered_{name}({given})", place)
        yield from explained([*plain(f"def offer_{name}(state):", " meter.used = 0"), call])

    def _throw(self, throw: ThrowRule) -> Iterator[CodeLine]:
        count, keep = throw.count, throw.keep
        yield CodeLine(1, f"count = {count.code if count else None}", count and count.place)
        yield CodeLine(1, f"kept = {keep.code if keep else ()}", keep and keep.place)
        if count:
            yield CodeLine(1, "check_count(count)", count.place)
        if keep:
            yield CodeLine(1, "check_list('keep', kept)", keep.place)
        faces, is_draw = throw.faces, throw.removal is not None
        if not (throw.top or throw.refill):
            yield CodeLine(1, f"return Throw(count, {faces.code}, kept, {is_draw})", faces.place)
            return
        for key, pile in (("top", throw.top), ("refill", throw.refill)):
            yield CodeLine(1, f"{key} = {pile.code if pile else ()}", pile and pile.place)
            yield CodeLine(1, f"check_list({key!r}, {key})", pile and pile.place)
        yield CodeLine(1, f"return draw_through(count, top, {faces.code}, refill)", faces.place)

    def _moves(self, move: MoveRule) -> Iterator[CodeLine]:
        yield CodeLine(1, "moves = []")
        depth, early = 1, set[int]()
        for position, (name, options) in enumerate(move.picks.items()):
            later = re.compile(rf"\b(?:{'|'.join(map(local, list(move.picks)[position:]))})\b")
            for index, (_, that, _) in enumerate(move.requirements):
                if index not in early and not later.search(that.code):
                    early.add(index)
                    yield from _early_test(index, that, depth)
            listed = f"picked({options.code})" if move.picks_players else options.code
            yield CodeLine(depth, f"for p_{name} in options({listed}):", options.place)
            depth += 1
            yield CodeLine(depth, _bound(move, name))
        yield CodeLine(depth, "is_legal = True")
        for index, (_, that, _) in enumerate(move.requirements):
            test = f"(holds_{index} or {that.code})" if index in early else that.code
            yield CodeLine(depth, f"is_legal = is_legal and {test}", that.place)
        yield CodeLine(depth, "if is_legal:")
        picks = unpacked(f"p_{name}" for name in move.picks)
        yield CodeLine(depth + 1, f"moves.append(new(Move, ({move.name!r}, {picks})))")
        yield CodeLine(depth + 1, f"if len(moves) > {limits.PLAY_MOVES}:")
        yield CodeLine(depth + 2, "raise too_many_moves()", move.place)
        # A long list of moves is slow to make, and fills the cache.
        yield CodeLine(1, f"if len(moves) > {LIGHT}: meter.spend(4 * len(moves))", move.place)
        yield CodeLine(1, "return tuple(moves)")

    def _prologue(
        self, name: str, reads: Iterable[str], move: MoveRule | None, given: Collection[str]
    ) -> Iterator[CodeLine]:
        """The start of `name(state, picks)`, which loads what it reads into local variables."""
        reads = {*reads, *[PLAYERS] * bool(move and move.picks_players)}
        yield CodeLine(0, f"def {name}(state, picks=()):")
        yield CodeLine(1, "meter.used = 0")
        yield from self._loaded(reads)
        if given:
            yield CodeLine(1, f"{unpacked(f'p_{pick}' for pick in given)} = picks")
            yield from (CodeLine(1, _bound(move, pick)) for pick in given)

    def value(
        self, name: str, expression: Expression, move: MoveRule | None, given: Collection[str]
    ) -> Iterator[CodeLine]:
        """`name(state, picks)` gives the expression's value, with a pick for each given name."""
        yield from self._prologue(name, expression.reads, move, given)
        yield CodeLine(1, f"return {expression.code}", expression.place)

    def judge(self, move: MoveRule) -> Iterator[CodeLine]:
        """`judge(state, picks)` tells whether the move is legal."""
        yield from self._prologue("judge", move.legality_reads, move, move.picks)
        for pick, options in move.picks.items():
            listed = f"picked({options.code})" if move.picks_players else options.code
            yield CodeLine(1, f"if p_{pick} not in {listed}: return False", options.place)
        for _, that, _ in move.requirements:
            yield CodeLine(1, f"if not {that.code}: return False", that.place)
        yield CodeLine(1, "return True")


def _early_test(index: int, that: Expression, depth: int) -> Iterator[CodeLine]:
    """Lines that test a `require` before the loops over the picks that it does not read.

    If it raises here, it is tested again in its written order, as an earlier one may guard it.
    """
    yield CodeLine(depth, f"try: holds_{index} = True if {that.code} else False", that.place)
    yield CodeLine(depth, f"except FAILURES: holds_{index} = None")
    yield CodeLine(depth, f"if holds_{index} is False: {'continue' if depth > 1 else 'return ()'}")


def _bound(move: MoveRule | None, pick: str) -> str:
    if move and move.picks_players:
        return f"{local(pick)} = as_shown(p_{pick}, {variable(PLAYERS)})"
    return f"{local(pick)} = p_{pick}"
