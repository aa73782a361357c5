// The pieces and sheets. Nodes are updated in place, which keeps the scroll position.

import { forget, point, refresh } from "./pictures.js";

const SIDES = ["front", "back"];
const drawnFrom = new WeakMap();
let shownProof = null;

export function copyOf(template) {
  return document.getElementById(template).content.firstElementChild.cloneNode(true);
}

export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

// Give `parent` one child for each entry, and touch only those whose entry has changed.
function match(parent, template, entries, update) {
  while (parent.childElementCount > entries.length) {
    forget(parent.lastElementChild);
    parent.lastElementChild.remove();
  }
  const children = [...parent.children];
  entries.forEach((entry, index) => {
    const child = children[index] ?? parent.appendChild(copyOf(template));
    const text = JSON.stringify(entry);
    if (drawnFrom.get(child) !== text) update(child, entry);
    drawnFrom.set(child, text);
  });
}

function updateItem(figure, { name, size, pictures, copies, isPage, heading }) {
  figure.id = heading?.id ?? "";
  figure.querySelector("h2 span").textContent = heading?.title ?? "";
  figure.querySelector("h2 small").textContent = heading?.facts ?? "";
  figure.querySelector("figcaption").textContent = copies > 1 ? `${name} × ${copies}` : name;
  figure.classList.toggle("page", isPage);
  figure.style.setProperty("--width", size[0]);
  figure.style.setProperty("--height", size[1]);
  const faces = pictures.map((path, side) => [path, `${name} ${SIDES[side]}`.trim()]);
  match(figure.querySelector(".faces"), "picture", faces, (picture, [path, label]) => {
    picture.firstElementChild.alt = label;
    point(picture, path);
  });
}

// The heading rides on the first piece, so that small components can share a row.
function updateSection(section, { id, title, items }) {
  const sizes = new Set(items.map((item) => `${item.size.join(" × ")} mm`));
  const count = items.reduce((sum, item) => sum + item.copies, 0);
  const noun = id === "sheets" || items[0].isPage ? "page" : "piece";
  const facts = [counted(count, noun), ...(sizes.size === 1 ? sizes : [])].join(" · ");
  section.dataset.id = id;
  match(section, "item", items.with(0, { ...items[0], heading: { id, title, facts } }), updateItem);
}

export function showKit(proof, { components, sheets }) {
  if (proof === shownProof) return;
  shownProof = proof;
  const sections = components.map((component, index) => ({ id: `part${index + 1}`, ...component }));
  if (sheets.length) sections.push({ id: "sheets", title: "Sheets to print", items: sheets });
  match(document.getElementById("gallery"), "section", sections, updateSection);
  const links = sections.map(({ id, title }) => [id, title]);
  match(document.getElementById("contents"), "link", links, (link, [id, title]) => {
    link.href = `#${id}`;
    link.textContent = title;
  });
  refresh(proof);
}

document.getElementById("gallery").addEventListener("click", ({ target }) => {
  const picture = target.closest(".picture");
  picture?.closest("figure").classList.toggle("enlarged");
  picture?.scrollIntoView({ block: "nearest" });
});
