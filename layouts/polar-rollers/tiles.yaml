# yaml-language-server: $schema=../boardgen.schema.json
# The two-sided tiles.
fragments:
  # The "day" or "night" `face` of a tile of `pose`. Its `content` goes in the top right corner.
  tile:
    style: "{face}"
    stack:
      - {when: "{ink.low}", image: "art/{face}-lines.svg"}
      - {use: bear, width: 38, at: [50%, 39.5], anchor: bottom}
      - padding: [3, 3, 2.2]
        spread: true
        column:
          - spread: true
            valign: top
            row:
              - {use: tile_value, font_size: 38, leading: 0.85}
              - use: content
          - style: figure
            color: "{face|is:night|if:white:ink}"
            font_size: 11
            row:
              - {text: "{pose.name}", grow: 1}
              - {text: "flips to **{pose.night}**", bold: false, unless: "{face|is:night}"}

components:
  tiles:
    title: Tiles
    size: 45mm
    each: "{game.poses}"
    as: pose
    name: "{pose.name}"
    copies: "{pose.tiles}"
    front:
      use: tile
      with: {face: day}
      shows: {count: "left('{pose.name}') - night_left('{pose.name}')"}
      content:
        - {icon: sun, size: 7}
    back:
      use: tile
      with: {face: night}
      shows: {count: "night_left('{pose.name}')"}
      content:
        - {icon: moon, size: 6}
