"""Saved objects for Tabletop Simulator, read as the program would read them."""

import json
from collections import Counter
from functools import cache
from itertools import combinations
from urllib.parse import unquote

import numpy as np
import pytest
from PIL import Image

from tests.pdfs import Pdf
from tests.support import build, write

URL = "https://example.com/my-game"
DECK = """
components:
  cards:
    size: poker
    each: cards.csv
    front: {fill: "{front}", column: [{size: 20, fill: white}, {text: "{name}", fill: white}]}
    back: {fill: "{back}"}
"""


class Export:
    def __init__(self, folder, layout, *flags):
        result = build(folder, layout, "--format", "tts", "--base-url", URL + "/", *flags)
        assert result.status == 0, result.err
        (path,) = folder.glob("out/*/tts/[!.]*.json")
        self.folder, self.warnings = path.parent, result.err
        self.objects = json.loads(path.read_bytes())["ObjectStates"]
        self.image = cache(self._image)

    def file(self, url):
        assert url.startswith(URL + "/")
        return self.folder / unquote(url.removeprefix(URL + "/"))

    def _image(self, url):
        with Image.open(self.file(url)) as image:
            return image.copy()

    def card(self, deck, card_id):
        """Its front and its back, cut out of their sheets."""
        number, slot = divmod(card_id, 100)
        sheet = deck["CustomDeck"][str(number)]
        across, down = sheet["NumWidth"], sheet["NumHeight"]
        assert 2 <= across <= 10
        assert 2 <= down <= 7
        assert sheet["BackIsHidden"]

        def cut(image):
            assert max(image.size) <= 4096
            assert image.width % across == image.height % down == 0
            width, height = image.width // across, image.height // down
            x, y = slot % across * width, slot // across * height
            return image.crop((x, y, x + width, y + height))

        back = self.image(sheet["BackURL"])
        return cut(self.image(sheet["FaceURL"])), cut(back) if sheet["UniqueBack"] else back

    def named(self, name):
        return [state for state in self.objects if state["Nickname"] == name]


def difference(one, other):
    first, second = (np.array(image.resize((25, 35), Image.BOX), int) for image in (one, other))
    return np.abs(first - second).max()


def extent(state):
    """Across and down the table, in its units."""
    scale = state["Transform"]
    if state["Name"] == "Custom_Tile":
        across, down = 2 * scale["scaleX"], 2 * scale["scaleZ"]
        down *= 0.866 if state["CustomImage"]["CustomTile"]["Type"] == 1 else 1
        return (across, down) if scale["rotY"] == 180 else (down, across)
    is_card = state["Name"] in ("Card", "DeckCustom")
    return (2.2 * scale["scaleX"], 3.06 * scale["scaleZ"]) if is_card else (1, 1)


def test_each_card_id_is_that_card(tmp_path):
    lines = [
        f"No {n},#{n % 9 * 30:02x}{n // 9 * 30:02x}66,{'navy' if n < 72 else 'gold'},{1 + n % 3}"
        for n in range(75)
    ]
    write(tmp_path / "cards.csv", "\n".join(["name,front,back,qty", *lines]))
    export = Export(tmp_path, DECK, "--format", "png", "--dpi", "60")
    (deck,) = export.objects
    cards = deck["ContainedObjects"]
    assert deck["Name"] == "DeckCustom"
    assert deck["DeckIDs"] == [card["CardID"] for card in cards]
    assert Counter(card["Nickname"] for card in cards) == {f"No {n}": 1 + n % 3 for n in range(75)}
    assert [sheet["UniqueBack"] for sheet in deck["CustomDeck"].values()] == [False, True]
    assert len({state["GUID"] for state in (deck, *cards)}) == len(cards) + 1
    for card in cards:
        n = int(card["Nickname"].split()[1])
        for side, cut in zip(("front", "back"), export.card(card, card["CardID"]), strict=True):
            with Image.open(tmp_path / f"out/game/png/cards-{n + 1:02}-no-{n}-{side}.png") as own:
                assert difference(cut, own) < 8


@pytest.mark.slow
def test_a_full_sheet_stays_within_4096_pixels(tmp_path):
    export = Export(tmp_path, "components: {a: {size: tarot, each: 70, front: {fill: red}}}")
    front, _ = export.card(export.objects[0], 169)
    assert front.size == (339, 585)
    assert front.getcolors() == [(339 * 585, (255, 0, 0))]


def test_a_deck_of_one_is_a_card_and_no_two_decks_share_a_sheet(tmp_path):
    layout = """components:
      a: {size: poker, front: {fill: red}}
      b: {size: mini, copies: 2, name: "[b]Ox", front: {fill: blue}}"""
    export = Export(tmp_path, layout, "--dpi", "30")
    card, deck = export.objects
    assert (card["Name"], card["CardID"], deck["DeckIDs"]) == ("Card", 100, [200, 200])
    assert export.card(deck, 200)[0].getpixel((5, 5)) == (0, 0, 255)
    assert deck["ContainedObjects"][0]["Nickname"] == "[\u200bb]Ox"


def test_pieces_keep_their_relative_sizes_and_lie_apart(tmp_path):
    write(tmp_path / "rules.md", "# Rules\n\nTake a card.")
    layout = """components:
      cards: {size: poker, each: 3, front: A}
      board: {size: [300, 200], front: {fill: tan}}
      hexes: {size: [34.64, 40], copies: 7, front: {shape: hexagon, fill: green}}
      coins: {size: 20, copies: 5, front: {shape: circle, fill: red}, back: {fill: blue}}
      heroes: {size: [20, 30], standee: true, front: H}
      rules: {document: rules.md}
      box: {tuck_box: cards, front: Box}"""
    export = Export(tmp_path, layout, "--dpi", "30")
    millimetres = 88.9 / extent(export.named("cards")[0])[1]
    tiles = {"board": (0, 1, (300, 200)), "hexes": (1, 7, (34.64, 40)), "coins": (2, 5, (20, 20))}
    for name, (kind, copies, size) in tiles.items():
        first, *others = export.named(name)
        assert (first["CustomImage"]["CustomTile"]["Type"], 1 + len(others)) == (kind, copies)
        assert np.multiply(extent(first), millimetres) == pytest.approx(size, rel=0.01)
    reverse = export.named("coins")[0]["CustomImage"]["ImageSecondaryURL"]
    assert export.image(reverse).getpixel((9, 9)) == (0, 0, 255)
    assert export.named("heroes")[0]["Name"] == "Figurine_Custom"
    assert "Take a card." in Pdf(export.file(export.named("rules")[0]["CustomPDF"]["PDFUrl"])).text
    assert "box is left out" in export.warnings
    for one, other in combinations(export.objects, 2):
        gaps = [abs(one["Transform"][axis] - other["Transform"][axis]) for axis in ("posX", "posZ")]
        assert (gaps > np.add(extent(one), extent(other)) / 2).any()


def test_more_tiles_than_the_table_holds_go_into_a_bag(tmp_path):
    layout = "components: {a: {size: 45, copies: 900, front: A}, b: {size: 45, front: B}}"
    bag, tile = Export(tmp_path, layout).objects
    assert (bag["Name"], len(bag["ContainedObjects"]), tile["Nickname"]) == ("Bag", 900, "b")


def test_an_image_that_changes_gets_a_new_address(tmp_path):
    layout = "components: {a: {size: 20, front: %s}}"
    build(tmp_path, layout % "A", "--format", "tts")
    (old,) = tmp_path.rglob("*.png")
    assert old.as_uri() in old.with_name("game.json").read_text()
    build(tmp_path, layout % "B", "--format", "tts")
    (new,) = tmp_path.rglob("*.png")
    assert new != old


GAME = """
components: {a: {size: 20, front: A}}
rules: {coin: [heads, tails]}
play:
  players: 2
  state: {player: {score: 0}}
  turn:
    throw:
      roll: {into: dice, %s}
      do: score += 1
  endings: {won: {when: score > 3, winner: me}}
"""


@pytest.mark.parametrize(
    ("roll", "kind", "count", "key"),
    [
        ("count: 3", "Die_6", 3, ""),
        ("count: 1 + score, faces: 'range(1, 21)'", "Die_20", 4, ""),
        ("count: 2, faces: rules.coin", "Custom_Dice", 2, "1–3: heads\n4–6: tails"),
        ("count: 1, faces: '[0, 0, 0, 5]'", "Die_4", 1, "1–3: 0\n4: 5"),
        ("count: 1, faces: 'range(1, 8)'", "Die_8", 1, "8: ↻"),
        ("count: 1, faces: 'range(1, 101)'", "Die_10", 2, "×10"),
        ("count: 1, faces: '[max(a, b) for a in d6 for b in d6]'", "Die_6", 2, "A2 B5: 5"),
        ("count: 2, faces: '[(a + b) // 3 for a in d6 for b in d6]'", "Die_6", 4, "3–5: 1\n6–8: 2"),
    ],
)
def test_the_dice_are_those_that_the_game_throws(tmp_path, roll, kind, count, key):
    dice = Export(tmp_path, GAME % roll, "--dpi", "30").named("dice")
    assert [die["Name"] for die in dice] == [kind] * count
    assert key in dice[0]["Description"]


def test_a_custom_die_shows_its_faces_and_an_impossible_one_is_a_warning(tmp_path):
    export = Export(tmp_path, GAME % "count: 1, faces: rules.coin")
    image = np.array(export.image(export.named("dice")[0]["CustomImage"]["ImageURL"]).convert("L"))
    cells = [cell for row in np.array_split(image, 3) for cell in np.array_split(row, 3, axis=1)]
    assert [bool(cell.min() < 99) for cell in cells] == [False] * 3 + [True] * 6
    assert "no die of 23 sides" in Export(tmp_path, GAME % "count: 1, faces: 'range(23)'").warnings


@pytest.mark.slow
@pytest.mark.parametrize(("game", "count"), [("pole-race", 5), ("polar-rollers", 4)])
def test_the_bundled_games_come_with_their_dice(tmp_path, game, count):
    kinds = Counter(state["Name"] for state in Export(tmp_path, game, "--dpi", "10").objects)
    assert kinds["Die_6"] == count
