// What the browser keeps: a sheet for each game that was opened, and a few settings.

import { warn, withdraw } from "./messages.js";

const PREFIX = "redscience.";
const SHEETS = `${PREFIX}sheet.`;
const VERSION = 1;
const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

/**
 * @typedef {object} Sheet
 * @property {number} version
 * @property {string} id
 * @property {string} name That of a file, without its ending.
 * @property {string} title
 * @property {string} text
 * @property {string} soundText The last version of the text that had no error, or nothing.
 * @property {string} original The text as it was opened, or as its file last had it.
 * @property {string | null} position
 * @property {string | null} record There is none while a server holds a game with secrets.
 * @property {string | null} key To its desk, which may be gone.
 * @property {string | null} origin The file, the start or the invitation that it stands for.
 * @property {boolean} isGuest
 * @property {boolean} isOwn Whether its text came from anywhere but the gallery.
 * @property {number} moves
 * @property {boolean} isOver
 * @property {{text: string, report: AnalysisReport}[]} reports The last two, of different texts.
 * @property {(Played & {notice: string}) | null} [cut] The game that a change of the rules has cut short.
 * @property {number} time
 */

/** @typedef {Pick<Sheet, "soundText" | "record" | "moves" | "isOver">} Played */

/**
 * A browser may refuse even to be asked.
 * @template T
 * @param {() => T} work
 */
function attempt(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

/** Settings, whose loss costs nothing. */
export const stored = {
  /** @param {string} name */
  get: (name) => attempt(() => localStorage.getItem(PREFIX + name)),
  /** @type {(name: string, value: string) => void} */
  set: (name, value) => attempt(() => localStorage.setItem(PREFIX + name, value)),
  /** @param {string} name */
  getForTab: (name) => attempt(() => sessionStorage.getItem(PREFIX + name)),
  /** @type {(name: string, value: string) => void} */
  setForTab: (name, value) => attempt(() => sessionStorage.setItem(PREFIX + name, value)),
};

export function newId() {
  return crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), "");
}

/**
 * @param {string} name
 * @param {string} text
 * @param {Partial<Sheet>} rest
 * @returns {Sheet}
 */
export function newSheet(name, text, rest = {}) {
  const texts = { name, title: name, text, soundText: "", original: text };
  const game = { position: null, record: null, key: null, moves: 0, isOver: false, reports: [] };
  return {
    version: VERSION,
    id: newId(),
    ...texts,
    ...game,
    origin: null,
    isGuest: false,
    isOwn: true,
    time: 0,
    ...rest,
  };
}

/** @type {Map<string, Sheet>} The sheets that the browser would not take. */
const unkept = new Map();

/** @param {Sheet} sheet */
export function keep(sheet) {
  sheet.time = Date.now();
  try {
    localStorage.setItem(SHEETS + sheet.id, JSON.stringify(sheet));
    unkept.delete(sheet.id);
    withdraw("storage");
  } catch {
    unkept.set(sheet.id, sheet);
    const advice = "Download them under Share, or remove old games from the gallery.";
    warn("storage", `This browser has no room to keep your text and your game, or does not allow it. ${advice}`);
  }
}

/**
 * One that a later version wrote is left alone.
 * @param {string} id
 * @returns {Sheet | null}
 */
export function kept(id) {
  const sheet = unkept.get(id) ?? attempt(() => JSON.parse(localStorage.getItem(SHEETS + id) ?? ""));
  return sheet?.version === VERSION && typeof sheet.text === "string" ? sheet : null;
}

/** The latest first. Those that were only looked at are dropped after a day. */
export function allKept() {
  const names = attempt(() => Object.keys(localStorage)) ?? [];
  const ids = names.filter((name) => name.startsWith(SHEETS)).map((name) => name.slice(SHEETS.length));
  const sheets = [...new Set([...ids, ...unkept.keys()])].flatMap((id) => kept(id) ?? []);
  for (const sheet of sheets) if (!isWorthKeeping(sheet) && Date.now() - sheet.time > DAY_MILLISECONDS) discard(sheet);
  return sheets.sort((one, other) => other.time - one.time);
}

/** @param {Sheet} sheet */
export function isWorthKeeping(sheet) {
  return sheet.moves > 0 || sheet.isOwn || sheet.text !== sheet.original;
}

/** @param {Sheet} sheet */
export function discard(sheet) {
  unkept.delete(sheet.id);
  attempt(() => localStorage.removeItem(SHEETS + sheet.id));
}

/**
 * Calls `listener` with what another tab keeps under a sheet's id.
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {(theirs: Sheet) => void} listener
 */
export function onKeptElsewhere(id, signal, listener) {
  const hear = (/** @type {StorageEvent} */ event) => {
    const theirs = event.key === SHEETS + id && kept(id);
    if (theirs) listener(theirs);
  };
  addEventListener("storage", hear, { signal });
}
