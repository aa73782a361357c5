# yaml-language-server: $schema=../boardgen.schema.json
# The card that turns dice into poses.
fragments:
  # The sums, picture, points and odds of `pose`.
  pose_column:
    style: panel
    padding: [1.8, 1]
    align: center
    gap: 0.8
    column:
      - gap: 0.6
        balance: true
        grid:
          - each: "{pose.dice}"
            text: "{item}"
            style: [figure, centered]
            font_size: 11
            size: 5.8
            radius: 1.2
            fill: "{ink.low|if:frost:night}"
            color: "{ink.low|if:night:white}"
      - use: bear
      - {text: "{pose.name}", style: figure, font_size: 12}
      - gap: 2.5
        style: figure
        font_size: 12
        row:
          - {text: ":sun: {pose.red}", color: day}
          - {text: ":moon: {pose.night}", color: night}
      - {text: "{pose.ways} in {game.bear|count} · {pose.chance|percent}", style: small}

  roll_card_hint:
    gap: 1
    align: center
    row:
      - "Add up each bear’s two dice: :die4: + :die6: = 10."
      - when: "{game.pairs}"
        text: Two **{game.pairs|or}** bears share one tile. One alone takes none.

components:
  # This and the score board are as wide as four tiles. Each shares a sheet with half of them.
  roll_card:
    title: Roll card
    size: [180mm, "{game.poses|count|over:6|if:125mm:72mm}"]
    front:
      use: card
      with: {heading: Roll card}
      content:
        - use: roll_card_hint
        - grow: 1
          columns: 6
          balance: true
          grid:
            - {use: pose_column, each: "{game.poses}", as: pose}
