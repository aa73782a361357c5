"""Starting a session from the command's options."""

from pathlib import Path

from boardgen.base.problems import Place, error
from boardgen.kit.options import Options
from boardgen.referee.lines import word
from boardgen.web.play.loaded_layout import WatchedLayout
from boardgen.web.play.log_file import LogFile
from boardgen.web.play.match import RefusedError
from boardgen.web.play.seats import checked_seats, seats_named
from boardgen.web.play.session import Session


def open_session(
    layout: Path,
    options: Options,
    players: str | None = None,
    log: Path | None = None,
    seed: int | None = None,
) -> Session:
    """In the log's unfinished game, in a new one for `players`, or waiting for names."""
    watched = WatchedLayout(layout, options)
    try:
        seats = players is not None and checked_seats(
            seats_named(players), watched.loaded.game.seats
        )
    except RefusedError as reason:
        raise error(str(reason), Place("--players"), "for example: --players Ann,Bob,bot") from None
    session = Session(watched, LogFile(log, watched.loaded.design), seed)
    if session.resume():
        if seats and [word(seat.name) for seat in seats] != [word(s.name) for s in session.seats]:
            names = ", ".join(seat.name for seat in session.seats)
            hint = "leave --players out to go on with it, or name another --log"
            raise error(f"{log} has an unfinished game of {names}", Place("--players"), hint)
    elif seats:
        session.start(seats)
        if session.log.trouble:
            raise error(session.log.trouble, hint="name another file with --log")
    if session.match:
        session.loaded.screen(len(session.seats))
    return session
