"""Judges a `result:` line, which records a game whose turns nobody wrote down."""

from collections.abc import Sequence
from contextlib import suppress

from boardgen.base.message_words import listed
from boardgen.engine import Game, Outcome, Played
from boardgen.engine.language.values import shown
from boardgen.interfaces.reading import Fault, UnreadableError
from boardgen.referee.input.lines import Line, word
from boardgen.referee.notation.game_notation import Notation
from boardgen.referee.notation.names import PlayerNames, split_at_and, split_names, unquoted
from boardgen.referee.notation.result_scores import EXAMPLE, read_scores
from boardgen.referee.notation.script import read_winners
from boardgen.referee.notation.written_numbers import has_fractions
from boardgen.referee.report.game_report import Finding, Report, finding_on

RESULT = "result"
_NOTE = "only the result is written"


def result_line(body: Sequence[Line], players: Line | None) -> Line | None:
    """Find the `result:` line. If a player has that name, it must hold everyone's figure."""
    line = next((line for line in body if line.label == RESULT), None)
    names = split_names(players.typed) if players else []
    if not (line and players and any(word(name).startswith(RESULT) for name in names)):
        return line
    with suppress(UnreadableError):
        seated = _seated(players)
        _by_seat(seated, read_scores(line.typed, seated, has_fractions=False))
        return line if all(each is line or each.label == "winner" for each in body) else None
    return None


def _seated(players: Line, result: str = "") -> PlayerNames:
    """ "Ann and Bob" are two players, unless quotes or the result show that they play as one."""
    names = []
    for typed in split_names(players.typed):
        name, parts = unquoted(typed), split_at_and(typed)
        is_one = word(name) in word(result) or not all(word(p) in word(result) for p in parts)
        names += [name] if is_one or name != typed else parts
    return PlayerNames(", ".join(names))


def judge_result(
    notation: Notation | None,
    body: Sequence[Line],
    result: Line,
    players: Line | None,
    report: Report,
) -> None:
    line, stated = players or result, None
    try:
        seated = _seated(players, result.typed) if players else None
        line = result
        given = read_scores(result.typed, seated, not notation or has_fractions(notation.game))
        names = seated or PlayerNames(", ".join(name for name, _ in given))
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
    figure, impossible = "score", None
    if notation and scored and scored.score and scored.score.source in notation.game.figures:
        figure = notation.figure_name(scored.score.source)
        impossible = _impossible(notation.game, scored.score.source, names.names, scores)
    if impossible:
        report.verdict, finding = "illegal", finding_on(result, impossible)
    # A tie may have been broken by something that the line does not show.
    elif stated and scored and len(scores) > 1 and not (stated[1] and {*stated[1]} <= {*winners}):
        message = f"the best result is {listed(names.names[seat] for seat in winners)}'s"
        report.verdict, finding = "illegal", finding_on(stated[0], Fault("winner", message))
    else:
        winners = stated[1] if stated else winners
        report.verdict, finding = "consistent", Finding(result.number, "note", "unchecked", _NOTE)
    report.findings.append(finding)
    report.names = names.names
    report.players = {name: {figure: scores[seat]} for seat, name in enumerate(names.names)}
    ending = (scored or endings[0]).name if endings else RESULT
    report.played = Played(len(scores), (), None, Outcome(winners, ending), scores)


def _impossible(game: Game, figure: str, names: Sequence[str], scores: list[float]) -> Fault | None:
    """The fault, if a score is less or more than any game can give."""
    if len(scores) not in game.seats:
        return None
    from boardgen.engine.bounds.invariant import figure_bounds

    least, most = figure_bounds(game, len(scores))[figure]
    for player, score in zip(names, scores, strict=True):
        if not least <= score <= most:
            limit = f"less than {shown(least)}" if score < least else f"more than {shown(most)}"
            message = f"{player} cannot have {shown(score)}: no game gives {limit}"
            return Fault("checkpoint", message)
    return None


def _by_seat(names: PlayerNames, given: Sequence[tuple[str, float]]) -> list[float]:
    scores: dict[int, float] = {}
    for name, score in given:
        if (seat := names.seat(word(name))) in scores:
            raise UnreadableError(f"{names.names[seat]} has two results", EXAMPLE)
        scores[seat] = score
    if missing := [name for seat, name in enumerate(names.names) if seat not in scores]:
        raise UnreadableError(f"there is no result for {listed(missing)}", EXAMPLE)
    return [scores[seat] for seat in range(len(scores))]
