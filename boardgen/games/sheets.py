"""Cells of a printed log sheet, as parts of a line."""

from collections.abc import Collection


def worded(cell: str, keyword: str, spellings: Collection[str] = ()) -> str:
    """On a sheet the heading stands in for the keyword, though some people write both."""
    has_keyword = cell.lower().startswith((keyword, *spellings))
    return cell if has_keyword else f"{keyword} {cell}"
