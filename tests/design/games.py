"""Small games whose rules the first releases could not tell apart, and a clone to edit."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from boardgen.referee.validation import validate
from tests.support import ROOT, write

WALK = """\
rules:
  laps: 2
  track: {meadow: 1, forest: 2, river: 5}
play:
  players: [1, 2]
  state: {player: {score: 0, pos: 0}}
  turn:
    move:
      roll: {into: die}
      do: |
        pos = (pos + die) % 3
        score += rules.track[list(rules.track)[pos]]
  endings:
    time: {when: round_number == rules.laps, after: round, highest: score}
"""
WALK_BACK = WALK.replace("meadow: 1, forest: 2", "forest: 2, meadow: 1")
WALK_TURNS = "players: Ann\nAnn: 1 | score 2\n"
"""Legal in WALK, and not in WALK_BACK."""
GIFT = """\
play:
  players: 3
  state: {player: {score: 0}}
  turn:
    act:
      choose:
        wait: {}
        give: {pick: {who: others}, do: who.score += 5}
  endings:
    target: {when: score >= 5, highest: score}
"""


def judged(game, code, turns, **options):
    [report] = validate(write(Path("a.log"), f"game: {game}\nrules: {code}\n{turns}"), **options)
    return report


class Clone:
    """A copy of boardgen, whose bundled layouts can be edited."""

    def __init__(self, folder):
        self.folder = folder
        for name in ("boardgen", "layouts"):
            shutil.copytree(ROOT / name, folder / name)

    def edit(self, name, old, new):
        path = self.folder / "layouts" / name
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new), encoding="utf-8")

    def python(self, *arguments):
        environment = os.environ | {"PYTHONPATH": str(self.folder)}
        command = [sys.executable, *arguments]
        return subprocess.run(command, env=environment, capture_output=True, text=True).stdout
