"""A turn's or a round's text, as what it says happened."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from boardgen.games.pole_race.moves import Claim, Opening
from boardgen.games.pole_race.values import Dice, Values
from boardgen.games.refereeing import Span, UnreadableError
from boardgen.games.wording import guess

_KINDS = {
    "sp": "sp",
    "sponsors": "sp",
    "pole": "pole",
    "up": "up",
    "upgrade": "up",
    "claim": "claim",
    "bonus": "bonus",
    "supply": "supply",
    "wounds": "wounds",
}
_FORMS = {
    "sp": (r"rest|[0-9][0-9 ]*", "`sp 2 5` or `sp rest`"),
    "pole": (r"[0-9][0-9 ]*", "`pole 3 4`"),
    "up": (r"([0-9][0-9 ]*)([^\W\d][\w -]*)?", "`up 2 3`, or `up 6` and a reward"),
    "claim": (r"([^\W\d][\w-]*)(?: (\w+))?", "`claim`, a goal and a reward"),
    "bonus": (r"[0-9]", "`bonus 4`, with what its die showed"),
    "supply": (r"-?[0-9]{1,9}", "`supply 9`"),
    "wounds": (r"-?[0-9]{1,9}", "`wounds 1`"),
}
_REWARDS = ("reroll", "select", "bonus")
_PART = re.compile(r"[^|,\s](?:[^|,]*[^|,\s])?")
_MOVE = re.compile(r"([^\W\d]*) ?[=:]? ?(.*)", re.DOTALL)
_ROUND = re.compile(
    r"comp(?:etitor)? ?[=:]? ?([0-9][0-9 ,]*)(?:\( ?([0-9][0-9 ,]*)\)[ ,]*)?(chosen)?"
)
_EXAMPLE = "A full turn reads `12346 > 13356 | pole 3, up 6 dogs, sp rest | supply 9`."
_DIGITS = {str(digit): digit for digit in range(10)}


class NotedRound(NamedTuple):
    number: int | None
    opening: Opening
    text: str


class Noted:
    """The parts of a turn. Those that it lacks keep these empty defaults."""

    rolls: tuple[Dice, ...] = ()
    sponsors: Dice = ()
    rest = False
    poles: tuple[Dice, ...] = ()
    ups: tuple[tuple[Dice, str | None], ...] = ()
    claims: tuple[Claim, ...] = ()
    bonuses: Dice = ()
    checkpoints: tuple[tuple[str, int], ...] = ()
    placed: Dice = ()
    """Every die that a move names."""

    def __init__(self, text: str) -> None:
        self.text = text

    def span(self, *kinds: str, index: int = -1) -> Span | None:
        """Where one of the parts of these kinds stands; by default the last."""
        spans = [part.span() for part in _PART.finditer(self.text) if _kind(part[0]) in kinds]
        return spans[min(index, len(spans) - 1)] if spans else None

    def roll_span(self, index: int) -> Span | None:
        if not (whole := self.span("rolls")):
            return None
        rolls = re.compile(r"[0-9](?:[0-9\s]*[0-9])?").finditer(self.text, *whole)
        return [roll.span() for roll in rolls][index]

    def die_span(self, die: int) -> Span | None:
        """The last move that names this die."""
        moves = (p for p in _PART.finditer(self.text) if _kind(p[0]) in ("sp", "pole", "up"))
        return next((move.span() for move in reversed([*moves]) if str(die) in move[0]), None)


class Reader:
    def __init__(self, values: Values) -> None:
        self._upgrades = {key.casefold(): key for key in values.upgrades}
        self._goals = {key.casefold(): key for key in values.goals}
        # Games repeat the same few thousand parts, so each is understood once.
        self._part = lru_cache(maxsize=8192)(self._read_part)

    def read(self, text: str) -> Noted:
        noted = Noted(text)
        started = False
        for part in text.replace("|", ",").split(","):
            try:
                kind, content = self._part(part) if ">" not in part else ("rolls", _rolls(part))
                if kind == "rolls" and started:
                    hint = "The roll comes first, and a move's dice have no commas: `sp 2 5`."
                    raise UnreadableError("these dice belong to no move", hint)
            except UnreadableError as mistake:
                start = text.rfind(part.strip())
                mistake.fault = mistake.fault._replace(span=(start, start + len(part.strip())))
                raise
            if kind:
                started = True
                _add(noted, kind, content)
        if not started:
            raise UnreadableError("this turn is empty", "If it placed nothing, write its roll.")
        if noted.rest and not noted.rolls:
            hint = "Write the roll first, or name the dice, as in `sp 2 5`."
            raise UnreadableError("`sp rest` needs the roll", hint, noted.span("sp"))
        return noted

    def _read_part(self, part: str) -> tuple[str, Any]:
        part = " ".join(part.split())
        if not part:
            return "", None
        if part[0].isdigit():
            return "rolls", _rolls(part)
        word, rest = _words(part)
        if not (kind := _KINDS.get(word)):
            word = word or part
            raise UnreadableError(f'unknown word "{word}"', guess(word, _KINDS) or _EXAMPLE)
        pattern, example = _FORMS[kind]
        if not (form := re.fullmatch(pattern, rest)):
            hint = f"Write {example}, with a comma before the next move."
            raise UnreadableError(f'cannot make out "{part}"', hint)
        return (
            ("rest", None) if rest == "rest" and kind == "sp" else (kind, self._content(kind, form))
        )

    def _content(self, kind: str, form: re.Match[str]) -> object:
        if kind == "up":
            return _dice(form[1]), form[2] and _known(form[2], self._upgrades, "Upgrade")
        if kind == "claim":
            goal = _known(form[1], self._goals, "Achievement")
            rewards = {reward: reward for reward in _REWARDS}
            return Claim(goal, form[2] and _known(form[2], rewards, "reward"))
        return (kind, int(form[0])) if kind in ("supply", "wounds") else _dice(form[0])


def _add(noted: Noted, kind: str, content: Any) -> None:
    if kind == "rolls":
        noted.rolls = content
    elif kind == "sp":
        noted.sponsors += content
        noted.placed += content
    elif kind == "pole":
        noted.poles += (content,)
        noted.placed += content
    elif kind == "rest":
        noted.rest = True
    elif kind == "up":
        noted.ups += (content,)
        noted.placed += content[0]
    elif kind == "claim":
        noted.claims += (content,)
    elif kind == "bonus":
        noted.bonuses += content
    else:
        noted.checkpoints += (content,)


@lru_cache(maxsize=8192)
def read_round(number: int | None, text: str) -> NotedRound:
    if not (form := _ROUND.fullmatch(" ".join(text.replace("|", " ").split()))):
        hint = "Write `comp 4` or `comp 4 chosen`; in solo, `comp 2 5 (6)`."
        span = (len(text) - len(text.lstrip()), len(text))
        raise UnreadableError("a round line gives the Competitor dice", hint, span)
    return NotedRound(number, Opening(_dice(form[1]), _dice(form[2] or ""), bool(form[3])), text)


def _rolls(part: str) -> tuple[Dice, ...]:
    rolls = tuple(map(_roll, part.split(">")))
    if () in rolls:
        hint = f"Write all the dice after each >, and | before the moves. {_EXAMPLE}"
        raise UnreadableError(f'cannot make out the roll "{part.strip()}"', hint)
    return rolls


@lru_cache(maxsize=8192)
def _roll(text: str) -> Dice:
    """Sorted; empty if it is not dice."""
    digits = "".join(text.split()).rstrip("-")
    return tuple(sorted(_dice(digits))) if digits.isascii() and digits.isdigit() else ()


def _dice(text: str) -> Dice:
    return tuple([_DIGITS[char] for char in text if char in _DIGITS])


def _words(part: str) -> tuple[str, str]:
    match = _MOVE.match(part)
    return (match[1], match[2]) if match else ("", part)


def _kind(part: str) -> str:
    return "rolls" if part[0].isdigit() else _KINDS.get(_words(part)[0], "")


def _known(word: str, keys: dict[str, str], what: str) -> str:
    if key := keys.get(word.casefold()):
        return key
    hint = guess(word, keys) or f"These rules have no {what}s."
    if " " in word:
        hint = "Put a comma before the next move."
    raise UnreadableError(f'there is no {what} "{word}"', hint)
