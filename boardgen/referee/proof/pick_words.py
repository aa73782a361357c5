"""Finds the words of a move's picks in a line, where the picks on offer are not known exactly."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from boardgen.engine.bounds.domain.cases import cases_of
from boardgen.engine.bounds.domain.lattice import MOST_OPTIONS
from boardgen.engine.bounds.domain.values import Bag, OneOf, PlayerRef, bag, is_exact, options_of
from boardgen.engine.bounds.moves import Option, PendingChoice
from boardgen.engine.language.values import FrozenMap, Seat
from boardgen.referee.notation.general.line_words import LineWords
from boardgen.referee.notation.general.picks import Picks, found_picks

_MOST_CASES = 64


def as_logged(pick: Any) -> Any:
    """Convert a pick to the form that a move holds, in which a player goes by seat."""
    if isinstance(pick, tuple):
        return tuple(map(as_logged, pick))
    return Seat(pick.seat) if type(pick) is PlayerRef else pick


class PickWords:
    def __init__(self, line: LineWords) -> None:
        self._line, self._context, self._tokens = line, line.context, line.tokens

    def written(self, choice: PendingChoice, name: str, at: int) -> Iterator[tuple[Option, int]]:
        """The options of this name whose picks may start at `at`, with the position after them."""
        options = [option for option in choice.options if option.rule.name == name]
        certain = [option.picks for option in options if option.is_certain]
        for option in options:
            for picks, end in self._ways(option.picks, (), at, certain):
                fitting = [option] if picks == option.picks else choice.matching(name, picks)
                yield from ((each, end) for each in fitting)

    def _ways(
        self, picks: Picks, read: Picks, at: int, certain: Sequence[Picks]
    ) -> Iterator[tuple[Picks, int]]:
        index = len(read)
        if index == len(picks):
            yield read, at
            return
        found = dict.fromkeys(self.standing(picks[index], at))
        rivals = {way[index] for way in certain if way[:index] == read} - {picks[index]}
        is_named = index == len(picks) - 1 and self._names_a_card(picks[index], at)
        if len(rivals) < 1 + (not is_exact(picks[index])) and not is_named:
            found[picks[index], at] = None  # It may be the only one on offer, and so left out.
        for pick, end in found:
            yield from self._ways(picks, (*read, pick), end, certain)

    def _names_a_card(self, pick: Any, at: int) -> bool:
        """Whether a word stands where a card is picked, in a game that takes it for that pick."""
        line = self._line
        if self._context.game.rules.has_fixed_order or line.may_lack_picks(at):
            return False
        spelled = (
            self._context.spelling.words(c) if isinstance(c, FrozenMap) else ()
            for c in options_of(pick)
        )
        return line.is_word(at) and all(words and not words[0].isdigit() for words in spelled)

    def standing(self, pick: Any, at: int) -> Iterator[tuple[Any, int]]:
        """Those values of a pick that may stand here, each with the position after it."""

        if type(pick) is Bag and not pick.rest and all(map(self._words_of, pick.counts)):
            yield from self._lists(pick, at)
        elif type(pick) is OneOf and len(pick.options) > MOST_OPTIONS:
            found = found_picks(self._line, list(pick.options), at)
            yield from ((each.value, each.end) for each in found)
        elif cases := cases_of(pick, _MOST_CASES):
            for case in cases:
                # A switch and the number 0 or 1 are one value to the interpreter.
                spelled = [bool(case), int(case)] if case in (0, 1) else [as_logged(case)]
                yield from ((case, each.end) for each in found_picks(self._line, spelled, at))
        else:
            yield pick, at
            for end in range(at, len(self._tokens)):
                if end in self._tokens.stops:
                    break
                yield pick, end + 1

    def _words_of(self, item: Any) -> list[tuple[str, ...]]:
        """The ways to write an item of a list; none if it may take no word."""
        ways = [words for [words] in self._context.spellings([as_logged(item)])]
        return ways if all(ways) else []

    def _lists(self, pick: Bag, at: int) -> Iterator[tuple[Any, int]]:
        """List each choice of the bag's items that is written here, with the position after it."""
        tokens, seen = self._tokens, set[object]()
        pending = [(Counter[Any](), at)]
        while pending:
            held, end = pending.pop()
            if (key := (frozenset(held.items()), end)) in seen:
                continue
            seen.add(key)
            if end not in tokens.joined:
                yield bag({item: (n, n) for item, n in held.items()}, is_sorted=pick.is_sorted), end
            for item, (_, most) in pick.counts.items() if end not in tokens.stops else ():
                for words in self._words_of(item) if held[item] < most else ():
                    if following := tokens.after(end, words, may_run_on=True):
                        pending.append((held + Counter([item]), following))
