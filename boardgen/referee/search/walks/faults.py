"""Explains why a walk came to a dead end: who should have acted, or what was due."""

from boardgen.base.message_words import listed
from boardgen.engine import Phase, State
from boardgen.engine.state import BETWEEN, END
from boardgen.interfaces.reading import DeadEnd, Fault, Reading
from boardgen.referee.notation.general.faults import NO_TURN, legal_moves
from boardgen.referee.notation.general.turn_reading import GeneralReading
from boardgen.referee.notation.phase_lines import PHASE_LABELS, PHASE_NAMES, writer_of
from boardgen.referee.notation.script import Entry, ScriptLine
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.search.objections import out_of_order, wrong_winners
from boardgen.referee.search.positions import Position

_MARK_THE_GAP = "A line of `...` can stand for what was not written down."


class WalkFaults:
    """Words the dead ends of one line. Raises UnreadableError at a word that means nothing."""

    def __init__(
        self, logged_game: LoggedGame, position: Position, said: ScriptLine, own: Reading
    ) -> None:
        self._logged_game, self._game, self._names = (
            logged_game,
            logged_game.game,
            logged_game.names,
        )
        self._position, self._said, self._own = position, said, own

    def before_the_line(self, end: DeadEnd, is_own: bool) -> Fault:
        """Why the line could not begin. With `is_own`, the event that is due belongs on it."""
        state, entry = end.state, self._said
        reached = self._position.following(state, self._position.line)
        if not isinstance(entry, Entry):
            return wrong_winners(self._logged_game, reached)
        if isinstance(self._own, GeneralReading):
            self._own.words.check_known(0)
        if state.step == END:
            return out_of_order(self._logged_game, reached, entry)
        if state.step == BETWEEN:
            return Fault("turn-order", "no turn that this line fits is due", (_MARK_THE_GAP,))
        if is_own:
            return self.on_the_line(end)
        message, *hints = self._out_of_order(reached, entry, end.cursor.phase, end.cursor.has_line)
        return Fault("turn-order", message, tuple(hints))

    def _out_of_order(
        self, reached: Position, entry: Entry, phase: Phase, has_line: bool
    ) -> list[str]:
        state, names, seat = reached.state, self._names, entry.seat
        writer, due = writer_of(self._game, state), self._what_is_due(state)
        if seat is not None and seat not in state.in_play:
            since = [each.line for each in reached.back() if seat not in each.state.in_play][-1]
            return [f"{names[seat]} is out and acts no more", f"That happened on line {since}."]
        if seat is None and entry.phase is phase and entry.number not in (None, state.round_number):
            return [f"this is round {state.round_number}, not {entry.number}"]
        if writer is None:
            label = PHASE_LABELS[phase]
            return [f"a {label} line must come before this {_kind_of(entry)}", due]
        actor = names[writer]
        if state.agenda.is_in_a_part:
            return [f"{self._to_act(state)} must act before this", due]
        if has_line:
            return [f"{actor}'s turn is not over", due]
        if seat is None:
            return [f"it is {actor}'s turn, so no {PHASE_LABELS[entry.phase]} line is due", due]
        return [f"it is {actor}'s turn, not {names[seat]}'s", due]

    def _to_act(self, state: State) -> str:
        poll, step = state.agenda.poll, self._game.steps[state.step]
        others = poll.waiting if poll and step.is_together and not step.when else ()
        return listed(self._names[seat] for seat in (state.actor, *others) if seat in state.in_play)

    def _what_is_due(self, state: State) -> str:
        step, writer = self._game.steps[state.step], writer_of(self._game, state)
        whose = "Due here" if writer is None else f"Due from {self._names[writer]}"
        if step.head != step.last:
            rolls = self._game.steps[step.index : step.last + 1]
            return f"{whose}: the dice {listed(each.name for each in rolls)}."
        if step.throw:
            return f"{whose}: the {self._kind_of_throw(state)} of the step `{step.name}`."
        context = self._logged_game.notation.context(self._names)
        return legal_moves(context, state).replace("Legal here", whose, 1)

    def _kind_of_throw(self, state: State) -> str:
        return "draw" if self._game.throw(state).is_draw else "throw"

    def past_the_part(self, end: DeadEnd, may_go_on: bool) -> Fault:
        """Why a line has words left where another's event is due. They may be a later event."""
        state, at, entry = end.state, end.cursor.words.at, self._said
        assert isinstance(self._own, GeneralReading)
        assert isinstance(entry, Entry)
        words, writer = self._own.words, writer_of(self._game, state)
        words.check_known(at)
        rest, due = words.tokens.span(at, min(words.checkpoints)), self._what_is_due(state)
        if not may_go_on:
            part = "this line" if entry.seat is None else f"{self._names[entry.seat]}'s part"
            return Fault("turn-over", f"{part} is complete before this", (due,), rest)
        if writer is None:
            message = f"a {PHASE_LABELS[end.cursor.phase]} line must come before this"
        else:
            message = f"{self._to_act(state)} must act before this"
        return Fault(
            "turn-order", message, (due, "When another player acts, start a new line."), rest
        )

    def on_the_line(self, end: DeadEnd) -> Fault:
        """Why the line does not give the event that is due, or goes on after its phase."""
        state, own, entry, phase = end.state, self._own, self._said, end.cursor.phase
        if not isinstance(entry, Entry):
            return NO_TURN
        player = self._names[state.in_turn if entry.seat is None else entry.seat]
        words = end.cursor.words
        inner = end._replace(cursor=words, past=end.past and end.past.words, player=player)
        if not isinstance(own, GeneralReading):
            return own.fault(inner._replace(before=end.cursor.before or end.before))
        rest = own.words.tokens.span(words.at, min(own.words.checkpoints))
        fault = own.fault(inner)
        if fault.rule == "turn-over" and (phase is not Phase.TURN or entry.seat != state.in_turn):
            what = PHASE_NAMES[phase] if phase is not Phase.TURN else ""
            what = what or f"{self._names[state.in_turn]}'s turn"
            return fault._replace(message=f"{what} is over before this", hints=fault.hints[:1])
        is_throw = state.step >= 0 and self._game.steps[state.step].throw
        if is_throw and end.event is None and own.lacks_event(state, words.at):
            message = f"a {self._kind_of_throw(state)} is missing here"
            return Fault(fault.rule, message, (self._what_is_due(state),), rest)
        return fault


def _kind_of(entry: Entry) -> str:
    return "one" if entry.seat is None else "turn"
