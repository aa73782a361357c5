# A small card game to rework into your own. Keep `boardgen preview` running, and save to see
# each change. Lengths are millimetres unless they say otherwise, and font sizes are points.
format: 1
title: My game
include: log-sheet                   # a bundled fragment, for the last component below

# The numbers that decide play. Text quotes them as {rules.target}, so each is written once.
rules:
  target: 12
  hand: 3
  cards:                             # by the word that a log uses. `count` is how many there are
    road: {name: Safe road, roll: 2, points: 2, count: 6, text: Slow but sure.}
    cut: {name: Short cut, roll: 4, points: 3, count: 6, text: It looked dry on the map.}
    leap: {name: Wild leap, roll: 6, points: 5, count: 4, text: Do not look down.}

# The rules of play, which the referee, the bots and the play page follow. See docs/play.md.
# A game that is only to be printed needs no `play`: remove it, `screen` and the log.
play:
  players: [2, 4]

  state:                             # what the game keeps track of
    player: {score: 0, tokens: 0}
    turn: {deck: all_cards, played: null}   # afresh each turn

  define:
    all_cards: "[card for card in rules.cards for copy in range(rules.cards[card].count)]"
    missing: max(0, rules.cards[played].roll - die)

  turn:                              # the steps of a turn, in order
    deal:
      draw: {into: hand, from: deck, count: rules.hand}
    decide:
      choose:
        play: {label: Play a card, pick: {card: hand}, do: played = card}
    throw:
      roll: {into: die}
    settle:
      choose:
        win:
          label: Score the card
          require:
            tokens:
              that: tokens >= missing
              because: "a {die} is {missing} short, with {tokens} in tokens to make it up"
          do: |
            tokens -= missing
            score += rules.cards[played].points
        miss: {label: Take a token, do: tokens += 1}

  endings:
    target: {when: score >= rules.target, highest: score}

  bots:                              # a bot of your own plays the move that it rates highest
    keen:
      play: rules.cards[card].points * min(6, 7 + tokens - rules.cards[card].roll)
      win: 1

# The words of `boardgen play`.
screen:
  player: {score: Score, tokens: Tokens}
  table: {played: Card}
  prompts:
    deal: Turn up {rules.hand} cards
    decide: Play one of them
    throw: Roll {rules.cards[played].roll} or more
    settle: "{'You made it' if missing == 0 else 'Spend tokens to make it up, or take one'}"

# Colours by role. "gold 12%" is a tint. A colour that starts with # needs quotes.
theme:
  colors:
    ink: "#1f2a44"
    accent: "#b8452b"
    gold: "#f0b93f"
    sky: "#cfe5ea"
    paper: gold 12%

# Named sets of keys, for `style:`.
styles:
  heading: {font: heading, font_size: 15, color: accent}
  coin: {shape: circle, fill: gold, border: ink, border_width: 0.5, bold: true}

# What to print, in order.
components:
  rules:
    size: page                       # a whole sheet, on A4 or Letter
    front:
      gap: 7
      font_size: 12
      column:                        # top to bottom; `row:` goes left to right
        - fill: ink
          color: white
          radius: 4
          padding: [16, 10]
          align: center
          column:
            # Text that starts with { or * needs quotes.
            - {text: "{title}", font: heading, font_size: 40, max_lines: 1}
            - {text: "{players.min} to {players.max} players · 10 minutes · one die", color: gold}
        - column:
            - {text: How to play, style: heading}
            - text: >-
                On your turn, shuffle all the cards and turn up **{rules.hand}**. Play one of them,
                and roll the die. If you roll at least the face that the card shows, tick its
                points. If not, take a token.
            - text: After a roll you may spend tokens, to add 1 to it for each.
            - text: The first to **{rules.target} points** wins.
        - column:
            - {text: Score, style: heading}
            - each: "{players.max}"  # repeats an element
              fill: paper
              radius: 2
              padding: 4
              gap: 6
              valign: middle
              row:
                - {lines: 1, width: 35}
                - {boxes: "{rules.target}", size: 6, gap: 1, grow: 1}
        - column:
            - {text: Playtest notes, style: heading}
            - {lines: 5}

  cards:
    size: [63mm, 88mm]
    each: "{rules.cards}"            # a card for each entry. Or use a spreadsheet: each: cards.csv
    name: "{loop.key}"               # the play page shows the card for this word,
    title: "{name}"                  # and calls it this
    front:
      fill: paper
      padding: 5
      gap: 3
      align: center
      column:
        - {text: "{name}", style: heading}
        - grow: 1                    # takes the room that is left
          fill: sky
          radius: 3
          valign: middle
          stack:                     # on top of each other
            - {shape: circle, size: 42, fill: white}   # or a picture: {image: art/road.png}
            - {die: "{roll}", size: 21, rotate: -10, fill: gold}
        - valign: middle
          gap: 3
          row:
            - {text: "{points}", style: coin, size: 12, font_size: 18}
            - {text: "{text}", italic: true, align: left, grow: 1}
    back:                            # leave this out for one-sided cards
      padding: 5
      column:
        - text: "{title}"
          grow: 1
          min_font_size: 7           # a long title may shrink this far
          fill: sky
          border: ink
          border_width: 0.8
          radius: 3
          padding: 4
          font: heading
          font_size: 22
          align: center
          valign: middle

  tokens:
    size: 18mm
    copies: 10
    front:
      stack:
        - {text: "+1", style: coin, size: 15, font_size: 16}

  log:                               # a sheet for writing playtests down, made from `play`
    size: page
    front: {use: log_sheet}
