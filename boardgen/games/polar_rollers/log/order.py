"""What a turn out of order most likely was, judging by the lines after it."""

from itertools import islice
from operator import eq
from typing import Literal

from boardgen.games.refereeing import Entry

Slip = Literal["repeated", "missing", "misnamed", "swapped"]

_LINES_AHEAD = 4


def likely_slip(entry: Entry, seat: int, due: int, players: int, repeats_last: bool) -> Slip:
    ahead = [later.seat for later in islice(entry.following(), _LINES_AHEAD)]

    def from_seat(first: int) -> list[int]:
        return [(first + step) % players for step in range(_LINES_AHEAD)]

    # In a tie the first wins.
    expected: dict[Slip, list[int]] = {"repeated": []} if repeats_last else {}
    expected |= {
        "missing": from_seat(seat + 1),
        "misnamed": from_seat(due + 1),
        "repeated": from_seat(due),
    }
    if seat == (due + 1) % players:
        expected["swapped"] = [due, *from_seat(seat + 1)]
    return max(expected, key=lambda slip: sum(map(eq, ahead, expected[slip])))
