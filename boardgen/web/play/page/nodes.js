// Builds DOM nodes. Text from players and layouts only ever becomes a text node or an attribute.

const SVG = "http://www.w3.org/2000/svg";
// For each face of a die, where its pips are, as keys of a telephone's keypad.
const PIPS = ["", "5", "37", "357", "1379", "13579", "134679"];
const drawnFrom = new WeakMap();

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else if (value !== null && value !== undefined) node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

export const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);
export const svg = (tag, attributes = {}, ...children) => filled(document.createElementNS(SVG, tag), attributes, children);

// Rebuilds a node only if its data has changed, and gives the focus back to the same control.
export function redraw(node, data, build) {
  const text = JSON.stringify(data);
  if (drawnFrom.get(node) === text) return;
  drawnFrom.set(node, text);
  const hadFocus = node.contains(document.activeElement);
  const { key } = document.activeElement.dataset;
  node.replaceChildren(...[build(data)].flat(Infinity).filter(Boolean));
  if (!hadFocus) return;
  const controls = [...node.querySelectorAll("button:enabled")];
  (controls.find((control) => control.dataset.key === key) ?? controls[0])?.focus({ preventScroll: true });
}

export const seatColor = (seat) => ({ "--seat": `var(--seat-${seat % 6})` });

export function dieFace(face, attributes = {}) {
  const pips = [...(PIPS[face] ?? "")].map((key) =>
    svg("circle", { cx: 27 + 23 * ((key - 1) % 3), cy: 27 + 23 * Math.floor((key - 1) / 3), r: 9.5 }),
  );
  return svg(
    "svg",
    { class: "die", viewBox: "0 0 100 100", role: "img", "aria-label": face, ...attributes },
    svg("rect", { x: 3, y: 3, width: 94, height: 94, rx: 20 }),
    pips.length ? pips : svg("text", { x: 50, y: 68 }, face),
  );
}

// A thrown or picked value: a die, one of the layout's pieces, or plain words.
export function valueNode({ text, die, picture, isWide }) {
  if (picture) return html("img", { class: isWide ? "piece wide" : "piece", src: picture, alt: text });
  return die ? dieFace(text) : html("span", { class: "word" }, text);
}

// Values within a sentence. A piece is too small to read there, so it gets its name as well.
export function inline(values) {
  return values.map((value) =>
    value.picture ? html("span", { class: "word" }, !value.isWide && html("img", { src: value.picture, alt: "" }), value.text) : valueNode(value),
  );
}
