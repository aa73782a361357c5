"""Parses the text of a turn into its rolls, moves and checkpoints."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from boardgen.base.message_words import guess, listed
from boardgen.engine import Game
from boardgen.helpers.pole_race import Dice, rule
from boardgen.interfaces.reading import Checkpoint, Span, UnreadableError
from boardgen.interfaces.shorthand import PART

Purchase = tuple[Dice, str | None]
"""The dice put on an Upgrade slot, and the reward that they buy."""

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
_REWARDS = {"re-roll": "reroll"} | {key: key for key in ("reroll", "select", "bonus", "heal")}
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
    rest: tuple[str, ...] = ()
    """Not empty if it says `sp rest`."""
    pole: tuple[Dice, ...] = ()
    ups: tuple[Purchase, ...] = ()
    claims: tuple[tuple[str, str | None], ...] = ()
    bonuses: tuple[Dice, ...] = ()
    checkpoints: tuple[Checkpoint, ...] = ()
    placed: Dice = ()
    """Every die that a move names."""

    def span(self, *keywords: str, holding: object = "") -> Span | None:
        """Where the last part with one of these keywords stands, if possible one holding a text."""
        parts = [part for part in PART.finditer(self.text) if _keyword(part[0]) in keywords]
        parts = [part for part in parts if str(holding).lower() in part[0]] or parts
        return parts[-1].span() if parts else None

    def roll_span(self, index: int) -> Span | None:
        if not (self.rolls and (first := PART.search(self.text))):
            return self.span("sp", "pole", "up")
        rolls = list(_ROLL.finditer(self.text, *first.span()))
        return rolls[min(index, len(rolls) - 1)].span()


class RaceParser:
    def __init__(self, game: Game) -> None:
        self._upgrades = _spellings(rule(game, "upgrades.rewards"))
        self._goals, self._figures = _spellings(rule(game, "achievements.goals")), game.figures
        self._rewards = _REWARDS | {key.lower(): key for key in rule(game, "achievements.rewards")}
        # Games repeat the same few thousand parts, so each is parsed once. Re-rolls vary more.
        self._part = lru_cache(maxsize=16384)(self._read_part)

    def read(self, text: str) -> RaceLine:
        fields: dict[str, Any] = {}
        for part in filter(None, map(str.strip, text.replace("|", ",").split(","))):
            try:
                found = self._read_part(part) if ">" in part else self._part(part)
            except UnreadableError as mistake:
                mistake.fault = mistake.fault._replace(span=_span(text, part))
                raise
            if fields and "rolls" in found:
                hint = "The roll comes first, and a move's dice have no commas: `sp 2 5`."
                raise UnreadableError("these dice belong to no move", hint, _span(text, part))
            for name, items in found.items():
                if name == "checkpoints":
                    items = (Checkpoint(items[0], items[1], _span(text, part)),)
                fields[name] = fields[name] + items if name in fields else items
        if not fields:
            raise UnreadableError("this turn is empty", "If it placed nothing, write its roll.")
        line = RaceLine(text, **fields)
        if len(line.ups) > 1 or len(line.claims) > 1:
            # A move may lack a reward because the others took the last, so those go first.
            line.ups = tuple(sorted(line.ups, key=lambda move: not move[1]))
            line.claims = tuple(sorted(line.claims, key=lambda move: not move[1]))
        if line.rest and not line.rolls:
            hint = "Write the roll first, or name the dice, as in `sp 2 5`."
            raise UnreadableError("`sp rest` needs the roll", hint, line.span("sp"))
        return line

    def _read_part(self, part: str) -> dict[str, tuple[Any, ...]]:
        """What one part adds to the fields of a `RaceLine`."""
        if ">" in part or part[0].isdigit():
            if () in (rolls := tuple(map(_roll, part.split(">")))):
                hint = f"Write all the dice after each >, and | before the moves. {_EXAMPLE}"
                raise UnreadableError(f'cannot make out the roll "{part}"', hint)
            return {"rolls": rolls}
        part = " ".join(part.split())
        keyword, (word, rest) = _keyword(part), _MOVE.findall(part)[0]
        if not keyword or (keyword == "wounds" and keyword not in self._figures):
            hint = _NOT_MOVES.get(word) or guess(word or part, _KEYWORDS) or _EXAMPLE
            raise UnreadableError(f'unknown word "{word or part}"', hint)
        pattern, example = _FORMS[keyword]
        if not (form := re.fullmatch(pattern, rest)):
            hint = f"Write {example}, with a comma before the next move."
            raise UnreadableError(f'cannot make out "{part}"', hint)
        dice = dice_in(rest)
        match keyword:
            case "sp":
                return {"sponsors": dice, "placed": dice} if dice else {"rest": (rest,)}
            case "pole":
                return {"pole": (dice,), "placed": dice}
            case "up":
                reward = form[2] and _known(form[2], self._upgrades, "Upgrade")
                return {"ups": (((dice := _roll(form[1])), reward),), "placed": dice}
            case "claim":  # A goal's name may have several words.
                goal, *last = [rest] if rest in self._goals else rest.rsplit(" ", 1)
                goal = _known(goal, self._goals, "Achievement")
                reward = _known(last[0], self._rewards, "reward") if last else None
                return {"claims": ((goal, reward),)}
        return {"bonuses": (dice,)} if keyword == "bonus" else {"checkpoints": (keyword, int(rest))}


def dice_in(text: str) -> Dice:
    return tuple(int(char) for char in text if "0" <= char <= "9")


@lru_cache(maxsize=8192)
def _roll(text: str) -> Dice:
    """The dice of one roll, sorted. Empty if the text is not dice."""
    digits = "".join(text.split()).rstrip("-")
    return tuple(sorted(map(int, digits))) if digits.isascii() and digits.isdigit() else ()


def _span(text: str, part: str) -> Span:
    return (start := text.rfind(part)), start + len(part)


def _keyword(part: str) -> str | None:
    return _KEYWORDS.get(_MOVE.findall(part)[0][0])


def _spellings(items: dict[str, Any]) -> dict[str, str]:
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
