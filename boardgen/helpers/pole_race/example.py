"""The start of a game, with dice picked to show a locked 1, a re-roll and every area."""

from itertools import cycle, islice
from typing import NamedTuple

from boardgen.engine import Event, Game, Move, State, Turn
from boardgen.engine.example_turns import Definitions, Wishes, example_turn
from boardgen.engine.language.functions import without
from boardgen.engine.state import BETWEEN
from boardgen.helpers.pole_race.parser import Dice
from boardgen.helpers.pole_race.rules import FACES, RaceRules
from boardgen.helpers.pole_race.writer import competitor_text, turn_parts

_NAMES = ("Ann", "Bob")
_COLUMNS = ("round", "comp", "player", "dice", "moves", "supply")
_TURNS = 3
_PLAIN_TURN = 1
"""This turn, counted from 0, has no re-roll and no 1, to show the shortest way to write one."""
_FIRST_POLE_DIE = 3
_SPONSOR_DICE = (5, 4, 3, 5, 6, 4, 6)
_POOR_DIE = 2


class Plan(NamedTuple):
    """What a turn is to show."""

    first_roll: Dice
    second_roll: Dice
    """What the poor dice of the first roll become, if there is a re-roll."""
    up: Move | None
    pole_die: int


class Examples:
    def __init__(self, game: Game, rules: RaceRules) -> None:
        self._game, self._rules, self._ask = game, rules, Definitions(game)

    def example(self, players: int) -> dict[str, object]:
        """Rows for the log sheet, and the first turn step by step."""
        game, state = self._game, self._game.start(players)
        rows: list[dict[str, object]] = []
        first_turn: dict[str, object] = {}
        while len(rows) < _TURNS and state.step == BETWEEN:
            row: dict[str, object] = dict.fromkeys(_COLUMNS, "")
            if game.due(state).is_opening:
                opening = example_turn(game, state, self._calm_opening())
                state = opening.after
                row.update(round=state.round_number, comp=competitor_text(game, opening))
            if state.step == BETWEEN:
                turn = example_turn(game, state, self._planned_turn(len(rows)))
                state, first_turn = turn.after, first_turn or self._pictured(turn)
                dice, moves, _ = turn_parts(game, turn)
                supply = game.value(state, "supply")
                row.update(player=_NAMES[turn.seat], dice=dice, moves=moves, supply=supply)
            rows.append(row)
        return {"players": _NAMES[:players], "rows": rows, "turn": first_turn}

    def _calm_opening(self) -> Wishes:
        game = self._game

        def calmest(state: State, events: list[Event]) -> list[Event]:
            def upset(event: Event) -> tuple[bool, int]:
                after = game.apply(state, event)
                return after.step != BETWEEN, self._disturbance(after)

            return sorted(events, key=upset)

        return {
            "rivals": lambda state: [self._rivals_dice(state)],
            "place": lambda state: calmest(state, list(game.moves(state))),
            "competitor": lambda state: calmest(state, [(face,) for face in FACES]),
        }

    def _rivals_dice(self, state: State) -> Dice:
        """A die for each scale in turn, and a 6 to leave over."""
        scales = self._rules.solo.scales.values() if self._rules.solo else ()
        faces = cycle(min(scale.faces) for scale in scales if scale.faces)
        count = self._game.throw(state).count - 1
        start = (state.round_number - 1) * count
        return tuple(sorted((*islice(faces, start, start + count), FACES[-1])))

    def _disturbance(self, state: State) -> int:
        """How far the Competitors bend the example, which never puts a second die on the Pole."""
        return sum(
            abs(change)
            for effect in self._game.value(state, "effects")
            for key, change in effect.items()
            if key != "text" and not (key == "pole_dice" and change > 0)
        )

    def _planned_turn(self, index: int) -> Wishes:
        value = self._game.value

        def throw(state: State) -> list[Event]:
            plan = self._plan(index, state)
            return [plan.second_roll if value(state, "rerolled") else plan.first_roll]

        def reroll(state: State) -> list[Event]:
            poor = (_POOR_DIE,) * len(self._plan(index, state).second_roll)
            return [] if value(state, "rerolled") else [Move("reroll", (poor,))]

        def upgrade(state: State) -> list[Event]:
            is_first = self._ask(state, "len(dice) == len(but_ones(rolled))")
            return [self._plan(index, state).up] if is_first else []

        def advance(state: State) -> list[Event]:
            return [Move("pole", ((self._plan(index, state).pole_die,), ()))]

        return {"throw": throw, "reroll": reroll, "upgrade": upgrade, "advance": advance}

    def _plan(self, index: int, state: State) -> Plan:
        count = self._ask(state, "max(1, number('action_dice'))")
        up = None if index == _PLAIN_TURN else self._upgrade(state, most_dice=count - 3)
        spent = up.picks[1] if up else ()
        pole_die = self._ask(state, "after(route[-1]) if route else 0") or _FIRST_POLE_DIE
        spare = count - len(spent) - 1
        ones = (1,) if index == 0 and spare > 2 and not self._ask(state, "is_wound([1])") else ()
        sponsors = tuple(sorted(islice(cycle(_SPONSOR_DICE), index, index + spare - len(ones))))
        second_roll: Dice = ()
        if index != _PLAIN_TURN and self._ask(state, "rerolls"):
            second_roll = sponsors[-2:] or (pole_die,)
        kept = without((*ones, *spent, pole_die, *sponsors), second_roll)
        first_roll = tuple(sorted(kept + (_POOR_DIE,) * len(second_roll)))
        return Plan(first_roll, second_roll, up, pole_die)

    def _upgrade(self, state: State, most_dice: int) -> Move | None:
        for slot, needed in enumerate(self._game.value(state, "slots")):
            if 0 < len(needed) <= most_dice:
                return Move("up", (slot, needed, self._ask(state, "get(unowned, 0)")))
        return None

    def _pictured(self, turn: Turn) -> dict[str, object]:
        """What a picture of the turn shows."""
        value, after = self._game.value, turn.after
        picks = {event.name: event.picks for _, event in turn.events if isinstance(event, Move)}
        (rerolled,) = picks.get("reroll", [()])
        _, spent, bought = picks.get("up", (0, (), None))
        run, _ = picks.get("pole", ((), ()))
        final = value(after, "rolled") or ()
        kept = value(after, "kept") if rerolled else final
        sponsors = without(value(after, "dice"), run) if turn.seat in after.in_play else ()
        return {
            "affected": self._disturbance(after) > 0,
            "kept": kept,
            "rerolled": rerolled,
            "new": without(final, kept),
            "ones": (1,) * final.count(1),
            "wounded": value(after, "wounds") > value(turn.before, "wounds", turn.seat),
            "slot": spent,
            "upgrade": bought or "",
            "upgrade_name": self._rules.upgrades.rewards[bought].name if bought else "",
            "sponsors": sponsors,
            "income": self._ask(after, "income(some)", some=sponsors),
            "pole": run,
            "cost": self._ask(after, "price(0, boxes)", boxes=len(run)),
            "next": (self._ask(after, "after(die)", die=run[-1]),) if run else tuple(FACES[1:]),
            "supply": value(after, "supply"),
        }
