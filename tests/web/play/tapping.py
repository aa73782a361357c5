"""The play page as a finger finds it."""

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 700}
# What a finger may find under 44 px, or an eye under 14 px, outside the pictures of boards.
TOO_SMALL = """() => [...document.querySelectorAll("body *")].filter((node) => {
  const { width, height } = node.getBoundingClientRect();
  if (!width || node.closest(".face > *, .die, .map")) return false;
  const hasText = [...node.childNodes].some((child) => child.nodeType === 3 && child.data.trim());
  if (hasText && parseFloat(getComputedStyle(node).fontSize) < 14) return true;
  return node.matches("button, input, select") && Math.min(width, height) < 43.5;
}).map((node) => node.outerHTML.slice(0, 120))"""


class Finger:
    def __init__(self, page):
        self.page, self.taps = page, 0
        self.dock = page.get_by_role("region", name="This turn")
        self.prompt = self.dock.get_by_role("heading").first

    def tap(self, target):
        """As a key would, so that it need not wait out the guard against double taps."""
        self.taps += 1
        expect(target).to_be_enabled()
        target.dispatch_event("click")
        expect(self.dock.locator("[aria-disabled]")).to_have_count(0)

    def press(self, name):
        self.tap(self.page.get_by_role("button", name=name).first)

    def throw(self, *faces):
        keypad = self.dock.get_by_role("group", name="Tap what you threw")
        for face in faces:
            self.tap(keypad.get_by_role("button", name=str(face), exact=True))

    def pick(self, *things):
        tray = self.dock.get_by_role("group", name="To pick from")
        for thing in things:
            self.tap(tray.get_by_role("button", name=str(thing), exact=True, pressed=False).first)

    def menu(self, name):
        self.page.get_by_role("button", name="Menu").click()
        self.page.get_by_role("dialog").get_by_text(name).click(force=True)

    def play_out(self, *favourites, pause=3):
        """To the end, by the first favourite on offer. It taps dice until a move takes them."""
        self.page.evaluate(_PLAY_OUT, [favourites, pause])
        expect(self.page.get_by_role("img", name="after each")).to_be_visible()

    def check_fit(self):
        assert self.page.evaluate(TOO_SMALL) == []
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


# In the page, as a round trip for each of some hundred taps would take minutes.
_PLAY_OUT = """async ([favourites, ms]) => {
  const all = (selector) => [...document.querySelectorAll(`#decision ${selector}`)];
  const pause = () => new Promise((wake) => setTimeout(wake, ms));
  let seed = 7;
  const any = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
  for (let taps = 0; !document.querySelector(".winner"); await pause()) {
    const [faces, moves] = [all("[data-face]"), all("[data-allowed=true]")];
    if (all("[aria-disabled]").length || !all("button").length) continue;
    if (++taps > 3000) throw new Error("the game does not end");
    const liked = favourites.map((name) => moves.find((move) => move.textContent.includes(name)));
    const isStuck = document.querySelector("#dock .refusal").textContent || !moves.length;
    const dice = isStuck && !faces.length ? all(".tray button") : [];
    (any(dice) ?? liked.find(Boolean) ?? any(faces) ?? moves[0] ?? all("button")[0]).click();
  }
}"""
