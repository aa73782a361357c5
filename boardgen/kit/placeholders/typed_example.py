"""Replays an example that is typed as log lines, with the referee's findings at their lines."""

from collections.abc import Sequence

from boardgen.base.problems import InputError, Place, Problem, error
from boardgen.design import Design, play_of
from boardgen.engine import Phase, Turn
from boardgen.layout.yaml.tree import Scalar
from boardgen.referee.game_logs import split_games
from boardgen.referee.input.lines import text_lines
from boardgen.referee.judge import Judge
from boardgen.referee.notation.names import players_text
from boardgen.referee.rule_sets import rule_set_of


def refereed(design: Design, names: Sequence[str], text: Scalar) -> list[tuple[Turn, str]]:
    """Each turn with its lines as typed. Raises InputError unless the referee verifies them."""
    header = [f"game: {design.game_name}", f"players: {players_text(names)}"]
    lines = [*header, *text.split("\n")]

    def place(number: int, column: int = 0) -> Place:
        above = sum(len(line) + 1 for line in lines[len(header) : number - 1])
        return text.place_at(above + max(0, column - 1))

    log, *others = split_games(text_lines(lines))
    if others:
        raise error("an example has turns only, and no header", place(others[0].line))
    judge = Judge(rule_set_of(design), [], [], trace=False, as_played=False)
    report = judge.judge(log, str(design.path), design.path.parent)
    if errors := [found for found in report.findings if found.severity == "error"]:
        raise InputError(
            *(Problem(e.message, place(e.line, e.column), " ".join(e.hints)) for e in errors)
        )
    turns = list(zip(report.played.turns, report.sources, strict=True)) if report.played else []
    if report.verdict != "verified" or not turns:
        line = next((source.line for turn, source in turns if turn.is_guessed), 0)
        raise error("an example needs every throw and move written out", place(line))
    typed = [line.partition("#")[0].strip() for line in lines]
    written, used = [], len(header)
    for turn, source in turns:
        # Outside a turn, a phase with nothing thrown or chosen has no line.
        last = source.line if turn.events or turn.phase is Phase.TURN else used
        first = max(used, last - 1) if play_of(design).rules.has_fixed_order else used
        written.append((turn, "\n".join(filter(None, typed[first:last]))))
        used = max(used, last)
    return written
