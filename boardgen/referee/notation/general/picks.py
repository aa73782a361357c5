"""Finds the legal moves whose picks stand at some place in a line."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from boardgen.engine import Move, State
from boardgen.referee.notation.general.line_words import LineWords
from boardgen.referee.notation.general.pick_order import is_same_move

Picks = tuple[Any, ...]


class FoundPick(NamedTuple):
    value: Any
    written: Any
    """The same, but a list has its items in the order of the line."""
    end: int


def written_moves(
    line: LineWords, state: State, legal: Sequence[Move], name: str, at: int
) -> Iterator[tuple[Move, int]]:
    """The legal moves of this name whose picks start at `at`, each with the position after them."""
    ways = [move.picks for move in legal if move.name == name]
    for picks, written, end in _ways(line, ways, (), at):
        move = Move(name, picks)
        if picks == written or is_same_move(line.context.game, state, move, Move(name, written)):
            yield move, end


def _ways(
    line: LineWords, ways: list[Picks], written: Picks, at: int
) -> Iterator[tuple[Picks, Picks, int]]:
    """Match the remaining picks of each way here, after those already `written`."""
    index = len(written)
    if not ways or index == len(ways[0]):
        yield from ((way, written, at) for way in ways)
        return
    groups = defaultdict(list)
    for way in ways:
        groups[way[index]].append(way)
    found = found_picks(line, list(groups), at)
    for pick in found:
        yield from _ways(line, groups[pick.value], (*written, pick.written), pick.end)
    # The only pick on offer may be left out. A number that stands here may then be a throw, but
    # its name is surely the pick, and not a card that was drawn next.
    is_given = any(pick.end == at or line.is_word(at) for pick in found)
    if len(groups) == 1 and not is_given:
        rest = _ways(line, ways, (*written, *groups), at)
        is_wrong = _stands_in_its_place(line, next(iter(groups)), at)
        yield from (way for way in rest if way[2] > at or not is_wrong)


def _stands_in_its_place(line: LineWords, pick: Any, at: int) -> bool:
    """Whether another value of a pick's sort stands here, as `Mill` in `buy Mill` for a Stall.

    Logs of games in a fixed order have always been free to go on there with a throw.
    """
    if line.context.game.rules.has_fixed_order or line.may_lack_picks(at):
        return False
    *_, spellings = line.context.spellings(pick if isinstance(pick, tuple) else (pick,))
    words = [word for spelling in spellings for word in spelling]
    return bool(words) and words[0].isdigit() != line.is_word(at)


def found_picks(line: LineWords, options: list[Any], at: int) -> list[FoundPick]:
    """The options that stand here, lists in any order. Those that take most words come first."""
    context, tokens, found = line.context, line.tokens, []
    for option in options:
        items = option if isinstance(option, tuple) else (option,)
        for spellings in context.spellings(items):
            match = tokens.after_all(at, spellings)
            if match and (match.end == at or at not in tokens.stops):
                written = tuple(items[i] for i in match.order) if items is option else option
                found.append(FoundPick(option, written, match.end))
    return sorted(found, key=lambda pick: (-pick.end, pick.value != pick.written))
