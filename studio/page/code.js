// A text area with colors and underlines, which are drawn on a copy of the text behind it.

import { html } from "./dom.js";

/** @typedef {{span: Span, role: string}} Mark */

export class Code {
  area = html("textarea", {
    "aria-label": "Rules",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
    rows: 1,
  });
  #copy = html("div", { class: "copy", "aria-hidden": "true" });
  element = html("div", { class: "code" }, this.#copy, this.area);
  /** @type {Record<"colors" | "faults" | "pointed", Mark[]>} */
  #marks = { colors: [], faults: [], pointed: [] };
  /** @type {{start: number, look: string, element: HTMLElement}[]} */
  #lines = [];
  #text = "";

  /** @param {string} text */
  constructor(text) {
    this.area.addEventListener("input", () => this.#follow());
    this.set(text);
  }

  /** @param {string} text */
  set(text) {
    const { selectionStart, selectionEnd } = this.area;
    this.area.value = text;
    this.area.setSelectionRange(selectionStart, selectionEnd);
    this.#follow();
  }

  /**
   * Replaces a stretch as typing would, so that the browser's undo takes it back.
   * @param {Span} span
   * @param {string} text
   */
  replace([start, end], text) {
    this.area.focus({ preventScroll: true });
    this.area.setSelectionRange(start, end);
    if (document.execCommand(text ? "insertText" : "delete", false, text)) return;
    this.area.setRangeText(text, start, end, "end");
    this.area.dispatchEvent(new Event("input"));
  }

  /** @param {Partial<Record<"colors" | "faults" | "pointed", Mark[]>>} marks */
  mark(marks) {
    Object.assign(this.#marks, marks);
    this.#draw();
  }

  /** Moves the marks along with an edit, until new ones come. */
  #follow() {
    const [old, text] = [this.#text, this.area.value];
    let [head, tail] = [0, 0];
    const most = Math.min(old.length, text.length);
    while (head < most && old[head] === text[head]) head++;
    while (head + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    const moved = (/** @type {number} */ at) =>
      at >= old.length - tail ? at + text.length - old.length : Math.min(at, head);
    const along = (/** @type {Mark[]} */ marks) =>
      marks.map(({ span, role }) => ({ role, span: /** @type {Span} */ (span.map(moved)) }));
    this.#text = text;
    this.mark({ colors: along(this.#marks.colors), faults: along(this.#marks.faults), pointed: [] });
  }

  #draw() {
    const roles = Array.from({ length: this.#text.length + 1 }, () => "");
    for (const { span, role } of Object.values(this.#marks).flat()) {
      for (let at = span[0]; at < Math.min(Math.max(span[1], span[0] + 1), roles.length); at++) roles[at] += ` ${role}`;
    }
    let start = 0;
    const lines = this.#text.split("\n").map((line, index) => {
      /** @type {{at: number, role: string, text: string}[]} */
      const runs = [];
      for (let at = 0; at < line.length; at++) {
        const [last, role] = [runs.at(-1), roles[start + at] ?? ""];
        if (last?.role === role) last.text += line[at];
        else runs.push({ at, role, text: line[at] ?? "" });
      }
      const [look, old] = [JSON.stringify(runs), this.#lines[index]];
      const spans = () => runs.map(({ at, role, text }) => html("span", { class: role, "data-at": at }, text));
      const element =
        old?.look === look
          ? old.element
          : html("div", { class: runs.some((run) => run.role.includes("error")) && "faulty" }, spans());
      if (!old) this.#copy.append(element);
      else if (old.element !== element) old.element.replaceWith(element);
      start += line.length + 1;
      return { start: start - line.length - 1, look, element };
    });
    for (const { element } of this.#lines.slice(lines.length)) element.remove();
    this.#lines = lines;
  }

  /**
   * The start of the word at a point of the window.
   * @param {number} x
   * @param {number} y
   */
  placeAt(x, y) {
    const line = this.#lines.find(({ element }) => element.getBoundingClientRect().bottom > y);
    const holds = (/** @type {DOMRect} */ box) =>
      box.left <= x && x <= box.right && box.top - 4 <= y && y <= box.bottom + 4;
    const span = [...(line?.element.children ?? [])].find((it) => [...it.getClientRects()].some(holds));
    return line && span ? line.start + Number(span.getAttribute("data-at")) : null;
  }

  /**
   * The element of the line that has a place.
   * @param {number} at
   */
  lineAt(at) {
    return this.#lines.findLast(({ start }) => start <= at)?.element;
  }

  /**
   * How far down that line ends, as a length for a style.
   * @param {number} at
   */
  below(at) {
    const line = this.lineAt(at);
    return `${(line?.offsetTop ?? 0) + (line?.offsetHeight ?? 0)}px`;
  }
}
