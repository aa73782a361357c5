"""What the page is told about a proof, as plain data."""

from itertools import groupby
from typing import Any

from boardgen.base.problems import Problem, excerpt, printable
from boardgen.kit.print_run import PrintRun
from boardgen.web.preview.guides import guides


def problem_report(problem: Problem) -> dict[str, str]:
    place = problem.place
    source = excerpt(place.source, place.column) if place and place.source.strip() else []
    return {
        "severity": problem.severity,
        "place": printable(str(place or "")),
        "message": printable(problem.message),
        "source": "\n".join(source),
        "hint": printable(problem.hint),
    }


def kit_report(print_run: PrintRun) -> dict[str, Any]:
    """Every piece and sheet, with its size in millimetres and the paths of its pictures."""
    design = print_run.kit.design
    sheets = [
        _item(f"Page {number + 1}", (sheet.width, sheet.height), [f"sheets/{number}"])
        for number, sheet in enumerate(print_run.sheets)
    ]
    return {
        "title": printable(design.title),
        "revision": design.revision if design.has_rules else "",
        "playable": bool(design.play),
        "components": _components(print_run),
        "sheets": sheets,
    }


def _components(print_run: PrintRun) -> list[dict[str, Any]]:
    sizes = {
        spot.piece.number: (spot.piece.width, spot.piece.height)
        for sheet in print_run.sheets
        for spot in sheet.placements
    }
    components = []
    for key, group in groupby(enumerate(print_run.kit.parts), lambda pair: pair[1].key):
        parts, items = list(group), []
        for number, part in parts:
            paths = [f"pieces/{number}/{side}" for side in range(2 if part.has_back else 1)]
            item = _item(part.name, sizes[number], paths, part.copies, part.is_page)
            items.append(item | {"guides": guides(part)})
        title = parts[0][1].component.title or key
        components.append({"title": printable(title), "items": items})
    return components


def _item(
    name: str, size: tuple[float, float], paths: list[str], copies: int = 1, is_page: bool = False
) -> dict[str, Any]:
    return {
        "name": printable(name),
        "size": [round(side, 1) for side in size],
        "pictures": paths,
        "copies": copies,
        "isPage": is_page,
    }
