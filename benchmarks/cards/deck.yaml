format: 1
title: Benchmark deck
components:
  cards:
    size: [63mm, 88mm]
    each: cards.csv
    front:
      border: black
      radius: 3mm
      padding: 5mm
      align: center
      spread: true
      column:
        - {text: "{name}", font_size: 14, bold: true}
        - {text: "{number}", font_size: 36, bold: true}
        - row:
            - {shape: circle, size: 8mm, fill: crimson}
            - {shape: rect, size: 8mm, fill: navy}
