// The pieces and sheets. Nodes are updated in place, which keeps the scroll position.

import { forget, point, refresh } from "./pictures.js";
import { byId, copyOf, counted } from "./shared.js";

const SIDES = ["front", "back"];
const drawnFrom = new WeakMap();
let shownProof = null;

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

function updateItem(figure, { name, spoken, size, pictures, copies, isPage, heading, guides = [] }) {
  figure.id = heading?.id ?? "";
  figure.querySelector("h2 span").textContent = heading?.title ?? "";
  figure.querySelector("h2 small").textContent = heading?.facts ?? "";
  figure.querySelector("figcaption").textContent = copies > 1 ? `${name} × ${copies}` : name;
  figure.classList.toggle("page", isPage);
  figure.style.setProperty("--width", size[0]);
  figure.style.setProperty("--height", size[1]);
  figure.style.setProperty("--faces", pictures.length);
  const isSheet = pictures[0].startsWith("sheets");
  const faces = pictures.map((path, side) => [path, isSheet ? spoken : `${spoken} ${SIDES[side]}`, guides, size]);
  match(figure.querySelector(".faces"), "picture", faces, (picture, [path, label]) => {
    picture.firstElementChild.alt = label;
    point(picture, path);
    drawGuides(picture.querySelector(".guides"), size, guides);
  });
}

// Both lines get a white edge, so that they show on any art.
function drawGuides(overlay, size, [cut = "", safe = ""]) {
  overlay.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
  [cut + safe, cut, safe].forEach((line, index) => overlay.children[index].setAttribute("d", line));
}

function spokenName({ name, isPage }, title, number) {
  if (!name) return number ? `${title} ${number}` : title;
  return `${isPage && title ? `${title}: ` : ""}${name.replaceAll("_", " ")}`;
}

// A component's heading is part of its first piece, so that small components can share a row.
function updateSection(section, { id, title, items }) {
  const sizes = new Set(items.map((item) => `${item.size.join(" × ")} mm`));
  const count = items.reduce((sum, item) => sum + item.copies, 0);
  const noun = id === "sheets" || items[0].isPage ? "page" : "piece";
  const facts = [counted(count, noun), ...(sizes.size === 1 ? sizes : [])].join(" · ");
  section.dataset.id = id;
  const entries = items.map((item, index) => ({
    ...item,
    spoken: spokenName(item, id === "sheets" ? "" : title, items.length > 1 && index + 1),
    heading: index ? null : { id, title, facts },
  }));
  match(section, "item", entries, updateItem);
}

export function showKit(proof, { components, sheets }) {
  if (proof === shownProof) return;
  shownProof = proof;
  const sections = components.map((component, index) => ({ id: `part${index + 1}`, ...component }));
  if (sheets.length) sections.push({ id: "sheets", title: "Sheets to print", items: sheets });
  match(byId("gallery"), "section", sections, updateSection);
  const links = sections.map(({ id, title }) => [id, title]);
  match(byId("contents"), "link", links, (link, [id, title]) => {
    link.href = `#${id}`;
    link.textContent = title;
  });
  refresh(proof);
}
