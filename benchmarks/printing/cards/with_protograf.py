"""The deck of cards.csv drawn by protograf. Lengths are centimetres."""

from protograf import Card, Create, Data, Deck, Save, T, rectangle, text

Create(filename="protograf.pdf", paper="A4", margin=1)
Data(filename="cards.csv")
Deck(width=6.3, height=8.8)
Card(
    "*",
    rectangle(x=0, y=0, width=6.3, height=8.8),
    text(text=T("{{name}}"), x=3.15, y=1, font_size=14),
    text(text=T("{{text}}"), x=3.15, y=1.6, font_size=10),
)
Save()
