"""Writes the lines that take one step: its `when`, its throw or move, its `do` and its `then`."""

from collections.abc import Iterable, Iterator

from boardgen.engine.compile.check_lines import CheckLines
from boardgen.engine.compile.source_lines import arguments, indented, plain, unpacked
from boardgen.engine.language.names import PLAYERS, local, variable
from boardgen.engine.language.statements import CALL, CodeLine
from boardgen.engine.rules import (
    TURN_END,
    Block,
    Expression,
    Jumps,
    MoveRule,
    Step,
    ThrowRule,
)


class StepLines(CheckLines):
    """The lines leave in `at` the step that comes next."""

    def _wait(self, step: Step) -> Iterator[CodeLine]:
        """Lines for a step that needs an event. Here they leave the loop, to return the state."""
        yield CodeLine(0, "break")

    def _offered(self, step: Step) -> Expression:
        offer = f"offered_{step.index}({arguments(step.legality_reads)})"
        return Expression(offer, step.legality_reads, step.place)

    def _entry(self, step: Step) -> Iterator[CodeLine]:
        """Lines that enter a step, or skip it if its `when` does not hold."""
        yield from self._when(step, self._arrival(step, self._taken_without_event(step)))
        yield from plain(*[f"at = {step.following}"] * bool(step.when))

    def _when(self, step: Step, lines: Iterable[CodeLine]) -> Iterator[CodeLine]:
        """These lines, under the step's `when` if it has one."""
        if step.when:
            yield from self._using(step.when, "if {}:")
        yield from indented(lines, bool(step.when))

    def _arrival(self, step: Step, otherwise: Iterable[CodeLine]) -> Iterator[CodeLine]:
        """Lines that wait for the step's event. If it needs none, or is stuck, `otherwise` runs."""
        offered = self._offered(step)
        if step.throw:
            count = step.throw.count
            is_positive = count and count.source.isdigit() and int(count.source)
            if count and (step.throw.removal or not is_positive):
                yield from self._using(offered, "if not {}.count:")
                yield from plain(" event, is_due = (), True", " continue")
        if step.stuck:
            yield from self._using(offered, "if {}:")
            yield from indented(self._wait(step))
        elif step.throw or step.moves:
            yield from self._wait(step)
            return
        yield from otherwise
        yield CodeLine(0, "continue")

    def _taken_without_event(self, step: Step) -> Iterator[CodeLine]:
        if step.stuck:
            yield from self._stuck(step, plain(f"at = {step.following}"))
            yield from self._finished(step)
        else:
            yield from self._rest(step)

    def _stuck(self, step: Step, otherwise: Iterable[CodeLine]) -> Iterator[CodeLine]:
        stuck = step.stuck
        assert stuck
        yield from self._run(stuck.do)
        if stuck.finish is None:
            yield from self._jumps(stuck.then, otherwise)
        else:
            yield CodeLine(0, f"at = {TURN_END}")
            yield from self._close(stuck.finish)
            if step.action:  # What was still to be done after the call is dropped.
                yield CodeLine(0, "calls = ()")
                yield from self._acted_by("in_turn")

    def _event(self, step: Step) -> Iterator[CodeLine]:
        """Lines that carry out the throw or the move that a step has waited for, and go on."""
        yield from self._carried_out(step)
        yield from self._rest(step)

    def _carried_out(self, step: Step) -> Iterator[CodeLine]:
        if step.throw:
            yield from self._thrown(step.throw)
        elif step.moves:
            yield CodeLine(0, "name = event.name")
        for position, move in enumerate(step.moves.values()):
            yield CodeLine(0, f"{'elif' if position else 'if'} name == {move.name!r}:")
            yield from indented(self._move(move))

    def _thrown(self, throw: ThrowRule) -> Iterator[CodeLine]:
        if throw.removal:
            yield CodeLine(0, f"{local('_drawn')} = event")
            yield from self._run(throw.removal)
        if not throw.into:
            return
        into = variable(throw.into)
        if throw.keep:
            yield from self._using(throw.keep, f"{into} = in_order({{}} + event)")
        else:
            yield CodeLine(0, f"{into} = event{'' if throw.count else '[0]'}")
        if throw.into in self._rules.own:
            yield CodeLine(0, "has_changed = True")

    def _move(self, move: MoveRule) -> Iterator[CodeLine]:
        picks = unpacked(map(local, move.picks))
        yield CodeLine(0, f"{picks} = event.picks" if move.picks else "pass")
        yield from self._run(move.do, move.picks if move.picks_players else ())

    def _shown(self, picks: Iterable[str]) -> Iterator[CodeLine]:
        """Lines that bring `players` up to date, and the picks that hold one of them."""
        yield CodeLine(0, self._show)
        for pick in map(local, picks):
            yield CodeLine(0, f"{pick} = as_shown(picked({pick}), v_players)")

    def _rest(self, step: Step) -> Iterator[CodeLine]:
        own = self._jumps(step.then, plain(f"at = {step.following}"))
        yield from self._do_then(step, own)
        yield from self._finished(step)

    def _do_then(self, step: Step, otherwise: Iterable[CodeLine]) -> Iterator[CodeLine]:
        """Lines that run the step's `do`, and follow the move's `then`, or else run `otherwise`."""
        moves = list(step.moves.values())
        picks = moves[0].picks if moves else ()
        common = [pick for pick in picks if all(pick in move.picks for move in moves)]
        sees_players = any(move.picks_players for move in moves)
        yield from self._run(step.do, common if sees_players else ())
        if sees_players and step.then:
            yield from self._shown(common)
        if jumping := [move for move in moves if move.then]:
            yield CodeLine(0, "at = None")
            for move in jumping:
                yield CodeLine(0, f"if name == {move.name!r}:")
                yield from indented(self._shown(move.picks) if move.picks_players else ())
                yield from indented(self._jumps(move.then, plain("pass")))
            yield CodeLine(0, "if at is None:")
        yield from indented(otherwise, bool(jumping))

    def _run(self, block: Block, players_picked: Iterable[str] = ()) -> Iterator[CodeLine]:
        if PLAYERS in block.reads:
            yield from self._shown(players_picked)
        kept = list(plain("boards = keep_players(v_players)", f"{self._own} = boards[v_seat]"))
        for line in block.lines:
            if PLAYERS in block.reads and line.code.startswith(CALL):
                yield from indented(kept, line.depth)
            yield line
        if PLAYERS in block.reads:
            yield from kept
        if not block.inputs.keys().isdisjoint(self._rules.own):
            yield CodeLine(0, "has_changed = True")

    def _jumps(self, jumps: Jumps, otherwise: Iterable[CodeLine]) -> Iterator[CodeLine]:
        if any(test and PLAYERS in test.reads for _, test in jumps):
            yield CodeLine(0, self._show)
        for position, (target, test) in enumerate(jumps):
            word, code = "elif" if position else "if", test.code if test else "True"
            yield CodeLine(0, f"{word} {code}: at = {target}", test.place if test else None)
        if jumps:
            yield CodeLine(0, "else:")
        yield from indented(otherwise, bool(jumps))

    def _finished(self, step: Step) -> Iterator[CodeLine]:
        yield from self._ask_for_checks(step)
        yield from self._traced(step)

    def _traced(self, step: Step) -> Iterator[CodeLine]:
        if self._is_traced:
            yield CodeLine(0, f"trace.append({self._state(str(step.index), self._boards)})")
