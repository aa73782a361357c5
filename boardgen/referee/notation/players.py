"""Reads the `players:` line with the help of the turns, so that a slip in it is one error."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress

from boardgen.base.message_words import listed
from boardgen.interfaces.reading import UnreadableError
from boardgen.referee.input.lines import Line, word
from boardgen.referee.notation.continued_turns import with_turns_joined
from boardgen.referee.notation.game_notation import Notation
from boardgen.referee.notation.names import (
    HASH_HINT,
    PlayerNames,
    is_keyword,
    split_at_and,
    split_names,
    unquoted,
)
from boardgen.referee.notation.script import in_words

_TURNS_MISSED = 3
"""A player with no turn while each of the others has this many was not at the table."""


def read_players(players: Line, body: Sequence[Line], notation: Notation) -> PlayerNames:
    """Read the names. Raises UnreadableError if this line is at fault, rather than the turns."""
    typed = PlayerNames(", ".join(map(unquoted, split_names(players.typed))))
    lines = list(with_turns_joined(in_words(body, typed, notation)))
    labels = Counter(line.label for line in lines if line.label and not is_keyword(line.label))
    turns = Counter({key: n for key, n in labels.items() if _is_a_name(key, typed, notation)})
    parts = [part for name in split_names(players.typed) for part in _people(name, turns)]
    names = PlayerNames(", ".join(parts))
    seats: Counter[int] = Counter()
    for label, count in turns.items():
        with suppress(UnreadableError):
            seats[names.seat(label)] += count
    unknown = [line for line in lines if line.label in turns and line.label not in names.known]
    strangers = [line for line in unknown if _is_turn_of_a_stranger(line, names, notation)]
    _check_comment(players, [*strangers, *(line for line in lines if line.label is None)])
    _check_strangers(strangers, names, seats)
    absent = [name for seat, name in enumerate(names.names) if seat not in seats]
    # In a designer's own game, a player may be out before their first turn.
    is_due = notation.shorthand and not notation.has_house_rules and turns == labels
    if absent and is_due and not unknown and min(seats.values(), default=0) >= _TURNS_MISSED:
        message = f"{listed(absent)} never {'takes' if len(absent) == 1 else 'take'} a turn"
        raise UnreadableError(message, "List only those who played, with commas between them.")
    return names


def _is_a_name(label: str, typed: PlayerNames, notation: Notation) -> bool:
    return not (typed.phase_in(label, notation.game) or typed.is_short_form(label))


def _people(name: str, turns: Counter[str]) -> list[str]:
    """ "Ann and Bob" are two players, unless quotes or the turns show that they play as one."""
    if (bare := unquoted(name)) != name:
        return [name if word(name) in turns and word(bare) not in turns else bare]
    parts = split_at_and(name)
    whole, keys = word(name), [word(part) for part in parts]
    if keys == [whole]:
        return [name]
    if any(whole.startswith(label) and not keys[0].startswith(label) for label in turns):
        return [name]
    first, *others = (
        sum(count for label, count in turns.items() if key.startswith(label)) for key in keys
    )
    return [name] if first > 1 and others and not any(others) else parts


def _is_turn_of_a_stranger(line: Line, names: PlayerNames, notation: Notation) -> bool:
    if not line.text.strip() or names.has_beginning(line.label or ""):
        return False
    return notation.is_turn(line.text)


def _check_comment(players: Line, suspects: Iterable[Line]) -> None:
    """Refuse a `players:` line in which a # cut short or hid a name that a turn uses."""
    if "#" not in players.source:
        return
    written = [word(name) for name in split_names(players.source[players.start :])]
    for line in suspects:
        name, colon, _ = line.source.partition(":")
        if colon and word(name) in written:
            message = f'# began a comment, so the only names here are "{players.typed}"'
            raise UnreadableError(message, HASH_HINT)


def _check_strangers(strangers: Sequence[Line], names: PlayerNames, seats: Counter[int]) -> None:
    """Refuse a `players:` line that lacks a name in several turns. One is that turn's slip."""
    for label, count in Counter(line.label or "" for line in strangers).items():
        hosts = [seat for seat, name in enumerate(names.names) if word(name).endswith(label)]
        hosts += [seat for seat, name in enumerate(names.names) if f" {label} " in word(name)]
        if count > 1 or (hosts and seats[hosts[0]] <= 1):
            line = next(line for line in strangers if line.label == label)
            name = line.source[: line.start - 1].strip()
            message = f"{name} takes a turn on line {line.number}, but is not one of the players"
            found = listed(f'"{name}"' for name in names.names)
            hint = f"This line names {found}. Spell each as the turns do, and add commas between."
            raise UnreadableError(message, hint)
