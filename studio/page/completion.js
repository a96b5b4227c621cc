// Offers whole sentences for the words that have been typed.

import { html, put, quoted, styled } from "./dom.js";

const MOST_OFFERED = 8;
const LEAST_TYPED = 2;

/**
 * Tab takes the first sentence, and Enter only one that was chosen with the arrows.
 * @param {import("./code.js").Code} code
 * @param {Backend} backend
 */
export function offerCompletions(code, backend) {
  const { area } = code;
  const list = html("ul", {
    id: "completions",
    class: "completions",
    role: "listbox",
    "aria-label": "Sentences",
    hidden: true,
  });
  /** @type {{span: Span, sentences: Gloss[]}} */
  let offer = { span: [0, 0], sentences: [] };
  let [chosen, asked] = [-1, 0];
  area.setAttribute("aria-autocomplete", "list");
  area.setAttribute("aria-controls", list.id);
  code.element.append(list);

  function close() {
    asked++;
    list.hidden = true;
    area.removeAttribute("aria-activedescendant");
  }

  /** @param {number} index */
  function take(index) {
    code.replace(offer.span, offer.sentences[index]?.words ?? "");
    close();
  }

  function draw() {
    const option = (/** @type {Gloss} */ { words, meaning }, /** @type {number} */ index) => {
      const onpointerdown = (/** @type {Event} */ event) => event.preventDefault();
      const attributes = {
        id: `completion-${index}`,
        role: "option",
        "aria-selected": String(index === chosen),
        onpointerdown,
        onclick: () => take(index),
      };
      return html(
        "li",
        attributes,
        html("code", {}, words),
        index === Math.max(chosen, 0) && html("small", {}, quoted(meaning)),
      );
    };
    put(list, offer.sentences.map(option));
    if (chosen >= 0) area.setAttribute("aria-activedescendant", `completion-${chosen}`);
  }

  /** @param {boolean} isWanted Whether it was asked for, and not just brought up by typing. */
  async function open(isWanted) {
    const [ticket, text, at] = [++asked, area.value, area.selectionEnd];
    const start = text.lastIndexOf("\n", at - 1) + 1;
    const found = await backend.ask("complete", { text: text.slice(start, at), at: at - start }).catch(() => null);
    if (ticket !== asked || !found) return;
    const typed = text.slice(start + found.span[0], at).toLowerCase();
    const isWhole = found.sentences.some(({ words }) => words.toLowerCase() === typed.trim());
    const isAtEnd = /^\s*([;.#]|$)/m.exec(text.slice(at))?.index === 0 || text[at] === "\n";
    if (found.sentences.length === 0 || (!isWanted && (typed.length < LEAST_TYPED || isWhole || !isAtEnd)))
      return close();
    [offer, chosen] = [{ span: [start + found.span[0], at], sentences: found.sentences.slice(0, MOST_OFFERED) }, -1];
    styled(list, { top: code.below(at) }).hidden = false;
    draw();
    list.scrollIntoView({ block: "nearest" });
  }

  area.addEventListener("input", (event) =>
    event instanceof InputEvent && event.data?.length === 1 ? open(false) : close(),
  );
  area.addEventListener("blur", close);
  area.addEventListener("pointerdown", close);
  area.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === " " && event.ctrlKey) open(true);
    else if (list.hidden) return;
    else if ((event.key === "Tab" && !event.shiftKey) || (event.key === "Enter" && chosen >= 0))
      take(Math.max(chosen, 0));
    else if (event.key === "Escape") close();
    else if (step) {
      chosen = (Math.max(chosen, step > 0 ? -1 : 0) + step + offer.sentences.length) % offer.sentences.length;
      draw();
    } else {
      if (["ArrowLeft", "ArrowRight", "Home", "End"].includes(event.key)) close();
      return;
    }
    event.preventDefault();
  });
}
