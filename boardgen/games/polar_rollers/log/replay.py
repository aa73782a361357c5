"""A logged game of Polar Rollers, played through."""

from collections import defaultdict
from collections.abc import Sequence

from boardgen.base import limits
from boardgen.base.wording import counted, listed
from boardgen.games.polar_rollers.log.middle import Middle, Scored, allows
from boardgen.games.polar_rollers.log.order import likely_slip
from boardgen.games.polar_rollers.log.reading import Noted
from boardgen.games.polar_rollers.scoreboard import Scoreboard
from boardgen.games.polar_rollers.state import Turn
from boardgen.games.polar_rollers.values import Values
from boardgen.games.protocol import Outcome, Played
from boardgen.games.refereeing import Entry, Fault, Tally

_ORDER_FIXES = {
    "repeated": "This looks like one line too many.",
    "missing": "Is a turn missing above?",
    "misnamed": "Is the name wrong?",
    "swapped": "This line and the next seem to be swapped.",
}


class PolarRollersReplay:
    def __init__(self, values: Values, switched: Values, names: Sequence[str]) -> None:
        self._switched, self._names = switched, names
        self._middle = Middle(values)
        self._ours = Scoreboard(values.target, len(names))
        self._theirs = Scoreboard(values.target, len(names))
        """The score board as the table kept it, slips and all."""
        self._tallies = [Tally() for _ in names]
        self._history: list[Turn] = []
        self._last: Entry | None = None
        self._early: Entry | None = None
        """A turn written before the one that it follows."""
        self._played_on = self._end_is_unsure = False
        self.unchecked: dict[str, list[int]] = defaultdict(list)

    def play(self, entry: Entry) -> list[Fault]:
        if self._ours.outcome() and self._theirs.outcome() and not self._is_unsure():
            if self._played_on:
                return []
            self._played_on = True
            return [Fault("game-over", "this turn comes after the end", (self.prospect(),))]
        if entry.seat is not None and entry.seat != self._ours.seat:
            return self._out_of_order(entry, entry.seat)
        faults = self._turn(entry)
        if early := self._early:
            self._early = None
            self._turn(early)
        return faults

    def _out_of_order(self, entry: Entry, seat: int) -> list[Fault]:
        names, due, last = self._names, self._ours.seat, self._last
        repeats = last is not None and (last.seat, last.noted.text) == (seat, entry.noted.text)
        slip = likely_slip(entry, seat, due, len(names), repeats)
        after = f"The turn before is on line {last.line}." if last else "No turn has been played."
        hints = (f"The order is {', '.join(names)}. {after}", _ORDER_FIXES[slip])
        while slip == "missing" and self._ours.seat != seat:
            self._tallies[self._ours.seat].unsure = True
            self._middle.lose_track()
            self._ours.end_turn(0)
            self._theirs.end_turn(0)
        if slip == "swapped":
            self._early = entry
        elif slip != "repeated":
            self._turn(entry)
        elif not repeats:
            self._tallies[seat].unsure = True
        if slip == "missing" or (slip == "repeated" and not repeats):
            self._middle.lose_track()
            self._end_is_unsure = True
        return [Fault("turn-order", f"it is {names[due]}'s turn, not {names[seat]}'s", hints)]

    def _turn(self, entry: Entry) -> list[Fault]:
        noted: Noted = entry.noted
        seat = self._ours.seat
        tally, before = self._tallies[seat], self._ours.scores[seat]
        scored = self._score(noted, seat)
        points = scored.points if scored.points is not None else max(0, noted.points or 0)
        self._ours.end_turn(points)
        self._theirs.end_turn(points if noted.points is None else noted.points)
        # With no points written, a fault in them may be a fault in the total.
        if is_excused := bool(scored.fault) and noted.points is None and not noted.frozen:
            self._theirs.correct(seat, noted.total or self._theirs.scores[seat])
        tally.unsure |= scored.points is None
        tally.drift = self._theirs.scores[seat] - self._ours.scores[seat]
        tally.forgiven.add(tally.drift)
        faults = [scored.fault] if scored.fault else []
        if noted.total is not None and not is_excused:
            faults += self._checkpoint(entry, seat, noted.total, before)
        rolls = tuple((first.pose, second.pose) for first, second in noted.rolls)
        total = self._ours.scores[seat]
        self._history.append(
            Turn(seat, noted.flip, rolls, scored.tiles, noted.frozen, points, total)
        )
        self._note_gaps(entry)
        self._last = entry
        return faults[:1]

    def _score(self, noted: Noted, seat: int) -> Scored:
        implied = []
        if noted.total is not None and not self._tallies[seat].unsure:
            implied = [noted.total - board.scores[seat] for board in (self._theirs, self._ours)]
        nights = self._middle.nights
        scored = self._middle.play(noted, self._names[seat], implied)
        if not (fault := scored.fault):
            return scored
        if allows(self._switched, nights, noted, implied):
            setting = "keep" if self._switched.keeps_partial_match else "freeze"
            hint = f"With `partial_match: {setting}` in the rules, this turn would be legal."
            fault = fault._replace(hints=(*fault.hints, hint))
        self._middle.lose_track()
        return scored._replace(fault=fault)

    def _checkpoint(self, entry: Entry, seat: int, theirs: int, before: int) -> list[Fault]:
        tally, name, ours = self._tallies[seat], self._names[seat], self._ours.scores[seat]
        if tally.unsure:
            return self.adopt(seat, "total", theirs)
        if theirs != self._theirs.scores[seat]:
            self._theirs.correct(seat, theirs)
        if not tally.is_new_slip(ours, theirs, entry.line):
            return []
        if entry.noted.points is None and not entry.noted.frozen:
            self._middle.lose_track()  # The total was all that told red tiles from night ones.
        hints = (
            f"{name} had {before} and scored {ours - before}.",
            tally.advice(name, "total", theirs),
        )
        message = f"{name}'s total is {ours}, not {theirs}"
        return [Fault("checkpoint", message, hints, entry.noted.spans["total"])]

    def _note_gaps(self, entry: Entry) -> None:
        noted: Noted = entry.noted
        if "flip" not in noted.spans:
            self.unchecked["the flip is not written"].append(entry.line)
        if not noted.rolls:
            missing = "the rolls are" if noted.took else "the rolls and tiles are"
            self.unchecked[f"{missing} not written"].append(entry.line)
        if not self._middle.nights and not self._middle.muddled:
            limit = f"{limits.NIGHT_COMBINATIONS:,} combinations of night tiles"
            self.unchecked[f"faces and points go unchecked past {limit}"].append(entry.line)

    def _is_unsure(self) -> bool:
        return self._end_is_unsure or any(tally.unsure for tally in self._tallies)

    def adopt(self, seat: int, checkpoint: str, figure: int) -> list[Fault]:
        self._ours.correct(seat, figure)
        self._theirs.correct(seat, figure)
        self._tallies[seat] = Tally()
        return []

    def could_end_with(self, winners: tuple[int, ...]) -> bool:
        outcomes = filter(None, (self._ours.outcome(), self._theirs.outcome()))
        return self._is_unsure() or any(outcome.winners == winners for outcome in outcomes)

    def outcome(self) -> Outcome | None:
        return self._ours.outcome()

    def prospect(self) -> str:
        board, names = self._ours, self._names
        totals = f"The totals are {listed(map('{} {}'.format, names, board.scores))}."
        if board.last_turn is None:
            return f"Nobody has reached {board.target}. {totals}"
        reached = f"{names[board.last_turn % len(names)]} reached {board.target}"
        if (left := board.last_turn - board.turns) > 0:
            return f"{reached}, which leaves {counted(left, 'more turn')} to play. {totals}"
        return f"{reached}, and each other player has had one more turn. {totals}"

    def standing(self) -> list[dict[str, int]]:
        return [{"score": score} for score in self._ours.scores]

    def position(self) -> str:
        totals = ", ".join(map("{} {}".format, self._names, self._ours.scores))
        return f"{totals}; night tiles: {self._middle}"

    def played(self) -> Played:
        return Played(len(self._names), self._history, self.outcome())
