# yaml-language-server: $schema=../../boardgen.schema.json
# What Forage prints: its rules, the deck, two score sheets and a log sheet.
include: [example-style, log-sheet]

theme:
  colors:
    ink: "#38261a"
    accent: "#35603f"
    pale: "#f0f4e2"
    gold: "#f2bf45"
    cream: "#fdf6e0"
    red: "#bf2f24"

fragments:
  hero: {image: basket.svg, size: [101, 66], at: [92, 10]}

  # A kind that a variant adds has the basket for its picture.
  mushroom: {image: ["{kind}.svg", basket.svg]}

  # What a `kind` is worth, or the warning on a toadstool.
  badge:
    text: "{kind|is:toadstool|if:!:@card.points}"
    shape: "{kind|is:toadstool|if:diamond:circle}"
    fill: "{kind|is:toadstool|if:red:gold}"
    color: "{kind|is:toadstool|if:white:ink}"
    border: ink
    bold: true

  small_card:
    with: {card: "{rules.cards|at:@kind}"}
    size: [15, 20]
    radius: 1.5
    fill: cream
    border: "{kind|is:toadstool|if:red:accent}"
    stack:
      - {use: mushroom, size: 13, at: [50%, 6], anchor: top}
      - {use: badge, size: 5.5, font_size: 9, at: [0.8, 0.8]}

components:
  rules:
    title: Rules
    size: page
    front:
      use: rules_page
      with:
        scene: wood.svg
        title_color: cream
        title_size: 60
        text_size: 11.5
        motto: Fill your basket. Mind the toadstools.
        facts: {players: "{players.min}–{players.max} players", clock: 15 minutes, pencil: A pencil, scissors: Scissors}
        print: "Use thick paper for the cards, pages {pages.cards|default:}."
        credit: Forage is our own game, and no guide to what is safe to eat.
      content:
        - use: section
          with: {heading: Set up}
          content:
            - gap: 2
              spread: true
              row:
                - each: "{rules.cards}"
                  with: {kind: "{loop.key}"}
                  valign: middle
                  row:
                    - use: small_card
                    - text: "**{item.name|default:@kind}**\n{item.copies} cards"
                      font_size: 9.5
            - Shuffle all **{game.all_cards|count} cards** into a deck, face down. The youngest starts, and turns pass to the left.
        - use: section
          with: {heading: On your turn}
          content:
            - gap: 3
              row:
                - use: step
                  with: {number: 1, name: Pick a card}
                  content:
                    - >-
                      Turn it up in front of you: that is your **basket**. If you now have
                      **{rules.spoils_at} {rules.spoils_at|plural:toadstool:toadstools}**, it is
                      spoiled. Your turn ends, and you score nothing.
                    - gap: 1
                      valign: middle
                      row:
                        - {each: "{rules.cards}", when: "{loop.first}", use: small_card, with: {kind: "{loop.key}"}}
                        - {each: "{rules.spoils_at|over:3|if:3:@rules.spoils_at}", use: small_card, with: {kind: toadstool}}
                        - {use: then}
                        - {text: Spoiled!, bold: true, color: red}
                - use: step
                  with: {number: 2, name: "Pick again, or go home"}
                  content:
                    - >-
                      Pick as often as you dare. When you **go home**, score the points on your cards,
                      and **{rules.feast} more** for a feast: every kind but the toadstool.
                    - gap: 1
                      valign: middle
                      row:
                        - {each: "{rules.cards}", unless: "{loop.key|is:toadstool}", use: small_card, with: {kind: "{loop.key}"}}
                        - {text: "+{rules.feast}", bold: true, font_size: 16, color: accent, padding: [0, 2]}
            - >-
              Either way, discard your basket face up. When you need a card and the deck is empty,
              shuffle the discards into a new one. Anyone may look through them at any time.
        - use: winning
          content:
            - >-
              When someone has **{rules.target} points or more**, finish the round, so that all have had
              as many turns. The **highest score** wins, and a tie is shared.

  cards:
    title: Cards
    size: poker
    each: "{rules.cards}"
    as: card
    with: {kind: "{loop.key}"}
    name: "{kind}"
    copies: "{card.copies}"
    front:
      fill: accent                   # the same on every card, so that no edge gives one away
      padding: 3.5
      column:
        - grow: 1
          radius: 3
          clip: true
          fill: cream
          gap: 0
          column:
            - height: 58
              stack:
                - {background: glade.svg}
                - {use: mushroom, size: 45, at: [51%, 8.5], anchor: top}
                - {use: badge, size: 12, font_size: 20, border_width: 0.5, at: [2, 2]}
            - grow: 1
              style: centered
              gap: 0
              padding: [0, 2]
              column:
                - {text: "{card.name|default:@kind}", font: heading, font_size: 20, max_lines: 1, color: "{kind|is:toadstool|if:red:ink}"}
                - {when: "{kind|is:toadstool}", text: "**{rules.spoils_at}** will spoil your basket"}
                - {text: "{card.copies} in the deck", italic: true, font_size: 9}

  # The cards of the turn, for `boardgen play`.
  basket:
    title: Basket
    when: "{screen}"
    size: [96, 26]
    front:
      style: centered
      gap: 3
      row:
        - each: "{rules.cards}"
          with: {kind: "{loop.key}"}
          stack: [use: small_card]
          size: [15, 20]
          shows: {count: "count(basket, '{kind}')"}

  sheet:
    title: Score sheets
    size: ["{screen|if:96:186}", "{screen|if:44:124}"]
    copies: 2
    front:
      padding: 4
      column:
        - use: sheet_top
          unless: "{screen}"
          with:
            emblem: basket.svg
            note: "When you go home, write your new score.\nA feast: **+{rules.feast}**. Last round at **{rules.target}**."
        - {use: totals, with: {rows: "{screen|if:3:10}"}}

  log:
    title: Playtest log
    size: page
    front: {use: log_sheet, with: {log_color: accent}}
