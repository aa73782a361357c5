"""Lists the files of an export and their manifest, before any image is rendered."""

from collections.abc import Callable, Generator, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from boardgen.kit.exports.face_files import face_pages
from boardgen.kit.exports.manifest import ManifestRow, manifest_row
from boardgen.kit.print_run import PrintRun

if TYPE_CHECKING:
    from boardgen.press.images.image_files import ImageFile


class Export(NamedTuple):
    entries: list[ManifestRow]
    images: "Sequence[ImageFile]" = ()
    others: Sequence[tuple[str, Callable[[], bytes]]] = ()
    """Each file's name, and what makes it."""
    advice: str = ""


def face_export(print_run: PrintRun) -> Export:
    """A PNG or SVG file for each face."""
    options, pieces = print_run.kit.options, list(face_pages(print_run))
    entries = [
        manifest_row(part, *(f"{face.stem}.{options.format}" for face in faces))
        for part, faces in zip(print_run.kit.parts, pieces, strict=True)
    ]
    every = [face for faces in pieces for face in faces]
    if options.format == "svg":
        from boardgen.press.svg import svg_bytes

        make = partial(svg_bytes, transparent=options.transparent)
        others = [(f"{stem}.svg", partial(make, page, title)) for stem, title, page in every]
        return Export(entries, others=others)
    from boardgen.press.images.image_files import ImageFile, pixel_size

    dpi, is_clear = options.dpi, options.transparent
    images = [
        ImageFile(f"{stem}.png", [page], pixel_size(page, dpi), dpi, is_transparent=is_clear)
        for stem, _, page in every
    ]
    return Export(entries, images)


def export_files(
    export: Export, workers: int | None
) -> Generator[tuple[str, bytes, int], None, None]:
    """Each file's name and bytes, and how many steps of progress it stands for."""
    if export.images:
        from boardgen.press.images.image_files import encoded_images

        for data, image in zip(encoded_images(export.images, workers), export.images, strict=True):
            yield image.name, data, len(image.pages)
    for name, make in export.others:
        yield name, make(), 1
