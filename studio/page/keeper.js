// Keeps a table's sheet up to date. Of several tabs with one sheet, the one that was used last leads, and the others follow.

import { keep, newSheet, onKeptElsewhere } from "./keep.js";
import { tell } from "./messages.js";

/** @typedef {import("./keep.js").Played} Played */

const hasServer = () => document.documentElement.dataset.home === "server";

export class Keeper {
  isLeading = true;
  /** The key and the number of the game that was last seen. */
  #seen = { key: "", game: 0 };

  /**
   * @param {import("./table.js").Table} table
   * @param {{lead: () => void, follow: (hasNewKey: boolean) => void}} listener
   */
  constructor(table, listener) {
    const { sheet, life } = table;
    this.table = table;
    onKeptElsewhere(sheet.id, life.signal, (theirs) => {
      // Without a server, each tab has a desk of its own.
      const isAlike = !hasServer() && theirs.record === sheet.record && theirs.soundText === sheet.soundText;
      const [old, key] = [sheet.key, isAlike ? sheet.key : theirs.key];
      this.isLeading = false;
      Object.assign(sheet, theirs, { key });
      listener.follow(key !== old);
    });
    const lead = () => {
      if (this.isLeading) return;
      this.isLeading = true;
      listener.lead();
    };
    addEventListener("focus", lead, { signal: life.signal });
    for (const name of ["pointerdown", "keydown", "input"])
      addEventListener(name, lead, { signal: life.signal, capture: true });
  }

  save() {
    if (this.isLeading && !this.table.life.signal.aborted) keep(this.table.sheet);
  }

  /** @returns {Played} */
  played() {
    const { soundText, record, moves, isOver } = this.table.sheet;
    return { soundText, record, moves, isOver };
  }

  /**
   * Takes note of what an edit did to the game.
   * @param {Played} before
   * @param {string | null} notice
   */
  noteEdit(before, notice) {
    const { sheet } = this.table;
    if (notice && !sheet.cut) tell(notice);
    sheet.cut = notice ? { ...(sheet.cut ?? before), notice } : null;
  }

  /** @param {Look} look */
  async note(look) {
    const { table } = this;
    const { sheet } = table;
    const isAnother = this.#seen.key === sheet.key && this.#seen.game !== look.game;
    this.#seen = { key: sheet.key ?? "", game: look.game };
    if (!this.isLeading) return;
    if (sheet.cut && !look.isCutShort) this.#putAway(sheet.cut);
    else if (isAnother) this.#putAway(this.played());
    if (!look.isCutShort) sheet.cut = null;
    Object.assign(sheet, { title: look.title, moves: look.moves.length, isOver: look.result !== null });
    // A look at the past has no record. Without a server, nothing else would keep a game with secrets.
    const mustAsk = look.keepsSecrets ? !hasServer() : look.record === null;
    sheet.record = mustAsk ? await table.act("record", null).catch(() => sheet.record) : look.record;
    this.save();
  }

  /**
   * Gives a game that is left a sheet of its own.
   * @param {Played} played
   */
  #putAway({ soundText, record, moves, isOver }) {
    const { name, title, position, original, isOwn } = this.table.sheet;
    if (!record || moves === 0) return;
    keep(newSheet(name, soundText, { title, position, original, isOwn, soundText, record, moves, isOver }));
    tell("The last game is kept in the gallery.");
  }
}
