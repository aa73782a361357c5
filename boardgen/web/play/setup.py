"""Opens a session from the command's options."""

from collections.abc import Sequence
from pathlib import Path

from boardgen.base.files.text_encoding import codec_named
from boardgen.base.problems import InputError, Place, error
from boardgen.kit.options import Options
from boardgen.lab.trials.trial_games import refuse_unplayable_rules
from boardgen.referee.input.lines import word
from boardgen.table.loaded_layout import LoadedLayout
from boardgen.table.logs.saved_game import SavedGame
from boardgen.table.match import Participant, RefusedError
from boardgen.table.seats import checked_seats, seats_named
from boardgen.table.session import Session
from boardgen.web.play.log_file import LogFile, new_log, recent_logs
from boardgen.web.play.watched_layout import WatchedLayout

GOING_ON = "Your unfinished game goes on."


def open_session(
    layout: Path,
    options: Options,
    players: str | None = None,
    log: Path | None = None,
    seed: int | None = None,
    encoding: str | None = None,
) -> Session:
    """Go on with an unfinished game, start one for `players`, or else ask who is playing."""
    watched = WatchedLayout(layout, options)
    refuse_unplayable_rules(watched.loaded.design)
    loaded, codec = watched.loaded, encoding and codec_named(encoding, Place("--encoding"))
    try:
        seats = () if players is None else checked_seats(seats_named(players), loaded.game.seats)
    except RefusedError as reason:
        raise error(str(reason), Place("--players"), "for example: --players Ann,Bob,bot") from None
    if log:
        file, remark = LogFile(log, codec), ""
        saved = file.unfinished(loaded)
    else:
        file, saved, remark = _waiting_game(loaded, seats, codec)
    session = Session(watched, file, seed)
    if file.bookmark:
        session.dice, session.pace = file.bookmark.dice, file.bookmark.pace
    is_alike = saved and _are_seated(saved, seats)
    if saved and saved.is_empty and not (is_alike and saved.loaded is loaded):
        seats = seats or saved.match.seats  # Nothing was played, so start afresh.
    elif saved and is_alike:
        session.resume(saved, seats)
        if file.bookmark and file.bookmark.moved_to:
            remark = f"This log was changed in play. Later moves are in {file.bookmark.moved_to}."
        elif not (log or saved.is_empty):
            remark = GOING_ON
    elif saved:
        names = ", ".join(seat.name for seat in saved.match.seats)
        hint = "leave --players out to go on with it, or name another --log"
        raise error(f"{log} has an unfinished game of {names}", Place("--players"), hint)
    if seats and not session.match:
        _start(session, seats)
    if session.match:
        session.loaded.screen(len(session.seats))  # Draw the boards before the page asks.
    session.welcome = remark
    return session


def _start(session: Session, seats: Sequence[Participant]) -> None:
    try:
        session.start(seats)
    except RefusedError as reason:
        raise error(str(reason), Place("--players")) from None
    if session.log.trouble:
        raise error(session.log.trouble, hint="name another file with --log")


def _waiting_game(
    loaded: LoadedLayout, seats: Sequence[Participant], encoding: str | None
) -> tuple[LogFile, SavedGame | None, str]:
    """The log of these players' unfinished game, or else a new log, with a remark if need be."""
    remark = ""
    for path in recent_logs(loaded.design):
        try:
            file = LogFile(path, encoding)
            saved = file.unfinished(loaded)
        except InputError as mistake:
            problem = mistake.problems[0].message
            remark = remark or f"This is a new game. The one in {path} is left as it is: {problem}."
            continue
        has_moved = file.bookmark and file.bookmark.moved_to
        if saved and _are_seated(saved, seats) and not has_moved:
            return file, saved, ""
    return LogFile(new_log(loaded.design), encoding), None, remark


def _are_seated(saved: SavedGame, seats: Sequence[Participant]) -> bool:
    """Whether the game is one of these players. With none named, any game is."""
    names = [word(seat.name) for seat in seats]
    return not names or names == [word(seat.name) for seat in saved.match.seats]
