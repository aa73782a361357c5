"""Chooses a face from a font collection, and the weight and slant of a variable font."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import uharfbuzz as hb

from boardgen.base.problems import suggest
from boardgen.draw.fonts.font_file import FontFile
from boardgen.draw.fonts.typeface import Typeface
from boardgen.layout.error_messages import BadValueError

REGULAR, BOLD = 400, 700
_FAMILY, _FULL_NAME, _POSTSCRIPT_NAME, _WIDER_FAMILY = 1, 4, 6, 16
_typeface = lru_cache(maxsize=64)(Typeface)


def choose_typeface(
    file: FontFile,
    face: str | None = None,
    weight: float | None = None,
    bold: bool = False,
    italic: bool = False,
    is_bold_file: bool = False,
) -> Typeface:
    """The typeface nearest to what the layout asks for. Raises BadValueError."""
    indexes, settings = _named(file, face, bold or italic)
    stated = weight or settings.get("wght")
    wanted = stated or REGULAR
    # A weight that the layout states for its bold file is the bold one already.
    if bold and not (stated and is_bold_file):
        wanted = max(BOLD, wanted + 200)
    index = min(indexes, key=lambda index: _distance(file.faces[index], wanted, italic))
    axes = {axis.tag: axis for axis in file.faces[index].axis_infos}
    if weight:
        _check_weight(file, weight, axes.get("wght"))
    if axis := axes.get("wght"):
        settings["wght"] = min(max(wanted, axis.min_value), axis.max_value)
    if italic and "ital" in axes:
        settings["ital"] = axes["ital"].max_value
    elif italic and "slnt" in axes:
        settings["slnt"] = axes["slnt"].min_value
    return _typeface(file, index, tuple(sorted(settings.items())))


def _named(file: FontFile, name: str | None, is_styled: bool) -> tuple[list[int], dict[str, float]]:
    """The faces that a name may mean, and the axes that it sets. No name means the first face."""
    if name is None:
        family = file.faces[0].get_name(_FAMILY)
        kin = [index for index, face in enumerate(file.faces) if face.get_name(_FAMILY) == family]
        return kin if is_styled else [0], {}
    for name_id in (_FAMILY, _FULL_NAME, _POSTSCRIPT_NAME, _WIDER_FAMILY):
        names = (_folded(face.get_name(name_id) or "") for face in file.faces)
        if indexes := [index for index, own in enumerate(names) if own == _folded(name)]:
            return indexes, {}
    known = [face.get_name(_FULL_NAME) or face.get_name(_FAMILY) for face in file.faces]
    for index, face in enumerate(file.faces):
        for style, settings in _instances(face):
            known.append(f"{face.get_name(_WIDER_FAMILY) or face.get_name(_FAMILY)} {style}")
            if _folded(name) in (_folded(style), _folded(known[-1])):
                return [index], settings
    hint = suggest(name, dict.fromkeys(filter(None, known)))
    raise BadValueError(f"{file.path.name} has no face called {name}", hint)


def _instances(face: Any) -> Iterator[tuple[str, dict[str, float]]]:
    """The styles that a variable font names, such as Condensed Black."""
    tags = [axis.tag for axis in face.axis_infos]
    for instance in face.named_instances:
        style = face.get_name(instance.subfamily_name_id) or ""
        yield style, dict(zip(tags, instance.design_coords, strict=False))


def _distance(face: Any, weight: float, italic: bool) -> tuple[bool, float]:
    style = hb.Font(face).get_style_value
    return bool(style(hb.StyleTag.ITALIC)) != italic, abs(style(hb.StyleTag.WEIGHT) - weight)


def _check_weight(file: FontFile, weight: float, axis: Any) -> None:
    if axis is None:
        hint = "leave out weight, and name the file or the face that has the weight you want"
        raise BadValueError(f"{file.path.name} is not a variable font, so it has one weight", hint)
    if not axis.min_value <= weight <= axis.max_value:
        hint = f"its weights run from {axis.min_value:g} to {axis.max_value:g}"
        raise BadValueError(f"{file.path.name} has no weight {weight:g}", hint)


def _folded(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
