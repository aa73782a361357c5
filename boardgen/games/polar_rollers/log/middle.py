"""The tiles from turn to turn, and what each turn scored."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from boardgen.games.polar_rollers.log.explaining import night_tiles
from boardgen.games.polar_rollers.log.fitting import Fit, Fitter
from boardgen.games.polar_rollers.log.hauls import tiles_taken
from boardgen.games.polar_rollers.log.nights import Night, TooManyError, every_night
from boardgen.games.polar_rollers.log.reading import Noted
from boardgen.games.polar_rollers.values import Tile, Values
from boardgen.games.refereeing import Fault, IllegalError, UnreadableError


class Scored(NamedTuple):
    points: int | None
    """None if a slip has made them impossible to tell."""
    tiles: tuple[Tile, ...] = ()
    fault: Fault | None = None


class Middle:
    def __init__(self, values: Values) -> None:
        self._values = values
        self.nights: list[Night] | None = [(0,) * len(values.tiles)]
        """The likeliest first. None once there are too many to follow."""
        self.muddled = False

    def __str__(self) -> str:
        return night_tiles(self._values, self.nights) if self.nights else "unknown"

    def lose_track(self) -> None:
        """After a slip, which may have been in an earlier line, any tile may be night."""
        self.muddled = True
        everything = every_night(self._values)
        self.nights = everything and list(dict.fromkeys([*(self.nights or ()), *everything]))

    def play(self, noted: Noted, name: str, implied: Sequence[int]) -> Scored:
        """`implied` are the points that the line's total could mean, the likeliest first."""
        try:
            if self.nights:
                with suppress(TooManyError):
                    return self._fit(Fitter(self._values, self.nights, noted, name), noted, implied)
            self.nights = None
            tiles_taken(self._values, noted, name)
        except IllegalError as mistake:
            return Scored(_points_despite(mistake.fault, noted), fault=mistake.fault)
        if noted.frozen:
            return Scored(0)
        if noted.points is not None or implied:
            return Scored(implied[0] if noted.points is None else noted.points)
        return self._untold(noted, [])

    def _fit(self, fitter: Fitter, noted: Noted, implied: Sequence[int]) -> Scored:
        if noted.frozen:
            return self._adopt(fitter.frozen())
        usual = fitter.usual_points()
        certain = usual if len(usual) == 1 else []
        if noted.points is not None:
            wanted = [noted.points]
        else:
            # If the total fits no reading of the tiles, it is the total that is wrong.
            wanted = [*(points for points in certain if points in implied), *implied, *certain]
        for points in wanted:
            if fit := fitter.stopping_on(points):
                return self._adopt(fit)
        if not wanted:
            return self._untold(noted, usual)
        fault = fitter.wrong_points(wanted[0])
        if fit := fitter.stopping_on(usual[0]) if usual else None:
            self._adopt(fit)
        return Scored(certain[0] if certain else None, fault=fault)

    def _adopt(self, fit: Fit) -> Scored:
        self.nights = fit.nights
        return Scored(fit.points, fit.tiles)

    def _untold(self, noted: Noted, usual: list[int]) -> Scored:
        if self.muddled:
            self.lose_track()
            return Scored(None)
        why = "The log does not show which tiles were night. " if usual else ""
        hint = f"{why}Write them after `stop`, as in `stop {usual[0] if usual else 12}`."
        raise UnreadableError("how many points did this turn score?", hint, noted.spans["stop"])


def allows(values: Values, nights: list[Night] | None, noted: Noted, implied: list[int]) -> bool:
    """Whether a turn would be legal under other values."""
    middle = Middle(values)
    middle.nights, middle.muddled = nights, True
    return middle.play(noted, "", implied).fault is None


def _points_despite(fault: Fault, noted: Noted) -> int | None:
    if fault.rule == "frozen":
        return None if noted.frozen else 0
    return 0 if noted.frozen else noted.points
