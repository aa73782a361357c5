"""Why a flip, a tile or a score fits no state of the middle."""

from operator import mul, sub

from boardgen.base.wording import listed, spaced
from boardgen.games.polar_rollers.log.hauls import haul_of
from boardgen.games.polar_rollers.log.nights import Night, night_choices
from boardgen.games.polar_rollers.log.reading import Code, Noted
from boardgen.games.polar_rollers.values import Tile, Values
from boardgen.games.refereeing import Fault, IllegalError


def night_tiles(values: Values, nights: list[Night]) -> str:
    """Such as "5 10 10", or "5, and perhaps 10 25" if the log leaves it open."""
    least, most = (list(map(pick, zip(*nights, strict=True))) for pick in (min, max))
    sure, maybe = (
        spaced(red for red, count in zip(values.red, counts, strict=True) for _ in range(count))
        for counts in (least, list(map(sub, most, least)))
    )
    if not maybe:
        return sure or "none"
    return f"{sure}, and perhaps some of {maybe}" if sure else f"perhaps some of {maybe}"


def wrong_flip(values: Values, nights: list[Night], noted: Noted) -> IllegalError:
    red = [values.red[p] for p in values.poses if any(n[p] < values.tiles[p] for n in nights)]
    hints = (
        f"Night tiles before this turn: {night_tiles(values, nights)}.",
        f"The flip must be a {listed(red, 'or')}." if red else "Write `flip none`.",
    )
    message = "a tile must be flipped while any is red"
    if noted.flip is not None:
        message = f"there is no red {values.red[noted.flip]} to flip"
    return IllegalError("flip", message, hints, noted.spans["flip"])


def missing_face(values: Values, nights: list[Night], codes: list[Code]) -> IllegalError:
    def fits(count: int) -> bool:
        haul = haul_of(values, codes[:count])
        return any(night_choices(values, night, haul) for night in nights)

    code = next(code for count, code in enumerate(codes, 1) if not fits(count))
    hints = (
        f"Night tiles after the flip: {night_tiles(values, nights)}.",
        "Check the flips so far, and the code: a night tile goes by its red value.",
    )
    message = f"there is no {'night' if code.night else 'red'} {values.red[code.pose]} to take"
    return IllegalError("tiles", message, hints, code.span)


def wrong_points(
    values: Values, nights: list[Night], noted: Noted, points: int, tiles: tuple[Tile, ...]
) -> Fault:
    """`tiles` are those taken, if the log settles their faces."""
    span = noted.spans["total" if noted.points is None else "stop"]
    showing = f"Night tiles after the flip: {night_tiles(values, nights)}."
    if tiles:
        codes = spaced(f"{values.red[pose]}{'n' if night else 'r'}" for pose, night in tiles)
        worth = [values.worth(tile) for tile in tiles]
        hint = f"The turn took {codes}: {' + '.join(map(str, worth))}."
        return Fault(
            "points", f"the tiles are worth {sum(worth)}, not {points}", (hint, showing), span
        )
    if noted.rolls or noted.took:
        return Fault("points", f"these tiles cannot be worth {points}", (showing,), span)
    gains = list(map(sub, values.night, values.red))
    most = sum(map(mul, values.tiles, values.red)) + max(sum(map(mul, n, gains)) for n in nights)
    hints: tuple[str, ...] = (showing, f"All the tiles together are worth at most {most}.")
    if points <= 0:
        hints = ("A player rolls at least once. If the turn scored nothing, write `frozen`.",)
    if noted.points is None:
        hints = (f"The total {noted.total} means that this turn scored {points}.", *hints)
    return Fault("points", f"no set of tiles gives {points} points", hints, span)
