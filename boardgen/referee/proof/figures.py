"""Checks the end of an abstract turn against the figures that its line gives."""

from math import inf
from typing import Any

from boardgen.engine.bounds.domain import ranges
from boardgen.engine.bounds.domain.lattice import admits, join_all, meet
from boardgen.engine.bounds.domain.values import ANY, UnreachableError, is_exact, is_number
from boardgen.engine.bounds.environments import Env, with_figure
from boardgen.engine.bounds.linear import is_whole
from boardgen.engine.bounds.relations import gain_of
from boardgen.engine.language.names import variable
from boardgen.engine.language.values import shown
from boardgen.interfaces.reading import Checkpoint, Fault


def with_gain(before: Env, end: Env, name: str, gain: Any) -> Env | None:
    """Narrow a turn's end to where a figure has changed by so much. None if it cannot have."""
    key, end = variable(name), dict(end)
    if is_whole(before.get(key, ANY)) and is_whole(end.get(key, ANY)):
        try:
            end[gain_of(key)] = meet(end[gain_of(key)], gain)
            end[key] = meet(end[key], ranges.add(before[key], end[gain_of(key)]))
        except UnreachableError:
            return None
    return end


def with_checkpoint(before: Env, end: Env, checkpoint: Checkpoint) -> Env | None:
    """Narrow a turn's end to where a checkpoint is right. None if it cannot be."""
    narrowed = with_figure(end, variable(checkpoint.name), checkpoint.figure)
    return narrowed and with_gain(before, narrowed, checkpoint.name, ANY)


def wrong_checkpoint(checkpoint: Checkpoint, player: str, turns: list[tuple[Env, Env]]) -> Fault:
    """Word the fault. `turns` are the start and end of each turn that fits the rest of the line."""
    name, theirs = checkpoint.name, shown(checkpoint.figure)
    key, whose = variable(name), f"{player}'s {name}"
    was, now = (join_all(turn[side].get(key, ANY) for turn in turns) for side in (0, 1))
    gain = join_all(end[gain_of(key)] for _, end in turns)
    if is_exact(now):
        message = f"{whose} {'are' if name.endswith('s') else 'is'} {shown(now)}, not {theirs}"
    elif is_exact(was):
        message = f"no legal turn takes {whose} from {shown(was)} to {theirs}"
    else:
        message = f"no legal turn leaves {whose} at {theirs}"
    is_told = is_exact(was) and not is_exact(now)
    hints = [f"{player} had {_amount(was)}." if _amount(was) and not is_told else ""]
    if not (is_told and is_number(was) and admits(ranges.as_range(gain), checkpoint.figure - was)):
        hints.append(_change(gain, whose))
    line = f"set {player} {name} {theirs}"
    fix = f"If the table played on with {theirs}, drop it here and add `{line}`."
    return Fault("checkpoint", message, (*filter(None, hints), fix), checkpoint.span)


def _change(gain: Any, whose: str) -> str:
    span = ranges.as_range(gain)
    if is_exact(gain):
        return f"This turn {'adds' if gain >= 0 else 'takes'} {shown(abs(gain))}."
    stride = f", in steps of {span.stride}" if span.stride and span.stride > 1 else ""
    if span.low == 0 and span.high == inf:
        return f"This turn can only add to {whose}{stride}."
    return f"This turn can only change {whose} by {_amount(gain)}{stride}." if _amount(gain) else ""


def _amount(value: Any) -> str:
    """Put the bounds of a number into words, which are empty if it has none."""
    if not is_number(value):
        return ""
    span = ranges.as_range(value)
    low, high = shown(span.low), shown(span.high)
    if span.high == inf:
        return "" if span.low == -inf else f"{low} or more"
    return f"{high} or less" if span.low == -inf else low if low == high else f"{low} to {high}"
