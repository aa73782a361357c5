"""Says where each style key has an effect, so that a key with none can be reported."""

from collections.abc import Callable, Collection
from typing import NamedTuple


class ResolvedElement(NamedTuple):
    """An element with its styles and its fragment folded in."""

    kind: str
    """"box" for an empty one."""
    keys: Collection[str]
    """Those that are set, or that a placeholder may set."""
    parent: str | None
    """The kind that holds it, "face", a map's "cell" or "kinds", or None if that is unknown."""
    has_text: bool
    is_rect: bool
    has_blend: bool

    def has(self, *keys: str) -> bool:
        return any(key in self.keys for key in keys)


class KeyScope(NamedTuple):
    applies: Callable[[ResolvedElement], bool]
    hint: str


_PICTURES = ("image", "icon")
_DIVIDED = ("column", "row", "grid", "table", "track")
_CELLS = ("grid", "track", "boxes")
_EDGED = ("border", "border_width", "shape")
KINDS_COVERED = ("box", "text", *_PICTURES, "die", "boxes", "lines", "stack", *_DIVIDED)
PARENTS_COVERED = ("face", "cell", "kinds", "stack", *_DIVIDED)


def _is_aligned(it: ResolvedElement) -> bool:
    return it.kind not in ("box", "image", "lines") or it.has("width", "height", "size")


def _is_rounded(it: ResolvedElement) -> bool:
    is_painted = it.kind in ("image", "boxes") or it.has("fill", "background", "clip", *_EDGED)
    return it.kind != "die" and it.is_rect and is_painted


def _is_stroked(it: ResolvedElement) -> bool:
    return it.kind == "lines" or (it.kind in ("text", *_DIVIDED) and it.has("stroke"))


def _is_dashed(it: ResolvedElement) -> bool:
    has_border = it.kind == "boxes" or (it.kind != "die" and it.has(*_EDGED))
    return has_border or (it.kind != "text" and _is_stroked(it))


_GROUPS: dict[str, KeyScope] = {
    "font font_size min_font_size bold italic caps leading tracking language hyphenate": KeyScope(
        lambda it: it.has_text, "it styles text, and there is none in this element"
    ),
    "max_lines": KeyScope(lambda it: it.kind == "text", "put it on the text itself"),
    "color": KeyScope(
        lambda it: (
            it.kind != "box"
            or it.parent == "kinds"  # It colours the cell's name.
            or it.has("border_width", "shape", "background")
        ),
        "it colours text and icons; for a box, use fill or border",
    ),
    "align valign": KeyScope(_is_aligned, "this element fills its room: give it a width or height"),
    "size": KeyScope(
        lambda it: it.kind in ("boxes", "lines") or not (it.has("width") and it.has("height")),
        "width and height override it",
    ),
    "grow": KeyScope(
        lambda it: it.parent in (None, "column", "row", "table") or it.kind in _PICTURES,
        "it works on a child of a row or column",
    ),
    "at anchor": KeyScope(
        lambda it: it.parent in (None, "stack"), "it works on a child of a stack"
    ),
    "gap spread": KeyScope(
        lambda it: it.kind in (*_DIVIDED, "boxes"),
        "it spaces the children of a column, row, grid, table or track",
    ),
    "columns balance": KeyScope(lambda it: it.kind in _CELLS, "it works on a grid, track or boxes"),
    "path": KeyScope(lambda it: it.kind == "track", "it works on a track"),
    "shape border border_width": KeyScope(
        lambda it: it.kind != "die", "a die takes fill and color; put it in a box for the rest"
    ),
    "background": KeyScope(
        lambda it: it.kind not in ("die", "boxes"), "put this element in a box that has it"
    ),
    "clip": KeyScope(
        lambda it: it.kind not in ("box", "die", "boxes"), "there is nothing inside to trim"
    ),
    "radius": KeyScope(_is_rounded, "it rounds a rect that has a fill, a border or an image"),
    "stroke": KeyScope(
        _is_stroked, "it outlines text and draws dividers; for a line around a box, use border"
    ),
    "stroke_width": KeyScope(_is_stroked, "it goes with stroke; for a border, use border_width"),
    "dash": KeyScope(_is_dashed, "it dashes a border, dividers, a route or lines to write on"),
    "fit": KeyScope(
        lambda it: it.kind in _PICTURES or it.has("background"),
        "it works on an image or a background",
    ),
    "gradient": KeyScope(lambda it: it.has_blend, "it goes with a list, as in fill: [navy, teal]"),
    "shadow_offset shadow_blur": KeyScope(lambda it: it.has("shadow"), "add shadow: true"),
}
KEY_SCOPES = {key: scope for keys, scope in _GROUPS.items() for key in keys.split()}
"""A key that is not here has an effect on every element."""
