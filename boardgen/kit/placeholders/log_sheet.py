"""What the general log sheet says about a game: its columns, its moves and an example."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import accumulate, takewhile
from typing import Any

from boardgen.base.problems import InputError
from boardgen.design import Design, play_of
from boardgen.engine import Game, Phase
from boardgen.engine.language.values import shown
from boardgen.engine.rules import Step
from boardgen.kit.placeholders.facts import Facts
from boardgen.kit.placeholders.lazy_map import LazyMap
from boardgen.layout.language import Language
from boardgen.layout.model.facts import ExampleSection
from boardgen.layout.phrases import PHRASES
from boardgen.layout.yaml.tree import Map, Scalar
from boardgen.referee.notation.phase_lines import PHASE_LABELS, phase_in, shared_phases

_EXAMPLE = "log_sheet"
"""An example of this name takes the place of the one that bots play."""
_EXAMPLE_LINES = 3
_ONE_LINE = 50
"""A typed line of this many characters surely needs no wrapping."""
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
        "has_openings": _has_openings,
        "has_parts": lambda game: bool(shared_phases(game)),
        "phases": lambda game: ", ".join(f"**{label}**" for label in _phase_rows(game)),
        "figures": lambda game: game.figures[:_MOST_FIGURES],
        "moves": lambda game: _written_moves(game)[:_MOST_MOVES],
        "has_more_moves": lambda game: len(_written_moves(game)) > _MOST_MOVES,
        "players": lambda game: example(game)["players"],
        "lines": lambda game: [_unbroken(game, line) for line in example(game)["lines"]],
        "rows": lambda game: list(_rows(game, example(game))),
    }
    return LazyMap(parts, lambda key: parts[key](play_of(design, "make a log sheet for")))


def _table_events(game: Game, phase: Phase) -> list[Step]:
    """The steps of a phase whose throws or moves go on the phase's own line."""
    steps = game.rules.steps_in(phase)
    return [step for step in steps if not (step.who or step.action) and _has_events(step)]


def _has_events(step: Step) -> bool:
    return bool(step.throw or step.moves or step.calls)


def _has_openings(game: Game) -> bool:
    """Whether each round starts with a line of its own, which can then share the next one's row."""
    steps = game.rules.steps_in(Phase.ROUND)
    if game.rules.has_fixed_order or not (own := _table_events(game, Phase.ROUND)):
        return game.rules.has_fixed_order and bool(steps)
    return not any(step.who and _has_events(step) for step in steps if step.index < own[-1].index)


def _phase_rows(game: Game) -> list[str]:
    """The labels of the phases that take a row of their own."""
    phases = (
        phase for phase in PHASE_LABELS if phase is not Phase.ROUND or not _has_openings(game)
    )
    return [PHASE_LABELS[phase] for phase in phases if _table_events(game, phase)]


def _written_moves(game: Game) -> list[dict[str, object]]:
    rules = (move for step in game.steps for move in step.moves.values() if not move.is_unwritten)
    return [
        {
            "word": name.replace("_", " "),
            "picks": " ".join(move.picks),
            "label": move.label if move.label != name.replace("_", " ") else "",
        }
        for name, move in {rule.name: rule for rule in rules}.items()
    ]


def _bots_example(game: Game, facts: Facts) -> dict[str, Any]:
    """The first few lines of a game, as far as they fit on the sheet."""
    from boardgen.kit.placeholders.example_turns import LONGEST_LINE, player_names

    # A fault in the rules is for `check` to report: the sheet can do without an example.
    with suppress(InputError):
        asked = Map.of("turns", Scalar(str(_EXAMPLE_LINES), game.rules.place))
        example = facts.example(ExampleSection.model_validate(asked, context=[]))
        lines = list(example["lines"])
        if lines and not game.rules.has_fixed_order and len(lines[0]) > LONGEST_LINE:
            # A long set-up or deal must not hide the turns after it. Only whole draws can be read.
            lines[0] = f"{lines[0].partition(':')[0]}: ..."
        fitting = takewhile(lambda line: len(line) <= LONGEST_LINE, lines)
        lines = list(fitting)[: _EXAMPLE_LINES + (not game.rules.has_fixed_order)]
        if lines[_EXAMPLE_LINES:] and _has_openings(game) and lines[-1].startswith("round"):
            del lines[-1]  # It would have no row.
        ends = accumulate(1 + bool(turn["opening"]) for turn in example["turns"])
        turns = example["turns"][: sum(end <= len(lines) for end in ends)]
        return {**example, "lines": lines, "turns": turns}
    return {"players": player_names(game), "lines": [], "turns": []}


def _rows(game: Game, example: Mapping[str, Any]) -> Iterator[dict[str, object]]:
    """The example under the sheet's columns. An opening shares the row of the line after it."""
    if game.rules.has_fixed_order:
        return _rows_of_turns(game, example["turns"])
    return _rows_of_lines(game, example["lines"])


def _rows_of_lines(game: Game, lines: Sequence[str]) -> Iterator[dict[str, object]]:
    """A row for each line. It has only those figures that the line gives."""
    number = opening = ""
    for line in lines:
        label, _, text = (part.strip() for part in line.partition(":"))
        phase, round_number = phase_in(label.lower()) or (Phase.TURN, None)
        if phase is Phase.ROUND and _has_openings(game):
            number, opening = str(round_number or ""), text
            continue
        parts = [part.strip() for part in text.split("|")]
        stated = dict(each.strip().rpartition(" ")[::2] for each in parts[-1].split(","))
        figures = stated if stated.keys() <= set(game.figures) - _move_names(game) else {}
        yield {
            "round": number,
            "opening": opening,
            "player": label,
            "moves": " | ".join(parts[:-1] if figures else parts),
            "figures": [figures.get(name, "") for name in game.figures[:_MOST_FIGURES]],
        }
        number = opening = ""


def _unbroken(game: Game, line: str) -> str:
    """A long line with no-break spaces in its checkpoints, so that it wraps between them."""
    moves, bar, figures = line.rpartition(" | ")
    if len(line) <= _ONE_LINE or figures.partition(" ")[0] not in game.figures:
        return line
    return moves + bar + ", ".join(each.replace(" ", "\u00a0") for each in figures.split(", "))


def _move_names(game: Game) -> set[str]:
    return {name for step in game.steps for name in step.moves}


def _rows_of_turns(game: Game, turns: Sequence[Any]) -> Iterator[dict[str, object]]:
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
