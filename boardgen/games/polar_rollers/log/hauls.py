"""The tiles that a turn took. Rolls and freezes do not depend on which tiles are night."""

from collections import Counter
from itertools import product
from typing import NamedTuple

from boardgen.base.wording import counted, listed
from boardgen.games.polar_rollers.log.reading import Code, Noted
from boardgen.games.polar_rollers.values import Roll, Values
from boardgen.games.refereeing import IllegalError


class Haul(NamedTuple):
    """Tiles by pose: how many were taken, and how many of them are marked night or red."""

    taken: tuple[int, ...]
    night: tuple[int, ...]
    red: tuple[int, ...]


def haul_of(values: Values, codes: list[Code]) -> Haul:
    taken, night, red = ([0] * len(values.tiles) for _ in range(3))
    for code in codes:
        taken[code.pose] += 1
        night[code.pose] += code.night is True
        red[code.pose] += code.night is False
    return Haul(tuple(taken), tuple(night), tuple(red))


def tiles_taken(values: Values, noted: Noted, name: str) -> list[Code]:
    """In the order taken; none if the log gives neither rolls nor tiles. Raises IllegalError."""
    if not noted.rolls:
        return _listed_tiles(values, noted) if noted.took else []
    rolled = _rolled_tiles(values, noted, name)
    if not noted.took:
        return rolled
    marked = [code for code in rolled if code.night is not None]
    if haul_of(values, rolled).taken != haul_of(values, noted.took).taken:
        hint = f"They take {listed(values.red[code.pose] for code in rolled)}."
        raise IllegalError("tiles", "the rolls take other tiles", (hint,), noted.spans["took"])
    return rolled if marked else noted.took


def _rolled_tiles(values: Values, noted: Noted, name: str) -> list[Code]:
    middle = list(values.tiles)
    codes: list[Code] = []
    for index, bears in enumerate(noted.rolls, 1):
        roll = (bears[0].pose, bears[1].pose)
        poses = values.matches(roll, middle)
        if not poses and not (noted.frozen and index == len(noted.rolls)):
            hints = (_why_nothing(values, roll, middle), "End the turn there, with `frozen`.")
            message = f"this roll takes no tile, so {name} is frozen"
            raise IllegalError("frozen", message, hints, bears[0].span)
        codes += _faces(values, bears, poses, middle)
        for pose in poses:
            middle[pose] -= 1
    if poses and noted.frozen:
        tiles = listed(f"a {values.red[pose]}" for pose in poses)
        hints = (f"It takes {tiles} from the middle.", "Is a roll missing, or did the turn stop?")
        message = f"the last roll does not freeze {name}"
        raise IllegalError("frozen", message, hints, bears[0].span)
    return codes


def _faces(
    values: Values, bears: tuple[Code, Code], poses: tuple[int, ...], middle: list[int]
) -> list[Code]:
    """Each tile of a roll with its n or r. Two bears that share a tile may both carry the mark."""
    if len(poses) == 2:
        return list(bears)
    marked = [bear for bear in bears if bear.night is not None]
    for bear in marked:
        shares = values.pair[bear.pose] and bear.night == marked[0].night
        if bear.pose not in poses or (bear is not marked[0] and not shares):
            why = _why_nothing(values, (bear.pose, bear.pose), middle)
            if values.pair[bear.pose] and middle[bear.pose]:
                why = f"It takes both bears on their {values.names[bear.pose]} to take one tile."
            hints = (why, "Put n or r only on a bear that took a tile.")
            raise IllegalError("tiles", "this marks a tile that was not taken", hints, bear.span)
    return marked[:1] or [Code(pose, None, bears[0].span) for pose in poses]


def _why_nothing(values: Values, roll: Roll, middle: list[int]) -> str:
    asked = Counter(values.asks[roll[0]][roll[1]])
    short = [
        f"{counted(middle[pose], f'{values.names[pose]} tile')} ({values.red[pose]})"
        for pose, count in asked.items()
        if middle[pose] < count
    ]
    if short:
        return f"After the earlier rolls, the middle holds {listed(short)}."
    return "Neither bear takes a tile without the other in the same pose."


def _listed_tiles(values: Values, noted: Noted) -> list[Code]:
    middle = list(values.tiles)
    for code in noted.took:
        middle[code.pose] -= 1
        if middle[code.pose] < 0:
            tiles = counted(values.tiles[code.pose], "such tile")
            message = f"there is no {values.red[code.pose]} left to take"
            raise IllegalError("tiles", message, (f"The game has {tiles}.",), code.span)
    # A roll takes just one tile only with a pair pose, or when the other bear finds none.
    takes_one = any(values.pair) or (values.keeps_partial_match and 0 in middle)
    if len(noted.took) % 2 and not takes_one:
        hint = "Under these rules every roll takes two tiles, while they last."
        raise IllegalError("tiles", "no rolls take just these tiles", (hint,), noted.spans["took"])
    rolls = product(values.poses, values.poses)
    if noted.frozen and all(values.matches(roll, middle) for roll in rolls):
        hints = ("With only these tiles gone, every roll takes one.", "Is a tile missing?")
        raise IllegalError("frozen", "no roll could freeze here", hints, noted.spans["frozen"])
    return noted.took
