# The picture of docs/exports.md.
format: 1
theme:
  colors: {ink: "#16294a", cut: "#e0201b", safe: "#0a6cff", card: "#f6e7c4"}
styles:
  note: {font_size: 8}
components:
  safe-zone:
    size: [104, 56]
    front:
      padding: 2
      gap: 5
      valign: middle
      row:
        - width: 44
          height: 52
          fill: card
          padding: 3.2
          column:
            - grow: 1
              border: cut
              border_width: 0.4
              radius: 3
              padding: 3.2
              column:
                - grow: 1
                  border: safe
                  border_width: 0.3
                  dash: 1.2
                  padding: 1
                  align: center
                  spread: true
                  column:
                    - {text: Lantern, font: heading, font_size: 15}
                    - {shape: star, size: 17, fill: "#e09f1f"}
                    - {text: Draw two cards., font_size: 7}
        - grow: 1
          gap: 4
          column:
            - {text: "**The bleed** is the card's art, carried on past the cut.", style: note}
            - {text: "**The cut** may wander a little to any side.", style: note, color: cut}
            - {text: "**The safe zone** is always on the card. Keep text inside it.", style: note, color: safe}
