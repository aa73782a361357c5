"""Trying a refused line under the other setting of each rule that is a switch."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from boardgen.base.problems import InputError
from boardgen.engine.expressions.values import shown
from boardgen.games.notation import UnreadableError
from boardgen.referee.line_search import Sitting
from boardgen.referee.log_search import LogSearch
from boardgen.referee.positions import Position
from boardgen.referee.script import Entry, ScriptLine
from boardgen.referee.turn_search import Effort

_EFFORT = 5_000
_MOST_SWITCHES = 8


def switch_hints(sitting: Sitting, script: Sequence[ScriptLine]) -> list[str]:
    """`script` ends with the refused line."""
    hints = []
    for key, value in list(_other_settings(sitting))[:_MOST_SWITCHES]:
        with suppress(InputError, UnreadableError):
            notation = sitting.notation.switched(f"rules.{key}={value}")
            other = sitting._replace(game=notation.game, notation=notation)
            lines = [
                replace(said, reading=notation.read(said.text, sitting.names, said.seat is None))
                if isinstance(said, Entry)
                else said
                for said in script
            ]
            start = Position(other.game.start(len(sitting.names)))
            run = LogSearch(other, lines, Effort(_EFFORT)).run(start, 0, len(lines))
            if not (run.miss or run.excused):
                hints.append(f"With `{key}: {value}` in the rules, the game so far would be legal.")
    return hints


def _other_settings(sitting: Sitting) -> Iterator[tuple[str, str]]:
    values: Any = sitting.game.values
    if shorthand := sitting.notation.shorthand:
        for key, settings in shorthand.switches.items():
            current = values
            for step in key.split("."):
                current = current[step]
            yield from ((key, setting) for setting in settings if setting != current)
    yield from ((key, shown(not value)) for key, value in values.items() if isinstance(value, bool))
