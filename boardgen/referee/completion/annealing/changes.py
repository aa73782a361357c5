"""Proposes a change to the guesses of a game, in the hope that a line which fails will then fit."""

from collections.abc import Callable, Collection, Sequence
from random import Random
from typing import Any, NamedTuple

from boardgen.engine import Move
from boardgen.engine.language.values import in_order
from boardgen.referee.completion.annealing.stretch_player import StretchPlayer
from boardgen.referee.completion.annealing.stretches import GUESSES, Act, Basis, LineStretch
from boardgen.referee.completion.drafts import is_number
from boardgen.referee.notation.script import Entry

Change = dict[int, LineStretch]
"""New models for some lines."""
_CARDS_TRIED = 12
_FADING = 0.85
"""Each guess is this much less likely to be changed than the one after it, down to a floor."""


class _Guess(NamedTuple):
    line: int
    at: int
    act: Act


class Changes:
    """Makes one random change for a failing line. An empty one asks for another reading of it."""

    def __init__(
        self, player: StretchPlayer, random: Random, stretches: Sequence[LineStretch], failing: int
    ) -> None:
        self._game, self._hunches, self._random = player.game, player.hunches, random
        self._is_shared = any(step.who and step.moves for step in self._game.steps)
        self._player, self._stretches, self._failing = player, stretches, failing
        self._guesses = [
            _Guess(line, at, act)
            for line in range(failing + 1)
            if stretches[line].after
            for at, act in enumerate(stretches[line].acts)
            if act.basis in GUESSES
        ]
        said, lacks = player.script[failing], stretches[failing].shortfalls
        own = said.seat if isinstance(said, Entry) else None
        self._seats: Collection[int | None] = [seat for seat, _ in lacks] or [own]

    def any(self) -> Change:
        """Raises InputError."""
        is_refused = self._stretches[self._failing].is_refused
        ways: list[tuple[Callable[[], Change | None], float]] = [
            (self._supplied, 3 if is_refused else 0.5),
            (self._spared, 3 if is_refused else 0.5),
            (self._guessed_again, 4),
            (self._with_other_card, 1 if is_refused else 3),
            (self._nudged, 0 if is_refused else 2),
            (self._swapped, 1),
            (self._resized, 1),
            (dict, 2 if self._is_shared else 0.3),
        ]
        for _ in ways:
            [(way, _)] = self._random.choices(ways, [weight for _, weight in ways])
            if (change := way()) is not None:
                return change
        return {}

    def _pick(self, fits: Callable[[_Guess], object]) -> _Guess | None:
        """One of the guesses that fit: mostly a late one, of the player whose line fails."""
        found, chances, nearness = [], [], 1.0
        for guess in filter(fits, reversed(self._guesses)):
            is_own = guess.act.state.actor in self._seats
            found.append(guess)
            chances.append((0.1 + nearness) * (1 if is_own else 0.3))
            nearness *= _FADING
        return self._random.choices(found, chances)[0] if found else None

    def _with(self, *events: tuple[_Guess, Any]) -> Change:
        change = Change()
        for (line, at, act), event in events:
            stretch = change.get(line, self._stretches[line])
            acts = [*stretch.acts[:at], act._replace(event=event), *stretch.acts[at + 1 :]]
            change[line] = stretch._replace(acts=acts)
        return change

    def _is_needed(self, item: Any) -> bool:
        return self._hunches.is_named_on(item, self._failing)

    def _supplied(self) -> Change | None:
        """Let a throw or a draw give something that the failing line names."""
        if not (guess := self._pick(_is_throw)):
            return None
        faces = self._game.throw(guess.act.state).copies
        gone = (item for other in self._guesses if _is_throw(other) for item in other.act.items)
        needed = [item for item in dict.fromkeys([*faces, *gone]) if self._is_needed(item)]
        return self._with(*self._giving(guess, self._random.choice(needed))) if needed else None

    def _giving(self, guess: _Guess, item: Any) -> list[tuple[_Guess, Any]]:
        """Put an item in a throw. A draw that had that card gets the one that makes room for it."""
        random, faces = self._random, guess.act.event
        others = [face for face in faces if face != item] or faces
        spare = [face for face in others if not self._hunches.mentions(face, guess.line)]
        old = random.choice(spare if spare and random.random() < 0.7 else others)
        events = [(guess, _exchanged(faces, old, item))]
        throw = self._game.throw(guess.act.state)
        is_left = throw.copies[item] > faces.count(item)
        if throw.is_draw and (not is_left or random.random() < 0.5):
            rivals = [
                other
                for other in self._guesses
                if other is not guess and _is_throw(other) and item in other.act.event
                if is_left or other[:2] < guess[:2]
            ]
            if rivals:
                rival = random.choice(rivals) if random.random() < 0.5 else rivals[-1]
                events.append((rival, _exchanged(rival.act.event, item, old)))
        return events

    def _spared(self) -> Change | None:
        """Change a guess that has used up something that the failing line names."""
        guess = self._pick(lambda each: any(map(self._is_needed, each.act.items)))
        if guess and _is_throw(guess):
            item = next(filter(self._is_needed, guess.act.items))
            other = self._random.choice(self._game.throw(guess.act.state).faces)
            return self._with((guess, _exchanged(guess.act.event, item, other)))
        return guess and self._with((guess, self._other_move(guess)))

    def _guessed_again(self) -> Change | None:
        if not (guess := self._pick(lambda _: True)):
            return None
        if not _is_throw(guess):
            return self._with((guess, self._other_move(guess)))
        throw = self._game.throw(guess.act.state)
        if self._random.random() < 0.2:
            return self._with((guess, None))
        return self._with(*self._giving(guess, self._random.choice(list(throw.copies))))

    def _other_move(self, guess: _Guess) -> Move:
        (state, old, basis), random = guess.act, self._random
        names = [old.name] if basis is Basis.NAMED else list(self._game.steps[state.step].moves)
        for name in random.sample(names, len(names)):
            if moves := [move for move in self._game.moves_named(state, name) if move != old]:
                return self._hunches.one_of(moves, state, guess.line)
        move: Move = old
        return move

    def _with_other_card(self) -> Change | None:
        """Let a move pick a card that was not on offer, and an earlier draw give that card."""
        random, is_own = self._random, self._random.random() < 0.6
        guess = self._pick(lambda g: not _is_throw(g) and (g.line == self._failing or not is_own))
        if not (guess and (draw := self._pick(lambda g: _is_throw(g) and g[:2] < guess[:2]))):
            return None
        (state, old, basis), throw = guess.act, self._game.throw(draw.act.state)
        rules = self._game.steps[state.step].moves
        names = [name for name in rules if len(rules[name].picks) == 1]
        if not (throw.is_draw and names) or (basis is Basis.NAMED and old.name not in names):
            return None
        name = old.name if old.name in names else random.choice(names)
        drawn = (card for each in self._guesses if _is_throw(each) for card in each.act.event)
        cards = list(dict.fromkeys([*throw.copies, *drawn]))
        moves = [
            Move(name, (card,)) for card in random.sample(cards, min(len(cards), _CARDS_TRIED))
        ]
        move = self._fitting(guess, moves) or moves[0]
        return self._with(*self._giving(draw, move.picks[0]), (guess, move))

    def _fitting(self, guess: _Guess, moves: list[Move]) -> Move | None:
        """One of these moves that would give the figures which its line misses, were it legal."""
        stretch = self._stretches[guess.line]
        for move in moves if stretch.shortfalls else ():
            tried = self._player.with_move(guess.line, stretch, guess.at, move)
            if tried.after and not tried.shortfalls:
                self._hunches.suspect(move.picks[0], guess.line, guess.act.state.actor)
                return move
        return None

    def _nudged(self) -> Change | None:
        """Turn a die by what a figure lacks, in the hope that its pips are what it gains."""
        guess = self._pick(lambda each: _is_throw(each) and all(map(is_number, each.act.items)))
        if not (guess and (lacks := list(self._stretches[self._failing].shortfalls.values()))):
            return None
        old, lack = self._random.choice(guess.act.event), self._random.choice(lacks)
        faces = filter(is_number, self._game.throw(guess.act.state).copies)
        new = min(faces, key=lambda face: abs(face - old - lack))
        return None if new == old else self._with(*self._giving(guess, new))

    def _swapped(self) -> Change | None:
        """Let two guesses at one step change places."""
        if not (one := self._pick(lambda _: True)):
            return None
        step, event = one.act.state.step, one.act.event
        other = self._pick(lambda each: each.act.state.step == step and each.act.event != event)
        if not other or Basis.NAMED in (one.act.basis, other.act.basis):
            return None
        return self._with((one, other.act.event), (other, event))

    def _resized(self) -> Change | None:
        """Make a gap longer or shorter by a lap, which leads back to the same player and phase."""
        lines = [at for at in range(self._failing + 1) if self._stretches[at].before.is_in_gap]
        if not lines:
            return None
        random, line = self._random, self._random.choice([lines[-1], *lines])
        stretch = self._stretches[line]._replace(after=None)
        acts, start = list(stretch.acts), stretch.start
        begins = [at for at in range(start) if acts[at].basis is Basis.PHASE]
        if start < len(acts) and acts[start].state.step >= 0 and random.random() < 0.25:
            is_longer = not start or random.random() < 0.5
            blank = [Act(acts[start].state, None, Basis.GUESSED)] * is_longer
            acts[start - (not is_longer) : start] = blank
            return {line: stretch._replace(acts=acts)}
        if not begins or random.random() < 0.2:
            more = random.choice([1, 1, -1])
            return {line: stretch._replace(phases_before=max(0, stretch.phases_before + more))}
        first = random.choice(begins)
        due = self._game.due(acts[first].state)[:2]
        again = (at for at in begins if at > first and self._game.due(acts[at].state)[:2] == due)
        stop = next(again, start)
        count = sum(first <= at < stop for at in begins)
        if random.random() < 0.4:
            acts[first:stop], count = [], -count
        else:
            acts[first:first] = (act._replace(event=None) for act in acts[first:stop])
        return {line: stretch._replace(acts=acts, phases_before=stretch.phases_before + count)}


def _is_throw(guess: _Guess) -> bool:
    return type(guess.act.event) is tuple


def _exchanged(faces: tuple[Any, ...], old: Any, new: Any) -> tuple[Any, ...]:
    at = faces.index(old)
    return in_order([*faces[:at], new, *faces[at + 1 :]])
