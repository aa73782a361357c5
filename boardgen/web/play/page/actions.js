// Sends taps to the server, which alone knows the rules. Each names the position it was made in.

import { byId } from "./shared.js";

// A finger that comes down twice must not play whatever has just appeared under it.
const DOUBLE_TAP_MS = 350;
let shown = null;
let show = () => {};
let isBusy = false;
let lastTap = null;
const sent = new Set();

export function onAnswer(callback) {
  show = callback;
}

export function noteShown(state) {
  if (state.at !== shown?.at) refuse(byId("dock"), "");
  shown = state;
  guard();
}

// Whether it was this page that sent such an action in this position.
export const hasSent = (action, at) => sent.has(`${action} ${at}`);

export function refuse(area, words) {
  area.querySelector(".refusal").textContent = words;
}

function isUnderLastTap(button) {
  if (!lastTap?.hasActed || performance.now() - lastTap.time > DOUBLE_TAP_MS) return false;
  const { left, right, top, bottom } = button.getBoundingClientRect();
  return lastTap.x >= left && lastTap.x <= right && lastTap.y >= top && lastTap.y <= bottom;
}

// Disables the buttons while a tap is on its way, and briefly the one under the last tap.
function guard() {
  for (const button of document.querySelectorAll("#dock button, #undo, #zones [data-allowed]")) {
    button.ariaDisabled = isBusy || isUnderLastTap(button) ? "true" : null;
  }
}

// Resolves to whether the server did it. If not, the reason is shown in `area`.
export async function act(action, area = byId("dock")) {
  if (isBusy) return false;
  isBusy = true;
  sent.add(`${action.do} ${shown.at}`);
  if (lastTap) lastTap.hasActed = true;
  guard();
  let refusal = "";
  try {
    const response = await fetch("act", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ at: shown.at, ...action }),
      signal: AbortSignal.timeout(8000),
    });
    const answer = await response.json();
    if (answer.state) show(answer.state);
    refusal = answer.refusal ?? "";
  } catch {
    refusal = "That got no answer from boardgen. Once it is back, look whether it was played.";
  }
  refuse(area, refusal);
  isBusy = false;
  guard();
  setTimeout(guard, Math.max(0, DOUBLE_TAP_MS + 5 - (performance.now() - (lastTap?.time ?? 0))));
  return !refusal;
}

addEventListener(
  "click",
  (event) => {
    if (event.target.closest("[aria-disabled=true]")) event.stopPropagation();
    else lastTap = event.detail ? { x: event.clientX, y: event.clientY, time: performance.now() } : null;
  },
  { capture: true },
);
