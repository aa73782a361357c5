// The end of a game: who won, and a chart of each figure, turn by turn.

import { html, redraw, seatColor, svg } from "./nodes.js";
import { byId } from "./shared.js";

const DASHES = ["", "9 5", "2 5", "12 4 2 4", "5 5", "14 8"];
const MARGIN = { left: 40, right: 14, top: 12, bottom: 44 };
let state = null;
let charted = 0;

export function showResult(next) {
  state = next;
  const { result, players } = state;
  // Drawn at its real width, so that its text is never scaled down.
  const width = Math.max(240, Math.min(720, byId("panes").clientWidth - 32));
  redraw(byId("result"), [result, charted, width], () => {
    if (!result) return [];
    const shown = result.charts[charted] ?? result.charts[0];
    const choose = (index) => () => {
      charted = index;
      showResult(state);
    };
    const choice = (one, index) =>
      html("button", { type: "button", "data-key": index, "aria-pressed": one === shown, onclick: choose(index) }, one.label);
    const score = ({ name, isWinner }, seat) => html("li", { ...seatColor(seat), class: isWinner ? "won" : null }, html("b", {}, result.scores[seat]), " ", name);
    return [
      html("h2", {}, result.detail),
      result.scores.length > 0 && html("ul", { class: "scores", "aria-label": "Final scores" }, players.map(score)),
      shown && chart(shown, players, width),
      shown && html("ul", { class: "legend" }, players.map(({ name }, seat) => html("li", seatColor(seat), swatch(seat), name))),
      result.charts.length > 1 && html("div", { class: "choices", role: "group", "aria-label": "Figure to chart" }, result.charts.map(choice)),
    ];
  });
}

function swatch(seat) {
  return svg("svg", { width: 30, height: 10, "aria-hidden": true }, svg("path", { class: "series", d: "M2 5h26", "stroke-dasharray": DASHES[seat % 6] }));
}

// Whole, round numbers that span the values.
function ticks(low, high, most) {
  const rough = Math.max(1, (high - low) / most);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].find((size) => size * power >= rough) * power;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.max(1, Math.ceil(high / step) - first) + 1 }, (_, index) => (first + index) * step);
}

function chart({ label, per, series }, players, width) {
  const height = innerWidth < 900 ? 220 : 340;
  const turns = Math.max(1, ...series.map((values) => values.length - 1));
  const levels = ticks(Math.min(0, ...series.flat()), Math.max(...series.flat()), 5);
  const x = (turn) => MARGIN.left + (turn / turns) * (width - MARGIN.left - MARGIN.right);
  const y = (value) => MARGIN.top + ((levels.at(-1) - value) / (levels.at(-1) - levels[0])) * (height - MARGIN.top - MARGIN.bottom);
  const known = (values) => values.flatMap((value, turn) => (value === null ? [] : [[x(turn), y(value)]]));
  const summary = players.map(({ name }, seat) => `${name} ${series[seat].map((value) => value ?? "unknown").join(", ")}`).join("; ");
  return svg(
    "svg",
    { class: "chart", width, height, role: "img", "aria-label": `${label} after each ${per}: ${summary}` },
    levels.map((level) => [
      svg("path", { class: "level", d: `M${x(0)} ${y(level)}H${x(turns)}` }),
      svg("text", { x: x(0) - 8, y: y(level) + 5, "text-anchor": "end" }, level),
    ]),
    ticks(0, turns, 8).filter((turn) => turn <= turns).map((turn) => svg("text", { x: x(turn), y: height - 24, "text-anchor": "middle" }, turn)),
    svg("text", { x: x(turns / 2), y: height - 4, "text-anchor": "middle" }, `${label} after each ${per}`),
    series.map((values, seat) =>
      svg(
        "g",
        seatColor(seat),
        svg("polyline", { class: "series", points: known(values).map((point) => point.join(",")).join(" "), "stroke-dasharray": DASHES[seat % 6] }),
        known(values).slice(-1).map(([cx, cy]) => svg("circle", { cx, cy, r: 5 })),
      ),
    ),
  );
}

addEventListener("resize", () => state && showResult(state));
