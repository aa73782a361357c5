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
    if (drawnFrom.get(child) !== text) update(child, entry, index);
    drawnFrom.set(child, text);
  });
}

function updateItem(figure, { name, size, copies, pictures }) {
  figure.style.setProperty("--width", size[0]);
  figure.style.setProperty("--height", size[1]);
  figure.lastElementChild.textContent = copies > 1 ? `${name} × ${copies}` : name;
  const faces = pictures.map((path, side) => [path, `${name} ${SIDES[side]}`.trim()]);
  match(figure.firstElementChild, "picture", faces, (picture, [path, label]) => {
    picture.firstElementChild.alt = label;
    point(picture, path);
  });
}

function updateSection(section, { id, title, noun, items }) {
  const sizes = new Set(items.map((item) => `${item.size.join(" × ")} mm`));
  const count = items.reduce((sum, item) => sum + item.copies, 0);
  const facts = [counted(count, noun), ...(sizes.size === 1 ? sizes : [])];
  section.id = id;
  section.querySelector("span").textContent = title;
  section.querySelector("small").textContent = facts.join(" · ");
  match(section.lastElementChild, "item", items, updateItem);
}

export function showKit(proof, { components, sheets }) {
  if (proof === shownProof) return;
  shownProof = proof;
  const sections = components.map(({ key, ...rest }) => ({ id: `c-${key}`, noun: "piece", ...rest }));
  if (sheets.length) sections.push({ id: "sheets", title: "Sheets to print", noun: "page", items: sheets });
  match(document.getElementById("gallery"), "section", sections, updateSection);
  const links = sections.map(({ id, title }) => [id, title]);
  match(document.getElementById("contents"), "link", links, (link, [id, title]) => {
    link.href = `#${encodeURIComponent(id)}`;
    link.textContent = title;
  });
  refresh(proof);
}

document.getElementById("gallery").addEventListener("click", ({ target }) => {
  const picture = target.closest(".picture");
  picture?.closest("figure").classList.toggle("enlarged");
  picture?.scrollIntoView({ block: "nearest" });
});
