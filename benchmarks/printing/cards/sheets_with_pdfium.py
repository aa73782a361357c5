"""The bare reportlab deck, rendered by pdfium and pasted into sheets of 10 × 7 by Pillow."""

import runpy

import pypdfium2 as pdfium
from PIL import Image

CARD = (409, 571)
SCALE = CARD[0] / 63
"""Pixels to the millimetre."""


def cards():
    for page in pdfium.PdfDocument("reportlab.pdf"):
        pixels = page.render(scale=SCALE * 25.4 / 72).to_pil()
        for index in range(9):
            x, y = round((10.5 + index % 3 * 63) * SCALE), round((17 + index // 3 * 88) * SCALE)
            yield pixels.crop((x, y, x + CARD[0], y + CARD[1]))


runpy.run_path("with_reportlab.py")
waiting = cards()
for number in range(1_000):
    sheet, slot = Image.new("RGB", (10 * CARD[0], 7 * CARD[1]), "white"), -1
    for slot, card in zip(range(70), waiting, strict=False):
        sheet.paste(card, (slot % 10 * CARD[0], slot // 10 * CARD[1]))
    if slot < 0:
        break
    sheet.save(f"sheet-{number}.png", compress_level=3)
