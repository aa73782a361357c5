"""Variants that change nothing in how a game plays, for tests and benchmarks."""

# Draw a tile, and then bank what has been drawn or risk it on another.
GEMS = """
rules: {target: 15, points: {jade: 2, ruby: 5, coal: 0}}
game: gems
play:
  players: 2
  state: {player: {score: 0}, turn: {haul: 0}}
  turn:
    dig:
      roll: {into: find, faces: [jade, jade, jade, ruby, coal]}
      do: haul += rules.points[find]
      then: {end: find == 'coal'}
    decide:
      choose:
        again: {then: dig}
        stop: {do: score += haul}
  endings:
    rich: {when: score >= rules.target, highest: score}
"""

_ADDITIONS = {
    "counter": """
play:
  state: {player: {digs: 0}}
  turn: {dig: {do: ['haul += rules.points[find]', digs += 1]}}
""",
    "unused-rule": "rules: {paint: 3}",
    "illegal-move": """
play:
  turn: {decide: {choose: {cheat: {require: {never: score < 0}, do: score += 9}}}}
""",
    "unmet-ending": "play: {endings: {ruin: {when: score < 0, winner: nobody}}}",
    "unread-die": "play: {turn: {fidget: {before: dig, roll: {into: spare}}}}",
    "forced-move": "play: {turn: {wait: {before: decide, choose: {nod: {label: Nod}}}}}",
    "empty-opening": "play: {state: {table: {days: 0}}, round: {dawn: {do: days += 1}}}",
}
_MOVES = "        again: {then: dig}\n", "        stop: {do: score += haul}\n"
VARIANTS = {name: f"extends: gems.yaml\n{text}" for name, text in _ADDITIONS.items()} | {
    "renamed-state": GEMS.replace("haul", "loot").replace("dig", "mine"),
    "renamed-moves": GEMS.replace("again", "more").replace("stop", "bank"),
    "renamed-faces": GEMS.replace("jade", "topaz").replace("ruby", "amber"),
    "reordered-moves": GEMS.replace("".join(_MOVES), "".join(reversed(_MOVES))),
}
