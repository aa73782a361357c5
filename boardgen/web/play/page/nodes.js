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

// The layout chooses a colour, so black or white is chosen to be read on it.
export function painted(color) {
  if (!color) return {};
  const [red, green, blue] = [1, 3, 5].map((at) => (parseInt(color.slice(at, at + 2), 16) / 255) ** 2.2);
  return { "--paint": color, "--on-paint": 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.25 ? "#14233f" : "#fff" };
}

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
export function valueNode({ text, die, picture, isWide, isNamed, color, of, details }) {
  // A card with many words on it is too small to read here, so its name goes with it.
  if (isNamed) return html("span", { class: "named" }, valueNode({ text: "", picture, isWide }), html("bdi", { class: "caption" }, text));
  if (picture) return html("img", { class: isWide ? "piece wide" : "piece", src: picture, alt: text });
  if (details) return plainCard(text, details, color);
  if (die) return dieFace(text, { ...painted(color), "aria-label": of ? `${of} ${text}` : text });
  return html("span", { class: color ? "word painted" : "word", ...painted(color) }, text);
}

// A card that the kit does not print: its name, and its values.
function plainCard(name, details, color) {
  const rows = details.map(([key, value]) => html("span", {}, html("i", {}, key), " ", value));
  return html("span", { class: "plain-card", ...painted(color) }, html("b", {}, name), rows);
}

// Values within a sentence. A piece is too small to read there, so it gets its name as well.
export function inline(values) {
  return values.map((value) =>
    value.picture ? html("span", { class: "word" }, !(value.isWide || value.isNamed) && html("img", { src: value.picture, alt: "" }), value.text) : valueNode({ ...value, details: null }),
  );
}
