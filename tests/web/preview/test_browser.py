import io
import os

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.web.preview.running import browsing, chromium_path, previewing, save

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
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    if not chromium_path():
        required = os.environ.get("BOARDGEN_REQUIRE_BROWSER")
        (pytest.fail if required else pytest.skip)("the preview's page needs chromium on PATH")
    with browsing() as running:
        yield running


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
