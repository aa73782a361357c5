"""Explains why a turn in the shorthand did not fit, where no rule's `because` says it all."""

from typing import Any

from boardgen.base.message_words import counted, listed, spaced
from boardgen.engine import Game, Move, State
from boardgen.engine.language.functions import without
from boardgen.engine.state import END
from boardgen.helpers.pole_race import FACES, Dice, rule
from boardgen.helpers.pole_race.parser import RaceLine
from boardgen.interfaces.reading import DeadEnd, Fault

_PLACINGS = ("sp", "pole", "up")
_MOVES = (*_PLACINGS, "claim", "bonus")
_PRICES = {"pole_cost": "the cost of each box", "sponsor_bonus": "each Sponsor die"}
_ONES = {"virtual_ones": "the 1s counted", "wound_at": "the 1s needed"}
# For a rule or a figure: the numbers of a turn that bear on it.
_NUMBERS = {"pole-cost": _PRICES, "supply": _PRICES, "wounds": _ONES} | {
    "dice": {"action_dice": "the dice rolled"},
    "reroll": {"rerolls": "the re-rolls"},
    "pole-limit": {"pole_dice": "the dice allowed"},
}


def effects_in_force(game: Game, state: State, topic: str) -> list[str]:
    """A sentence for each number that bears on a rule or a figure, and that effects change."""
    rewards, owned = rule(game, "upgrades.rewards"), game.value(state, "upgrades")
    rival = rule(game, "competitors").get(game.value(state, "shown"), {"name": "a rival's scale"})
    effects = [(rewards[key]["name"], rewards[key]["effect"]) for key in owned if key in rewards]
    effects += [(rival["name"], e) for e in game.value(state, "effects") if isinstance(e, dict)]
    sentences = []
    for key, words in _NUMBERS.get(topic, {}).items():
        changes = [(name, each[key]) for name, each in effects if isinstance(each.get(key), int)]
        if named := [f"{name} ({change:+})" for name, change in changes if change]:
            sentences.append(f"In force on {words}: {listed(named)}.")
    return sentences


class RaceFaults:
    def __init__(self, game: Game, line: RaceLine, end: DeadEnd) -> None:
        self._game, self._line, self._end = game, line, end

    def fault(self) -> Fault:
        game, line, end = self._game, self._line, self._end
        match game.step_name(end.state), end.event:
            case _, Move("reroll"):
                return end.refusal(game, line.roll_span(end.cursor.rolls))
            case _, Move("up", (_, spent, reward)):
                span = line.span("up", holding=reward or spent[0])
                return end.refusal(game, span, self._open_slots())
            case _, Move("claim", (goal, _)):
                return end.refusal(game, line.span("claim", holding=goal), self._goal(goal))
            case _, Move(name, picks):
                fault = end.refusal(game, line.span(name))
                return self._unplaced(picks[1]) if picks and fault.rule == "must-place" else fault
            case "throw" | "reroll", _:
                return self._wrong_roll()
            case "bonus_die" | "late_bonus_die", faces:
                message = f"a die shows 1 to 6, not {spaced(faces or ())}"
                return Fault("dice", message, (), line.span("bonus"), ())
            case "claim", _ if due := self._value("due"):
                message, fix = f"{end.player} has met the goal {due[0]}", f"Add `claim {due[0]}`"
                if free := without(rule(game, "achievements.rewards"), self._value("picked")):
                    fix += f" and a reward: {listed(free, 'or')}"
                hints = (self._goal(due[0]), f"{fix}.")
                return Fault("achievement", f"{message} and must claim it", hints, None, ["due"])
        return (end.state.step >= 0 and self._misplaced()) or self._left_over()

    def _wrong_roll(self) -> Fault:
        line, state, index = self._line, self._end.state, self._end.cursor.rolls
        dice = line.rolls[min(index, len(line.rolls) - 1)] if line.rolls else line.placed
        span, step = line.roll_span(index), self._game.steps[state.step]
        if odd := [die for die in dice if die not in FACES]:
            return Fault("dice", f"a die shows 1 to 6, not {odd[0]}", (), span, ())
        is_first = step.throw and not index
        count = self._game.throw(state).count if is_first else len(self._value("dice"))
        message = f"this turn has {counted(count, 'die', 'dice')}, not {len(dice)}"
        fix = "Check the dice." if is_first else "After >, write all the dice as they then lie."
        return Fault("dice", message, (fix,), span, step.legality_reads if is_first else ())

    def _misplaced(self) -> Fault | None:
        """Find dice in the moves that the roll does not show, or the other way round."""
        line, rolled = self._line, self._value("rolled")
        if 1 in line.placed:
            message = "a 1 goes to the Wound area and cannot be placed"
            span = line.span(*_PLACINGS, holding=1)
            return Fault("locked-ones", message, ("Leave 1s out of the moves.",), span, ())
        if unrolled := without(line.placed, rolled):
            placed, shown = (_how_many(unrolled[0], dice) for dice in (line.placed, rolled))
            message = f"the moves place {placed}, but the dice show {shown}"
            span = line.span(*_PLACINGS, holding=unrolled[0])
            return Fault("dice", message, (f"The dice lie as {spaced(rolled)}.",), span, ())
        if ups := self._end.cursor.ups:
            message = f"no open Upgrade slot takes {spaced(dice := ups[0][0])}"
            span = line.span("up", holding=dice[0])
            return Fault("upgrade", message, (self._open_slots(),), span, ["slots"])
        left = without(self._value("dice"), line.sponsors)
        return self._unplaced(left) if left else None

    def _unplaced(self, left: Dice) -> Fault:
        dice, verb = listed(f"a {die}" for die in left), "is" if len(left) == 1 else "are"
        message = f"every die but a 1 must be placed, and {dice} {verb} left"
        fix = f"Sponsors takes any die: add `sp {spaced(left)}` or `sp rest`."
        # The last Wound would excuse a turn with no moves, and the last Pole box any dice left.
        reads = ["pole"] if self._line.pole else [] if self._line.placed else ["wounds", "effects"]
        return Fault("must-place", message, (fix,), self._line.roll_span(-1), reads)

    def _left_over(self) -> Fault:
        """Explain why the turn ended before all that the line says was played."""
        game, line, end = self._game, self._line, self._end
        state, claims = end.state, line.claims[end.cursor.claims :]
        if state.actor not in state.in_play:
            message = f"{end.player} marks the last Wound box and is out before any move"
            why = [f"The dice lie as {spaced(self._value('rolled'))}."]
            why += [*effects_in_force(game, state, "wounds"), "Write this turn as its roll alone."]
            reads = ["wounds", "upgrades", "effects"]
            return Fault("game-over", message, tuple(why), line.span(*_MOVES), reads)
        if line.bonuses[end.cursor.bonuses :] and all(reward != "bonus" for _, reward in claims):
            message = f"{end.player} holds no bonus reward"
            message = "the bonus reward is used once" if end.cursor.bonuses else message
            held = f"Rewards held: {listed(self._value('held'))}."
            return Fault("reward", message, (held,), line.span("bonus"), ["held"])
        span = line.span("claim") or line.span(*_MOVES)
        if state.step == END:
            return Fault("game-over", "the game has ended before this", (), span)
        if claims and len(state.players) == 1:
            return Fault("achievement", "the solo game has no Achievements", (), span, ())
        if claims and (steps := [step.index for step in game.steps if "claim" in step.moves]):
            # The step for claims was skipped, so ask the engine what it would have said there.
            there, claim = state._replace(step=steps[0]), Move("claim", claims[0])
            if not game.is_legal(there, claim):
                return RaceFaults(game, line, end._replace(state=there, event=claim)).fault()
        return Fault("move", "not all of this line can be played in this turn")

    def _value(self, name: str) -> Any:
        return self._game.value(self._end.state, name)

    def _goal(self, key: str) -> str:
        figures = ", ".join(f"{name} {self._value(name)}" for name in self._game.figures)
        goal, needs = rule(self._game, "achievements.goals").get(key, {}), list[str]()
        for bound, words in (("at_least", "or more"), ("at_most", "at most")):
            limits = goal[bound].items() if isinstance(goal.get(bound), dict) else ()
            needs += [f"{name} {n} {words}" for name, n in limits if n or bound == "at_most"]
        goal = f"{goal['name']} needs {listed(needs).replace('_', ' ')}. " if needs else ""
        return f"{goal}Once the Pole is paid, {self._end.player} has {figures}."

    def _open_slots(self) -> str:
        slots = zip(self._value("slots"), rule(self._game, "upgrades.slots"), strict=False)
        needs = [
            spaced(dice) if len(dice) == 1 or slot.get("save_up") else f"{spaced(dice)} at once"
            for dice, slot in slots
            if dice
        ]
        free = listed(without(rule(self._game, "upgrades.rewards"), self._value("upgrades")), "or")
        hint = f"The open slots need: {'; '.join(needs)}. Left to pick: {free}."
        return hint if needs else "No slot is open."


def _how_many(die: int, dice: Dice) -> str:
    """Count a face in words, such as "two 6s", as digits side by side would read as dice."""
    count, words = dice.count(die), ("no", "one", "two", "three", "four", "five")
    return f"{words[count] if count < len(words) else count} {die}{'s' * (count != 1)}"
