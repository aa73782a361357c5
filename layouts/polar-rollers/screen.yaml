# yaml-language-server: $schema=../boardgen.schema.json
# What `boardgen play` says and shows. None of it is printed.
screen:
  player:
    total: {icon: trophy}

  table:
    points: This turn
    reds: {label: Red}
    nights: {label: Night}
    last_turns: {value: "any(p.total >= rules.target for p in players)", text: Last turns!}

  prompts:
    flip: Flip a tile to its night side
    throw: Roll the two bears
    take: Take which {found[0]} tile?
    decide: Roll again, or stop with {points}?

  remarks:
    throw: {when: not found, text: "{name} is frozen and scores nothing"}

# A piece stands for the pose that has its name.
components:
  screen_bears:
    when: "{screen}"
    each: "{game.poses}"
    as: pose
    name: "bears {pose.name}"
    size: [17, 26]
    front:
      fill: frost
      border: ice
      radius: 2
      padding: [1, 0.6]
      gap: 0
      align: center
      font_size: 11.5
      min_font_size: 5
      column:
        - {use: bear, grow: 1}
        - {text: "{pose.name}", style: figure, min_font_size: 5}
        - {text: "{pose.dice}", height: 8.5, valign: middle, leading: 1}

  screen_nights:
    when: "{screen}"
    each: "{game.poses}"
    as: pose
    name: "nights {pose.name}"
    title: "{pose.night}"
    size: 12
    front: {use: small_tile, with: {face: night}, padding: 0}

  screen_reds:
    when: "{screen}"
    each: "{game.poses}"
    as: pose
    name: "reds {pose.name}"
    title: "{pose.red}"
    size: 12
    front: {use: small_tile, with: {face: day}, padding: 0}
