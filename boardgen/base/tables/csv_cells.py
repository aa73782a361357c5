"""Makes text safe for a CSV file that will be opened in a spreadsheet."""

import unicodedata

from boardgen.base.problems import printable


def as_plain_text(text: str) -> str:
    """One line, with an apostrophe first if a spreadsheet would run it as a formula."""
    text = printable(text)
    start = unicodedata.normalize("NFKC", text.lstrip()[:1])
    return f"'{text}" if start.startswith(("=", "+", "-", "@")) else text
