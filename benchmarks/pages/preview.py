"""How long after a save the preview shows the change, in a real browser. Needs chromium."""

import statistics
import tempfile
import time
from pathlib import Path

from tests.web.running import browsing, chromium_path, previewing, save

SAVES = 9
RACE = "extends: pole-race\nrules: {wound_boxes: N}\n"
DECK = """\
components:
  cards:
    size: [63, 88]
    each: 5400
    front: ["Card {item}", "Costs N", die: 3]
"""
# Resolves once every picture on the screen comes from a later proof, and one of them differs.
UPDATED = """() => {
  const shown = [...document.querySelectorAll(".picture")].filter((picture) => {
    const { top, bottom } = picture.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  });
  const before = shown.map(({ dataset }) => ({ ...dataset }));
  const isDone = () =>
    shown.every(({ dataset }, n) => dataset.loaded !== before[n].loaded) &&
    shown.some(({ dataset }, n) => dataset.tag !== before[n].tag);
  window.updated = new Promise((done) => {
    const timer = setInterval(() => isDone() && done(clearInterval(timer)), 10);
  });
}"""


def delays(browser, layout: Path, text: str, section: str) -> list[float]:
    save(layout, text.replace("N", "3"))
    with previewing(layout) as preview:
        page, seconds = browser.new_page(viewport={"width": 1440, "height": 900}), []
        page.goto(preview.address)
        page.get_by_role("link", name=section).click()
        for number in range(SAVES):
            page.wait_for_selector("[data-status=current]")
            time.sleep(1)
            page.evaluate(UPDATED)
            start = time.perf_counter()
            save(layout, text.replace("N", "43"[number % 2]))
            page.evaluate("window.updated")
            seconds.append(time.perf_counter() - start)
        page.close()
    return seconds


def main() -> None:
    if not chromium_path():
        print("Skipped: there is no chromium on PATH.")
        return
    cases = {"Pole Race": (RACE, "Personal board"), "5,400 cards": (DECK, "cards")}
    with tempfile.TemporaryDirectory() as folder, browsing() as browser:
        for name, case in cases.items():
            seconds = delays(browser, Path(folder, "game.yaml"), *case)
            print(f"{name}: median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
