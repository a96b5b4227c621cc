// The panel for `compare`: variants of the game, side by side.

import { button, capitalized, html, put, quoted } from "./dom.js";
import { stored } from "./keep.js";
import { complain, kindOf, messageOf } from "./messages.js";
import { goTo, own } from "./opening.js";
import { findingList, results } from "./plots.js";
import { download } from "./share.js";

const INTRODUCTION = "Analyzes a variant for each choice, in about ten seconds each, and names the fairest.";

/** @param {import("./table.js").Table} table */
export function comparisonPanel(table) {
  const { sheet, backend } = table;
  const [key, placeholder] = [`vary:${sheet.id}`, "Played on squares {(5,5), (6,6)}\n{, Option to swap}"];
  const oninput = () => stored.setForTab(key, patterns.value);
  /** @type {HTMLTextAreaElement} */
  const patterns = html("textarea", { id: "vary", rows: 3, spellcheck: "false", placeholder, oninput });
  const start = button("Compare", run, { kind: "primary" });
  const cancel = button("Cancel", () => backend.cancel("analysis"));
  const meter = html("progress", { max: 100, "aria-label": "Comparison" });
  const news = html("p", { class: "quiet", role: "status" }, INTRODUCTION);
  const found = html("div", { class: "plots" });
  /** The text whose variants are shown, or are being analyzed. */
  let compared = "";

  /** @param {boolean} isRunning */
  function allow(isRunning) {
    [start.hidden, cancel.hidden, meter.hidden, start.disabled] = [isRunning, !isRunning, !isRunning, !table.look];
  }

  /** @param {Comparison} comparison */
  function draw({ variants, cells: [heads = [], ...rows], caption, findings, csv, html: page }) {
    const line = (/** @type {string[]} */ [name, ...figures], /** @type {number} */ index) =>
      html(
        "tr",
        { class: variants[index]?.isFairest && "fairest" },
        html("th", { scope: "row" }, name),
        figures.map((figure) => html("td", {}, figure)),
      );
    const head = html("tr", {}, ...heads.map((it) => html("th", { scope: "col" }, it)));
    const sections = variants.map(({ name, sample, players, rules, isDraft }) =>
      html(
        "section",
        {},
        html("h2", {}, name),
        isDraft && html("div", {}, html("p", {}, "Read as:"), html("pre", {}, rules)),
        results(sample, players),
        button("Open this variant", () => own(backend, sheet.name, rules).then(goTo, complain)),
      ),
    );
    put(
      found,
      findingList(findings),
      html(
        "div",
        { class: "wide", tabindex: 0, role: "group", "aria-label": "The variants side by side" },
        html("table", {}, html("thead", {}, head), html("tbody", {}, rows.map(line))),
      ),
      html("p", { class: "quiet" }, caption),
      html(
        "div",
        { class: "row" },
        button("CSV", () => download(`${sheet.name}-variants.csv`, csv), { icon: "download" }),
        button("Page with plots", () => download(`${sheet.name}-variants.html`, page), { icon: "download" }),
      ),
      sections,
    );
  }

  async function run() {
    const progress = (/** @type {{task?: string, percent?: number}} */ { task, percent }) => {
      if (task) [news.textContent, meter.value] = [`${capitalized(task)}…`, percent ?? 0];
    };
    const lines = patterns.value.split("\n").filter((line) => line.trim());
    [compared, news.textContent, meter.value] = [sheet.soundText, "Waiting for its turn…", 0];
    put(found);
    allow(true);
    try {
      draw(await table.act("compare", { patterns: lines }, { lane: "analysis", progress }));
      news.textContent = "Compared.";
    } catch (error) {
      put(news, quoted(kindOf(error) === "cancelled" ? "Stopped." : messageOf(error)));
    }
    allow(false);
  }

  table.on("look", () => {
    start.disabled = false;
    if (compared === "" || compared === sheet.soundText) return;
    if (start.hidden) backend.cancel("analysis");
    [compared, news.textContent] = ["", "The rules have changed since this comparison."];
  });
  patterns.value = stored.getForTab(key) ?? "";
  allow(false);
  return html(
    "div",
    { class: "analysis comparison" },
    html("label", { for: patterns.id }, "Sentences with choices in braces, one to a line"),
    patterns,
    html("div", { class: "row" }, start, cancel, meter),
    news,
    found,
  );
}
