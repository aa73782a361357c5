"""A Japanese deck beside an English one. It needs Debian's fonts-noto-cjk."""

import random
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import BOARDGEN, side_by_side

FONT = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")
CARDS, PHRASES = 108, 14
DECK = 'components: {cards: {size: [63, 88], each: %s.csv, front: {column: ["{text}"]}}}'
# 1,000 of the 2,965 commonest kanji, which EUC-JP lists from row 0xB0.
KANJI = [bytes([0xB0 + n // 94, 0xA1 + n % 94]).decode("euc_jp") for n in range(0, 2000, 2)]
KANA = ["を", "の", "する。", "カード", "が、", "して"]
ENGLISH = ["draw a ", "then roll ", "each card, ", "your turn. ", "discard ", "gain two "]


def write_deck(folder: Path, name: str, phrases: list[str], theme: str = "") -> list[str]:
    rows = ("".join(phrases[start : start + PHRASES]) for start in range(0, len(phrases), PHRASES))
    table = "text\n" + "".join(f'"{row}"\n' for row in rows)
    (folder / f"{name}.csv").write_text(table, encoding="utf-8")
    (folder / f"{name}.yaml").write_text(theme + DECK % name)
    return [*BOARDGEN, "build", f"{name}.yaml", "--paper", "a4"]


def main(folder: Path) -> None:
    chance, count = random.Random(1), CARDS * PHRASES
    shutil.copy(FONT, folder)
    phrases = ["".join([*chance.choices(KANJI, k=2), chance.choice(KANA)]) for _ in range(count)]
    decks = {
        "japanese": write_deck(
            folder, "japanese", phrases, f"theme: {{fonts: {{body: {FONT.name}}}}}\n"
        ),
        "english": write_deck(folder, "english", chance.choices(ENGLISH, k=count)),
    }
    for name, cost in zip(decks, side_by_side(*decks.values(), folder=folder), strict=True):
        size = (folder / "output" / name / f"{name}-a4.pdf").stat().st_size
        print(f"{CARDS} {name.title()} cards: {cost}; a PDF of {size / 1000:.0f} kB")


if __name__ == "__main__":
    if FONT.exists():
        with TemporaryDirectory() as scratch:
            main(Path(scratch))
    else:
        print(f"There is no {FONT.name}, so the Japanese deck was skipped")
