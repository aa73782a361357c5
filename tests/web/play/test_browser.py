"""Whole games in a browser, at the size of a phone."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

import boardgen
from tests.support import ROOT, write
from tests.table.games import MARKET, PIG, PONDS, PRINTED
from tests.web.play.tapping import PHONE, Finger
from tests.web.running import playing, previewing, save

pytestmark = pytest.mark.slow


@pytest.fixture
def visit(browser):
    faults = []
    with ExitStack() as pages:

        def open_page(address):
            page = pages.enter_context(browser.new_page(viewport=PHONE, reduced_motion="reduce"))
            page.on("pageerror", lambda fault: faults.append(fault))
            page.on("request", lambda sent: "//127.0.0.1:" in sent.url or faults.append(sent.url))
            page.goto(address)
            return Finger(page)

        yield open_page
    assert faults == []


def verified(finger=None):
    (report,) = boardgen.validate("playtests")
    assert (report.verdict, report.finished) == ("verified", True)
    if finger:
        expect(finger.prompt).to_contain_text(
            f"{report.winners[0]} wins" if report.winners else "loses"
        )
    return report


def test_pig_from_the_names_to_another_game(visit, pig):
    with playing(pig) as server:
        finger = visit(server.address)
        page = finger.page
        page.get_by_label("Name of player 1").fill("<i>Ann</i>")
        finger.press("Start the game")
        expect(page.get_by_role("alert").filter(has_text="player 2 needs a name")).to_be_visible()
        page.get_by_label("Name of player 2").fill("Bob")
        finger.check_fit()
        finger.press("Start the game")
        finger.throw(6, 5)
        finger.press("Stop")
        finger.throw(4, 1)
        finger.menu("Correct a figure")
        expect(page.get_by_label("New value")).to_have_value("11")
        finger.check_fit()
        page.get_by_label("New value").fill("19")
        page.keyboard.press("Enter")
        expect(page.get_by_role("region", name="Players")).to_contain_text("Score 19")
        finger.press("Undo")
        expect(finger.dock).to_contain_text("Bob’s turn ends")
        finger.menu("Add a note")
        page.get_by_label("Note for the log").fill("<i>slow</i>")
        page.keyboard.press("Enter")
        expect(finger.dock).to_contain_text("Note: <i>slow</i>")
        page.keyboard.press("6")
        expect(finger.dock.get_by_role("button", name="Stop")).to_be_enabled()
        finger.throw(3)
        finger.press("Stop")
        assert verified(finger).players["<i>Ann</i>"] == {"score": 20}
        expect(
            page.get_by_role("img", name="Score after each turn: <i>Ann</i> 0, 11, 20")
        ).to_be_visible()
        expect(page.locator("i")).to_have_count(0)
        finger.check_fit()
        finger.press("Play another game")
        expect(page.get_by_label("Name of player 2")).to_have_value("Bob")


def test_polar_rollers(visit):
    with playing("polar-rollers", "--players", "Ann,Bob", "--set", "target=30") as server:
        finger = visit(server.address)
        finger.tap(finger.dock.get_by_role("button", name="back"))
        finger.throw("back", "feet")
        finger.press("Take the night tile")
        expect(finger.prompt).to_contain_text("stop with 20?")
        expect(finger.page.get_by_role("button", name="Tiles feet, 1 of it")).to_be_visible()
        finger.check_fit()
        finger.play_out("Stop")
        verified(finger)


def test_pole_race_for_three(visit):
    with playing("pole-race", "--players", "Ann,Bob,Cy") as server:
        finger = visit(server.address)
        finger.throw(5)
        expect(finger.page.get_by_text("Abandoned cache", exact=True)).to_be_in_viewport()
        finger.taps = 0
        finger.throw(1, 2, 2, 5, 6)
        finger.pick(2, 2)
        finger.press("Re-roll")
        finger.throw(4, 5)
        finger.pick(6)
        finger.press("Upgrade")
        finger.check_fit()
        finger.press("Dog team")
        finger.pick(4)
        finger.tap(finger.dock.get_by_role("button", name="Pole"))
        expect(finger.prompt).to_contain_text("Bob")
        assert finger.taps <= 15
        finger.press("Ann")
        finger.page.get_by_role("button", name="Ann: Personal board").click()
        expect(finger.page.get_by_role("dialog").locator("[data-mark=dice]")).to_be_in_viewport()
        finger.page.keyboard.press("Escape")

        finger.throw(1, 2, 3, 4, 5)
        finger.pick(1)
        finger.press("Re-roll")
        expect(finger.dock.get_by_role("alert")).to_have_text("1s cannot be re-rolled")
        finger.check_fit()
        finger.play_out("Keep", "Pole", "Sponsors")
        verified(finger)


@pytest.mark.parametrize(
    "rules", ["{}", "{pole: [1, 2, 3], wound_boxes: 6, turn: {action_dice: 6}}"]
)
def test_pole_race_solo_and_with_house_rules(visit, folder, rules):
    layout = write(folder / "mine.yaml", f"extends: pole-race\nrules: {rules}")
    with playing(layout, "--players", "Ann") as server:
        finger = visit(server.address)
        finger.play_out("Keep", "Pole", "Sponsors")
        expect(finger.page.get_by_role("status")).to_be_empty()
        assert verified(finger).revision == boardgen.load(layout).revision


def test_a_bot_a_hint_and_the_pages_dice(visit, pig):
    with playing(pig, "--players", "Ann,bot", "--seed", "4") as server:
        finger = visit(server.address)
        for _ in range(4):
            finger.throw(5)
        finger.press("Hint")
        expect(finger.dock).to_contain_text("The strong bot would play: Stop", timeout=120_000)
        finger.press("Undo")
        finger.press("Let the page throw")
        finger.menu("Quick")
        finger.page.keyboard.press("Escape")
        finger.play_out("Stop")
        assert verified(finger).turns > 1


def test_two_pages_a_double_tap_a_killed_server_and_new_rules(visit, pig, folder):
    command = (pig, "--players", "Ann,Bob", "--log", "night.log")
    with playing(*command) as server:
        first, second = visit(server.address), visit(server.address)
        four = first.dock.get_by_role("button", name="4", exact=True)
        # With the clock stopped, the second tap is a quick one however slow the machine is.
        first.page.evaluate("() => { performance.now = () => 0 }")
        four.click()
        for finger in (first, second):
            expect(finger.dock.get_by_role("button", name="Stop +4 Score")).to_be_enabled()
        four.click(force=True)
        first.page.wait_for_timeout(300)
    lost = second.page.get_by_text("No answer from boardgen")
    expect(lost).to_be_visible()
    with playing(*command, port=server.port):
        expect(lost).to_be_hidden()
        second.throw(2)
        first.page.reload()
        first.press("Stop +6 Score")
        expect(second.prompt).to_contain_text("Bob")
        assert (
            (folder / "night.log").read_text(encoding="utf-8").endswith("Ann: 4 2 stop | score 6\n")
        )
        save(pig, PIG.replace("20", "30"))
        second.press("New game, new rules")
        expect(first.page.get_by_role("button", name="Start the game")).to_be_visible()


def test_a_face_of_two_digits_can_be_typed(visit, pig, folder):
    save(pig, PIG.replace("into: die", "into: die, faces: d20"))
    with playing(pig, "--players", "Ann,Bob", "--log", "a.log") as server:
        finger = visit(server.address)
        expect(finger.prompt).to_contain_text("Ann")
        finger.page.keyboard.type("27")
        expect(finger.dock.get_by_role("alert")).to_have_text("there is no 27 to throw")
        for keys, points in [("17", 17), ("2\n", 19), ("5", 24), ("20", 44)]:
            finger.page.keyboard.type(keys)
            expect(finger.dock.get_by_role("button", name=f"Stop +{points} ")).to_be_enabled()
        finger.press("Stop")
    assert "Ann: 17 2 5 20 stop" in (folder / "a.log").read_text(encoding="utf-8")


def test_the_preview_links_to_a_game(visit, pig):
    with previewing(pig) as preview:
        page = visit(preview.address).page
        page.goto(preview.address + page.get_by_role("link", name="Play").get_attribute("href"))
        for seat, name in enumerate(("Ann", "Bob"), 1):
            page.get_by_label(f"Name of player {seat}").fill(name)
        finger = Finger(page)
        finger.press("Start the game")
        finger.play_out("Stop")
        verified(finger)


def test_real_cards_are_laid_out_enlarged_and_bought(visit, folder):
    layout = write(folder / "market.yaml", MARKET + PRINTED)
    with playing(layout, "--players", "Ann,Bob") as server:
        finger = visit(server.address)
        page, keypad = finger.page, finger.dock.get_by_role("group", name="Tap what you drew")
        for name in ("<b>Keep", "Inn", "Inn", "Mill"):
            finger.tap(keypad.get_by_role("button", name=name))
        market = page.get_by_role("group", name="Market")
        expect(page.get_by_role("button", name="Deck: 2")).to_be_in_viewport()
        finger.check_fit()
        for card in ("<b>Keep", "Mill"):
            finger.tap(market.get_by_role("button", name=card))
            expect(page.get_by_role("dialog").get_by_role("img", name=card)).to_be_in_viewport()
            finger.tap(page.get_by_role("dialog").get_by_role("button", name="Buy"))
            if card != "Mill":
                expect(finger.dock.get_by_role("alert")).to_have_text("<b>Keep costs 9")
        expect(page.get_by_role("group", name="Owned").first).to_contain_text("Mill")
        finger.play_out("Buy", "Inn", "Mill", "Work")
        verified(finger)


def test_cells_are_tapped_and_another_page_sees_nothing_until_all_have_chosen(visit, folder):
    layout = write(folder / "ponds.yaml", PONDS.replace("== 3", "== 1"))
    with playing(layout, "--players", "Ann,Bob") as server:
        ann, bob = visit(server.address), visit(server.address)
        ann.throw("pond")
        for finger, cells in ((ann, ["A1", "B1"]), (bob, ["B2", "B3"])):
            field = finger.page.get_by_role("group", name="Field")
            expect(finger.prompt).to_contain_text("Ann" if finger is ann else "Bob")
            assert "A1" not in finger.dock.inner_text()
            for cell in cells:
                finger.tap(field.get_by_role("button", name=cell))
            finger.check_fit()
            finger.press("Dig")
        expect(bob.prompt).to_have_text("Ann and Bob tie")
        bob.press("Ann")
        expect(bob.page.get_by_role("img", name="A1, pond; B1, pond")).to_be_in_viewport()
        verified()


def test_a_half_made_choice_shows_only_on_its_own_page(visit):
    with playing(ROOT / "tests" / "games" / "white-dice.yaml", "--players", "Ann,Bob") as server:
        ann, bob = visit(server.address), visit(server.address)
        ann.throw("white 3", "white 5")
        ann.throw("red 2")
        ann.press("Cross")
        expect(ann.prompt).to_have_text("Ann Cross: pick the row")
        expect(bob.prompt).to_have_text("Ann is choosing…")
        ann.press("top")
        expect(bob.dock).to_contain_text("Ann has chosen")
        bob.press("Pass")
        expect(bob.dock).to_contain_text("Ann: Cross top")
