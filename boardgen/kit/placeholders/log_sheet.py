"""What the general log sheet says about a game: its columns, its moves and an example."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import accumulate, takewhile
from typing import Any

from boardgen.base.problems import InputError
from boardgen.design import Design, play_of
from boardgen.engine import Game
from boardgen.engine.language.values import shown
from boardgen.kit.placeholders.facts import Facts
from boardgen.kit.placeholders.lazy_map import LazyMap
from boardgen.layout.language import Language
from boardgen.layout.model.facts import ExampleSection
from boardgen.layout.phrases import PHRASES
from boardgen.layout.yaml.tree import Map, Scalar

_EXAMPLE = "log_sheet"
"""An example of this name takes the place of the one that bots play."""
_EXAMPLE_LINES = 3
_MOST_MOVES = 12
_MOST_FIGURES = 5
"""Checkpoints are optional, and more would leave no room for the moves."""


def log_sheet(design: Design, facts: Facts, language: Language) -> LazyMap:
    """What a layout reads as `{log_sheet.…}`. Its example is played only if that is read."""
    example = cache(lambda game: facts.named_example(_EXAMPLE) or _bots_example(game, facts))
    parts: dict[str, Callable[[Game], object]] = {
        "words": lambda _: {key: language.say(key) for key in PHRASES if key.startswith("log_")},
        "game": lambda _: design.game_name,
        "revision": lambda _: design.revision,
        "has_openings": lambda game: game.steps[0].is_opening,
        "figures": lambda game: game.figures[:_MOST_FIGURES],
        "moves": lambda game: _written_moves(game)[:_MOST_MOVES],
        "has_more_moves": lambda game: len(_written_moves(game)) > _MOST_MOVES,
        "players": lambda game: example(game)["players"],
        "lines": lambda game: example(game)["lines"],
        "rows": lambda game: list(_rows(game, example(game)["turns"])),
    }
    return LazyMap(parts, lambda key: parts[key](play_of(design, "make a log sheet for")))


def _written_moves(game: Game) -> list[dict[str, object]]:
    rules = (move for step in game.steps for move in step.moves.values() if not move.is_unwritten)
    return [
        {"word": name.replace("_", " "), "picks": " ".join(move.picks), "label": move.label}
        for name, move in {rule.name: rule for rule in rules}.items()
    ]


def _bots_example(game: Game, facts: Facts) -> dict[str, Any]:
    """The first few lines of a game, as far as they fit on the sheet."""
    from boardgen.kit.placeholders.example_turns import LONGEST_LINE, player_names

    # A fault in the rules is for `check` to report: the sheet can do without an example.
    with suppress(InputError):
        asked = Map.of("turns", Scalar(str(_EXAMPLE_LINES), game.rules.place))
        example = facts.example(ExampleSection.model_validate(asked, context=[]))
        fitting = takewhile(lambda line: len(line) <= LONGEST_LINE, example["lines"])
        lines = list(fitting)[:_EXAMPLE_LINES]
        ends = accumulate(1 + bool(turn["opening"]) for turn in example["turns"])
        turns = example["turns"][: sum(end <= len(lines) for end in ends)]
        return {**example, "lines": lines, "turns": turns}
    return {"players": player_names(game), "lines": [], "turns": []}


def _rows(game: Game, turns: Sequence[Any]) -> Iterator[dict[str, object]]:
    """The example under the sheet's columns. An opening shares the row of the turn after it."""

    def without_checkpoints(parts: Sequence[str]) -> str:
        return " | ".join(part for part in parts if part.partition(" ")[0] not in game.figures)

    for turn in turns:
        yield {
            "round": turn["opening"].get("round", ""),
            "opening": without_checkpoints(turn["opening"].get("parts", ())),
            "player": turn["player"],
            "moves": without_checkpoints(turn["parts"]),
            "figures": [shown(turn["after"][name]) for name in game.figures[:_MOST_FIGURES]],
        }
