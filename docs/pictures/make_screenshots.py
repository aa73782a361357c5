"""The play page on a laptop and a phone, in games that bots have begun. Needs chromium."""

import io
import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

sys.path.insert(0, str(Path(__file__).parents[2]))

from boardgen.bots import make_bot, play_game
from boardgen.design import load_design
from boardgen.referee.log_writer import game_text
from boardgen.starter.new_layout import create_layout
from tests.web.play.tapping import Finger
from tests.web.running import browsing, playing

LAPTOP, PHONE, BEZEL, MARGIN = (1280, 760), (360, 760), 12, 30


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


def screenshot(browser, game: str, turns: int, size: tuple[int, int], go_on) -> Image.Image:
    design, names = load_design(game), ["Ann", "Bob", "Cy"]
    bots = [make_bot(design, "cautious", len(names))] * len(names)
    played = play_game(design.play, bots, random.Random(3), turn_limit=turns)
    with TemporaryDirectory() as folder:
        Path(folder, "game.log").write_text(game_text(design, names, played), encoding="utf-8")
        with playing(game, "--log", "game.log", folder=folder) as server:
            page = browser.new_page(viewport=dict(zip(("width", "height"), size, strict=True)))
            page.goto(server.address)
            go_on(Finger(page))
            page.wait_for_timeout(2000)
            return Image.open(io.BytesIO(page.screenshot()))


def draw_screenshots() -> None:
    with browsing() as browser:
        screens = [
            screenshot(browser, "pole-race", 15, LAPTOP, place_dice),
            screenshot(browser, "polar-rollers", 4, PHONE, take_tiles),
        ]
    edge = MARGIN + BEZEL
    size = (sum(screen.width + edge + BEZEL for screen in screens) + MARGIN, LAPTOP[1] + 2 * edge)
    picture, left = Image.new("RGB", size, "#dde6ef"), edge
    for screen in screens:
        frame = (left - BEZEL, MARGIN, left + screen.width + BEZEL, size[1] - MARGIN)
        ImageDraw.Draw(picture).rounded_rectangle(frame, 2 * BEZEL, "#05080f")
        picture.paste(screen, (left, edge))
        left += screen.width + edge + BEZEL
    path = Path(__file__).with_name("play.png")
    picture.quantize(dither=Image.Dither.NONE, method=Image.Quantize.FASTOCTREE).save(
        path, optimize=True
    )
    print(f"Wrote {path}")


def draw_starter() -> None:
    with TemporaryDirectory() as folder, browsing() as browser:
        layout = create_layout(str(Path(folder, "river-run")))
        screen = screenshot(browser, str(layout), 6, (1060, 720), turn_up_cards)
    path = Path(__file__).with_name("tutorial-play.png")
    screen.convert("RGB").quantize(dither=Image.Dither.NONE).save(path, optimize=True)
    print(f"Wrote {path}")


if __name__ == "__main__":
    draw_screenshots()
    draw_starter()
