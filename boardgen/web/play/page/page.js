// Follows the table's state, and hands it to each part of the page.

import { act, noteShown, onAnswer } from "./actions.js";
import { showBoards } from "./boards.js";
import { showDock } from "./dock.js";
import { showForms } from "./forms.js";
import { html, redraw } from "./nodes.js";
import { showResult } from "./result.js";
import { byId, follow } from "./shared.js";
import { showStanding, showStory } from "./standing.js";

let shown = null;

function notice({ text, detail, isFault, offer }) {
  const button = offer && html("button", { type: "button", class: "plain", onclick: () => act({ do: "new" }) }, offer);
  const words = detail ? html("details", {}, html("summary", {}, text), html("pre", {}, detail)) : html("span", {}, text);
  return html("div", { class: isFault ? "banner bad" : "banner" }, words, button);
}

function show(state) {
  byId("offline").textContent = "";
  byId("game").classList.remove("adrift");
  // The answer to a tap and the news for all pages may arrive in either order.
  if (state.session === shown?.session && state.version <= shown.version) return;
  const isFirst = !shown;
  shown = state;
  document.title = `${state.title} · boardgen`;
  byId("title").textContent = state.title;
  byId("round").textContent = state.round ? `Round ${state.round}` : "";
  byId("undo").disabled = !state.canUndo;
  byId("setup").hidden = !state.setup;
  byId("game").hidden = Boolean(state.setup);
  redraw(byId("notices"), state.notices, (notices) => notices.map(notice));
  showForms(state);
  if (!state.setup) for (const part of [showStanding, showStory, showDock, showBoards, showResult]) part(state);
  if (isFirst) byId("panes").scrollTop = sessionStorage.getItem("scrolled");
  noteShown(state);
}

function lost(status) {
  byId("game").classList.add("adrift");
  const words =
    status === 403
      ? "This link no longer works. Scan the new code in boardgen’s terminal."
      : "No answer from boardgen. The page will catch up when it is back.";
  if (byId("offline").textContent !== words) byId("offline").textContent = words;
}

addEventListener("pagehide", () => sessionStorage.setItem("scrolled", byId("panes").scrollTop));
onAnswer(show);
follow({ show, lost, patienceMs: 15000 });
byId("undo").addEventListener("click", () => act({ do: "undo" }));
