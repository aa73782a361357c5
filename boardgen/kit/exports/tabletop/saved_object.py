"""Sorts a kit's pieces into decks, tiles, figures and books, and adds its dice."""

import json
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import count, groupby
from pathlib import Path

from boardgen.base.problems import Problem
from boardgen.draw.fonts.shaper import GlyphRun
from boardgen.kit.exports.export import Export
from boardgen.kit.exports.face_files import component_stems, piece_stems
from boardgen.kit.exports.manifest import ManifestRow
from boardgen.kit.exports.tabletop.arrangement import Pile, laid_out
from boardgen.kit.exports.tabletop.assets import Assets
from boardgen.kit.exports.tabletop.decks import deck, is_card
from boardgen.kit.exports.tabletop.dice import dice_items
from boardgen.kit.exports.tabletop.objects import Item, ObjectState, save_state
from boardgen.kit.exports.tabletop.pieces import book, piece
from boardgen.kit.exports.tabletop.throws import dice_thrown
from boardgen.kit.model import Faces, Kit
from boardgen.kit.parts.listing import Part
from boardgen.kit.print_run import PrintRun
from boardgen.layout.error_messages import BadValueError
from boardgen.layout.sizes import Size

Drawn = tuple[Part, Faces, str]
"""A part, its faces, and the start of its files' names."""


def tabletop_export(print_run: PrintRun, folder: Path) -> Export:
    kit = print_run.kit
    base_url, parts = kit.options.base_url, kit.parts
    assets = Assets(base_url or folder.resolve().as_uri(), kit.options.dpi)
    stems, piles, entries = component_stems(parts), [], list[ManifestRow]()
    drawn = zip(parts, print_run.faces, piece_stems(parts), strict=True)
    for key, group in groupby(drawn, lambda each: each[0].key):
        first, *others = group
        title = str(first[0].component.title or key)
        if first[0].net:
            message = f"{key} is left out, as Tabletop Simulator needs no box"
            kit.problems.append(Problem(message, first[0].component.place, "", "warning"))
        else:
            piles.append(Pile(title, _items([first, *others], stems[key], title, assets, entries)))
    piles += () if kit.options.only else _dice(kit, assets)
    objects = laid_out(piles)
    _number(objects, count(1))
    text = json.dumps(save_state(kit.design.title, objects), indent=1)
    name = f"{kit.design.name}.json"
    advice = f"Copy {name} into Tabletop Simulator's Saves/Saved Objects folder."
    if base_url:
        advice += f" Upload the other files to {base_url}"
    else:
        advice += " For others to see the images, put them on the web and use --base-url."
    return Export(entries, [*assets.images.values()], [*assets.others, (name, text.encode)], advice)


def _items(
    drawn: list[Drawn], stem: str, title: str, assets: Assets, entries: list[ManifestRow]
) -> list[Item]:
    """The objects of one component. Adds its lines to `entries`."""
    if drawn[0][0].leaf:
        item, line = book([each[:2] for each in drawn], stem, title, assets)
        entries.append(line)
        return [item]
    items: list[Item] = []
    decks: dict[Size, list[tuple[Part, Faces]]] = {}
    for part, faces, own_stem in drawn:
        if is_card(part):
            decks.setdefault(part.size, []).append((part, faces))
        else:
            copies, line = piece(part, faces, own_stem, title, assets)
            items += copies
            entries.append(line)
    for cards in decks.values():
        item, lines = deck(cards, stem, title, assets)
        items.append(item)
        entries += lines
    return items


def _dice(kit: Kit, assets: Assets) -> Iterator[Pile]:
    for dice in dice_thrown(kit.design.play) if kit.design.play else ():
        if items := dice_items(dice, partial(_lettered, kit), assets):
            yield Pile(dice.name, items)
        else:
            sides = len(dice.faces)
            message = f"{dice.name} is left out, as Tabletop Simulator has no die of {sides} sides"
            place = kit.design.tree.key_places["play"]
            kit.problems.append(Problem(message, place, "add a stand-in there", "warning"))


def _lettered(kit: Kit, word: str) -> tuple[GlyphRun, ...]:
    try:
        return kit.label(word)
    except BadValueError:
        return ()


def _number(objects: Iterable[ObjectState], numbers: Iterator[int]) -> None:
    for state in objects:
        state["GUID"] = f"{next(numbers):06x}"
        _number(state.get("ContainedObjects", ()), numbers)
