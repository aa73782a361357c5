"""Writing reports as HTML pages, from the Jinja templates in `templates/`."""

from boardgen import __version__
from boardgen.base.files.output_files import CHECKSUM
from boardgen.base.problems import printable
from boardgen.lab.reports import answers, content
from boardgen.lab.reports.charts import charts
from boardgen.lab.runs.comparison import figures_in
from boardgen.lab.statistics import phrases


def as_html(results: content.Results) -> str:
    """The page of `simulate`, `compare` and `stats`."""
    comparisons = results.largest_first
    first = comparisons[0][0].summary if comparisons else None
    return rendered(
        "results.html",
        kicker="Playtest figures" if results.refereeing else "Balance report",
        title=content.heading(first) if first else "No game could be counted",
        method=results.method,
        comparisons=comparisons,
        refereeing=results.refereeing,
    )


def rendered(template: str, **values: object) -> str:
    """A filled template. Every value is escaped, so that a user's text stays text."""
    import jinja2

    pages = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: printable(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters.update(value=lambda figure: phrases.value_of(figure, "–"), range=phrases.range_of)
    pages.globals.update(answers=answers, content=content, phrases=phrases, charts=charts)
    pages.globals.update(figures_in=figures_in, version=__version__, checksum=CHECKSUM)
    return pages.get_template(template).render(values)
