"""The text of a turn or a round line, as what it says happened."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple, get_args

from boardgen.base.wording import guess, listed
from boardgen.games.notation import PART, Span, UnreadableError
from boardgen.games.pole_race.rules import Goal, NamedEffect, Reward, Rules

Dice = tuple[int, ...]
_KINDS = {kind: kind for kind in ("sp", "pole", "up", "claim", "bonus", "supply", "wounds")}
_KINDS |= {"sponsors": "sp", "upgrade": "up"}
_FORMS = {
    "sp": (r"rest|[0-9][0-9 ]*", "`sp 2 5` or `sp rest`"),
    "pole": (r"[0-9][0-9 ]*", "`pole 3 4`"),
    "up": (r"([0-9][0-9 ]*)([^\W\d].*)?", "`up 2 3`, or `up 6` and a reward"),
    "claim": (r"[^\W\d].*(?<! [0-9])", "`claim GOAL REWARD` (and then `bonus 4` to use that)"),
    "bonus": (r"[0-9]", "`bonus 4`, with what its die showed"),
    "supply": (r"-?[0-9]{1,9}", "`supply 9`"),
    "wounds": (r"-?[0-9]{1,9}", "`wounds 1`"),
}
_REWARDS = {reward: reward for reward in get_args(Reward)} | {"re-roll": "reroll"}
_NOT_MOVES = {
    "reroll": "Leave it out: one more > among the dice spends that reward.",
    "select": "Leave it out, and write `chosen` after the round's Competitor die.",
}
_MOVE = re.compile(r"([^\W\d]*) ?[=:]? ?(.*)", re.DOTALL)
_ROUND = re.compile(
    r"comp(?:etitor)? ?[=:]? ?([0-9][0-9 ,]*)(?:\( ?([0-9][0-9 ,]*)\)[ ,]*)?(chosen)?"
)
_EXAMPLE = "A full turn reads `12346 > 13356 | pole 3, up 6 dogs, sp rest | supply 9`."


class NotedRound(NamedTuple):
    placed: Dice
    left: Dice
    is_chosen: bool
    span: Span


class Noted:
    """The parts of a turn. Those that it lacks keep these empty defaults."""

    rolls: tuple[Dice, ...] = ()
    sp: tuple[Dice, ...] = ()
    rest: tuple[None, ...] = ()
    pole: tuple[Dice, ...] = ()
    up: tuple[tuple[Dice, str | None], ...] = ()
    claim: tuple[tuple[str, str | None], ...] = ()
    bonus: tuple[Dice, ...] = ()
    checkpoints: tuple[tuple[str, int], ...] = ()
    placed: Dice = ()
    """Every die that a move names."""

    def __init__(self, text: str) -> None:
        self.text = text

    def span(self, *kinds: str, holding: object = "") -> Span | None:
        """Where the last part of these kinds stands; one that holds some text, if any does."""
        parts = [part for part in PART.finditer(self.text) if _kind(part[0]) in kinds]
        parts = [part for part in parts if str(holding).lower() in part[0]] or parts
        return parts[-1].span() if parts else None

    def roll_span(self, index: int) -> Span | None:
        if not (whole := self.span("rolls")):
            return self.span("sp", "pole", "up")
        rolls = list(re.compile(r"[0-9](?:[0-9\s]*[0-9])?").finditer(self.text, *whole))
        return rolls[min(index, len(rolls) - 1)].span()


class Parser:
    def __init__(self, rules: Rules) -> None:
        self._upgrades = _spellings(rules.upgrades.rewards)
        self._goals = _spellings(rules.achievements.goals)
        # Games repeat the same few thousand parts, so each is understood once.
        self._part = lru_cache(maxsize=16384)(self._read_part)

    def read(self, text: str) -> Noted:
        noted = Noted(text)
        found = vars(noted)
        for part in text.replace("|", ",").split(","):
            try:
                kind, content, dice = (
                    self._part(part) if ">" not in part else ("rolls", _rolls(part), ())
                )
                if kind == "rolls" and len(found) > 1:
                    hint = "The roll comes first, and a move's dice have no commas: `sp 2 5`."
                    raise UnreadableError("these dice belong to no move", hint)
            except UnreadableError as mistake:
                start = text.rfind(part.strip())
                mistake.fault = mistake.fault._replace(span=(start, start + len(part.strip())))
                raise
            if kind:
                found[kind] = found.get(kind, ()) + content
            if dice:
                noted.placed += dice
        if len(found) == 1:
            raise UnreadableError("this turn is empty", "If it placed nothing, write its roll.")
        if noted.rest and not noted.rolls:
            hint = "Write the roll first, or name the dice, as in `sp 2 5`."
            raise UnreadableError("`sp rest` needs the roll", hint, noted.span("sp"))
        return noted

    def _read_part(self, part: str) -> tuple[str, tuple[Any, ...], Dice]:
        """The attribute of Noted that the part adds to, what it adds, and the dice it places."""
        part = " ".join(part.split())
        if not part or part[0].isdigit():
            return ("rolls", _rolls(part), ()) if part else ("", (), ())
        word, rest = _split(part)
        if not (kind := _KINDS.get(word)):
            word = word or part
            raise UnreadableError(
                f'unknown word "{word}"', _NOT_MOVES.get(word) or guess(word, _KINDS) or _EXAMPLE
            )
        pattern, example = _FORMS[kind]
        if not (form := re.fullmatch(pattern, rest)):
            raise UnreadableError(
                f'cannot make out "{part}"', f"Write {example}, with a comma before the next move."
            )
        if kind == "up":
            dice = tuple(sorted(_dice(form[1])))
            return kind, ((dice, form[2] and _known(form[2], self._upgrades, "Upgrade")),), dice
        if kind == "claim":
            goal, _, reward = (
                (rest, "", "") if rest in self._goals or " " not in rest else rest.rpartition(" ")
            )
            return (
                kind,
                (
                    (
                        _known(goal, self._goals, "Achievement"),
                        _known(reward, _REWARDS, "reward") if reward else None,
                    ),
                ),
                (),
            )
        if kind in ("supply", "wounds"):
            return "checkpoints", ((kind, int(rest)),), ()
        return (
            ("rest", (None,), ())
            if rest == "rest"
            else (kind, (_dice(rest),), _dice(rest) * (kind != "bonus"))
        )


@lru_cache(maxsize=8192)
def read_round(text: str) -> NotedRound:
    span = (len(text) - len(text.lstrip()), len(text))
    if not (form := _ROUND.fullmatch(" ".join(text.replace("|", " ").split()))):
        hint = "Write `comp 4` or `comp 4 chosen`; in solo, `comp 2 5 (6)`. If unknown, `...`."
        raise UnreadableError("a round line gives the Competitor dice", hint, span)
    return NotedRound(tuple(sorted(_dice(form[1]))), _dice(form[2] or ""), bool(form[3]), span)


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
    return tuple([int(char) for char in text if "0" <= char <= "9"])


def _split(part: str) -> tuple[str, str]:
    match = _MOVE.match(part)
    return (match[1], match[2]) if match else ("", part)


def _kind(part: str) -> str:
    return "rolls" if part[0].isdigit() else _KINDS.get(_split(part)[0], "")


def _spellings(items: Mapping[str, NamedEffect | Goal]) -> dict[str, str]:
    """Each key, by itself and by the name that the boards print."""
    printed = {" ".join(item.name.casefold().split()): key for key, item in items.items()}
    return printed | {key.casefold(): key for key in items}


def _known(word: str, keys: dict[str, str], what: str) -> str:
    if key := keys.get(word.casefold()):
        return key
    known = list(dict.fromkeys(keys.values()))
    hint = guess(word, known) or f"These rules have no {what}s."
    if " " in word and keys:
        hint = f"Write {listed(known, 'or')}, and a comma before the next move."
    raise UnreadableError(f'there is no {what} "{word}"', hint)
