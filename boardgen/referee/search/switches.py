"""Tries a refused line under the other setting of each rule that is a switch, to give a hint."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from boardgen.base.problems import InputError
from boardgen.engine.bounds.work import Work
from boardgen.engine.language.values import shown
from boardgen.interfaces.reading import UnreadableError
from boardgen.referee.notation.script import Entry, ScriptLine
from boardgen.referee.search.log_search import LineError, LogSearch
from boardgen.referee.search.logged_game import LoggedGame

_EFFORT = 5_000
_MOST_SWITCHES = 8


def switch_hints(logged_game: LoggedGame, script: Sequence[ScriptLine]) -> list[str]:
    """Name each setting under which a script, which ends with the refused line, is legal."""
    return [
        f"With `{key}: {value}` in the rules, the game so far would be legal."
        for key, value in islice(_other_settings(logged_game), _MOST_SWITCHES)
        if _fits_under(logged_game, script, f"rules.{key}={value}")
    ]


def _fits_under(logged_game: LoggedGame, script: Sequence[ScriptLine], setting: str) -> bool:
    try:
        notation, lines = logged_game.notation.switched(setting), list(script)
        for at, said in enumerate(lines):
            if isinstance(said, Entry):
                reading = said.reread(notation, logged_game.names, said.text)
                lines[at] = replace(said, reading=reading)
        other = LoggedGame(notation.game, notation, logged_game.names)
        run = LogSearch(other, lines, Work(_EFFORT)).run(other.start(), 0, len(lines))
    except (InputError, LineError, UnreadableError):
        return False
    return run.is_certain and not run.miss


def _other_settings(logged_game: LoggedGame) -> Iterator[tuple[str, str]]:
    values: Any = logged_game.game.values
    if shorthand := logged_game.notation.shorthand:
        for key, settings in shorthand.switches.items():
            current = values
            for step in key.split("."):
                current = current.get(step) if isinstance(current, dict) else None
            yield from ((key, each) for each in settings if current in settings and each != current)
    yield from ((key, shown(not value)) for key, value in values.items() if isinstance(value, bool))
