"""The start of a game, with dice picked to show a locked 1, a re-roll and every area."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice
from typing import Any

from boardgen.engine import Event, Game, Move, State, Turn
from boardgen.engine.expressions.functions import without
from boardgen.engine.states import BETWEEN
from boardgen.games.examples import example_turn
from boardgen.games.pole_race.rules import FACES, Rules
from boardgen.games.pole_race.shorthand import PoleRaceShorthand
from boardgen.layout.tree import Scalar

_NAMES = ("Ann", "Bob")
_TURNS = 3
_FIRST_POLE_DIE = 3
_SPONSOR_DICE = (5, 4, 3, 5, 6, 4, 6)
_POOR_DIE = 2
_PLAIN_TURN = 1
"""This turn, counted from 0, has no re-roll and no 1, to show the shortest way to write one."""


class Examples:
    def __init__(self, game: Game, rules: Rules) -> None:
        self._game, self._rules = game, rules
        self._shorthand = PoleRaceShorthand(game, rules, False)
        self._asked: dict[str, Any] = {}

    def ask(self, state: State, expression: str, *dice: object) -> Any:
        """Work something out by the game's own definitions. It sees the dice as `some`."""
        if expression not in self._asked:
            self._asked[expression] = self._game.expression(
                Scalar(expression, self._game.rules.place), ["some"]
            )
        return self._asked[expression](state, (dice,))

    def example(self, players: int) -> dict[str, object]:
        """Rows for the log sheet, and the first turn step by step."""
        game, state = self._game, self._game.start(players)
        rows: list[dict[str, object]] = []
        first_turn: dict[str, object] = {}
        while len(rows) < _TURNS and state.step == BETWEEN:
            row: dict[str, object] = dict.fromkeys(
                ("round", "comp", "player", "dice", "moves", "supply"), ""
            )
            if game.due(state).is_opening:
                turn = example_turn(game, state, self._opening)
                state = turn.after
                row |= {
                    "round": state.round_number,
                    "comp": self._shorthand.parts(turn)[0].removeprefix("comp "),
                }
            if state.step == BETWEEN:
                turn = example_turn(game, state, partial(self._turn, len(rows)))
                state, (dice, moves, _) = turn.after, self._shorthand.parts(turn)
                first_turn = first_turn or self._steps(turn)
                row |= {"player": _NAMES[turn.seat], "dice": dice, "moves": moves}
                row["supply"] = game.value(state, "supply")
            rows.append(row)
        return {"players": _NAMES[:players], "rows": rows, "turn": first_turn}

    def _disturbance(self, state: State) -> tuple[bool, int]:
        """How far the Competitors bend the example, which never puts a second die on the Pole."""
        changes = (item for effect in self._game.value(state, "effects") for item in effect.items())
        return state.step != BETWEEN, sum(
            abs(min(0, n) if key == "pole_dice" else n) for key, n in changes if key != "text"
        )

    def _opening(self, state: State, step: str) -> Iterator[Event]:
        game = self._game
        if step == "rivals":  # Spread over the scales, and the last one left over.
            scales = (
                [min(scale.faces) for scale in self._rules.solo.scales.values() if scale.faces]
                if self._rules.solo
                else []
            )
            start = (state.round_number - 1) * (count := game.throw(state).count - 1)
            yield tuple(sorted((*islice(cycle(scales), start, start + count), FACES[-1])))
        elif step in ("place", "competitor"):
            events = (
                game.moves(state)
                if step == "place"
                else [faces for faces, _ in game.throw(state).outcomes]
            )
            yield from sorted(events, key=lambda event: self._disturbance(game.apply(state, event)))

    def _plan(
        self, index: int, state: State
    ) -> tuple[Move | None, int, tuple[int, ...], tuple[int, ...]]:
        """The Upgrade, the Pole die, the Sponsor dice, and all the dice that the turn ends on."""
        count, slots = self.ask(state, "[max(1, number('action_dice')), slots]")
        slot = next((i for i, needed in enumerate(slots) if 0 < len(needed) <= count - 3), None)
        up = (
            None
            if slot is None or index == _PLAIN_TURN
            else Move("up", (slot, slots[slot], self.ask(state, "get(unowned, 0)")))
        )
        spent = up.picks[1] if up else ()
        pole = self.ask(state, "after(route[-1]) if route else 0") or _FIRST_POLE_DIE
        spare = count - len(spent) - 1
        ones = (1,) * (index == 0 and spare > 2 and self.ask(state, "not is_wound(some)", 1))
        sponsors = tuple(sorted(islice(cycle(_SPONSOR_DICE), index, index + spare - len(ones))))
        return up, pole, sponsors, tuple(sorted((*ones, *spent, pole, *sponsors)))

    def _turn(self, index: int, state: State, step: str) -> Iterator[Event]:
        up, pole, sponsors, final = self._plan(index, state)
        has_rerolled, may_reroll = self.ask(state, "[rerolled, rerolls]")
        changed = (sponsors[-2:] or (pole,)) * (may_reroll and index != _PLAIN_TURN)
        poor = (_POOR_DIE,) * len(changed)
        if step == "throw":
            yield changed if has_rerolled else tuple(sorted(without(final, changed) + poor))
        elif step == "reroll":
            yield Move("reroll", (poor,)) if not has_rerolled else Move("stay")
        elif step == "upgrade" and self.ask(state, "len(dice) == len(but_ones(rolled))"):
            yield up
        yield Move("pole", ((pole,), ()))

    def _steps(self, turn: Turn) -> dict[str, object]:
        """What a picture of the turn shows."""
        game, after = self._game, turn.after
        picks = {event.name: event.picks for _, event in turn.events if isinstance(event, Move)}
        final, rerolled = game.value(after, "rolled") or (), picks.get("reroll", [()])[0]
        kept = game.value(after, "kept") if rerolled else final
        (_, spent, bought), run = picks.get("up", (0, (), None)), picks.get("pole", [()])[0]
        is_out = turn.seat not in after.in_play
        sponsors = () if is_out else without(game.value(after, "dice"), run)
        return {
            "affected": self._disturbance(after)[1] > 0,
            "kept": kept,
            "rerolled": rerolled,
            "new": without(final, kept),
            "ones": (1,) * final.count(1),
            "wounded": game.value(after, "wounds") > game.value(turn.before, "wounds", turn.seat),
            "slot": spent,
            "upgrade": bought or "",
            "upgrade_name": self._rules.upgrades.rewards[bought].name if bought else "",
            "sponsors": sponsors,
            "income": self.ask(after, "income(some)", *sponsors),
            "pole": run,
            "cost": self.ask(after, "price(0, len(some))", *run),
            "next": (self.ask(after, "after(some[-1])", *run),) if run else tuple(FACES[1:]),
            "supply": game.value(after, "supply"),
        }
