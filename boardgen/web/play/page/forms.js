// The seats of a new game, the menu, notes and corrections.

import { act, refuse } from "./actions.js";
import { html, seatColor } from "./nodes.js";
import { byId } from "./shared.js";

let state = null;
let seatsShownAt = null;

export function showForms(next) {
  state = next;
  for (const form of document.forms) {
    for (const [name, value] of Object.entries(state.settings)) {
      if (form.elements[name]) form.elements[name].value = value;
    }
  }
  byId("log").textContent = `Rules revision ${state.revision}. The log is saved in ${state.log}`;
  for (const button of byId("menu").querySelectorAll("button[value]")) {
    button.hidden = Boolean(state.setup) || (button.value === "correct" && !state.correctable.length);
  }
  if (state.setup && seatsShownAt !== state.at) {
    seatsShownAt = state.at;
    showSeats(state.setup.seats);
  }
}

function readSeats() {
  return [...byId("seats").children].map((row) => ({
    name: row.querySelector("[type=text]").value.trim(),
    bot: row.querySelector("[type=checkbox]").checked,
  }));
}

function showSeats(seats) {
  const { fewest, most } = state.setup;
  const row = ({ name, bot }, seat) =>
    html(
      "li",
      seatColor(seat),
      html("span", { class: "token", "aria-hidden": true }, seat + 1),
      html("input", { type: "text", value: name, maxlength: 40, autocomplete: "off", placeholder: "Name", "aria-label": `Name of player ${seat + 1}` }),
      html("label", { class: "bot" }, html("input", { type: "checkbox", checked: bot || null, "aria-label": `Player ${seat + 1} is a bot` }), "Bot"),
      seats.length > fewest &&
        html("button", { type: "button", class: "link", "aria-label": `Remove player ${seat + 1}`, onclick: () => showSeats(readSeats().toSpliced(seat, 1)) }, "×"),
    );
  byId("seats").replaceChildren(...seats.map(row));
  byId("add-seat").hidden = seats.length >= most;
}

function onSubmit(form, action) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await act(action(form.elements), form)) form.closest("dialog")?.close();
  });
}

function showCurrentFigure() {
  const { seat, figure, value } = byId("correct").firstElementChild.elements;
  value.value = state.correctable[figure.selectedIndex].values[seat.selectedIndex];
}

function open(name) {
  const form = byId(name).firstElementChild;
  form.reset();
  refuse(form, "");
  if (name === "correct") {
    form.elements.seat.replaceChildren(...state.players.map((player, seat) => new Option(player.name, seat, false, seat === state.inTurn)));
    form.elements.figure.replaceChildren(...state.correctable.map(({ key, label }) => new Option(label, key)));
    byId("fixed").textContent = state.fixed.join(" ");
    showCurrentFigure();
  }
  byId(name).showModal();
}

byId("add-seat").addEventListener("click", () => {
  showSeats([...readSeats(), { name: "", bot: false }]);
  byId("seats").lastElementChild.querySelector("input").focus();
});
onSubmit(byId("setup"), () => ({ do: "start", seats: readSeats() }));
onSubmit(byId("note").firstElementChild, ({ text }) => ({ do: "note", text: text.value }));
onSubmit(byId("correct").firstElementChild, ({ seat, figure, value }) => ({
  do: "set",
  seat: Number(seat.value),
  figure: figure.value,
  value: Number(value.value),
}));
byId("correct").addEventListener("change", ({ target }) => target.matches("select") && showCurrentFigure());
addEventListener("change", ({ target }) => target.type === "radio" && act({ do: "settings", [target.name]: target.value }));

byId("open-menu").addEventListener("click", () => byId("menu").showModal());
byId("menu").addEventListener("submit", ({ submitter: { value } }) => {
  if (value === "new") act({ do: "new" });
  else if (value) {
    byId("menu").close();
    open(value);
  }
});
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("click", ({ target }) => (target === dialog || target.matches(".close")) && dialog.close());
}
