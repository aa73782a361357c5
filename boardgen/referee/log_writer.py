"""A played game as a log."""

from collections.abc import Iterable, Sequence

from boardgen.games import Outcome


def game_text(
    game: str,
    names: Sequence[str],
    lines: Iterable[str],
    outcome: Outcome | None,
    revision: str = "",
) -> str:
    """The header, the game's own lines, and the winner if it has ended."""
    text = [f"game: {game}", f"players: {', '.join(names)}"]
    if revision:
        text.append(f"rules: {revision}")
    text += lines
    if outcome:
        text.append(f"winner: {', '.join(names[seat] for seat in outcome.winners) or 'none'}")
    return "\n".join(text) + "\n"
