"""Reads a line in the notation that every game has: its throws and moves, in the order made."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from boardgen.base import limits
from boardgen.engine import Event, Game, State, Throw
from boardgen.interfaces.reading import Candidates, Checkpoint, DeadEnd, Fault, Reading
from boardgen.referee.notation.general.faces import one_digit_faces, outcomes_at, read_faces
from boardgen.referee.notation.general.faults import fault_at
from boardgen.referee.notation.general.line_words import LineWords
from boardgen.referee.notation.general.loose_picks import loose_moves
from boardgen.referee.notation.general.picks import written_moves
from boardgen.referee.notation.general.tokens import face_words, words_of
from boardgen.referee.notation.general.vocabulary import vocabulary_of


class Cursor(NamedTuple):
    at: int
    """The next token."""
    is_in_gap: bool = False
    has_guessed: bool = False


_cursor = lru_cache(maxsize=1024)(Cursor)
"""Lines pass through the same few cursors, and finding one is quicker than making it."""


def _with_cursors(found: Iterator[tuple[Event, int]], cursor: Cursor) -> Candidates:
    """Each event, with the cursor after it. To choose between cards of one name is a guess."""
    if not (first := next(found, None)):
        return ()
    if not (second := next(found, None)):
        return [(first[0], _cursor(first[1], False, cursor.has_guessed))]
    is_open = first[0] != second[0] and sorted(words_of(first[0])) == sorted(words_of(second[0]))
    has_guessed = cursor.has_guessed or (is_open and first[1] == second[1] and _has_card(first[0]))
    return ((each, _cursor(end, False, has_guessed)) for each, end in chain([first, second], found))


def _has_card(value: object) -> bool:
    return isinstance(value, dict) or (isinstance(value, tuple) and any(map(_has_card, value)))


class GeneralReading(Reading):
    def __init__(self, words: LineWords, has_gaps: bool = False) -> None:
        self.words, self._checkpoints, tokens = words, words.checkpoints, words.tokens
        self._context, self._game, self._tokens = words.context, words.context.game, tokens
        self.is_searched = has_gaps or bool(tokens.gaps)
        self.is_bare = bool(self._checkpoints.get(0))
        self.is_blank = self.is_bare or (not tokens.words and bool(tokens.gaps))

    def breaking_off(self) -> None:
        """On the last line of a log, a closing `...` says that the turn is still going on."""
        self.is_in_progress = len(self._tokens) in self._tokens.gaps
        self.is_bare &= not self.is_in_progress
        self.is_blank &= not self.is_in_progress
        self.is_searched = len(self._tokens.gaps) > self.is_in_progress

    def asking(self, game: Game) -> None:
        """A proof has its own guide through the general notation."""

    def start(self) -> Cursor:
        return _cursor(0)

    def events(self, state: State, cursor: Cursor) -> Candidates:
        step = self._game.steps[state.step]
        return self._throws(state, cursor) if step.throw else self.moves(state, cursor, step.moves)

    def _throws(self, state: State, cursor: Cursor) -> Candidates:
        throw = self._game.throw(state)
        if plain := one_digit_faces(throw, self._tokens, cursor.at):  # Nearly every throw.
            return [(plain, _cursor(cursor.at + len(plain), False, cursor.has_guessed))]
        return self._outcomes(throw, state, cursor)

    def _outcomes(self, throw: Throw, state: State, cursor: Cursor) -> Candidates:
        is_written = False
        # A card may have the name of the step that draws it.
        for at in dict.fromkeys([self._past_step_name(state, cursor.at), cursor.at]):
            for each in _with_cursors(outcomes_at(throw, self._tokens, at), cursor):
                is_written = True
                yield each
        is_certain = throw.size == 1 or (throw.is_draw and throw.count == len(throw.faces))
        if is_certain and not is_written:
            yield throw.outcomes[0][0], cursor

    def _past_step_name(self, state: State, at: int) -> int:
        """Skip the name of the step, with which a throw may start."""
        end = self.words.starts_of_throw(self._game.steps[state.step], at)[-1]
        if end > at and not self._game.throw(state).count:  # Faces after it would be too many.
            return end if self.words.may_lack_picks(end) else at
        is_name = end > at and (self._has_faces(state, end) or not self._has_faces(state, at))
        return end if is_name else at

    def _has_faces(self, state: State, at: int) -> bool:
        return bool(read_faces(self._game.throw(state), self._tokens, at)[0])

    def moves(self, state: State, cursor: Cursor, names: Collection[str]) -> Candidates:
        """The moves that the line may mean here, of those with these names.

        Last comes a move as written that is not legal, for the engine to say why.
        """
        legal, rules = self._game.moves(state), self._game.steps[state.step].moves
        named = self.words.named(cursor.at, names)
        for name, at in named:
            written = written_moves(self.words, state, legal, name, at)
            if at == cursor.at:  # With its name left out, a move must have its picks.
                written = (each for each in written if each[1] > cursor.at)
            yield from _with_cursors(written, cursor)
        for move in legal:
            if move.name in names and (len(legal) == 1 or rules[move.name].is_unwritten):
                yield move, cursor
        for name, at in named:
            for move, end in loose_moves(self.words, state, name, at):
                if move not in legal:
                    yield move, Cursor(end, False, cursor.has_guessed)

    def guesses(self, state: State, cursor: Cursor) -> Candidates:
        if not self.is_searched:
            return
        game, guessed = self._game, Cursor(cursor.at, True, True)
        is_open = cursor.is_in_gap or self.lacks_event(state, cursor.at)
        if game.steps[state.step].throw:
            if is_open:
                throw = game.throw(state)
                is_large = throw.size > limits.LOG_GUESSES
                outcomes = throw.each_outcome() if is_large else throw.outcomes
                yield from ((faces, guessed) for faces, _ in outcomes)
            return
        legal = game.moves(state)
        for name, at in self.words.named(cursor.at, game.steps[state.step].moves):
            if self.words.may_lack_picks(at):
                yield from ((move, Cursor(at, False, True)) for move in legal if move.name == name)
        if is_open:
            rules = game.steps[state.step].moves
            yield from ((move, guessed) for move in legal if not rules[move.name].is_unwritten)

    def lacks_event(self, state: State, at: int) -> bool:
        """Whether what stands here is not even the kind of event that is due."""
        if self.words.is_at_end(at):
            return True
        step = self._game.steps[state.step]
        if not step.throw:
            return not self.words.named(at, step.moves)
        is_other = self.words.starts_move(at) or self.words.starts_other_dice(step, at)
        is_other = is_other or self._starts_other_throw(state, at)
        return is_other and not self._has_faces(state, self._past_step_name(state, at))

    def _starts_other_throw(self, state: State, at: int) -> bool:
        """Whether a face of another sort stands here, such as a die's where a card is due.

        In a fixed order of play that is a slip, as it is for the proofs of such games.
        """
        if self._game.rules.has_fixed_order:
            return False
        throw, word = self._game.throw(state), self._tokens.words[at]
        others = vocabulary_of(self._game).throws_by_word.get(word, set())
        if state.step in others or not others:
            return False
        if word.isdigit():
            return not any(face_words(face)[0].isdigit() for face in throw.copies)
        rules = (self._game.steps[step].throw for step in others)
        return not (throw.is_draw and any(rule and rule.removal for rule in rules))

    def loosened(self, end: DeadEnd | None) -> Reading | None:
        if self.is_searched or not (self.is_bare or (end and self._stops_short(end))):
            return None
        return self.with_gaps()

    def with_gaps(self) -> "GeneralReading":
        """The line read as having events left out, wherever the one that is due does not stand."""
        loose = GeneralReading(self.words, has_gaps=True)
        loose.is_in_progress = self.is_in_progress
        return loose

    def _stops_short(self, end: DeadEnd) -> bool:
        at, state = end.cursor.at, end.state
        if end.event is not None or state.step < 0:
            return False
        named = self.words.named(at, self._game.steps[state.step].moves)
        lacks_picks = (self.words.may_lack_picks(past) for _, past in named)
        is_short = self.lacks_event(state, at) or any(lacks_picks)
        return is_short and self._context.knows(self._tokens.words[at:])

    def is_complete(self, before: State, state: State, cursor: Cursor) -> bool:
        return cursor.at in self._checkpoints if state.step < 0 else cursor.at == len(self._tokens)

    def progress(self, state: State, cursor: Cursor) -> float:
        # Among dead ends at one token, wrong faces explain most, and an ended turn least.
        if state.step < 0:
            return cursor.at
        is_wrong = not self.lacks_event(state, cursor.at)
        return cursor.at + (0.4 if is_wrong else 0.2)

    def fault(self, end: DeadEnd) -> Fault:
        start = end.cursor.at
        if end.state.step >= 0 and self._game.steps[end.state.step].throw:
            start = self._past_step_name(end.state, start)
            if name := self.words.earlier_dice(self._game.steps[end.state.step], start):
                message = f"no {name} die is thrown here, or it is written twice"
                return Fault("dice", message, (), self._tokens.span(start, start + 1))
        self.words.check_known(start)
        return fault_at(self._context, self._tokens, end, start)

    def checkpoints(self, cursor: Cursor | None = None) -> Sequence[Checkpoint]:
        return self._checkpoints.get(min(self._checkpoints) if cursor is None else cursor.at, ())

    def gaps(self, cursor: Cursor | None) -> Sequence[str]:
        if cursor and not cursor.has_guessed and len(self._tokens.gaps) <= self.is_in_progress:
            return ()
        what = "the throws and moves" if self.is_blank else "some throws or moves"
        return [f"{what} are not written"]

    def leaves_open(self, cursor: Cursor | None) -> Collection[str] | None:
        return None if self.gaps(cursor) else ()
