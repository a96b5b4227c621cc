// The page of one game: the stage, and the panels beside it.

import { aboutPanel } from "./about.js";
import { analysisPanel } from "./analysis.js";
import { comparisonPanel } from "./comparison.js";
import { html } from "./dom.js";
import { Editor } from "./editor.js";
import { followFile } from "./file.js";
import { stored } from "./keep.js";
import { playPanel } from "./play.js";
import { Stage } from "./stage.js";

/**
 * @param {import("./table.js").Table} table
 * @param {() => void} makeCopy
 */
export function desk(table, makeCopy) {
  const { sheet, backend } = table;
  const stage = new Stage(table);
  const editor = new Editor(table, stage, makeCopy);
  const about = aboutPanel(table, (text) => editor.set(text));
  const contents = {
    Play: playPanel(table, stage),
    Rules: editor.element,
    About: about.element,
    Analyze: analysisPanel(table),
    ...(backend.hello.isHost && { Compare: comparisonPanel(table) }),
  };
  const names = Object.keys(contents);
  const tabs = names.map((name) =>
    html(
      "button",
      { type: "button", role: "tab", id: `tab-${name}`, "aria-controls": `panel-${name}`, onclick: () => choose(name) },
      name,
    ),
  );
  const panels = Object.entries(contents).map(([name, content]) =>
    html(
      "div",
      {
        role: "tabpanel",
        id: `panel-${name}`,
        "aria-labelledby": `tab-${name}`,
        tabindex: ["About", "Analyze"].includes(name) && 0,
      },
      content,
    ),
  );
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const step = { ArrowLeft: names.length - 1, ArrowRight: 1 }[event.key];
    if (step) choose(names[(names.indexOf(element.dataset.tab ?? "") + step) % names.length] ?? "")?.focus();
  };
  const side = html(
    "section",
    { class: "side", "aria-label": "Panels" },
    html("div", { role: "tablist", onkeydown }, tabs),
    panels,
  );
  const element = html("main", { class: "desk" }, stage.element, side);

  /**
   * @param {string} name
   * @returns {HTMLElement | undefined} Its tab.
   */
  function choose(name) {
    const chosen = Math.max(names.indexOf(name), 0);
    element.dataset.tab = names[chosen];
    stored.setForTab("tab", `${sheet.id} ${names[chosen]}`);
    for (const [index, panel] of panels.entries()) {
      panel.hidden = index !== chosen;
      tabs[index]?.setAttribute("aria-selected", String(index === chosen));
      tabs[index]?.setAttribute("tabindex", index === chosen ? "0" : "-1");
    }
    about.update();
    return tabs[chosen];
  }

  const [lastId, lastTab = ""] = stored.getForTab("tab")?.split(" ") ?? [];
  choose(lastId === sheet.id ? lastTab : sheet.soundText || sheet.isGuest ? "Play" : "Rules");
  const { file } = backend.hello;
  table.refresh().then(async () => {
    await editor.check();
    if (file && sheet.origin === `file:${file}` && !table.life.signal.aborted) followFile(table, editor, file);
  });
  return element;
}
