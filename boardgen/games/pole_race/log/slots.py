"""Which Upgrade slots the `up` moves of a turn mean. A log names only the dice."""

from functools import lru_cache

from boardgen.base import limits
from boardgen.base.wording import listed, spaced
from boardgen.games.pole_race.log.noted import Noted
from boardgen.games.pole_race.log.player import BrokenRuleError, Player
from boardgen.games.pole_race.moves import Board, Fill
from boardgen.games.pole_race.values import Dice, Values, without

Up = tuple[Dice, str | None]
Fills = tuple[Fill, ...]


def checked_fills(values: Values, board: Board, noted: Noted, player: Player) -> list[Fills]:
    """Each legal way to put the turn's `up` moves on the slots."""
    owned = list(board.upgrades)
    for index, (_, reward) in enumerate(noted.ups):
        if reward in owned:
            raise _owned_already(values, owned, noted, index, player)
        owned += [reward] if reward else []
    rewards_are_left = len(owned) < len(values.upgrades)
    readings = slot_readings(values, board.slots, noted.ups)
    legal = [
        fills
        for fills in readings
        if not any(_misfit(values, board, fill, rewards_are_left) for fill in fills)
    ]
    if legal:
        return legal
    if not readings:
        raise _no_slot(values, board, noted, player)
    fill = next(fill for fill in readings[0] if _misfit(values, board, fill, rewards_are_left))
    index = max(i for i, (dice, _) in enumerate(noted.ups) if without(fill.dice, dice) is not None)
    free = f"{player.name} can pick {listed((k for k in values.upgrades if k not in owned), 'or')}."
    full = len(fill.dice) == len(board.slots[fill.slot])
    raise BrokenRuleError(
        "upgrade",
        _misfit(values, board, fill, rewards_are_left),
        f"Write the reward after the dice. {free}" if full else _open_slots(values, board, player),
        at=noted.span("up", index=index),
        rests_on="slots",
    )


@lru_cache(maxsize=4096)
def slot_readings(values: Values, slots: tuple[Dice, ...], ups: tuple[Up, ...]) -> list[Fills]:
    """Each way to give every move a slot with room for its dice. Moves may share a slot."""
    readings: list[Fills] = [()]
    for dice, reward in ups:
        longer = (new for fills in readings for new in _with(values, slots, fills, dice, reward))
        readings = list(dict.fromkeys(longer))[: limits.LOG_READINGS]
    return readings


def _with(
    values: Values, slots: tuple[Dice, ...], fills: Fills, dice: Dice, reward: str | None
) -> list[Fills]:
    used = {fill.slot: fill for fill in fills}
    readings: dict[object, Fills] = {}
    for slot, needed in enumerate(slots):
        old = used.get(slot, Fill(slot, ()))
        new = Fill(slot, tuple(sorted(old.dice + dice)), reward or old.reward)
        if without(needed, new.dice) is not None and not (reward and old.reward):
            alike = (needed, values.saves_up[slot], old[1:])  # One of twin slots will do.
            readings.setdefault(alike, tuple(sorted({**used, slot: new}.values())))
    return list(readings.values())


def _misfit(values: Values, board: Board, fill: Fill, rewards_are_left: bool) -> str:
    """What is wrong with these dice on this slot, if anything."""
    left = without(board.slots[fill.slot], fill.dice)
    if left and not values.saves_up[fill.slot]:
        return f"the {spaced(values.slots[fill.slot])} slot must be filled in one turn"
    if left and fill.reward:
        return f"the slot still needs {listed(f'a {die}' for die in left)}, so it buys nothing yet"
    if not left and not fill.reward and rewards_are_left:
        return f"this fills the {spaced(values.slots[fill.slot])} slot, but picks no reward"
    return ""


def _no_slot(values: Values, board: Board, noted: Noted, player: Player) -> BrokenRuleError:
    ups = noted.ups
    index = next(i for i in range(len(ups)) if not slot_readings(values, board.slots, ups[: i + 1]))
    return BrokenRuleError(
        "upgrade",
        f"no open Upgrade slot takes {spaced(ups[index][0])}",
        _open_slots(values, board, player),
        "Write one `up` for each slot." if len(ups[index][0]) > 1 else "",
        at=noted.span("up", index=index),
        rests_on="slots",
    )


def _owned_already(
    values: Values, owned: list[str], noted: Noted, index: int, player: Player
) -> BrokenRuleError:
    reward = noted.ups[index][1]
    line = player.line_where(lambda turn: any(fill.reward == reward for fill in turn.move.fills))
    return BrokenRuleError(
        "upgrade",
        f"{player.name} has {reward} already, and can have each reward once",
        f"It was bought on line {line}." if line else "",
        f"Left to pick: {listed(key for key in values.upgrades if key not in owned)}.",
        at=noted.span("up", index=index),
        rests_on="upgrades",
    )


def _open_slots(values: Values, board: Board, player: Player) -> str:
    needs = [
        spaced(needed) + " at once" * (len(needed) > 1 and not saves_up)
        for needed, saves_up in zip(board.slots, values.saves_up, strict=True)
        if needed
    ]
    if not needs:
        return f"{player.name} has no open slot."
    return f"{player.name}'s open slots still need: {'; '.join(needs)}."
