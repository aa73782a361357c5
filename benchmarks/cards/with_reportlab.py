"""The deck of cards.csv drawn straight on a reportlab canvas, in its built-in font."""

import csv
from pathlib import Path

from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

canvas = Canvas("reportlab.pdf", pagesize=A4)
with Path("cards.csv").open(newline="") as file:
    for index, card in enumerate(csv.DictReader(file)):
        if index and index % 9 == 0:
            canvas.showPage()
        x, y = (10.5 + index % 3 * 63) * mm, (192 - index % 9 // 3 * 88) * mm
        canvas.roundRect(x, y, 63 * mm, 88 * mm, 3 * mm)
        canvas.setFillColor("black")
        canvas.setFont("Helvetica-Bold", 14)
        canvas.drawCentredString(x + 31.5 * mm, y + 78 * mm, card["name"])
        canvas.setFont("Helvetica-Bold", 36)
        canvas.drawCentredString(x + 31.5 * mm, y + 40 * mm, card["number"])
        canvas.setFillColor("crimson")
        canvas.circle(x + 26.75 * mm, y + 9 * mm, 4 * mm, stroke=0, fill=1)
        canvas.setFillColor("navy")
        canvas.rect(x + 32.25 * mm, y + 5 * mm, 8 * mm, 8 * mm, stroke=0, fill=1)
canvas.save()
