// Keeps the reader's place through a zoom, an enlargement, a reload and the Tab key.

import { byId } from "./shared.js";

const header = document.querySelector("header");
const gallery = byId("gallery");
const figures = () => [...gallery.querySelectorAll("figure")];
const top = () => header.offsetHeight;
let isRestored = false;
let zoomPlace = null;
let tabbedAt = null;

export function isOnScreen(node) {
  const box = node.getBoundingClientRect();
  const seen = Math.min(box.bottom, innerHeight) - Math.max(box.top, top());
  return seen > Math.min(box.height, innerHeight - top()) / 3;
}

// The first figure under the header, and what part of it is above the header's edge.
function currentPlace() {
  const all = figures();
  const index = all.findIndex((figure) => figure.getBoundingClientRect().bottom > top() + 40);
  if (index < 0 || scrollY === 0) return null;
  const box = all[index].getBoundingClientRect();
  return { index, part: (top() - box.top) / box.height };
}

function goTo(place) {
  const box = figures()[place?.index]?.getBoundingClientRect();
  if (box) scrollBy(0, box.top + place.part * box.height - top());
}

// Makes a change, and scrolls back to the same figure. All the steps of one zoom keep to the same one.
export function keepingPlace(change) {
  const place = zoomPlace?.scrolled === scrollY ? zoomPlace : currentPlace();
  change();
  goTo(place);
  zoomPlace = place && { ...place, scrolled: scrollY };
}

export function restorePlace() {
  if (isRestored) return;
  isRestored = true;
  const { place, enlarged = [] } = JSON.parse(sessionStorage.getItem("place")) ?? {};
  const all = figures();
  for (const index of enlarged) if (all[index]) enlarge(all[index], true);
  goTo(place);
}

function enlarge(figure, isLarge) {
  figure.classList.toggle("enlarged", isLarge);
  for (const picture of figure.querySelectorAll(".picture")) picture.ariaPressed = isLarge;
}

history.scrollRestoration = "manual";
addEventListener("pagehide", () => {
  if (!isRestored) return;
  const enlarged = figures().flatMap((figure, index) => (figure.matches(".enlarged") ? [index] : []));
  sessionStorage.setItem("place", JSON.stringify({ place: currentPlace(), enlarged }));
});
new ResizeObserver(() => gallery.style.setProperty("--header", `${top()}px`)).observe(header);

gallery.addEventListener("click", ({ target }) => {
  const picture = target.closest(".picture");
  if (!picture) return;
  enlarge(picture.closest("figure"), picture.ariaPressed !== "true");
  picture.scrollIntoView({ block: "nearest", inline: "nearest" });
});
addEventListener("keydown", ({ key }) => {
  tabbedAt = key === "Tab" ? scrollY : null;
  if (key !== "Escape") return;
  const large = [...gallery.querySelectorAll(".enlarged")];
  const watched = large.find(isOnScreen);
  keepingPlace(() => large.forEach((figure) => enlarge(figure, false)));
  watched?.scrollIntoView({ block: "nearest" });
});
for (const ending of ["keyup", "pointerdown"]) addEventListener(ending, () => (tabbedAt = null));

// Tab goes on from what is on the screen, and never leaves the focus under the header.
gallery.addEventListener("focusin", ({ target, relatedTarget }) => {
  if (tabbedAt === null) return;
  scrollTo(0, tabbedAt);
  tabbedAt = null;
  const isFromAfar = !gallery.contains(relatedTarget) || !isOnScreen(relatedTarget);
  const nearby = isFromAfar && !isOnScreen(target) && [...gallery.querySelectorAll(".picture")].find(isOnScreen);
  const picture = nearby || target;
  picture.focus({ preventScroll: true });
  picture.scrollIntoView({ block: "nearest", inline: "nearest" });
});
