"""Builds a layout into its output folder, or checks that it would build."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from boardgen.base.problems import InputError, Problem
from boardgen.design import Difference
from boardgen.design.differences import changes
from boardgen.design.revisions import save_revision
from boardgen.kit.build.drafts import Drafts
from boardgen.kit.build.last_build import (
    BuildRecord,
    changed_pages,
    read_record,
    record_path,
    replace_record,
    watched_values,
)
from boardgen.kit.build.variant_errors import variant_causes
from boardgen.kit.exports.export import Export, export_files, face_export
from boardgen.kit.exports.manifest import MANIFEST, manifest_bytes, other_entries
from boardgen.kit.model import Kit, TrialDepth
from boardgen.kit.options import Options
from boardgen.kit.print_run import PrintRun
from boardgen.layout.files import Files
from boardgen.layout.yaml.source import find_layout
from boardgen.press.paper import Job
from boardgen.press.pdf.pictures import PictureStore
from boardgen.press.services import SERVICES

Advance = Callable[[], None]
Progress = Callable[[str, int], AbstractContextManager[Advance]]


@dataclass(frozen=True)
class Output:
    path: Path
    """A PDF, or a folder of images."""
    count: int
    """Its pages or files."""
    reprints: tuple[int, ...] | None = None
    """In a PDF of changed pages: their numbers in the whole kit. With none, there is no file."""
    both_sides: str = ""
    """The pages of a PDF to print on both sides, such as "2–5", if the others are not."""
    is_part: bool = False
    """Whether a PDF with the whole kit's name holds only some of its components."""
    advice: str = ""
    """What to do with it next."""


@dataclass
class BuildResult:
    outputs: list[Output] = field(default_factory=list)
    revision: Path | None = None
    warnings: tuple[Problem, ...] = ()
    differences: list[Difference] | None = None
    """Values changed since the previous build, if there was one."""
    files: list[Path] = field(default_factory=list)


@contextmanager
def _quietly(description: str, total: int) -> Iterator[Advance]:
    yield lambda: None


def open_kit(layout: str | Path, options: Options, trials: TrialDepth = "quick") -> Kit:
    return Kit(Files(find_layout(layout), options.allow), options, trials)


def check_kit(layout: str | Path, options: Options, progress: Progress = _quietly) -> Kit:
    """Draw every piece and play many trial games, and raise what a build would."""
    kit = open_kit(layout, options, "thorough")
    with progress(f"Checking {kit.design.name}", len(kit.parts)) as advance:
        _print_run(kit, options.jobs[0], advance)
    return kit


def build_kit(
    layout: str | Path, out: Path, options: Options, progress: Progress = _quietly
) -> BuildResult:
    """Write a kit in one format. Nothing is replaced until every file has been written whole."""
    jobs, kit = options.jobs, open_kit(layout, options)
    if options.format != "pdf" or options.print_shop:
        jobs = jobs[:1]
    design, built = kit.design, BuildResult()
    with progress(f"Drawing {design.name}", len(kit.parts) * len(jobs)) as advance:
        print_runs = [_print_run(kit, job, advance) for job in jobs]
    folder = out / design.name
    with Drafts() as drafts, PictureStore() as pictures:
        for print_run in print_runs if kit.parts else ():
            if options.format == "pdf":
                _write_pdf(print_run, folder, drafts, built, progress, pictures)
            else:
                _write_images(print_run, folder, drafts, built, progress)
        if design.has_rules:
            built.revision = save_revision(
                design, folder, lambda path, text: drafts.write(path, text.encode())
            )
    built.warnings = kit.warnings
    return built


def _print_run(kit: Kit, job: Job, advance: Advance) -> PrintRun:
    try:
        return PrintRun(kit, job, advance)
    except InputError as mistake:
        raise InputError(*mistake.problems, *variant_causes(mistake.problems, kit, job)) from None


def _write_pdf(
    print_run: PrintRun,
    folder: Path,
    drafts: Drafts,
    built: BuildResult,
    progress: Progress,
    pictures: PictureStore,
) -> None:
    kit, count = print_run.kit, len(print_run.sheets)
    stem = f"{kit.design.name}-{print_run.name}"
    whole, partial = folder / f"{stem}.pdf", folder / f"{stem}-changed.pdf"
    with progress(f"Writing {whole.name}", count) as advance, drafts.open(whole) as file:
        print_run.write_pdf(file, pictures, advance=advance)
    is_part, both_sides = bool(kit.options.only), print_run.both_sides()
    built.outputs.append(Output(whole, count, both_sides=both_sides, is_part=is_part))
    built.files.append(whole)
    old = read_record(record_path(folder, stem))
    new = BuildRecord([], print_run.digests(), watched_values(kit))
    if kit.options.changed:
        numbers = changed_pages(old.pages if old else [], new.pages)
        reprints = tuple(page + 1 for page in numbers)
        built.outputs.append(Output(partial, len(numbers), reprints, print_run.both_sides(numbers)))
        if numbers:
            with drafts.open(partial) as file:
                print_run.write_pdf(file, pictures, numbers)
            built.files.append(partial)
            new.files.append(partial.name)
        if old:
            built.differences = list(
                dict.fromkeys([*(built.differences or ()), *changes(old.values, new.values)])
            )
    if old and kit.options.only:
        # The rest of the kit is still on the user's table as it was printed.
        fresh = changed_pages(old.pages, new.pages)
        new = BuildRecord(new.files, old.pages + [new.pages[page] for page in fresh], old.values)
    written = [whole, *(folder / name for name in new.files)]
    replace_record(record_path(folder, stem), new, written, drafts, force=kit.options.force)


def _write_images(
    print_run: PrintRun, folder: Path, drafts: Drafts, built: BuildResult, progress: Progress
) -> None:
    kit, options = print_run.kit, print_run.kit.options
    folder /= options.service or options.format
    export = _export(print_run, folder)
    steps, names = sum(len(image.pages) for image in export.images) + len(export.others), []
    files = export_files(export, options.workers)
    with progress(f"Writing {folder}", steps) as advance, closing(files):
        for name, data, done in files:
            drafts.write(folder / name, data)
            names.append(name)
            for _ in range(done):
                advance()
    built.files += (folder / name for name in names)
    built.outputs.append(Output(folder, len(names), advice=export.advice))
    # The other components' images stay, but a saved object holds only those that were built.
    is_partial, entries = bool(options.only) and options.format != "tts", export.entries
    if is_partial:
        entries = other_entries(folder / MANIFEST, {part.key for part in kit.parts}) + entries
    drafts.write(folder / MANIFEST, manifest_bytes(entries))
    names.append(MANIFEST)
    path, record = record_path(folder, "files"), BuildRecord(names, [], {})
    written = [folder / name for name in names]
    replace_record(path, record, written, drafts, force=options.force, tidy=not is_partial)


def _export(print_run: PrintRun, folder: Path) -> Export:
    options = print_run.kit.options
    if options.service:
        from boardgen.kit.exports.service_cards import service_export

        return service_export(print_run, SERVICES[options.service])
    if options.format == "tts":
        from boardgen.kit.exports.tabletop.saved_object import tabletop_export

        return tabletop_export(print_run, folder)
    return face_export(print_run)
