"""Guesses the events that a log leaves out, with an eye on what its later lines say.

A draw tends to give the cards that are played soonest, and a move spares the cards and the cells
that a later line needs.
"""

from bisect import bisect_left, insort
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, NamedTuple

from boardgen.engine import Move, State, Throw
from boardgen.engine.bounds.work import Work
from boardgen.engine.language.names import PLAYERS
from boardgen.engine.language.values import FrozenMap, in_order
from boardgen.engine.state import Faces
from boardgen.referee.completion.annealing.stretches import items_of
from boardgen.referee.completion.drafts import is_number
from boardgen.referee.notation.general.line_words import LineWords
from boardgen.referee.notation.general.turn_reading import GeneralReading
from boardgen.referee.notation.script import Entry, ScriptLine
from boardgen.referee.search.logged_game import LoggedGame

_MOVES_COMPARED = 64
_EAGERNESS = 0, 0.4, 0.8
"""How often a move may be chosen for the figures that it leads to."""
_HEED = 0.9
"""How often a guess heeds the later lines. Otherwise it is left to chance."""


class Mention(NamedTuple):
    line: int
    seat: int | None
    is_pick: bool
    """Whether a move picks the item, so that it must have been drawn before."""


class Hunches:
    def __init__(
        self, logged_game: LoggedGame, script: Sequence[ScriptLine], random: Random, effort: Work
    ) -> None:
        self._effort = effort
        self._game, self.script, self._random = logged_game.game, script, random
        self._spelling = logged_game.notation.context(logged_game.names).spelling
        self._places: defaultdict[str, list[tuple[LineWords, int, Mention]]] = defaultdict(list)
        self._mentions: dict[Any, list[Mention]] = {}
        for index, said in enumerate(script):
            if isinstance(said, Entry) and isinstance(said.reading, GeneralReading):
                self._note_words(said.reading.words, index, said.seat)
        shared = {PLAYERS, *self._game.rules.under("table")}
        self._is_contested = [bool(step.legality_reads & shared) for step in self._game.steps]
        """For each step, whether one player's pick can take something from another."""
        self._cards: dict[tuple[str, ...], Any] = {}
        """The cards that have been seen, by their words."""
        self._suspects: dict[Mention, Any] = {}
        self._aims: defaultdict[int, list[tuple[int, dict[str, float]]]] = defaultdict(list)
        """For each seat, the lines that give its figures, and those figures."""
        for index, said in enumerate(script):
            if isinstance(said, Entry) and said.seat is not None and said.reading.checkpoints():
                figures = {name: figure for name, figure, _ in said.reading.checkpoints()}
                self._aims[said.seat].append((index, figures))
        self._tastes: dict[str, float] = {}
        self._eagerness = 0.0

    def _note_words(self, words: LineWords, line: int, seat: int | None) -> None:
        is_pick = words.omits_names
        for at in range(words.sure_end):
            is_pick = words.starts_move(at) or (is_pick and not (at and at in words.tokens.stops))
            place = words, at, Mention(line, seat, is_pick)
            self._places[words.tokens.words[at][0]].append(place)

    def mentions(self, item: Any, line: int) -> Sequence[Mention]:
        """Where the log names a card, a cell or a face, on this line and later."""
        if item not in self._mentions:
            spelled = self._spelling.words(item)
            places = self._places.get(spelled[0][0], ()) if spelled else ()
            found = (each for words, at, each in places if words.tokens.after(at, spelled))
            self._mentions[item] = list(found)
        every = self._mentions[item]
        return every[bisect_left(every, line, key=lambda each: each.line) :]

    def suspect(self, card: Any, line: int, seat: int) -> None:
        """Take it that a line picks this card, though it does not say so."""
        if (mention := Mention(line, seat, True)) in self._suspects:
            self._mentions[self._suspects[mention]].remove(mention)
        self.mentions(card, line)
        insort(self._mentions[card], mention, key=lambda each: each.line)
        self._suspects[mention] = card

    def is_named_on(self, item: Any, line: int) -> bool:
        return any(each.line == line for each in self.mentions(item, line)[:1])

    def with_cards(self, event: Any, state: State) -> Any:
        """A written move that is not legal, with the cards themselves in place of their names."""
        if type(event) is not Move:
            return event
        spelled = self._spelling.words
        if any(
            isinstance(name, str) and spelled(name) not in self._cards for name in items_of(event)
        ):
            lists = (each for board in (state.values, *state.players) for each in board)
            cards = (card for each in lists if type(each) is tuple for card in each)
            self._cards |= {spelled(card): card for card in cards if isinstance(card, FrozenMap)}

        def card(pick: Any) -> Any:
            if type(pick) is tuple:
                return tuple(map(card, pick))
            return self._cards.get(spelled(pick), pick) if isinstance(pick, str) else pick

        return Move(event.name, card(event.picks))

    def change_tastes(self) -> None:
        """Give each move a new random weight, so that some runs of guesses keep to one kind."""
        self._tastes.clear()
        self._eagerness = self._random.choice(_EAGERNESS)

    def event(self, state: State, line: int, like: Any = None) -> Any:
        """A legal event, as close as may be to `like`. Raises InputError."""
        if self._game.steps[state.step].throw:
            return self._faces(state, line, like if type(like) is tuple else ())
        if type(like) is Move and self._game.is_legal(state, like):
            return like
        names = list(self._game.steps[state.step].moves)
        names.sort(key=lambda name: self._random.expovariate(self._taste(name)))
        if (
            like is None
            and self._random.random() < self._eagerness
            and (move := self._nearest(state, line))
        ):
            return move
        for name in [like.name, *names] if type(like) is Move else names:
            if moves := self._game.moves_named(state, name):
                return self.one_of(moves, state, line)
        return self._game.moves(state)[0]

    def _nearest(self, state: State, line: int) -> Move | None:
        """Of a few moves, the one that leaves its player nearest to the next figures in the log."""
        game, aims = self._game, self._aims[state.actor]
        if (at := bisect_left(aims, line, key=lambda aim: aim[0])) == len(aims):
            return None

        def distance(move: Move) -> float:
            after = game.apply(state, move)
            pairs = ((game.value(after, name, state.actor), n) for name, n in aims[at][1].items())
            return sum(abs(ours - n) ** 0.8 for ours, n in pairs if is_number(ours))

        named = filter(None, (game.moves_named(state, n) for n in game.steps[state.step].moves))
        some = [self.one_of(moves, state, line) for moves in named for _ in range(2)]
        self._random.shuffle(some)
        self._effort.spent += len(some)
        return min(dict.fromkeys(some), key=distance, default=None)

    def _taste(self, name: str) -> float:
        return self._tastes.setdefault(name, self._random.random() ** 2 + 0.02)

    def one_of(self, moves: Sequence[Move], state: State, line: int) -> Move:
        """Choose among moves, mostly one of those that take least from the later lines."""
        random = self._random
        if len(moves) == 1 or random.random() > _HEED:
            return random.choice(moves)
        seat = None if self._is_contested[state.step] else state.actor
        some = random.sample(moves, min(len(moves), _MOVES_COMPARED))
        return min(some, key=lambda move: self._needed(items_of(move), line, seat))

    def _needed(self, items: Iterable[Any], line: int, seat: int | None) -> int:
        """How many of the cards and cells are the only ones that some later pick can mean."""
        picked = (self.mentions(item, line) for item in items if isinstance(item, str | dict))
        later = ([m for m in each if m.is_pick and seat in (None, m.seat)] for each in picked)
        return sum(len(each) == 1 or (bool(each) and seat is not None) for each in later)

    def _faces(self, state: State, line: int, like: Faces) -> Faces:
        throw, random = self._game.throw(state), self._random
        if throw.allows(like):
            return like
        if not throw.is_draw:
            faces = throw.sample(random.random)
            resized = in_order([*like, *faces][: throw.count])
            return resized if throw.allows(resized) else faces
        drawn, left = list(throw.certain), throw.copies - Counter(throw.certain)
        wanted = [
            *(Counter(like) - Counter(drawn)).elements(),
            *self._preferred(throw, state, line),
        ]
        for card in wanted:
            if len(drawn) < throw.count and left[card] > 0:
                left[card] -= 1
                drawn.append(card)
        return in_order(drawn)

    def _preferred(self, throw: Throw, state: State, line: int) -> list[Any]:
        """All the cards of a draw: first those picked soonest, and last those that others need."""
        random, ranked = self._random, list[tuple[float, Any]]()
        if random.random() > _HEED:
            return random.sample(throw.faces, len(throw.faces))
        is_own = self._game.steps[state.step].who or random.random() < 0.5
        for card, copies in throw.copies.items():
            later = self.mentions(card, line)[:copies]
            for each in later:
                is_wanted = each.is_pick and (each.seat == state.actor or not is_own)
                ranked.append(
                    (-1 / (1 + each.line) if is_wanted else 1 + 1 / (1 + each.line), card)
                )
            ranked += ((random.random(), card) for _ in range(copies - len(later)))
        return [card for _, card in sorted(ranked, key=lambda each: each[0])]
