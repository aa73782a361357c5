"""A `result:` line, which records a game that nobody wrote down."""

import re
from collections.abc import Sequence

from boardgen.base.wording import listed
from boardgen.engine import Game, Outcome, Played
from boardgen.games.notation import Fault, UnreadableError
from boardgen.referee.lines import Line, word
from boardgen.referee.names import Names, split_names
from boardgen.referee.replay import finding_on
from boardgen.referee.report import Finding, Report
from boardgen.referee.script import read_winners

RESULT = "result"
_SCORE = re.compile(r"(.*?)[\s:=]*(?<![0-9.])(-?[0-9]{1,15}(?:\.[0-9]{1,9})?)\.?")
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
    game: Game | None,
    figure_name: str,
    body: Sequence[Line],
    result: Line,
    players: Line | None,
    report: Report,
) -> None:
    line = result
    try:
        given = _scores(result)
        line = players or result
        names = Names(players.typed if players else ", ".join(name for name, _ in given))
        line = result
        scores = _by_seat(names, given)
        stated = None
        for line in body:
            if line.label == "winner":
                stated = line, read_winners(line, names)
            elif line is not result:
                hint = "Keep either the turns or the result. For a remark, start with `note:` or #."
                raise UnreadableError("`result:` stands in place of all the turns", hint)
    except UnreadableError as mistake:
        report.findings.append(finding_on(line, mistake.fault))
        return
    ending = next((each for each in game.rules.endings if each.score), None) if game else None
    best = (min if ending and ending.winner == "lowest" else max)(scores)
    winners = tuple(seat for seat, score in enumerate(scores) if score == best)
    report.verdict, report.names = "consistent", names.names
    # A tie may have been broken by something that the line does not show.
    if stated and ending and len(scores) > 1 and not (stated[1] and set(stated[1]) <= set(winners)):
        message = f"the best result is {listed(names.names[seat] for seat in winners)}'s"
        report.verdict = "illegal"
        report.findings.append(finding_on(stated[0], Fault("winner", message)))
    else:
        winners = stated[1] if stated else winners
        report.findings.append(
            Finding(result.number, "note", "unchecked", "only the result is written")
        )
    report.players = {
        name: {figure_name: score} for name, score in zip(names.names, scores, strict=True)
    }
    name = ending.name if ending else game.rules.endings[0].name if game else RESULT
    report.played = Played(len(scores), (), None, Outcome(winners, name), scores)


def _by_seat(names: Names, given: Sequence[tuple[str, float]]) -> list[float]:
    scores: dict[int, float] = {}
    for name, score in given:
        if (seat := names.seat(word(name))) in scores:
            raise UnreadableError(f"{names.names[seat]} has two results", _EXAMPLE)
        scores[seat] = score
    if missing := [name for seat, name in enumerate(names.names) if seat not in scores]:
        raise UnreadableError(f"there is no result for {listed(missing)}", _EXAMPLE)
    return [scores[seat] for seat in range(len(scores))]
