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
        canvas.rect(x, y, 63 * mm, 88 * mm)
        canvas.setFont("Helvetica-Bold", 14)
        canvas.drawCentredString(x + 31.5 * mm, y + 78 * mm, card["name"])
        canvas.setFont("Helvetica", 10)
        canvas.drawCentredString(x + 31.5 * mm, y + 72 * mm, card["text"])
canvas.save()
