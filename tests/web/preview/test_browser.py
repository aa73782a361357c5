import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.web.running import previewing, save

pytestmark = pytest.mark.slow

LAYOUT = """\
title: Market
components:
  cards:
    size: [63, 88]
    each: 60
    name: "Card {item}"
    front: {fill: red}
"""
RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


@pytest.fixture(scope="module")
def layout(tmp_path_factory):
    return tmp_path_factory.mktemp("game") / "game.yaml"


@pytest.fixture(scope="module")
def preview(layout):
    save(layout, LAYOUT)
    with previewing(layout) as running:
        yield running


@pytest.fixture
def page(browser, preview, layout):
    save(layout, LAYOUT)
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda fault: faults.append(fault))
    page.goto(preview.address)
    expect(page.get_by_role("status")).to_have_text("Up to date")
    yield page
    page.close()
    assert faults == []


def card(page, number):
    return page.locator(f".picture:has([alt='Card {number} front'])")


def expect_color(picture, color):
    """Waits for this colour on the screen, in the middle of the picture."""
    page, seen = picture.page, None
    for _ in range(100):
        box = picture.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        shot = page.screenshot(clip={"x": x, "y": y, "width": 2, "height": 2})
        if (seen := Image.open(io.BytesIO(shot)).convert("RGB").getpixel((0, 0))) == color:
            return
        page.wait_for_timeout(100)
    assert seen == color


def test_edit_break_and_mend(page, layout):
    watched = card(page, 30)
    watched.evaluate("picture => picture.scrollIntoView({block: 'center'})")
    expect_color(watched, RED)
    scrolled, place = page.evaluate("scrollY"), watched.bounding_box()
    assert scrolled > 500

    save(layout, LAYOUT.replace("red", "blue"))
    expect_color(watched, BLUE)
    assert page.evaluate("scrollY") == scrolled

    save(layout, LAYOUT.replace("fill", "fil"))
    errors = page.get_by_role("alert")
    expect(errors).to_contain_text("game.yaml:7:13 unknown key fil")
    expect(errors).to_contain_text("front: {fil: red}")
    expect(errors).to_be_in_viewport()
    expect(page.get_by_role("link", name="Open PDF")).to_have_count(0)
    expect_color(watched, BLUE)

    layout.write_text(LAYOUT, encoding="utf-8")
    expect(errors).to_be_empty()
    expect_color(watched, RED)
    assert watched.bounding_box() == pytest.approx(place, abs=1)


def test_paper_and_ink_switch_and_survive_a_reload(page):
    expect_color(card(page, 1), RED)
    page.get_by_label("Ink").select_option("low")
    expect_color(card(page, 1), WHITE)
    page.get_by_label("Paper").select_option("letter")
    sheets = page.get_by_role("heading", name="Sheets to print")
    expect(sheets).to_contain_text("215.9 × 279.4 mm")
    page.reload()
    expect(sheets).to_contain_text("215.9 × 279.4 mm")
    link = page.get_by_role("link", name="Open PDF")
    expect(link).to_have_attribute("href", "kit.pdf?paper=letter&ink=low")


def test_only_pictures_near_the_screen_are_fetched(page):
    expect_color(card(page, 1), RED)
    sheet = page.locator("#sheets img")
    assert sheet.get_attribute("src") is None
    page.get_by_role("link", name="Sheets to print").click()
    expect(sheet).to_be_in_viewport()


def test_the_designers_text_stays_text(page, layout):
    text = "<i>Fish</i> & chips"
    save(layout, f"title: {text}\ncomponents: {{{text}: {{size: 40, name: {text}, front: Hi}}}}")
    for part in ("h1", "nav a", "h2 span", "figcaption"):
        expect(page.locator(part).first).to_have_text(text)
    expect(page.locator("figure")).to_have_count(2)
    save(layout, f"{text}: 1")
    expect(page.get_by_role("alert")).to_contain_text(f"unknown key {text}")
    expect(page.locator("i")).to_have_count(0)


def scroll_to(picture):
    picture.evaluate("picture => picture.scrollIntoView()")
    expect(picture).to_be_in_viewport(ratio=1)


def header_edge(page):
    return page.locator("header").bounding_box()["height"]


@pytest.mark.parametrize("width", [360, 720])
def test_in_a_narrow_window_enlarging_and_zooming_make_a_page_larger(page, layout, width):
    page.set_viewport_size({"width": width, "height": 700})
    save(layout, "components: {rules: {size: page, front: Hello}}")
    picture = page.get_by_role("img", name="rules front")
    expect(picture).to_be_in_viewport()
    plain = picture.bounding_box()["width"]
    picture.click()
    assert picture.bounding_box()["width"] == pytest.approx(2.5 * plain, abs=1)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.keyboard.press("Escape")
    assert picture.bounding_box()["width"] == plain
    page.get_by_label("Zoom").fill("150")
    assert picture.bounding_box()["width"] == pytest.approx(2 * plain, abs=1)


def test_the_pdf_link_changes_before_the_server_answers(page):
    page.route("**/state?*", lambda route: None)
    page.get_by_label("Paper").select_option("a3")
    assert page.get_by_role("link", name="Open PDF").get_attribute("href").count("paper=a3")
    page.get_by_label("Paper").select_option("a4")  # The server is shared with the next test.
    page.unroute_all(behavior="ignoreErrors")


def test_it_says_when_the_last_good_kit_is_on_another_paper(page, layout):
    save(layout, "titel: Oops")
    status = page.get_by_role("status")
    expect(status).to_have_text("1 error · showing the last good version")
    page.get_by_label("Paper").select_option("letter")
    expect(status).to_contain_text("on A4 in full ink, not Letter in full ink")


def test_the_place_is_kept_through_tab_zoom_and_reload(page):
    scroll_to(watched := card(page, 31))
    place = watched.bounding_box()
    for _ in range(8):
        page.keyboard.press("Tab")
    expect(watched).to_be_focused()
    assert watched.bounding_box() == pytest.approx(place, abs=1)
    page.keyboard.press("Shift+Tab")
    assert page.locator(":focus").bounding_box()["y"] >= header_edge(page)

    scroll_to(watched)
    for zoom in ("100", "125", "150"):
        page.get_by_label("Zoom").fill(zoom)
    expect(watched).to_be_in_viewport(ratio=0.9)
    place = watched.bounding_box()
    page.reload()
    expect(watched).to_be_in_viewport()
    assert watched.bounding_box() == pytest.approx(place, abs=1)


def test_a_change_off_the_screen_is_pointed_to(page, layout):
    save(layout, LAYOUT.replace("red", '"{item|is:50|if:blue:red}"'))
    sign = page.get_by_role("button", name="↓ Card 50 changed")
    sign.click()
    expect_color(card(page, 50), BLUE)
    expect(sign).to_be_hidden()


def test_a_picture_is_named_by_its_piece(page, layout):
    save(layout, "components: {coins: {title: Coin, each: 2, size: 20, front: A, back: B}}")
    for name in ("Coin 1 front", "Coin 2 back", "Page 1"):
        expect(page.get_by_role("button", name=name, exact=True)).to_have_count(1)


def test_every_error_can_be_read(page, layout):
    save(layout, LAYOUT.replace("60", "14").replace("red", '"shade{item}"'))
    page.get_by_role("button", name="Show all 14 errors").click()
    last = page.get_by_role("alert").get_by_text("there is no colour shade14")
    last.scroll_into_view_if_needed()
    expect(last).to_be_in_viewport(ratio=1)


def test_the_cut_and_the_safe_zone_can_be_shown(page):
    picture = card(page, 1)
    expect(picture.locator(".safe")).to_be_hidden()
    page.get_by_label("Cut and safe zone").check()
    page.reload()
    expect(picture.locator(".safe")).to_be_visible()
    rects = "paths => paths.map(path => path.getBoundingClientRect().width)"
    cut, safe = picture.locator(".cut, .safe").evaluate_all(rects)
    assert cut == pytest.approx(picture.bounding_box()["width"], abs=1)
    assert (cut - safe) / 2 / cut * 63 == pytest.approx(25.4 / 8, abs=0.1)
