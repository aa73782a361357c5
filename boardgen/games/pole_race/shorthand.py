"""Pole Race's way of writing a round and a turn: `comp 4`, and `12346 | pole 3, sp rest`."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any, ClassVar, get_args

from boardgen.base.wording import counted, spaced
from boardgen.engine import Game, Move, State, Turn
from boardgen.engine.expressions.functions import without
from boardgen.games.notation import (
    PART,
    Candidates,
    DeadEnd,
    Fault,
    Reading,
    Shorthand,
    UnreadableError,
)
from boardgen.games.pole_race.parser import NotedRound, Parser, read_round
from boardgen.games.pole_race.rules import FACES, Rules, Solo
from boardgen.games.pole_race.turn_reading import BareReading, TurnReading
from boardgen.games.sheets import worded

_MOST_DICE = 4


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

    def __init__(self, game: Game, rules: Rules, is_house_ruled: bool) -> None:
        self._game, self._rules, self._parser = game, rules, Parser(rules)
        self.lacks_moves = any(effect.adjust_die for effect in rules.effects)
        rewards, goals = list(rules.upgrades.rewards), list(rules.achievements.goals)
        self.words = [["sp", "pole", "up"], rewards, goals, rules.achievements.rewards]
        picks = [f" {word}" for word in (*rewards, *rules.achievements.rewards)]
        moves = [f", {move} {die}" for move in ("pole", "sp", "bonus") for die in FACES]
        slots = [slot.dice[:_MOST_DICE] for slot in rules.upgrades.slots[:_MOST_DICE]]
        fills = {
            spaced(some)
            for dice in slots
            for n in range(len(dice))
            for some in combinations(dice, n + 1)
        }
        moves += [f", up {dice} {key}" for dice in sorted(fills) for key in ["", *rewards]]
        claims = [f", claim {goal} {key}" for goal in goals for key in rules.achievements.rewards]
        self.omissions = [", sp rest", *picks, *moves, *claims]
        settings = get_args(Solo.model_fields["active"].annotation)
        self.switches: Mapping[str, Sequence[str]] = {"solo.active": settings} if rules.solo else {}

    def owns(self, part: str, line: str) -> bool:
        """Of the parts that are only dice, the longest is the roll."""
        dice = (each for each in PART.findall(line) if each[0].isdigit())
        return "comp" not in line and part == max(dice, key=len)

    def read_turn(self, text: str) -> Reading:
        noted = self._parser.read(text)
        is_bare = not (noted.rolls or noted.placed or noted.claim or noted.bonus)
        return (BareReading if is_bare else TurnReading)(self._game, self._rules, noted)

    def read_round(self, text: str) -> Reading:
        return RoundReading(self._game, read_round(text))

    def check_players(self, count: int) -> None:
        seats = self._game.seats
        if count < seats.start:
            raise UnreadableError("these rules have no solo game", "Put commas between the names.")
        if count not in seats:
            message = f"these rules seat {seats[-1]} players at most, not {count}"
            raise UnreadableError(message, "A variant with a longer `start_supply` seats more.")

    def refuse_figure(self, name: str, figure: float) -> Fault | None:
        boxes = {"wounds": self._rules.wound_boxes, "pole": len(self._rules.pole)}.get(name)
        if boxes is None or figure <= boxes:
            return None
        return Fault("checkpoint", f"a board has {counted(boxes, 'box', 'boxes')} for that")

    def last_change(self, name: str, value: Any) -> str:
        return f"last Pole die was a {value[-1]}" if name == "route" and value else ""

    def cell_text(self, column: str, cell: str) -> str:
        return cell if column in self.columns else worded(cell, "comp")

    def parts(self, turn: Turn) -> Sequence[str]:
        game, rolls, moves, last = self._game, list[tuple[int, ...]](), list[str](), list[str]()
        for state, event in turn.events:
            step = game.steps[state.step].name
            if isinstance(event, Move):
                if event.name in self.steps.get(step, ()):
                    moves += self._move_texts(state, event, rolls)
            elif step in ("throw", "rivals", "competitor") and event:
                rolls.append(tuple(sorted(game.throw(state).kept + event)))
            elif "bonus_die" in step:
                last.append(f"bonus {spaced(event or ())}")
        if turn.is_opening:
            return [moves[0] if moves else f"comp {spaced(rolls[0])}"]
        dice = " > ".join("".join(map(str, roll)) for roll in rolls)
        return (
            dice,
            ", ".join(moves + last),
            f"supply {game.value(turn.after, 'supply', turn.seat)}",
        )

    def _move_texts(self, state: State, move: Move, rolls: Sequence[tuple[int, ...]]) -> list[str]:
        name, picks = move
        if name in ("pole", "wait"):
            run, unused = picks or ((), ())
            dice = {"sp": without(self._game.value(state, "dice"), run + unused), "pole": run}
            return [f"{word} {spaced(some)}" for word, some in dice.items() if some]
        if name == "comp":
            left = without(rolls[0], picks[0])
            return [f"comp {spaced(picks[0])}" + f" ({spaced(left)})" * bool(left)]
        if name == "chosen":
            return [f"comp {picks[0]} chosen"]
        words = [*picks[1], picks[2]] if name == "up" else list(picks)
        return [spaced([name, *filter(None, words)])] * (name in ("up", "claim"))


class RoundReading(Reading):
    """The cursor says whether `chosen` has been played."""

    def __init__(self, game: Game, noted: NotedRound) -> None:
        self._game, self._noted = game, noted

    def start(self) -> bool:
        return False

    def events(self, state: State, cursor: bool) -> Candidates:
        placed, left, is_chosen, _ = self._noted
        step = self._game.steps[state.step].name
        if step == "rivals":
            # Any dice will do for those left, which need not be written.
            left = left or (FACES[0],) * (self._game.throw(state).count - len(placed))
            yield tuple(sorted(placed + left)), cursor
        elif step == "place":
            yield Move("comp", (placed,)), cursor
        elif step == "select":
            if len(placed + left) == 1 or not is_chosen:
                yield Move("chosen", placed) if is_chosen else Move("leave"), is_chosen
        else:
            yield placed + left, cursor

    def is_complete(self, before: State, state: State, cursor: bool) -> bool:
        return cursor == self._noted.is_chosen

    def progress(self, state: State, cursor: bool) -> float:
        return state.step if state.step >= 0 else len(self._game.steps)

    def fault(self, end: DeadEnd) -> Fault:
        (placed, left, _, span), solo = self._noted, self._game.values["solo"]
        if end.state.step < 0:
            message = f"{end.player} is first player, and holds no select reward"
            return Fault(
                "reward", message, ("If the die was rolled, drop `chosen`.",), span, ["held"]
            )
        hint = ""
        if odd := [die for die in placed + left if die not in FACES]:
            message = f"a die shows 1 to 6, not {odd[0]}"
        elif len(end.state.players) > 1:
            message, hint = (
                "with two or more players, a round has one Competitor die",
                "Write it as `comp 4`.",
            )
        elif len(placed) != solo["place"]:
            wanted, hint = counted(solo["place"], "die", "dice"), "Put any others in brackets."
            message = f"a solo round places {wanted}, not {len(placed)}"
        else:
            wanted = counted(solo["roll"], "die", "dice")
            message = f"a solo round rolls {wanted}, not {len(placed + left)}"
        return Fault("competitor", message, (hint,) * bool(hint), span, ())


SHORTHAND = PoleRaceShorthand
