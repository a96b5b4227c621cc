// The panel for playing: the seats, the list of moves, and the buttons.

import { button, capitalized, html, put } from "./dom.js";
import { Evaluator } from "./evaluation.js";
import { canFlip } from "./layout.js";
import { epochOf, nameOf, swatch, verdictOf } from "./look.js";
import { complain, confirm } from "./messages.js";
import { reviewer } from "./review.js";
import { invite } from "./share.js";

const MOST_NAMED = 12;

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./stage.js").Stage} Stage */

/**
 * @param {Table} table
 * @param {Stage} stage
 */
export function playPanel(table, stage) {
  const evaluator = new Evaluator(table, stage);
  const parts = [
    seats(table),
    actions(table, stage, evaluator),
    result(table),
    moveList(table),
    steps(table),
    entry(table, stage),
  ];
  return html("div", { class: "play" }, parts, evaluator.element);
}

/**
 * Does a deed, but asks first if it would end a game that is under way.
 * @param {Table} table
 * @param {string} question
 * @param {() => void} deed
 */
function unlessUnderWay({ look }, question, deed) {
  if (!look || look.result || look.moves.length === 0) return deed();
  const fate = look.keepsSecrets ? "is given up" : "stays in the gallery";
  confirm(question, `The game so far ${fate}.`, "Start again", deed);
}

/** @param {Table} table */
function seats(table) {
  const element = html("div", { class: "seats" });
  const guest = table.backend.hello.guestAddress ? { guest: "Guest, by link" } : {};
  const known = {
    person: "Person here",
    ...guest,
    random: "Random bot",
    easy: "Easy bot",
    medium: "Medium bot",
    hard: "Hard bot",
  };
  let drawn = "";
  const give = (/** @type {number} */ seat, /** @type {string} */ occupant) => {
    const deed = () => table.change("seat", { seat, occupant }).then(() => invite(table, seat), complain);
    // The list goes back to what holds, until the change is made.
    drawn = "";
    draw();
    element.querySelectorAll("select")[seat]?.focus();
    if (table.look?.keepsSecrets) unlessUnderWay(table, "Start this game with secrets again?", deed);
    else deed();
  };
  const row = (/** @type {Seat} */ seat, /** @type {number} */ index) => {
    const choices = Object.entries(
      table.look?.isMaker ? known : { ...known, person: "The host", guest: seat.isMine ? "You" : "A guest" },
    );
    if (!Object.hasOwn(known, seat.occupant) && seat.occupant !== "guest")
      choices.push([seat.occupant, capitalized(seat.occupant)]);
    const options = choices.map(([value, label]) =>
      html("option", { value, selected: value === seat.occupant }, label),
    );
    const isFixed = !table.look?.isMaker || seat.occupant === "chaos";
    /** @type {HTMLSelectElement} */
    const select = html(
      "select",
      { id: `seat-${index}`, disabled: isFixed, onchange: () => give(index, select.value) },
      options,
    );
    const link = seat.key && button("Link", () => invite(table, index), { icon: "link" });
    const label = html(
      "label",
      { for: select.id },
      swatch(seat, index),
      seat.color ? capitalized(seat.color) : `Seat ${index + 1}`,
    );
    return html("div", { class: "seat" }, label, select, link);
  };
  const draw = () => {
    const all = table.look?.seats ?? [];
    const now = JSON.stringify(all.map(({ occupant, color, key }) => [occupant, color, key]));
    if (now === drawn) return;
    const focused = element.contains(document.activeElement) && document.activeElement?.id;
    drawn = now;
    put(element, all.map(row));
    if (focused) document.getElementById(focused)?.focus();
  };
  table.on("look", draw);
  return element;
}

/**
 * @param {Table} table
 * @param {Stage} stage
 * @param {Evaluator} evaluator
 */
function actions(table, stage, evaluator) {
  const change = (/** @type {"undo" | "resign" | "new"} */ name) => () => table.change(name, null).catch(complain);
  const undo = button("Undo", change("undo"), { icon: "undo" });
  const hint = button("Hint", () => evaluator.hint(), { icon: "hint" });
  const flip = button("Flip", () => stage.flip(), { icon: "flip" });
  const resign = button("Resign", change("resign"), { icon: "resign" });
  const again = button("New game", () => unlessUnderWay(table, "Start a new game?", change("new")), { icon: "new" });
  const draw = () => {
    const { look } = table;
    undo.disabled = !look?.canUndo;
    resign.disabled = !look?.turn;
    hint.disabled = !look?.turn || look.turn.isRoll;
    flip.disabled = !look || !canFlip(look.picture.board);
    again.disabled = !look?.isMaker;
  };
  table.on("look", draw);
  draw();
  return html("div", { class: "actions" }, undo, hint, flip, resign, again);
}

/** @param {Table} table */
function result(table) {
  const words = html("div", {});
  const element = html("div", { class: "outcome", hidden: true }, words, reviewer(table));
  table.on("look", () => {
    const { look } = table;
    element.hidden = !look?.result;
    if (!look?.result) return;
    const final = table.at === null ? look.picture.scores : [];
    const scores = final.map(
      ({ title, counts }) =>
        `${title}: ${counts.map((it) => `${nameOf(look, it.seat ?? -1)} ${it.count + it.extra}`).join(", ")}`,
    );
    put(
      words,
      html("h2", {}, verdictOf(look)),
      [...look.result.slice(0, -1), ...scores].map((line) => html("p", {}, line)),
    );
  });
  return element;
}

/** @param {Table} table */
function moveList(table) {
  const list = html("ol", { class: "moves", "aria-label": "Moves", tabindex: 0 });
  const words = html("p", { class: "told", "aria-live": "polite" });
  /** @type {HTMLElement[]} */
  let buttons = [];
  let epoch = "";
  table.on("look", () => {
    const { look } = table;
    if (!look) return;
    // A secret move gets its name when it comes to light.
    if (buttons.some((it, index) => it.textContent !== look.moves[index]?.label) || epochOf(look) !== epoch) {
      [epoch, buttons] = [epochOf(look), []];
      put(list);
    }
    list.dataset.seats = String(Math.min(look.seats.length, look.picture.cards ? 4 : 3));
    look.moves.slice(buttons.length).forEach(({ seat, label, isRoll, startsLine }) => {
      const index = buttons.length;
      const previous = look.moves[index - 1]?.seat;
      const isNewRound = previous === undefined || (startsLine ?? (seat < previous || look.seats.length === 1));
      if (isNewRound) list.append(html("li", {}, html("span", { class: "round" }, list.children.length + 1)));
      if (isNewRound || seat !== previous) list.lastElementChild?.append(html("span", { class: "turn" }));
      const move = html(
        "button",
        {
          type: "button",
          tabindex: -1,
          class: isRoll && "rolled",
          title: isRoll && "Roll",
          onclick: () => table.goTo(index + 1),
        },
        label,
      );
      list.lastElementChild?.lastElementChild?.append(move);
      buttons.push(move);
    });
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const current = buttons[look.at - 1];
    current?.setAttribute("aria-current", "step");
    requestAnimationFrame(() => list.scrollTo(0, current ? current.offsetTop - list.clientHeight / 2 : 0));
    const told = look.words?.trimEnd() ?? "";
    if (words.textContent !== told) put(words, told);
  });
  return html("div", { class: "record" }, list, words);
}

/** @param {Table} table */
function steps(table) {
  const at = () => table.at ?? table.look?.moves.length ?? 0;
  /** @type {Record<string, () => unknown>} */
  const keys = {
    Home: () => table.goTo(0),
    ArrowLeft: () => table.goTo(at() - 1),
    ArrowRight: () => table.goTo(at() + 1),
    End: () => table.goTo(null),
  };
  const names = /** @type {const} */ ([
    ["Home", "first", "Start"],
    ["ArrowLeft", "back", "Previous move"],
    ["ArrowRight", "forward", "Next move"],
    ["End", "last", "Last move"],
  ]);
  const element = html(
    "div",
    { class: "steps" },
    names.map(([key, icon, label]) => button(label, () => keys[key]?.(), { icon, kind: "bare" })),
  );
  const step = (/** @type {KeyboardEvent} */ event) => {
    const isTaken =
      event.target instanceof Element &&
      event.target.closest("input, textarea, select, dialog, [role=tablist], .board");
    if (
      isTaken ||
      event.altKey ||
      event.ctrlKey ||
      event.metaKey ||
      !Object.hasOwn(keys, event.key) ||
      !element.offsetParent
    )
      return;
    event.preventDefault();
    keys[event.key]?.();
  };
  addEventListener("keydown", step, { signal: table.life.signal });
  return element;
}

/**
 * @param {Table} table
 * @param {Stage} stage
 */
function entry(table, stage) {
  const input = html("input", {
    "aria-label": "Type a move",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  table.on("look", () => {
    const example = table.look?.turn?.choices[0]?.label;
    input.placeholder = example ? `Or type a move, such as ${example}` : "Or type a move";
  });
  const onsubmit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const labels = table.look?.turn?.choices.map((choice) => choice.label) ?? [];
    if (/^\s*(\?|help)\s*$/i.test(input.value) && labels.length > 0) {
      stage.say(
        `You can play ${labels.slice(0, MOST_NAMED).join("; ")}${labels.length > MOST_NAMED ? " and more" : ""}.`,
      );
    } else if (input.value.trim() && (await stage.move(input.value))) input.value = "";
  };
  return html("form", { class: "entry", onsubmit }, input);
}
