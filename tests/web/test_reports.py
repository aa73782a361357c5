"""The report pages, as a phone shows them."""

import re

import pytest

from tests.support import ROOT, run, write

pytestmark = pytest.mark.slow

LONG_NAME = "Donaudampfschifffahrtsgesellschaftskapitän" * 2
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("body *")]
    .filter(each => [...each.childNodes].some(node => node.nodeType == 3 && node.data.trim()))
    .map(each => parseFloat(getComputedStyle(each).fontSize) * (each.getScreenCTM?.().a ?? 1)))"""
FARTHEST_RIGHT = """() => Math.max(document.documentElement.scrollWidth,
    ...[...document.querySelectorAll("body *")].map(each => each.getBoundingClientRect().right))"""
TERMS = r"interval|confidence|Bonferroni|Wilson|sample|noise|\bn\b"
PIG = ("--bots", "hold-at-20", "--games", 30)


@pytest.fixture(params=["simulate", "compare", "sweep", "stats", "tune"])
def report(request, tmp_path):
    variant = write(tmp_path / f"{LONG_NAME}.yaml", "extends: pig\nrules: {target: 20}")
    command = {
        "simulate": ("simulate", "pig", "--players", 6, "--set", f"title={LONG_NAME}", *PIG),
        "compare": ("compare", "pig", variant, *PIG),
        "sweep": ("simulate", "pig", "--sweep", "target=10,20,30", *PIG),
        "stats": ("stats", ROOT / "layouts/examples/logs", "--bots", "random", "--games", 3),
        "tune": ("tune", "pig", "--vary", "target=10,20,30", "--goal", "rounds=2", *PIG),
    }[request.param]
    assert run(*command, "--report", tmp_path / "report.html").status == 0
    return (tmp_path / "report.html").read_text(encoding="utf-8")


def test_a_report_opens_with_its_answer_and_fits_a_phone(browser, report):
    page = browser.new_page(viewport={"width": 360, "height": 740})
    page.set_content(report)
    assert page.locator("main p").first.inner_text().endswith(".")
    assert page.locator(".large strong").first.bounding_box()["y"] < 740
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert page.evaluate(SMALLEST_TEXT) >= 14
    assert page.evaluate(FARTHEST_RIGHT) <= 360
    body, method = page.locator("main").inner_text().rsplit("Method", 1)
    assert (re.findall(TERMS, body), "interval" in method) == ([], True)
    page.close()
