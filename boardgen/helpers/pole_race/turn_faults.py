"""Words for why a turn in the shorthand did not fit, once the engine has found that."""

from typing import Any

from boardgen.base.message_words import counted, listed, spaced
from boardgen.engine import Game, Move, State
from boardgen.engine.language.functions import without
from boardgen.engine.state import END
from boardgen.helpers.pole_race import FACES
from boardgen.helpers.pole_race.parser import Claim, Dice, RaceLine
from boardgen.interfaces.reading import DeadEnd, Fault, refusal_of

_PLACINGS = ("sp", "pole", "up")
_MOVES = (*_PLACINGS, "claim", "bonus")
_PRICES = {"pole_cost": "the cost of each box", "sponsor_bonus": "each Sponsor die"}
# For a rule or a figure: the numbers of a turn that bear on it.
_NUMBERS = {
    "dice": {"action_dice": "the dice rolled"},
    "reroll": {"rerolls": "the re-rolls"},
    "pole-limit": {"pole_dice": "the dice allowed"},
    "pole-cost": _PRICES,
    "supply": _PRICES,
    "wounds": {"virtual_ones": "the 1s counted", "wound_at": "the 1s needed"},
}


def effects_in_force(game: Game, state: State, topic: str) -> list[str]:
    """A sentence for each number that bears on a rule or a figure, and that effects change."""
    rules = game.values
    owned = [rules["upgrades"]["rewards"][key] for key in game.value(state, "upgrades")]
    competitor = rules["competitors"].get(game.value(state, "shown"))
    rival = competitor["name"] if competitor else "a rival's scale"
    effects = [(upgrade["name"], upgrade["effect"]) for upgrade in owned]
    effects += [(rival, effect) for effect in game.value(state, "effects")]
    sentences = []
    for key, words in _NUMBERS.get(topic, {}).items():
        if changes := [f"{name} ({effect[key]:+})" for name, effect in effects if effect.get(key)]:
            sentences.append(f"In force on {words}: {listed(changes)}.")
    return sentences


class RaceFaults:
    def __init__(self, game: Game, noted: RaceLine, end: DeadEnd) -> None:
        self._game, self._rules, self._noted, self._end = game, game.values, noted, end

    def fault(self) -> Fault:
        fault = self.at_step()
        if not fault.reads:
            return fault
        effects = effects_in_force(self._game, self._end.state, fault.rule)
        return fault._replace(hints=(*effects, *fault.hints))

    def at_step(self) -> Fault:
        if isinstance(self._end.event, Move):
            return self._refused(self._end, self._end.event)
        match self._game.step_name(self._end.state):
            case "throw" | "reroll":
                return self._wrong_roll()
            case "bonus_die" | "late_bonus_die":
                message = f"a die shows 1 to 6, not {spaced(self._end.event or ())}"
                return Fault("dice", message, span=self._noted.span("bonus"), reads=())
            case "claim":
                return self._unclaimed()
            case "":
                return self._left_over()
        return self._misplaced() or self._left_over()

    def _refused(self, end: DeadEnd, move: Move) -> Fault:
        game, noted = self._game, self._noted
        match move:
            case Move("reroll"):
                return refusal_of(game, end, noted.roll_span(end.cursor.rolls))
            case Move("up", (_, spent, reward)):
                span = noted.span("up", holding=reward or spent[0])
                return refusal_of(game, end, span, self._open_slots())
            case Move("claim", (goal, _)):
                return refusal_of(game, end, noted.span("claim", holding=goal), self._goal(goal))
        fault = refusal_of(game, end, noted.span(move.name))
        return self._unplaced(move.picks[1]) if fault.rule == "must-place" else fault

    def _wrong_roll(self) -> Fault:
        noted, state, index = self._noted, self._end.state, self._end.cursor.rolls
        dice = noted.rolls[min(index, len(noted.rolls) - 1)] if noted.rolls else noted.placed
        span = noted.roll_span(index)
        if odd := [die for die in dice if die not in FACES]:
            return Fault("dice", f"a die shows 1 to 6, not {odd[0]}", span=span, reads=())
        count = len(self._value("dice")) if index else self._game.throw(state).count
        message = f"this turn has {counted(count, 'die', 'dice')}, not {len(dice)}"
        fix = "After >, write all the dice as they then lie." if index else "Check the dice."
        reads = () if index else self._game.steps[state.step].legality_reads
        return Fault("dice", message, hints=(fix,), span=span, reads=reads)

    def _misplaced(self) -> Fault | None:
        """Dice in the moves that the roll does not show, or the other way round."""
        noted, rolled = self._noted, self._value("rolled")
        if 1 in noted.placed:
            message = "a 1 goes to the Wound area and cannot be placed"
            fix, span = "Leave 1s out of the moves.", noted.span(*_PLACINGS, holding=1)
            return Fault("locked-ones", message, hints=(fix,), span=span, reads=())
        if unrolled := without(noted.placed, rolled):
            die = unrolled[0]
            placed, shown = _how_many(die, noted.placed), _how_many(die, rolled)
            message = f"the moves place {placed}, but the dice show {shown}"
            span = noted.span(*_PLACINGS, holding=die)
            return Fault("dice", message, hints=(self._dice_lie(),), span=span, reads=())
        if ups := self._end.cursor.ups:
            dice, _ = ups[0]
            message = f"no open Upgrade slot takes {spaced(dice)}"
            why, span = self._open_slots(), noted.span("up", holding=dice[0])
            return Fault("upgrade", message, hints=(why,), span=span, reads=["slots"])
        left = without(self._value("dice"), noted.sponsors)
        return self._unplaced(left) if left else None

    def _unplaced(self, left: Dice) -> Fault:
        noted = self._noted
        dice, verb = listed(f"a {die}" for die in left), "is" if len(left) == 1 else "are"
        message = f"every die but a 1 must be placed, and {dice} {verb} left"
        fix = f"Sponsors takes any die: add `sp {spaced(left)}` or `sp rest`."
        reads = []
        if not noted.placed:  # The last Wound would excuse that.
            reads += ["wounds", "effects"]
        if noted.pole:  # So would the last Pole box.
            reads += ["pole"]
        return Fault("must-place", message, hints=(fix,), span=noted.roll_span(-1), reads=reads)

    def _unclaimed(self) -> Fault:
        goal = self._value("due")[0]
        message = f"{self._end.player} has met the goal {goal} and must claim it"
        fix = f"Add `claim {goal}`."
        if free := without(self._rules["achievements"]["rewards"], self._value("picked")):
            fix = f"Add `claim {goal}` and a reward: {listed(free, 'or')}."
        return Fault("achievement", message, hints=(self._goal(goal), fix), reads=["due"])

    def _left_over(self) -> Fault:
        """The turn ended before all that the line says was played."""
        noted, state, cursor = self._noted, self._end.state, self._end.cursor
        claims = noted.claims[cursor.claims :]
        if state.actor not in state.in_play:
            return self._knocked_out()
        if noted.bonuses[cursor.bonuses :] and all(reward != "bonus" for _, reward in claims):
            return self._no_bonus()
        if state.step == END:
            span = noted.span("claim") or noted.span(*_MOVES)
            return Fault("game-over", "the game has ended before this", span=span)
        step = next((step for step in self._game.steps if "claim" in step.moves), None)
        if claims and step:
            return self._unearned(claims[0], step.index)
        return Fault("move", "not all of this line can be played in this turn")

    def _knocked_out(self) -> Fault:
        message = f"{self._end.player} marks the last Wound box and is out before any move"
        effects = effects_in_force(self._game, self._end.state, "wounds")
        hints = (self._dice_lie(), *effects, "Write this turn as its roll alone.")
        span, reads = self._noted.span(*_MOVES), ["wounds", "upgrades", "effects"]
        return Fault("game-over", message, hints=hints, span=span, reads=reads)

    def _no_bonus(self) -> Fault:
        message = f"{self._end.player} holds no bonus reward"
        if self._end.cursor.bonuses:
            message = "the bonus reward is used once"
        held, span = f"Rewards held: {listed(self._value('held'))}.", self._noted.span("bonus")
        return Fault("reward", message, hints=(held,), span=span, reads=["held"])

    def _unearned(self, claim: Claim, step: int) -> Fault:
        """The step for claims was skipped, so ask the engine what it would have said there."""
        end, move = self._end, Move("claim", claim)
        if len(end.state.players) == 1:
            span = self._noted.span("claim")
            return Fault("achievement", "the solo game has no Achievements", span=span, reads=())
        return self._refused(end._replace(state=end.state._replace(step=step), event=move), move)

    def _value(self, name: str) -> Any:
        return self._game.value(self._end.state, name)

    def _dice_lie(self) -> str:
        return f"The dice lie as {spaced(self._value('rolled'))}."

    def _goal(self, key: str) -> str:
        figures = ", ".join(f"{name} {self._value(name)}" for name in self._game.figures)
        goal = self._rules["achievements"]["goals"][key]
        needs = [f"{name} {least} or more" for name, least in goal["at_least"].items() if least]
        needs += [f"{name} {most} at most" for name, most in goal["at_most"].items()]
        text = listed(needs or [goal["text"].strip(". ") or "a finished turn"]).replace("_", " ")
        return (
            f"{goal['name']} needs {text}. Once the Pole is paid, {self._end.player} has {figures}."
        )

    def _open_slots(self) -> str:
        upgrades = self._rules["upgrades"]
        needs = [
            spaced(needed) if len(needed) == 1 or slot["save_up"] else f"{spaced(needed)} at once"
            for needed, slot in zip(self._value("slots"), upgrades["slots"], strict=False)
            if needed
        ]
        if not needs:
            return "No slot is open."
        free = without(tuple(upgrades["rewards"]), self._value("upgrades"))
        return f"The open slots need: {'; '.join(needs)}. Left to pick: {listed(free, 'or')}."


def _how_many(die: int, dice: Dice) -> str:
    """Such as "two 6s", as digits side by side would read as dice."""
    count, words = dice.count(die), ("no", "one", "two", "three", "four", "five")
    amount = words[count] if count < len(words) else count
    return f"{amount} {die}" if count == 1 else f"{amount} {die}s"
