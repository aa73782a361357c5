"""Games with cards, maps and their own order of play, by name. A number names a made-up one."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from boardgen.design import load_design, play_of
from tests.engine.order_games import order_game
from tests.support import ROOT

FOLDERS = [
    Path(__file__).with_name("layouts"),
    ROOT / "tests" / "games",
    ROOT / "tests" / "games" / "classics",
    ROOT / "tests" / "referee" / "order" / "games",
    ROOT / "layouts" / "examples",
]
SAMPLES = ["white-dice", "market", "woods", "tricks", "drafting", "auction", "shedding", "deals"]


@cache
def design_of(name):
    if isinstance(name, str):
        paths = (folder / f"{name}.yaml" for folder in FOLDERS)
        return load_design(next(path for path in paths if path.exists()))
    with TemporaryDirectory() as folder:
        layout = Path(folder, "made-up.yaml")
        layout.write_text(order_game(name), encoding="utf-8")
        return load_design(layout)


def game_named(name):
    return play_of(design_of(name), "test")


def seats_of(game):
    return min(max(2, game.seats[0]), game.seats[-1])
