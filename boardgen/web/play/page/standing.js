// Every player's figures, the effects in force, and the story of the game so far.

import { html, inline, redraw, seatColor } from "./nodes.js";
import { byId } from "./shared.js";

const LATEST_LINES = 2;

function figure({ label, icon, values, words }, tag) {
  const picture = icon && html("img", { class: "icon", src: icon, alt: "", title: label });
  if (words) return html(tag, { class: "figure sentence" }, picture, words);
  const name = html("span", { class: "label" }, label);
  return html(tag, { class: "figure" }, picture, name, " ", html("span", { class: "values" }, values.length ? inline(values) : "–"));
}

function badge({ name, isBot, isOut, isWinner, hasChosen }) {
  const word = isWinner ? "won" : isOut ? "out" : hasChosen ? "ready" : isBot && !/^bot\b/i.test(name) && "bot";
  return word && html("small", {}, word);
}

export function showStanding({ players, table, inTurn, actor, result }) {
  byId("players").dataset.count = players.length;
  byId("players").dataset.brief = players.every(({ figures }) => figures.length < 2 && figures.every(({ values }) => values.length < 2));
  redraw(byId("players"), [players, result ? null : inTurn, result ? null : actor], ([, current, acting]) =>
    players.map(({ name, isOut, isWinner, figures }, index) =>
      html(
        "li",
        { ...seatColor(index), "aria-current": index === acting || null, "data-in-turn": index === current || null, class: isWinner ? "won" : isOut ? "out" : null },
        html("b", { class: "name" }, html("span", {}, name), badge(players[index])),
        html("span", { class: "figures" }, figures.map((one) => figure(one, "span"))),
      ),
    ),
  );
  redraw(byId("table"), table, () => table.map((one) => figure(one, "li")));
}

function line({ seat, kind, text, values, gain }) {
  const color = seat === null ? {} : seatColor(seat);
  return html("li", { "data-kind": kind, ...color }, html("bdi", {}, text), " ", inline(values), gain && [" ", html("small", {}, gain)]);
}

// Each round's heading, with its lines under it. The latest of both come first.
function newestFirst(story) {
  const rounds = [[]];
  for (const told of story) {
    if (told.kind === "round") rounds.unshift([told]);
    else rounds[0].splice(rounds[0][0]?.kind === "round" ? 1 : 0, 0, told);
  }
  return rounds.flat();
}

export function showStory({ story }) {
  redraw(byId("feed"), story, () => newestFirst(story).map(line));
  const latest = story.filter(({ kind }) => kind !== "round").slice(-LATEST_LINES);
  redraw(byId("latest"), latest, () => latest.map(line));
}
