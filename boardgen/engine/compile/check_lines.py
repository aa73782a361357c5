"""Writes the lines that run after a step: they take players out, and test the endings."""

from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile

from boardgen.engine.compile.source_lines import indented, plain
from boardgen.engine.compile.state_lines import StateLines
from boardgen.engine.endings import can_be_met_out_of_turn
from boardgen.engine.flow import Flow
from boardgen.engine.language.names import PLAYER_COUNT, PLAYERS
from boardgen.engine.language.statements import CodeLine
from boardgen.engine.rules import TURN_END, Expression, PlayRules, Step
from boardgen.engine.state import END, Phase

_BEFORE_DEAL = 2
"""The value of `must_check`, in place of True, while a round has its cards still to deal."""


def steps_before_deal(rules: PlayRules) -> list[int]:
    """The steps that lead from the start of a round, with no choice, to a draw by several."""
    opening = (step for step in rules.steps_in(Phase.ROUND) if not step.action)
    leading = list(takewhile(lambda step: not step.moves, opening))
    deals = [step.index for step in leading if step.who and step.throw and step.throw.removal]
    return [step.index for step in leading if deals and step.index < deals[-1]]


class CheckLines(StateLines):
    """A step sets `must_check`, and the checks then run once, with the player in turn as actor."""

    @cached_property
    def _flow(self) -> Flow:
        return Flow(self._rules)

    @cached_property
    def _before_deal(self) -> list[int]:
        return steps_before_deal(self._rules)

    def _ask_for_checks(self, step: Step) -> Iterator[CodeLine]:
        """The line that asks for `_checks` after a step, if their answers may have changed."""
        rules = self._rules
        if step.phase is Phase.SETUP or step.index != step.last or step.action:
            return
        first = rules.steps[rules.first_step(step.phase)]
        waits = self._before_deal
        reads = self._flow.spelled_out(rules.check_reads)
        writes = set().union(*(part.writes for part in rules.steps[step.head : step.last + 1]))
        is_first = step.head == first.index or first.when or first.who or waits
        if is_first or writes & (reads | {PLAYERS}):
            yield CodeLine(0, f"must_check = {_BEFORE_DEAL if step.index in waits else True}")

    def _checks(self) -> Iterator[CodeLine]:
        yield CodeLine(0, "before = v_in_play")
        if self._rules.out:
            yield from self._out(self._rules.out)
        yield from self._endings()
        yield CodeLine(0, "must_check = False")

    def _is_asked(self, condition: Expression, is_put_off: bool = False) -> list[str]:
        """Tests that keep a condition from being asked while what it reads is not yet set.

        `is_put_off` says that it is that of an ending with `after`.
        """
        rules, flow = self._rules, self._flow
        of_turn = condition.reads.intersection(rules.under("turn"))
        is_unset = any(rules.starts[name].reads for name in of_turn)
        if rules.has_fixed_order:
            return ["in_turn not in waiting"] * is_unset
        outside = (step.writes for step in rules.steps if step.phase is not Phase.TURN)
        if is_unset or of_turn.difference(*outside):
            return ["phase is TURN"]
        tests = []
        is_set_up = flow.spelled_out(condition.reads) & flow.writes(Phase.SETUP) - {PLAYERS}
        if is_put_off or not is_set_up or condition.reads.intersection(rules.under("round")):
            tests.append("phase is not SETUP")
        if self._before_deal:
            is_dealt = f"must_check != {_BEFORE_DEAL}"
            tests.append(is_dealt if is_put_off else f"({is_dealt} or v_round_number > 1)")
        return tests

    def _out(self, out: Expression) -> Iterator[CodeLine]:
        rules, is_asked = self._rules, self._is_asked(out)
        test = " and ".join([*is_asked, "{}"])
        yield from self._using(out, f"if {test}: v_in_play = less(v_in_play, v_seat)")
        # The state of a turn is that of its player, and tells nothing about the others.
        is_about_all = out.reads.isdisjoint(rules.under("turn"))
        sees_others = PLAYERS in self._flow.all_reads  # What a bot reads must not change play.
        sees_others |= not rules.has_fixed_order
        if is_about_all and (sees_others or out.reads - {*rules.own, PLAYER_COUNT}):
            staying = f"v_in_play = still_in_play(is_out, {self._state('at', self._boards)})"
            yield CodeLine(0, f"if {' and '.join(is_asked)}: {staying}" if is_asked else staying)
        goes_on, heir = f"0 <= at < {rules.first_of_turn} and waiting", "waiting[0]"
        if not rules.has_fixed_order:
            goes_on, heir = (
                "phase is not TURN",
                "(round_order(v_in_play, in_turn) or (in_turn,))[0]",
            )
        yield from plain(
            "if v_in_play is not before:",
            " waiting = among(waiting, v_in_play)",
            " if closing: closing = closing._replace(left=among(closing.left, v_in_play))",
            f" if in_turn not in v_in_play and at != {END}:",
            f"  if {goes_on}:",  # Steps outside a turn go on, under the next player.
            f"   boards = {self._boards}",
            f"   v_seat = in_turn = {heir}",
            f"   {self._own} = boards[v_seat]",
            f"  else: at = {TURN_END}",
        )
        if not rules.has_fixed_order:
            yield CodeLine(1, f"if not v_in_play and phase in (SETUP, ROUND): at = {TURN_END}")

    def _endings(self) -> Iterator[CodeLine]:
        rules = self._rules
        for index, ending in enumerate(rules.endings):
            if not ending.when:
                continue
            tests = ["not closing" if ending.after else f"at != {END}"]
            tests += ["phase is not FINAL"] * bool(rules.steps_in(Phase.FINAL))
            is_open = " and ".join([*tests, *self._is_asked(ending.when, bool(ending.after))])
            if can_be_met_out_of_turn(rules, ending):
                state = self._state("at", self._boards)
                start = None if self._is_given_to_all(ending.when) else "starting_state"
                met = f"seats_meeting(meets_{index}, {state}, before, {start})"
                yield CodeLine(0, f"if {is_open} and (met := {met}):")
                yield from indented(self._close(index, "met[0]", "met[1:]"))
            else:
                yield from self._using(ending.when, f"if {is_open} and {{}}:")
                yield from indented(self._close(index))

    def _is_given_to_all(self, condition: Expression) -> bool:
        """Whether what it reads is handed out before the first turn, as cards in a deal are."""
        rules = self._rules
        early = [*rules.steps_in(Phase.SETUP), *(s for s in rules.steps_in(Phase.ROUND) if s.who)]
        return any(condition.reads & step.writes.intersection(rules.own) for step in early)

    def _close(self, index: int, seat: str = "v_seat", also: str = "()") -> Iterator[CodeLine]:
        """Lines that record an ending. `seat` and `also` are code for the players who met it."""
        after = self._rules.endings[index].after
        if after:
            left = f"less(v_in_play, {seat})" if after == "others" else "waiting"
            yield CodeLine(0, f"closing = closing or Closing({index}, {seat}, {left}, {also})")
        else:
            yield CodeLine(0, f"closing, at = Closing({index}, {seat}, (), {also}), {END}")
