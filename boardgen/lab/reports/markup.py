"""HTML in which a user's text stays text, and the parts that every report page has."""

import html
from collections.abc import Iterable
from importlib.resources import files

from boardgen import __version__
from boardgen.base.files.output_files import CHECKSUM
from boardgen.base.problems import printable
from boardgen.lab.statistics import phrases
from boardgen.lab.statistics.figures import Figure

Children = str | Iterable[str]


class Html(str):
    """Markup that `tag` made. Any other string is text, and is escaped."""


def tag(name: str, *children: Children, **attributes: object) -> Html:
    """In an attribute's name, `_` stands for `-`, or is dropped at the end: `class_`."""
    parts = (part for child in children for part in ([child] if isinstance(child, str) else child))
    inside = "".join(p if isinstance(p, Html) else html.escape(printable(p)) for p in parts)
    pairs = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{html.escape(printable(str(value)))}"'
        for key, value in attributes.items()
    )
    return Html(f"<{name}{pairs}>{inside}</{name}>")


def document(kicker: str, title: str, body: Iterable[str], method: Iterable[str]) -> str:
    """One page that needs no other file, no script and no network."""
    style = files(__package__).joinpath("page.css").read_text(encoding="utf-8")
    head = tag(
        "head",
        Html('<meta charset="utf-8">'),
        Html('<meta name="viewport" content="width=device-width, initial-scale=1">'),
        tag("title", f"{title}: {kicker.lower()}"),
        tag("style", Html(style)),
    )
    header = tag("header", tag("p", kicker, class_="kicker"), tag("h1", title))
    notes = [tag("p", text) for text in (*method, f"Made with boardgen {__version__}.")]
    main = tag("main", body, tag("section", tag("h2", "Method"), notes, class_="method"))
    page = tag("html", head, tag("body", header, main), lang="en")
    return f"<!doctype html>\n<!-- {CHECKSUM} -->\n{page}\n"


def opening(sentences: list[str], tiles: Iterable[str]) -> Html:
    """The answer in a sentence, the large figures, and then the rest of the sentences."""
    return tag(
        "div",
        tag("p", sentences[0], class_="answer"),
        tag("div", tiles, class_="tiles"),
        tag("p", " ".join(sentences[1:]), class_="more") if sentences[1:] else "",
        class_="opening",
    )


def tile(name: str, figures: list[Figure | None], *under: Children) -> Html:
    """A large figure, or one before and one after."""
    *before, after = (phrases.amount(f.value, f.is_share) if f else "–" for f in figures)
    old = [
        tag("span", text, tag("span", " → ", role="img", aria_label="becomes")) for text in before
    ]
    return tag(
        "div",
        tag("p", name, class_="name"),
        tag("p", old, tag("strong", after), class_="large"),
        tag("p", *under, class_="under"),
        class_="card tile",
    )


def changed_values(values: Iterable[tuple[str, str, str]]) -> Html:
    items = (
        tag("li", tag("code", key), " ", tag("del", old), " → ", tag("ins", new))
        for key, old, new in values
    )
    return tag("ul", items, class_="values")


def bullets(sentences: Iterable[str]) -> Html:
    return tag("ul", (tag("li", sentence) for sentence in sentences))
