# yaml-language-server: $schema=../boardgen.schema.json
# A whole box: a rulebook, cards, a hex map, tiles, standees, a tuck box and score sheets.
format: 1
title: Sky Post

rules:
  target: 12
  hand: 3
  mailbag: 2
  tailwind: 2
  winds:
    breeze: {name: Breeze, count: 9, flies: 2, text: Turn as often as you like.}
    trade-wind: {name: Trade Wind, count: 7, flies: 4, text: Fly in a **straight line**.}
    thermal: {name: Thermal, count: 6, flies: 3, text: You may cross **peaks** :peak:.}
    thunderhead: {name: Thunderhead, count: 6, flies: 2, text: "Then move a **storm** :storm: to any empty sea cell."}
    night-mail: {name: Night Mail, count: 5, flies: 3, text: "Pass **clouds** :cloud: without turning them over."}
    rainbow: {name: Rainbow, count: 3, flies: 1, text: Or go straight to the **Post Office**.}
  clouds:
    storm: {name: Storm, count: 3}
    tailwind: {name: Tailwind, count: 3}
    albatross: {name: Albatross, count: 2}
  letters:
    - {to: Beacon, points: 2, count: 2}
    - {to: Beacon, points: 4, count: 2}
    - {to: Millrock, points: 2, count: 2}
    - {to: Millrock, points: 4, count: 2}
    - {to: Herring, points: 2, count: 2}
    - {to: Herring, points: 4, count: 2}
    - {to: Highkeep, points: 2, count: 2}
    - {to: Highkeep, points: 4, count: 2}
    - {to: Stardome, points: 2, count: 2}
    - {to: Stardome, points: 4, count: 2}
    - {to: Belfry, points: 2, count: 2}
    - {to: Belfry, points: 4, count: 2}
  map: |
    . . B ~ ~ ^ ~ M . .
     . ~ ~ * w * ~ ~ .
    . ~ ^ ~ ~ * ~ w ~ .
     H ~ * ~ P ~ * ^ K
    . ~ o ^ * ~ ~ ~ ~ .
     . w * ~ ^ * ~ ~ .
    . . S ~ ~ w ~ F . .

values:
  players: 2–4 players
  time: 20 minutes
  tagline: The mail must get through. The wind has other ideas.
  towns:
    beacon: {name: Beacon}
    millrock: {name: Millrock}
    herring: {name: Herring}
    highkeep: {name: Highkeep}
    stardome: {name: Stardome}
    belfry: {name: Belfry}
  pilots:
    - {name: Heart, badge: heart, colour: accent}
    - {name: Star, badge: star, colour: teal}
    - {name: Moon, badge: moon, colour: plum}
    - {name: Sun, badge: sun, colour: amber}

theme:
  colors:
    ink: "#1d3557"
    accent: "#c53f2a"
    cream: "#fdf3dc"
    gold: "#f3b13c"
    amber: "#b96d08"
    teal: "#1f7f8c"
    plum: "#74468f"
    sea: "#6dbccb"
    sky: "#a9dbe3"
    # One for each kind of cloud, so that a tile can say fill: "{loop.key}".
    storm: "#39466e"
    tailwind: "#1f7f8c"
    albatross: "#3f78b0"

art:
  letter: sky-post/letter.svg
  peak: sky-post/peak-icon.svg
  storm: sky-post/storm-icon.svg
  cloud: sky-post/cloud-icon.svg

styles:
  logo: {font: heading, color: cream, align: center, leading: 1, shadow: ink 70%, shadow_blur: 0, shadow_offset: 0.5}
  heading: {font: heading, font_size: 15, color: accent}
  seal: {shape: circle, fill: accent, color: white, bold: true}
  ribbon: {shape: pill, fill: cream, bold: true, font_size: 7.5, padding: [0.2, 1.6]}
  # The rulebook takes its colours and fonts from the theme, and its details from these.
  document: {font_size: 11}
  document-h2: {font_size: 19}
  document-h3: {font: heading, font_size: 13}
  document-note: {fill: cream, border: gold, border_width: 0.3}
  document-table-header: {fill: ink, color: white}

fragments:
  stripes: {image: sky-post/stripes.svg, height: 2.4, fit: cover}

  poster:
    stack:
      - {background: sky-post/cover.svg}
      - {when: "{ink.low}", image: sky-post/balloon.svg, color: accent, width: 60%, height: 55%, at: [50%, 58%], anchor: center}
      - {text: "{title}", style: logo, font_size: "{points}", width: 96%, at: [50%, 16%], anchor: center}
      - text: "{words}"
        color: cream
        bold: true
        font_size: "{small}"
        align: center
        width: 92%
        at: [50%, 94%]
        anchor: center

  sea-chart:
    stroke: white
    stroke_width: 0.35
    hex_map:
      picture: "{rules.map}"
      across: 27.5
      legend:
        "~": {art: sea}
        "*": {art: sea, cloudy: true}
        o: {art: whale}
        w: {art: woods}
        ^: {art: peak}
        P: {art: office, name: Post Office}
        B: {art: beacon, name: Beacon}
        M: {art: millrock, name: Millrock}
        H: {art: herring, name: Herring}
        K: {art: highkeep, name: Highkeep}
        S: {art: stardome, name: Stardome}
        F: {art: belfry, name: Belfry}
      cell:
        fill: "{cloudy|if:sky:sea}"
        stack:
          - {unless: "{cloudy}", image: "sky-post/{art}.svg", width: 25, at: [50%, 46%], anchor: center}
          - {when: "{cloudy}", image: sky-post/cloud.svg, width: 17, anchor: center}
          - {when: "{name}", text: "{name}", style: ribbon, at: [50%, 76%], anchor: center}

  step:
    gap: 3
    valign: middle
    row:
      - {text: "{number}", style: seal, size: 7}
      - {text: "{words}", grow: 1}

  turn:
    gap: 2.5
    column:
      - {use: step, with: {number: 1, words: "**Fly.** Play a wind card, and move up to its number."}}
      - {use: step, with: {number: 2, words: "**Deliver** the letters :letter: for the town where you stop."}}
      - {use: step, with: {number: 3, words: "**Collect** letters up to {rules.mailbag}, at any town or the Post Office."}}
      - {use: step, with: {number: 4, words: "**Draw** cards until you hold {rules.hand}."}}

components:
  cover:
    title: Cover
    size: page
    front:
      gap: 4
      column:
        - gap: 6
          grow: 1
          row:
            - use: poster
              with: {points: 66, small: 11, words: "{values.tagline}"}
              width: 128
              radius: 3
              clip: true
            - grow: 1
              spread: true
              font_size: 11
              padding: [2, 0]
              column:
                - - {text: Print and play, style: heading, font_size: 20}
                  - Fly the mail between six island towns, in a balloon that goes where the wind blows.
                  - "**{values.players} · {values.time}**"
                - {image: sky-post/office.svg, height: 40, align: center}
                - - {text: You will need, style: heading}
                  - Thin card, scissors, glue and a pencil. The rulebook shows how it all goes together.
                - - {text: How to print, style: heading}
                  - {when: "{pages.duplex}", text: "Both sides: **{pages.duplex}**"}
                  - {when: "{pages.single}", text: "One side: **{pages.single}**"}
                  - Choose 100%, or “actual size”. This bar must measure 50 mm.
                  - width: 50
                    height: 3
                    gap: 0
                    row: [{each: 5, grow: 1, border: ink, fill: "{loop.even|if:white:ink}"}]
        - {use: stripes, height: 3}
        - stroke: ink 25%
          gap: 3
          table:
            - each:
                - {key: rulebook, what: Rulebook, how: "Lay the sheets on each other, fold them in half and staple."}
                - {key: cards, what: Wind cards, how: "Cut them out from the front."}
                - {key: map, what: Map, how: "Use it as it is."}
                - {key: clouds, what: Clouds and letters, how: "Cut round each pair, fold it on the dashes and glue."}
                - {key: balloons, what: Balloons, how: "Fold at the top, glue back to back, and bend the feet out."}
                - {key: box, what: Box, how: "Cut, crease, and glue the two tabs."}
                - {key: scores, what: Score sheets, how: "One for each game."}
              with: {where: "{pages|at:@key}"}
              row:
                - {text: "{what}", bold: true}
                - "{how}"
                - {text: "{where}", bold: true, align: right, color: accent}
        - {text: "An example that comes with boardgen. Its words and art are original; its rules have not been playtested.", font_size: 8, align: center}

  rulebook:
    title: Rulebook
    document: sky-post/rules.md
    booklet: true
    contents: true
    front: {use: poster, with: {points: 70, small: 13, words: "Rules · {values.players} · {values.time}"}}
    back:
      padding: 10
      font_size: 11
      spread: true
      column:
        - {use: stripes}
        - {text: Your turn at a glance, style: heading, font_size: 22, align: center}
        - {use: turn}
        - columns: 3
          gap: 3
          grid:
            - each: "{values.towns}"
              fill: sky
              radius: 2
              padding: 2
              gap: 0.5
              align: center
              column: [{image: "sky-post/{loop.key}.svg", height: 24}, "**{name}**"]
        - {text: "Reach **{rules.target} points**, finish the round, and the most points win.", align: center}
        - {use: stripes}

  cards:
    title: Wind cards
    size: poker
    each: "{rules.winds}"
    backs: duplex
    front:
      fill: cream
      stack:
        - gap: 0
          column:
            - {image: "sky-post/{loop.key}.svg", fit: cover, height: 57}
            - {use: stripes}
            - grow: 1
              padding: [4, 5, 3]
              gap: 1
              align: center
              column:
                - {text: "{name}", style: heading, font_size: 17}
                - {text: "{text|markup}", font_size: 10.5, leading: 1.2}
        - {text: "{flies}", shape: hexagon, width: 11.3, height: 13, fill: cream, border: ink, border_width: 0.5, bold: true, font_size: 19, at: [4, 4]}
    back:
      stack:
        - {background: sky-post/card-back.svg}
        - {text: "{title}", style: logo, font_size: 27, at: [50%, 81%], anchor: center}

  map:
    title: Map
    size: landscape
    front:
      fill: cream
      radius: 3
      clip: true
      gap: 0
      column:
        - {use: stripes, height: 3}
        - grow: 1
          padding: [3, 5]
          stack:
            - {use: sea-chart}
            - {text: "{title}", style: heading, font_size: 36, leading: 0.95, width: 34, anchor: top-left}
            - {image: sky-post/compass.svg, size: 32, anchor: top-right}
            - {image: sky-post/balloon.svg, color: accent, height: 31, anchor: bottom-right}
            - anchor: bottom-left
              width: 36
              font_size: 9.5
              gap: 1
              column: [":peak: No entry", ":storm: No entry", ":cloud: Turn it over", "**Race to {rules.target} points**"]
        - {use: stripes, height: 3}

  clouds:
    title: Clouds
    size: [26, 30]
    each: "{rules.clouds}"
    backs: fold
    front:
      shape: hexagon
      fill: "{loop.key}"
      stack:
        - {image: "sky-post/{loop.key}.svg", width: 18, at: [50%, 41%], anchor: center}
        - {text: "{name}", color: white, bold: true, font_size: 8, at: [50%, 73%], anchor: center}
    back:
      shape: hexagon
      fill: "#b4c6e6"
      stack:
        - {image: sky-post/cloud.svg, width: 21, at: [50%, 47%], anchor: center}
        - {text: "?", bold: true, font_size: 14, at: [50%, 49%], anchor: center}

  letters:
    title: Letters
    size: 27
    each: "{rules.letters}"
    name: "{to} {points}"
    backs: fold
    front:
      shape: circle
      fill: sky
      stack:
        - {image: "sky-post/{to|lower}.svg", width: 20, at: [47%, 41%], anchor: center}
        - {text: "{to}", style: ribbon, at: [50%, 77%], anchor: center}
        - {text: "{points}", style: seal, size: 6.6, font_size: 12, at: [79%, 37%], anchor: center}
    back:
      shape: circle
      fill: gold
      stack: [{image: letter, width: 15, anchor: center}]

  balloons:
    title: Balloons
    size: [24, 38]
    each: "{values.pilots}"
    standee:
      depth: 9
      foot: {fill: "{colour}", text: "{name}", color: white, bold: true, caps: true, font_size: 9, tracking: 0.1}
    front:
      fill: [sky, cream]
      stack:
        - {image: sky-post/balloon.svg, color: "{colour}", height: 33, anchor: center}
        - {shape: circle, size: 9, fill: white, border: "{colour}", padding: 1.4, color: "{colour}", image: "sky-post/{badge}.svg", fit: contain, at: [50%, 36%], anchor: center}

  box:
    title: Box
    tuck_box:
      holds: cards
      fill: ink
      side: {text: "{title}", font: heading, font_size: 22, color: cream, leading: 1, padding: 1}
      top: {text: "{title}", font: heading, font_size: 18, color: gold, leading: 1, padding: 1}
    front: {use: poster, with: {points: 33, small: 8, words: "{values.players} · {values.time}"}}
    back:
      padding: [9, 6, 6]
      color: cream
      align: center
      spread: true
      column:
        - {text: "{values.tagline}", font: heading, font_size: 13, color: gold}
        - {image: sky-post/office.svg, height: 27}
        - {text: "Ride the winds between six island towns, and be the first to deliver {rules.target} points of mail.", font_size: 9.5}
        - {use: stripes}

  scores:
    title: Score sheets
    size: a6
    copies: 2
    front:
      padding: 7
      gap: 3
      column:
        - {use: stripes}
        - valign: middle
          spread: true
          row: [{text: "{title}", style: heading, font_size: 22}, "Race to **{rules.target} points**"]
        - each: "{values.pilots}"
          grow: 1
          gap: 3
          valign: middle
          row:
            - {icon: "sky-post/{badge}.svg", color: "{colour}", size: 10}
            - {lines: 1, grow: 1, height: 9}
            - {boxes: "{rules.target|plus:6}", columns: 6, gap: 1, width: 47}
        - {use: stripes}
