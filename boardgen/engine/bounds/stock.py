"""Tracks the stock: how many copies of each card the decks, hands and markets hold between them.

Each pile alone could hold every copy of a card. The stock knows that a card which moves is not
copied, and that one which is bought or played is gone. To see that, a step keeps a ledger of what
it puts into the piles and takes out, in terms of what they held when it began.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from math import inf
from typing import Any, NamedTuple

from boardgen.engine.bounds.domain.lattice import as_bag, count_in, meet
from boardgen.engine.bounds.domain.lists import at_most, concatenated
from boardgen.engine.bounds.domain.values import ANY, PlayerRef, bag, is_exact, is_list
from boardgen.engine.bounds.environments import SEAT, Env, key_in, of_seat
from boardgen.engine.bounds.evaluator import Evaluator
from boardgen.engine.bounds.terms import Term
from boardgen.engine.game import Game
from boardgen.engine.language.names import PLAYER_COUNT, variable
from boardgen.engine.rules import ThrowRule, read_by

STOCK, LEDGER = "stock of cards", "ledger"
CONTENTS = "contents of "
"""The start of the key for what a working value holds. It lasts for one step."""
_COUNTS_IN_UNIT = 12


class Source(NamedTuple):
    """A list that cards come from. With a name it is one list, and can cancel out."""

    name: str
    cards: Any


Cards = frozenset[tuple[Source, int]]
"""Sources, each with a factor. A list holds no card more often than their sum does."""


@dataclass(frozen=True, slots=True)
class Contents:
    """What is known of where a value's cards come from. Any part may be None."""

    cards: Cards | None = None
    parts: "tuple[Contents, ...] | None" = None
    """For a list of lists, the contents of each."""
    itself: Cards | None = None
    """For one card, the contents of a list of just that."""
    pile: str | None = None
    """For one card, the pile that it was picked from."""


@dataclass(frozen=True, slots=True)
class _Ledger:
    piles: frozenset[tuple[str, Cards]] = frozenset()
    """What each pile holds that the step has changed."""
    change: Cards = frozenset()


UNKNOWN, _EMPTY = Contents(), _Ledger()


def _sum(*added: Cards, less: Cards = frozenset()) -> Cards:
    factors = Counter[Source]()
    for cards in added:
        factors.update(dict(cards))
    factors.subtract(dict(less))
    return frozenset(pair for pair in factors.items() if pair[1])


def _from(name: str, cards: Any) -> Cards:
    return frozenset({(Source(name, cards), 1)})


def picked_from(listed: Term, name: str, cards: Iterable[Any]) -> Env:
    """The variable that says that a pick, which is one of these cards, lies in the list."""
    itself = _from(name, bag(dict.fromkeys(cards, (0, 1))))
    pile = listed.detail if listed.kind == "name" else None
    return {CONTENTS + name: Contents(None, None, itself, pile)}


def _piles_of(game: Game) -> set[str]:
    """The lists that cards are drawn from, drawn into or picked from, if any are picked."""
    rules, start = game.rules, game.start(game.seats[0])
    lists = {n for n in rules.under("table", "player") if isinstance(game.value(start, n), tuple)}
    draws = [step.throw for step in rules.steps if step.throw and step.throw.removal]
    moves = (move for step in rules.steps for move in step.moves.values())
    picked = lists & read_by(pick for move in moves for pick in move.picks.values())
    drawn = {name for draw in draws if draw.removal for name in draw.removal.inputs}
    decks = read_by(draw.faces for draw in draws)
    shuffled_in = {name for deck in decks for name in game.flow.inputs.get(deck, ())}
    return lists & (picked | drawn | shuffled_in) if picked and draws else set()


class Stock:
    def __init__(self, game: Game, evaluator: Evaluator) -> None:
        self._evaluator, self._value = evaluator, evaluator.value
        self._names = names = _piles_of(game)
        self._piles = set(map(variable, names))
        self._own = sorted(variable(name) for name in names if name in game.rules.own)
        self._shared = sorted(self._piles.difference(self._own))
        self._narrowed: dict[tuple[Any, ...], list[Any]] = {}
        self.is_tracked = bool(names)

    def _keys(self, env: Env, players: int) -> list[str]:
        seat = env.get(SEAT)
        own = (n if s == seat else of_seat(s, n) for s in range(players) for n in self._own)
        return [*self._shared, *own]

    def counted(self, env: Env, players: int) -> Any:
        """The stock, as far as the piles show it each by itself."""
        piles = [env.get(key, ANY) for key in self._keys(env, players)]
        if not all(map(is_list, piles)):
            return ANY
        return at_most(reduce(concatenated, map(as_bag, piles)))

    def opened(self) -> Env:
        """The variables with which a step begins."""
        return {LEDGER: _EMPTY} if self.is_tracked else {}

    def contents(self, term: Term, env: Env) -> Contents:
        """Where the cards in the value of a term come from."""
        if not self.is_tracked:
            return UNKNOWN
        match term.kind, term.parts:
            case "name", _:
                return self._held(term.detail, env)
            case "row", parts:
                inner = tuple(self.contents(part, env) for part in parts)
                cards = [each.itself for each in inner if each.itself]
                return Contents(_sum(*cards) if len(cards) == len(inner) else None, inner)
            case "add", (left, right) if self._are_lists(term.parts, env):
                return Contents(_sum(self._cards(left, env), self._cards(right, env)))
            case "f_without", (items, taken) if picked := self._picked(items, taken, env):
                return Contents(_sum(self._cards(items, env), less=picked))
            case "f_without", (items, _) if self._are_lists(term.parts, env):
                whole, gone = (as_bag(self._value(part, env)) for part in term.parts)
                sure = {c: min(n[0], count_in(whole, c)[0]) for c, n in gone.counts.items()}
                removed = tuple(card for card, n in sure.items() for _ in range(int(n)))
                return Contents(_sum(self._cards(items, env), less=_from("", removed)))
            case "f_sorted" | "f_list", (items, *_):
                return Contents(self.contents(items, env).cards)
            case "item", (whole, key):
                return self._part(whole, self._value(key, env), env)
            case "list_of", (item,) if len(term.detail) == 1:
                return self._of_each_player(term, item, env)
        return UNKNOWN

    def _picked(self, items: Term, taken: Term, env: Env) -> Cards | None:
        """The contents of `taken`, if that is a card which was picked from this untouched pile."""
        parts, ledger = self.contents(taken, env).parts, env.get(LEDGER)
        if not (parts and len(parts) == 1 and items.kind == "name" and type(ledger) is _Ledger):
            return None
        is_untouched = items.detail in self._piles and items.detail not in dict(ledger.piles)
        return parts[0].itself if is_untouched and parts[0].pile == items.detail else None

    def _are_lists(self, terms: Iterable[Term], env: Env) -> bool:
        return all(is_list(self._value(term, env)) for term in terms)

    def _cards(self, term: Term, env: Env) -> Cards:
        cards = self.contents(term, env).cards
        return _from("", self._value(term, env)) if cards is None else cards

    def _held(self, key: str, env: Env) -> Contents:
        if key.rpartition(":")[2] not in self._piles:
            known = env.get(CONTENTS + key)
            return known if type(known) is Contents else UNKNOWN
        if type(ledger := env.get(LEDGER)) is not _Ledger:
            return UNKNOWN
        return Contents(dict(ledger.piles).get(key, _from(key, env.get(key, ANY))))

    def _part(self, whole: Term, key: Any, env: Env) -> Contents:
        if type(key) is str and type(player := self._value(whole, env)) is PlayerRef:
            return self._held(key_in(env, player.seat, variable(key)), env)
        parts = self.contents(whole, env).parts
        is_there = parts and type(key) is int and -len(parts) <= key < len(parts)
        return parts[key] if parts and is_there else UNKNOWN

    def _of_each_player(self, term: Term, item: Term, env: Env) -> Contents:
        """The contents of a list such as `[p.hand for p in players]`."""
        target, listed, tests = term.detail[0]
        if tests or not isinstance(target, str) or item.kind != "item":
            return UNKNOWN
        rounds = self._value(listed, env)
        if type(rounds) is not tuple or len(rounds) > env[variable(PLAYER_COUNT)]:
            return UNKNOWN
        envs = (env | {target: each, CONTENTS + target: UNKNOWN} for each in rounds)
        return Contents(parts=tuple(self.contents(item, each) for each in envs))

    def note(self, key: str, value: Any, contents: Contents, env: Env) -> None:
        """Enter in the ledger that a variable is about to get a value with these contents."""
        if not self.is_tracked:
            return
        if key.rpartition(":")[2] not in self._piles:
            env[CONTENTS + key] = contents
        elif (old := self._held(key, env).cards) is not None:
            ledger, new = (
                env[LEDGER],
                _from("", value) if contents.cards is None else contents.cards,
            )
            piles = frozenset((dict(ledger.piles) | {key: new}).items())
            env[LEDGER] = _Ledger(piles, _sum(ledger.change, new, less=old))

    def note_draw(self, draw: ThrowRule, drawn: Any, env: Env) -> Contents:
        """Enter a draw that began a step and has been carried out. Gives the contents of `into`."""
        assert draw.removal
        if not (self.is_tracked and self._names.issuperset(draw.removal.inputs)):
            return UNKNOWN
        sources = [pile for pile in (draw.faces, draw.top, draw.refill) if pile]
        if any(self._evaluator.terms.parsed(pile.code).kind != "name" for pile in sources):
            return UNKNOWN
        cards, is_added = _from("drawn", drawn), "add(" in draw.removal.lines[-2].code
        env[LEDGER] = _EMPTY if is_added else _Ledger(change=_sum(less=cards))
        return Contents(cards) if draw.count else Contents(itself=cards)

    def settled(self, env: Env) -> Env:
        """The state at the end of a step, with the ledger's change made to the stock."""
        if not self.is_tracked or (ledger := env.get(LEDGER)) == _EMPTY:
            return env
        stock = env.get(STOCK, ANY)
        if type(ledger) is _Ledger and (changed := self._changed(stock, ledger.change)) is not ANY:
            if changed == stock or all(factor < 0 for _, factor in ledger.change):
                return env | {LEDGER: _EMPTY, STOCK: changed}
        else:
            changed = ANY
        counted = self.counted(env, env[variable(PLAYER_COUNT)])
        return env | {LEDGER: _EMPTY, STOCK: meet(counted, changed)}

    def _changed(self, stock: Any, change: Cards) -> Any:
        if not change:
            return stock
        if not all(map(is_list, [stock, *(source.cards for source, _ in change)])):
            return ANY
        terms = [(as_bag(stock), 1), *((as_bag(source.cards), n) for source, n in change)]
        if any(cards.rest for cards, factor in terms if factor > 0):
            return ANY
        most: dict[Any, float] = {}
        for cards, factor in terms:
            self._evaluator.work.spend(len(cards.counts) // _COUNTS_IN_UNIT)
            for card, count in cards.counts.items():
                most[card] = most.get(card, 0) + factor * count[factor > 0]
        return bag({card: (0, n) for card, n in most.items() if n > 0})

    def narrow(self, env: Env) -> None:
        """Leave each pile only what the others cannot hold. Raises UnreachableError."""
        if not (self.is_tracked and is_list(stock := env.get(STOCK, ANY))):
            return
        keys = self._keys(env, env[variable(PLAYER_COUNT)])
        piles = tuple(env.get(key, ANY) for key in keys)
        if (stock, piles) not in self._narrowed:
            self._narrowed[stock, piles] = self._within(stock, piles)
        env |= zip(keys, self._narrowed[stock, piles], strict=True)

    def _within(self, stock: Any, piles: tuple[Any, ...]) -> list[Any]:
        whole, bags = as_bag(stock), [as_bag(pile) if is_list(pile) else None for pile in piles]
        if whole.rest or all(map(is_exact, piles)):
            return list(piles)
        self._evaluator.work.spend(len(piles) * len(whole.counts) // _COUNTS_IN_UNIT)
        spare = {card: most for card, (_, most) in whole.counts.items()}
        for cards in filter(None, bags):
            for card, (fewest, _) in cards.counts.items():
                spare[card] = spare.get(card, 0) - fewest
        found = []
        for pile, held in zip(piles, bags, strict=True):
            if held and not is_exact(pile):
                room = {card: (0, n + count_in(held, card)[0]) for card, n in spare.items()}
                found.append(meet(pile, bag(room, None, (0, inf))))
            else:
                found.append(pile)
        return found
