"""The deck of cards.csv drawn straight on a reportlab canvas, with the same fonts and marks."""

import csv
import sys
from pathlib import Path

from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

COLUMNS = [(10.5 + 63 * column) * mm for column in range(4)]
ROWS = [(282.75 - 88 * row) * mm for row in range(4)]
CUT_MARKS = [
    *((x, y, x, y + 3.5 * mm) for x in COLUMNS for y in (ROWS[0] + 0.8 * mm, ROWS[3] - 4.3 * mm)),
    *((x, y, x + 3.2 * mm, y) for y in ROWS for x in (6.5 * mm, COLUMNS[3] + 0.8 * mm)),
]

for style in ("Regular", "Bold"):
    registerFont(TTFont(style, Path(sys.argv[1], f"SourceSans3-{style}.ttf")))
with Path("cards.csv").open(newline="") as file:
    cards = list(csv.DictReader(file))
canvas, starts = Canvas("reportlab.pdf", pagesize=A4), range(0, len(cards), 9)
for page, start in enumerate(starts, 1):
    for index, card in enumerate(cards[start : start + 9]):
        x, y = COLUMNS[index % 3], ROWS[index // 3 + 1]
        canvas.rect(x, y, 63 * mm, 88 * mm)
        canvas.setFont("Bold", 14)
        canvas.drawCentredString(x + 31.5 * mm, y + 78.3 * mm, card["name"])
        canvas.setFont("Regular", 10)
        canvas.drawCentredString(x + 31.5 * mm, y + 72 * mm, card["text"])
    canvas.lines(CUT_MARKS)
    canvas.setFont("Regular", 7.5)
    canvas.drawString(6.5 * mm, 7.3 * mm, "Benchmark deck")
    canvas.drawRightString(203.5 * mm, 7.3 * mm, f"Page {page} of {len(starts)}")
    canvas.showPage()
canvas.save()
