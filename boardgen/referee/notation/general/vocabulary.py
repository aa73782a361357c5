"""Collects the texts that a game can have as faces and picks, to tell a mistyped word from them."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from random import Random
from string import digits
from typing import Any

from boardgen.base.problems import InputError
from boardgen.engine import Event, Game, Move, State
from boardgen.engine.language.values import shown
from boardgen.engine.state import BETWEEN, END
from boardgen.referee.notation.general.tokens import face_words, words_of

_TRIAL_EVENTS = 300


class Vocabulary:
    def __init__(self, game: Game) -> None:
        self._game = game

    @cached_property
    def _written(self) -> list[Any]:
        return list(_within([self._game.values, *self._game.literals()]))

    @cached_property
    def _at_the_start(self) -> list[Any]:
        """The texts, lists and maps that the rules hold or set up, such as the cards of a deck."""
        found = list(self._written)
        for players in (self._game.seats[0], self._game.seats[-1]):
            with suppress(InputError):  # The replay reports a fault in the rules.
                found += _within(self._game.start(players))
        return found

    @cached_property
    def texts(self) -> list[str]:
        """Every text in the rules and in the starting state, as any may be a face or a pick."""
        return list(dict.fromkeys(each for each in self._at_the_start if isinstance(each, str)))

    @cached_property
    def groups(self) -> set[frozenset[str]]:
        """The texts and cards of each list or map, which a log must be able to tell apart."""
        groups = [each for each in self._at_the_start if isinstance(each, tuple | dict)]
        groups += [tuple(each.values()) for each in groups if isinstance(each, dict)]
        return {frozenset(shown(item) for item in each if _has_name(item)) for each in groups}

    @cached_property
    def namesakes(self) -> frozenset[Any]:
        """The cards whose name is also that of a different card."""
        cards = defaultdict(set)
        for each in self._at_the_start:
            if isinstance(each, dict) and _has_name(each):
                cards[frozenset(each), shown(each).casefold()].add(each)
        return frozenset(card for alike in cards.values() if len(alike) > 1 for card in alike)

    @cached_property
    def _words(self) -> set[str]:
        return {word for text in self.texts for word in face_words(text)}

    def has(self, word: str) -> bool:
        """Whether the word is in a text, or could be in one that the rules put together in play."""
        return word in self._words or _is_made_of(word, self._pieces)

    @cached_property
    def _pieces(self) -> set[str]:
        """What texts are put together from, as `sun5` is from `sun` and `5`.

        These are the written words, digits if texts get any, and letters if texts are taken apart.
        """
        written = _words_in(self._written)
        made = _words_in([*self._at_the_start, *self._trial()]) - written
        if any(not set(word).isdisjoint(digits) for word in made):
            written |= set(digits)
        is_taken_apart = not all(_is_made_of(word, written) for word in made)
        return written | set("".join(written)) if is_taken_apart else written

    @cached_property
    def throws_by_word(self) -> dict[str, set[int]]:
        """For the first word of each face, the steps that have been seen to offer it."""
        steps, game = defaultdict(set), self._game
        for state, event in self._trial_events:
            for face in () if isinstance(event, Move) else game.throw(state).copies:
                steps[face_words(face)[0]].add(state.step)
        return dict(steps)

    def _trial(self) -> Iterator[Any]:
        """The texts that turn up in a short spell of random play."""
        for _, event in self._trial_events:
            yield from _within(event.picks if isinstance(event, Move) else event)

    @cached_property
    def _trial_events(self) -> list[tuple[State, Event]]:
        game, random, events = self._game, Random(0), list[tuple[State, Event]]()
        with suppress(InputError):
            state = start = game.start(game.seats[0])
            for _ in range(_TRIAL_EVENTS):
                event: Event = None
                if state.step not in (BETWEEN, END):
                    if game.steps[state.step].throw:
                        event = game.throw(state).sample(random.random)
                    else:
                        event = random.choice(game.moves(state))
                    events.append((state, event))
                state = start if state.step == END else game.apply(state, event)
        return events


vocabulary_of = lru_cache(maxsize=8)(Vocabulary)


def _within(value: object) -> Iterator[Any]:
    """The texts, lists and maps in a value, at any depth."""
    if isinstance(value, str | dict) or type(value) is tuple:
        yield value
    if isinstance(value, tuple | list | dict):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _within(item)


def _has_name(value: object) -> bool:
    return isinstance(value, str | int) or (isinstance(value, dict) and "name" in value)


def _words_in(values: list[Any]) -> set[str]:
    return {word for value in values if isinstance(value, str) for word in words_of(value)}


def _is_made_of(word: str, pieces: Collection[str]) -> bool:
    lengths, ends = {len(piece) for piece in pieces}, {0}
    for start in range(len(word)):
        if start in ends:
            ends.update(start + n for n in lengths if word[start : start + n] in pieces)
    return len(word) in ends
