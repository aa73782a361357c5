import json
import re
import shlex
from pathlib import Path

import pytest

from boardgen.base.bundled import bundled_layouts
from boardgen.design import load_design
from tests.pdfs import Pdf
from tests.support import DATA, built_pdf, run, write


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def new(*arguments):
    result = run("new", *arguments)
    assert result.status == 0, result.err
    return Path(re.match(r"Wrote (.*)\. Open", result.out)[1])


def edit(path, old, replacement):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, replacement, 1), encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("river-run", "River run"),
        ("Bob's {big} #1 game v1.2", "Bob's {big} #1 game v1.2"),
        ("null", "Null"),
        ("-été", "Été"),
        ("双六", "My game"),
        ("W" * 32, "My game"),
        ("Donaudampfschifffahrt", "Donaudampfschifffahrt"),
    ],
)
def test_the_command_that_it_suggests_builds_the_starter(name, title):
    advice = run("new", "--", name).out
    command = re.search(r"boardgen (build .*?)  ", advice)[1].replace("\\", "/")
    result = run(*shlex.split(command), "--paper", "a4")
    assert (result.status, result.err) == (0, "")
    assert Pdf(f"output/{name}/{name}-a4.pdf").texts[0].startswith(title)


def verdicts_of_bots(layout):
    flags = ("--games", 3, "--bots", "random", "--workers", 1, "--logs", "bots.log")
    assert run("simulate", layout, *flags).status == 0
    reports = run("validate", "--json", "bots.log").out.splitlines()
    return {json.loads(report)["verdict"] for report in reports}


@pytest.mark.slow
@pytest.mark.parametrize("name", ["my-game", "My Game", "pig", "pole-race", "Game #1"])
def test_the_starter_can_be_simulated_and_its_logs_are_verified(name):
    assert verdicts_of_bots(new(name)) == {"verified"}


def test_the_starter_prints_without_its_rules_of_play_and_from_a_spreadsheet(tmp_path):
    path = new("mine")
    text = re.sub(r"(?ms)^(play|screen|  log):.*?(?=^#|\Z)", "", path.read_text("utf-8"))
    write(path, text.replace('each: "{rules.cards}"', "each: cards.csv"))
    write(Path("cards.csv"), "name,roll,points,text\nRapids,4,3,Hold on.")
    assert "Rapids" in built_pdf(tmp_path, path).text


@pytest.mark.slow
@pytest.mark.parametrize(
    "example", ["pig", "shut-the-box", "yacht", "farkle", "bee-line", "forage"]
)
def test_an_example_comes_with_its_rules_of_play_to_edit(example):
    path = new("mine", "--from", example)
    assert load_design(path).revision == load_design(example).revision
    edit(path, "  endings:\n", "  endings:\n    soon: {when: round_number == 2, winner: me}\n")
    assert load_design(path).play.rules.endings[-1].name == "soon"
    assert verdicts_of_bots(path) == {"verified"}


@pytest.mark.parametrize("name", ["", " ", ".", "..", ".hidden", "a:b", "CON", "a\nb", "games/"])
def test_a_name_that_cannot_be_a_file_is_refused(name):
    assert run("new", name).status == 2
    assert list(Path().iterdir()) == []


def test_it_writes_where_a_plain_build_looks():
    write(Path("layouts/first.yaml"), "title: First")
    assert new("second") == Path("layouts/second.yaml")
    assert "second-a4.pdf" in run("build", "--paper", "a4").out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "path"), [("a", "a.yaml"), ("a.yml", "a.yml"), ("games/new/a", "games/new/a.yaml")]
)
def test_its_first_line_leads_an_editor_to_the_schema(name, path):
    assert new(name) == Path(path)
    link = re.match(r"# yaml-language-server: \$schema=(.*)", Path(path).read_text("utf-8"))
    assert '"title": "boardgen layout"' in (Path(path).parent / link[1]).read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "mine"),
    [("a", "a.yaml"), ("a.yaml", "a.yaml"), ("a", "a.yml"), ("a", "layouts/a.yaml")],
)
def test_it_neither_overwrites_nor_hides_a_layout(name, mine):
    write(Path(mine), "title: Mine")
    result = run("new", name)
    assert result.status == 2
    assert f"{Path(mine)} already exists" in result.err
    assert Path(mine).read_text("utf-8") == "title: Mine"


def test_a_schema_is_replaced_by_the_schema_command_only():
    schema = write(Path("boardgen.schema.json"), "{}")
    new("a")
    assert schema.read_text("utf-8") == "{}"
    assert run("schema").status == 0
    assert "wound_boxes" in schema.read_text("utf-8")


def test_an_unknown_base_writes_nothing():
    result = run("new", "a", "--from", "pole-rase")
    assert (result.status, list(Path().iterdir())) == (2, [])
    assert "did you mean pole-race?" in result.err


@pytest.mark.slow
@pytest.mark.parametrize("game", bundled_layouts())
def test_a_variant_starts_as_the_same_game_even_under_its_name(game):
    variant, base = load_design(new(game, "--from", game)), load_design(bundled_layouts()[game])
    assert (variant.revision, variant.title) == (base.revision, base.title)
    assert f"extends: {game}\n" in variant.path.read_text("utf-8")


@pytest.mark.slow
def test_a_variant_is_edited_as_its_comments_say():
    write(Path("base.yaml"), (DATA / "pole-race.yaml").read_text("utf-8"))
    path = new("easy", "--from", "base")
    assert "# Supply cost of each box" in path.read_text("utf-8")
    edit(path, "wound_boxes: 3", "wound_boxes: 4")
    edit(path, "frost: {name: Frostbitten, at_least: {wounds: 1}}", "frost: null")
    edit(path, "    rerolls: 1\n", "")
    edit(Path("base.yaml"), "    rerolls: 1\n", "    rerolls: 2\n")
    values = load_design(path).values
    assert (values["wound_boxes"], values["turn"]["rerolls"]) == (4, 2)
    assert list(values["achievements"]["goals"]) == ["north", "rich", "gear"]


def test_a_variant_of_a_variant_has_the_values_and_comments_of_both(tmp_path):
    base = """
        values: {odd: &odd ["a, b", "null", 010, "", {k: "#1"}]}
        rules:
          # Above
          hand: 3   # beside
          odd: *odd
          gone: 1
          costs:
          - 1
          - 2
          deep: {a: 1, b: 2}
        components: {card: {size: 60, front: "{rules.hand} {rules.deep.b}"}}
    """
    write(Path("base.yaml"), base)
    write(Path("middle.yaml"), "extends: base\nrules:\n    gone: null\n    deep: {b: 9}\n")
    path = new("top", "--from", "middle")
    assert "  # Above\n  hand: 3   # beside\n" in path.read_text("utf-8")
    assert load_design(path).values == load_design("middle").values
    assert built_pdf(tmp_path, path).text.startswith("3 9")


@pytest.mark.slow
def test_a_variant_of_a_layout_elsewhere_is_given_commands_that_work(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "base.yaml", "extends: pig")
    result = run("new", "variants/fast.yaml", "--from", "base.yaml")
    assert "boardgen build variants/fast.yaml --allow . " in result.out
    assert run("check", "variants/fast.yaml", "--allow", ".").status == 0
