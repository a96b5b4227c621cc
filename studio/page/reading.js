// Shows what a draft is read as.

import { button, html, put } from "./dom.js";

/**
 * @param {((file: string, text: string) => void) | null} writeDown Puts the reading in the place of the text that was read.
 */
export function readingPane(writeDown) {
  const element = html("section", { class: "reading", "aria-label": "Read as", hidden: true });
  /**
   * While the text has errors, the last reading stays, as the board does.
   * @param {Checked} checked
   * @param {string} text
   */
  const update = ({ reading, isValid }, text) => {
    element.classList.toggle("stale", !isValid);
    if (!isValid) return element.querySelector("button")?.setAttribute("disabled", "");
    element.hidden = !reading;
    if (!reading) return void put(element);
    const { rules, file } = reading;
    const write = writeDown && file && button("Write it down", () => writeDown(file, text));
    put(element, html("div", { class: "row" }, html("h2", {}, "Read as"), write), html("pre", {}, rules));
  };
  return { element, update };
}

/**
 * A text as it is handed to others: a draft with its reading written down, since another version may read it otherwise.
 * @param {Backend} backend
 * @param {string} text
 */
export async function inStandardWords(backend, text) {
  // Without the studio, the text can still be saved as it is.
  const checked = await backend.ask("check", { text }).catch(() => null);
  return checked?.reading?.file ?? text;
}
