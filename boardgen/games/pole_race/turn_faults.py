"""Why a turn in the shorthand did not fit, where the line and the dice disagree."""

import re
from typing import Any

from boardgen.base.wording import counted, listed, spaced
from boardgen.engine import Game, Move, State, Turn
from boardgen.engine.expressions.functions import within, without
from boardgen.engine.states import END
from boardgen.games.notation import DeadEnd, Fault, refusal_of
from boardgen.games.pole_race.parser import Noted
from boardgen.games.pole_race.phrases import goal_text
from boardgen.games.pole_race.rules import FACES, Rules

_ICON = re.compile(r":\w+: ?")
_MOVES = ("sp", "pole", "up", "claim", "bonus")
_NUMBERS = {
    "dice": {"action_dice": "the dice rolled"},
    "reroll": {"rerolls": "the re-rolls"},
    "pole-limit": {"pole_dice": "the dice allowed"},
    "pole-cost": {"pole_cost": "the cost of each box", "sponsor_bonus": "each Sponsor die"},
    "wounds": {"virtual_ones": "the 1s counted", "wound_at": "the 1s needed"},
}


def claims_in_order(noted: Noted) -> list[tuple[str, str | None]]:
    """One with no reward may rest on the others having taken the last."""
    return sorted(noted.claim, key=lambda claim: not claim[1])


def causes(game: Game, rules: Rules, state: State, topic: str) -> tuple[str, ...]:
    """A sentence for each number of the turn that effects change, and that bears on the topic."""
    effects = [
        (rules.upgrades.rewards[key].name, dict(rules.upgrades.rewards[key].effect))
        for key in game.value(state, "upgrades")
    ]
    rival = rules.competitors.get(game.value(state, "shown"))
    effects += [
        (rival.name if rival else "a rival's scale", effect)
        for effect in game.value(state, "effects")
    ]
    changes = {
        words: [f"{name} ({effect[key]:+})" for name, effect in effects if effect.get(key)]
        for key, words in _NUMBERS.get(topic, {}).items()
    }
    return tuple(
        f"In force on {words}: {listed(found)}." for words, found in changes.items() if found
    )


def sums(game: Game, rules: Rules, turn: Turn, figure: str) -> tuple[str, ...]:
    return causes(game, rules, turn.after, "pole-cost" if figure == "supply" else figure)


class TurnFaults:
    def __init__(self, game: Game, rules: Rules, noted: Noted, end: DeadEnd) -> None:
        self._game, self._rules, self._noted, self._end = game, rules, noted, end
        self._step = game.steps[end.state.step].name if end.state.step >= 0 else ""

    def _value(self, name: str) -> Any:
        return self._game.value(self._end.state, name)

    def fault(self) -> Fault:
        end, step = self._end, self._step
        if step in ("throw", "reroll") and not isinstance(end.event, Move):
            fault = self._wrong_roll()
        elif "bonus_die" in step:
            fault = Fault(
                "dice",
                f"a die shows 1 to 6, not {spaced(end.event or ())}",
                (),
                self._noted.span("bonus"),
                (),
            )
        elif isinstance(end.event, Move):
            fault = self._refused(end, end.event)
        else:
            fault = (self._misplaced() if step else None) or self._left_over()
        return fault._replace(
            hints=(
                *causes(self._game, self._rules, end.state, fault.rule)[
                    : None if fault.reads else 0
                ],
                *fault.hints,
            )
        )

    def _wrong_roll(self) -> Fault:
        noted, end = self._noted, self._end
        index = end.cursor.rolls
        dice = noted.rolls[min(index, len(noted.rolls) - 1)] if noted.rolls else noted.placed
        if odd := [die for die in dice if die not in FACES]:
            return Fault(
                "dice", f"a die shows 1 to 6, not {odd[0]}", (), noted.roll_span(index), ()
            )
        count = len(self._value("dice")) if index else self._game.throw(end.state).count
        fix = "After >, write all the dice as they then lie." if index else "Check the dice."
        message = f"this turn has {counted(count, 'die', 'dice')}, not {len(dice)}"
        return Fault(
            "dice",
            message,
            (fix,),
            noted.roll_span(index),
            () if index else self._game.steps[end.state.step].legality_reads,
        )

    def _refused(self, end: DeadEnd, move: Move) -> Fault:
        noted, game = self._noted, self._game
        if move.name == "reroll":
            return refusal_of(game, end, noted.roll_span(end.cursor.rolls))
        hint, holding = "", move.picks[0] if move.name == "claim" else ""
        if move.name == "up":
            hint, holding = self._open_slots(), move.picks[2] or move.picks[1][0]
        elif move.name == "claim":
            hint = self._goal(move.picks[0])
        fault = refusal_of(game, end, noted.span(move.name, holding=holding), hint)
        return self._unplaced(move.picks[1]) if fault.rule == "must-place" else fault

    def _misplaced(self) -> Fault | None:
        """Dice in the moves that the roll does not show, or the other way round."""
        noted, cursor = self._noted, self._end.cursor
        if self._step == "claim":
            goal = str(self._value("due")[0])
            free = without(self._rules.achievements.rewards, self._value("picked"))
            fix = f"Add `claim {goal}`" + (f" and a reward: {listed(free, 'or')}." if free else ".")
            message = f"{self._end.player} has met the goal {goal} and must claim it"
            return Fault("achievement", message, (self._goal(goal), fix), None, ["due"])
        if 1 in noted.placed:
            message, span = (
                "a 1 goes to the Wound area and cannot be placed",
                noted.span(*_MOVES[:3], holding=1),
            )
            return Fault("locked-ones", message, ("Leave 1s out of the moves.",), span, ())
        rolled = self._value("rolled")
        if not within(noted.placed, rolled):
            die = without(noted.placed, rolled)[0]
            placed, shown = (_faces(dice.count(die), die) for dice in (noted.placed, rolled))
            message = f"the moves place {placed}, but the dice show {shown}"
            return Fault(
                "dice",
                message,
                (f"The dice lie as {spaced(rolled)}.",),
                noted.span(*_MOVES[:3], holding=die),
                (),
            )
        if cursor.ups:
            message = f"no open Upgrade slot takes {spaced(cursor.ups[0][0])}"
            return Fault(
                "upgrade",
                message,
                (self._open_slots(),),
                noted.span("up", holding=cursor.ups[0][0][0]),
                ["slots"],
            )
        left = without(self._value("dice"), sum(noted.sp, ()))
        return self._unplaced(left) if left else None

    def _unplaced(self, left: tuple[object, ...]) -> Fault:
        dice = f"{listed(f'a {die}' for die in left)} {'is' if len(left) == 1 else 'are'}"
        fix = f"Sponsors takes any die: add `sp {spaced(left)}` or `sp rest`."
        reads = ["wounds", "effects"] * (not self._noted.placed) + ["pole"] * bool(
            self._noted.pole
        )  # Dice may be left over on the winning turn.
        return Fault(
            "must-place",
            f"every die but a 1 must be placed, and {dice} left",
            (fix,),
            self._noted.roll_span(-1),
            reads,
        )

    def _left_over(self) -> Fault:
        """The turn ended before all that the line says was played."""
        noted, game, end = self._noted, self._game, self._end
        if end.state.seat not in end.state.in_play:
            hints = (
                f"The dice lie as {spaced(self._value('rolled'))}.",
                *causes(game, self._rules, end.state, "wounds"),
                "Write this turn as its roll alone.",
            )
            message = f"{end.player} marks the last Wound box and is out before any move"
            return Fault(
                "game-over", message, hints, noted.span(*_MOVES), ["wounds", "upgrades", "effects"]
            )
        claims = claims_in_order(noted)[end.cursor.claims :]
        if end.cursor.bonuses < len(noted.bonus) and all(reward != "bonus" for _, reward in claims):
            message = (
                "the bonus reward is used once"
                if end.cursor.bonuses
                else f"{end.player} holds no bonus reward"
            )
            return Fault(
                "reward",
                message,
                (f"Rewards held: {listed(self._value('held'))}.",),
                noted.span("bonus"),
                ["held"],
            )
        if end.state.step == END:
            return Fault(
                "game-over",
                "the game has ended before this",
                (),
                noted.span("claim") or noted.span(*_MOVES),
            )
        claiming = next((step for step in game.steps if "claim" in step.moves), None)
        if not (claims and claiming):
            return Fault("move", "not all of this line can be played in this turn")
        if len(end.state.players) == 1:
            return Fault(
                "achievement", "the solo game has no Achievements", (), noted.span("claim"), ()
            )
        move = Move("claim", claims[0])
        return self._refused(
            end._replace(state=end.state._replace(step=claiming.index), event=move), move
        )

    def _goal(self, key: str) -> str:
        figures = ", ".join(f"{name} {self._value(name)}" for name in self._game.figures)
        text = goal_text(self._rules.achievements.goals[key]).replace("\u00a0", " ")
        goal, player = _ICON.sub("", text).strip(". "), self._end.player
        return f"The goal reads: {goal}. Once the Pole is paid, {player} has {figures}."

    def _open_slots(self) -> str:
        slots = zip(self._value("slots"), self._rules.upgrades.slots, strict=False)
        needs = [
            spaced(needed) + " at once" * (len(needed) > 1 and not slot.save_up)
            for needed, slot in slots
            if needed
        ]
        free = listed(without(tuple(self._rules.upgrades.rewards), self._value("upgrades")), "or")
        return (
            f"The open slots need: {'; '.join(needs)}. Left to pick: {free}."
            if needs
            else "No slot is open."
        )


def _faces(count: int, die: int) -> str:
    """Such as "two 6s", as digits side by side would read as dice."""
    words = ("no", "one", "two", "three", "four", "five")
    return f"{words[count] if count < len(words) else count} {die}{'s' * (count != 1)}"
