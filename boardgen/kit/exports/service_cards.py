"""Exports cards as a print service takes them: an upright image of each face, with bleed."""

from collections import Counter

from boardgen.draw.digests import digest
from boardgen.draw.geometry.rects import shift, turn
from boardgen.draw.scene import Face, Group
from boardgen.kit.exports.export import Export
from boardgen.kit.exports.face_files import component_stems, piece_stems
from boardgen.kit.exports.manifest import manifest_row
from boardgen.kit.print_run import PrintRun
from boardgen.press.images.image_files import ImageFile
from boardgen.press.services import DPI, Service
from boardgen.press.sheet import Page


def service_export(print_run: PrintRun, service: Service) -> Export:
    parts, images, entries = print_run.kit.parts, [], []
    backs = [
        (part.key, digest(faces[1])) if len(faces) > 1 else None
        for part, faces in zip(parts, print_run.faces, strict=True)
    ]
    shared_names = _shared_back_names(backs, component_stems(parts))
    written: set[str] = set()
    for part, stem, faces, back in zip(
        parts, piece_stems(parts), print_run.faces, backs, strict=True
    ):
        pixels = service.pixels_for(part.size)
        assert pixels
        names = [f"{stem}-front.png"]
        if back:
            names.append(shared_names.get(back, f"{stem}-back.png"))
        for name, face, degrees in zip(names, faces, (90, -90), strict=False):
            if name not in written:
                written.add(name)
                images.append(ImageFile(name, [_page(face, pixels, degrees)], pixels, DPI))
        entries.append(manifest_row(part, *names))
    advice = f"Look over {service.title}'s own proof before you order." if images else ""
    return Export(entries, images, advice=advice)


def _shared_back_names(
    backs: list[tuple[str, str] | None], stems: dict[str, str]
) -> dict[tuple[str, str], str]:
    """A file name for each back that several cards of a component have."""
    names, numbers = {}, Counter[str]()
    for (key, look), count in Counter(filter(None, backs)).items():
        if count > 1:
            numbers[key] += 1
            ending = f"-{numbers[key]}" if numbers[key] > 1 else ""
            # No other name holds an underscore before a letter.
            names[key, look] = f"{stems[key]}_shared{ending}-back.png"
    return names


def _page(face: Face, pixels: tuple[int, int], degrees: float) -> Page:
    """An upright page for a face. A sideways card's back is turned the other way from its
    front, so that it is the right way up when the card is turned over like a page.
    """
    width, height = (side * 25.4 / DPI for side in pixels)
    matrix = shift(-face.width / 2, -face.height / 2)
    if face.width > face.height:
        matrix = matrix.then(turn(degrees))
    return Page(width, height, (Group(face.marks, matrix.then(shift(width / 2, height / 2))),))
