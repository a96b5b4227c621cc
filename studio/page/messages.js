// Passing notices, lasting warnings and dialogs.

import { button, html, put, quoted } from "./dom.js";

const NOTICE_MILLISECONDS = 6000;

/** Why a request came to nothing. The kinds `lost` and `cancelled` need no message of their own. */
export class Refusal extends Error {
  /**
   * @param {string} kind
   * @param {string} message
   */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

/** @param {unknown} error */
export function kindOf(error) {
  return error instanceof Refusal ? error.kind : "other";
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

const notice = html("div", { class: "notice", role: "status" });
const warnings = html("div", { class: "warnings" });
export const messages = [warnings, notice];
let timer = 0;

/** @param {string} text */
export function tell(text) {
  put(notice, text && html("p", {}, quoted(text)));
  clearTimeout(timer);
  timer = setTimeout(() => put(notice), NOTICE_MILLISECONDS);
}

/** @param {unknown} error */
export function complain(error) {
  if (!["lost", "cancelled"].includes(kindOf(error))) tell(messageOf(error));
}

/** @type {Map<string, {text: string, element: HTMLElement}>} */
const shown = new Map();

/**
 * Shows a warning until it is withdrawn, in place of any other on its topic.
 * @param {string} topic
 * @param {string} text
 * @param {HTMLElement[]} actions
 */
export function warn(topic, text, ...actions) {
  if (shown.get(topic)?.text === text) return;
  withdraw(topic);
  const close = button("Dismiss", () => withdraw(topic), { icon: "close", kind: "bare" });
  const element = html("div", { class: "warning", role: "alert" }, html("p", {}, quoted(text)), actions, close);
  shown.set(topic, { text, element });
  warnings.append(element);
}

/** @param {string} topic */
export function withdraw(topic) {
  shown.get(topic)?.element.remove();
  shown.delete(topic);
}

/**
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 */
export function dialog(title, ...content) {
  const close = button("Close", () => element.close(), { icon: "close", kind: "bare" });
  const heading = html("div", { class: "heading" }, html("h2", {}, title), close);
  /** @type {HTMLDialogElement} */
  const element = html("dialog", { "aria-label": title, onclose: () => element.remove() }, heading, content);
  document.body.append(element);
  element.showModal();
  return element;
}

/**
 * Asks before something is done that cannot be undone.
 * @param {string} question
 * @param {string} consequence
 * @param {string} label
 * @param {() => void} deed
 */
export function confirm(question, consequence, label, deed) {
  const agree = () => {
    element.close();
    deed();
  };
  const buttons = [button("Cancel", () => element.close()), button(label, agree, { kind: "primary" })];
  const element = dialog(question, html("p", {}, consequence), html("div", { class: "row end" }, buttons));
}
