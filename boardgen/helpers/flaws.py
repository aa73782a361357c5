"""Checks on `rules` that more than one game needs."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from boardgen.engine.check.step_reader import LOG_WORD


class Flaw(NamedTuple):
    """Values that are each well formed, but make no game or a doubtful one."""

    path: tuple[str | int, ...]
    """Keys (as text) and list positions, below `rules`."""
    message: str
    hint: str = ""
    severity: Literal["error", "warning"] = "error"


def unwritable_keys(path: tuple[str, ...], keys: Iterable[str]) -> Iterator[Flaw]:
    """Keys that players write in logs must be single words that differ by more than case."""
    seen: dict[str, str] = {}
    for key in keys:
        if not LOG_WORD.fullmatch(key):
            hint = "start with a letter, and use only letters, digits, - and _"
            yield Flaw((*path, key), f'"{key}" cannot be written in a log as one word', hint)
        elif (twin := seen.setdefault(key.casefold(), key)) != key:
            yield Flaw((*path, key), f"a log cannot tell {key} from {twin}", "rename one of them")


def badly_shared(
    path: tuple[str, ...],
    field: str,
    shares: Mapping[str, Collection[int]],
    numbers: range,
    *,
    number_is: str,
    owner_is: str,
) -> Iterator[Flaw]:
    """Each of `numbers` must be in the `field` list of exactly one entry under `path`."""
    owners: dict[int, str] = {}
    for key, share in shares.items():
        for index, number in enumerate(share):
            if number in owners:
                message = f"the {number_is} {number} is listed twice"
                yield Flaw((*path, key, field, index), message, f"{owners[number]} has it already")
            owners.setdefault(number, key)
    if missing := [str(number) for number in numbers if number not in owners]:
        yield Flaw(
            path,
            f"no {owner_is} takes the {number_is} {' or '.join(missing)}",
            f"list each of {numbers[0]} to {numbers[-1]} under `{field}` of one {owner_is}",
        )
