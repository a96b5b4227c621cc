// The sentences of the language, to be put into the text.

import { html, put, quoted } from "./dom.js";
import { dialog } from "./messages.js";

/**
 * @param {Backend} backend
 * @param {(sentence: string) => void} insert
 */
export async function showExamples(backend, insert) {
  const families = await backend.ask("examples", null);
  const search = html("input", {
    type: "search",
    placeholder: "Search, as in “capture” or “row”",
    "aria-label": "Search the examples",
    autofocus: true,
    oninput: draw,
  });
  const list = html("div", { class: "examples" });
  const element = dialog("Insert an example", search, list);

  /** @param {Gloss} gloss */
  function entry({ words, meaning }) {
    const onclick = () => {
      element.close();
      insert(words);
    };
    return html("button", { type: "button", onclick }, html("code", {}, words), html("small", {}, quoted(meaning)));
  }

  function draw() {
    const wanted = search.value.toLowerCase().split(/\s+/);
    const groups = families.flatMap(({ family, sentences }) => {
      const found = sentences.filter((it) =>
        wanted.every((word) => `${family} ${it.words} ${it.meaning}`.toLowerCase().includes(word)),
      );
      return found.length > 0 ? [html("h3", {}, family), ...found.map(entry)] : [];
    });
    put(list, groups.length > 0 ? groups : html("p", {}, "No sentence has these words."));
  }
  draw();
}
