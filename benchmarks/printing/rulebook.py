"""How the time to build a rulebook grows with its length."""

import random
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2 as pdfium

from benchmarks.measure import BOARDGEN, side_by_side

WORDS = "take a card from the pile and pay its cost then move your piece along any open road"
LAYOUT = """\
rules: {{target: 20}}
components:
  rules: {{document: {name}.md, columns: 2, contents: true}}
  cards: {{size: mini, copies: 0, front: {{text: A card, fill: wheat}}}}
"""
SECTIONS = (1, 29, 304, 3045)


def section(number: int, dice: random.Random) -> str:
    def words(count: int) -> str:
        return " ".join(dice.choices(WORDS.split(), k=count))

    items = "".join(f"- {words(12)}\n" for _ in range(3))
    rows = "".join(f"| {words(2)} | {words(5)} |\n" for _ in range(3))
    return (
        f"## Rule {number}\n\n{words(90)} **{{rules.target}}** :die6:.\n\n{items}\n"
        f"| Card | Effect |\n|---|---|\n{rows}\n> {words(20)}\n\n"
        + "![](piece:cards)\n\n"
        * (number % 4 == 0)
    )


def main(folder: Path) -> None:
    for count in SECTIONS:
        dice = random.Random(1)
        (folder / f"{count}.md").write_text("".join(section(n + 1, dice) for n in range(count)))
        (folder / f"{count}.yaml").write_text(LAYOUT.format(name=count))
    commands = ([*BOARDGEN, "build", f"{count}.yaml", "--paper", "a4"] for count in SECTIONS)
    for count, cost in zip(SECTIONS, side_by_side(*commands, runs=3, folder=folder), strict=True):
        with pdfium.PdfDocument(folder / "output" / str(count) / f"{count}-a4.pdf") as document:
            print(f"{len(document)} pages: {cost}", flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        main(Path(temporary))
