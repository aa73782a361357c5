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
    "log_title": {
        "en": "Playtest log",
        "de": "Testspielprotokoll",
        "fr": "Journal de partie",
        "es": "Registro de partida",
    },
    "log_players": {
        "en": "in order of play, with commas",
        "de": "in Spielreihenfolge, mit Kommas",
        "fr": "dans l'ordre, avec des virgules",
        "es": "en orden de juego, con comas",
    },
    "log_date": {"en": "of the game", "de": "Datum", "fr": "de la partie", "es": "fecha"},
    "log_winner": {
        "en": "or none",
        "de": "Sieger oder none",
        "fr": "gagnant ou none",
        "es": "ganador o none",
    },
    "log_turns": {
        "en": "Write **one line for each turn**: all that is thrown or drawn, and the moves named"
        " here, in order. A comma may end each of them.",
        "de": "Schreibe **eine Zeile pro Zug**: der Reihe nach alles Gewürfelte oder Gezogene und"
        " die hier genannten Aktionen. Ein Komma darf sie trennen.",
        "fr": "Écrivez **une ligne par tour** : dans l'ordre, chaque lancer ou pioche et les "
        "actions nommées ici. Une virgule peut les séparer.",
        "es": "Escribe **una línea por turno**: en orden, cada tirada o robo y las acciones que "
        "se nombran aquí. Puedes separarlas con comas.",
    },
    "log_parts": {
        "en": "Start a **new line whenever another player acts**, and for each new turn. Write all "
        "that is thrown or drawn, and the moves named here, in order.",
        "de": "Beginne eine **neue Zeile, sobald jemand anderes handelt**, und für jeden neuen Zug."
        " Notiere der Reihe nach alles Gewürfelte oder Gezogene und die hier genannten Aktionen.",
        "fr": "Passez **à la ligne dès qu'un autre joueur agit**, et à chaque nouveau tour. Notez "
        "dans l'ordre chaque lancer ou pioche et les actions nommées ici.",
        "es": "Empieza **otra línea cuando actúe otro jugador**, y en cada turno nuevo. Anota en "
        "orden cada tirada o robo y las acciones que se nombran aquí.",
    },
    "log_phases": {
        "en": "For what happens outside a turn, write in place of a name:",
        "de": "Für alles außerhalb eines Zuges schreibe statt des Namens:",
        "fr": "Pour ce qui se passe hors d'un tour, écrivez à la place du nom :",
        "es": "Para lo que ocurre fuera de un turno, escribe en lugar del nombre:",
    },
    "log_rounds": {
        "en": "On a round's first line, add its number and what opened it.",
        "de": "Notiere in der ersten Zeile einer Runde ihre Nummer und ihre Eröffnung.",
        "fr": "Sur la première ligne d'une manche, notez son numéro et son ouverture.",
        "es": "En la primera línea de una ronda, anota su número y su apertura.",
    },
    "log_hurry": {
        "en": "In a hurry, write only the name and the figures on the right.",
        "de": "In Eile genügen der Name und die Zahlen rechts.",
        "fr": "Pour aller vite, notez seulement le nom et les nombres à droite.",
        "es": "Si hay prisa, anota solo el nombre y las cifras de la derecha.",
    },
    "log_round": {"en": "number", "de": "Runde", "fr": "manche", "es": "ronda"},
    "log_opening": {"en": "of the round", "de": "Eröffnung", "fr": "ouverture", "es": "apertura"},
    "log_player": {"en": "name", "de": "Wer", "fr": "qui", "es": "quién"},
    "log_moves": {
        "en": "throws and choices, in order",
        "de": "Würfe und Aktionen, der Reihe nach",
        "fr": "lancers et actions, dans l'ordre",
        "es": "tiradas y acciones, en orden",
    },
    "log_figure": {"en": "afterwards", "de": "danach", "fr": "ensuite", "es": "después"},
    "log_example": {"en": "e.g.", "de": "z. B.", "fr": "ex.", "es": "p. ej."},
    "log_check_title": {
        "en": "Have your game checked",
        "de": "Lass die Partie prüfen",
        "fr": "Faites vérifier la partie",
        "es": "Comprueba la partida",
    },
    "log_check": {
        "en": "**boardgen**, the program that made this kit, replays a log and points out any "
        "broken rule or miscount. Type yours as shown, save it as *game.log* and run "
        "**boardgen validate game.log**. Or send this sheet to whoever gave you the kit.",
        "de": "**boardgen**, das Programm hinter diesem Spiel, spielt ein Protokoll nach und "
        "findet Regel- und Rechenfehler. Tippe deines ab wie gezeigt, speichere es als "
        "*game.log* und starte **boardgen validate game.log**. Oder schicke das Blatt an "
        "die Person, von der du das Spiel hast.",
        "fr": "**boardgen**, le programme qui a produit ce jeu, rejoue un journal et signale les "
        "erreurs de règle ou de calcul. Tapez le vôtre comme ci-contre dans *game.log* et "
        "lancez **boardgen validate game.log**. Ou envoyez cette feuille à qui vous a donné"
        " le jeu.",
        "es": "**boardgen**, el programa que hizo este juego, repasa un registro y señala los "
        "errores de reglas o de cuentas. Teclea el tuyo como en el ejemplo, guárdalo como "
        "*game.log* y ejecuta **boardgen validate game.log**. O envía esta hoja a quien te "
        "dio el juego.",
    },
    "log_play": {
        "en": "To skip the sheet, **boardgen play** keeps the log on a phone.",
        "de": "Ohne Blatt geht es auch: **boardgen play** protokolliert am Handy.",
        "fr": "Sans feuille : **boardgen play** tient le journal sur un téléphone.",
        "es": "Sin hoja: **boardgen play** lleva el registro en un móvil.",
    },
}
