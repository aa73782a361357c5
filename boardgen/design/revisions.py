"""Each revision's rules, saved as a small layout so that old logs can still be judged."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import yaml

from boardgen.base.problems import Place, error
from boardgen.design.loader import Design, load_design
from boardgen.layout.source import FORMAT
from boardgen.layout.tree import plain

FOLDER = "revisions"
_PARENTS_SEARCHED = 2


def revision_text(design: Design) -> str:
    game = {"game": design.game_name} if design.play or "game" in design.tree else {}
    saved = {"format": FORMAT, **game, "title": design.title, "rules": design.stated_values}
    if design.own_play:
        saved["play"] = plain(design.own_play)
    body = yaml.safe_dump(saved, sort_keys=False, allow_unicode=True, default_flow_style=None)
    return (
        f"# Rules revision {design.revision}. Logs are judged under it, so do not edit it.\n{body}"
    )


def find_revision(revision: str, near: Iterable[Path]) -> Design | None:
    """Look for a saved revision in and around the given folders."""
    revision = revision.lower()
    if not re.fullmatch("[0-9a-f]{1,64}", revision):
        return None
    edited = None
    for path in _candidates(f"{revision}.yaml", near):
        design = load_design(path)
        if design.revision == revision:
            return design
        edited = path
    if edited:
        hint = "restore the file, or build the layout with those values again"
        raise error(f"this no longer holds revision {revision}", Place(str(edited)), hint)
    return None


def _candidates(name: str, near: Iterable[Path]) -> Iterator[Path]:
    """`build` writes OUT/NAME/revisions, and OUT is seldom far from the logs."""
    folders = list(near)
    for folder in folders:
        for pattern in ("", f"{FOLDER}/", f"*/{FOLDER}/", f"*/*/{FOLDER}/"):
            yield from sorted(folder.glob(pattern + name))
    for folder in folders:
        for parent in folder.resolve().parents[:_PARENTS_SEARCHED]:
            for pattern in (f"{FOLDER}/", f"output/*/{FOLDER}/"):
                yield from sorted(parent.glob(pattern + name))
