"""Compiles `start(player_count)`, and `advance(state, event)`, which gives the next state.

`advance` carries out the event, and then each step up to the next throw or choice. All steps are
in that one function, with the state in its local variables, as calls would cost more than the
rules do. docs/compiled-pig.md shows what is written for Pig, and explains its variables.
"""

from collections.abc import Iterable, Iterator

from boardgen.base import limits
from boardgen.engine.compile.source_lines import arguments, indented, plain, unpacked
from boardgen.engine.endings import can_be_met_out_of_turn
from boardgen.engine.flow import Flow
from boardgen.engine.language.names import PLAYER_COUNT, PLAYERS, POSITION, local, variable
from boardgen.engine.language.statements import CodeLine
from boardgen.engine.rules import TURN_END, Block, Expression, Jumps, MoveRule, PlayRules, Step
from boardgen.engine.state import BETWEEN, END, State

_LOCALS = {field: variable(name) for name, field in POSITION.items()}
"""The local variable that holds a field of `State`, where it has another name."""


class Transitions:
    """Writes the source of those functions. Most methods yield the lines for one part."""

    def __init__(self, rules: PlayRules, shows_players: bool, is_traced: bool = False) -> None:
        """With `is_traced`, the function also lists the state after each step."""
        self._rules, self._shows_players, self._is_traced = rules, shows_players, is_traced
        self._own = unpacked(map(variable, rules.own))
        self._shared = unpacked(map(variable, rules.shared))
        self._boards = f"(boards[:v_seat] + ({self._own},) + boards[v_seat + 1:])"
        self._show = f"v_players = show_players({tuple(rules.own)!r}, {self._boards})"
        self._unset_in_opening = {name for name in rules.under("turn") if rules.starts[name].reads}

    def _state(self, step: str, boards: str) -> str:
        return f"new(State, {self._fields(step, boards)})"

    def _fields(self, step: str, boards: str) -> str:
        """Code for a tuple of the fields of `State`, in their order."""
        codes = _LOCALS | {"step": step, "players": boards, "values": self._shared}
        return f"({', '.join(codes.get(field, field) for field in State._fields)})"

    def start(self) -> Iterator[CodeLine]:
        rules = self._rules
        yield from plain("def start(player_count):", " meter.used = 0")
        yield from plain(*(f" {variable(name)} = None" for name in rules.scopes))
        yield from plain(
            " v_seat = v_first = v_round_number = 0",
            " v_in_play = f_range(player_count)",
            f" waiting, closing, boards = (), None, ({self._own},) * player_count",
        )
        yield from indented(self._afresh("table"))
        yield from plain(" for v_seat in v_in_play:")
        yield from indented(self._afresh("player"), 2)
        yield from plain(f"  boards = {self._boards}")
        for name in rules.under("round", "turn"):
            if not rules.starts[name].reads:
                yield from indented(self._using(rules.starts[name], f"{variable(name)} = {{}}"))
        yield from plain(
            " v_first = in_turn = v_seat", f" state = {self._state(str(BETWEEN), 'boards')}"
        )
        yield CodeLine(1, "hash(state)", rules.place)
        yield from plain(" return state")

    def advance(self) -> Iterator[CodeLine]:
        name = "traced(state, event, trace)" if self._is_traced else "advance(state, event)"
        yield CodeLine(0, f"def {name}:")
        yield from self._step_loop()

    def _step_loop(self) -> Iterator[CodeLine]:
        steps = self._rules.steps
        yield from plain(
            f" {self._fields('at', 'boards')} = state",
            f" {self._own} = boards[v_seat]",
            " player_count = len(boards)",
            " meter.used = loops = 0",
            " is_due, must_check, has_changed = True, False, False",
            " while True:",
            "  if is_due:",
            "   is_due = False",
            f"   if at == {BETWEEN}:",
        )
        yield from indented(self._begin(), 4)
        for step in steps:
            if step.throw or step.moves:
                yield CodeLine(3, f"elif at == {step.index}:")
                yield from indented(self._event(step), 4)
        yield CodeLine(2, "if must_check:")
        yield from indented(self._checks(), 3)
        yield from plain("  loops += 1", f"  if loops > {limits.PLAY_STEPS_IN_TURN}:")
        for step in steps:
            yield CodeLine(3, f"if at == {step.index}: raise too_many_steps()", step.place)
        for step in steps:
            yield CodeLine(2, f"if at == {step.index}:")
            yield from indented(self._entry(step), 3)
        yield from indented(self._turn_end(), 2)
        yield from plain(f" if has_changed: boards = {self._boards}")
        yield from plain(f" state = {self._state('at', 'boards')}")
        if self._shows_players:  # This fails if a rule has stored a player under some name.
            yield CodeLine(1, "hash(state)", self._rules.place)
        yield from plain(" return state")

    def _wait(self, step: Step) -> Iterator[CodeLine]:
        """Lines for a step that needs an event. Here they leave the loop, to return the state."""
        yield CodeLine(0, "break")

    def _offered(self, step: Step) -> Expression:
        offer = f"offered_{step.index}({arguments(step.legality_reads)})"
        return Expression(offer, step.legality_reads, step.place)

    def _begin(self) -> Iterator[CodeLine]:
        """Lines that begin the next turn, and a new round first if nobody is waiting."""
        rules = self._rules
        start = "(v_first + 1) % player_count" if rules.first_passes else "0"
        yield from plain(
            "if closing: waiting = among(waiting, closing.left)",
            "is_opening = False",
            "if not waiting:",
            " v_round_number += 1",
            f" waiting = round_order(v_in_play, {start})",
            " v_seat = in_turn = v_first = waiting[0]",
            " if closing: waiting = among(waiting, closing.left)",
            f" {self._own} = boards[v_seat]",
            f" is_opening = {rules.first_of_turn > 0}",
        )
        yield from indented(self._afresh("round"))
        yield from plain("if is_opening:", " at = 0")
        for name in rules.under("turn"):
            code, reads, place, _ = rules.starts[name]
            yield CodeLine(1, f"{variable(name)} = {None if reads else code}", place)
        yield from plain(
            "else:",
            " v_seat = in_turn = waiting[0]",
            f" waiting, at = waiting[1:], {rules.first_of_turn}",
            " if closing: closing = closing._replace(left=less(closing.left, in_turn))",
            f" {self._own} = boards[v_seat]",
        )
        yield from indented(self._afresh("turn"))

    def _afresh(self, scope: str) -> Iterator[CodeLine]:
        """Lines that give each name of a scope its starting value."""
        yield from plain(*["pass"] * (not self._rules.under(scope)))
        for name in self._rules.under(scope):
            yield from self._using(self._rules.starts[name], f"{variable(name)} = {{}}")

    def _using(self, expression: Expression, form: str) -> Iterator[CodeLine]:
        """A line with the expression in place of the form's braces."""
        if PLAYERS in expression.reads:
            yield CodeLine(0, self._show)
        yield CodeLine(0, form.replace("{}", expression.code), expression.place)

    def _entry(self, step: Step) -> Iterator[CodeLine]:
        """Lines that enter a step, or skip it if its `when` does not hold."""
        if not step.when:
            yield from self._arrival(step)
            return
        yield from self._using(step.when, "if {}:")
        yield from indented(self._arrival(step))
        yield CodeLine(0, f"at = {step.following}")

    def _arrival(self, step: Step) -> Iterator[CodeLine]:
        """Lines that wait for the step's event or, if it needs none, take the step and go on."""
        offered = self._offered(step)
        if step.throw:
            count = step.throw.count
            is_positive = count and count.source.isdigit() and int(count.source)
            if count and (step.throw.removal or not is_positive):
                yield from self._using(offered, "if not {}.count:")
                yield from plain(" event, is_due = (), True", " continue")
            yield from self._wait(step)
        elif step.stuck:
            yield from self._using(offered, "if {}:")
            yield from indented(self._wait(step))
            yield from self._run(step.stuck.do)
            if (finish := step.stuck.finish) is None:
                yield from self._jumps(step.stuck.then, plain(f"at = {step.following}"))
            else:
                yield from plain(f"at = {TURN_END}")
                yield from self._close(finish)
            yield from self._finished(step)
            yield CodeLine(0, "continue")
        elif step.moves:
            yield from self._wait(step)
        else:
            yield from self._rest(step)
            yield CodeLine(0, "continue")

    def _event(self, step: Step) -> Iterator[CodeLine]:
        """Lines that carry out the throw or the move that a step has waited for."""
        if throw := step.throw:
            into = variable(throw.into)
            if throw.keep:
                yield from self._using(throw.keep, f"{into} = in_order({{}} + event)")
            if throw.removal:
                yield CodeLine(0, f"{local('_drawn')} = event")
                yield from self._run(throw.removal)
            if not throw.keep:
                yield CodeLine(0, f"{into} = event{'' if throw.count else '[0]'}")
            if throw.into in self._rules.own:
                yield CodeLine(0, "has_changed = True")
        else:
            yield CodeLine(0, "name = event.name")
            for position, move in enumerate(step.moves.values()):
                yield CodeLine(0, f"{'elif' if position else 'if'} name == {move.name!r}:")
                yield from indented(self._move(move))
        yield from self._rest(step)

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
        """Lines that run the step's `do`, and follow the move's `then`, or else the step's."""
        moves = list(step.moves.values())
        picks = moves[0].picks if moves else ()
        common = [pick for pick in picks if all(pick in move.picks for move in moves)]
        sees_players = any(move.picks_players for move in moves)
        yield from self._run(step.do, common if sees_players else ())
        own = self._jumps(step.then, plain(f"at = {step.following}"))
        if sees_players and step.then:
            yield from self._shown(common)
        if jumping := [move for move in moves if move.then]:
            yield CodeLine(0, "at = None")
            for move in jumping:
                yield CodeLine(0, f"if name == {move.name!r}:")
                yield from indented(self._shown(move.picks) if move.picks_players else ())
                yield from indented(self._jumps(move.then, plain("pass")))
            yield CodeLine(0, "if at is None:")
            own = indented(own)
        yield from own
        yield from self._finished(step)

    def _run(self, block: Block, players_picked: Iterable[str] = ()) -> Iterator[CodeLine]:
        if PLAYERS in block.reads:
            yield from self._shown(players_picked)
        yield from block.lines
        if PLAYERS in block.reads:
            yield from plain("boards = keep_players(v_players)", f"{self._own} = boards[v_seat]")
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
        """Lines that end a step. They ask for `_checks` only if its answers may have changed."""
        rules = self._rules
        first = rules.steps[0 if step.is_opening else rules.first_of_turn]
        reads = rules.check_reads | (set(rules.own) if PLAYERS in rules.check_reads else set())
        if step is first or first.when or step.writes & (reads | {PLAYERS}):
            yield CodeLine(0, "must_check = True")
        if self._is_traced:
            yield CodeLine(0, f"trace.append({self._state(str(step.index), self._boards)})")

    def _checks(self) -> Iterator[CodeLine]:
        """Lines that take players out of the game, and then test the endings."""
        rules = self._rules
        yield CodeLine(0, "must_check, before = False, v_in_play")
        if out := rules.out:
            is_known = "in_turn not in waiting and " * bool(out.reads & self._unset_in_opening)
            yield from self._using(out, f"if {is_known}{{}}: v_in_play = less(v_in_play, v_seat)")
            # The state of a turn is that of its player, and tells nothing about the others.
            is_about_all = out.reads.isdisjoint(rules.under("turn"))
            sees_others = PLAYERS in Flow(rules).all_reads  # What a bot reads must not change play.
            if is_about_all and (sees_others or out.reads - {*rules.own, PLAYER_COUNT}):
                state = self._state("at", self._boards)
                yield CodeLine(0, f"v_in_play = still_in_play(is_out, {state})")
            yield from plain(
                "if v_in_play is not before:",
                " waiting = among(waiting, v_in_play)",
                " if closing: closing = closing._replace(left=among(closing.left, v_in_play))",
                f" if in_turn not in v_in_play and at != {END}:",
                f"  if 0 <= at < {rules.first_of_turn} and waiting:",  # The opening goes on.
                f"   boards = {self._boards}",
                "   v_seat = in_turn = waiting[0]",
                f"   {self._own} = boards[v_seat]",
                f"  else: at = {TURN_END}",
            )
        yield from self._endings()

    def _endings(self) -> Iterator[CodeLine]:
        for index, ending in enumerate(self._rules.endings):
            is_open = "not closing" if ending.after else f"at != {END}"
            if can_be_met_out_of_turn(self._rules, ending):
                state = self._state("at", self._boards)
                met = f"seats_meeting(meets_{index}, {state}, before, starting_state)"
                yield CodeLine(0, f"if {is_open} and (met := {met}):")
                yield from indented(self._close(index, "met[0]", "met[1:]"))
            elif ending.when:
                if ending.when.reads & self._unset_in_opening:
                    is_open += " and in_turn not in waiting"
                yield from self._using(ending.when, f"if {is_open} and {{}}:")
                yield from indented(self._close(index))

    def _close(self, index: int, seat: str = "v_seat", also: str = "()") -> Iterator[CodeLine]:
        """Lines that record an ending. `seat` and `also` are code for the players who met it."""
        after = self._rules.endings[index].after
        if after:
            left = f"less(v_in_play, {seat})" if after == "others" else "waiting"
            yield CodeLine(0, f"closing = closing or Closing({index}, {seat}, {left}, {also})")
        else:
            yield CodeLine(0, f"closing, at = Closing({index}, {seat}, (), {also}), {END}")

    def _turn_end(self) -> Iterator[CodeLine]:
        yield from plain(
            f"if at == {TURN_END}:",
            f" at = {END} if not v_in_play or closing and not closing.left else {BETWEEN}",
            "if at < 0: break",
        )
