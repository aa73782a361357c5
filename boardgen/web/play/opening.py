"""Setting the table up from the command's options."""

from pathlib import Path

from boardgen.base.problems import Place, error
from boardgen.kit.options import Options
from boardgen.referee.lines import word
from boardgen.web.play.edition import WatchedLayout
from boardgen.web.play.log_file import LogFile
from boardgen.web.play.match import RefusedError
from boardgen.web.play.seats import checked_seats, seats_named
from boardgen.web.play.table import Table


def open_table(
    layout: Path,
    options: Options,
    players: str | None = None,
    log: Path | None = None,
    seed: int | None = None,
) -> Table:
    """In the log's unfinished game, in a new one for `players`, or waiting for names."""
    watched = WatchedLayout(layout, options)
    try:
        seats = players is not None and checked_seats(
            seats_named(players), watched.edition.game.seats
        )
    except RefusedError as reason:
        raise error(str(reason), Place("--players"), "for example: --players Ann,Bob,bot") from None
    table = Table(watched, LogFile(log, watched.edition.design), seed)
    if table.resume():
        if seats and [word(seat.name) for seat in seats] != [word(s.name) for s in table.seats]:
            names = ", ".join(seat.name for seat in table.seats)
            hint = "leave --players out to go on with it, or name another --log"
            raise error(f"{log} has an unfinished game of {names}", Place("--players"), hint)
    elif seats:
        table.start(seats)
        if table.log.trouble:
            raise error(table.log.trouble, hint="name another file with --log")
    if table.match:
        table.edition.screen(len(table.seats))
    return table
