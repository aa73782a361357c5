"""A spreadsheet's numbers and dates, written as their format codes say."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from math import isfinite

_LITERAL = r'"[^"]*"|\\.|[_*].|\[[^\]]*\]'
_NUMBER_TOKEN = re.compile(rf"{_LITERAL}|General|[0#?.][0#?,.]*|.", re.IGNORECASE)
_DATE_TOKEN = re.compile(rf"{_LITERAL}|AM/PM|y+|m+|d+|h+|s+|.", re.IGNORECASE)
_SECTION = re.compile(rf"((?:{_LITERAL}|[^;])*)(?:;|$)")
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)
# These are shown in the reader's own date order, which the file does not record.
_LOCAL_DATES = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm", "General": "yyyy-mm-dd"}
_DATE_FIELDS = {
    "yy": "%y",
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


def displayed(value: object, code: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, code)
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if "s" in code else "")
    if isinstance(value, time):
        value = datetime.combine(date(1900, 1, 1), value)
    return _date(value, _LOCAL_DATES.get(code, code)) if isinstance(value, date) else str(value)


def _number(value: float, code: str) -> str:
    if code in ("General", "@") or (isinstance(value, float) and not isfinite(value)):
        return _general(value)
    sections = _SECTION.findall(code)[: code.count(";") + 1]
    if value < 0 and len(sections) > 1:
        return _section(-value, sections[1])
    if value == 0 and len(sections) > 2:
        return _section(value, sections[2])
    return "-" * (value < 0) + _section(abs(value), sections[0])


def _general(value: float) -> str:
    return str(value) if isinstance(value, int) else f"{value:.15g}".upper()


def _section(value: float, code: str) -> str:
    if scientific := re.fullmatch(r"[#0]+\.?(0*)E\+0+", code):
        return f"{value:.{len(scientific[1])}E}"
    if fraction := re.fullmatch(r"# \?+/(\?+)", code):
        whole, part = divmod(Fraction(value).limit_denominator(10 ** len(fraction[1]) - 1), 1)
        return " ".join(str(term) for term in (whole, part) if term) or "0"
    tokens = _NUMBER_TOKEN.findall(code)
    patterns = [token for token in tokens if token[0] in "0#?." and token != "."]
    if len(patterns) > 1:  # Such as a telephone number: better plain than wrong.
        return _general(value)
    amount = Decimal(_general(value)).scaleb(2 * tokens.count("%"))
    words = {token: _general(value) for token in tokens if token.lower() == "general"}
    words |= {pattern: _digits(amount, pattern) for pattern in patterns}
    return "".join(words.get(token, _literal(token)) for token in tokens).strip()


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
