"""The play page, the preview and a report, as Chromium shows them."""

import io
import random
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw
from png_files import TABLE, save

from boardgen.bots import make_bot, play_game
from boardgen.design import load_design
from boardgen.referee.log_writer import game_text
from boardgen.starter.new_layout import create_layout
from tests.support import run, write
from tests.web.play.tapping import Finger
from tests.web.running import browsing, playing, previewing

LAPTOP, SMALL_LAPTOP, PHONE = (1280, 760), (1060, 760), (360, 760)
BEZEL, MARGIN = 12, 30
VARIANT = "extends: pole-race\nrules: {wound_boxes: 2}\n"


def draw_screenshots() -> None:
    with TemporaryDirectory() as folder, browsing() as browser:
        laptop = game_screen(browser, "pole-race", 15, LAPTOP, place_dice)
        phone = game_screen(browser, "polar-rollers", 4, PHONE, take_tiles)
        save(framed(laptop, phone), "play")

        draw_table(browser)

        starter = create_layout(str(Path(folder, "river-run")))
        screen = game_screen(browser, str(starter), 6, SMALL_LAPTOP, turn_up_cards)
        save(framed(screen), "tutorial-play")

        with previewing("pole-race") as server:
            save(framed(shot(opened(browser, server.address, SMALL_LAPTOP))), "preview")

        variant, report = write(Path(folder, "harsh.yaml"), VARIANT), Path(folder, "harsh.html")
        run("compare", "pole-race", variant, "--report", report, "--workers", 1)
        pages = (opened(browser, report.as_uri(), size) for size in (SMALL_LAPTOP, PHONE))
        save(framed(*map(shot, pages)), "report")


def draw_table(browser) -> None:
    cards = game_screen(browser, "lantern-quay", 9, PHONE, lambda finger: None)
    cells = game_screen(browser, "puffin-isle", 4, PHONE, begin_a_shape)
    save(framed(cards, cells), "play-table")


def begin_a_shape(finger: Finger) -> None:
    finger.throw("red 5", "white 2", "white 2")
    finger.tap(finger.page.locator(".map [data-allowed=true]").last)


def place_dice(finger: Finger) -> None:
    finger.throw(6, 2, 3, 4, 5, 6)
    finger.press("Keep these dice")


def take_tiles(finger: Finger) -> None:
    finger.tap(finger.dock.locator("[data-allowed=true]").nth(1))
    finger.throw("feet", "sit")
    while finger.dock.get_by_role("button", name="Take the").count():
        finger.press("Take the")


def turn_up_cards(finger: Finger) -> None:
    for card in ("Short cut", "Wild leap", "Safe road"):
        finger.press(card)


def game_screen(browser, game: str, turns: int, size: tuple[int, int], go_on) -> Image.Image:
    """Bots play the first turns, and `go_on` taps its way into the next."""
    design, names = load_design(game), ["Ann", "Bob", "Cy"]
    bots = [make_bot(design, "cautious", len(names))] * len(names)
    played = play_game(design.play, bots, random.Random(3), turn_limit=turns)
    with TemporaryDirectory() as folder:
        Path(folder, "game.log").write_text(game_text(design, names, played), encoding="utf-8")
        with playing(game, "--log", "game.log", folder=folder) as server:
            go_on(Finger(page := opened(browser, server.address, size)))
            return shot(page)


def opened(browser, address: str, size: tuple[int, int]):
    page = browser.new_page(viewport={"width": size[0], "height": size[1]})
    page.goto(address)
    return page


def shot(page) -> Image.Image:
    page.wait_for_timeout(5000)  # For pictures to arrive, and animations to end.
    return Image.open(io.BytesIO(page.screenshot()))


def framed(*screens: Image.Image) -> Image.Image:
    edge = MARGIN + BEZEL
    size = (sum(screen.width + edge + BEZEL for screen in screens) + MARGIN, LAPTOP[1] + 2 * edge)
    picture, left = Image.new("RGB", size, TABLE), edge
    for screen in screens:
        frame = (left - BEZEL, MARGIN, left + screen.width + BEZEL, size[1] - MARGIN)
        ImageDraw.Draw(picture).rounded_rectangle(frame, 2 * BEZEL, "#05080f")
        picture.paste(screen, (left, edge))
        left += screen.width + edge + BEZEL
    return picture
