// Keeps the text and the studio's FILE alike. Neither is ever written over a change to the other.

import { button } from "./dom.js";
import { keep, newSheet } from "./keep.js";
import { kindOf, messageOf, tell, warn, withdraw } from "./messages.js";
import { download } from "./share.js";

const PAUSE_MILLISECONDS = 400;

/**
 * The sheet's `original` is the text that the file was last known to have.
 * @param {import("./table.js").Table} table
 * @param {import("./editor.js").Editor} editor
 * @param {string} path
 */
export function followFile(table, editor, path) {
  const { sheet, backend, life } = table;
  const name = path.split(/[\\/]/).at(-1);
  const mine = () => button("Download my text", () => download(`${sheet.name}.rules`, sheet.text));
  let [timer, queue] = [0, Promise.resolve()];

  /** @param {string} text */
  function adopt(text) {
    sheet.original = text;
    if (text !== sheet.text) editor.set(text);
    table.keeper.save();
    withdraw("file");
    editor.saved.textContent = `Saved in ${name}`;
  }

  /** The page may have found its way to a studio that was started on another file. */
  function read() {
    if (backend.hello.file !== path) throw new Error(`The studio is no longer on ${name}.`);
    return backend.errand("readFile", null);
  }

  async function giveWay() {
    const theirs = await read();
    keep(newSheet(sheet.name, sheet.text, { title: `${sheet.title} (my version)` }));
    adopt(theirs);
    tell("Your version is kept in the gallery.");
  }

  async function reconcile() {
    const theirs = await read();
    const { text, original } = sheet;
    if (!table.keeper.isLeading) return;
    if (text === original || text === theirs) return life.signal.aborted ? undefined : adopt(theirs);
    if (theirs === original && (await backend.errand("saveFile", { base: original, text }))) {
      sheet.original = text;
      return sheet.text === text ? adopt(text) : table.keeper.save();
    }
    editor.saved.textContent = "Not saved";
    const load = button("Load the file, and keep mine as a copy", () => giveWay().catch(fail));
    warn(
      "file",
      `${name} was changed in another editor while you changed it here, so your text is not saved to it.`,
      load,
      mine(),
    );
  }

  /** @param {unknown} error */
  function fail(error) {
    editor.saved.textContent = "Not saved";
    if (kindOf(error) !== "lost")
      warn("file", `${messageOf(error)} Your text is kept in this browser.`, button("Try again", sync), mine());
  }

  function sync() {
    clearTimeout(timer);
    queue = queue.then(reconcile).catch(fail);
  }

  table.onFile = sync;
  table.on("text", () => {
    if (sheet.text === sheet.original) return;
    editor.saved.textContent = "Saving…";
    clearTimeout(timer);
    timer = setTimeout(sync, PAUSE_MILLISECONDS);
  });
  const saveNow = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    sync();
  };
  addEventListener("keydown", saveNow, { signal: life.signal });
  // A tab that is closing cannot wait for an answer.
  const saveLast = () =>
    table.keeper.isLeading &&
    backend.hello.file === path &&
    sheet.text !== sheet.original &&
    backend.errand("saveFile", { base: sheet.original, text: sheet.text }).catch(() => {});
  addEventListener("pagehide", saveLast, { signal: life.signal });
  life.signal.addEventListener("abort", () => withdraw("file"));
  sync();
}
