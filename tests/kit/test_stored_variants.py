"""Variants written against the released games, whose layouts are kept in released/."""

from pathlib import Path

import pytest
import yaml

from boardgen.base.bundled import LAYOUTS
from boardgen.design import load_design
from tests.support import build, built_pdf, run, write

RELEASED = Path(__file__).parent / "released"
REVISIONS = {"pole-race": "e29cd2", "polar-rollers": "afbd82"}
KINDS = {"text", "image", "column", "row", "stack", "grid", "use"}
DOT = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="2" fill="#123456"/></svg>'
)


def released(game):
    return yaml.load((RELEASED / f"{game}.yaml").read_bytes(), yaml.CBaseLoader)


@pytest.mark.slow
@pytest.mark.parametrize("game", REVISIONS)
def test_a_whole_copy_builds_with_no_art_beside_it(game):
    result = run("check", RELEASED / f"{game}.yaml")
    assert (result.status, result.err) == (0, "")
    assert load_design(RELEASED / f"{game}.yaml").revision == REVISIONS[game]
    assert load_design(game).revision == REVISIONS[game]


@pytest.mark.slow
@pytest.mark.parametrize("game", REVISIONS)
@pytest.mark.parametrize("keys", [("components",), ("fragments",), ("styles", "art", "values")])
def test_any_part_may_have_been_copied_into_a_variant(tmp_path, game, keys):
    variant = {"extends": game} | {key: released(game)[key] for key in keys}
    result = run("check", write(tmp_path / "mine.yaml", yaml.safe_dump(variant, sort_keys=False)))
    assert (result.status, result.err) == (0, "")


@pytest.mark.parametrize("game", REVISIONS)
def test_every_name_is_still_there(game):
    old, tree = released(game), load_design(game).tree
    for key in ("values", "art", "styles", "fragments", "components"):
        assert old[key].keys() <= tree[key].keys()
    assert old["theme"]["colors"].keys() <= tree["theme"]["colors"].keys()
    for name, fragment in old["fragments"].items():
        assert fragment.keys() & KINDS == tree["fragments"][name].keys() & KINDS


def test_pictures_answer_to_their_released_paths(tmp_path):
    paths = [
        f"art/{game}/{path.relative_to(LAYOUTS / game / 'art').as_posix()}"
        for game in REVISIONS
        for path in (LAYOUTS / game / "art").rglob("*.svg")
    ]
    assert {"art/pole-race/goals/pole.svg", "art/polar-rollers/day.svg"} <= set(paths)
    card = {"size": 20, "each": paths, "front": {"image": "{item}"}}
    assert build(tmp_path, yaml.safe_dump({"components": {"art": card}})).status == 0


@pytest.mark.slow
@pytest.mark.parametrize("folder", ["art/upgrades", "art/pole-race/upgrades"])
def test_a_variant_brings_its_own_pictures(tmp_path, folder):
    write(tmp_path / folder / "skis.svg", DOT)
    layout = "extends: pole-race\nrules: {upgrades: {rewards: {skis: {name: Skis}}}}"
    pixels = built_pdf(tmp_path, layout, "--only", "personal", "--players", "1").pixels(0)
    assert (pixels == (0x12, 0x34, 0x56)).all(axis=2).sum() > 100
