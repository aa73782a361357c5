"""SVG files as art: as vectors or as pixels, they print what a browser shows."""

import base64
import gzip
import io
import os
import shutil

import numpy as np
import pytest
from PIL import Image

from boardgen.base import limits
from boardgen.draw.svg.rendered_art import RenderedArt
from tests.images import mismatch, rendered_svg
from tests.support import ROOT, build, built_pdf, refusal, run, write
from tests.web.running import browsing, chromium_path

PIECE = "components: {a: {size: 50, front: {image: %s}}}"
SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    ' width="50mm" height="50mm" viewBox="-10 -10 100 100">\n%s</svg>'
)
STOPS = '<stop offset="0.2" stop-color="red"/><stop offset="90%" style="stop-color:#00f"/>'
SQUARE = '<rect width="60" height="60" %s/>'
RED, BLUE = (255, 0, 0), (0, 0, 255)


def picture(color, kind="png"):
    Image.new("RGB", (8, 8), color).save(file := io.BytesIO(), kind, lossless=True)
    return file.getvalue()


def embedded(data, kind="png"):
    address = f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
    return f'<image width="60" height="60" href="{address}"/>'


VECTORS = {
    "shapes": '<rect width="40" height="30" rx="8" fill="teal"/><circle cx="60" cy="20" r="15%"/>'
    '<ellipse cx="20" cy="60" rx="25" ry="10" fill="rgb(200 0 50 / 80%)"/>'
    '<polygon points="50,50 80,50 65,80" fill="none" stroke="navy" stroke-width="5"/>',
    "paths": '<path d="M0 0h60v60H0zm15 15v30h30V15z l-5-20 9 0" fill-rule="evenodd"/>'
    '<path d="M5 80Q25 50 45 80T85 80a10 10 0 01-20-30" fill="none" stroke="red"'
    ' stroke-width="4" stroke-dasharray="9 7" stroke-linecap="round"/>',
    "flat arcs and padded numbers": '<path d="M010 010A0 0 0 0 0\n080 10L80 80z"/>',
    "groups": '<defs><rect id="r" width="20" height="10"/>'
    '<symbol id="s" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1.3"/></symbol></defs>'
    '<g fill="green" stroke="red" transform="translate(20 10) rotate(30) scale(2,1) skewX(10)">'
    '<use xlink:href="#r" x="5" stroke-width="4"/></g>'
    '<use href="#s" y="40" width="40" height="40" opacity=".5"/>',
    "inner viewport": '<svg width="40" height="70" viewBox="0 0 2 2"'
    ' preserveAspectRatio="xMaxYMin slice"><circle cx="1" cy="1" r="1"/></svg>',
    "css": "<style>:root{--c:gold} rect{fill:red} .a{fill:blue!important} g>#b{fill:var(--c)}"
    " rect+.c{display:none}</style>"
    '<rect width="30" height="30" class="a" style="fill:pink"/><g><rect id="b" x="40" width="30"'
    ' height="30"/></g><rect width="30" height="30" style="fill:lime;fill:nonsense(1);'
    'transform:translateY(40px) rotate(.03turn)"/><rect class="c" width="99" height="99"/>',
    "gradients": f'<linearGradient id="a">{STOPS}</linearGradient>'
    '<radialGradient id="b" xlink:href="#a"/><rect width="80" height="30" fill="url(#a)"/>'
    '<rect y="40" width="80" height="40" fill="url(#b)"/>',
    "clips": '<clipPath id="c" clip-rule="evenodd"><path d="M0 0h70v70H0zM20 20h20v20H20z"/>'
    '</clipPath><rect width="50" height="200" clip-path="url(#c)" transform="translate(5 5)"/>',
    "dashed circle": '<circle cx="40" cy="40" r="30" fill="none" stroke="navy" stroke-width="12"'
    ' stroke-dasharray="25 100" pathLength="100"/>',
    "see-through stroke": SQUARE % 'fill="red" stroke="lime" stroke-width="18" stroke-opacity=".4"',
    "switch": '<switch><circle r="70" systemLanguage="fr"/><circle cx="20" cy="30" r="20"/>'
    f"{SQUARE % ''}</switch>",
    "empty and hidden text": SQUARE % "" + '<text><tspan/></text><text display="none">A</text>',
    "tiny units": '<path transform="scale(1e5)" d="M0 0L.00075 .00014L.00024 .00066z"/>',
    "dead links": SQUARE % 'fill="url(#no) red" filter="url(#no)" clip-path="url(#no)"',
}
PIXELS = {
    "a filter": '<filter id="f"><feGaussianBlur stdDeviation="2"/><feOffset dx="5"/></filter>'
    + SQUARE % 'filter="url(#f)"',
    "a mask": '<mask id="m"><circle r="50" fill="white"/></mask>' + SQUARE % 'style="mask:url(#m)"',
    "a pattern": '<pattern id="p" width=".5" height=".5"><circle r="20"/></pattern>'
    + SQUARE % 'fill="url(#p)"',
    "a marker": '<marker id="m" overflow="visible"><circle r="9"/></marker>'
    '<path d="M9 9L60 60" style="marker:url(#m)"/>',
    "an embedded picture": embedded(picture("red", "webp"), "webp"),
    "a see-through gradient": '<linearGradient id="g"><stop/><stop offset="1" stop-opacity="0"/>'
    "</linearGradient>" + SQUARE % 'fill="url(#g)"',
    "group opacity": '<g opacity=".5">' + SQUARE % "" + SQUARE % 'x="20" fill="lime"' + "</g>",
    "a blend mode": SQUARE % 'fill="red"'
    + SQUARE % 'x="20" fill="cyan" style="mix-blend-mode:multiply"',
    "a clip path of overlapping shapes": '<clipPath id="c"><path d="M0 0h40v40H0z"/>'
    '<path d="M20 20v40h40V20z"/></clipPath>' + SQUARE % 'clip-path="url(#c)"',
    "the attribute transform-origin": SQUARE % 'transform="rotate(45)" transform-origin="30 30"',
}
DRAWINGS = VECTORS | PIXELS


@pytest.fixture(scope="module")
def in_chromium():
    if not chromium_path():
        required = os.environ.get("BOARDGEN_REQUIRE_BROWSER")
        (pytest.fail if required else pytest.skip)("judging SVG art needs chromium on PATH")
    images = "".join(
        '<img style="display:block;width:200px;height:200px" src="data:image/svg+xml;base64,'
        f'{base64.b64encode((SVG % body).encode()).decode()}">'
        for body in DRAWINGS.values()
    )
    with browsing() as browser:
        page = browser.new_page(viewport={"width": 200, "height": 200 * len(DRAWINGS)})
        page.set_content(f'<body style="margin:0">{images}')
        strip = np.array(Image.open(io.BytesIO(page.screenshot())).convert("RGB"))
    return dict(zip(DRAWINGS, np.split(strip, len(DRAWINGS)), strict=True))


def printed(folder, body=None, *flags, layout=PIECE % "art.svg"):
    if body is not None:
        write(folder / "art.svg", SVG % body)
    return built_pdf(folder, layout, "--print-shop", "--bleed", "0", *flags)


def checked(folder, body, layout=PIECE % "art.svg"):
    write(folder / "art.svg", SVG % body)
    result = run("check", write(folder / "game.yaml", layout))
    assert result.status == 0, result.err
    return result.err


@pytest.mark.slow
@pytest.mark.parametrize("name", DRAWINGS)
def test_art_prints_as_a_browser_shows_it(tmp_path, in_chromium, name):
    pdf = printed(tmp_path, DRAWINGS[name])
    pixels = np.array(Image.fromarray(pdf.pixels(0, 12)).resize((200, 200)))
    assert mismatch(pixels, in_chromium[name]) < 0.002
    assert (b"/Subtype /Image" in pdf.data) == (name in PIXELS)
    build(tmp_path, PIECE % "art.svg", "--format", "svg")
    assert mismatch(rendered_svg(next(tmp_path.rglob("a-front.svg")), 4), in_chromium[name]) < 0.002


@pytest.mark.parametrize("reason", PIXELS)
def test_check_says_which_art_prints_as_pixels_and_why(tmp_path, reason):
    said = checked(tmp_path, PIXELS[reason])
    assert "art.svg:2:" in said
    assert f"note: this art prints as pixels, not as vectors, because it has {reason}" in said
    assert "warning" not in said


def test_the_bundled_art_stays_vector(tmp_path):
    files = [
        str(path) for path in (ROOT / "layouts").rglob("*.svg") if "examples" not in path.parts
    ]
    layout = f"components: {{a: {{size: 50, each: {files}, front: {{image: '{{item}}'}}}}}}"
    result = run("check", write(tmp_path / "game.yaml", layout))
    assert len(files) > 50
    assert (result.status, result.err) == (0, "")


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('<path d="M0 0h50v50L"/>', "not SVG path data"),
        ("<flowRoot><flowPara>Draw two</flowPara></flowRoot>", "'Draw two' is left out"),
        ("<foreignObject><p>Hi</p></foreignObject>", "HTML"),
        (SQUARE % 'fill="url(#gone)"', "no paint has the id gone"),
        (SQUARE % 'style="fill:oklch(60% .2 30)"', "'fill: oklch(60% .2 30)' cannot be read"),
        (SQUARE % 'vector-effect="non-scaling-stroke"', "non-scaling-stroke' is not drawn"),
        ('<rect width="9vw" height="9"/>', "9vw"),
        ("<style>@import url(https://example.invalid/a.css);</style>", "is not fetched"),
        ('<text font-family="DejaVu Sans">A</text>', "the font DejaVu Sans is not the layout's"),
        ('<filter id="f"><feDiffuseLighting/></filter>' + SQUARE % 'filter="url(#f)"', "different"),
        ("<text>森</text>", "has no character 森"),
    ],
)
def test_what_is_left_out_is_a_warning(tmp_path, body, words):
    lines = checked(tmp_path, body).splitlines()
    assert any("art.svg" in line and "warning" in line and words in line for line in lines)


def test_art_is_drawn_once_for_each_size_at_print_resolution(tmp_path, monkeypatch):
    sizes, draw = [], RenderedArt._draw
    monkeypatch.setattr(RenderedArt, "_draw", lambda *a: sizes.append(a[1]) or draw(*a))
    write(tmp_path / "art.svg", SVG % PIXELS["a mask"])
    layout = """components:
      a: {size: 2in, each: 9, front: {image: art.svg}}
      b: {size: 1in, each: 9, front: {image: art.svg}}
      c: {size: 3in, front: {image: art.svg}}"""
    assert built_pdf(tmp_path, layout).data.count(b"/SMask") == 2
    assert sizes == [600, 900]  # The icon has twice the resolution, and so shares the first.
    build(tmp_path, layout, "--format", "png", "--only", "a", "--dpi", "400")
    assert sizes[2:] == [800]


def test_art_that_prints_as_pixels_takes_the_colour_of_its_element(tmp_path):
    body = f'<g fill="currentColor">{PIXELS["a mask"]}</g>'
    layout = (
        "components: {a: {size: 50, each: [red, blue], front: {image: art.svg, color: '{item}'}}}"
    )
    pdf = printed(tmp_path, body, layout=layout)
    assert pdf.patch(0, RED)
    assert pdf.patch(1, BLUE)


def test_the_shape_of_the_page_wins_over_that_of_the_view_box(tmp_path):
    art = '<svg width="200" height="100" viewBox="0 0 60 60">%s</svg>' % (SQUARE % 'fill="red"')
    write(tmp_path / "art.svg", art)
    assert printed(tmp_path).patch(0, RED) == pytest.approx((12.5, 12.5, 37.5, 37.5), abs=0.3)


def test_fine_lines_keep_their_weight_in_a_png(tmp_path):
    lines = "".join(f"M-10 {y}h100" for y in range(-10, 90))
    write(tmp_path / "art.svg", SVG % f'<path d="{lines}" stroke="black" stroke-width=".1"/>')
    build(tmp_path, PIECE % "art.svg", "--format", "png", "--dpi", "100")
    with Image.open(next(tmp_path.rglob("*.png"))) as image:
        assert 1 - np.array(image).mean() / 255 == pytest.approx(0.1, abs=0.02)


def test_text_is_set_in_the_layouts_fonts(tmp_path):
    shutil.copy(ROOT / "fonts" / "Vollkorn-Bold.ttf", tmp_path / "mine.ttf")
    layout = "theme: {fonts: {fancy: mine.ttf}}\n" + PIECE % "art.svg"

    def width(family):
        body = f'<text y="40" fill="red" style="font: 20px {family}">Market</text>'
        return printed(tmp_path, body, layout=layout).patch(0, RED).size[0]

    assert width("fancy") == width("Missing, 'Vollkorn'") > width("body") + 2
    assert width("DejaVu Sans") == width("serif") == width("body")


def test_art_may_link_to_files_in_the_layouts_folder(tmp_path):
    (tmp_path / "my dot.png").write_bytes(picture("red"))
    write(tmp_path / "parts" / "look.css", "#box {fill: url(#g)}")
    write(
        tmp_path / "parts" / "all.svg",
        SVG % '<style>@import "look.css";</style><linearGradient id="g"><stop stop-color="blue"/>'
        '</linearGradient><rect id="box" x="50" width="20" height="20"/>',
    )
    body = (
        '<image id="g" href="my%20dot.png" width="20" height="20"/><use href="parts/all.svg#box"/>'
    )
    pdf = printed(tmp_path, body)
    assert pdf.patch(0, RED) == pytest.approx((5, 5, 15, 15), abs=0.3)
    assert pdf.patch(0, BLUE) == pytest.approx((30, 5, 40, 15), abs=0.3)
    (tmp_path / "my dot.png").write_bytes(picture("blue"))
    assert not printed(tmp_path).patch(0, RED)


@pytest.mark.parametrize(
    "body",
    [
        '<image width="60" height="60" href="../photo.png"/>',
        '<image width="60" height="60" xmlns:x="http://www.w3.org/1999/xlink" x:href="{photo}"/>',
        '<filter id="f"><feImage href="{photo}"/></filter>' + SQUARE % 'filter="url(#f)"',
        '<use href="../other.svg#a"/>',
        SQUARE % 'fill="url(../other.svg#g)"',
        embedded((SVG % '<image width="60" height="60" href="../photo.png"/>').encode(), "svg+xml"),
    ],
    ids=["image", "prefix", "filter", "use", "paint", "art in art"],
)
def test_links_obey_the_layouts_folder_rules(tmp_path, body):
    (tmp_path / "photo.png").write_bytes(picture("red"))
    shapes = '<linearGradient id="g"><stop stop-color="red"/></linearGradient>'
    write(tmp_path / "other.svg", SVG % (shapes + SQUARE % 'id="a" fill="red"'))
    folder = tmp_path / "game"
    write(folder / "art.svg", SVG % body.replace("{photo}", str(tmp_path / "photo.png")))
    message = refusal(folder, PIECE % "art.svg")
    assert "art.svg:2:" in message
    assert "is outside the layout's folder" in message
    assert printed(folder, None, "--allow", tmp_path).patch(0, RED)


def test_a_picture_on_a_hidden_layer_need_not_exist(tmp_path):
    assert checked(tmp_path, '<g display="none"><image href="../sketch.png"/></g>') == ""


DOUBLING = "".join(
    f'<g id="a{n + 1}"><use href="#a{n}"/><use href="#a{n}"/></g>' for n in range(25)
)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('<image href="https://example.invalid/a.png"/>', "fetches nothing"),
        ('<image href="gone.png"/>', "there is no file"),
        ('<image href="art.svg"/>', "linking to itself"),
        (embedded(picture("red")[:50]), "not a whole PNG"),
        ('<g id="a"><use href="#a"/></g>', "limit of 64"),
        ("<g>" * 70 + "</g>" * 70, "limit of 64"),
        (f'<text id="a0">A</text>{DOUBLING}', "50,000 shapes"),
        (f'<path id="a0" d="M0 0{"h1" * 999}"/>{DOUBLING}', "500,000 segments"),
        ('<path d="M0 0L1e99 5"/>', "too large"),
        (f"<text>{'word ' * 20_000}</text>", "50,000 characters"),
        (f"<style>{'a{}' * 60_000}</style>", "50,000 rules"),
        ("<g>", "not valid SVG"),
    ],
    ids=lambda value: value[:20],
)
def test_damaged_or_enormous_art_is_refused_at_its_line(tmp_path, body, words):
    write(tmp_path / "art.svg", SVG % body)
    message = refusal(tmp_path, PIECE % "art.svg")
    assert "art.svg:2:" in message
    assert words in message


def test_art_that_takes_too_long_is_given_up(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "ART_SECONDS", 0)
    tries, draw = [], RenderedArt._draw
    monkeypatch.setattr(RenderedArt, "_draw", lambda *a: tries.append(a) or draw(*a))
    write(tmp_path / "art.svg", SVG % PIXELS["a filter"])
    layout = "components: {a: {size: 50, each: 9, front: {image: art.svg}}}"
    assert "art.svg: drawing this art is over the limit" in refusal(tmp_path, layout)
    assert len(tries) == 1


def test_endless_brackets_in_a_style_are_refused(tmp_path):
    write(tmp_path / "art.svg", SVG % (SQUARE % f'style="fill:{"(" * 50_000}"'))
    assert "art.svg: this art is nested past" in refusal(tmp_path, PIECE % "art.svg")


def test_entities_may_hold_plain_text_only(tmp_path):
    doctype = '<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [%s]>'
    art = SVG % (SQUARE % 'style="&st0;"')
    write(tmp_path / "art.svg", doctype % '<!ENTITY st0 "fill:red">' + art)
    assert printed(tmp_path).patch(0, RED)
    for entities in ('<!ENTITY a "aa"><!ENTITY st0 "&a;&a;">', '<!ENTITY st0 SYSTEM "game.yaml">'):
        write(tmp_path / "art.svg", doctype % entities + art)
        assert "XML entity" in refusal(tmp_path, PIECE % "art.svg")


def test_compressed_art_and_a_declared_encoding(tmp_path):
    art = SVG % '<text y="40" font-size="30" fill="red">Привет</text>'
    write(tmp_path / "art.svg", art)
    packed = gzip.compress(('<?xml version="1.0" encoding="windows-1251"?>' + art).encode("cp1251"))
    (tmp_path / "art.svgz").write_bytes(packed)
    assert printed(tmp_path).patch(0, RED) == printed(tmp_path, layout=PIECE % "art.svgz").patch(
        0, RED
    )
    (tmp_path / "art.svgz").write_bytes(packed[:40])
    assert "art.svgz: this is not a whole" in refusal(tmp_path, PIECE % "art.svgz")
