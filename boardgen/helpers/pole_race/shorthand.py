"""Pole Race's way of writing a round and a turn: `comp 4`, and `12346 | pole 3, sp rest`."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import combinations
from typing import Any, ClassVar

from boardgen.base.message_words import counted, spaced
from boardgen.engine import Game, Turn
from boardgen.helpers.pole_race import FACES
from boardgen.helpers.pole_race.parser import RaceParser
from boardgen.helpers.pole_race.round_reading import RoundReading
from boardgen.helpers.pole_race.turn_reading import BareReading, RaceReading
from boardgen.helpers.pole_race.writer import competitor_text, turn_parts
from boardgen.interfaces.reading import Fault, Reading, UnreadableError
from boardgen.interfaces.shorthand import PART, Shorthand, worded

_FEW = 4
"""A forgotten Upgrade is looked for among this many slots, and this many dice of each."""


class PoleRaceShorthand(Shorthand):
    steps: ClassVar = {
        **{step: {} for step in ("rivals", "competitor", "throw", "bonus_die", "late_bonus_die")},
        **{step: {"bonus": 0, "later": 0} for step in ("bonus", "late_bonus")},
        "place": {"comp": 1},
        "select": {"chosen": 1, "leave": 0},
        "reroll": {"reroll": 1, "stay": 0},
        "upgrade": {"up": 3, "done": 0},
        "advance": {"pole": 2, "wait": 0},
        "claim": {"claim": 2},
    }
    state_names = frozenset(
        {"dice", "rolled", "slots", "upgrades", "due", "picked", "held", "effects", "shown"}
    )
    figures = ("supply", "wounds", "pole")
    columns = ("dice", "roll", "rolls", "moves")

    def __init__(self, game: Game, is_house_ruled: bool) -> None:
        rules = game.values
        self._game, self._parser = game, RaceParser(rules)
        self._round = lru_cache(maxsize=8192)(partial(RoundReading, game))
        self.lacks_moves = _adjusts_dice(rules)
        upgrades, goals = list(rules["upgrades"]["rewards"]), list(rules["achievements"]["goals"])
        self.words = [["sp", "pole", "up"], upgrades, goals, rules["achievements"]["rewards"]]
        self.omissions = list(_omissions(rules))
        self.switches = {"solo.active": ("rightmost", "all")} if rules["solo"] else {}

    def owns(self, part: str, line: str) -> bool:
        """Of the parts that are only dice, the longest is the roll."""
        dice = (each for each in PART.findall(line) if each[0].isdigit())
        return "comp" not in line and part == max(dice, key=len)

    def read_turn(self, text: str) -> Reading:
        noted = self._parser.read(text)
        if noted.rolls or noted.placed or noted.claims or noted.bonuses:
            return RaceReading(self._game, noted)
        return BareReading(self._game, noted)

    def read_round(self, text: str) -> Reading:
        return self._round(text)

    def check_players(self, count: int) -> None:
        seats = self._game.seats
        if count < seats.start:
            raise UnreadableError("these rules have no solo game", "Put commas between the names.")
        if count not in seats:
            message = f"these rules seat {seats[-1]} players at most, not {count}"
            raise UnreadableError(message, "A variant with a longer `start_supply` seats more.")

    def refuse_figure(self, name: str, figure: float) -> Fault | None:
        rules = self._game.values
        boxes = {"wounds": rules["wound_boxes"], "pole": len(rules["pole"])}.get(name)
        if boxes is None or figure <= boxes:
            return None
        return Fault("checkpoint", f"a board has {counted(boxes, 'box', 'boxes')} for that")

    def last_change(self, name: str, value: Any) -> str:
        return f"last Pole die was a {value[-1]}" if name == "route" and value else ""

    def cell_text(self, column: str, cell: str) -> str:
        return cell if column in self.columns else worded(cell, "comp")

    def parts(self, turn: Turn) -> Sequence[str]:
        if turn.is_opening:
            return [f"comp {competitor_text(self._game, turn)}"]
        return turn_parts(self._game, turn)


def _adjusts_dice(part: object) -> bool:
    """Whether some effect in this part of the rules lets a player change a die."""
    if isinstance(part, dict):
        return bool(part.get("adjust_die")) or _adjusts_dice(tuple(part.values()))
    return isinstance(part, tuple) and any(map(_adjusts_dice, part))


def _omissions(rules: Any) -> Iterator[str]:
    upgrades, rewards = rules["upgrades"]["rewards"], rules["achievements"]["rewards"]
    fills = {
        spaced(dice)
        for slot in rules["upgrades"]["slots"][:_FEW]
        for count in range(1, _FEW + 1)
        for dice in combinations(slot["dice"][:_FEW], count)
    }
    yield ", sp rest"
    yield from (f" {word}" for word in (*upgrades, *rewards))
    yield from (f", {move} {die}" for move in ("pole", "sp", "bonus") for die in FACES)
    yield from (f", up {dice} {key}" for dice in sorted(fills) for key in ("", *upgrades))
    yield from (
        f", claim {goal} {key}" for goal in rules["achievements"]["goals"] for key in rewards
    )
