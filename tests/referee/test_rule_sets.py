"""Which rules a log is judged under."""

import pytest

from boardgen.design import load_design
from boardgen.design.revisions import revision_text
from boardgen.referee.validation import validate
from tests.support import DATA, write

TURNS = "players: Ann, Bob\nAnn: flip 5 | 5+S | stop\nBob: flip 1 | 25+S | stop | total 25\n"


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def variant(path, night):
    write(path.parent / "base" / "fixed.yaml", (DATA / "polar-rollers.yaml").read_text())
    write(path, f"extends: base/fixed.yaml\nrules: {{poses: {{back: {{night: {night}}}}}}}\n")
    return load_design(path)


@pytest.fixture
def here(tmp_path):
    return tmp_path.relative_to(tmp_path)


def judged(here, header, turns=TURNS, **options):
    log = write(here / "logs" / "a.log", f"game: polar-rollers\n{header}\n{turns}")
    [report] = validate(log, **options)
    return report


@pytest.mark.parametrize("folder", [".", "layouts", "logs"])
def test_a_local_layout_comes_before_the_bundled_one(here, folder):
    assert judged(here, "").revision == load_design("polar-rollers").revision
    variant(here / folder / "polar-rollers.yaml", 77)
    assert judged(here, "").players["Ann"] == {"score": 77}


@pytest.mark.slow
@pytest.mark.parametrize("game", ["pig", "pole-race"])
@pytest.mark.parametrize(
    "files",
    [
        ["GAME.yaml"],
        ["GAME.yml"],
        ["layouts/GAME.yaml", "GAME.yaml"],
        ["logs/fast.yaml"],
        ["a.yaml"],
    ],
)
def test_a_name_means_to_a_log_what_it_means_to_a_command(here, game, files):
    key = {"pig": "target", "pole-race": "wound_boxes"}[game]
    for number, name in enumerate(files, 4):
        write(here / name.replace("GAME", game), f"extends: {game}\nrules: {{{key}: {number}}}")
    [report] = validate(write(here / "logs" / "a.log", f"game: {game}\nplayers: Ann, Bob\n"))
    assert report.revision == load_design(game).revision


@pytest.mark.parametrize("line", ["variant: my/Fast.yaml", r"VARIANT: MY\FAST.YAML"])
def test_a_variant_is_found_beside_the_log(here, line):
    variant(here / "logs" / "my" / "Fast.yaml", 77)
    assert judged(here, line).players["Ann"] == {"score": 77}


@pytest.mark.parametrize("folder", ["output/fast/revisions", "logs/revisions", "far/far/far/away"])
def test_a_revision_outlives_a_change_to_its_layout(here, folder):
    old = variant(here / "logs" / "fast.yaml", 77)
    write(here / folder / f"{old.revision}.yaml", revision_text(old))
    variant(here / "logs" / "fast.yaml", 88)
    header = f"variant: fast.yaml\nrules: {old.revision.upper()}"
    assert judged(here, header, revisions=["far/far/far/away"]).players["Ann"] == {"score": 77}


def test_a_revision_that_was_never_built_is_found_in_the_layouts(here):
    revision = variant(here / "layouts" / "fast.yaml", 77).revision
    assert judged(here, f"rules: {revision}").players["Ann"] == {"score": 77}


@pytest.mark.parametrize(
    ("header", "message"),
    [
        ("rules: abc123", "cannot find the rules of revision abc123"),
        ("variant: gone.yaml", "there is no layout gone.yaml"),
        ("variant: broken.yaml", "these rules cannot be read"),
    ],
)
def test_missing_rules_are_never_replaced_by_others(here, header, message):
    write(here / "logs" / "broken.yaml", "extends: polar-rollers\nrules: {targt: 5}\n")
    report = judged(here, header)
    assert (report.verdict, report.players) == ("unreadable", {})
    assert [(finding.line, finding.message) for finding in report.findings] == [(2, message)]


def test_under_new_rules_the_first_difference_is_reported(here):
    old, new = variant(here / "old.yaml", 77), variant(here / "new.yaml", 88)
    turns = f"{TURNS}Ann: flip 5 | 5+S | stop 77\nBob: flip 5 | 5+S | stop 77\n"
    report = judged(here, f"rules: {old.revision}", turns, layout=new)
    changed, parted, error = report.findings
    assert changed.hints == ("poses.back.night: 77 -> 88",)
    assert (parted.line, parted.hints[0]) == (4, "then: Ann: total 77")
    assert (report.verdict, error.line, error.rule) == ("illegal", 6, "points")
