"""Rows of a printed log sheet, as turn lines."""

from collections.abc import Collection, Mapping, Sequence


def worded(cell: str, keyword: str, spellings: Collection[str] = ()) -> str:
    """On a sheet the heading stands in for the keyword, though some people write both."""
    has_keyword = cell.lower().startswith((keyword, *spellings))
    return cell if has_keyword else f"{keyword} {cell}"


def turn_line(parts: Mapping[str, str], order: Sequence[str]) -> list[str]:
    """The line for a row's `player` and other cells. A name alone is a row not yet played."""
    columns = dict.fromkeys([*order, *parts])
    others = [parts[column] for column in columns if column in parts and column != "player"]
    return [f"{parts.get('player', '')}: {' | '.join(others)}"] if others else []
