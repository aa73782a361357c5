"""Polar Rollers' way of writing a turn: `flip 5 | S+S 5+10 | stop 21 | total 21`."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, NoReturn, get_args

from boardgen.engine import Game, Move, Turn
from boardgen.games.notation import Reading, Shorthand, UnreadableError
from boardgen.games.polar_rollers.hauls import Hauls
from boardgen.games.polar_rollers.parser import Parser
from boardgen.games.polar_rollers.rules import Rules
from boardgen.games.polar_rollers.turn_reading import Setting, TurnReading
from boardgen.games.sheets import worded


class PolarRollersShorthand(Shorthand):
    steps: ClassVar = {
        "flip": {"flip": 1},
        "throw": {},
        "take": {"night": 0, "red": 0},
        "decide": {"again": 0, "stop": 0},
    }
    state_names = frozenset({"night", "total", "found", "reds", "nights"})
    figures = ("total",)
    figure_names: ClassVar = {"total": "score"}
    columns = ("flip", "roll", "rolls", "took", "stop", "total")

    def __init__(self, game: Game, rules: Rules, is_house_ruled: bool) -> None:
        self._game, self._rules = game, rules
        self._parser = Parser(rules)
        self._setting = Setting(game, rules, Hauls(rules), is_house_ruled)
        self.words = [["s", *(name.lower() for name in rules.poses)], ["frozen", "stop"]]
        self.switches: Mapping[str, Sequence[str]] = {
            "partial_match": get_args(Rules.model_fields["partial_match"].annotation)
        }

    def owns(self, part: str, line: str) -> bool:
        return "+" in part

    def read_turn(self, text: str) -> Reading:
        return TurnReading(self._setting, self._parser.read(text))

    def read_round(self, text: str) -> NoReturn:
        raise UnreadableError(
            "Polar Rollers has no round lines", "Start the line with # to keep it."
        )

    def cell_text(self, column: str, cell: str) -> str:
        return cell if column.startswith("roll") else worded(cell, column, ["frozen"])

    def code(self, pose: str) -> str:
        return "S" if pose == self._rules.side else str(self._rules.poses[pose].red)

    def parts(self, turn: Turn, spelled: Callable[[str], str] | None = None) -> Sequence[str]:
        """A red tile is marked only where a night one was there to take."""
        game, flip, has_stopped = self._game, "none", False
        rolls: list[list[tuple[str, str]]] = []
        unused, order = list[int](), list(self._rules.poses).index
        for state, event in turn.events:
            step = game.steps[state.step].name
            if not isinstance(event, Move):
                if step == "throw" and event:
                    rolls, unused = (
                        [*rolls, [(pose, "") for pose in sorted(event, key=order)]],
                        [0, 1],
                    )
            elif event.name == "flip":
                flip = (
                    spelled(event.picks[0])
                    if spelled
                    else str(self._rules.poses[event.picks[0]].red)
                )
            elif step == "take" and event.name in self.steps["take"]:
                pose = game.value(state, "found")[0]
                unused.remove(bear := next(bear for bear in unused if rolls[-1][bear][0] == pose))
                rolls[-1][bear] = (
                    pose,
                    "r" * (event.name == "red" and Move("night") in game.moves(state)),
                )
            has_stopped |= event == Move("stop")
        before, total = (
            game.value(state, "total", turn.seat) for state in (turn.before, turn.after)
        )
        texts = (
            "+".join((spelled or self.code)(pose) + mark for pose, mark in roll) for roll in rolls
        )
        return (
            f"flip {flip}",
            " ".join(texts),
            f"stop {total - before}" if has_stopped else "frozen",
            f"total {total}",
        )


SHORTHAND = PolarRollersShorthand
