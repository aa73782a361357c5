"""Finds the figures that players cannot correct, because the rest of the game would not follow.

A correction changes one number. It is of no use if the rules work that number out anew, and it
does harm if the number only counts something else that a player has, such as the dice on a track.
Some short games of random moves show which numbers are of these kinds.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from boardgen.base.problems import InputError
from boardgen.engine import Event, Game, Phase, State, Turn
from boardgen.engine.corrections import with_figure
from boardgen.table.match import is_legal
from boardgen.table.sample_games import sample_turns
from boardgen.table.screen import in_words
from boardgen.table.seats import usual_players

_GAMES = 12
_FEWEST_SIZES = 3
"""A figure counts a list only if they agree at this many sizes. At fewer, it may be chance."""


def fixed_figures(game: Game) -> dict[str, str]:
    """The figures that cannot be corrected, each with the reason."""
    if not game.figures:
        return {}
    phases = sample_turns(game, usual_players(game), _GAMES)
    # A figure that turns leave alone, or that only a round's end sets, lasts until then.
    turns = [turn for turn in phases if turn.phase is Phase.TURN] or phases
    reasons = {}
    for name in game.figures:
        sources = _sources(game, name)
        if sources or _is_overwritten(game, name, turns):
            reasons[name] = "is worked out anew each turn"
            for source in sources & {*game.figures}:
                reasons.setdefault(source, f"goes with {in_words(name)}")
        elif counted := _counted(game, name, turns):
            reasons[name] = f"goes with {in_words(counted)}"
    return {
        name: f"{in_words(name)} {reasons[name]}, so only an undo can change it"
        for name in game.figures
        if name in reasons
    }


def _sources(game: Game, name: str) -> set[str]:
    """The lasting state from which a figure is worked out, if its old value never counts."""
    blocks = (block for step in game.steps for block in step.blocks())
    inputs = set[str]().union(*(block.inputs.get(name, ()) for block in blocks))
    return set() if name in inputs else inputs & {*game.rules.under("player", "table")}


def _is_overwritten(game: Game, name: str, turns: Sequence[Turn]) -> bool:
    """Whether these turns, replayed with the figure one higher, all end on the same figure."""
    is_wiped = False
    for turn in turns:
        figure = game.value(turn.before, name, turn.seat)
        if type(figure) not in (int, float):
            continue
        with suppress(InputError):
            before = with_figure(game, turn.before, turn.seat, name, figure + 1)
            if after := _replayed(game, before, [None, *(event for _, event in turn.events)]):
                if game.value(after, name, turn.seat) != game.value(turn.after, name, turn.seat):
                    return False
                is_wiped = True
    return is_wiped


def _counted(game: Game, name: str, turns: Sequence[Turn]) -> str | None:
    """The name of a player's list or map whose length or sum always determines the figure."""
    measures: tuple[Callable[[Any], object], ...] = (len, _sum)
    for other in game.rules.own:
        pairs = [
            (game.value(state, other, turn.seat), game.value(state, name, turn.seat))
            for turn in turns
            for state in (turn.before, turn.after)
        ]
        if all(isinstance(items, tuple | dict) for items, _ in pairs):
            for measure in measures:
                seen = {(measure(items), figure) for items, figure in pairs}
                sizes, figures = {size for size, _ in seen}, {figure for _, figure in seen}
                if len(seen) == len(sizes) == len(figures) >= _FEWEST_SIZES:
                    return other
    return None


def _sum(items: tuple[Any, ...] | dict[Any, Any]) -> float:
    values = items.values() if isinstance(items, dict) else items
    return sum(value for value in values if isinstance(value, int | float))


def _replayed(game: Game, state: State, events: Sequence[Event]) -> State | None:
    """The end of a turn with these events; None if it cannot go so."""
    for event in events:
        if not is_legal(game, state, event):
            return None
        state = game.apply(state, event)
    return state if state.step < 0 else None
