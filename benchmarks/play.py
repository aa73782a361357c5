"""How long a tap takes to show on the play page, and a bot to decide. Needs chromium."""

import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from boardgen.bots import make_bot, play_game
from boardgen.design import load_design
from tests.web.play.tapping import PHONE, Finger
from tests.web.running import browsing, chromium_path, playing

GAMES = {"polar-rollers": "Ann,Bob,Cy", "pole-race": "Ann,Bob,Cy"}
# From each tap that goes to the server until the frame after its answer has been painted.
TIMED = """() => {
  window.delays = [];
  const send = window.fetch;
  let tapped = 0;
  addEventListener("click", () => (tapped = performance.now()), { capture: true });
  window.fetch = async (address, options) => {
    const [start, response] = [tapped, await send(address, options)];
    if (address !== "act") return response;
    const answer = await response.json();
    const note = () => window.delays.push(performance.now() - start);
    return { json: () => (requestAnimationFrame(() => setTimeout(note)), answer) };
  };
}"""


class TimedBot:
    def __init__(self, bot) -> None:
        self.bot, self.seconds = bot, []

    def choose(self, state, chance):
        start = time.perf_counter()
        move = self.bot.choose(state, chance)
        self.seconds.append(time.perf_counter() - start)
        return move


def tap_delays(browser, game: str, players: str) -> list[float]:
    with (
        tempfile.TemporaryDirectory() as folder,
        playing(game, "--players", players, folder=folder) as server,
    ):
        page = browser.new_page(viewport=PHONE)
        page.goto(server.address)
        page.wait_for_selector("#decision button")
        time.sleep(2)
        page.evaluate(TIMED)
        Finger(page).play_out("Stop", "Keep", "Pole", "Sponsors", pause=100)
        delays = page.evaluate("window.delays")
        page.close()
    return delays


def bot_delays(game: str, players: int) -> tuple[float, list[float]]:
    design, start = load_design(game), time.perf_counter()
    bot = TimedBot(make_bot(design, "strong", players))
    ready = time.perf_counter() - start
    for seed in range(5):
        play_game(design.play, [bot] * players, random.Random(seed))
    return ready, [1000 * seconds for seconds in bot.seconds]


def spread(delays: list[float]) -> str:
    middle, slow = statistics.median(delays), statistics.quantiles(delays, n=20)[-1]
    return f"median {middle:.0f} ms, 95% within {slow:.0f} ms, worst {max(delays):.0f} ms"


def main() -> None:
    for game, players in GAMES.items():
        ready, delays = bot_delays(game, players.count(",") + 1)
        print(f"{game}, a bot (target 1,000 ms): {spread(delays)}; ready in {ready:.1f} s")
    if not chromium_path():
        print("Taps are skipped: there is no chromium on PATH.")
        return
    with browsing() as browser:
        for game, players in GAMES.items():
            print(f"{game}, a tap (target 100 ms): {spread(tap_delays(browser, game, players))}")


if __name__ == "__main__":
    main()
