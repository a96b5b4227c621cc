// The panel with a game's description and its rules in plain words.

import { html, put, quoted } from "./dom.js";
import { epochOf } from "./look.js";

/**
 * A guest's text is the maker's, so it is fetched here too.
 * @param {import("./table.js").Table} table
 * @param {(text: string) => void} takeText
 */
export function aboutPanel(table, takeText) {
  const element = html("div", { class: "about" });
  let epoch = "";
  const update = async () => {
    const now = `${table.sheet.key} ${table.look && epochOf(table.look)}`;
    if (now === epoch || !table.look || !(table.sheet.isGuest || element.offsetParent)) return;
    const about = await table.act("about", null).catch(() => null);
    if (!about) return;
    epoch = now;
    const sections = about.sections.flatMap(({ title, points }) => [
      html("h2", {}, title),
      html(
        "ul",
        {},
        points.map((it) => html("li", {}, quoted(it))),
      ),
    ]);
    put(element, about.description && html("p", { class: "lead" }, about.description), sections);
    if (table.sheet.isGuest) takeText(about.text);
  };
  table.on("look", update);
  return { element, update };
}
