// Follows the server's state. Text from a layout only ever goes into textContent.

import { noteChanges } from "./changes.js";
import { showKit } from "./gallery.js";
import { keepingPlace, restorePlace } from "./place.js";
import { byId, copyOf, counted, follow } from "./shared.js";

const controls = byId("view").elements;

function view() {
  return { paper: controls.paper.value, ink: controls.ink.value };
}

function described({ paper, ink }) {
  const label = [...controls.paper.options].find((option) => option.value === paper).text;
  return `${label} in ${ink} ink`;
}

function setStatus(kind, text) {
  document.body.dataset.status = kind;
  byId("status").textContent = text;
  linkPdf();
}

function linkPdf() {
  if (["error", "offline"].includes(document.body.dataset.status)) byId("pdf").removeAttribute("href");
  else byId("pdf").href = `kit.pdf?${new URLSearchParams(view())}`;
}

function listProblems(list, problems) {
  list.replaceChildren();
  for (const problem of problems) {
    const entry = list.appendChild(copyOf("problem"));
    for (const part of ["place", "message", "source", "hint"]) {
      entry.querySelector(`.${part}`).textContent = problem[part];
    }
  }
}

// The list of errors scrolls, and opens to the whole window when they do not all fit.
function offerAllErrors(isOpen) {
  const [button, list] = [byId("all-errors"), byId("errors")];
  button.ariaExpanded = "false";
  button.hidden = list.scrollHeight <= list.clientHeight;
  list.tabIndex = list.childElementCount ? 0 : -1;
  button.ariaExpanded = isOpen && !button.hidden;
  const all = list.childElementCount > 1 ? `all ${counted(list.childElementCount, "error")}` : "all";
  button.textContent = isOpen ? "Show the kit" : `Show ${all}`;
}

function lastGood(shownView) {
  if (!shownView) return "";
  const [shown, wanted] = [described(shownView), described(view())];
  return ` · showing the last good version${shown === wanted ? "" : `, on ${shown}, not ${wanted}`}`;
}

function show({ file, proof, kit, view: shownView, digests, checked, problems }) {
  const errors = problems.filter((problem) => problem.severity === "error");
  const warnings = problems.filter((problem) => problem.severity === "warning");
  listProblems(byId("errors"), errors);
  offerAllErrors(byId("all-errors").ariaExpanded === "true");
  listProblems(byId("warnings").querySelector(".problems"), warnings);
  byId("warnings").hidden = !warnings.length;
  byId("warnings").querySelector("summary").textContent = counted(warnings.length, "warning");
  byId("title").textContent = kit?.title ?? file;
  byId("about").textContent = kit?.revision ? `${file} · rules revision ${kit.revision}` : file;
  byId("empty").hidden = kit?.sheets.length !== 0;
  byId("play").hidden = !kit?.playable;
  document.title = `${errors.length ? "✗ " : ""}${kit?.title ?? file} · boardgen`;
  if (errors.length) setStatus("error", counted(errors.length, "error") + lastGood(shownView));
  else if (checked) setStatus("current", "Up to date");
  else setStatus("checking", "Checking the other pieces…");
  if (!kit) return;
  showKit(proof, kit);
  restorePlace();
  if (digests) noteChanges(described(shownView), kit.components, digests);
}

function applyControls() {
  document.body.style.setProperty("--zoom", controls.zoom.value / controls.zoom.defaultValue);
  document.body.classList.toggle("with-guides", controls.guides.checked);
  history.replaceState(null, "", `?${new URLSearchParams(new FormData(byId("view")))}`);
}

for (const [name, value] of new URLSearchParams(location.search)) {
  const control = controls.namedItem(name);
  if (control === controls.guides) control.checked = true;
  else if (control) control.value = value;
  if (control?.selectedIndex < 0) control.selectedIndex = 0;
}
applyControls();
const askAfresh = follow({
  query: view,
  show,
  lost: () => setStatus("offline", "No answer from boardgen preview · see its terminal"),
});
byId("view").addEventListener("input", ({ target }) => {
  keepingPlace(applyControls);
  if (target === controls.zoom || target === controls.guides) return;
  linkPdf();
  askAfresh();
});
byId("all-errors").addEventListener("click", ({ target }) => offerAllErrors(target.ariaExpanded !== "true"));
