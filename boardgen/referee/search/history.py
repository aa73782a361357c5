"""Adds a hint to a broken rule, which names the earlier lines that made the state it rests on."""

from collections.abc import Collection
from itertools import takewhile

from boardgen.engine.language.values import shown
from boardgen.interfaces.reading import Fault
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.search.positions import Name, Position

_VALUES_TOLD = 3
_LONGEST_VALUE = 60


def with_history(
    fault: Fault, logged_game: LoggedGame, position: Position, rests_on: Collection[Name]
) -> Fault:
    lasting = set(logged_game.game.rules.under("player", "table")).intersection(fault.reads or ())
    known = sorted((name for name in rests_on if name not in position.open), key=str)
    told = [_last_change(logged_game, position, *name) for name in known if name[1] in lasting]
    told = [sentence for sentence in told if sentence]
    if not 0 < len(told) <= _VALUES_TOLD:
        return fault
    return fault._replace(hints=(f"{'; '.join(told)}.", *fault.hints))


def _last_change(logged_game: LoggedGame, position: Position, seat: int | None, name: str) -> str:
    game, shorthand = logged_game.game, logged_game.notation.shorthand
    value = game.value(position.state, name, seat)
    same = takewhile(lambda each: game.value(each.state, name, seat) == value, position.back())
    line = [each.line for each in same][-1]
    owner = "The table's" if seat is None else f"{logged_game.names[seat]}'s"
    if shorthand and (change := shorthand.last_change(name, value)):
        return f"{owner} {change}, on line {line}"
    text = f"[{shown(value)}]" if isinstance(value, tuple) else shown(value)
    is_readable = len(text) <= _LONGEST_VALUE and not isinstance(value, dict)
    return f"{owner} {name} since line {line}: {text}" if line and is_readable else ""
