"""What a player can do now, and how taps narrow that down to one move, a pick at a time."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from boardgen.base.problems import InputError
from boardgen.engine import Game, Kind, Move, State
from boardgen.engine.language.values import in_order, shown
from boardgen.engine.rules import MoveRule
from boardgen.table.match import RefusedError
from boardgen.table.zones.maps import map_of_pick

Picks = Mapping[str, Any]
Fits = Callable[[Any, Any], bool]
"""Whether an option of a pick fits what was tapped for it."""
_MOVES_TRIED_FOR_A_REASON = 2_000


class Offer:
    """The legal moves of one name. `passes` are the idle moves that lead to their `state`."""

    def __init__(self, game: Game, state: State, rule: MoveRule, passes: tuple[Move, ...]) -> None:
        self._game, self.state, self.rule, self.passes = game, state, rule, passes
        self.key = f"{game.steps[state.step].name}.{rule.name}"
        self.names = tuple(rule.picks)
        self.legal = [move for move in game.moves(state) if move.name == rule.name]

    def pick(self, move: Move, name: str) -> Any:
        return move.picks[self.names.index(name)]

    def matching(self, given: Picks) -> list[Move]:
        """The legal moves with these picks. A list's order counts only if it tells two apart."""
        moves = self.legal
        for name, value in given.items():
            alike = [move for move in moves if _is_alike(self.pick(move, name), value)]
            orders = list(dict.fromkeys(self.pick(move, name) for move in alike))
            wanted = value if value in orders or not orders else orders[0]
            moves = [move for move in alike if self.pick(move, name) == wanted]
        return moves

    def settled(self, moves: Sequence[Move]) -> tuple[Any, ...]:
        """The first picks, as far as these moves agree on them."""
        columns = zip(*(move.picks for move in moves), strict=True)
        differing = (index for index, column in enumerate(columns) if len(set(column)) > 1)
        return moves[0].picks[: next(differing, None)]

    def next_pick(self, given: Picks) -> "NextPick | None":
        """The first pick in which these moves differ. With under two moves, their first pick."""
        moves = self.matching(given)
        settled = self.settled(moves) if len(moves) > 1 else ()
        if not self.names:
            return None
        name, options = self.names[len(settled)], self.options(settled)
        town = map_of_pick(self._game, self.rule, name, options)
        return NextPick(self, name, options, moves, settled, town)

    def options(self, settled: tuple[Any, ...]) -> list[Any]:
        return self._game.options(self.state, self.rule.name, settled)

    def because(self, given: Picks, fits: Fits) -> str:
        """Why no move has these picks: the reason of the one that comes closest to being legal."""
        order = [requirement.rule for requirement in self.rule.requirements]
        tried = islice(self._candidates(given, (), fits), _MOVES_TRIED_FOR_A_REASON)
        refusals = filter(None, (self._game.refusal(self.state, move) for move in tried))
        if reasons := [refusal for refusal in refusals if refusal.rule in order]:
            return max(reasons, key=lambda refusal: order.index(refusal.rule)).because
        taken = shown(tuple(given.values()))
        trouble = f"cannot take {taken}" if taken else "has nothing to pick"
        return f"“{self.rule.label}” {trouble}"

    def _candidates(self, given: Picks, picks: tuple[Any, ...], fits: Fits) -> Iterator[Move]:
        if len(picks) == len(self.names):
            yield Move(self.rule.name, picks)
            return
        name = self.names[len(picks)]
        for option in self.options(picks):
            if name not in given or fits(option, given[name]):
                yield from self._candidates(given, (*picks, option), fits)


class NextPick(NamedTuple):
    """The pick that a tap on a thing would make, for the moves of one offer."""

    offer: Offer
    name: str
    options: list[Any]
    moves: list[Move]
    """The legal moves that fit the picks so far."""
    settled: tuple[Any, ...]
    map: str | None
    """The map, if each option is a cell of it, or each a list of its cells."""

    @property
    def is_list(self) -> bool:
        return all(map(_is_flat_list, self.options))


class PartialMove(NamedTuple):
    """A move that still lacks a pick."""

    key: str
    given: Picks


class Tray(NamedTuple):
    """Dice or other things of which a player selects several, to fill a pick that is a list."""

    name: str
    items: tuple[Any, ...]
    is_dice: bool
    picks: Mapping[str, str]
    """The pick that it fills, by the key of each offer."""
    map: str | None = None
    """The map whose cells the items are."""


class Choice:
    """All that the actor can do now: the moves on offer, and perhaps a throw.

    An idle move, such as Pig's "again", only leads on to another step. It gets no button: what
    can be done in that next step is offered at once, which saves a tap.
    """

    def __init__(self, game: Game, state: State, draft: PartialMove | None = None) -> None:
        self._game = game
        self.offers: dict[str, Offer] = {}
        self.passes: tuple[Move, ...] = ()
        """The idle moves that lead through all the steps on offer."""
        self.steps: dict[int, tuple[State, Move | None]] = {}
        """For each of those steps in turn, its state and its idle move."""
        while game.kind(state) is Kind.CHOICE and state.step not in self.steps:
            idle = idle_move(game, state)
            self.steps[state.step] = state, idle
            for rule in game.steps[state.step].moves.values():
                if not (idle and idle.name == rule.name):
                    offer = Offer(game, state, rule, self.passes)
                    self.offers[offer.key] = offer
            if idle:
                state, self.passes = game.apply(state, idle), (*self.passes, idle)
        self.throw_state = state if game.kind(state) is Kind.THROW and not draft else None
        """The state in which a throw is due, now or after `passes`; None if there is none."""
        is_sole = len(self.offers) == 1 and not self.throw_state
        self.draft = draft or (PartialMove(next(iter(self.offers)), {}) if is_sole else None)

    @cached_property
    def next_picks(self) -> list[NextPick]:
        """The next pick of the move in hand, or else of each move on offer that has one."""
        offers = [self.offers[self.draft.key]] if self.draft else self.offers.values()
        picks = []
        for offer in offers:
            try:
                picks.append(offer.next_pick(self.draft.given if self.draft else {}))
            except InputError:  # The list of a move that is not allowed may make no sense now.
                if offer.legal:
                    raise
        return [pick for pick in picks if pick]

    @cached_property
    def tray(self) -> Tray | None:
        """What there is to select from, for the move in hand or else for any that takes dice."""
        if self._game.rules.maps and (tray := self._map_tray()):
            return tray
        if not self.draft:
            found = [(key, self._dice_pick(offer)) for key, offer in self.offers.items()]
            dice = [(key, *pair) for key, pair in found if pair]
            if not dice:
                return None
            picks = {key: pick for key, pick, name in dice if name == dice[0][2]}
            return self._dice_tray(self.offers[dice[0][0]], dice[0][2], picks)
        offer, given = self.offers[self.draft.key], self.draft.given
        moves = offer.matching(given)
        if len(moves) < 2:
            return None
        pair = self._dice_pick(offer)
        if pair and len({offer.pick(move, pair[0]) for move in moves}) > 1:
            return self._dice_tray(offer, pair[1], {offer.key: pair[0]})
        settled = offer.settled(moves)
        name, options = offer.names[len(settled)], offer.options(settled)
        if not all(map(_is_flat_list, options)):
            return None
        pool: Counter[Any] = Counter()
        for option in options:
            pool |= Counter(option)
        is_dice = bool(dice_behind(self._game, offer.state, offer.rule, name, options))
        return Tray(name, in_order(pool.elements()), is_dice, {offer.key: name})

    def tapped(self, key: str, option: int | None, selected: Sequence[int]) -> Move | PartialMove:
        """What a tap on a move, or on an option for its next pick, leads to."""
        offer, tray = self.offers.get(key), self.tray
        if not offer or (self.draft and self.draft.key != key):
            raise RefusedError("that move is not on offer")
        given = dict(self.draft.given) if self.draft else {}
        if option is not None and (following := offer.next_pick(given)):
            given[following.name] = _item(following.options, option)
        elif tray and (pick := tray.picks.get(key)):
            picked = tuple(_item(tray.items, index) for index in dict.fromkeys(selected))
            if picked or offer.matching(given | {pick: ()}):
                given[pick] = picked
            elif self.draft:
                things = "the dice" if tray.is_dice else "the cells" if tray.map else "those"
                raise RefusedError(f"first tap {things} to use")
            if picked and tray.map and not offer.matching(given):
                moves = offer.matching(self.draft.given if self.draft else {})
                if any(_covers(offer.pick(move, pick), picked) for move in moves):
                    raise RefusedError("tap more cells, until just one way is left")
                raise RefusedError(offer.because(given, _covers))
        if not (moves := offer.matching(given)):
            raise RefusedError(offer.because(given, _is_alike))
        return moves[0] if len(moves) == 1 else PartialMove(key, given)

    def _map_tray(self) -> Tray | None:
        """The cells of a map, if a move is to take several of them next."""
        placing = [one for one in self.next_picks if one.map and one.is_list and one.moves[1:]]
        if not (town := placing and placing[0].map):
            return None
        picks = {one.offer.key: one.name for one in placing if one.map == town}
        return Tray(placing[0].name, self._game.rules.maps[town].geometry.names, False, picks, town)

    def _dice_tray(self, offer: Offer, name: str, picks: Mapping[str, str]) -> Tray:
        return Tray(name, self._game.value(offer.state, name), True, picks)

    def _dice_pick(self, offer: Offer) -> tuple[str, str] | None:
        """A pick that is a list of dice, and the name of the dice that it is taken from."""
        for pick in offer.names:
            taken = [offer.pick(move, pick) for move in offer.legal]
            name = dice_behind(self._game, offer.state, offer.rule, pick, taken)
            if name and all(isinstance(each, tuple) for each in taken):
                return pick, name
        return None


def faces_at(game: Game, state: State) -> list[Any]:
    """The different faces that chance can give now: numbers in order, words as they are listed."""
    throw, rule = game.throw(state), game.steps[state.step].throw
    faces = list(throw.copies - Counter(throw.certain))
    if not rule or rule.removal or not all(isinstance(face, str) for face in faces):
        return faces
    return list(dict.fromkeys(game.evaluator(rule.faces)(state)))


def roll_names(game: Game) -> list[str]:
    throws = (step.throw for step in game.steps)
    return [throw.into for throw in throws if throw and throw.into and not throw.removal]


def dice_names(game: Game) -> list[str]:
    """What the rolls go into, and the values of a turn or round that are made from those."""
    names = dict.fromkeys(roll_names(game))
    passing = game.rules.under("turn", "round")
    for block in (block for step in game.steps for block in step.blocks()):
        for name, inputs in block.inputs.items():
            if name in passing and inputs & names.keys():
                names[name] = None
    return list(names)


def dice_behind(
    game: Game, state: State, rule: MoveRule, pick: str, taken: Sequence[Any]
) -> str | None:
    """The name of the dice in `state` from which these values of a pick are taken, if any."""
    tests = " ".join(requirement.that.source for requirement in rule.requirements)
    item = rule.picks[pick].source.partition(" for ")[0]
    if re.search(r"[-+*]|sum\(", item) and not any(isinstance(each, tuple) for each in taken):
        return None  # A number that is worked out may only happen to be on a die.
    for name in dice_names(game):
        dice = game.value(state, name)
        is_named = name in rule.picks[pick].reads or re.search(rf"within\({pick}, ?{name}\)", tests)
        if is_named and _is_flat_list(dice):
            lists = (each if isinstance(each, tuple) else (each,) for each in taken)
            if all(Counter(each) <= Counter(dice) for each in lists):
                return name
    return None


def dice_of_pick(
    game: Game, state: State, rule: MoveRule, pick: str, taken: Sequence[Any]
) -> str | None:
    """The name of the dice as which the values of a pick are drawn; None if they are no dice."""
    return pick if rule.picks[pick].source == "d6" else dice_behind(game, state, rule, pick, taken)


def idle_move(game: Game, state: State) -> Move | None:
    """The one move that logs leave out, if it changes nothing and the turn goes on."""
    rules = game.steps[state.step].moves
    unwritten = [move for move in game.moves(state) if rules[move.name].is_unwritten]
    if len(unwritten) != 1 or unwritten[0].picks:
        return None
    after = game.apply(state, unwritten[0])
    is_unchanged = after.step >= 0 and after._replace(step=state.step) == state
    return unwritten[0] if is_unchanged and len(game.trace(state, unwritten[0])) == 1 else None


def _is_alike(one: Any, other: Any) -> bool:
    if isinstance(one, tuple) and isinstance(other, tuple):
        return len(one) == len(other) and in_order(one) == in_order(other)
    return bool(one == other)


def _covers(option: Any, tapped: Any) -> bool:
    if isinstance(option, tuple) and isinstance(tapped, tuple):
        return {*tapped} <= {*option}
    return bool(option == tapped)


def _is_flat_list(value: Any) -> bool:
    return isinstance(value, tuple) and not any(isinstance(item, tuple) for item in value)


def _item(items: Sequence[Any], index: int) -> Any:
    if index >= len(items):
        raise RefusedError("that is not on offer")
    return items[index]
