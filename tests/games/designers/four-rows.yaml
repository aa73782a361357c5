# Four Rows: ferries call at piers along four rivers, and never turn back.
title: Four Rows
rules:
  rivers:
    red: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
    yellow: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
    green: [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2]
    blue: [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2]
  to_close: 5                        # calls needed before a river's last pier
  closed_rivers: 2                   # this many end the game
  delays: 4                          # so do this many delays
  delay_cost: 5
play:
  players: [2, 5]
  state:
    table: {open: list(rules.rivers), closed: []}
    player: {score: 0, delays: 0, calls: "{river: [] for river in rules.rivers}", ahead: rules.rivers}
    turn: {called: false}
  define:
    last(river): rules.rivers[river][-1]
    earned(river, pier): pier != last(river) or len(calls[river]) >= rules.to_close
  actions:
    call(river, pier):               # the nth call is worth n, and the last pier counts twice
      do: |
        ahead[river] = ahead[river][index(ahead[river], pier) + 1:]
        calls[river] += [pier]
        score += len(calls[river])
        if pier == last(river): score += len(calls[river]) + 1; move(river, open, closed)
        if me == active: called = true
  turn:
    throw:
      roll:
        - {into: white, count: 2}
        - {into: red, when: "'red' in open"}
        - {into: yellow, when: "'yellow' in open"}
        - {into: green, when: "'green' in open"}
        - {into: blue, when: "'blue' in open"}
    everyone:                        # all choose at once, so several can finish one river
      who: "[active] + others"
      together: true
      choose:
        call:
          label: Call at the white sum
          pick: {river: open}
          require:
            ahead: {that: "sum(white) in ahead[river]", because: "the {river} ferry is past {sum(white)}"}
            earned: {that: "earned(river, sum(white))", because: "the last pier needs {rules.to_close} calls first"}
          do: call(river, sum(white))
        pass: {unwritten: true}
    thrower:
      choose:
        mix:
          label: Add a white and a coloured die
          pick: {river: open, pier: "[die + thrown[river] for die in white]"}
          require:
            ahead: {that: "pier in ahead[river]", because: "the {river} ferry is past {pier}"}
            earned: {that: "earned(river, pier)", because: "the last pier needs {rules.to_close} calls first"}
          do: call(river, pier)
        wait: {unwritten: true, do: "if not called: delays += 1; score -= rules.delay_cost"}
  endings:
    closed: {when: len(closed) >= rules.closed_rivers, highest: score}
    delayed: {when: delays >= rules.delays, highest: score}
  bots:
    steady:
      call: 1.5 - index(ahead[river], sum(white))
      mix: (1.5 if called else 4.5) - index(ahead[river], pier)
