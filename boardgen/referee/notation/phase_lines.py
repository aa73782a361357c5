"""Says on which line of a log each event belongs, and reads the labels of the phases' lines."""

import re

from boardgen.engine import Game, Phase, State

PHASE_LABELS = {
    Phase.SETUP: "setup",
    Phase.ROUND: "round",
    Phase.ROUND_END: "round end",
    Phase.FINAL: "final",
}
PHASE_NAMES = {
    Phase.SETUP: "the set-up",
    Phase.ROUND: "the round's opening",
    Phase.TURN: "this turn",
    Phase.ROUND_END: "the round's end",
    Phase.FINAL: "the final scoring",
}
"""What messages call each phase."""
CLOSING_PHASES = (Phase.ROUND_END, Phase.FINAL)
_NUMBER = "(?: ?([0-9]{1,9}))?"
_LABEL = {
    Phase.SETUP: re.compile("(?:the )?set[ -]?up()"),
    Phase.ROUND: re.compile(f"round{_NUMBER}"),
    Phase.ROUND_END: re.compile(f"round{_NUMBER}[ _-]end{_NUMBER}"),
    Phase.FINAL: re.compile("(?:the )?final()"),
}


def phase_in(label: str) -> tuple[Phase, int | None] | None:
    """The phase that a line's label names, with the round's number if it gives one."""
    for phase, pattern in _LABEL.items():
        if found := pattern.fullmatch(label):
            return phase, next((int(number) for number in found.groups() if number), None)
    return None


def writer_of(game: Game, state: State) -> int | None:
    """The seat on whose line the event that is due belongs, or None for the phase's own line."""
    phase = state.agenda.phase or game.steps[state.step].phase
    return state.actor if state.agenda.is_in_a_part or phase is Phase.TURN else None


def shared_phases(game: Game) -> frozenset[Phase]:
    """The phases that can take several lines, as players throw or choose in a step with `who`."""
    steps = (step for step in game.steps if step.throw or step.moves or step.calls)
    return frozenset(step.phase for step in steps if step.who)


def is_choosing_together(game: Game, state: State) -> bool:
    return state.step >= 0 and game.steps[state.step].is_together
