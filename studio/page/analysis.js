// The panel for `analyze`, with the report from before the last edit beside that of now.

import { button, capitalized, html, put } from "./dom.js";
import { complain } from "./messages.js";
import { goTo, opened } from "./opening.js";
import { PLOTS } from "./plots.js";

/** @typedef {{task?: string, percent?: number, report?: AnalysisReport, typical?: string | null}} Progress */

/** @param {import("./table.js").Table} table */
export function analysisPanel(table) {
  const { sheet, backend } = table;
  const start = button("Analyze", run, { kind: "primary" });
  const cancel = button("Cancel", () => backend.cancel("analysis"));
  const replay = button("Replay a typical game", () =>
    opened(backend, { record: { text: typical } }).then(goTo, complain),
  );
  const meter = html("progress", { max: 100, "aria-label": "Analysis" });
  const news = html("p", { class: "quiet", role: "status" });
  const plots = html("div", { class: "plots" });
  /** @type {string | null} The text that is being analyzed. */
  let running = null;
  let drawnFor = "";
  /** The record of a typical game of the last analysis, and the text that it is of. */
  let [typical, typicalOf] = ["", ""];

  function draw() {
    const now = sheet.reports.find(({ text }) => text === sheet.soundText)?.report;
    const before = sheet.reports.findLast(({ text }) => text !== sheet.soundText)?.report;
    const players = (/** @type {AnalysisReport} */ { wins }) =>
      wins.length - Number(table.look?.seats.at(-1)?.occupant === "chaos");
    const columns = before ? [before, now] : [now];
    const sections = PLOTS.map(([title, plot]) => {
      const cells = columns.map((report) => report && plot(report, players(report)));
      return (
        cells.some(Boolean) &&
        html(
          "section",
          {},
          html("h2", {}, title),
          cells.map((cell, index) => html("div", { class: index < columns.length - 1 ? "before" : "now" }, cell)),
        )
      );
    });
    plots.classList.toggle("paired", before !== undefined);
    put(
      plots,
      before && html("div", { class: "columns" }, html("b", {}, "Before the last edit"), html("b", {}, "Now")),
      sections,
    );
    [start.hidden, cancel.hidden, meter.hidden, start.disabled] = [
      running !== null,
      running === null,
      running === null,
      !table.look,
    ];
    replay.hidden = running !== null || !typical || typicalOf !== sheet.soundText;
    drawnFor = sheet.soundText;
  }

  async function run() {
    const text = sheet.soundText;
    const take = (/** @type {Progress} */ { task, percent, report, typical: record }) => {
      if (task) [news.textContent, meter.value] = [`${capitalized(task)}…`, percent ?? 0];
      if (!report) return;
      [typical, typicalOf] = [record ?? "", text];
      sheet.reports = [...sheet.reports.filter((it) => it.text !== text).slice(-1), { text, report }];
      table.keeper.save();
      draw();
    };
    [running, news.textContent, meter.value] = [text, "Waiting for its turn…", 0];
    draw();
    try {
      take(await table.act("analyze", null, { lane: "analysis", progress: take }));
      news.textContent = "Done. Change a rule and analyze again, to see the two side by side.";
    } catch (error) {
      complain(error);
      news.textContent = "Stopped. The plots show what there was.";
    }
    running = null;
    draw();
  }

  table.on("look", () => {
    if (running !== null && running !== sheet.soundText) backend.cancel("analysis");
    if (drawnFor === sheet.soundText && !start.disabled) return;
    news.textContent = "Plays the game thousands of times, to see whether it is fair, decisive and deep.";
    draw();
  });
  draw();
  return html("div", { class: "analysis" }, html("div", { class: "row" }, start, replay, cancel, meter), news, plots);
}
