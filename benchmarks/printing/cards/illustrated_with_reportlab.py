"""The deck of illustrated.csv drawn straight on a reportlab canvas, in its quickest way."""

import csv
from pathlib import Path

from reportlab import rl_config
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

rl_config.useA85 = 0
canvas = Canvas("reportlab.pdf", pagesize=A4)
with Path("illustrated.csv").open(newline="") as file:
    for index, card in enumerate(csv.DictReader(file)):
        if index and index % 9 == 0:
            canvas.showPage()
        x, y = (10.5 + index % 3 * 63) * mm, (192 - index % 9 // 3 * 88) * mm
        canvas.drawImage(card["art"], x, y, 63 * mm, 88 * mm, mask="auto")
        canvas.setFillColor("white")
        canvas.rect(x + 3 * mm, y + 3 * mm, 57 * mm, 6 * mm, stroke=0, fill=1)
        canvas.setFillColor("black")
        canvas.setFont("Helvetica-Bold", 14)
        canvas.drawCentredString(x + 31.5 * mm, y + 4.5 * mm, card["name"])
canvas.save()
