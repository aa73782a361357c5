format: 1
title: Benchmark deck
components:
  cards:
    size: [63mm, 88mm]
    each: cards.csv
    front:
      border: black
      padding: 5mm
      align: center
      column:
        - {text: "{name}", font_size: 14, bold: true}
        - "{text}"
