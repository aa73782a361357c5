"""Pole Race's way of writing a round and a turn: `comp 4`, and `12346 | pole 3, sp rest`."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import combinations
from typing import Any, ClassVar

from boardgen.base.message_words import spaced
from boardgen.engine import Game, Move, Phase, Turn
from boardgen.engine.language.functions import without
from boardgen.engine.language.values import in_order
from boardgen.engine.rules import Step, read_by
from boardgen.helpers.pole_race import FACES, all_effects, rule
from boardgen.helpers.pole_race.parser import RaceParser
from boardgen.helpers.pole_race.round_reading import RoundReading
from boardgen.helpers.pole_race.turn_reading import RaceReading
from boardgen.interfaces.reading import Reading
from boardgen.interfaces.shorthand import PART, Shorthand

_FEW = 4
"""A forgotten Upgrade is looked for among this many slots, and this many dice of each."""
_NAMED = {"name": str, "effect": dict}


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
    state_kinds: ClassVar = {"supply": int | float, "slots": [tuple], "shown": object}
    state_kinds |= dict.fromkeys(("dice", "rolled", "upgrades", "effects"), tuple)
    state_kinds |= dict.fromkeys(("due", "picked", "held"), tuple)
    rule_kinds: ClassVar = {
        "upgrades": {"slots": [{"dice": tuple}], "rewards": {str: _NAMED}},
        "competitors": {int: _NAMED},
        "achievements": {"goals": {str: {"name": str}}, "rewards": [str]},
        "solo": {"scales": {str: {"boxes": [dict]}}},
    }
    figures: ClassVar = {name: name for name in ("supply", "wounds", "pole")}
    columns: ClassVar = dict.fromkeys(("dice", "roll", "rolls", "moves"), tuple[str, ...]())
    columns |= dict.fromkeys(("opening", "comp", "competitor"), ("comp",))
    switches: ClassVar = {"solo.active": ("rightmost", "all")}
    seating_hint = "A variant with a longer `start_supply` seats more."

    def __init__(self, game: Game, is_house_ruled: bool) -> None:
        self._game, self._parser = game, RaceParser(game)
        self._round = lru_cache(maxsize=8192)(partial(RoundReading, game))
        self._house_rules = is_house_ruled, is_house_ruled and any(map(_minds_rerolls, game.steps))
        self.lacks_moves = any(effect.get("adjust_die") for effect in all_effects(game))
        wounds, pole = rule(game, "wound_boxes"), rule(game, "pole")
        if isinstance(wounds, int) and isinstance(pole, tuple):
            self.track_lengths = {"wounds": wounds, "pole": len(pole)}
        paths = ("upgrades.rewards", "achievements.goals", "achievements.rewards")
        self.words = [["sp", "pole", "up"], *(list(rule(game, path)) for path in paths)]
        self.omissions = list(_omissions(list(rule(game, "upgrades.slots")), *self.words[1:]))

    def owns(self, part: str, line: str) -> bool:
        """Of the parts that are only dice, the longest is the roll."""
        dice = (each for each in PART.findall(line) if each[0].isdigit())
        return "comp" not in line and part == max(dice, key=len)

    def read(self, text: str, is_opening: bool) -> Reading | None:
        if is_opening:
            return self._round(text)
        line = self._parser.read(text)
        has_events = line.rolls or line.placed or line.claims or line.bonuses
        return RaceReading(self._game, line, *self._house_rules) if has_events else None

    def parts(self, turn: Turn) -> Sequence[str]:
        """An opening has one part. A turn has its rolls, its moves and its checkpoint."""
        game, rolls, moves, bonuses = self._game, list[str](), list[str](), list[str]()
        rivals: Sequence[object] = ()
        for state, event in turn.events:
            match game.step_name(state), event:
                case "select", Move("chosen", (face,)):
                    return [f"comp {face} chosen"]
                case "place", Move("comp", (tuple() as placed,)):
                    left = spaced(without(rivals, placed))
                    return [f"comp {spaced(placed)} ({left})".removesuffix(" ()")]
                case "rivals" | "competitor", [*faces]:
                    rivals = rivals or faces
                case "throw", [*faces] if faces:
                    rolls.append("".join(map(str, in_order([*game.throw(state).kept, *faces]))))
                case "upgrade", Move("up", (_, [*spent], reward)):
                    moves.append(f"up {spaced(spent)} {reward or ''}".rstrip())
                case "advance", Move("pole", (tuple(), tuple()) as picks) | Move("wait", picks):
                    run, unused = picks or ((), ())
                    placings = {"sp": without(game.value(state, "dice"), run + unused), "pole": run}
                    moves += [f"{word} {spaced(dice)}" for word, dice in placings.items() if dice]
                case "claim", Move("claim", (goal, reward)):
                    moves.append(f"claim {goal} {reward or ''}".rstrip())
                case "bonus_die" | "late_bonus_die", [*faces]:
                    bonuses.append(f"bonus {spaced(faces)}")
        if turn.phase is Phase.ROUND:
            return [f"comp {spaced(rivals)}"]
        supply = game.value(turn.after, "supply", turn.seat)
        return " > ".join(rolls), ", ".join(moves + bonuses), f"supply {supply}"

    def last_change(self, name: str, value: Any) -> str:
        is_route = name == "route" and isinstance(value, tuple) and value
        return f"last Pole die was a {value[-1]}" if is_route else ""


def _minds_rerolls(step: Step) -> bool:
    """Whether re-rolls that a line leaves out could change what comes of this step."""
    if step.name in ("throw", "reroll"):
        may_be_forced = "stay" in step.moves and bool(step.moves["stay"].requirements)
        return may_be_forced or not step.writes <= {"dice", "kept", "rerolled", "held"}
    reads = read_by([step.when]) | step.effect_reads | step.legality_reads
    return not reads.isdisjoint({"kept", "rerolled"})


def _omissions(slots: list[Any], *words: Sequence[str]) -> Iterator[str]:
    upgrades, goals, rewards = words
    dice = [slot["dice"][:_FEW] for slot in slots[:_FEW]]
    fills = {spaced(c) for each in dice for n in range(_FEW) for c in combinations(each, n + 1)}
    yield ", sp rest"
    yield from (f" {word}" for word in (*upgrades, *rewards))
    yield from (f", {move} {die}" for move in ("pole", "sp", "bonus") for die in FACES)
    yield from (f", up {fill} {key}" for fill in sorted(fills) for key in ("", *upgrades))
    yield from (f", claim {goal} {key}" for goal in goals for key in rewards)
