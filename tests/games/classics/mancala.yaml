# Kalah: sow the seeds of a pit round the board. If the last falls in your store, play again.
rules: {pits: 6, seeds: 4}
play:
  players: 2
  state:
    player: {store: 0, pits: "[rules.seeds] * rules.pits"}
    turn: {last: null}
  next_player: seat if last == rules.pits else others[0]
  turn:
    act:
      choose:
        sow:
          pick: {pit: "[n + 1 for n in range(rules.pits) if pits[n]]"}
          do: |
            ring = pits + [store] + others[0].pits
            seeds, last = ring[pit - 1], pit - 1
            ring[last] = 0
            for seed in range(seeds):
                last = (last + 1) % len(ring)
                ring[last] += 1
            if last < rules.pits and ring[last] == 1 and ring[-1 - last]:
                ring[rules.pits] += 1 + ring[-1 - last]
                ring[last], ring[-1 - last] = 0, 0
            pits, store = ring[:rules.pits], ring[rules.pits]
            players[1 - seat].pits = ring[rules.pits + 1:]
  final:
    gather: {who: players, do: "store, pits = store + sum(pits), [0] * rules.pits"}
  endings:
    empty: {when: not any(pits), highest: store}
