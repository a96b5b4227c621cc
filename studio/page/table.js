// One open game: its sheet, its desk in the library, and what is being looked at.

import { Keeper } from "./keeper.js";
import { complain, kindOf, messageOf, Refusal, warn, withdraw } from "./messages.js";

/** A bot waits so long, so that the move before its own can be seen, and longer while someone types. */
const PAUSE_MILLISECONDS = { move: 260, roll: 650, card: 520, trick: 1300, deal: 2600, edit: 900, practice: 1000 };
/** Each takes some seconds. After so many, the person may have left. */
const ROUNDS_OF_PRACTICE = 15;
/** How long people who share a screen see their own secret move. */
const GLANCE_MILLISECONDS = 900;

/** @typedef {import("./keep.js").Sheet} Sheet */
/** @typedef {"look" | "text" | "resume" | "follow"} Change The last two: it is in touch again, and another tab wrote. */

/**
 * How long a look stays before something happens by itself.
 * @param {Look} look
 */
function timeToSee({ automatic, words, picture: { dice, cards, isGlimpse } }) {
  const { move, roll, card, trick, deal } = PAUSE_MILLISECONDS;
  if (automatic === "deal") return deal;
  if (isGlimpse || cards?.lastTrick?.isFresh) return trick;
  if (dice?.isNew) return roll;
  return cards && words && !cards.areFaceDown ? card : move;
}

export class Table {
  /** @type {Look | null} */
  look = null;
  /** @type {number | null} The move of the past that is shown. */
  at = null;
  /** @type {number | null} The seat whose secrets are on a shared screen. */
  seat = null;
  /** When the last move will have been shown to its end. */
  stillAt = 0;
  /** Ends when the game is left. */
  life = new AbortController();
  /** @type {Record<Change, (() => void)[]>} */
  #listeners = { look: [], text: [], resume: [], follow: [] };
  /** @type {Promise<void> | null} */
  #restoring = null;
  #timers = { advance: 0, glance: 0, practice: 0 };
  #advancedAt = "";
  #editedAt = 0;

  /**
   * @param {Backend} backend
   * @param {Sheet} sheet
   */
  constructor(backend, sheet) {
    this.backend = backend;
    this.sheet = sheet;
    backend.listener = (news) => this.#hear(news);
    const follow = (/** @type {boolean} */ hasNewKey) => {
      this.#announce("follow");
      if (hasNewKey) this.refresh();
    };
    this.keeper = new Keeper(this, { lead: () => this.#hear({ isReconnected: true }), follow });
  }

  close() {
    this.life.abort();
    this.backend.listener = () => {};
    for (const timer of Object.values(this.#timers)) clearTimeout(timer);
    for (const lane of /** @type {Lane[]} */ (["move", "advice", "evaluation", "review", "analysis", "practice"]))
      this.backend.cancel(lane);
    withdraw("game");
  }

  /**
   * @param {Change} change
   * @param {() => void} listener
   */
  on(change, listener) {
    this.#listeners[change].push(listener);
  }

  /** @param {Change} change */
  #announce(change) {
    if (!this.life.signal.aborted) for (const listener of this.#listeners[change]) listener();
  }

  /** Is called when the file of the sheet may have changed. */
  onFile = () => {};

  /** @param {News} news */
  #hear({ desk, file, isReconnected }) {
    if (isReconnected) {
      this.#advancedAt = "";
      this.#announce("resume");
    }
    if (file || isReconnected) this.onFile();
    const known = `${this.look?.stamp}.${this.look?.seats.filter((seat) => seat.isAwaited).length}`;
    if (isReconnected || (desk != null && desk !== known)) this.refresh();
  }

  /**
   * Does something at the desk, which is set up again if it is gone.
   * @template {keyof Acts} K
   * @param {K} name
   * @param {Acts[K][0]} act
   * @param {JobOptions} [options]
   */
  async act(name, act, options) {
    const { key } = this.sheet;
    try {
      return await this.#send(name, act, options);
    } catch (error) {
      if (kindOf(error) !== "gone" || this.sheet.isGuest) throw error;
      if (this.sheet.key === key) this.#restoring ??= this.#restore().finally(() => (this.#restoring = null));
      await this.#restoring;
      return this.#send(name, act, options);
    }
  }

  /**
   * @template {keyof Acts} K
   * @param {K} name
   * @param {Acts[K][0]} act
   * @param {JobOptions} [options]
   * @returns {Promise<Acts[K][1]>}
   */
  async #send(name, act, options) {
    const { key } = this.sheet;
    if (!key) throw new Refusal("gone", "There is no game until the rules have no error.");
    const reply = await this.backend.ask("desk", { key, seat: this.seat, act: { [name]: act } }, options);
    if (this.life.signal.aborted) throw new Refusal("cancelled", "The game was left.");
    return /** @type {Acts[K][1]} */ (reply);
  }

  async #restore() {
    const { sheet, backend } = this;
    const rules = { name: sheet.name, text: sheet.soundText || sheet.text, position: sheet.position };
    const { record, moves } = sheet.cut ?? sheet;
    if (!record && moves > 0) {
      warn(
        "game",
        "The studio was stopped during this game with secrets. It printed where it kept the record, which you can open.",
      );
    }
    const opened = await backend.ask("open", { source: record ? { record: { text: record } } : { rules } });
    sheet.key = opened.key;
    this.#advancedAt = "";
    if (opened.key && opened.text !== rules.text) await this.#send("edit", { text: rules.text });
  }

  async refresh() {
    if (!this.sheet.key && !this.sheet.soundText) return;
    try {
      this.#show(await this.act("look", { at: this.at }));
    } catch (error) {
      if (!["lost", "cancelled"].includes(kindOf(error))) warn("game", messageOf(error));
    }
  }

  /**
   * Changes the game, and shows the present.
   * @template {"move" | "undo" | "resign" | "new" | "seat"} K
   * @param {K} name
   * @param {Acts[K][0]} act
   */
  async change(name, act) {
    const look = await this.act(name, act);
    this.at = null;
    this.#show(look);
  }

  /** @param {number | null} at */
  goTo(at) {
    this.at = at === null || at >= (this.look?.moves.length ?? 0) ? null : Math.max(at, 0);
    return this.refresh();
  }

  /** @param {number | null} seat */
  showSecretsOf(seat) {
    this.seat = seat;
    return this.goTo(null);
  }

  /**
   * Keeps a text at once, whatever is wrong with it.
   * @param {string} text
   */
  write(text) {
    if (text === this.sheet.text) return;
    this.sheet.text = text;
    this.#editedAt = performance.now();
    this.keeper.save();
    this.#announce("text");
  }

  /** Checks the text, and has the board follow it if it has no error. */
  async check() {
    const { sheet } = this;
    const { text } = sheet;
    const [mayChange, before] = [!sheet.isGuest && this.keeper.isLeading, this.keeper.played()];
    const hasDesk = sheet.key !== null || sheet.soundText !== "";
    const isEdit = mayChange && hasDesk && (text !== sheet.soundText || sheet.key === null);
    const checked = await (isEdit ? this.act("edit", { text }) : this.backend.ask("check", { text }));
    if (checked.isValid && mayChange) sheet.soundText = text;
    if (checked.look) {
      this.keeper.noteEdit(before, checked.notice ?? null);
      this.at = null;
      this.#show(checked.look);
    } else if (checked.isValid && !hasDesk) {
      await this.refresh();
    }
    return checked;
  }

  /** @param {Look} look */
  #show(look) {
    this.look = look;
    if (look.at === look.moves.length) this.at = null;
    this.#announce("look");
    this.keeper.note(look);
    this.#plan(look);
  }

  /**
   * Sees to what happens without a click.
   * @param {Look} look
   */
  #plan(look) {
    for (const timer of Object.values(this.#timers)) clearTimeout(timer);
    this.backend.cancel("practice");
    if (!look.automatic) this.#timers.practice = setTimeout(() => this.#practise(look), PAUSE_MILLISECONDS.practice);
    if (look.handOverTo !== null && this.seat !== null) {
      this.#timers.glance = setTimeout(() => this.showSecretsOf(null), GLANCE_MILLISECONDS);
    }
    if (look.millisecondsLeft !== null) {
      this.#timers.advance = setTimeout(() => this.#advance(), Math.min(look.millisecondsLeft + 30, 2 ** 30));
    } else if (look.automatic && this.keeper.isLeading && this.#advancedAt !== look.stamp) {
      const { move, edit } = PAUSE_MILLISECONDS;
      const isAskedFor =
        look.automatic === "roll" && look.moves.at(-1)?.seat === look.due && look.seats[look.due ?? -1]?.isMine;
      const least = isAskedFor ? 0 : timeToSee(look);
      const pause = Math.max(least, Math.max(this.stillAt + move, this.#editedAt + edit) - performance.now());
      this.#timers.advance = setTimeout(() => this.#advance(), pause);
    }
  }

  /**
   * Lets `hard` practise while this look lasts.
   * @param {Look} look
   */
  async #practise(look) {
    for (let round = 0; round < ROUNDS_OF_PRACTICE && this.look === look && !document.hidden; round++) {
      // Nobody has asked for it, so nobody needs to hear that it failed.
      if (!(await this.act("practise", null, { lane: "practice" }).catch(() => false))) return;
    }
  }

  async #advance() {
    this.#advancedAt = this.look?.stamp ?? "";
    try {
      await this.act("advance", null, { lane: "move" });
      this.#advancedAt = "";
      await this.refresh();
    } catch (error) {
      complain(error);
    }
  }
}
