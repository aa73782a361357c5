"""Reading the text of a turn or a round line."""

import re
from functools import lru_cache
from typing import Any, get_args

from boardgen.base.wording import guess, listed
from boardgen.games.pole_race.log.noted import KINDS, Noted, NotedRound, split_keyword
from boardgen.games.pole_race.moves import Claim, Opening
from boardgen.games.pole_race.rules import Reward
from boardgen.games.pole_race.values import Dice, Values
from boardgen.games.refereeing import UnreadableError

_FORMS = {
    "sp": (r"rest|[0-9][0-9 ]*", "`sp 2 5` or `sp rest`"),
    "pole": (r"[0-9][0-9 ]*", "`pole 3 4`"),
    "up": (r"([0-9][0-9 ]*)([^\W\d][\w -]*)?", "`up 2 3`, or `up 6` and a reward"),
    "claim": (
        r"([^\W\d][\w-]*)(?: ([\w-]+))?",
        "`claim GOAL REWARD` (and then `bonus 4` to use that)",
    ),
    "bonus": (r"[0-9]", "`bonus 4`, with what its die showed"),
    "supply": (r"-?[0-9]{1,9}", "`supply 9`"),
    "wounds": (r"-?[0-9]{1,9}", "`wounds 1`"),
}
_REWARDS = {reward: reward for reward in get_args(Reward)}
_NOT_MOVES = {
    "reroll": "Leave it out: one more > among the dice spends that reward.",
    "select": "Leave it out, and write `chosen` after the round's Competitor die.",
}
_ROUND = re.compile(
    r"comp(?:etitor)? ?[=:]? ?([0-9][0-9 ,]*)(?:\( ?([0-9][0-9 ,]*)\)[ ,]*)?(chosen)?"
)
_EXAMPLE = "A full turn reads `12346 > 13356 | pole 3, up 6 dogs, sp rest | supply 9`."
_DIGITS = {str(digit): digit for digit in range(10)}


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
        word, rest = split_keyword(part)
        if not (kind := KINDS.get(word)):
            word = word or part
            hint = _NOT_MOVES.get(word) or guess(word, KINDS) or _EXAMPLE
            raise UnreadableError(f'unknown word "{word}"', hint)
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
            return Claim(goal, form[2] and _known(form[2], _REWARDS, "reward"))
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


def _known(word: str, keys: dict[str, str], what: str) -> str:
    if key := keys.get(word.casefold()):
        return key
    hint = guess(word, keys) or f"These rules have no {what}s."
    if " " in word and keys:
        hint = f"Write one word, {listed(keys, 'or')}, and a comma before the next move."
    raise UnreadableError(f'there is no {what} "{word}"', hint)
