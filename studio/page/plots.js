// The parts of a report, each as a plot.

import { capitalized, counted, html, percent, quoted, styled } from "./dom.js";

const MOST_FIRST_MOVES = 8;
const SPOTS_NAMED = 5;
const SEATS = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth"];

/**
 * A bar with its name and its figure, and whiskers for its 95% interval.
 * @param {string} name
 * @param {number} share
 * @param {Span} [interval]
 * @param {string | null} [remark]
 */
function bar(name, share, interval, remark) {
  const whiskers = interval && styled(html("i", {}), { from: interval[0], to: interval[1] });
  const title = interval && `Between ${percent(interval[0])} and ${percent(interval[1])}, 19 times in 20`;
  const figure = share > 0 && share < 0.005 ? "<1%" : percent(share);
  const label = html("span", {}, name, remark && html("small", {}, ` ${remark}`));
  return html(
    "li",
    { title },
    label,
    html("b", {}, figure),
    styled(html("div", { class: "bar" }, whiskers), { share }),
  );
}

/** @type {(note: string | null, rows: HTMLElement[]) => HTMLElement | null} */
const bars = (note, rows) =>
  rows.length === 0
    ? null
    : html("div", {}, html("ul", { class: "bars" }, rows), note && html("p", { class: "quiet" }, note));

/**
 * @param {Sample | null} sample
 * @param {number} players How many seats there are without Chaos.
 */
export function results(sample, players) {
  if (!sample?.games) return null;
  const wins = sample.wins.map((count, seat) =>
    bar(seat < players ? `${SEATS[seat]} player` : "Chaos", count / sample.games, sample.win_intervals[seat]),
  );
  const who = sample.bot === "random" ? "" : ` of ${sample.bot}`;
  return bars(counted(sample.games, "game") + who, [
    ...wins,
    bar("Draw", sample.draws / sample.games, sample.draw_interval),
  ]);
}

/**
 * @param {Sample["lengths"]} bins
 * @param {string} unit
 * @param {string} note
 */
function histogram(bins, unit, note) {
  if (bins.length === 0) return null;
  const counts = bins.map((bin) => bin.games);
  const [most, all] = [Math.max(...counts), counts.reduce((sum, count) => sum + count)];
  const told = bins.map(
    ({ from, to, games }) => `${from === to ? from : `${from} to ${to}`} ${unit}: ${percent(games / all)}`,
  );
  const columns = bins.map((bin, index) => styled(html("i", { title: told[index] }), { share: bin.games / most }));
  return html(
    "div",
    {},
    html("div", { class: "histogram", role: "img", "aria-label": told.join(", ") }, columns),
    html(
      "div",
      { class: "axis", "aria-hidden": "true" },
      html("span", {}, bins[0]?.from),
      html("span", {}, `${bins.at(-1)?.to} ${unit}`),
    ),
    html("p", { class: "quiet" }, note),
  );
}

/** @param {AnalysisReport} report */
function lengths({ lengths, mean_length, mean_branching }) {
  const note = `${mean_length.toFixed(1)} moves on average, with ${mean_branching.toFixed(1)} to choose from`;
  return histogram(lengths, "moves", note);
}

/** @param {AnalysisReport} report */
function margins({ study }) {
  if (!study?.margins) return null;
  const { bins, measure, mean, mean_gap } = study.margins;
  const note = `The first player's margin, ${mean.toFixed(1)} on average. Games are decided by ${mean_gap.toFixed(1)}.`;
  return histogram(bins, `in ${measure.toLowerCase()}`, note);
}

/** @param {AnalysisReport} report */
function halfTime({ study }) {
  if (!study?.half_time) return null;
  const { measure, games, lost, interval } = study.half_time;
  const judge = measure ? `in ${measure.toLowerCase()}` : "as the bot sees it";
  return bars(`${counted(games, "game")} with a leader ${judge}`, [
    bar("The leader at half-time loses", lost, interval),
  ]);
}

/** @param {AnalysisReport} report */
function use({ study }) {
  if (!study) return null;
  const all = study.pieces.reduce((sum, { moves }) => sum + moves, 0);
  const remark = (/** @type {Study["pieces"][0]} */ { moves, captured }) =>
    `${moves.toFixed(1)} moves${captured > 0 ? `, ${captured.toFixed(1)} captured` : ""}`;
  const pieces = study.pieces.map((it) => bar(capitalized(it.piece), all && it.moves / all, undefined, remark(it)));
  const spots = [...study.spots].sort((a, b) => b.moves - a.moves).map((it) => `${it.spot} (${it.moves.toFixed(1)})`);
  const named = (/** @type {string} */ lead, /** @type {string[]} */ some) =>
    some.length > 0 && html("p", {}, `${lead}: ${some.slice(0, SPOTS_NAMED).join(", ")}`);
  if (pieces.length + spots.length === 0) return null;
  return html(
    "div",
    {},
    bars(null, pieces),
    named("Most moves go to", spots),
    named("Fewest go to", [...spots].reverse()),
    html("p", { class: "quiet" }, `For each of ${counted(study.games, "game")} of ${study.bot}`),
  );
}

/** @param {AnalysisReport} report */
function firstMoves({ first_moves }) {
  const all = first_moves.filter((it) => it.same_as === null);
  const isCut = all.length > MOST_FIRST_MOVES;
  const shown = isCut ? [...all.slice(0, MOST_FIRST_MOVES - 3), ...all.slice(-3)] : all;
  const rows = shown.map((it) => bar(it.move, it.score, it.interval, it.value && `sure ${it.value}`));
  return bars(
    `The score in random games${isCut ? `, of the best and the worst of ${all.length}` : ""}. Mirror images count as one.`,
    rows,
  );
}

/** @param {string[]} findings */
export function findingList(findings) {
  const items = findings.map((it) => html("li", {}, quoted(it)));
  return items.length > 0 ? html("ul", { class: "findings" }, items) : null;
}

/**
 * Each has a title, and gives nothing for a report that has not come so far.
 * @type {[string, (report: AnalysisReport, players: number) => HTMLElement | null][]}
 */
export const PLOTS = [
  ["Who wins at random", results],
  ["Who wins between bots", (report, players) => results(report.self_play, players)],
  ["How long games last", lengths],
  [
    "What ends them",
    ({ ending_rules, games }) =>
      bars(null, games ? ending_rules.map((it) => bar(capitalized(it.text), it.games / games)) : []),
  ],
  ["By how much they are won", margins],
  ["Whether a lead lasts", halfTime],
  ["What is used", use],
  ["First moves", firstMoves],
  [
    "Whether thinking pays",
    ({ ladder }) =>
      bars(
        "The score of each bot against the one before it",
        ladder.map((it) => bar(`${it.bot} v ${it.against}`, it.score, it.interval)),
      ),
  ],
  ["Findings", ({ findings }) => findingList(findings)],
];
