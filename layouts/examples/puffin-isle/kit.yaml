# yaml-language-server: $schema=../../boardgen.schema.json
# What Puffin Isle prints: its rules, a sheet for each player, and a log sheet.
include: [example-style, log-sheet]

theme:
  colors:
    ink: "#1f2f3d"
    accent: "#1d6485"
    pale: "#e9f5f8"
    gold: "#fbd34d"
    red: "#d9412f"
    surf: "#e6f6f8"
    sand: "#f3dfae"
    rock: sand
    lighthouse: sand
    wood: "#d3e9d2"
    meadow: "#fce4ec"
    village: "#fdeec4"

art:
  wood: wood.svg
  meadow: meadow.svg
  village: village.svg
  rock: rock.svg
  lighthouse: lighthouse.svg
  puffin: puffin.svg

define:
  # A square of a printed shape, in mm. It shrinks for a variant with taller or wider shapes.
  shape_square: >-
    min(min(6.8 / max(2, count(shape, '/') + 1), 13.6 / index(list(shape + '/'), '/'))
    for shape in [rules.shapes[die] for die in rules.shapes])

fragments:
  # Low ink leaves the scene out.
  hero:
    when: "{ink.low}"
    stack:
      - {image: lighthouse, size: 46, at: [98, 30]}
      - {image: puffin, size: [46, 58], at: [142, 18]}

  red_die: {die: "{face}", fill: red, color: white}

  # A square of a map that has something in it.
  printed: {fill: sand, padding: 0.5, image: "{kind}"}
  land: {fill: "{kind}", padding: 1, image: "{kind}"}

  # A corner of the island for the rules, from a `picture` in letters.
  corner:
    stroke: ink 70%
    map:
      squares: "{picture}"
      across: 9
      legend: {w: wood, m: meadow, v: village, R: rock, L: lighthouse, "~": sea}
      kinds:
        wood: {use: land}
        meadow: {use: land}
        village: {use: land}
        rock: {use: printed}
        lighthouse: {use: printed}
        sea: {fill: "#c4e5ee", padding: 1, image: waves.svg}
      cell: {unless: "{kind}", fill: white}

  # Each face of the red die, with its shape.
  shapes:
    grid:
      - each: "{rules.shapes}"
        gap: 1.5
        valign: middle
        row:
          - {use: red_die, size: 6, with: {face: "{loop.key}"}}
          - {map: {shape: "{item}", across: "{game.shape_square}", cell: {fill: red 25%}}}

  # The faces of a white die that give a `land`.
  land_dice:
    gap: 0.6
    row:
      - {each: "{rules.lands}", when: "{item|is:@land}", die: "{loop.key}", size: 5, fill: white}

  scoring:
    grow: 1
    fill: "{land} 60%"
    radius: 2.5
    padding: 3
    gap: 2
    column:
      - valign: middle
        gap: 1.5
        row:
          - {icon: "{land}", size: 7}
          - {text: "{land|capital}", bold: true, font_size: 13, grow: 1}
          - {use: land_dice}
      - {use: content}
      - gap: 3
        valign: middle
        row:
          - {use: corner}
          - {text: "{note|markup}", grow: 1, font_size: 9.5, leading: 1.1}

  points_box: {width: 12, height: 9, radius: 1.5, fill: white, border: ink}

  # A line of the sheet's score: a `land`, its rule, and a box for its `points`.
  land_score:
    fill: "{land}"
    radius: 2
    padding: [1, 1.5]
    gap: 1.5
    grow: 1
    valign: middle
    row:
      - {align: center, gap: 0.5, column: [{icon: "{land}", size: 7}, {use: land_dice}]}
      - {grow: 1, font_size: 9, column: [use: content]}
      - {use: points_box, shows: {write: "{points}"}}

  other_score:
    grow: 1
    gap: 1
    align: center
    column:
      - {text: "{label|markup}", font_size: 8, height: 7, valign: bottom}
      - {use: points_box, width: 18, border_width: "{weight|default:0.3}", shows: {write: "{points}"}}

components:
  rules:
    title: Rules
    size: page
    front:
      use: rules_page
      with:
        scene: scene.svg
        title_color: ink
        title_size: 46
        text_size: 11
        motto: Settle an island. Mind the birds.
        facts: {players: "{players.min}–{players.max} players", clock: 15 minutes, dice: 1 red and 2 white dice, pencil: A pencil each}
        print: "Each player needs a sheet from pages {pages.sheet|default:}."
        credit: Puffin Isle is our own game.
      content:
        - use: section
          with: {heading: Each round}
          content:
            - gap: 3
              row:
                - use: step
                  with: {number: 1, name: Throw}
                  content:
                    - "In each of **{rules.rounds} rounds**, one player throws for everyone. The **red die** gives the shape."
                    - {use: shapes, columns: 2, gap: [1, 2], height: 26}
                - use: step
                  with: {number: 2, name: Choose}
                  content:
                    - Each player takes either **white die** for a kind of land. Several may take the same die.
                    - height: 26
                      valign: middle
                      spread: true
                      row:
                        - each: [wood, meadow, village]
                          as: land
                          align: center
                          column: [{icon: "{land}", size: 13}, {use: land_dice}]
                - use: step
                  with: {number: 3, name: Draw}
                  content:
                    - >-
                      All at once, draw your land's sign in each square of the shape, turned or
                      mirrored as you like. It must lie on **empty squares**, and **share a side** with
                      the lighthouse :lighthouse: or with any land that you drew before.
                    - If it fits nowhere, draw in one such square.
        - use: section
          with: {heading: Scoring}
          content:
            - gap: 3
              row:
                - use: scoring
                  with: {land: wood, picture: "ww#/wLw/w#w", note: "The larger wood has 4 squares.\n**{rules.tree|times:4} points**"}
                  content: ["**{rules.tree} points** for each square of your **largest wood**. Corners do not join."]
                - use: scoring
                  with: {land: meadow, picture: "Rm#/#mR/#vv", note: "One puffin stays. The village scares the other away.\n**{rules.puffin} points**"}
                  content: ["**{rules.puffin} points** for each :puffin: puffin with a meadow beside it, but **no village**."]
                - use: scoring
                  with: {land: village, picture: "~~~/v#v/v#v", note: "Two villages are on the coast.\n**{rules.harbour|times:2} points**"}
                  content: ["**{rules.harbour} points** for each **separate village** with a side on the sea, of any size."]
        - use: winning
          content:
            - >-
              Each empty square **costs {rules.gap}**. Whoever has the largest wood of all gains **{rules.forester}**, also in a tie.
              The **highest total** wins, and a tie is shared. Alone, leave out that bonus and try to beat your best.

  sheet:
    title: Player sheets
    size: [190mm, 129mm]
    copies: 6
    front:
      padding: 4
      gap: 3.5
      row:
        # The surf and the beach are the map's own lines, drawn thick, so they follow any coast.
        - width: 108
          radius: 3
          clip: true
          background: sea.svg
          stack:
            - each: [{color: surf, thickness: 9}, {color: accent, thickness: 4.6}, {color: sand, thickness: 4}]
              unless: "{ink.low}"
              padding: 7
              stroke: "{color}"
              stroke_width: "{thickness}"
              map: {name: isle, coordinates: false}
            - padding: 7
              stroke: ink 60%
              color: accent
              map:
                name: isle
                coordinates: cells
                kinds:
                  rock: {use: printed, padding: [2.8, 0.5, 0.3]}
                  lighthouse: {use: printed, padding: [2.8, 0.5, 0.3]}
                cell: {unless: "{kind}", fill: white, shows: {write: "drawn['{cell}']"}}
        - grow: 1
          gap: 1.4
          font_size: 8
          leading: 1.05
          column:
            - height: 12
              gap: 2
              valign: middle
              row:
                - {text: "{title}", font: heading, font_size: 28, color: accent, max_lines: 1, grow: 1}
                - {image: puffin, height: 12}
            - {style: blank, height: 9, padding: [0.8, 1.5], column: [{text: Name, color: accent, unless: "{screen}"}], shows: {write: name}}
            - gap: 0
              columns: "{rules.rounds}"
              grid:
                - {each: "{rules.rounds}", text: "{item}", style: [blank, centered], radius: 3.5, height: 7, color: accent, shows: {tick: "round_number > {item}"}}
            - {use: shapes, columns: 3, gap: [1, 1.5], padding: 1.5, fill: pale, radius: 2}
            - use: land_score
              with: {land: wood, points: wood_points}
              content: ["**{rules.tree}** for each square of your largest wood"]
            - use: land_score
              with: {land: meadow, points: puffin_points}
              content: ["**{rules.puffin}** for each puffin beside a meadow and no village"]
            - use: land_score
              with: {land: village, points: village_points}
              content: ["**{rules.harbour}** for each separate village on the coast"]
            - row:
                - {use: other_score, with: {label: "**{rules.forester}** for the largest wood of all", points: forester_points}}
                - {use: other_score, with: {label: "**−{rules.gap}** for each empty square", points: "-rules.gap * len(empty)"}}
                - {use: other_score, with: {label: "**Total**", points: "wood_points + puffin_points + village_points + forester_points - rules.gap * len(empty)", weight: 0.7}}

  log:
    title: Playtest log
    size: page
    front: {use: log_sheet, with: {log_color: accent}}

  # The pictures of what is in a square, in `boardgen play`.
  lands:
    when: "{screen}"
    each: {wood: land, meadow: land, village: land, rock: printed, lighthouse: printed}
    name: "{loop.key}"
    size: [14, 14]
    front: {use: "{item}", with: {kind: "{loop.key}"}}
