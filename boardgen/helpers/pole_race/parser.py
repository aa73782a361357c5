"""The text of a turn, as what it says happened."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from boardgen.base.message_words import guess, listed
from boardgen.interfaces.reading import Checkpoint, Span, UnreadableError
from boardgen.interfaces.shorthand import PART

Dice = tuple[int, ...]
Up = tuple[Dice, str | None]
"""The dice put on an Upgrade slot, and the reward that they buy."""
Claim = tuple[str, str | None]
"""A goal, and the reward picked."""

# For each keyword: what may follow it, and how to show that to the writer.
_FORMS = {
    "sp": (r"rest|[0-9][0-9 ]*", "`sp 2 5` or `sp rest`"),
    "pole": (r"[0-9][0-9 ]*", "`pole 3 4`"),
    "up": (r"([0-9][0-9 ]*)([^\W\d].*)?", "`up 2 3`, or `up 6` and a reward"),
    "claim": (r"[^\W\d].*(?<! [0-9])", "`claim GOAL REWARD` (and then `bonus 4` to use that)"),
    "bonus": (r"[0-9]", "`bonus 4`, with what its die showed"),
    "supply": (r"-?[0-9]{1,9}", "`supply 9`"),
    "wounds": (r"-?[0-9]{1,9}", "`wounds 1`"),
}
_KEYWORDS = {keyword: keyword for keyword in _FORMS} | {"sponsors": "sp", "upgrade": "up"}
_REWARDS = {reward: reward for reward in ("reroll", "select", "bonus", "heal")} | {
    "re-roll": "reroll"
}
_NOT_MOVES = {
    "reroll": "Leave it out: one more > among the dice spends that reward.",
    "select": "Leave it out, and write `chosen` after the round's Competitor die.",
}
_MOVE = re.compile(r"([^\W\d]*) ?[=:]? ?(.*)", re.DOTALL)
_ROLL = re.compile(r"[0-9](?:[0-9\s]*[0-9])?")
_EXAMPLE = "A full turn reads `12346 > 13356 | pole 3, up 6 dogs, sp rest | supply 9`."


@dataclass(slots=True)
class RaceLine:
    """What a line says of a turn."""

    text: str
    rolls: tuple[Dice, ...] = ()
    sponsors: Dice = ()
    has_rest: bool = False
    """It says `sp rest`."""
    pole: tuple[Dice, ...] = ()
    ups: tuple[Up, ...] = ()
    claims: tuple[Claim, ...] = ()
    bonuses: tuple[Dice, ...] = ()
    checkpoints: tuple[Checkpoint, ...] = ()
    placed: Dice = ()
    """Every die that a move names."""

    def add(self, kind: str, content: Any) -> None:
        match kind:
            case "rolls":
                self.rolls = content
            case "checkpoint":
                self.checkpoints += (content,)
            case "rest":
                self.has_rest = True
            case "sp":
                self.sponsors += content
                self.placed += content
            case "pole":
                self.pole += (content,)
                self.placed += content
            case "up":
                self.ups = _rewarded_first(*self.ups, content)
                self.placed += content[0]
            case "claim":
                self.claims = _rewarded_first(*self.claims, content)
            case "bonus":
                self.bonuses += (content,)

    def span(self, *kinds: str, holding: object = "") -> Span | None:
        """Where the last part of these kinds stands; one that holds some text, if any does."""
        parts = [part for part in PART.finditer(self.text) if _kind(part[0]) in kinds]
        parts = [part for part in parts if str(holding).lower() in part[0]] or parts
        return parts[-1].span() if parts else None

    def roll_span(self, index: int) -> Span | None:
        if not (whole := self.span("rolls")):
            return self.span("sp", "pole", "up")
        rolls = list(_ROLL.finditer(self.text, *whole))
        return rolls[min(index, len(rolls) - 1)].span()


class RaceParser:
    def __init__(self, rules: Mapping[str, Any]) -> None:
        self._upgrades = _spellings(rules["upgrades"]["rewards"])
        self._goals = _spellings(rules["achievements"]["goals"])
        # Games repeat the same few thousand parts, so each is understood once.
        self._part = lru_cache(maxsize=16384)(self._read_part)

    def read(self, text: str) -> RaceLine:
        noted, is_empty = RaceLine(text), True
        for part in filter(None, map(str.strip, text.replace("|", ",").split(","))):
            try:
                kind, content = ("rolls", _rolls(part)) if ">" in part else self._part(part)
                if kind == "rolls" and not is_empty:
                    hint = "The roll comes first, and a move's dice have no commas: `sp 2 5`."
                    raise UnreadableError("these dice belong to no move", hint)
            except UnreadableError as mistake:
                start = text.rfind(part)
                mistake.fault = mistake.fault._replace(span=(start, start + len(part)))
                raise
            noted.add(kind, content)
            is_empty = False
        if is_empty:
            raise UnreadableError("this turn is empty", "If it placed nothing, write its roll.")
        if noted.has_rest and not noted.rolls:
            hint = "Write the roll first, or name the dice, as in `sp 2 5`."
            raise UnreadableError("`sp rest` needs the roll", hint, noted.span("sp"))
        return noted

    def _read_part(self, part: str) -> tuple[str, object]:
        """The kind of part and its content, for `RaceLine.add`."""
        part = " ".join(part.split())
        if part[0].isdigit():
            return "rolls", _rolls(part)
        keyword, form = _form(part)
        match keyword:
            case "up":
                reward = form[2] and _known(form[2], self._upgrades, "Upgrade")
                return "up", (tuple(sorted(dice_in(form[1]))), reward)
            case "claim":
                return "claim", self._claim(form[0])
            case "supply" | "wounds":
                return "checkpoint", Checkpoint(keyword, int(form[0]))
        return ("rest", None) if form[0] == "rest" else (keyword, dice_in(form[0]))

    def _claim(self, words: str) -> Claim:
        """A goal's name may have several words."""
        if words in self._goals or " " not in words:
            return _known(words, self._goals, "Achievement"), None
        goal, reward = words.rsplit(" ", 1)
        return _known(goal, self._goals, "Achievement"), _known(reward, _REWARDS, "reward")


def dice_in(text: str) -> Dice:
    return tuple(int(char) for char in text if "0" <= char <= "9")


def _rolls(part: str) -> tuple[Dice, ...]:
    rolls = tuple(map(_roll, part.split(">")))
    if () in rolls:
        hint = f"Write all the dice after each >, and | before the moves. {_EXAMPLE}"
        raise UnreadableError(f'cannot make out the roll "{part}"', hint)
    return rolls


@lru_cache(maxsize=8192)
def _roll(text: str) -> Dice:
    """Sorted; empty if it is not dice."""
    digits = "".join(text.split()).rstrip("-")
    return tuple(sorted(map(int, digits))) if digits.isascii() and digits.isdigit() else ()


def _form(part: str) -> tuple[str, re.Match[str]]:
    """A move's keyword, and what follows it as matched by that keyword's pattern."""
    word, rest = _split(part)
    if not (keyword := _KEYWORDS.get(word)):
        word = word or part
        hint = _NOT_MOVES.get(word) or guess(word, _KEYWORDS) or _EXAMPLE
        raise UnreadableError(f'unknown word "{word}"', hint)
    pattern, example = _FORMS[keyword]
    if not (form := re.fullmatch(pattern, rest)):
        hint = f"Write {example}, with a comma before the next move."
        raise UnreadableError(f'cannot make out "{part}"', hint)
    return keyword, form


def _split(part: str) -> tuple[str, str]:
    match = _MOVE.match(part)
    return (match[1], match[2]) if match else ("", part)


def _kind(part: str) -> str:
    return "rolls" if part[0].isdigit() else _KEYWORDS.get(_split(part)[0], "")


def _rewarded_first(*moves: Any) -> tuple[Any, ...]:
    """A move with no reward may rest on the others having taken the last."""
    return tuple(sorted(moves, key=lambda move: not move[1])) if len(moves) > 1 else moves


def _spellings(items: Mapping[str, Any]) -> dict[str, str]:
    """Each key, by itself and by the name that the boards print."""
    printed = {" ".join(item["name"].casefold().split()): key for key, item in items.items()}
    return printed | {key.casefold(): key for key in items}


def _known(word: str, keys: dict[str, str], what: str) -> str:
    if key := keys.get(word.casefold()):
        return key
    known = list(dict.fromkeys(keys.values()))
    hint = guess(word, known) or f"These rules have no {what}s."
    if " " in word and keys:
        hint = f"Write {listed(known, 'or')}, and a comma before the next move."
    raise UnreadableError(f'there is no {what} "{word}"', hint)
