"""`boardgen calibrate` writes a test sheet for printing on both sides."""

from pathlib import Path

from boardgen.cli import flags
from boardgen.cli.console import say


def calibrate(
    out: flags.Out = Path("output"),
    paper: flags.Papers = None,
    flip: flags.Flip = "long",
    offset: flags.Offset = "0,0",
    force: flags.Force = False,
) -> None:
    """Write a test sheet that measures a printer's duplex offset."""
    from boardgen.kit.build.drafts import Drafts
    from boardgen.kit.build.last_build import BuildRecord, record_path, replace_record
    from boardgen.kit.options import Options
    from boardgen.press.imposition.calibration import calibration_pages
    from boardgen.press.pdf.writer import pdf_bytes

    jobs = Options(paper=paper or Options.paper, backs="duplex", flip=flip, offset=offset).jobs
    paths = [out / f"calibration-{job.paper.name}.pdf" for job in jobs]
    with Drafts() as drafts:
        for job, path in zip(jobs, paths, strict=True):
            drafts.write(path, pdf_bytes(calibration_pages(job), "Duplex test", flip))
            record = record_path(out, path.stem)
            replace_record(record, BuildRecord([], [], {}), [path], drafts, force=force)
    for path in paths:
        say(f"Wrote {path} (2 pages)")
    say("Print it on both sides at 100%, and follow the steps on the sheet.")
