"""Stands in for a game's dice with Tabletop Simulator's, which have 4, 6, 8, 10, 12 or 20 sides."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import cycle, groupby, islice, product
from typing import Any

from boardgen.draw.color import BLACK, WHITE, Color
from boardgen.draw.fonts.shaper import GlyphRun
from boardgen.draw.geometry.rects import Point
from boardgen.draw.scene import Face, Mark
from boardgen.draw.text.text_marks import text_marks
from boardgen.engine.language.values import shown
from boardgen.kit.exports.tabletop.assets import Assets
from boardgen.kit.exports.tabletop.objects import UNIT, Item, new_object, without_tags
from boardgen.kit.exports.tabletop.throws import DiceSet

Lettering = Callable[[str], Sequence[GlyphRun]]
"""Shapes a word in the layout's font. Gives nothing if the font cannot."""

_SIDES = (6, 4, 8, 10, 12, 20)
_CUBE_CELLS = ((0, 2), (0, 1), (1, 2), (1, 1), (2, 1), (2, 2))
"""The column and row of sides 1 to 6, in the 3 × 3 image of a custom die."""
_ROLL_AGAIN = "↻"
"""Keys to dice have no words of ours, and so suit any language."""
_CELL = 25.0
_TINTS = (WHITE, Color(0.55, 0.75, 1), Color(1, 0.8, 0.4), Color(0.6, 0.9, 0.6), Color(1, 0.6, 0.6))
_ROOM = (1.2 * UNIT, 1.2 * UNIT)


def dice_items(dice: DiceSet, lettering: Lettering, assets: Assets) -> list[Item]:
    """The dice to put on the table for a set, or none if no dice there can stand for them."""
    faces = _reduced(dice.faces)
    if len(faces) in _SIDES and Counter(faces) == Counter(range(1, len(faces) + 1)):
        return [_die(f"Die_{len(faces)}", dice.name) for _ in range(dice.most)]
    if dice.faces == tuple(range(1, 101)):
        return _pairs(dice, "d100: ×10\n10: 0", "d100: +")
    if key := _key_by_sum(dice.faces):
        return _pairs(dice, key, key)
    if sides := next((sides for sides in _SIDES if sides % len(faces) == 0), None):
        faces = [face for face in faces for _ in range(sides // len(faces))]
    elif _two_dice(dice.faces):
        table = ", ".join(
            f"A{a} B{b}: {without_tags(word)}" for a, b, word in _two_dice(dice.faces)
        )
        return _pairs(dice, f"A\n{table}", f"B\n{table}")
    elif not (sides := min((sides for sides in _SIDES if sides > len(faces)), default=None)):
        return []
    words = [*map(shown, faces), *[_ROLL_AGAIN] * (sides - len(faces))]
    key, labels = _key(enumerate(words, 1)), [lettering(word) for word in words]
    if sides != 6 or len(faces) < 6 or any(words[n] and not labels[n] for n in range(6)):
        return [_die(f"Die_{sides}", dice.name, key) for _ in range(dice.most)]
    url = assets.url(assets.image("die", [_cube(labels)]))
    image = {"ImageURL": url, "ImageSecondaryURL": "", "CustomDice": {"Type": 1}}
    return [_die("Custom_Dice", dice.name, key, CustomImage=image) for _ in range(dice.most)]


def _reduced(faces: Sequence[Any]) -> list[Any]:
    """The fewest sides that give the same odds."""
    copies = Counter(faces)
    common = math.gcd(*copies.values())
    return [face for face, count in copies.items() for _ in range(count // common)]


def _two_dice(faces: Sequence[Any]) -> list[tuple[int, int, str]]:
    """If there is a face for each throw of two like dice: each throw, with its face."""
    sides = math.isqrt(len(faces))
    if sides not in _SIDES or sides**2 != len(faces):
        return []
    throws = product(range(1, sides + 1), repeat=2)
    return [(a, b, shown(face)) for (a, b), face in zip(throws, faces, strict=True)]


def _key_by_sum(faces: Sequence[Any]) -> str:
    """A key from the sum of two dice to the face. It is empty if the sum does not decide."""
    throws = _two_dice(faces)
    by_sum = {a + b: word for a, b, word in throws}
    if not throws or any(by_sum[a + b] != word for a, b, word in throws):
        return ""
    return f"2d{throws[-1][0]}\n{_key(sorted(by_sum.items()))}"


def _pairs(dice: DiceSet, *keys: str) -> list[Item]:
    """Two dice for each of the set. Each pair has a colour of its own."""
    kind, tints = f"Die_{math.isqrt(len(dice.faces))}", islice(cycle(_TINTS), dice.most)
    return [_die(kind, dice.name, key, color=tint) for tint in tints for key in keys]


def _key(meanings: Iterable[tuple[int, str]]) -> str:
    """A key to the sides of a die, in lines such as "1–3: wolf"."""
    lines = []
    for word, run in groupby(meanings, lambda meaning: meaning[1]):
        first, *others = (number for number, _ in run)
        lines.append(f"{first}{f'–{others[-1]}' if others else ''}: {without_tags(word)}")
    return "\n".join(lines)


def _die(kind: str, name: str, key: str = "", **more: Any) -> Item:
    return Item(new_object(kind, name, Description=key, **more), _ROOM)


def _cube(labels: Sequence[Sequence[GlyphRun]]) -> Face:
    marks: list[Mark] = []
    for (column, row), runs in zip(_CUBE_CELLS, labels, strict=True):
        marks += _centred(runs, ((column + 0.5) * _CELL, (row + 0.5) * _CELL)) if runs else ()
    return Face(3 * _CELL, 3 * _CELL, tuple(marks))


def _centred(runs: Sequence[GlyphRun], middle: Point) -> list[Mark]:
    width = sum(run.width for run in runs)
    size = _CELL * min(0.6, 0.75 / (width or 1))
    x, y = middle[0] - width * size / 2, middle[1] + runs[0].typeface.cap_height * size / 2
    marks: list[Mark] = []
    for run in runs:
        marks += text_marks((run,), x, y, size, BLACK)
        x += run.width * size
    return marks
