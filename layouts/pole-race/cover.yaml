# yaml-language-server: $schema=../boardgen.schema.json
# Page 1: what the game is, and what to print.
values:
  minutes: 15–40

fragments:
  fact:                        # with: symbol, words
    style: beside
    row:
      - {icon: "{symbol}", size: 7, color: accent}
      - {text: "{words}", font_size: 12, bold: true}

  contents_card:               # with: span, name, picture, copies
    when: "{span}"
    style: [card, centered]
    grow: 1
    padding: [3, 1.5]
    gap: 0.8
    column:
      - {image: "art/{picture}.svg", height: 19}
      - {text: "{name}", bold: true, font_size: 11}
      - "{copies}"
      - {text: "{span.count|plural:page:pages} {span}", bold: true, color: accent, font_size: 11}

  pages_for:                   # in a loop over the numbers of players; with: last
    unless: "{players.min|over:@loop.number}"
    with:
      start: >-
        {pages.rules}{pages.rules|if:, :}{pages.long_house_rules}{pages.long_house_rules|if:, :}
      boards: "{loop.first|if::@pages.personal.first}{loop.first|if::–}{last}"
      shared: "{loop.first|if:@pages.solo:@pages.table}"
    text: >-
      **{loop.number} {loop.number|plural:player:players}:** print
      {start}{boards}{shared|if:, :}{shared}

  cover_title:
    height: "{players.count|over:12|if:96:128}"
    radius: 2.5
    clip: true
    border: ice
    background: art/cover-sky.svg
    stack:
      - {image: art/cover.svg, fit: cover}
      - anchor: top-left
        width: 165
        height: 50
        padding: [10, 0, 0, 10]
        color: "{ink.low|if:deep:white}"
        gap: 0
        column:
          - {text: "{title}", font: heading, font_size: 72, leading: 1.05, max_lines: 1}
          - {text: A roll-and-write dash to the top of the world, font_size: 15, italic: true}

  cover_facts:
    align: center
    gap: 12
    with: {range: "{players.min} to {players.max} players"}
    row:
      - use: fact
        with: {symbol: players, words: "{players.max|over:1|if:@range:Solo}"}
      - {use: fact, with: {symbol: clock, words: "{values.minutes} minutes"}}
      - {use: fact, with: {symbol: scissors, words: Nothing to cut}}

  cover_needs:
    use: section
    with: {heading: You also need}
    content:
      - gap: 3
        row:
          - use: ending
            with:
              symbol: action_dice
              words: >-
                **{game.most_dice} Action {game.most_dice|plural:die:dice}**, all six-sided.
          - use: ending
            grow: 1.5
            with:
              symbol: competitor
              words: >-
                **Competitor dice** of another colour:
                {rules.solo.roll|default:}{rules.solo|if: for solo, :}one for a group.
          - {use: ending, with: {symbol: pencil, words: "**A pencil** for each player."}}

  cover_contents:
    use: section
    with: {heading: What to print}
    content:
      - gap: 2
        font_size: 9.5
        row:
          - use: contents_card
            each:
              rules: {name: Rules, picture: compass, copies: Keep and share}
              personal: {name: Personal board, picture: setup/personal, copies: One for each player}
              solo: {name: Solo board, picture: setup/solo, copies: For one player}
              table: {name: 2+ board, picture: setup/table, copies: For two or more}
              log: {name: Playtest log, picture: upgrades/press, copies: Optional}
            with: {span: "{pages|at:@loop.key}"}
      - when: "{pages.personal.count|is:@players.count}"   # not if boards are split up
        columns: 4
        balance: true
        font_size: 9.5
        align: center
        grid:            # the nth page of personal boards is the last that n players need
          - each: "{pages.personal.list}"
            as: last
            when: "{players.chosen|if:@loop.last:yes}"
            use: pages_for
      - when: "{backs.duplex}"
        text: Each page has a blank back. If you print only some pages, print them one-sided.
        font_size: 9
        align: center

  cover_footer:
    style: beside
    gap: 6
    row:
      - width: 50
        gap: 0.8
        column:
          - {text: ":printer: **Print at 100%.**", font_size: 11}
          - height: 3
            gap: 0
            clip: true
            border: ink
            border_width: 0.2
            row: [{each: 5, width: 10, fill: "{loop.even|if:white:accent}"}]
          - {text: This bar must measure 50 mm., font_size: 9}
      - grow: 1
        font_size: 9
        color: deep
        gap: 1
        column:
          - >-
            An unofficial reconstruction of *The First to the Pole* by Silver Hoof Games, who have
            no part in it. The rules follow their rulebook, in our own words. The art is ours, and
            so are the names, costs, goals, effects and numbers of boxes, since we do not have the
            original boards.
          - >-
            Made with **boardgen**, a program that prints games and checks playtests. You can play
            without it.

components:
  cover:
    title: Cover
    size: page
    front:
      style: [page, prose]
      spread: true
      column:
        - use: cover_title
        - use: cover_facts
        - use: cover_needs
        - use: cover_contents
        - use: cover_footer
