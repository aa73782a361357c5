# yaml-language-server: $schema=../../boardgen.schema.json
# What Pig prints: its rules, a track to race on, a pig for each player, and a log sheet.
include: [example-style, log-sheet]

theme:
  colors:
    ink: "#4a2530"
    accent: "#b8365a"
    pale: "#fdeef0"
    gold: "#ffd873"
    pink: "#fbd5db"
    grass: "#b7d98a"
    mud: "#a87a4c"

styles:
  space: {border: ink, font_size: 14, bold: true}

values:
  pig_colors: ["#d9453f", "#2f7fa8", "#f2b632", "#4f9a4a", "#8458b3", "#5b5560"]
  longest_track: 100                 # a higher target gets a score sheet instead

# Two turns for the rules to show. They are played at each build, so they follow the rules.
examples:
  two_turns:
    wishes:
      - {throw: [4, 5, 3], decide: [again, again, stop]}
      - {throw: [6, 6, 5, 1]}

define:
  stories: "[story(turn, turn.after.score - turn.before.score) for turn in two_turns.turns]"
  story(turn, banked):
    banked: "{banked}"
    stops: "{turn.player} stops in time, and **banks {banked} points**."
    loses: "{turn.player} has {turn.throws[-1].before.points} and wants more, but throws a {turn.after.die} and **banks nothing**."
    throws: "{[pictured(throw) for throw in turn.throws[-4:]]}"
  pictured(throw):
    face: "{throw.dice[0]}"
    points: "{0 if throw.after.die == 1 else throw.after.points}"
  risk: chance(1 in dice for dice in throws(3, d6))

fragments:
  hero: {image: pig.svg, size: [104, 68], at: [89, 8]}

  # A throw in an example, with the turn's points so far.
  throw:
    align: center
    gap: 0.8
    column:
      - {die: "{face}", size: 13, fill: white}
      - {text: "{points}", bold: true, color: accent}

  example:
    gap: 3
    valign: middle
    row:
      - {image: "{picture}", size: 19}
      - {width: 82, gap: 2, valign: middle, row: [use: content]}
      - {text: "{story|markup}", grow: 1}

components:
  rules:
    title: Rules
    size: page
    front:
      use: rules_page
      with:
        scene: farm.svg
        title_color: accent
        title_size: 72
        motto: One more throw can’t hurt. Can it?
        facts: {players: "{players.min}–{players.max} players", clock: 10 minutes, dice: 1 die, scissors: Scissors}
        print: "The scores are kept on page {pages.board|default:@pages.scores}."
        credit: Pig is a traditional game.
      content:
        - text: >-
            Be the first to bank **{rules.target} points**. Everyone starts on 0. The youngest goes
            first, and turns pass to the left.
          align: center
        - use: section
          with: {heading: On your turn}
          content:
            - gap: 3
              row:
                - use: step
                  with: {number: 1, name: Throw the die}
                  content:
                    - gap: 2.5
                      valign: middle
                      row:
                        - {use: dice_row, with: {faces: [2, 3, 4, 5, 6], side: 6.5}}
                        - {text: "**Add it** to your points for this turn.", grow: 1}
                    - gap: 2.5
                      valign: middle
                      row:
                        - {die: 1, size: 6.5, fill: white}
                        - {text: "**Your turn is over,** and its points are lost. What you banked before is safe.", grow: 1}
                - use: step
                  with: {number: 2, name: "Throw again, or stop"}
                  content:
                    - "**Throw again** as often as you dare. Each throw puts all of this turn’s points at risk. The chance of a 1 in three throws is **{game.risk|percent}**."
                    - "**Stop,** and bank them: add them to your score, and pass the die on."
        - use: section
          with: {heading: Two turns}
          content:
            - each: "{game.stories}"
              use: example
              with:
                picture: "{banked|if:face:sad}.svg"
                story: "{banked|if:@stops:@loses}"
              content:
                - each: "{throws}"
                  gap: 2
                  valign: middle
                  row: [{use: then, unless: "{loop.first}"}, {use: throw}]
        - use: winning
          content: ["Stop with a score of **{rules.target} or more**, and you win at once."]

  board:
    title: Track
    unless: "{rules.target|over:@values.longest_track}"
    size: [186, "{screen|if:204:232}"]
    front:
      fill: grass
      padding: 0
      gap: 0
      column:
        - when: "{screen}"
          height: 22
          padding: [4, 6, 0]
          row:
            - {text: Start, style: [space, centered], width: 70, radius: 5, fill: gold, shows: {pawn: score == 0}}
        - unless: "{screen}"
          height: 50
          stack:
            - {background: field.svg}
            - {image: pig.svg, size: [58, 38], at: [122, 5]}
            - {text: "{title}", font: heading, font_size: 44, max_lines: 2, size: [64, 20], color: accent, at: [56, 3]}
            - {text: "Stop, and move your pig on\nby the points that you bank.", bold: true, at: [56, 24]}
            - {fill: mud, size: [4, 12], at: [12, 45]}
            - text: Start
              style: [space, centered]
              size: [42, 30]
              radius: 5
              fill: gold
              font_size: 18
              at: [6, 17]
        - grow: 1
          padding: [2, 5, 7]
          columns: 10
          gap: 1.6
          stroke: mud
          stroke_width: 4
          track:
            - each: "{rules.target}"
              size: 15.8
              shows: {pawn: "min(score, rules.target) == {item}"}
              stack:
                - {unless: "{loop.last}", text: "{item}", style: space, shape: circle, fill: "{loop.even|if:pink:white}"}
                - {when: "{loop.last}", image: rosette.svg, size: [17, 22], at: [50%, -0.2], anchor: top}
                - {when: "{loop.last}", text: "{item}", bold: true, font_size: 13, at: [50%, 50%], anchor: center}

  pigs:
    title: Pigs
    unless: "{rules.target|over:@values.longest_track}"
    each: "{values.pig_colors}"
    size: 16
    front:
      fill: "{item}"
      stack:
        - {image: face.svg, size: 12, at: [50%, 1], anchor: top}
        - {text: "{loop.number}", shape: circle, size: 4.6, fill: white, border: ink, bold: true, font_size: 8, at: [50%, 10.8], anchor: top}

  scores:
    title: Score sheet
    when: "{rules.target|over:@values.longest_track}"
    size: [186, 212]
    front:
      padding: 5
      column:
        - use: sheet_top
          with: {emblem: face.svg, note: "When you stop, write your new score. **{rules.target}** wins."}
        - {use: totals, with: {rows: 20}}

  log:
    title: Playtest log
    size: page
    front: {use: log_sheet, with: {log_color: accent}}
