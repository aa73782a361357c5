"""Small games to play in the tests, and a way to play them with no server."""

from boardgen.kit.options import Options
from boardgen.table.actions import ACTION
from boardgen.table.view.whole_view import view_of
from boardgen.web.play.setup import open_session

PIG = """\
game: pig
rules: {target: 20}
play:
  players: [2, 6]
  state:
    player: {score: 0}
    turn: {points: 0}
  turn:
    throw:
      roll: {into: die}
      do: points += die
      then: {end: die == 1}
    decide:
      choose:
        again: {unwritten: true, then: throw}
        stop: {do: score += points}
  endings:
    target: {when: score >= rules.target, highest: score}
"""


class Sitter:
    """Asks of the table what a page would, and reads what a page is told."""

    def __init__(self, layout, players=None, log=None, settings=(), seed=1, encoding=None):
        self.table = open_session(layout, Options(settings=settings), players, log, seed, encoding)

    @property
    def view(self):
        return view_of(self.table)

    @property
    def log(self):
        return self.table.log.path.read_text(encoding="utf-8")

    def do(self, do, **details):
        action = ACTION.validate_python({"at": self.table.at, "do": do, **details})
        self.table.do(action)

    def throw(self, *faces):
        offered = [face["text"] for face in self.view["decision"]["throwing"]["faces"]]
        self.do("throw", faces=[offered.index(str(face)) for face in faces])

    def tap(self, label, *picked):
        decision, selected = self.view["decision"], []
        for item in map(str, picked):
            places = (n for n, value in enumerate(decision["tray"]) if value["text"] == item)
            selected.append(next(place for place in places if place not in selected))
        (button,) = (one for one in decision["buttons"] if _label(one) == label)
        self.do(**button["action"], selected=selected)

    def tap_at_random(self, random):
        """Something that the page offers as allowed; for a bot, any legal move."""
        match, decision = self.table.match, self.view["decision"]
        if decision["isBot"]:
            is_choice = match.game.steps[match.state.step].moves
            self.table.play_bot(random.choice(match.game.moves(match.state)) if is_choice else None)
            return
        allowed = [button for button in decision["buttons"] if button["isAllowed"]]
        button = random.choice(allowed + [None] * bool(decision["throwing"]))
        if not button:
            self.do("throw")
        elif button.get("accepts"):
            self.tap(_label(button), *random.choice(button["accepts"])["texts"])
        else:
            self.do(**button["action"])

    def marks(self, title, kind):
        (board,) = (board for board in self.view["boards"] if board["title"] == title)
        marks = (mark for face in board["faces"] for mark in face["marks"])
        return [mark for mark in marks if mark["kind"] == kind]

    def figures(self, label="Score"):
        """What the top of the page shows under this label, for each player."""
        shown = (figure for player in self.view["players"] for figure in player["figures"])
        return [figure["values"][0]["text"] for figure in shown if figure["label"] == label]

    def story(self):
        return [line["text"] for line in self.view["story"] if line["kind"] != "round"]


def _label(button):
    return button.get("label") or button["value"]["text"]
