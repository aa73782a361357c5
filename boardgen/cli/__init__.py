"""The command line. Each command imports its library when it runs, to keep --help quick."""

import typer

app = typer.Typer(rich_markup_mode=None, add_completion=False)


def main() -> None:
    app()
