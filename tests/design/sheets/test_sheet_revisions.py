"""A revision covers the columns that the rules can read, and a saved one holds their cells."""

import pickle
from pathlib import Path

import pytest

from boardgen.design import load_design
from boardgen.design.revisions import save_revision
from boardgen.engine.language.values import in_order
from boardgen.kit.options import Options
from boardgen.web.play.pieces import pieces_under
from tests.design.sheets.shop import CARDS, LAYOUT, cards_of, shop
from tests.support import run, write

WIDE = """\
name,cost,wood,clay,cost_gold,2,kind,art,text
Stall,2,1,0,1,5,wood,a.svg,Small
Mill,4,0,2,0,6,clay,b.svg,Large
"""


def revision(cards=CARDS, **changes):
    return load_design(shop(cards, **changes)).revision


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("mill.svg", "windmill.png"),
        ("It grinds.", "Sie mahlt."),
        ("art,flavour", "picture,words"),
        ("name,copies,cost", "Name,Copies,COST"),
        ("Mill,2,4,,", "Mill,2,4.0,0,"),
        ("Tower,1,", "Tower,,"),
    ],
)
def test_what_cannot_change_play_keeps_the_revision(old, new):
    assert revision(CARDS.replace(old, new)) == revision()


def test_the_order_of_columns_keeps_the_revision_but_that_of_rows_does_not():
    head, *rows = CARDS.splitlines()
    mirrored = "\n".join(",".join(line.split(",")[::-1]) for line in (head, *rows))
    assert revision(mirrored) == revision() != revision("\n".join([head, *rows[::-1]]))


@pytest.mark.parametrize(
    ("old", "new"), [("Mill,2,4", "Mill,2,3"), ("Mill,2", "Mill,5"), ("Mill", "Barn")]
)
def test_a_cell_that_play_reads_changes_the_revision(old, new):
    assert revision(CARDS.replace(old, new)) != revision()


ALL = "wood clay cost_gold 2 kind art text"


@pytest.mark.parametrize(
    ("scoring", "read"),
    [
        ("1", ""),
        ("card['wood']", "wood"),
        ("get(card, 'clay', 0)", "clay"),
        ("('wood' in card)", "wood 2"),
        ("sum(card[good] for good in rules.goods)", "wood clay 2"),
        ("card[card.kind]", "wood clay 2 kind"),
        ("card['cost_' + 'gold']", "cost_gold 2"),
        ("card[join('c', 'lay')]", "clay 2"),
        ("card[len(owned) * 0 + 2]", "2"),
        ("sum(each.wood for p in others for each in p.owned)", "wood"),
        ("best({each: 1 for each in owned}).clay", "clay"),
        ("max([[each.cost, each] for each in owned])[1].clay", "clay"),
        ("subsets(owned, 1)[0][0].wood", "wood"),
        ("len(unique(owned)) + count(owned, card) + (card in market) + (card == owned[0])", ""),
        ("card[card.kind[:4]]", ALL),
        ("len(card)", ALL),
        ("sum(1 for key in owned[0])", ALL),
        ("(card == {'name': 'Mill'})", ALL),
    ],
)
def test_each_way_to_read_a_column_counts(scoring, read):
    layout = shop(WIDE, scoring)
    first = load_design(layout).revision
    changed = {key: load_design(layout, [f"cards.Mill.{key}=7"]).revision for key in ALL.split()}
    assert [key for key, code in changed.items() if code != first] == read.split()


def test_other_columns_do_not_change_the_order_or_the_equality_of_cards():
    before = cards_of(shop())
    after = cards_of(shop(CARDS.replace("stall.svg", "zzz.svg")))
    assert in_order(before.values()) == in_order(after.values())
    assert (before["Stall"], hash(before["Stall"])) == (after["Stall"], hash(after["Stall"]))
    assert pickle.loads(pickle.dumps(after))["Stall"]["art"] == "zzz.svg"


def test_a_because_may_quote_a_column_that_the_revision_leaves_out():
    code = revision()
    write(Path("shop.yaml"), LAYOUT.replace("costs {card.cost}", "is dear. {card.flavour}"))
    write(Path("a.log"), "game: shop\nplayers: Ann, Bob\nAnn: buy Tower\n")
    design = load_design("shop.yaml")
    assert design.revision == code
    assert "Tower is dear. Seen from afar." in run("validate", "a.log").out
    saved = save_revision(design, Path())
    assert load_design(saved).play.values["cards"]["Tower"]["flavour"] == "Seen from afar."


@pytest.mark.parametrize("cards", [None, CARDS.replace("Mill,2,4", "Mill,2,9")])
def test_a_saved_revision_judges_a_log_when_the_sheet_is_gone_or_changed(cards):
    design = load_design(shop())
    assert "svg" not in save_revision(design, Path()).read_text()
    header = f"game: shop\nrules: {design.revision}\nplayers: Ann, Bob\n"
    write(Path("a.log"), header + "Ann: buy Mill | coins 0\n")
    if cards:
        write(Path("cards.csv"), cards)
    else:
        Path("cards.csv").unlink()
    result = run("validate", "a.log")
    assert (result.status, result.err) == (0, "")


@pytest.mark.parametrize("each", ["{rules.deck.from}", "{from}"])
def test_a_from_that_the_layout_reads_is_an_ordinary_key(each):
    write(Path("cards.csv"), CARDS)
    rules = "rules: {deck: {from: cards.csv}, trip: {from: Oslo, to: Rome}}\n"
    layout = write(Path("old.yaml"), f'{rules}fragments: {{a: {{each: "{each}", text: b}}}}')
    design = load_design(layout)
    assert design.values == {"deck": {"from": "cards.csv"}, "trip": {"from": "Oslo", "to": "Rome"}}
    assert load_design(save_revision(design, Path())).revision == design.revision


@pytest.mark.parametrize(
    "effect",
    [
        "score += card.wood",
        "score += card[\u2018wood\u2019]; if score > 9: coins += 1",
        "score += value(card.text)",
    ],
)
def test_a_column_that_only_a_cell_reads_counts(effect):
    cards = f"name,cost,wood,clay,effect,text\nMill,1,1,1,{effect},owned[0].wood\n"
    layout = shop(cards, "0; run(card.effect)")
    changes = ([], ["cards.Mill.wood=2"], ["cards.Mill.clay=2"])
    first, wood, clay = (load_design(layout, change).revision for change in changes)
    assert wood != first == clay


@pytest.mark.parametrize(
    "steps",
    [
        "{deal: {draw: {into: top, from: market}, do: score += top.wood}}",
        "{deal: {draw: {add_to: owned, from: market, count: 1}, do: 'score += owned[0].wood'}}",
        "{label: {roll: {into: face, faces: market}, do: score += face.wood}}",
        "{deal: {do: 'note(market[0])'}}",
        "{deal: {do: 'score += worth(market[0])'}}",
        "{deal: {do: 'others[0].owned += market; score += sum(column(owned, \"wood\"))'}}",
        "{deal: {when: 'where(market, wood=1)', do: score += 1}}",
    ],
)
def test_a_card_is_followed_through_any_step(steps):
    shop(WIDE, "1")
    more = "actions: {note(x): {do: score += x.wood}}" * ("note" in steps)
    more += "define: {worth(x): x.wood}" * ("worth" in steps)
    layout = write(Path("more.yaml"), f"extends: shop\nplay:\n  setup: {steps}\n  {more}")
    assert list(cards_of(layout)["Mill"]) == ["name", "cost", "wood"]


def test_a_game_under_an_old_revision_shows_its_own_costs_on_todays_faces():
    front = LAYOUT.replace("{name} costs {cost}", "{name} costs {cost}. {flavour}")
    shop()
    old = load_design(save_revision(load_design(write(Path("shop.yaml"), front)), Path()))
    write(Path("cards.csv"), CARDS.replace("Mill,2,4", "Mill,2,9").replace("It grinds", "New"))
    pieces = pieces_under(load_design("shop.yaml"), Options(), old, 2)
    assert not pieces.problems
    assert pieces.picture_of("Mill")
    row = pieces.kit.design.values["cards"]["Mill"]
    assert (row["cost"], row["flavour"]) == (4, "New.")
