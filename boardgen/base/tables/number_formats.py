"""Formats a spreadsheet's numbers and dates as their format codes, such as #,##0.00, say."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from itertools import zip_longest
from math import inf, isfinite
from operator import eq, ge, gt, le, lt, ne

_LITERAL = r'"[^"]*"|\\.|[_*].|\[[^\]]*\]'
_FRACTION = r'(?:[0#?,]+(?:\\? |" "))?[0#?]+/[0-9#?]+'
_NUMBER_TOKEN = re.compile(
    rf"{_LITERAL}|General|{_FRACTION}|[0#?.][0#?,.]*(?:E[+-]0+)?|.", re.IGNORECASE
)
_CONDITION = re.compile(r"\[(<=|>=|<>|[<>=]) *(-?[0-9]+(?:\.[0-9]+)?)\]")
_COMPARISONS = {"<": lt, "<=": le, ">": gt, ">=": ge, "=": eq, "<>": ne}
_UNKNOWN = re.compile(r"\[(DBNum|NatNum|\$-[0-9A-F]{7,8}\])", re.IGNORECASE)  # Other numerals.
_DATE_TOKEN = re.compile(rf"{_LITERAL}|AM/PM|y+|m+|d+|h+|s+|.", re.IGNORECASE)
_SECTION = re.compile(rf"((?:{_LITERAL}|[^;])*)(?:;|$)")
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)
# These are shown in the reader's own date order, which the file does not record.
_LOCAL_DATES = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm", "General": "yyyy-mm-dd"}
_DATE_FIELDS = {
    "yy": "%y",
    "yyy": "%Y",
    "yyyy": "%Y",
    "mm": "%m",
    "mmm": "%b",
    "mmmm": "%B",
    "dd": "%d",
    "ddd": "%a",
    "dddd": "%A",
    "ss": "%S",
    "am/pm": "%p",
}


class UnknownFormatError(ValueError):
    """A format code that is not understood. The plain value is better than a wrong one."""


def displayed(value: object, code: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, code)
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        if re.fullmatch(r"\[m+\]:ss", code):
            return f"{minutes}:{seconds:02}"
        if not re.match(r"General|\[h+\]:mm(:ss)?(;|$)", code):
            raise UnknownFormatError
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if "s" in code else "")
    if isinstance(value, time):
        value = datetime.combine(date(1900, 1, 1), value)
        code = "h:mm:ss" if code == "General" else code
    return _date(value, _LOCAL_DATES.get(code, code)) if isinstance(value, date) else str(value)


def _number(value: float, code: str) -> str:
    if code in ("General", "@") or (isinstance(value, float) and not isfinite(value)):
        return _general(value)
    section, is_signed = _section_for(value, code)
    text = _section(abs(value), section)
    # A number that rounds to nothing has no sign.
    return f"-{text}" if is_signed and value < 0 and text != _section(0, section) else text


def _section_for(value: float, code: str) -> tuple[str, bool]:
    """The part of a code that applies, and whether a minus sign has to be put before it."""
    sections = [part for part in _SECTION.findall(code)[: code.count(";") + 1] if "@" not in part]
    sections = sections[:3]
    usual = {2: [(">=", "0")], 3: [(">", "0"), ("<", "0")]}.get(len(sections), [])
    for section, default in zip_longest(sections, usual):
        stated = _CONDITION.search(section)
        if not (condition := stated.groups() if stated else default):
            return section, bool(_CONDITION.search(code)) or len(sections) == 1
        holds, bound = _COMPARISONS[condition[0]], float(condition[1])
        if holds(value, bound):
            # A section that is for negative numbers alone shows the sign in its own way.
            return section, holds(0, bound) or holds(inf, bound)
    raise UnknownFormatError


def _general(value: float) -> str:
    return str(value) if isinstance(value, int) else f"{value or 0:.15g}".upper()


def _section(value: float, code: str) -> str:
    tokens = _NUMBER_TOKEN.findall(code)
    patterns = [token for token in tokens if token[0] in "0#?." and token != "."]
    if len(patterns) > 1 or any(map(_UNKNOWN.match, tokens)):  # Such as a telephone number.
        raise UnknownFormatError
    amount = Decimal(_general(value)).scaleb(2 * tokens.count("%"))
    words = {token: _general(value) for token in tokens if token.lower() == "general"}
    words |= {pattern: _figure(amount, pattern) for pattern in patterns}
    return "".join(words.get(token, _literal(token)) for token in tokens).strip()


def _figure(amount: Decimal, pattern: str) -> str:
    if scientific := re.fullmatch(r"[#0]\.?(0*)E\+00", pattern, re.IGNORECASE):
        return f"{float(amount):.{len(scientific[1])}E}"
    if "e" in pattern.lower():
        raise UnknownFormatError
    return _fraction(Fraction(amount), pattern) if "/" in pattern else _digits(amount, pattern)


def _fraction(amount: Fraction, pattern: str) -> str:
    above, _, below = pattern.partition("/")
    if below.isdecimal() and int(below):
        denominator = int(below)
    else:
        amount = amount.limit_denominator(10 ** len(below) - 1)
        denominator = amount.denominator
    numerator = int(amount * denominator + Fraction(1, 2))
    if " " not in above:
        return f"{numerator}/{denominator}"
    whole, numerator = divmod(numerator, denominator)
    return f"{whole or ''} {numerator}/{denominator}".strip() if numerator else str(whole)


def _digits(amount: Decimal, pattern: str) -> str:
    thousands = len(pattern) - len(pattern.rstrip(","))
    before, _, after = pattern.rstrip(",").partition(".")
    rounded = _EXACT.quantize(amount.scaleb(-3 * thousands), Decimal(1).scaleb(-len(after)))
    whole, _, decimals = f"{rounded:{',' if ',' in before else ''}f}".partition(".")
    whole = whole.lstrip("0").rjust(before.count("0"), "0")
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return f"{whole}.{decimals}" if decimals else whole


def _date(moment: date, code: str) -> str:
    tokens = _DATE_TOKEN.findall(_SECTION.findall(code)[0])
    letters = "".join(token[0].lower() if token[0].isalpha() else "" for token in tokens)
    hour = moment.strftime("%I" if "am/pm" in code.lower() else "%H")
    parts, seen = [], 0
    for token in tokens:
        key = token.lower()
        doubled = key * 2 if len(key) == 1 else key
        # An m is minutes after hours or before seconds, and otherwise the month.
        if doubled == "mm" and (letters[:seen].endswith("h") or letters[seen:].startswith("ms")):
            text = moment.strftime("%M")
        elif doubled == "hh":
            text = hour
        elif doubled in _DATE_FIELDS:
            text = moment.strftime(_DATE_FIELDS[doubled])
        elif _UNKNOWN.match(token) or re.fullmatch(r"[ymdhs]{2,}|[0abegnq]", key):
            raise UnknownFormatError
        else:
            text = _literal(token)
        parts.append(str(int(text)) if key in "mdhs" and text.isdecimal() else text)
        seen += token[0].isalpha()
    return "".join(parts)


def _literal(token: str) -> str:
    if len(token) == 1:
        return token
    if token.startswith("[$"):  # A currency sign, then a locale.
        return token[2:-1].partition("-")[0]
    return {'"': token[1:-1], "\\": token[1:], "_": " ", "*": "", "[": ""}.get(token[0], token)
