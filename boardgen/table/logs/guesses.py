"""Finds what a typed log leaves for the referee to guess. A game never goes on from a guess."""

from typing import NamedTuple

from boardgen.base.message_words import listed
from boardgen.engine import Game, Kind, Phase, State
from boardgen.referee.game_logs import Log
from boardgen.referee.input.lines import Line
from boardgen.referee.notation.general.tokens import GAP
from boardgen.referee.report.game_report import Report
from boardgen.table.match import Name

ROUND: Name = (None, "round_number")
_IN_FULL = "write every throw and move of this line, and of any like it below"


class Guess(NamedTuple):
    """Something that the game's next move rests on, and that the log does not say."""

    line: int
    message: str
    remedy: str


def unknown_values(game: Game, state: State, unknown: frozenset[Name]) -> frozenset[Name]:
    """Those of the unknown names that are in `state`, and that the next turn does not reset."""
    is_between = game.kind(state) is Kind.BETWEEN
    reset = ["turn"] * is_between
    reset += ["round"] * (is_between and game.due(state).round_number > state.round_number)
    scopes = game.rules.scopes
    return frozenset(name for name in unknown if scopes.get(name[1]) not in (None, *reset))


def first_guess(game: Game, report: Report, log: Log) -> Guess | None:
    """What stops a game with no errors from going on; None if the log says all that is needed."""
    if report.verdict not in ("verified", "consistent"):
        line = report.findings[-1].line if report.findings else log.line
        return Guess(line, "too much is left out to tell whether it is legal", _IN_FULL)
    assert report.played
    assert report.played.state
    state, turns = report.played.state, report.played.turns
    line = max((source.line for source in report.sources), default=0) or log.line
    if report.chosen_ahead:
        ahead, due = report.names[report.chosen_ahead[0][0]], report.names[state.actor]
        message = f"{ahead}'s choice is written, but not {due}'s, which the page asks for first"
        return Guess(line, message, "write the choices that are missing, or take that one out")
    if state.step >= 0 and turns[-1].is_guessed:
        message = "this turn is still going on, but some of its throws or moves are not written"
        remedy = "write them all, and keep only the last `...`"
        if game.figures and turns[-1].phase is Phase.TURN:
            remedy += f"; if the turn is over, end the line with `| {game.figures[0]} N` instead"
        return Guess(line, message, remedy)
    if state.step >= 0 and log.body[-1].number > line:
        message = "this line stands in the middle of a turn"
        return Guess(log.body[-1].number, message, "move it above that turn's line")
    if values := unknown_values(game, state, report.unknown):
        return _about_values(report, game, log, values)
    if order := _unknown_order(report, game, state, log):
        since = _open_since(report, log, frozenset(n for n in report.unknown if n not in values))
        return Guess(since, f"the log does not say {order}", "write the turns that are missing")
    return None


def _about_values(report: Report, game: Game, log: Log, values: frozenset[Name]) -> Guess:
    ordered = sorted(values, key=lambda name: (name[0] is None, name))
    words = (
        f"the {name}" if seat is None else f"{report.names[seat]}'s {name}"
        for seat, name in ordered
    )
    remedy = _IN_FULL
    if all(name in game.figures for _, name in ordered):
        lines = (f"`set {report.names[seat or 0]} {name} N`" for seat, name in ordered)
        remedy = f"add {listed(lines)} after the last whole turn, with the table's figure for N"
    message = f"the log leaves {listed(words)} unknown, and the page does not guess"
    return Guess(_open_since(report, log, values), message, remedy)


def _unknown_order(report: Report, game: Game, state: State, log: Log) -> str:
    """What the missing turns leave unknown about the order of play; empty if nothing matters."""
    if ROUND in report.unknown and ROUND[1] in game.flow.all_reads:
        return "which round it is"
    if all(name == ROUND or name[1] in game.rules.scopes for name in report.unknown):
        return ""
    named = {line.number for line in log.body if line.label}
    last = report.sources[-1].line if report.sources else log.line
    if (
        not game.rules.has_fixed_order
        or last not in named
        or any(each.number > last and _is_gap(each) for each in log.body)
    ):
        return "whose turn it is"
    if game.rules.first_passes:
        return "who began this round"
    return "who has a last turn" if state.closing else ""


def _is_gap(line: Line) -> bool:
    return not line.label and bool(GAP.fullmatch(line.text.strip()))


def _open_since(report: Report, log: Log, names: frozenset[Name]) -> int:
    """The first line since which one of these names has been unknown without a break."""
    line, known_at = None, log.line
    for source in reversed(report.sources):
        if not (names := names & source.unknown):
            known_at = source.line
            break
        line = source.line
    # A gap may hold no turn, and is then not among the sources.
    gaps = (each.number for each in log.body if each.number > known_at and _is_gap(each))
    return min(filter(None, [line, *gaps]), default=known_at)
