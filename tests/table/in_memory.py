"""A host for the table that has no server, pictures or log file. It prints what it has loaded."""

import json
import sys
from types import SimpleNamespace

from boardgen.design import load_design
from boardgen.table.actions import ACTION
from boardgen.table.loaded_layout import LoadedLayout
from boardgen.table.logs.saved_game import judged, last_log, saved_game
from boardgen.table.session import Session
from boardgen.table.view.whole_view import view_of


class MemoryLog:
    name, games, trouble, text = "memory", 1, "", ""

    def check_encoding(self, text):
        pass

    def begin(self, text):
        self._game = text

    def save(self, match, notes, dice, pace):
        self.text = self._game.typed + self._game.of(match, notes)


def new_session(loaded):
    layout = SimpleNamespace(loaded=loaded, problems=(), refresh=lambda: False)
    return Session(layout, MemoryLog(), seed=1)


def do(session, **action):
    session.do(ACTION.validate_python({"at": session.at, **action}))


def play_on(session, is_enough):
    """Everyone banks as soon as they can."""
    while not is_enough(view := view_of(session)):
        buttons = view["decision"]["buttons"]
        do(session, **buttons[0]["action"] if buttons else {"do": "throw"})
    return view


def main():
    design = load_design("pig", ["target=25"])
    loaded = LoadedLayout(design, lambda rules, players: None)
    first = new_session(loaded)
    do(first, do="start", seats=[{"name": name, "bot": False} for name in ("Ann", "Bob")])
    play_on(first, lambda view: view["round"] == 3)
    do(first, do="set", seat=1, figure="score", value=20)

    text, second = first.log.text, new_session(loaded)
    _, log = last_log("memory", text, design)
    saved = saved_game(text, log, judged(log, design), loaded)
    second.log.begin(saved.text)
    second.resume(saved)
    view = play_on(second, lambda view: view["result"])
    json.dump({"view": view, "log": second.log.text, "modules": list(sys.modules)}, sys.stdout)


if __name__ == "__main__":
    main()
