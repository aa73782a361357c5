"""The state of a game in words, for messages and traces."""

from collections.abc import Iterator

from boardgen.base.wording import listed
from boardgen.games.pole_race.moves import Board, Opening
from boardgen.games.pole_race.state import State
from boardgen.games.pole_race.values import Numbers

_SMALL = ("no", "one", "two", "three", "four", "five")
_NUMBERS = {
    "action_dice": "the dice rolled",
    "rerolls": "the re-rolls",
    "wound_at": "the 1s needed",
    "virtual_ones": "the 1s counted",
    "pole_dice": "the dice allowed",
    "pole_cost": "the cost of each box",
    "sponsor_bonus": "each Sponsor die",
}


def faces(count: int, die: int) -> str:
    """Such as "two 6s", as digits side by side would read as dice."""
    return f"{_SMALL[count] if count < len(_SMALL) else count} {die}{'s' * (count != 1)}"


def cause(state: State, board: Board, number: str) -> str:
    """A sentence on the effects that change one number of this turn, if any do."""
    changes = [
        f"{name} ({getattr(effect, number):+})"
        for name, effect in _effects(state, board)
        if getattr(effect, number)
    ]
    return f"In force on {_NUMBERS[number]}: {listed(changes)}." if changes else ""


def _effects(state: State, board: Board) -> Iterator[tuple[str, Numbers]]:
    values, rules = state.values, state.values.rules
    for key in board.upgrades:
        yield rules.upgrades.rewards[key].name, values.upgrades[key]
    if state.solo and rules.solo:
        for index, scale in enumerate(rules.solo.scales.values()):
            yield scale.name, values.scale_effects[index][state.marks[index]]
        return
    opening = next(record for record in reversed(state.history) if isinstance(record, Opening))
    if competitor := rules.competitors.get(opening.placed[0]):
        yield competitor.name, state.effect


def board_text(state: State, board: Board) -> str:
    values = state.values
    pole = f"pole {board.pole}/{len(values.pole)}" + f" (last die {board.last_die})" * bool(
        board.pole
    )
    figures = [f"supply {board.supply}", pole, f"wounds {board.wounds}/{values.wound_boxes}"]
    return ", ".join([*figures, *board.upgrades, *(f"holds {reward}" for reward in board.held)])


def round_text(state: State) -> str:
    changes = [f"{key} {change:+}" for key, change in state.effect._asdict().items() if change]
    text = ", ".join(changes) or "no effect"
    if state.solo and (solo := state.values.rules.solo):
        marks = zip(solo.scales, state.marks, state.values.scale_boxes, strict=True)
        text = f"{', '.join(f'{key} {count}/{boxes}' for key, count, boxes in marks)}; {text}"
    return text
