"""How long a tap takes to show on the play page, and a bot to decide. Needs chromium."""

import os
import random
import statistics
import tempfile
import time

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


def browser_cpu(browser) -> float:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return sum(process["cpuTime"] for process in processes)


def logged_game(browser, game: str, players: str, plays: bool) -> tuple[list[float], float]:
    """Each tap's delay, and the CPU seconds of the server's whole life and the browser's taps."""
    before = sum(os.times()[2:4])
    with tempfile.TemporaryDirectory() as folder:
        with playing(game, "--players", players, folder=folder) as server:
            page = browser.new_page(viewport=PHONE)
            page.goto(server.address)
            page.wait_for_selector("#decision button")
            time.sleep(3)
            page.evaluate(TIMED)
            before += browser_cpu(browser)
            if plays:
                Finger(page).play_out("Stop", "Keep", "Pole", "Sponsors", pause=100)
            delays, used = page.evaluate("window.delays"), browser_cpu(browser)
            page.close()
        return delays, used + sum(os.times()[2:4]) - before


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
        print(f"{game}, a bot: {spread(delays)}; ready in {ready:.1f} s")
    if not chromium_path():
        print("Taps are skipped: there is no chromium on PATH.")
        return
    with browsing() as browser:
        for game, players in GAMES.items():
            _, idle = logged_game(browser, game, players, plays=False)
            delays, busy = logged_game(browser, game, players, plays=True)
            cpu = f"{1000 * (busy - idle) / len(delays):.0f} ms of CPU time in server and browser"
            print(f"{game}, a tap: {spread(delays)}; {cpu}")


if __name__ == "__main__":
    main()
