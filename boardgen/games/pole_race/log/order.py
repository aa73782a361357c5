"""Rounds and turns in their order. The lines after one that is out of place show why it is."""

from itertools import islice, takewhile

from boardgen.base.wording import listed
from boardgen.games.pole_race.log.openings import open_blind_round, open_round
from boardgen.games.pole_race.log.table import Table
from boardgen.games.refereeing import Entry, Fault

_LINES_AHEAD = 200
_TOO_MANY = "This looks like one line too many."
_SWAPPED = "This line seems to belong further down."


class Order:
    def __init__(self, table: Table) -> None:
        self._table, self._state = table, table.state
        self._last: Entry | None = None
        self._early: Entry | None = None
        """A line written before its time, and played when that comes."""
        self._skipped_numbers = 0
        self._muddled_until = -1
        """Up to this round, the order follows the log unquestioned."""
        self._previous_first = -1

    def play(self, entry: Entry) -> list[Fault]:
        waiting = self._state.waiting
        if entry.seat != (waiting[0] if waiting else None):
            faults = self._out_of_place(entry)
        elif entry.seat is None:
            faults = self._round(entry)
        else:
            faults = self._table.turn(entry)
        self._last = entry
        early = self._early
        if early and early is not entry and early.seat == self._state.seat:
            self._early = None
            if not self._state.outcome():
                self.play(early)
        return faults

    def _round(self, entry: Entry) -> list[Fault]:
        state, number = self._state, entry.noted.number
        expected = state.round + 1
        faults = []
        if number is not None and number - expected not in (0, self._skipped_numbers):
            expected += self._skipped_numbers
            fix = "Is the number wrong?"
            if number > expected and _next_number(entry) in (None, number + 1):
                fix = "Is a round missing above, or the number wrong?"
                self._muddled_until = state.round + 1
                for seat in range(len(state.boards)):
                    self._table.lose(seat)
            self._skipped_numbers = number - state.round - 1
            faults.append(Fault("turn-order", f"this is round {expected}, not {number}", (fix,)))
        self._previous_first = state.first
        return faults + open_round(self._table, entry.noted)

    def _out_of_place(self, entry: Entry) -> list[Fault]:
        state, table, seat = self._state, self._table, entry.seat
        if (
            seat is not None
            and state.is_out(seat)
            and table.reconsider(lambda: not state.is_out(seat))
        ):
            self._muddled_until = state.round + 1
        due = state.seat
        if due is not None and table.reconsider(lambda: state.is_out(due) and not state.outcome()):
            self._muddled_until = state.round + 1
        if self._is_muddled():
            return self._follow(entry)
        message, why = self._objection(entry)
        last = self._last
        if last and _repeats(last, entry):
            fix = _TOO_MANY
        elif seat is None:
            fix = self._mend_round(entry)
        elif due is None:
            fix = self._mend_turn_between_rounds(entry, seat)
        else:
            fix = self._mend_turn(entry, seat, due)
        return [Fault("turn-order", message, tuple(filter(None, (why, fix))))]

    def _is_muddled(self) -> bool:
        """A player whose Wounds are in doubt may be out, which changes every later round."""
        state = self._state
        return state.round <= self._muddled_until or any(
            "upgrades" in player.doubts and board.wounds + 1 >= state.values.wound_boxes
            for player, board in zip(self._table.players, state.boards, strict=True)
        )

    def _follow(self, entry: Entry) -> list[Fault]:
        state, seat = self._state, entry.seat
        if seat is None:
            state.waiting = ()
            return self._round(entry)
        if state.is_out(seat) or not state.round:
            return []
        if self._last and self._last.seat is None:
            state.first = seat
        state.waiting = (seat, *(other for other in state.waiting if other != seat))
        return self._table.turn(entry)

    def _objection(self, entry: Entry) -> tuple[str, str]:
        state, players, seat = self._state, self._table.players, entry.seat
        waiting = [players[other].name for other in state.waiting]
        if seat is None:
            return f"round {state.round} is not over", f"Still to play: {listed(waiting)}."
        player = players[seat]
        if state.is_out(seat):
            line = player.line_where(lambda turn: turn.board.wounds >= state.values.wound_boxes)
            why = f"The last Wound box was marked on line {line}." if line else ""
            return f"{player.name} is out and takes no more turns", why
        if not waiting:
            why = f"Round {state.round} is over. " * bool(state.round)
            return "a round line must come before this turn", f"{why}Every round has its line."
        first = players[state.first].name
        why = f"{first} is first player in round {state.round}. Still to play: {listed(waiting)}."
        return f"it is {waiting[0]}'s turn, not {player.name}'s", why

    def _mend_round(self, entry: Entry) -> str:
        state = self._state
        rest, order = _rest_of_round(entry), state.next_order()
        if rest[:1] == [*state.waiting] and (len(rest) > len(order) or rest[0] != order[0]):
            self._early = entry
            return _SWAPPED
        if entry.noted.number == state.round + self._skipped_numbers:
            self._table.blind_round = state.round
            if state.solo:
                self._table.lose(0)
            return _TOO_MANY
        for seat in state.waiting:
            self._table.lose(seat)
        state.waiting = ()
        self._round(entry)
        return "Is a turn missing above?"

    def _mend_turn_between_rounds(self, entry: Entry, seat: int) -> str:
        state, after = self._state, entry.next
        number = state.round + 1 + self._skipped_numbers
        if after and after.seat is None and after.noted.number in (number, None):
            if seat not in _rest_of_round(after) and not state.is_out(seat):
                self._early = entry
                return _SWAPPED
            if after.noted.number or not state.solo:
                self._table.lose(seat)
                return _TOO_MANY
        if state.is_out(seat):
            return _TOO_MANY
        open_blind_round(self._table)
        if seat != state.seat:
            self._muddled_until = state.round + 1
        self._follow(entry)
        return f"Add `round {number}: comp` and the Competitor {'dice' if state.solo else 'die'}."

    def _mend_turn(self, entry: Entry, seat: int, due: int) -> str:
        state, table, rest = self._state, self._table, _rest_of_round(entry)
        is_owed = seat in state.waiting and seat not in rest
        if due in rest and is_owed:
            self._early = entry
            return _SWAPPED
        if due in rest:
            table.lose(seat)
            self._muddled_until = state.round + 1
            return _TOO_MANY
        skipped = state.waiting[: state.waiting.index(seat)] if is_owed else ()
        if not skipped or any(other in rest for other in skipped):
            table.turn(entry)
            return "Is the name wrong?"
        for other in skipped:
            table.lose(other)
        state.waiting = state.waiting[len(skipped) :]
        table.turn(entry)
        return "Is a turn missing above?"

    def reseat(self, seat: int) -> None:
        """Redo the rest of the round, as a `set` line may have put this seat out or back in."""
        state, last = self._state, self._last
        if state.outcome() or not last or state.solo:
            return
        if last.seat is None:
            state.first = self._previous_first
            state.waiting = state.next_order()
            state.first = state.waiting[0]
        elif not state.is_out(seat) and seat not in state.waiting:
            count = len(state.boards)
            places = {other: (other - state.first) % count for other in range(count)}
            if places[seat] > places[last.seat]:
                state.waiting = tuple(sorted((*state.waiting, seat), key=places.__getitem__))


def _repeats(last: Entry, entry: Entry) -> bool:
    if last.seat != entry.seat:
        return False
    return bool(
        last.noted == entry.noted
        or (entry.seat is not None and last.noted.text == entry.noted.text)
    )


def _rest_of_round(entry: Entry) -> list[int | None]:
    turns = takewhile(lambda later: later.seat is not None, entry.following())
    return [later.seat for later in islice(turns, _LINES_AHEAD)]


def _next_number(entry: Entry) -> int | None:
    rounds = (later for later in islice(entry.following(), _LINES_AHEAD) if later.seat is None)
    return next((later.noted.number for later in rounds), None)
