// What a player has selected for a move, but not yet sent: dice or cards in the tray, or cells of a map.

import { refuse } from "./actions.js";
import { byId } from "./shared.js";

let state = null;
let changed = () => {};
// Places in the tray. On a map, they are the numbers of cells.
let tapped = [];
let ways = [];

export function onSelection(callback) {
  changed = callback;
}

export function keepSelection(next) {
  if (next.at !== state?.at) tapped = [];
  state = next;
  const { tray, onMap, buttons } = state.decision ?? {};
  const places = new Map(onMap && tray?.map(({ text }, place) => [text, place]));
  ways = places.size ? buttons.flatMap(({ accepts }) => accepts ?? []).map(({ texts }) => texts.map((text) => places.get(text))) : [];
}

// The legal ways to place on the map that cover these cells.
export const waysOver = (cells) => ways.filter((way) => cells.every((cell) => way.includes(cell)));

export const tappedCells = () => tapped;

// On a map, the selection completes itself as soon as just one way is left.
export function selection() {
  const open = tapped.length ? waysOver(tapped) : [];
  const isOne = open.length > 0 && open.every((way) => String(way) === String(open[0]));
  return isOne ? open[0] : tapped;
}

export function select(places) {
  tapped = places;
  refuse(byId("dock"), "");
  changed();
}

export function toggle(place) {
  select(tapped.includes(place) ? tapped.filter((other) => other !== place) : [...tapped, place]);
}
