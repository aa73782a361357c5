"""Variants, --set and the lab reach a spreadsheet's cells."""

from pathlib import Path

import pytest

from boardgen.design import differences, load_design, with_settings
from boardgen.kit.options import Options
from boardgen.lab.tuning.grid import read_grid
from boardgen.lab.tuning.variant_file import variant_text
from boardgen.web.play.watched_layout import WatchedLayout
from tests.design.sheets.shop import CARDS, cards_of, mistake, shop
from tests.support import build, built_pdf, run, write


def variant(changes):
    return write(Path("variant.yaml"), f"extends: shop.yaml\nrules:\n  cards: {changes}\n")


def costs(layout, *settings):
    return [(name, card["cost"]) for name, card in cards_of(layout, *settings).items()]


def test_set_changes_a_cell_as_editing_the_sheet_does():
    layout = shop(CARDS.replace("cost", "Cost").replace("Tower", "St. Mary"))
    settings = ["cards.Mill.cost=3", "cards.St. Mary.cost=1"]
    assert costs(layout, *settings) == [("Stall", 2), ("Mill", 3), ("St. Mary", 1)]
    assert "Mill costs 3" in built_pdf(Path(), layout, "--set", settings[0]).text
    revision = load_design(shop(), settings[:1]).revision
    assert revision == load_design(shop(CARDS.replace("Mill,2,4", "Mill,2,3"))).revision


def test_a_change_reads_no_file_again_and_leaves_its_base_alone():
    design = load_design(shop())
    write(Path("cards.csv"), "broken")
    assert with_settings(design, ["cards.Mill.points=7"]).values["cards"]["Mill"]["points"] == 7
    assert with_settings(design, ["title=A"]).revision == design.revision


def test_a_variant_adds_changes_and_removes_rows():
    shop()
    layout = variant("{Mill: {cost: 3}, Stall: null, Inn: {cost: 5, copies: 2}}")
    assert costs(layout) == [("Mill", 3), ("Tower", 8), ("Inn", 5)]
    assert cards_of(layout)["Inn"] == {"name": "Inn", "copies": 2, "cost": 5, "points": 0}
    assert built_pdf(Path(), layout).text.count("Inn costs 5") == 2


def test_another_file_keeps_the_changes_made_to_the_first():
    shop()
    Path("cards.csv").unlink()
    write(Path("other.csv"), "name,cost,points\nMill,9,1\nInn,1,1\n")
    expected = [("Mill", 3), ("Inn", 1)]
    assert costs(variant("{Mill: {cost: 3}}"), "cards.from=other.csv") == expected
    assert costs(variant("{from: other.csv}"), "cards.Mill.cost=3") == expected


@pytest.mark.parametrize(
    ("change", "hint"),
    [
        ("{Mil: {cost: 3}}", "did you mean Mill?"),
        ("{Mil: null}", "did you mean Mill?"),
        ("{Mill: {cots: 3}}", "did you mean cost?"),
        ("{Mill: {price: 3}}", "there is no column price"),
        ("{Mill: 3}", "Mill is not a row of cells"),
        ("{Mill: {name: Tower}}", "a log cannot tell"),
        ("{Mill: {copies: [1]}}", "must be a whole number"),
    ],
)
def test_a_slip_in_a_variant_is_refused(change, hint):
    shop()
    found = mistake(variant(change))
    assert "variant.yaml:3:" in found
    assert hint in found


@pytest.mark.parametrize(
    ("setting", "hint"), [("cards.Mil.cost=3", "Mill?"), ("cards.Mill.cots=3", "cost?")]
)
def test_a_slip_in_a_setting_is_refused(setting, hint):
    assert f"did you mean {hint}" in mistake(shop(), setting)


@pytest.mark.parametrize(
    ("settings", "written"),
    [
        (["cards.Mill.cost=3"], "Mill: {cost: 3}"),
        (["cards.from=other.csv", "cards.Inn.cost=2"], "from: other.csv\n    Inn: {cost: 2}"),
    ],
)
def test_the_variant_that_tune_writes_names_only_what_changed(settings, written):
    base = load_design(shop())
    write(Path("other.csv"), "name,cost,points,note\nInn,1,1,Cheap\n")
    tuned = with_settings(base, settings)
    text = variant_text(base, tuned, Path("tuned.yaml"), [])
    assert text.endswith(f"rules:\n  cards:\n    {written}\n")
    assert load_design(write(Path("tuned.yaml"), text)).revision == tuned.revision


def test_tune_varies_a_cell():
    layout = shop(CARDS.replace("cost", "Cost"))
    flags = ("--players", 2, "--bots", "random", "--games", 20, "--workers", 1)
    result = run("tune", layout, "--vary", "cards.Tower.cost=1,8", "--goal", "rounds=3", *flags)
    assert result.status == 0, result.err
    assert "of 2 candidates" in result.out
    grid = read_grid(["cards.Tower.cost=1,8"], load_design(layout))
    assert grid.axes[0].current == "8"


def test_only_what_play_reads_is_listed_as_a_difference():
    base = load_design(shop())
    other = with_settings(base, ["cards.Mill.cost=3", "cards.Mill.art=new.svg"])
    assert list(map(str, differences(base, other))) == ["cards.Mill.cost: 4 -> 3"]


def test_a_new_variant_in_another_folder_shows_how_to_change_a_cell():
    revision = load_design(shop()).revision
    assert run("new", "house/mine.yaml", "--from", "shop.yaml").status == 0
    path = Path("house/mine.yaml")
    assert load_design(path, allowed=["."]).revision == revision
    write(path, path.read_text().replace("# Stall: {cost: 2}", "Stall: {cost: 1}"))
    assert load_design(path, allowed=["."]).values["cards"]["Stall"]["cost"] == 1


def test_changed_reprints_after_an_edit_to_the_sheet():
    built_pdf(Path(), shop())
    result = build(Path(), shop(CARDS.replace("Mill,2,4", "Mill,2,3")), "--changed")
    assert "cards.Mill.cost: 4 -> 3" in result.out


def test_the_play_page_follows_the_sheet():
    watched = WatchedLayout(shop(), Options())
    write(Path("cards.csv"), CARDS.replace("Mill,2,4", "Mill,2,11"))
    assert watched.refresh()
    assert watched.loaded.game.values["cards"]["Mill"]["cost"] == 11
