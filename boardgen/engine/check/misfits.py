"""Finds the values under `rules` that do not fit the way in which `play` uses them."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import cached_property
from typing import Any, NamedTuple

from boardgen.base import limits
from boardgen.base.problems import Place, Problem, nearest, suggest
from boardgen.engine.check.expression_uses import Role, Use
from boardgen.engine.check.value_sources import (
    Literal,
    Route,
    RulesPath,
    Wildcard,
    Written,
    WrittenRules,
)
from boardgen.engine.check.value_uses import ValueUses
from boardgen.engine.language.syntax import nodes_of
from boardgen.engine.language.values import map_key
from boardgen.layout.yaml.misspelt_keys import Spellings
from boardgen.layout.yaml.tree import Map, Scalar, Seq

_RANGES = {
    Role.COUNT: range(limits.PLAY_ITEMS + 1),
    Role.DICE: range(limits.PLAY_DICE + 1),
    Role.SEATS: range(1, limits.PLAYERS + 1),
}
NUMBER_ROLES = {Role.NUMBER, Role.DIVISOR, Role.WHOLE, Role.EQUALS_NUMBER, *_RANGES}
_LISTS = {Role.ITEMS, Role.LIST, Role.FACES, Role.HOLDER, Role.HAS, Role.MAY_HAVE}
_WANTED = {
    **dict.fromkeys(NUMBER_ROLES, "a number"),
    **dict.fromkeys(_LISTS, "a list or a map"),
    **{role: f"a whole number from {ends[0]} to {ends[-1]:,}" for role, ends in _RANGES.items()},
    Role.DIVISOR: "a number other than 0",
    Role.WHOLE: "a whole number",
    Role.OPERAND: "a value",
    Role.LIST: "a list",
    Role.FACES: "a list of faces",
}
_MOST_OF_A_USE = 20
_OFF_WORDS = {"null", "~", "none", "never", "unlimited"}
"""Written in place of a number, so that nothing ever equals it."""


class Certainty(IntEnum):
    """How sure it is that a misfit is a mistake."""

    POSSIBLE = 0
    """`play` may keep the value away from this use. Only a game that fails can tell."""
    LIKELY = 1
    SURE = 2


class Misfit(NamedTuple):
    """A value under `rules` that does not fit one of its uses in `play`."""

    written: Written
    use: Use
    problem: Problem
    certainty: Certainty
    stand_in: Any = None
    """What to try in its place: the node of a value like it that fits, or a plain value."""
    missing: object = None
    """The key that the stand-in goes under, if the mistake is that a map lacks it."""


def once_each(misfits: Iterable[Misfit]) -> list[Misfit]:
    """The first misfit of each value, however many of its uses it does not fit."""
    first: dict[object, Misfit] = {}
    for misfit in misfits:
        first.setdefault((misfit.written.path, misfit.missing), misfit)
    return list(first.values())


def described(written: Written) -> str:
    if isinstance(written.node, Map | Seq):
        kind = "map" if isinstance(written.node, Map) else "list"
        return f"a {kind}" if written.node else f"an empty {kind}"
    if written.is_blank:
        return "blank"
    return f'the text "{written.node[:40]}"' if isinstance(written.value, str) else written.node


class RulesCheck:
    """Compares a layout's `rules` with its `play`, without playing."""

    def __init__(self, layout: Map, rules: Map | None) -> None:
        """`rules` is the layout's section of that name, with its defaults filled in."""
        self._layout, play = layout, layout["play"]
        self.rules = WrittenRules(rules)
        self._found = ValueUses(play, self.rules)
        self.uses, self.names = list(dict.fromkeys(self._found.uses)), self._found.names
        self.has_switch, self.player_keys = self._found.has_switch, self._found.player_keys
        self._roles: defaultdict[tuple[object, ...], set[Role]] = defaultdict(set)
        paths = {
            (use.source.steps, use.role) for use in self.uses if isinstance(use.source, RulesPath)
        }
        for steps, role in paths:
            for written in self.rules.at(steps):
                self._roles[(*written.path, written.is_key)].add(role)
        self._keys_read = {use.detail for use in self.uses if use.role in (Role.HAS, Role.MAY_HAVE)}

    @cached_property
    def spellings(self) -> Spellings:
        return Spellings(self._layout)

    def values_of(self, use: Use) -> list[Written]:
        return self.rules.at(use.source.steps) if isinstance(use.source, RulesPath) else []

    def roles_of(self, written: Written) -> set[Role]:
        return self._roles[(*written.path, written.is_key)]

    @cached_property
    def misfits(self) -> list[Misfit]:
        """Each value with each use that it does not fit, the surest first."""
        found: list[Misfit] = []
        for use in self.uses:
            peers = self.values_of(use)
            if use.role in _WANTED:
                found += self._of_wrong_kind(use, peers)[:_MOST_OF_A_USE]
            if use.role in (Role.HAS, Role.MAY_HAVE):
                found += self._lacking_key(use, peers)
            elif use.role is Role.KEY:
                found += self._unknown_keys(use, peers)
            elif use.role is Role.EQUALS and isinstance(use.detail, str):
                found += self._misspelt_word(use, peers)
        return sorted(found, key=lambda misfit: -misfit.certainty)

    def problems(self, certainty: Certainty) -> list[Problem]:
        """A problem for each value that has a misfit of just this certainty."""
        found = once_each(each for each in self.misfits if each.certainty is certainty)
        return [misfit.problem for misfit in found]

    @cached_property
    def never_equal(self) -> list[Misfit]:
        """The words and blanks that are only ever compared with numbers, each of them once.

        Such a test never holds and never fails, so no game would show the mistake.
        """
        uses = (use for use in self.uses if use.role is Role.EQUALS_NUMBER and use.detail)
        return once_each(
            misfit
            for use in uses
            for misfit in self._of_wrong_kind(use, self.values_of(use))
            if isinstance(misfit.written.value, str) and not _is_off(misfit.written)
            if self.roles_of(misfit.written) <= {*NUMBER_ROLES, Role.BOUNDED}
        )

    def _of_wrong_kind(self, use: Use, peers: list[Written]) -> list[Misfit]:
        wrong = [each for each in peers if not _fits(each, use.role, use.detail)]
        fitting = [each for each in peers if _fits(each, use.role, use.detail)]
        model = min(fitting, key=lambda each: each.node == "", default=None)
        stand_in = model or (2 if use.role in {*NUMBER_ROLES, Role.OPERAND} else (1, 2))
        found = []
        for written in wrong:
            if self._is_mistake_in_play(written, use, is_typical=len(peers) == len(wrong) > 1):
                continue
            message = f"{written.name} is {described(written)}, but must be {_WANTED[use.role]}"
            hint = f"{_fix(written, use, model)}; play uses it at {use.place}"
            problem = Problem(message, written.place, hint)
            found.append(Misfit(written, use, problem, self.certainty(written, use), stand_in))
        return found

    def _is_mistake_in_play(self, written: Written, use: Use, is_typical: bool) -> bool:
        """Whether the value looks right, so that it is `play` that takes the wrong one."""
        if (written.is_key and is_typical) or not written.path:
            return True
        is_number = isinstance(written.value, int | float)
        if written.is_blank or (is_number and use.role in NUMBER_ROLES):
            return False
        is_table = isinstance(written.node, Map) and len(written.node) > 1
        others = self.roles_of(written) & (NUMBER_ROLES if is_number else _LISTS - {Role.ITEMS})
        is_table &= isinstance(use.source, RulesPath) and use.source.is_fixed
        return is_typical or is_table or any(_fits(written, role) for role in others)

    def certainty(self, written: Written, use: Use) -> Certainty:
        """How sure it is that play brings this value to this use."""
        assert isinstance(use.source, RulesPath)
        roles, is_number = self.roles_of(written), isinstance(written.value, int | float)
        is_tested = (
            (Role.EQUALS in roles and (use.source.is_fixed or self.is_named(written)))
            or (Role.CONDITION in roles and (written.is_blank or not written.value))
            or (Role.BOUNDED in roles and is_number)
        )
        is_off = use.role is Role.EQUALS_NUMBER and _is_off(written)
        if is_tested or is_off or written.is_key or self._is_told_apart(written, use.source):
            return Certainty.POSSIBLE
        if use.role is Role.EQUALS_NUMBER or use.source.route is not Route.DIRECT:
            return Certainty.LIKELY
        # Nothing fails in play if something is repeated -4 times, so no game can show it.
        is_silent = use.role is Role.COUNT and is_number and written.value < 0
        is_reached = use.source.is_fixed and not self.has_switch
        return Certainty.SURE if is_silent or is_reached else Certainty.LIKELY

    def is_named(self, written: Written) -> bool:
        """Whether `play` compares something with this very value."""
        value = None if written.is_blank else written.value
        tested = self._found.tested_words
        return not isinstance(value, Map | Seq) and bool({value, written.value} & tested)

    def _is_told_apart(self, written: Written, path: RulesPath) -> bool:
        """Whether `play` may skip this entry of a table, as it tests its key or another column."""
        if Wildcard.VALUE not in path.steps and Wildcard.ITEM not in path.steps:
            return False
        pairs = zip(written.path, path.steps, strict=True)
        if any(key in self._found.tested_words for key, step in pairs if step is Wildcard.VALUE):
            return True
        siblings = self.rules.at((*written.path[:-1], Wildcard.VALUE))
        return not isinstance(path.steps[-1], Wildcard) and any(
            self.roles_of(each) & {Role.EQUALS, Role.CONDITION}
            for each in siblings
            if each.path != written.path
        )

    def _lacking_key(self, use: Use, peers: list[Written]) -> Iterator[Misfit]:
        """A misfit for each map that lacks a key which the others of its kind have."""
        key = use.detail
        model = next((part for peer in peers for part in peer.follow(key)), None)
        lacking = [peer for peer in peers if isinstance(peer.node, Map) and not peer.follow(key)]
        for written in lacking[:_MOST_OF_A_USE] if model else ():
            keys = written.own_keys()
            unread = {str(each.value): each for each in keys if each.value not in self._keys_read}
            meant = nearest(str(key), unread)
            if meant or use.role is Role.HAS:
                place = unread[meant].place if meant else written.place
                fix = f"did you mean {key}, for {meant}?" if meant else f"add {key}: and its value."
                hint = f"{fix} Play reads it at {use.place}"
                problem = Problem(f"{written.name} has no {key}", place, hint)
                certainty = Certainty.LIKELY if meant else Certainty.POSSIBLE
                yield Misfit(written, use, problem, certainty, model, key)

    def _unknown_keys(self, use: Use, peers: list[Written]) -> Iterator[Misfit]:
        """A misfit for each word that is no key of the map in which it is looked up."""
        keys, where = self._keys_in(use)
        unknown = [
            each for each in peers if not (isinstance(each.node, Scalar) and each.value in keys)
        ]
        if not keys or len(unknown) == len(peers) > 1:
            return
        for written in (each for each in unknown[:_MOST_OF_A_USE] if not each.is_key):
            word = written.node if isinstance(written.node, Scalar) else ""
            meant = nearest(word, map(str, keys))
            message = f"{written.name} is {described(written)}, which is not a key of {where}"
            problem = Problem(message, written.place, suggest(word, keys))
            if meant:
                problem = self.spellings.slip(meant, keys[map_key(meant)], word) or problem
            elif word.isidentifier() and self.spellings.times(word) > 1:
                hint = f"add it here, or take it out at {written.place}"
                problem = Problem(f"this map has no {word}", next(iter(keys.values())), hint)
            is_likely = meant and not self.is_named(written)
            certainty = Certainty.LIKELY if is_likely else Certainty.POSSIBLE
            stand_in = map_key(meant) if meant else next(iter(keys))
            yield Misfit(written, use, problem, certainty, stand_in)

    def _keys_in(self, use: Use) -> tuple[dict[object, Place], str]:
        """The keys of the map in which a value is looked up, and what to call that map."""
        if isinstance(use.detail, RulesPath):
            holders = self.rules.at(use.detail.steps)
            keys = {key.value: key.place for holder in holders for key in holder.own_keys()}
            return keys, holders[0].name if holders else ""
        words = [(key.place, key.value) for key in use.detail.keys if isinstance(key, Literal)]
        placed = sorted(((at, word) for at, word in words if at), key=lambda pair: pair[0])
        keys = {word: at for at, word in placed} if len(placed) == len(use.detail.keys) else {}
        return keys, f"the map at {use.detail.place or use.line}"

    def _misspelt_word(self, use: Use, peers: list[Written]) -> Iterator[Misfit]:
        """A misfit for a near miss of a word that `play` tests for, if no value is that word."""
        words = {each.value: each for each in peers if isinstance(each.value, str)}
        untested = words.keys() - self._found.tested_words
        if use.detail not in words and (typed := nearest(use.detail, sorted(untested))):
            message = f"play looks for {use.detail}, but this is {typed}"
            hint = f"spell it as at {use.line}, or mend it there"
            problem = Problem(message, words[typed].place, hint)
            yield Misfit(words[typed], use, problem, Certainty.LIKELY, use.detail)


def _is_off(written: Written) -> bool:
    return isinstance(written.node, Scalar) and written.node.lower() in _OFF_WORDS


def _fits(written: Written, role: Role, key: object = None) -> bool:
    """Whether a value is of the kind that a role needs."""
    value = written.value
    if written.is_blank:
        return False
    if role in _LISTS:
        if isinstance(value, str):  # Its letters are items, as in the row of a map.
            return role in (Role.ITEMS, Role.HOLDER) or isinstance(key, int)
        return isinstance(value, Map | Seq) and (bool(value) or role is not Role.FACES)
    if role in _RANGES:
        return isinstance(value, int) and value in _RANGES[role]
    if role is Role.WHOLE:
        return isinstance(value, int)
    is_number = isinstance(value, int | float) and (bool(value) or role is not Role.DIVISOR)
    return is_number or role is Role.OPERAND


def _fix(written: Written, use: Use, model: Written | None) -> str:
    """A hint on how to write a value so that it fits."""
    text = written.value if isinstance(written.value, str) else ""
    if use.role in _LISTS:
        if model and isinstance(model.node, Map):
            return f"write it as {model.name} is written"
        if use.role is Role.HAS and isinstance(use.detail, str):
            return f"write keys with values, such as {{{use.detail}: 1}}"
        return f"write a list in brackets, such as [{text if ',' in text else '1, 2, 3'}]"
    if re.fullmatch(r"-?\d{1,3}(?:[,.' _]\d{3})+", text):
        return f"write it as {re.sub(r'[^0-9-]', '', text)}"
    if re.fullmatch(r"-?\d+,\d+", text):
        return f"write it as {text.replace(',', '.')}"
    if any(isinstance(node, ast.BinOp | ast.Call | ast.Attribute) for node in nodes_of(text)):
        return "nothing under rules is worked out: write the result, or move this to play's define"
    if isinstance(written.node, Seq) and not model:
        return "write one number here, or have play take one item of the list"
    example = model.node if model and isinstance(model.node, Scalar) and model.node else 3
    what = "just digits" if text and not written.is_blank else "one"
    off = ", or none to turn it off" if use.role is Role.EQUALS_NUMBER else ""
    return f"write {what}, such as {example}{off}"
