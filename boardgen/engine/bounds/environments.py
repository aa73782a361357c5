"""Works on environments: abstract states of a game, with a value for each compiled variable.

A variable that is missing can be anything. Every player's variables are kept under names with
that player's seat, except those of the actor, which have the names that the code uses.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from boardgen.engine.bounds.domain.lattice import join, join_all, meet
from boardgen.engine.bounds.domain.values import ANY, UnreachableError, is_number, numbers
from boardgen.engine.bounds.domain.widening import widen
from boardgen.engine.language.names import IN_TURN, variable

Env = dict[str, Any]
Thresholds = Mapping[str, Collection[float]]
"""For each variable, the numbers at which widening stops first."""

SEAT, FIRST, IN_PLAY, ROUND = map(variable, ("seat", "first", "in_play", "round_number"))
ACTIVE = variable(IN_TURN)
"""The key for the seat whose turn it is. SEAT is the actor's."""
FACTS = "facts"
"""The key for what this step's conditions have shown about sums of terms. See `linear`."""
MARKS = "marks"
"""The key for what this turn has done to the order of play. See `order.Marks`."""
_ROUNDING = 1e-8
"""A figure with a fraction matches a checkpoint that is this close."""


def of_seat(seat: int, name: str) -> str:
    """The key for the variable of a player who is not the actor."""
    return f"{seat}:{name}"


def key_in(env: Env, seat: int, name: str) -> str:
    return name if env.get(SEAT) == seat else of_seat(seat, name)


def seated(env: Env, seat: int | None, own: Iterable[str]) -> Env:
    """Make another player the actor, or nobody, and rename the players' variables to match."""
    env = dict(env)
    was = env.pop(SEAT, None)
    for name in own:
        if was is not None and name in env:
            env[of_seat(was, name)] = env.pop(name)
        if seat is not None and of_seat(seat, name) in env:
            env[name] = env.pop(of_seat(seat, name))
    if seat is not None:
        env[SEAT] = seat
    return env


def joined(envs: Sequence[Env]) -> Env:
    if len(envs) == 1:
        return envs[0]
    found = {}
    for name, first in envs[0].items():
        values = [first]
        for env in envs:
            if name not in env:
                break
            if env[name] is not values[-1]:
                values.append(env[name])
        else:
            if len(values) == 1:
                found[name] = first
            elif name != FACTS:
                found[name] = join_all(dict.fromkeys(values))
    return found


def widened(old: Env, new: Env, thresholds: Thresholds) -> Env:
    return {
        name: widen(value, new[name], thresholds.get(name.rpartition(":")[2], ()))
        for name, value in old.items()
        if name in new
    }


def narrowed(env: Env, limits: Env) -> Env:
    """Narrow a state to some limits on its variables. Raises UnreachableError."""
    return env | {name: meet(env.get(name, ANY), limit) for name, limit in limits.items()}


def with_figure(env: Env, key: str, figure: float) -> Env | None:
    """Narrow a state to where a variable has this figure. None if it cannot have."""
    if not is_number(value := env.get(key, ANY)):
        return env
    with suppress(UnreachableError):
        return env | {key: meet(value, numbers(figure - _ROUNDING, figure + _ROUNDING, None))}
    return None


def covers(env: Env, other: Env) -> bool:
    """Whether `env` surely holds every state that `other` does."""
    return all(name in other and join(value, other[name]) == value for name, value in env.items())


def distinct(envs: Iterable[Env]) -> list[Env]:
    return list({frozenset(env.items()): env for env in envs}.values())
