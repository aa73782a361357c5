"""Follows a line in the general notation through a state that is not known exactly.

It allows all that `GeneralReading` would propose in any of the states.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from boardgen.engine import Throw
from boardgen.engine.bounds.checks import Arrival
from boardgen.engine.bounds.domain.lattice import as_bag
from boardgen.engine.bounds.domain.values import is_exact
from boardgen.engine.bounds.environments import Env
from boardgen.engine.bounds.moves import Option, PendingChoice
from boardgen.engine.bounds.steps import PendingThrow, Steps
from boardgen.engine.bounds.turns import Exit
from boardgen.engine.language.values import shown
from boardgen.interfaces.reading import Checkpoint
from boardgen.referee.notation.general.faces import outcomes_at, read_faces
from boardgen.referee.notation.general.turn_reading import GeneralReading
from boardgen.referee.proof.general_faults import GeneralFaults
from boardgen.referee.proof.line_guide import WIDTH_OF_WRITTEN, DeadEnds, LineGuide
from boardgen.referee.proof.pick_words import PickWords

_STEPS_LOOKED_AHEAD = 6


class GuideCursor(NamedTuple):
    at: int
    """The next token."""
    is_in_gap: bool = False
    is_outdone: bool = False
    """Whether another reading gets past the word here, so that this one cannot show a gap."""


Successors = Iterator[tuple[Arrival, GuideCursor]]


class GeneralGuide(LineGuide):
    reading: GeneralReading
    blames_whole_events = False
    """Whether a wrong throw or move counts as read to its end, to outrank a chance reading."""

    def __init__(self, steps: Steps, width: int, reading: GeneralReading, ends: DeadEnds) -> None:
        super().__init__(steps, width, reading, ends)
        words = reading.words
        self._words, self._tokens = words, words.tokens
        self._picks, self._faults = PickWords(words), GeneralFaults(steps, words)
        self.has_gaps = reading.is_searched or reading.is_bare
        """Whether throws and moves may be missing wherever the line lacks one."""
        self.skips_forced_draws = self.has_gaps
        """Whether a draw may be missing wherever an unknown deck may have left no choice."""
        self._stops_short = False
        self.has_used_all_words = not len(words.tokens)

    def start(self) -> GuideCursor:
        return GuideCursor(0)

    def progress(self, cursor: GuideCursor) -> float:
        return cursor.at

    def width_at(self, cursor: GuideCursor) -> int:
        return self.width if self.has_gaps else max(self.width, WIDTH_OF_WRITTEN)

    def arrive(self, cursor: GuideCursor) -> None:
        self.has_used_all_words |= cursor.at == len(self._tokens)

    def looser(self, has_fit: bool) -> "GeneralGuide | None":
        """Make a guide that allows gaps, unless the line is a whole turn in every state."""
        if self.skips_forced_draws or (has_fit and not self._stops_short):
            return None
        guide = GeneralGuide(self.steps, self.width, self.reading, self.dead_ends)
        guide.has_gaps, guide.skips_forced_draws = self._stops_short, True
        return guide

    def is_complete(self, before: Env, end: Exit) -> bool:
        if end.cursor.at not in self._words.checkpoints:
            self.dead_ends.note(end.cursor.at, partial(self._faults.turn_over, end.cursor.at))
        return end.cursor.at in self._words.checkpoints

    def checkpoints(self, cursor: GuideCursor) -> Sequence[Checkpoint]:
        return self._words.checkpoints[cursor.at]

    def follow(self, wait: PendingThrow | PendingChoice, cursor: GuideCursor) -> Successors:
        if isinstance(wait, PendingThrow):
            return self._throws(wait, cursor)
        return self._moves(wait, cursor)

    def _throws(self, dice: PendingThrow, cursor: GuideCursor) -> Successors:
        at, throw = cursor.at, dice.widest()
        if not throw:
            ends = [GuideCursor(at, True), *map(GuideCursor, range(at + 1, len(self._tokens) + 1))]
            self._stops_short = True
            yield from ((arrival, end) for arrival in self.any_event(dice) for end in ends)
            return
        written, is_lacking = self.written_throws(dice, at), self._lacks_faces(dice, throw, at)
        for faces, end in written:
            yield from ((arrival, GuideCursor(end)) for arrival in self.steps.thrown(dice, faces))
        self._stops_short |= is_lacking and not cursor.is_outdone
        if self.has_gaps and (is_lacking or cursor.is_in_gap):
            yield from ((arrival, GuideCursor(at, True)) for arrival in self.any_event(dice))
        elif may_be_forced(dice) and (
            not written if is_exact(dice.faces) else self._may_skip(bool(written), cursor)
        ):
            yield from ((arrival, cursor) for arrival in self.any_event(dice))

    def written_throws(self, dice: PendingThrow, at: int) -> list[tuple[Any, int]]:
        """The outcomes that may stand here, each with the position after it."""
        if not (throw := dice.widest()):  # Any words may be its faces.
            ends = range(at + 1, len(self._tokens) + 1)
            return [(faces, end) for faces in self.steps.outcomes(dice, 1) for end in ends]
        starts = self._words.starts_of_throw(dice.step, at)
        progress = at + (0.2 if self._lacks_faces(dice, throw, at) else 0.4)
        if self.blames_whole_events:
            faces, end = read_faces(throw, self._tokens, starts[-1])
            progress = end + 0.4 if 0 < len(faces) < throw.count else progress
        self.dead_ends.note(progress, partial(self._faults.throw, dice, starts))
        written = (
            (faces, end)
            for each in _ways_to_read(throw, dice)
            for start in starts
            for faces, end in outcomes_at(each, self._tokens, start)
            if throw.allows(faces)
        )
        return list(dict.fromkeys(written))

    def _lacks_faces(self, dice: PendingThrow, throw: Throw, at: int) -> bool:
        words = self._words
        is_other = words.starts_move(at) or words.starts_other_dice(dice.step, at)
        has_faces = is_exact(dice.faces) and read_faces(throw, self._tokens, at)[0]
        return words.is_at_end(at) or (is_other and not has_faces)

    def _may_skip(self, is_written: bool, cursor: GuideCursor) -> bool:
        return self.skips_forced_draws or not (is_written or cursor.is_outdone)

    def written_moves(self, choice: PendingChoice, at: int) -> list[tuple[Option, int]]:
        """The moves that may stand here with their picks, each with the position after it."""
        words, step, progress = self._words, choice.step, at + 0.2
        named = words.named(at, step.moves)
        written = [
            each for name, after in named for each in self._picks.written(choice, name, after)
        ]
        if named:  # If none of its picks was taken, the move is at fault and not what follows it.
            last = words.end_of_picks(named[0][1]) if step.moves[named[0][0]].picks else named[0][1]
            enough = last if self.blames_whole_events else min(last, named[0][1] + 1)
            is_taken = any(end >= enough for _, end in written)
            progress = (at if is_taken else last) + 0.5
        self.dead_ends.note(progress, partial(self._faults.move, choice, at))
        return written

    def _moves(self, choice: PendingChoice, cursor: GuideCursor) -> Successors:
        words, step, at = self._words, choice.step, cursor.at
        named = words.named(at, step.moves)
        for option, end in self.written_moves(choice, at):
            yield from ((arrival, GuideCursor(end)) for arrival in self.steps.moved(step, option))
        is_lacking = words.is_at_end(at) or not named
        yield from self._left_out(choice, cursor)
        if self.has_gaps:
            guesses = {
                name: GuideCursor(after) for name, after in named if words.may_lack_picks(after)
            }
            for option in choice.options:
                pasts = [guesses[option.rule.name]] if option.rule.name in guesses else []
                if (is_lacking or cursor.is_in_gap) and not option.rule.is_unwritten:
                    pasts.append(GuideCursor(at, True))
                for arrival in self.steps.moved(step, option) if pasts else ():
                    yield from ((arrival, past) for past in pasts)

    def _left_out(self, choice: PendingChoice, cursor: GuideCursor) -> Successors:
        """Play the moves that need no word."""
        words, step, at = self._words, choice.step, cursor.at
        silent = [(option, self.steps.moved(step, option)) for option in silent_options(choice)]
        if self.has_gaps:
            yield from ((arrival, cursor) for _, arrivals in silent for arrival in arrivals)
            return
        # The search reports the dead end that gets furthest, and assumes a gap only at that one.
        named = words.named(at, step.moves)
        is_lacking = words.is_at_end(at) or not named
        counts = [(len(step.moves[name].picks), after) for name, after in named]
        lacks_picks = any(
            count > 1 or (count and words.may_lack_picks(after)) for count, after in counts
        )
        sure = [
            self._stops(arrivals)
            for option, arrivals in silent
            if option.is_certain and (option.rule.is_unwritten or len(choice.options) == 1)
        ]
        is_last = at in words.checkpoints
        is_outdone = (
            cursor.is_outdone or (bool(named) and not lacks_picks) or (is_last and {"end"} in sure)
        )
        goes_on = any(stops <= ({"end", "event"} if is_last else {"event"}) for stops in sure)
        self._stops_short |= not is_outdone and (lacks_picks or (is_lacking and not goes_on))
        past = cursor._replace(is_outdone=is_outdone)
        yield from ((arrival, past) for _, arrivals in silent for arrival in arrivals)

    def _stops(self, arrivals: Iterable[Arrival], depth: int = _STEPS_LOOKED_AHEAD) -> set[str]:
        """What some states come to next: the `end` of the turn, an `event`, or something `far`."""
        found = set()
        for at, env in arrivals:
            if at < 0 or not depth:
                found.add("end" if at < 0 else "far")
                continue
            for each in self.steps.enter(self.steps.game.steps[at], env):
                found |= self._stops([each], depth - 1) if isinstance(each, Arrival) else {"event"}
        return found


def _ways_to_read(throw: Throw, dice: PendingThrow) -> Iterator[Throw]:
    """List the throws to read by. Digits may run together once a deck has no two-digit face."""
    yield throw
    short = tuple(face for face in throw.faces if not _starts_with_two_digits(shown(face)))
    if not is_exact(dice.faces) and throw.count <= len(short) < len(throw.faces):
        yield Throw(throw.count, short, (), throw.is_draw)


def _starts_with_two_digits(text: str) -> bool:
    return len(text) > 1 and text[0].isdigit() and not text[1].isspace()


def may_be_forced(dice: PendingThrow) -> bool:
    """Whether a throw may have only one outcome."""
    faces = as_bag(dice.faces)
    has_one_kind = sum(1 for fewest, _ in faces.counts.values() if fewest) <= 1
    return has_one_kind or (dice.is_draw and faces.size[0] <= dice.number)


def silent_options(choice: PendingChoice) -> list[Option]:
    """The moves that may need no word: those marked `unwritten`, and the only legal one."""
    options, certain = choice.options, [each for each in choice.options if each.is_certain]
    return [each for each in options if each.rule.is_unwritten or _may_be_alone(each, certain)]


def _may_be_alone(option: Option, certain: Sequence[Option]) -> bool:
    if not certain:
        return True
    [other, *more] = certain
    is_same = other.picks == option.picks or not all(map(is_exact, option.picks))
    return not more and other.rule is option.rule and is_same
