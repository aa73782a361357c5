format: 1
title: Illustrated benchmark deck
components:
  cards:
    size: [63mm, 88mm]
    each: illustrated.csv
    front:
      background: "{art}"
      valign: bottom
      column:
        - {text: "{name}", font_size: 14, bold: true, align: center, fill: white}
