"""`boardgen play` serves the page on which a game is played."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from boardgen.base.message_words import listed
from boardgen.cli import flags
from boardgen.cli.console import complain, say

if TYPE_CHECKING:
    from boardgen.web.access import Access


def play(
    layout: flags.OneLayout,
    players: Annotated[
        str | None,
        typer.Option(
            metavar="Ann,Bob,bot",
            help="Names in seat order; bot seats a bot. Default: the page asks.",
        ),
    ] = None,
    log: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Go on with this log, or add a game to it. Default: a file in playtests.",
        ),
    ] = None,
    settings: flags.Settings = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The page and the bots throw the same again.")
    ] = None,
    port: flags.Port = None,
    browser: flags.Browser = None,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let phones on this network join, by a secret link.")
    ] = False,
    allow: flags.Allow = None,
    encoding: flags.Encoding = None,
) -> None:
    """Play in the browser, with a referee that keeps the log."""
    from boardgen.kit.options import Options
    from boardgen.layout.yaml.source import find_layout
    from boardgen.web.access import Access
    from boardgen.web.play.app import PlaySite
    from boardgen.web.play.setup import GOING_ON, open_session
    from boardgen.web.server import listen, serve

    options = Options(settings=settings or (), allow=allow or ())
    with listen(port, lan) as listener, suppress(KeyboardInterrupt):
        session = open_session(find_layout(layout), options, players, log, seed, encoding)
        access = Access.of(listener, lan)
        for warning in session.layout.loaded.design.warnings:
            complain(warning)
        say(f"Playing {session.loaded.design.title} at {access.link()}")
        if lan:
            _show_invitation(access)
        if session.is_resumed:
            say(f"Going on with the game of {listed(seat.name for seat in session.seats)}.")
        if session.welcome and session.welcome != GOING_ON:
            say(session.welcome)
        say(f"The log is kept in {session.log.name}\nPress Ctrl-C to stop.")
        serve(PlaySite(session), listener, access, browser)


def _show_invitation(access: "Access") -> None:
    import segno

    links = [access.link(host) for host in access.lan_hosts] or [access.link()]
    if access.lan_hosts:
        say(f"On a phone in the same network, scan this or open {' or '.join(links)}")
    else:
        say("This computer seems to be on no network, so the code works only here.")
    code = segno.make_qr(links[0], error="l")
    # Without the half blocks of Unicode, it takes a terminal's colours to draw it.
    code.terminal(sys.stdout, border=2, compact="utf" in (sys.stdout.encoding or "").lower())
    say("Anyone with the link can play, and nobody without it can see the game.")
