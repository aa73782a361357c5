// Draws a map of the rules with what is on it, and takes taps on its cells. Lengths are in cells.

import { act } from "./actions.js";
import { html, painted, svg } from "./nodes.js";
import { select, selection, tappedCells, toggle, waysOver } from "./selection.js";

const MOST_SHAPES = 4;
// A wider map has room for a letter on a cell, but not for a word.
const WIDEST_WITH_WORDS = 6;
const LONGEST_WORD = 6;
// The room for names: left, top, right and bottom.
const MARGINS = { squares: [0.55, 0.55, 0.05, 0.05], places: [0.7, 0.1, 0.7, 0.6] };

function outline(form, [x, y], attributes) {
  if (form === "places") return svg("circle", { cx: x, cy: y, r: 0.5, ...attributes });
  if (form === "squares") return svg("rect", { x: x - 0.5, y: y - 0.5, width: 1, height: 1, ...attributes });
  const corner = (_, index) => {
    const angle = ((index + (form === "pointed" ? 0.5 : 0)) * Math.PI) / 3;
    return `${x + Math.cos(angle) / Math.sqrt(3)},${y + Math.sin(angle) / Math.sqrt(3)}`;
  };
  return svg("polygon", { points: Array.from({ length: 6 }, corner).join(" "), ...attributes });
}

const label = ([x, y], size, text, attributes) => svg("text", { x, y: y + size * 0.35, "font-size": size, ...attributes }, text);
const colorOf = ({ seat, color }) => (seat === null || seat === undefined ? painted(color) : { "--paint": `var(--seat-${seat % 6})`, "--on-paint": "#fff" });

// One letter for a word, or two if another word on the map begins alike.
function lettersOf({ text, letter }, all) {
  const start = (word, length) => [...word].slice(0, length).join("");
  const isShared = all.some((other) => other.text !== text && start(other.text, 1) === start(text, 1));
  return letter ?? start(text, 1).toUpperCase() + (isShared ? ([...text][1] ?? "") : "");
}

function names({ form, cells, centres }, isBare) {
  if (form === "places") return cells.map((name, cell) => label([centres[cell][0], centres[cell][1] + 0.76], 0.38, name, { class: "place" }));
  if (form !== "squares") return cells.map((name, cell) => isBare(cell) && label(centres[cell], 0.3, name, { class: "axis" }));
  const axis = (part, at) => [...new Map(cells.map((name, cell) => [name.match(part)[0], at(centres[cell])]))];
  return [...axis(/\D+/, ([x]) => [x, -0.28]), ...axis(/\d+/, ([, y]) => [-0.3, y])].map(([name, at]) => label(at, 0.4, name, { class: "axis" }));
}

function linkOf({ centres, isOneWay }, ends, attributes, length) {
  const [[x1, y1], [x2, y2]] = ends.map((cell) => centres[cell]);
  const [far, turn] = [Math.hypot(x2 - x1, y2 - y1), (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI];
  return svg(
    "g",
    attributes,
    svg("path", { d: `M0 0H${far}${isOneWay ? "m-0.8 -0.18l0.25 0.18l-0.25 0.18" : ""}`, transform: `translate(${x1} ${y1}) rotate(${turn})` }),
    length !== undefined && length !== 1 && label([(x1 + x2) / 2, (y1 + y2) / 2], 0.42, length, { class: "place" }),
  );
}

// What is on one cell: a kind of land fills it, and pieces and numbers share it.
function contents(form, [x, y], marks, wordFor) {
  const land = marks.findLast((mark) => mark.form === "land");
  const things = marks.filter((mark) => mark !== land && (mark.form !== "land" || !mark.isPrinted));
  const across = Math.ceil(Math.sqrt(things.length));
  const side = 0.8 / across;
  const thing = (mark, index) => {
    const [row, rows] = [Math.floor(index / across), Math.ceil(things.length / across)];
    const at = [x + ((index % across) - (across - 1) / 2) * side, y + (row - (rows - 1) / 2) * side];
    if (mark.form === "number") return label(at, side * Math.min(0.8, 1.7 / mark.text.length), mark.text, { class: "number", ...colorOf(mark) });
    return svg("g", { class: "counter", ...colorOf(mark) }, svg("circle", { cx: at[0], cy: at[1], r: side / 2 }), label(at, side * 0.6, wordFor(mark)));
  };
  const word = land && wordFor(land);
  const sign = () =>
    land.picture ? svg("image", { href: land.picture, x: x - 0.42, y: y - 0.42, width: 0.84, height: 0.84 }) : label([x, y], word.length > 2 ? 0.3 : 0.5, word);
  return [land && svg("g", { class: land.isPrinted ? "land printed" : "land", ...painted(land.color) }, outline(form, [x, y], {}), !things.length && sign()), things.map(thing)];
}

// For each cell that takes a tap now: whether it is lit, and what the tap does.
function tapsOf({ decision: { onMap, buttons } }, count) {
  if (onMap.options) return onMap.options.map(({ cell, isAllowed, action }) => ({ cell, isAllowed, tap: () => act(action) }));
  const [tapped, selected] = [tappedCells(), selection()];
  const lit = new Set(waysOver(tapped).flat());
  const tap = (cell) => () => {
    if (lit.has(cell)) toggle(cell);
    else if (waysOver([cell]).length) select([cell]);
    else act({ ...buttons.find(({ accepts }) => accepts).action, selected: [cell] });
  };
  return Array.from({ length: count }, (_, cell) => ({ cell, isAllowed: lit.has(cell), isSelected: selected.includes(cell), tap: tap(cell) }));
}

export function mapOf({ map, marks, isTapped }, state) {
  const drawing = state.maps[map];
  const { form, size, cells, centres, lands, links } = drawing;
  const [left, top, right, bottom] = MARGINS[form] ?? [0.05, 0.05, 0.05, 0.05];
  const [width, height] = [size[0] + left + right, size[1] + top + bottom];
  const held = lands.map((land) => (land ? [{ ...land, form: "land", isPrinted: true }] : []));
  for (const mark of marks) for (const cell of mark.cells) held[cell].push(mark);
  const kinds = [...new Map(held.flat().filter((mark) => mark.form !== "number").map((mark) => [mark.text, mark])).values()];
  const isWhole = ({ form, text }) => form === "land" && size[0] <= WIDEST_WITH_WORDS && text.length <= LONGEST_WORD;
  const wordFor = (mark) => (isWhole(mark) ? mark.text : lettersOf(mark, kinds));
  const nameOf = (cell) => [cells[cell], ...held[cell].map(({ text }) => text)].join(", ");

  const taps = isTapped ? tapsOf(state, cells.length) : [];
  const hinted = isTapped ? (state.hint?.values ?? []).map(({ text }) => cells.indexOf(text)).filter((cell) => cell >= 0) : [];
  const selected = [...taps.filter((one) => one.isSelected).map((one) => one.cell), ...(isTapped ? state.decision.onMap.picked : [])];
  const picture = svg(
    "svg",
    { viewBox: `${-left} ${-top} ${width} ${height}`, role: "img", "aria-label": cells.flatMap((_, cell) => (held[cell].length ? nameOf(cell) : [])).join("; ") || "empty" },
    marks.flatMap((mark) => mark.links.map((ends) => linkOf(drawing, ends, { class: "way taken", ...colorOf(mark) }))),
    links.map(({ ends, length }) => linkOf(drawing, ends, { class: "way" }, length)),
    centres.map((centre, cell) => [outline(form, centre, { class: "cell" }), contents(form, centre, held[cell], wordFor)]),
    names(drawing, (cell) => !held[cell].length),
    taps.map(({ cell, isAllowed }) => isAllowed && outline(form, centres[cell], { class: "lit" })),
    selected.map((cell) => outline(form, centres[cell], { class: "selected" })),
    hinted.map((cell) => outline(form, centres[cell], { class: "hinted" })),
  );
  const keys = taps.map(({ cell, isAllowed, isSelected, tap }) =>
    html("button", {
      type: "button",
      "data-key": `${map} ${cell}`,
      "data-allowed": isAllowed,
      "aria-label": nameOf(cell),
      "aria-pressed": isSelected,
      "aria-description": isAllowed ? null : "not allowed now",
      tabindex: isAllowed ? null : -1,
      "--x": (centres[cell][0] + left) / width,
      "--y": (centres[cell][1] + top) / height,
      onclick: tap,
    }),
  );
  const explained = kinds.filter((mark) => !isWhole(mark) && !state.players.some(({ name }) => name === mark.text));
  const entry = (mark) => html("li", {}, mark.picture ? html("img", { src: mark.picture, alt: "" }) : html("b", colorOf(mark), wordFor(mark)), html("bdi", {}, mark.text));
  return [
    html("div", { class: "map", "data-form": form, "--across": width, "--aspect": width / height }, picture, keys),
    explained.length > 0 && html("ul", { class: "key" }, explained.map(entry)),
  ];
}

// A small picture of each shape that can be placed, if there are only a few.
export function shapesOf({ maps, decision }) {
  const { form, centres } = maps[decision.onMap.map];
  const apart = (way) => way.flatMap((one) => way.map((other) => Math.round(10 * Math.hypot(centres[one][0] - centres[other][0], centres[one][1] - centres[other][1])))).sort();
  const shapes = [...new Map(waysOver([]).map((way) => [String(apart(way)), way.map((cell) => centres[cell])])).values()].filter((shape) => shape.length);
  if (form === "places" || shapes.length > MOST_SHAPES) return [];
  return shapes.map((shape) => {
    const [[left, right], [top, bottom]] = [0, 1].map((axis) => [Math.min, Math.max].map((end) => end(...shape.map((centre) => centre[axis]))));
    const viewBox = `${left - 0.65} ${top - 0.65} ${right - left + 1.3} ${bottom - top + 1.3}`;
    return svg("svg", { class: "shape", viewBox, role: "img", "aria-label": `A shape of ${shape.length} cells` }, shape.map((centre) => outline(form, centre, {})));
  });
}
