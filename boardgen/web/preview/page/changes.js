// Points to pieces that a save changed while they were off the screen.

import { isOnScreen } from "./place.js";
import { byId, counted } from "./shared.js";

const button = byId("changes").firstElementChild;
let before = null;
let unseen = [];

// The pieces that are new. If some were only taken away, the one that stands where they were.
function changedIndexes(old, now) {
  const known = new Set(old);
  const fresh = now.flatMap((piece, index) => (known.has(piece) ? [] : [index]));
  if (fresh.length || old.join() === now.join()) return fresh;
  const first = now.findIndex((piece, index) => piece !== old[index]);
  return [first < 0 ? now.length - 1 : first];
}

export function noteChanges(view, components, digests) {
  const pieces = components
    .flatMap(({ items }) => items)
    .map(({ name, size, copies }, index) => JSON.stringify([name, size, copies, digests[index]]));
  const figures = byId("gallery").querySelectorAll("figure");
  const changed = before?.view === view ? changedIndexes(before.pieces, pieces) : [];
  if (changed.length) unseen = changed.map((index) => figures[index]).filter(Boolean);
  before = { view, pieces };
  update();
}

function update() {
  unseen = unseen.filter((figure) => figure.isConnected && !isOnScreen(figure));
  button.hidden = !unseen.length;
  if (button.hidden) return;
  const [next] = unseen;
  const arrow = next.getBoundingClientRect().top < innerHeight / 2 ? "↑" : "↓";
  const name = next.querySelector("img").alt.replace(/ front$/, "");
  const others = unseen.length > 1 ? ` and ${counted(unseen.length - 1, "other")}` : "";
  button.textContent = `${arrow} ${name}${others} changed`;
}

button.addEventListener("click", () => {
  const figure = unseen.shift();
  figure.scrollIntoView();
  figure.querySelector(".picture").focus({ preventScroll: true });
  figure.querySelector(".picture").animate({ outlineColor: ["#f0b93f", "#f0b93f", "transparent"] }, 1200);
  update();
});
addEventListener("scrollend", update);
