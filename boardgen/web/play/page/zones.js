// What lies on the table and in front of each player: piles, rows of cards, and maps.

import { act } from "./actions.js";
import { mapOf } from "./maps.js";
import { html, redraw, seatColor, valueNode } from "./nodes.js";
import { selection } from "./selection.js";
import { byId } from "./shared.js";

let state = null;
let followedAt = null;

export function showZones(next) {
  if (next.at !== state?.at && byId("held").querySelector("[data-allowed]")) byId("held").close();
  state = next;
  byId("game").classList.toggle("mapped", Object.keys(state.maps).length > 0);
  const holder = byId("zones");
  while (holder.childElementCount > state.zones.length) holder.lastElementChild.remove();
  while (holder.childElementCount < state.zones.length) holder.append(html("section", { class: "pane" }));
  state.zones.forEach((group, place) => {
    const pane = holder.children[place];
    Object.assign(pane.dataset, { tab: group.key });
    pane.ariaLabel = group.title;
    pane.style.setProperty("--seat", seatColor(group.seat ?? state.actor)["--seat"]);
    const tapping = group.zones.some(({ isTapped }) => isTapped) && [state.at, selection(), state.hint];
    redraw(pane, [group, tapping, state.session, state.revision], () => [group.seat !== null && html("h2", {}, group.title), group.zones.map(zoneOf)]);
  });
}

// Scrolls to what is to be tapped, or else to the player's hand, once for each position.
export function followChoice() {
  const wanted = [".current .zone:has([data-allowed=true])", ".current .zone:has([data-allowed])", ".chosen [data-picked]", ".current .zone"];
  const zone = wanted.map((selector) => byId("zones").querySelector(selector)).find(Boolean);
  if (!zone || followedAt === state.at) return;
  followedAt = state.at;
  zone.scrollIntoView({ block: "nearest" });
}

function zoneOf(zone) {
  const draw = { pile: pileOf, cards: rowOf, map: () => mapOf(zone, state) }[zone.kind];
  return html("div", { class: "zone", "data-kind": zone.kind, "data-picked": zone.isPicked || null, role: "group", "aria-label": zone.label }, html("h3", {}, zone.label), draw(zone));
}

function lookAt(...children) {
  byId("held").lastElementChild.replaceChildren(...children.flat().filter(Boolean));
  byId("held").showModal();
}

function pileOf({ label, count, top, contents }) {
  const item = ({ text, count }) => html("li", {}, html("bdi", {}, text), count > 1 && html("small", {}, ` ×${count}`));
  const open = () => lookAt(html("h2", {}, `${label}: ${count}`), top && html("p", {}, "On top: ", html("b", {}, top.text)), html("ul", { class: "contents" }, contents.map(item)));
  return html(
    "button",
    { type: "button", class: "pile", "data-key": label, "data-face-up": top ? "" : null, "data-empty": count ? null : "", "aria-label": `${label}: ${count}`, onclick: open },
    html("b", {}, count),
    top && html("small", {}, "top: ", html("bdi", {}, top.text)),
  );
}

function rowOf({ label, cards }) {
  const places = cards.map((card, place) => (card.isGap ? html("span", { class: "gap" }) : cardOf(card, `${label} ${place}`)));
  return html("div", { class: "row" }, places.length ? places : html("span", { class: "none" }, "none"));
}

// A plain card can be read where it lies, so a tap plays it. A printed one is first enlarged.
function cardOf(card, key) {
  const { text, picture, count, seat, isOld, moves } = card;
  const isAllowed = moves.length ? moves.some((move) => move.isAllowed) : null;
  const tap = () => (!picture && moves.length === 1 ? act(moves[0].action) : lookAt(valueNode({ ...card, isNamed: false }), html("div", { class: "moves" }, moves.map(moveOf))));
  return html(
    "button",
    { type: "button", class: isOld ? "card old" : "card", "data-key": key, "data-allowed": isAllowed, "aria-description": isAllowed === false ? "not allowed now" : null, onclick: tap },
    valueNode(picture || card.details ? { ...card, isNamed: Boolean(picture) } : { text, details: [] }),
    seat !== undefined && html("bdi", { class: "owner", ...seatColor(seat) }, state.players[seat].name),
    count > 1 && html("span", { class: "copies" }, `×${count}`),
  );
}

function moveOf({ label, gain, isAllowed, action }) {
  const play = () => {
    byId("held").close();
    act(action);
  };
  const attributes = { type: "button", class: isAllowed ? "move primary" : "move primary dim", "data-allowed": isAllowed, ...seatColor(state.actor), onclick: play };
  return html("button", attributes, html("span", {}, label), gain && html("small", {}, gain));
}
