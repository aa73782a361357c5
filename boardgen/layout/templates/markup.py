"""Parses and escapes the marks in a layout's own text: **bold**, *italic* and :icon:."""

import re
from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

_ESCAPED = re.compile(r"\\([\\*:])")
_LINE_BREAK = re.compile(r"(\\\\)|\\n|(?i:<br */?>)\n?")
_INSIDE = r"(?:\\[\\*:]|[^*\\]|\\(?![\\*:]))"
_MARK = re.compile(
    r"\\(?P<escaped>[\\*:])"
    r"|:(?P<icon>[A-Za-z][\w-]*):"
    rf"|\*\*\*(?!\s)(?P<both>{_INSIDE}+)\*\*\*"
    rf"|\*\*(?!\s)(?P<bold>(?:{_INSIDE}|\*(?!\*(?!\*)))+)\*\*"
    rf"|(?<![\w*])\*(?!\s)(?P<italic>(?:{_INSIDE}|\*\*)+)(?<!\s)\*(?![\w*])"
)


class Markup(str):
    """Text whose marks count. Any other string is printed as typed."""

    __slots__ = ()


class Span(NamedTuple):
    text: str
    bold: bool
    italic: bool
    is_icon: bool = False


def escape(text: str) -> str:
    if isinstance(text, Markup):
        return text
    return text.replace("\\", "\\\\").replace("*", "\\*").replace(":", "\\:")


def unescape(text: str) -> str:
    return _ESCAPED.sub(itemgetter(1), text) if isinstance(text, Markup) else text


def with_line_breaks(text: str) -> str:
    r"""A cell's \n and <br> as real line breaks. A doubled backslash starts none."""
    first, *others = _LINE_BREAK.sub(lambda match: match[1] or "\0", text).split("\0")
    return "\n".join([first, *(line.lstrip(" ") for line in others)])


def spans(markup: str, bold: bool, italic: bool) -> Iterator[Span]:
    text, position = "", 0
    for match in _MARK.finditer(markup):
        text += markup[position : match.start()]
        position, kind = match.end(), str(match.lastgroup)
        if kind == "escaped":
            text += match[kind]
            continue
        if text:
            yield Span(text, bold, italic)
        text = ""
        if kind == "icon":
            yield Span(match[kind], bold, italic, is_icon=True)
        else:
            yield from spans(match[kind], bold or kind != "italic", italic or kind != "bold")
    if text := text + markup[position:]:
        yield Span(text, bold, italic)
