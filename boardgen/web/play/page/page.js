// Follows the table's state, and hands it to each part of the page.

import { act, hasSent, noteShown, onAnswer } from "./actions.js";
import { showBoards } from "./boards.js";
import { showDock } from "./dock.js";
import { showForms } from "./forms.js";
import { html, redraw } from "./nodes.js";
import { showResult } from "./result.js";
import { keepSelection, onSelection } from "./selection.js";
import { byId, follow } from "./shared.js";
import { showStanding, showStory } from "./standing.js";
import { showZones } from "./zones.js";

let shown = null;

function notice({ text, detail, isFault, offer }) {
  const button = offer && html("button", { type: "button", class: "plain", onclick: () => act({ do: "new" }) }, offer);
  const words = detail ? html("details", {}, html("summary", {}, text), html("pre", {}, detail)) : html("span", {}, text);
  return html("div", { class: isFault ? "banner bad" : "banner" }, words, button);
}

// While players choose at once, a move that is half made and a hint show only on the page that asked.
function discreet(state) {
  const { decision, zones } = state;
  if (!decision?.isTogether || decision.isBot) return state;
  const hint = hasSent("hint", state.at) ? state.hint : null;
  if (!decision.draftedAt || hasSent("move", decision.draftedAt)) return { ...state, hint };
  const untouched = (zone) => ({ ...zone, isTapped: false, cards: zone.cards?.map((card) => ({ ...card, moves: [] })) });
  const { thrown, setting } = decision;
  return {
    ...state,
    hint,
    decision: { thrown, setting, prompt: "is choosing…", buttons: [], canGoBack: true },
    zones: zones.map((group) => ({ ...group, zones: group.zones.map(untouched) })),
  };
}

function show(news) {
  const state = discreet(news);
  byId("offline").textContent = "";
  byId("game").classList.remove("adrift");
  // The answer to a tap and the news for all pages may arrive in either order.
  if (state.session === shown?.session && state.version <= shown.version) return;
  const isFirst = !shown;
  shown = state;
  document.title = `${state.title} · boardgen`;
  byId("title").textContent = state.title;
  byId("round").textContent = state.stage ?? "";
  byId("undo").disabled = !state.canUndo;
  byId("setup").hidden = !state.setup;
  byId("game").hidden = Boolean(state.setup);
  redraw(byId("notices"), state.notices, (notices) => notices.map(notice));
  showForms(state);
  keepSelection(state);
  if (!state.setup) for (const part of [showStanding, showStory, showDock, showZones, showBoards, showResult]) part(state);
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
onSelection(() => [showDock, showZones].forEach((part) => part(shown)));
follow({ show, lost, patienceMs: 15000 });
byId("undo").addEventListener("click", () => act({ do: "undo" }));
