"""A revision names one set of rules, and what is saved under it stays."""

from pathlib import Path

import pytest

from boardgen.base.problems import InputError
from boardgen.design import differences, load_design, model, revisions
from boardgen.design.revisions import save_revision
from tests.design.games import GIFT, WALK, WALK_BACK, WALK_TURNS, judged
from tests.support import write


def design(text, name="walk"):
    return load_design(write(Path(f"{name}.yaml"), text))


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("{a: {x: 1, y: 2}}", "{a: {y: 2, x: 1}}", False),
        ("{a: [{b: {x: 1, y: 2}}]}", "{a: [{b: {y: 2, x: 1}}]}", False),
        ("{a: {x: 1, y: 2}, b: {y: 2, x: 1}}", "{b: {x: 1, y: 2}, a: {y: 2, x: 1}}", False),
        ("{a: 1}", "{a: 1.0}", False),
        ("{a: 1}", "{a: true}", False),
        ("{a: 1}", "{a: '1'}  # quotes change no value", True),
        ("{a: {x: 1, y: 2}, b: {p: 1, q: 2}}", "{b: {p: 1, q: 2}, a: {x: 1, y: 2}}", True),
    ],
)
def test_the_revision_follows_the_values(one, other, is_same):
    first, second = (design(f"rules: {rules}\n{GIFT}") for rules in (one, other))
    assert (first.revision == second.revision) == is_same
    assert (not differences(first, second)) == is_same
    assert (repr(sorted(first.values.items())) == repr(sorted(second.values.items()))) == is_same


@pytest.mark.parametrize(("start", "is_same"), [("rules.a", True), ("len(list(rules)[0])", False)])
def test_the_order_of_the_top_keys_counts_if_play_can_see_it(start, is_same):
    play = GIFT.replace("{score: 0}", f'{{score: "{start}"}}')
    first, second = (
        design(f"rules: {{{keys}}}\n{play}") for keys in ("a: 1, bb: 2", "bb: 2, a: 1")
    )
    assert (first.revision == second.revision) == is_same


def test_own_turn_counts_only_where_it_changes_play():
    for text, is_same in ((GIFT, False), (WALK, True)):
        limited = design(text.replace("highest:", "own_turn: yes, highest:"))
        assert (limited.revision == design(text).revision) == is_same


def test_each_order_of_a_map_keeps_its_own_logs():
    designs = []
    for text in (WALK, WALK_BACK):
        designs.append(design(text))
        save_revision(designs[-1], Path())
    Path("walk.yaml").unlink()
    verdicts = [judged("walk", each.revision, WALK_TURNS).verdict for each in designs]
    assert verdicts == ["verified", "illegal"]
    assert list(map(str, differences(*designs))) == [
        "track: in the order [meadow, forest, river] -> in the order [forest, meadow, river]"
    ]


def test_a_saved_file_is_never_written_again():
    path = save_revision(walk := design(WALK), Path())
    saved = path.read_text()
    assert save_revision(design(f"title: Stroll\n{WALK}"), Path()) == path
    assert path.read_text() == saved
    path.write_text(edited := saved.replace("river: '5'", "river: '6'"))
    Path("walk.yaml").unlink()
    assert "no longer holds" in judged("walk", walk.revision, WALK_TURNS).findings[0].message
    assert save_revision(walk, Path()).name == f"{walk.revision}.2.yaml"
    assert path.read_text() == edited
    assert judged("walk", walk.revision, WALK_TURNS).verdict == "verified"


def test_two_games_with_the_same_rules_both_keep_their_logs():
    for name in ("walk", "stroll"):
        save_revision(same := design(WALK, name), Path())
        same.path.unlink()
    for name in ("walk", "stroll"):
        report = judged(name, same.revision, WALK_TURNS)
        assert (report.verdict, report.game) == ("verified", name)


def test_other_rules_that_get_the_same_code_by_chance_are_refused(monkeypatch):
    for module in (model, revisions):
        monkeypatch.setattr(module, "code_of", lambda digest: "abcdef")
    saved = save_revision(design(WALK), Path()).read_text()
    with pytest.raises(InputError, match="other rules have the revision abcdef"):
        save_revision(design(WALK_BACK), Path())
    assert [path.read_text() for path in Path("revisions").iterdir()] == [saved]
