// The layout's boards. Each picture is fetched once, and the pen's marks are drawn over it.

import { dieFace, html, redraw, seatColor, svg } from "./nodes.js";
import { byId } from "./shared.js";
import { followChoice } from "./zones.js";

const [RESULT, TABLE, STORY] = ["result", "table", "story"];
const WIDE = matchMedia("(min-width: 900px)");
const marked = new WeakMap();
const followed = new WeakSet();
let state = null;
let enlarged = null;
// The tab that was tapped. It holds until the turn passes.
let chosen = JSON.parse(sessionStorage.getItem("tab"));

const MARKS = {
  tick(x, y, width, height) {
    const r = Math.min(width, height) * 0.36;
    const d = `M${x - r} ${y - r}Q${x} ${y - r / 6} ${x + r} ${y + r}M${x + r} ${y - r}Q${x - r / 6} ${y} ${x - r} ${y + r}`;
    return svg("path", { class: "pen", d, "stroke-width": r * 0.42 });
  },
  ring(x, y, width, height) {
    const line = Math.min(2, Math.min(width, height) / 8);
    return svg("rect", { class: "pen ring", x: x - width / 2, y: y - height / 2, width, height, rx: Math.min(4, width / 2, height / 2), "stroke-width": line });
  },
  write(x, y, width, height, text) {
    const size = Math.min(height * 0.85, (width * 1.4) / Math.max(2, text.length), 16);
    return svg("text", { class: "pen", x, y: y + size * 0.34, "font-size": size }, text);
  },
  picture: (x, y, width, height, href) => svg("image", { href, x: x - width * 0.45, y: y - height * 0.45, width: width * 0.9, height: height * 0.9 }),
  dice: (x, y, width, height, faces) =>
    inRow(x, y, width * 0.9, height * 0.9, faces, (face, left, top, side) => dieFace(face, { class: "die pen", x: left, y: top, width: side, height: side })),
  pawn: (x, y, width, height, seats) =>
    inRow(x, y, width, height * 0.8, seats, (seat, left, top, side) =>
      svg(
        "svg",
        { class: "pawn", viewBox: "0 0 10 10", x: left, y: top, width: side, height: side, ...seatColor(seat) },
        svg("circle", { cx: 5, cy: 5, r: 4.4 }),
        svg("text", { x: 5, y: 7 }, [...state.players[seat].name][0]),
      ),
    ),
  count(x, y, width, height, count) {
    if (!count) return svg("rect", { class: "gone", x: x - width / 2, y: y - height / 2, width, height });
    const r = Math.min(width, height) * 0.18;
    const [cx, cy] = [x + width / 2 - r * 1.1, y + height / 2 - r * 1.1];
    return svg("g", { class: "count" }, svg("circle", { cx, cy, r }), svg("text", { x: cx, y: cy + r * 0.42, "font-size": r * 1.3 }, `×${count}`));
  },
};

function inRow(x, y, width, height, items, draw) {
  const side = Math.min(height, width / items.length);
  return items.map((item, index) => draw(item, x + (index - items.length / 2) * side, y - side / 2, side));
}

function drawFace(node, { picture, size: [width, height], name, isPage, marks }) {
  redraw(node, [picture, width, height], () => [html("img", { src: picture, alt: "" }), svg("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true })]);
  node.ariaLabel = name;
  node.style.setProperty("--aspect", width / height);
  node.classList.toggle("sheet", isPage);
  const known = marked.get(node);
  const isFresh = (mark) => known && mark.kind !== "count" && !known.has(JSON.stringify(mark));
  marked.set(node, new Set(marks.map((mark) => JSON.stringify(mark))));
  redraw(node.lastElementChild, marks, () =>
    marks.map((mark) => svg("g", { "data-mark": mark.kind, class: isFresh(mark) ? "fresh" : null }, MARKS[mark.kind](...mark.box, mark.value))),
  );
}

// Scrolls to the latest mark, as a phone shows only a strip of a board.
function followPen() {
  const panes = byId("panes");
  const mark = [...panes.querySelectorAll(".current .fresh")].at(-1);
  if (!mark || followed.has(mark) || WIDE.matches) return;
  followed.add(mark);
  const [box, room] = [mark.getBoundingClientRect(), panes.getBoundingClientRect()];
  if (box.top < room.top || box.bottom > room.bottom) panes.scrollBy({ top: (box.top + box.bottom - room.top - room.bottom) / 2, behavior: "smooth" });
}

// Gives `parent` this many children. It keeps those it has, so that pictures do not load again.
function fill(parent, count, make) {
  while (parent.childElementCount > count) parent.lastElementChild.remove();
  while (parent.childElementCount < count) parent.append(make(parent.childElementCount));
  return [...parent.children];
}

function drawBoard(pane, { key, title, seat, faces }, place) {
  const [heading, holder] = pane.children;
  heading.textContent = title;
  pane.style.setProperty("--width", faces[0].size[0]);
  pane.dataset.tab = key;
  pane.dataset.faces = faces.length > 2 ? "many" : faces.length;
  pane.style.setProperty("--seat", seat === null ? "var(--pen)" : seatColor(seat)["--seat"]);
  pane.style.setProperty("--aspect", faces[0].size[0] / faces[0].size[1]);
  pane.style.setProperty("--across", Math.ceil(faces.length / Math.ceil(faces.length / 6)));
  const open = (face) => () => {
    enlarged = { place, face };
    byId("closeup").lastElementChild.replaceChildren();
    byId("closeup").showModal();
    drawCloseup();
  };
  fill(holder, faces.length, (face) => html("button", { class: "face", type: "button", onclick: open(face) })).forEach((node, face) => drawFace(node, faces[face]));
}

// Zooms in or out, and keeps the spot that was tapped under the finger.
function zoom({ currentTarget: face, clientX, clientY, detail }) {
  const before = face.getBoundingClientRect();
  face.ariaPressed = face.ariaPressed !== "true";
  if (!detail) return;
  const after = face.getBoundingClientRect();
  const scale = after.width / before.width;
  face.parentElement.scrollBy(after.x + (clientX - before.x) * scale - clientX, after.y + (clientY - before.y) * scale - clientY);
}

function drawCloseup() {
  const board = enlarged && state.boards[enlarged.place];
  if (!board?.faces[enlarged.face]) return;
  const [node] = fill(byId("closeup").lastElementChild, 1, () => html("button", { class: "face", type: "button", title: "Zoom", onclick: zoom }));
  node.style.setProperty("--seat", board.seat === null ? "var(--pen)" : seatColor(board.seat)["--seat"]);
  node.style.setProperty("--width", board.faces[enlarged.face].size[0]);
  drawFace(node, board.faces[enlarged.face]);
}

// Draws the boards. A phone shows one tab. A wide window shows a player's boards beside those of the table.
export function showBoards(next) {
  state = next;
  const { boards, zones, focus, result, turn } = state;
  const panes = fill(byId("boards"), boards.length, () => html("section", { class: "pane" }, html("h2"), html("div")));
  panes.forEach((pane, place) => drawBoard(pane, boards[place], place));
  byId("result").hidden = !result;

  const tabs = tabsOf(state);
  const moment = result ? "end" : [...boards, ...zones].some((board) => board.seat !== null) ? turn : "play";
  const usual = [RESULT, `seat ${focus}`, ...tabs.keys()].find((tab) => tabs.has(tab));
  const current = chosen?.moment === moment && tabs.has(chosen.tab) ? chosen.tab : usual;
  const isShown = (tab) => tab === current || (WIDE.matches && tab === TABLE && current !== RESULT);
  // The table's cards and maps go with each player's. A wide window has room for everyone's.
  const isAlong = (tab) => ![RESULT, STORY].includes(current) && (tab === TABLE || (WIDE.matches && !boards.length));
  for (const pane of byId("panes").querySelectorAll(".pane")) {
    const { tab } = pane.dataset;
    pane.classList.toggle("current", isShown(tab) || (pane.parentElement === byId("zones") && isAlong(tab)));
    pane.classList.toggle("chosen", tab === current);
  }

  const choose = (tab) => () => {
    sessionStorage.setItem("tab", JSON.stringify((chosen = { tab, moment })));
    showBoards(state);
  };
  byId("tabs").hidden = tabs.size < 2;
  redraw(byId("tabs"), [[...tabs], current, moment], () =>
    [...tabs].map(([tab, title]) => html("button", { type: "button", "data-key": tab, "aria-pressed": tab === current, onclick: choose(tab) }, title)),
  );
  drawCloseup();
  followPen();
  followChoice();
}

// The tabs' titles, by key. It also moves the story: a wide window with boards has it in the dock.
function tabsOf({ boards, zones, result }) {
  const shared = boards.filter(({ seat }) => seat === null);
  const own = [...boards, ...zones].filter(({ seat }) => seat !== null);
  const isBeside = WIDE.matches && boards.length + zones.length > 0;
  const home = byId(isBeside ? "dock" : "panes");
  if (byId("story").parentElement !== home) home.append(byId("story"));
  const tabs = [
    result && [RESULT, "Result"],
    ...own.map(({ key, title }) => [key, title]),
    shared.length && !(WIDE.matches && own.length) && [TABLE, shared.length > 1 ? "Table" : shared[0].title],
    zones.length && !shared.length && !own.length && [TABLE, "Table"],
    !isBeside && [STORY, "Moves"],
  ];
  return new Map(tabs.filter(Boolean));
}

byId("closeup").addEventListener("close", () => (enlarged = null));
WIDE.addEventListener("change", () => state && showBoards(state));
