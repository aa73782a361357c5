# yaml-language-server: $schema=../../boardgen.schema.json
# What Lantern Quay prints: its rules, the cards, coins, a score sheet and a log sheet.
include: [example-style, log-sheet]

theme:
  colors:
    ink: "#1d2140"
    accent: "#3a3884"
    pale: "#f1eff9"
    gold: "#f0ae35"
    cream: "#fdf3dc"
    # One for each word in the spreadsheet's kind column.
    shop: "#b5501e"
    home: "#ab3760"
    boat: "#176c78"
    landmark: "#54429a"
    honour: "#8a5a12"

# These names work as :icons: in text, the spreadsheet's too.
art:
  coin: coin.svg
  lantern: lantern.svg
  shop: shop.svg
  home: home.svg
  boat: boat.svg
  landmark: landmark.svg

styles:
  number: {bold: true, align: center, valign: middle, leading: 1}

fragments:
  # Low ink drops the cover's picture, and gets these drawings in its place.
  hero:
    when: "{ink.low}"
    at: [88, 20]
    size: [102, 54]
    gap: 0
    row: [{each: [ferry, tea-house], image: "{item}.svg", size: 51}]

  cost:
    size: "{side}"
    stack: [{image: gold.svg}, {text: "{card.cost|default:0}", style: number, font_size: "{side|times:1.75}", color: ink}]

  points:
    size: "{side|times:1.15}"
    stack:
      - {image: points.svg}
      - {when: "{ink.low}", shape: circle, size: "{side|times:0.72}", anchor: center, fill: white}
      - {text: "{card.points|default:0}", style: number, font_size: "{side|times:1.65}", color: white}

  # A card that a variant adds needs no picture of its own.
  picture:
    stack:
      - {background: ["{card.kind}-sky.svg", shop-sky.svg]}
      - {unless: "{card.kind|is:honour}", image: ["{card.art}.svg", town-house.svg], fit: cover}
      - when: "{card.kind|is:honour}"
        stack:
          - {image: medal.svg, fit: cover}
          - {image: ["{card.art}.svg", lantern.svg], width: 30%, height: 30%, at: [50%, 43%], anchor: center}

  card:
    radius: 2.5
    clip: true
    fill: cream
    stack:
      - {use: picture, width: 100%, height: 57, anchor: top}
      - {use: cost, with: {side: 12}, at: [1.5, 1.5], unless: "{card.kind|is:honour}"}
      - {use: points, with: {side: 12}, at: [56, 0.8], anchor: top-right}
      - anchor: bottom
        width: 100%
        height: 29
        gap: 0
        column:
          - height: 9
            fill: "{card.kind}"
            padding: [0, 2]
            valign: middle
            row:
              - {image: ["{card.kind}.svg", lantern.svg], size: 6.8}
              - {text: "{card.name}", font: heading, font_size: 14, color: white, max_lines: 1, grow: 1}
              - {text: "{card.kind}", caps: true, font_size: 7, color: white}
          - {height: 0.6, fill: gold}
          - grow: 1
            fill: cream
            style: centered
            padding: [1, 2.5]
            gap: 1
            column:
              - {text: "{card.text|markup}", when: "{card.text}", font_size: 11, leading: 1.15}
              - {text: "{card.note}", when: "{card.note}", italic: true, font_size: "{card.text|if:7.5:10}", color: ink 80%}
              - {text: The first to do so takes this card., when: "{card.goal}", italic: true, font_size: 7.5, color: ink 80%}

  small_card:
    size: [19, 24]
    radius: 1.5
    clip: true
    fill: "{card.kind}"
    stack:
      - {use: picture, height: 19, anchor: top}
      - {use: cost, with: {side: 5.4}, at: [0.4, 0.4], unless: "{card.kind|is:honour}"}
      - {use: points, with: {side: 5.4}, at: [18.8, 0.2], anchor: top-right}
      - {text: "{card.name}", height: 5, anchor: bottom, style: centered, font_size: 7.5, bold: true, color: white, max_lines: 1}

  pile:
    size: [19, 24]
    radius: 1.5
    clip: true
    border: ink
    stack: [{background: night.svg}, {image: lantern, size: 11, at: [50%, 40%], anchor: center}]

  purse:
    gap: 0.5
    row: [{each: "{coins|over:3|if:1:@coins}", image: coin, size: 6.5}, {when: "{coins|over:3}", text: "× {coins}", bold: true}]

components:
  rules:
    title: Rules
    size: page
    front:
      use: rules_page
      with:
        scene: cover.svg
        title_color: cream
        title_size: 42
        text_size: 11
        motto: Build the brightest waterfront in town.
        facts: {players: "{players.min}–{players.max} players", clock: 20 minutes, pencil: A pencil, scissors: Scissors and glue}
        print: "Use thick paper for the cards, pages {pages.cards|default:}."
        credit: The game is our own.
      content:
        - use: section
          with: {heading: Set up}
          content:
            - gap: 4
              valign: middle
              row:
                - grow: 1
                  text: >-
                    Lay out **{rules.honours} honours** at random, and put the others away. Shuffle the
                    rest into a deck, and turn up **{rules.market}** as the **market**. The youngest starts, and turns pass to the left.
                    Everyone takes **{rules.start_coins}** :coin:. All cards and coins stay in view.
                - gap: 1
                  row:
                    - {use: pile}
                    - {each: "{game.one_of_each}", as: card, use: small_card}
        - use: section
          with: {heading: "On your turn, build or trade"}
          content:
            - gap: 3
              row:
                - use: step
                  with: {number: A, name: Build}
                  content:
                    - >-
                      Pay the :coin: cost of a card in the market, and add it to your **quay**, the row
                      in front of you. Do what it says after **Now**. A card that counts cards counts itself too.
                    - gap: 1
                      valign: middle
                      row:
                        - {use: purse, with: {coins: "{game.first_card.cost}"}}
                        - {use: then}
                        - {use: small_card, with: {card: "{game.first_card}"}}
                        - {grow: 1, padding: [0, 0, 0, 2], font_size: 9.5, text: "Its **cost** is on the left, and its **lanterns** are on the right."}
                - use: step
                  with: {number: B, name: Trade}
                  content:
                    - >-
                      Take **{rules.income}** :coin:, and any more that your cards give you. Then
                      **discard one card** from the market: perhaps the one that your neighbour is saving up for.
                    - gap: 1
                      valign: middle
                      row:
                        - {use: purse, with: {coins: "{rules.income}"}}
                        - {text: +, bold: true, font_size: 16, color: accent, padding: [0, 2]}
                        - {use: small_card, with: {card: "{game.one_of_each|last}"}}
                        - {use: then}
                        - {style: [blank, centered], size: [19, 24], dash: 1, text: Discards, font_size: 9}
            - >-
              Then take each **honour** whose goal you meet; it is yours for good, but no part of your quay.
              Last, fill the market up to {rules.market}. If the deck runs out, shuffle the discards into a new one.
            - spread: true
              font_size: 9.5
              row:
                - each: {shop: Shops bring in coins, home: Homes shine brightest, boat: Boats bring surprises, landmark: Landmarks reward a plan}
                  valign: middle
                  row: [{image: "{loop.key}", size: 7}, {text: "{item}", bold: true, color: "{loop.key}"}]
        - use: winning
          content:
            - >-
              When a quay has **{rules.quay} cards**, finish the round, so that all have had as many turns. Add up the
              :lantern: lanterns on your cards and honours, and those that they give **at the end**. The **most
              lanterns** win. In a tie, the most :coin: wins; if still tied, you share the win.

  cards:
    title: Cards
    size: poker
    each: "{rules.cards}"
    as: card
    front:
      fill: ink                      # the same on every card, so that no edge gives one away
      padding: 3
      column: [{use: card, grow: 1}]
    back:
      fill: ink
      padding: 3
      column:
        - grow: 1
          radius: 2.5
          clip: true
          border: gold
          border_width: 0.5
          stack:
            - {background: "{card.kind|is:honour|if:honour-sky.svg:night.svg}"}
            - {image: lantern, size: 25, at: [50%, 39%], anchor: center}
            - {text: "{card.kind|is:honour|if:Honour:@title}", at: [50%, 46], anchor: top, size: [50, 10], style: centered, font: heading, font_size: 19, color: "{ink.low|if:ink:cream}"}

  coins:
    title: Coins
    size: 20mm
    each: [{worth: 1, metal: silver, copies: 24}, {worth: 5, metal: gold, copies: 12}]
    front:
      stack:
        - {image: "{metal}.svg", padding: 1}
        - {text: "{worth}", style: number, font_size: 26}

  sheet:
    title: Score sheet
    size: [186, 76]
    copies: 3
    front:
      padding: 4
      column:
        - {use: sheet_top, with: {emblem: lantern, note: "The most :lantern: wins.\nA tie goes to the most :coin:."}}
        - each: [Name, Lanterns on your quay, Honours, At the end, Total]
          grow: 1
          valign: middle
          row:
            - {text: "{item}", width: 42, bold: true, color: accent}
            - {each: "{players.count}", style: blank, grow: 1, height: 9}

  log:
    title: Playtest log
    size: page
    front: {use: log_sheet, with: {log_color: accent}}

# Cards for the pictures in the rules.
define:
  buildings: "[card for card in deck_of(rules.cards) if card.kind != 'honour']"
  one_of_each: "[where(buildings, kind=kind)[0] for kind in unique(column(buildings, 'kind'))][:4]"
  first_card: buildings[0]
