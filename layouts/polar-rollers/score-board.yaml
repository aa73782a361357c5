# yaml-language-server: $schema=../boardgen.schema.json
# The board of running totals.
values:
  score_spaces: 9         # in each lane of the score board

fragments:
  # One player's name and floes.
  score_lane:
    with: {lane: "{loop.index|default:0}"}
    grow: 1
    fill: ice 50%
    radius: 5.5
    padding: [0.4, 2.5, 0.4, 1]
    valign: middle
    gap: 0.4
    row:
      - text: "{screen|if: :Name}"
        style: [small, pill]
        width: 30
        height: 11
        fill: white
        border: "{ink.low|if:ice:}"
        shows: {write: "names[{lane}:][:1]"}
      - each: "{values.score_spaces}"
        image: "art/floe-{loop.even|if:1:2}.svg"
        grow: 1
        height: 12.5
        fit: stretch
        shows:
          write: >-
            unique([turn.total for turns_of in history[{lane}:][:1] for turn in turns_of if turn.total])
            [-{loop.count}:][{loop.index}:{loop.number}]
      - {text: ":trophy: {rules.target}", style: figure, color: day, padding: [0, 0, 0, 1]}

components:
  score_board:
    title: Score board
    size: [180mm, "{screen|if:@screen_height:117}"]
    with: {screen_height: "{players.count|times:15|plus:27}"}
    front:
      use: card
      with: {heading: Score board}
      content:
        - {text: "Each time you stop, write your new total on your next floe.", align: center}
        - {use: score_lane, each: "{screen|if:@players.count:@players.max}"}
