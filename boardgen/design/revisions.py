"""Saves each revision's rules as a small layout, and finds them again to judge old logs."""

import os
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, count, product
from pathlib import Path

import yaml

from boardgen.base.files.atomic_write import write_text
from boardgen.base.problems import InputError, Place, error
from boardgen.design.fingerprints import CODE, code_of
from boardgen.design.loader import load_design
from boardgen.design.migrations import RELEASED
from boardgen.design.model import Design
from boardgen.design.sheets.saved_form import ordinary_from_keys, saved_rules
from boardgen.layout.yaml.source import FORMAT
from boardgen.layout.yaml.tree import Map, Null, Scalar, Seq, is_given, plain

FOLDER = "revisions"
_PARENTS_SEARCHED = 2
_SHAPE_SAVED = ("kinds", "rules", "other_keys")


class _RevisionDumper(yaml.CSafeDumper):
    """Writes a `Null` as it was spelled, since the spelling is a part of the revision."""


_RevisionDumper.add_representer(Map, _RevisionDumper.represent_dict)
_RevisionDumper.add_representer(Seq, _RevisionDumper.represent_list)
_RevisionDumper.add_representer(Scalar, lambda dumper, text: dumper.represent_str(str(text)))
_RevisionDumper.add_representer(
    Null, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:null", str(text))
)


def revision_text(design: Design) -> str:
    """A layout with all that judging and `stats` need, so that no later edit elsewhere reaches it.

    It always has a `shape`, without which it would be taken for the file of an early release.
    """
    tree = design.tree
    saved: dict[str, object] = {"format": FORMAT, "title": design.title}
    if design.play or "game" in tree:
        saved["game"] = design.game_name
    if helpers := design.helpers_in_use:
        saved["helpers"] = helpers
    shape = stated if isinstance(stated := tree.get("shape"), Map) else Map(tree.place)
    saved["rules"] = saved_rules(tree, design.rules if design.play else None)
    if ordinary := ordinary_from_keys(tree):
        saved["values"] = ordinary
    saved["shape"] = {key: shape[key] for key in _SHAPE_SAVED if key in shape}
    saved |= {key: plain(tree[key]) for key in ("play", "measures") if is_given(tree, key)}
    body = yaml.dump(
        saved, Dumper=_RevisionDumper, sort_keys=False, allow_unicode=True, default_flow_style=None
    )
    return (
        f"# Rules revision {design.revision}. Logs are judged under it, so do not edit it.\n{body}"
    )


def save_revision(
    design: Design, folder: Path, write: Callable[[Path, str], object] = write_text
) -> Path:
    """Make sure that the `revisions` folder in `folder` has these rules, and return their file.

    No file is ever replaced. If one with that name was edited, or is of another game with the
    same rules, the new one gets a number, as in c86e70.2.yaml.
    """
    code, text = design.revision, revision_text(design)
    data = text.encode()
    names = chain([f"{code}.yaml"], (f"{code}.{number}.yaml" for number in count(2)))
    while os.path.lexists(path := folder / FOLDER / next(names)):
        if path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data:
            return path
        if not (saved := _saved(path, code)):
            continue
        if saved.fingerprint == design.fingerprint:
            if saved.game_name == design.game_name or not design.play:
                return path
        elif code == code_of(design.fingerprint):  # An old code can stand for several orders.
            message = f"by chance, other rules have the revision {code} too"
            hint = "to get another code, add any key under `rules`, or reorder the keys of a map"
            raise error(message, Place(str(path)), hint)
    write(path, text)
    return path


def saved_revisions(code: str, near: Iterable[Path]) -> Iterator[Design]:
    """The rules that are saved under a code: in and around some folders, and then in boardgen.

    Raises InputError if there are such files, but none holds that revision any more.
    """
    paths = _candidates(code, list(near)) if CODE.fullmatch(code) else ()
    edited, is_found = None, False
    for path in paths:
        if design := _saved(path, code):
            is_found = True
            yield design
        else:
            edited = path
    if edited and not is_found:
        hint = "restore the file, or build the layout with those values again"
        raise error(f"{edited} no longer holds revision {code}", hint=hint)


def _saved(path: Path, code: str) -> Design | None:
    """The design in a file, if it is that revision. Errors are dropped, as they quote the file."""
    try:
        design = load_design(path)
    except InputError:
        return None
    return design if design.revision == code else None


def _candidates(code: str, folders: list[Path]) -> Iterator[Path]:
    """The files named for a code in and around these folders, where `build` may have put them."""
    within = ("", f"{FOLDER}/", f"*/{FOLDER}/", f"*/*/{FOLDER}/")
    around = (f"{FOLDER}/", f"output/*/{FOLDER}/")
    parents = [each for folder in folders for each in folder.resolve().parents[:_PARENTS_SEARCHED]]
    for roots, patterns in ((folders, within), (parents, around), ([RELEASED], [""])):
        for root, pattern in product(roots, patterns):
            found = root.glob(f"{pattern}{code}.*yaml")
            yield from sorted(found, key=lambda path: (len(path.name), path))
