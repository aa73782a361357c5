// The dock is the panel with the decision at hand: dice to tap in, things to pick, and moves.

import { act, refuse } from "./actions.js";
import { shapesOf } from "./maps.js";
import { html, inline, redraw, seatColor, valueNode } from "./nodes.js";
import { selection, toggle } from "./selection.js";
import { byId } from "./shared.js";

const SWITCHES = { real: ["Let the page throw", "Let the page draw"], page: ["Use real dice", "Draw by hand"] };
let state = null;
// The faces of a throw that have been tapped, but not yet sent.
let entered = [];
// Keys that may be the start of a longer face, as 1 is on a d20.
let typed = "";

export function showDock(next) {
  if (next.at !== state?.at) entered = [];
  state = next;
  if (!state.decision?.throwing) typed = "";
  const { decision, players, actor, settings, hint, result } = state;
  byId("dock").style.setProperty("--seat", result ? "var(--gold)" : seatColor(actor)["--seat"]);
  redraw(byId("prompt"), [result?.headline, players[actor].name, decision?.prompt], ([end, name, prompt]) =>
    end ? html("span", { class: "winner" }, end) : [html("b", {}, name), " ", html("span", {}, prompt)],
  );
  byId("setting").textContent = decision?.setting ?? "";
  redraw(byId("decision"), [decision, entered, selection(), typed, settings.dice, hint], () =>
    decision ? controls(decision) : button("again", { class: "primary", onclick: () => act({ do: "new" }) }, "Play another game"),
  );
  redraw(byId("helpers"), [decision, settings], () => decision && helpers(decision));
}

function update(change) {
  change();
  refuse(byId("dock"), "");
  showDock(state);
}

function button(key, attributes, ...children) {
  return html("button", { type: "button", "data-key": key, ...attributes }, children);
}

function controls({ isBot, thrown, tray, throwing, buttons, onMap }) {
  const isTappingIn = throwing && !isBot && state.settings.dice === "real";
  return [
    // The last throw is hidden beside a tray or a keypad, where it would look like a button.
    tray && !onMap ? trayOf(tray) : thrown.length > 0 && !isTappingIn && thrownOf(thrown),
    isTappingIn && keypad(throwing),
    isTappingIn && typed && html("p", { class: "hint", role: "status" }, `${typed}… Type the next digit, or press Enter for ${typed}`),
    (buttons.length > 0 || (throwing && !isTappingIn)) &&
      html(
        "div",
        { class: "moves", "data-many": buttons.length > 6 || null },
        throwing && !isTappingIn && button("throw", { class: "move primary", onclick: () => act({ do: "throw" }) }, throwing.label),
        tray && onMap && shapesOf(state),
        entered.length ? [] : buttons.map(moveButton),
      ),
    state.hint && html("p", { class: "hint", role: "status" }, state.hint.text, " ", inline(state.hint.values)),
  ];
}

function thrownOf(values) {
  const things = values.map((value) => html("span", { class: "thing" }, valueNode(value)));
  return html("div", { class: "tray", role: "group", "aria-label": "Thrown" }, things);
}

function trayOf(values) {
  const items = values.map((value, index) =>
    button(`tray ${index}`, { class: "thing", "aria-pressed": selection().includes(index), onclick: () => toggle(index) }, valueNode(value)),
  );
  return html("div", { class: "tray", role: "group", "aria-label": "To pick from" }, items);
}

function keypad({ count, faces, kept, isDraw }) {
  const enter = (index) => {
    const faces = [...entered, index];
    update(() => ([entered, typed] = [faces.length < count ? faces : entered, ""]));
    if (faces.length === count) act({ do: "throw", faces });
  };
  const takeBack = (place) => update(() => (entered = entered.toSpliced(place, 1)));
  const places = Array.from({ length: count }, (_, place) => {
    const face = faces[entered[place]];
    return face
      ? button(`entered ${place}`, { class: "thing", "aria-label": `Take back ${face.text}`, onclick: () => takeBack(place) }, valueNode(face))
      : html("span", { class: "thing blank" });
  });
  const isUsedUp = (index) => entered.filter((other) => other === index).length >= faces[index].left;
  const keys = faces.map((face, index) =>
    button(`face ${index}`, { class: "thing", "data-face": face.text, disabled: isUsedUp(index) || null, onclick: () => enter(index) }, valueNode(face)),
  );
  return [
    count + kept.length > 1 &&
      html(
        "div",
        { class: "tray entry", role: "group", "aria-label": `${entered.length} of ${count} tapped in` },
        kept.map((value) => html("span", { class: "thing kept" }, valueNode(value))),
        places,
      ),
    html("div", { class: "keypad", "data-many": faces.length > 12 || null, role: "group", "aria-label": isDraw ? "Tap what you drew" : "Tap what you threw" }, keys),
  ];
}

// The server lists the selections that a move takes, so a button can show if this is one of them.
function moveButton({ label, value, values, picked = [], gain, isAllowed, accepts, isPass, action }) {
  const selected = selection();
  const chosen = selected.map((index) => state.decision.tray[index].text).sort();
  if (selected.length && accepts) {
    const match = accepts.find(({ texts }) => JSON.stringify(texts.toSorted()) === JSON.stringify(chosen));
    [values, gain, isAllowed] = [[], match?.gain, Boolean(match)];
  } else if (accepts && state.decision.onMap && state.decision.buttons.length === 1) isAllowed = false;
  values = [...picked, ...(values ?? [])];
  const kind = value ? "option" : isPass ? "plain" : "primary";
  return button(
    JSON.stringify(action),
    {
      class: `move ${kind}${isAllowed ? "" : " dim"}`,
      "data-allowed": isAllowed,
      "data-short": (value && !value.die && !value.picture && !value.details && value.text.length < 3) || null,
      "aria-description": isAllowed ? null : "not allowed now",
      onclick: () => act({ ...action, selected }),
    },
    value ? valueNode(value) : html("span", {}, label, values.length > 0 && " ", inline(values)),
    gain && html("small", {}, gain),
  );
}

function helpers({ isBot, throwing, canHint, canGoBack }) {
  const link = (key, label, action) => button(key, { class: "link", onclick: () => act(action) }, label);
  const { dice, pace } = state.settings;
  if (isBot) return link("pause", pace === "paused" ? "Let the bots play" : "Pause the bots", { do: "pause" });
  return [
    canGoBack && link("back", "‹ Back", { do: "back" }),
    throwing && link("dice", SWITCHES[dice][Number(throwing.isDraw)], { do: "settings", dice: dice === "real" ? "page" : "real" }),
    canHint && link("hint", "Hint", { do: "hint" }),
  ];
}

// A face is entered as soon as the keys can mean no other. Until then, Enter, a space or a comma ends it.
addEventListener("keydown", (event) => {
  const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
  if (repeat || ctrlKey || metaKey || altKey || target.closest("dialog, form")) return;
  const faces = [...byId("decision").querySelectorAll("[data-face]")];
  const isEnd = typed && ["Enter", " ", ","].includes(key);
  if (typed && ["Backspace", "Escape"].includes(key)) return update(() => (typed = ""));
  if (!faces.length || !(isEnd || key.length === 1)) return;
  const text = isEnd ? typed : typed + key;
  const mayGoOn = !isEnd && /^-?\d*$/.test(text) && faces.some(({ dataset: { face } }) => face !== text && face.startsWith(text));
  const exact = faces.find(({ dataset }) => dataset.face === text);
  if (!(typed || mayGoOn || exact)) return;
  event.preventDefault();
  if (exact && !mayGoOn) {
    typed = "";
    exact.click();
  }
  update(() => (typed = mayGoOn ? text : ""));
  if (!(exact || mayGoOn)) refuse(byId("dock"), `there is no ${text} to throw`);
});
