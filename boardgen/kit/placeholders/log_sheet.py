"""What the general log sheet says about a game: its columns, its moves and an example."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import takewhile
from random import Random

from boardgen.base.problems import InputError
from boardgen.design import Design, play_of
from boardgen.engine import Game, Move, Played, Turn
from boardgen.engine.language.values import shown
from boardgen.layout.language import Language
from boardgen.layout.phrases import PHRASES

_NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")
_EXAMPLE_TURNS = 3
_EXAMPLE_SEEDS = 16
_LONGEST_LINE = 90
_MOST_MOVES = 12
_MOST_FIGURES = 5
"""Checkpoints are optional, and more would leave no room for the moves."""


class LogSheet(Mapping[str, object]):
    """What a layout reads as `{log_sheet.…}`. Its example is played only if that is read."""

    def __init__(self, design: Design, language: Language) -> None:
        self._design, self._language = design, language

    def __getitem__(self, name: str) -> object:
        return self._parts[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._parts)

    def __len__(self) -> int:
        return len(self._parts)

    @cached_property
    def _parts(self) -> dict[str, object]:
        design = self._design
        game = play_of(design, "make a log sheet for")
        names = _player_names(game)
        figures = game.figures[:_MOST_FIGURES]
        example = _example(design, names)
        moves = _written_moves(game)
        return {
            "words": {key: self._language.say(key) for key in PHRASES if key.startswith("log_")},
            "game": design.game_name,
            "revision": design.revision,
            "players": names,
            "has_openings": game.steps[0].is_opening,
            "figures": figures,
            "moves": moves[:_MOST_MOVES],
            "has_more_moves": len(moves) > _MOST_MOVES,
            "lines": [line for _, line in example],
            "rows": list(_rows(game, figures, example)),
        }


def _player_names(game: Game) -> list[str]:
    count = 2 if 2 in game.seats else game.seats[0]
    return [*_NAMES, *(f"P{seat + 1}" for seat in range(len(_NAMES), count))][:count]


def _written_moves(game: Game) -> list[dict[str, object]]:
    rules = (move for step in game.steps for move in step.moves.values() if not move.is_unwritten)
    return [
        {"word": _spaced(name), "picks": " ".join(move.picks), "label": move.label}
        for name, move in {rule.name: rule for rule in rules}.items()
    ]


def _spaced(name: str) -> str:
    return name.replace("_", " ")


def _example(design: Design, names: list[str]) -> list[tuple[Turn, str]]:
    """Of a few games' first turns, those that show the most kinds of move in the fewest words."""
    from boardgen.bots import make_bot, play_game

    game = play_of(design)
    examples: list[list[tuple[Turn, str]]] = [[]]
    # A fault in the rules is for `check` to report: the sheet can do without an example.
    with suppress(InputError):
        # The other general bots would first spend seconds on learning the game.
        bot = make_bot(design, next(iter(game.rules.bots), "random"), len(names))
        for seed in range(_EXAMPLE_SEEDS):
            played = play_game(game, [bot] * len(names), Random(seed), _EXAMPLE_TURNS)
            examples.append(_short_lines(design, names, played))
    return max(examples, key=lambda example: _merit(game, example))


def _short_lines(design: Design, names: list[str], played: Played) -> list[tuple[Turn, str]]:
    from boardgen.referee.log_writer import turn_line

    lines = [(turn, line) for turn in played.turns if (line := turn_line(design, names, turn))]
    return list(takewhile(lambda pair: len(pair[1]) <= _LONGEST_LINE, lines[:_EXAMPLE_TURNS]))


def _merit(game: Game, example: list[tuple[Turn, str]]) -> tuple[int, ...]:
    last_events = [_kind(turn.events[-1][1]) for turn, _ in example if turn.events]
    events = {_kind(event) for turn, _ in example for _, event in turn.events}
    # A first turn that is lost on a throw would teach little.
    starts_well = any(last_events[:1])
    figures = (game.value(t.after, name, t.seat) for t, _ in example for name in game.figures[:1])
    # Random play that happens to score looks more like a game.
    scored = sum(isinstance(figure, int) and figure > 0 for figure in figures)
    length = sum(len(line) for _, line in example)
    return len(example), len(events), starts_well, len(set(last_events)), scored, -length


def _kind(event: object) -> str:
    return event.name if isinstance(event, Move) else ""


def _rows(
    game: Game, figures: tuple[str, ...], example: list[tuple[Turn, str]]
) -> Iterator[dict[str, object]]:
    """The example under the sheet's columns. An opening shares the row of the turn after it."""
    opening = {"round": "", "opening": ""}
    for turn, line in example:
        label, _, text = line.partition(":")
        parts = (part.strip() for part in text.split("|"))
        told = " | ".join(part for part in parts if part.partition(" ")[0] not in game.figures)
        if turn.is_opening:
            opening = {"round": str(turn.after.round_number), "opening": told}
        else:
            values = [shown(game.value(turn.after, name, turn.seat)) for name in figures]
            yield {**opening, "player": label, "moves": told, "figures": values}
            opening = dict.fromkeys(opening, "")
