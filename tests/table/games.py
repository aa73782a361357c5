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
        cells = (decision["onMap"] or {}).get("options", [])
        on_cards = [move for card in self.cards() for move in card["moves"]]
        allowed = [one for one in (*decision["buttons"], *cells, *on_cards) if one["isAllowed"]]
        button = random.choice(allowed + [None] * bool(decision["throwing"]))
        if not button:
            self.do("throw")
        elif button.get("accepts"):
            self.tap(_label(button), *random.choice(button["accepts"])["texts"])
        else:
            self.do(**button["action"])

    def zones(self, title=None):
        """The piles, rows and maps of the table or of a player, or else of all."""
        groups = (group for group in self.view["zones"] if title in (None, group["title"]))
        return [zone for group in groups for zone in group["zones"]]

    def cards(self, label=None, title=None):
        rows = (zone for zone in self.zones(title) if label in (None, zone["label"]))
        return [card for row in rows for card in row.get("cards", ())]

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


MARKET = """\
rules:
  cards:
    Inn: {name: Inn, copies: 3, cost: 2, points: 1, _art: inn}
    Mill: {name: Mill, copies: 2, cost: 3, points: 2}
    <b>Keep: {name: <b>Keep, copies: 1, cost: 9, points: 5}
play:
  players: [2, 3]
  state:
    table: {deck: deck_of(rules.cards), market: [], discards: []}
    player: {score: 0, coins: 3, owned: []}
  setup:
    lay_out: {draw: {add_to: market, from: deck, count: 4}}
  turn:
    act:
      choose:
        buy:
          pick: {card: market}
          require:
            price: {that: coins >= card.cost, because: "{card.name} costs {card.cost}"}
          do: |
            market, owned = without(market, [card]), owned + [card]
            coins, score = coins - card.cost, score + card.points
        sweep: {do: "discards, market = discards + market, []"}
        work: {do: coins += 2}
    restock:
      draw: {add_to: market, from: deck, refill: discards, count: 4 - len(market)}
  endings:
    done: {when: score >= 3, after: round, highest: score}
"""
PRINTED = """\
components:
  cards: {size: poker, each: "{rules.cards}", front: ["{name}", "Costs {cost}"]}
"""

PONDS = """\
play:
  players: [1, 3]
  maps:
    field: {squares: [3, 3]}
  state:
    player: {dug: "{cell: null for cell in field.cells}", score: 0}
  round:
    survey: {roll: {into: land, faces: [pond, reed]}}
    dig:
      who: players
      together: true
      choose:
        dig:
          pick: {cells: "placements(field, '##')"}
          require:
            room: {that: "not any(dug[cell] for cell in cells)", because: that is dug already}
          do: |
            for cell in cells:
                dug[cell] = land
      stuck: {}
  final:
    tally:
      who: players
      do: score = len(areas(field, [cell for cell in dug if dug[cell] == 'pond']))
  endings:
    dusk: {when: round_number == 3, after: round, highest: score}
"""
