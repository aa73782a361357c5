"""The words that boardgen itself prints on a kit, in each language that it ships.

A layout can replace any of them under `words`, so a name, once released, stays.
"""

PHRASES: dict[str, dict[str, str]] = {
    "and": {"en": "and", "de": "und", "fr": "et", "es": "y"},
    "or": {"en": "or", "de": "oder", "fr": "ou", "es": "o"},
    "percent": {
        "en": "{number}%",
        "de": "{number}\xa0%",
        "fr": "{number}\xa0%",
        "es": "{number}\xa0%",
    },
    "page": {
        "en": "page {page} of {pages}",
        "de": "Seite {page} von {pages}",
        "fr": "page {page} sur {pages}",
        "es": "página {page} de {pages}",
    },
    "rules": {
        "en": "rules {revision}",
        "de": "Regeln {revision}",
        "fr": "règles {revision}",
        "es": "reglas {revision}",
    },
    "front": {"en": "front", "de": "Vorderseite", "fr": "recto", "es": "anverso"},
    "back": {"en": "back", "de": "Rückseite", "fr": "verso", "es": "reverso"},
    "glue": {"en": "glue", "de": "kleben", "fr": "coller", "es": "pegar"},
    "contents": {"en": "Contents", "de": "Inhalt", "fr": "Sommaire", "es": "Índice"},
    "tile_part": {
        "en": "Part {part} of {first} to {last}",
        "de": "Teil {part} von {first} bis {last}",
        "fr": "Partie {part} ({first} à {last})",
        "es": "Parte {part} ({first} a {last})",
    },
    "tile_cut": {
        "en": "Cut the top and left edges between the black triangles.",
        "de": "Oben und links zwischen den schwarzen Dreiecken schneiden.",
        "fr": "Coupez les bords haut et gauche entre les triangles noirs.",
        "es": "Corta los bordes superior e izquierdo entre los triángulos negros.",
    },
    "tile_join": {
        "en": "Lay each cut edge on its neighbour's dashed line: they overlap by {overlap} mm.",
        "de": "Schnittkanten an die Strichlinie des Nachbarteils legen: {overlap} mm Überlappung.",
        "fr": "Posez chaque bord coupé sur les tirets voisins : {overlap} mm de recouvrement.",
        "es": "Pon cada corte sobre la línea discontinua vecina: se solapan {overlap} mm.",
    },
}
