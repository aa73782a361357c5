"""The deck of cards.csv drawn by protograf. Lengths are centimetres."""

from protograf import Card, Create, Data, Deck, Save, T, circle, rectangle, text

Create(filename="protograf.pdf", paper="A4", margin=1)
Data(filename="cards.csv")
Deck(width=6.3, height=8.8)
Card(
    "*",
    rectangle(x=0, y=0, width=6.3, height=8.8, rounding=0.3),
    text(text=T("{{name}}"), x=3.15, y=1, font_size=14),
    text(text=T("{{number}}"), x=3.15, y=4.8, font_size=36),
    circle(cx=2.675, cy=7.9, radius=0.4, fill="crimson"),
    rectangle(x=3.225, y=7.5, width=0.8, height=0.8, fill="navy"),
)
Save()
