"""`boardgen preview` serves the page that shows a kit while it is edited."""

from contextlib import suppress

from boardgen.cli import flags
from boardgen.cli.console import say


def preview(
    layout: flags.OneLayout,
    port: flags.Port = None,
    browser: flags.Browser = None,
    players: flags.Players = None,
    settings: flags.Settings = None,
    allow: flags.Allow = None,
) -> None:
    """Show a kit in the browser, and update it on every save."""
    from boardgen.kit.options import Options
    from boardgen.layout.yaml.source import find_layout
    from boardgen.web.access import Access
    from boardgen.web.preview.app import Preview
    from boardgen.web.preview.state import PreviewState
    from boardgen.web.server import listen, serve

    options = Options(players=players, settings=settings or (), allow=allow or ())
    state = PreviewState(find_layout(layout), options)
    with listen(port) as listener, suppress(KeyboardInterrupt):
        access = Access.of(listener)
        say(f"Showing {state.layout} at {access.link()}\nPress Ctrl-C to stop.")
        serve(Preview(state), listener, access, browser)
