"""Respells a text, as a designer types it and a spreadsheet "corrects" it, for the parser."""

import re
from textwrap import dedent

from boardgen.base.problems import Place
from boardgen.layout.yaml.tree import Scalar

_SINGLE, _DOUBLE = "\u2018\u2019\u201a", "\u201c\u201d\u201e"
_TOKEN = re.compile(
    rf"""(?P<straight>'[^'\n]*'(?!\w)|"[^"\n]*"|\#.*)
    |(?P<curly>['{_SINGLE}].*?['{_SINGLE}](?!\w)|["{_DOUBLE}].*?["{_DOUBLE}])
    |(?P<word>(?<![\w.])(?:TRUE|FALSE)\b)
    |(?P<block>[;:][ ]*(?=(?P<keyword>if|for|elif|else)\b))
    |(?P<bracket>[][(){{}}])
    |(?P<line>\n[ ]*)
    |(?P<sign>[\u2013\u2014\u2212\u00d7])""",
    re.VERBOSE,
)
_SPACES = str.maketrans(
    {
        **dict.fromkeys("\u00a0\u2007\u2009\u202f\u3000", " "),
        **dict.fromkeys("\u200b\ufeff", ""),
        "\t": "    ",
    }
)


class _Respelled(Scalar):
    """A text as the parser needs it. But for spaces, each character stands where it was typed."""

    typed: Scalar

    def place_at(self, offset: int) -> Place:
        passed = len("".join(self[:offset].split()))
        marks = [at for at, char in enumerate(self.typed) if char.translate(_SPACES).strip()]
        return self.typed.place_at(marks[min(passed, len(marks) - 1)] if marks else 0)


def respelled(text: Scalar) -> Scalar:
    """The text in Python's own spelling. Its places are still those of what was typed."""
    code = _plain(dedent(re.sub(r"\r\n?", "\n", text).translate(_SPACES)).strip())
    if code == text:
        return text
    result = _Respelled(code, text.place)
    result.typed = text
    return result


def _plain(text: str) -> str:
    """Straightens quotes and signs, and starts a line for an `if` or `for` after `;` or `:`."""
    brackets = line_indent = indent = if_indent = 0

    def replacement(match: re.Match[str]) -> str:
        nonlocal brackets, line_indent, indent, if_indent
        token = match[0]
        match match.lastgroup:
            case "curly":
                quote = '"' if "'" in token[1:-1] else "'"
                return quote + token[1:-1] + quote
            case "word":
                return token.lower()
            case "sign":
                return "*" if token == "\u00d7" else "-"
            case "bracket":
                brackets += 1 if token in "([{" else -1
            case "line" if not brackets:
                line_indent = indent = if_indent = len(token) - 1
            case "block" if not brackets:
                if match["keyword"].startswith("el"):
                    indent = if_indent
                else:
                    indent = indent + 1 if token[0] == ":" else line_indent
                    if_indent = indent if match["keyword"] == "if" else if_indent
                return f"{token[0]}\n{' ' * indent}"
        return token

    return _TOKEN.sub(replacement, text)
