// Follows the server's state. Text from a layout only ever goes into textContent.

import { copyOf, counted, showKit } from "./gallery.js";

const RETRY_MS = 1000;
const byId = (id) => document.getElementById(id);
const controls = byId("view").elements;
let seen = "";
let request = new AbortController();

function view() {
  return { paper: controls.paper.value, ink: controls.ink.value };
}

function setStatus(kind, text) {
  document.body.dataset.status = kind;
  byId("status").textContent = text;
  if (kind === "error" || kind === "offline") byId("pdf").removeAttribute("href");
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

function show({ file, proof, kit, checked, problems }) {
  const errors = problems.filter((problem) => problem.severity === "error");
  const warnings = problems.filter((problem) => problem.severity === "warning");
  listProblems(byId("errors"), errors);
  listProblems(byId("warnings").querySelector(".problems"), warnings);
  byId("warnings").hidden = !warnings.length;
  byId("warnings").querySelector("summary").textContent = counted(warnings.length, "warning");
  byId("title").textContent = kit?.title ?? file;
  byId("about").textContent = kit?.revision ? `${file} · rules revision ${kit.revision}` : file;
  byId("empty").hidden = kit?.sheets.length !== 0;
  document.title = `${errors.length ? "✗ " : ""}${kit?.title ?? file} · boardgen`;
  if (errors.length) {
    const picture = kit ? " · showing the last good version" : "";
    setStatus("error", counted(errors.length, "error") + picture);
  } else if (checked) setStatus("current", "Up to date");
  else setStatus("checking", "Checking the other pieces…");
  if (kit) showKit(proof, kit);
}

// A browser allows few connections to one server, so a hidden tab holds none.
async function untilVisible() {
  while (document.hidden) {
    await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
  }
}

async function follow() {
  for (;;) {
    await untilVisible();
    request = new AbortController();
    try {
      const query = new URLSearchParams({ ...view(), seen });
      const response = await fetch(`state?${query}`, { signal: request.signal });
      if (response.status === 204) continue;
      const state = await response.json();
      seen = state.tag;
      show(state);
    } catch (failure) {
      if (failure.name === "AbortError") continue;
      seen = "";
      setStatus("offline", "No answer from boardgen preview · see its terminal");
      await new Promise((wake) => setTimeout(wake, RETRY_MS));
    }
  }
}

function applyControls() {
  document.body.style.setProperty("--scale", `${controls.zoom.value / 100}mm`);
  history.replaceState(null, "", `?${new URLSearchParams(new FormData(byId("view")))}`);
}

for (const [name, value] of new URLSearchParams(location.search)) {
  const control = controls.namedItem(name);
  if (control) control.value = value;
  if (control?.selectedIndex < 0) control.selectedIndex = 0;
}
byId("view").addEventListener("input", ({ target }) => {
  applyControls();
  if (target === controls.zoom) return;
  seen = "";
  request.abort();
});
document.addEventListener("visibilitychange", () => document.hidden && request.abort());
applyControls();
follow();
