"""A `result:` line, which records a game that nobody wrote down."""

import re
from collections.abc import Sequence

from boardgen.base.message_words import listed
from boardgen.engine import Outcome, Played
from boardgen.engine.rules import Ending
from boardgen.interfaces.reading import Fault, UnreadableError
from boardgen.referee.lines import Line, word
from boardgen.referee.names import Names, split_names
from boardgen.referee.notation import Notation
from boardgen.referee.report import Finding, Report, finding_on
from boardgen.referee.script import read_winners

RESULT = "result"
_SCORE = re.compile(r"(.*?)[\s:=]*(?<![0-9.])(-?[0-9]{1,15}(?:\.[0-9]{1,9})?)\.?")
_NOTE = "only the result is written"
_EXAMPLE = "Write each name and its final figure: `result: Ann 104, Bob 87`."


def result_line(body: Sequence[Line], players: Line | None) -> Line | None:
    """Unless a player is called so."""
    if players and any(word(name).startswith(RESULT) for name in split_names(players.typed)):
        return None
    return next((line for line in body if line.label == RESULT), None)


def _scores(line: Line) -> list[tuple[str, float]]:
    scores = []
    for part in split_names(line.typed.replace(";", ",").replace("|", ",")) or [""]:
        if not (score := _SCORE.fullmatch(part)) or not score[1]:
            raise UnreadableError(f'cannot make out "{part}"', _EXAMPLE)
        scores.append((score[1], float(score[2]) if "." in score[2] else int(score[2])))
    return scores


def judge_result(
    notation: Notation | None,
    body: Sequence[Line],
    result: Line,
    players: Line | None,
    report: Report,
) -> None:
    line, stated = result, None
    try:
        given = _scores(result)
        line = players or result
        names = Names(players.typed if players else ", ".join(name for name, _ in given))
        line = result
        scores = _by_seat(names, given)
        for line in body:
            if line.label == "winner":
                stated = line, read_winners(line, names)
            elif line is not result:
                hint = "Each game has its own `game:` line, and either turns or one result."
                raise UnreadableError("`result:` stands in place of all the turns", hint)
    except UnreadableError as mistake:
        report.findings.append(finding_on(line, mistake.fault))
        return
    endings = notation.game.rules.endings if notation else []
    scored = next((ending for ending in endings if ending.score), None)
    best = (min if scored and scored.winner == "lowest" else max)(scores)
    winners = tuple(seat for seat, score in enumerate(scores) if score == best)
    # A tie may have been broken by something that the line does not show.
    if stated and scored and len(scores) > 1 and not (stated[1] and {*stated[1]} <= {*winners}):
        message = f"the best result is {listed(names.names[seat] for seat in winners)}'s"
        report.verdict, finding = "illegal", finding_on(stated[0], Fault("winner", message))
    else:
        winners = stated[1] if stated else winners
        report.verdict, finding = "consistent", Finding(result.number, "note", "unchecked", _NOTE)
    report.findings.append(finding)
    figure, report.names = _figure_name(notation, scored), names.names
    report.players = {name: {figure: scores[seat]} for seat, name in enumerate(names.names)}
    ending = (scored or endings[0]).name if endings else RESULT
    report.played = Played(len(scores), (), None, Outcome(winners, ending), scores)


def _figure_name(notation: Notation | None, ending: Ending | None) -> str:
    name = ending.score.source if ending and ending.score else ""
    return notation.figure_name(name) if notation and name in notation.game.figures else "score"


def _by_seat(names: Names, given: Sequence[tuple[str, float]]) -> list[float]:
    scores: dict[int, float] = {}
    for name, score in given:
        if (seat := names.seat(word(name))) in scores:
            raise UnreadableError(f"{names.names[seat]} has two results", _EXAMPLE)
        scores[seat] = score
    if missing := [name for seat, name in enumerate(names.names) if seat not in scores]:
        raise UnreadableError(f"there is no result for {listed(missing)}", _EXAMPLE)
    return [scores[seat] for seat in range(len(scores))]
