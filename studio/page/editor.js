// The panel for writing: the text, its mistakes, and what each rule means.

import { Code } from "./code.js";
import { offerCompletions } from "./completion.js";
import { button, capitalized, counted, html, put, quoted, styled } from "./dom.js";
import { showExamples } from "./examples.js";
import { complain } from "./messages.js";
import { readingPane } from "./reading.js";

/** Advice is sought once typing has paused for so long, and a meaning once the pointer has. */
const PAUSE_MILLISECONDS = { advice: 150, pointer: 60 };

export class Editor {
  /** How the text stands with its file. */
  saved = html("span", { class: "quiet saved" });
  #faults = html("ul", { class: "faults" });
  #verdict = html("p", { class: "verdict", role: "status" });
  #meaning = html("p", { class: "meaning" });
  #tip = html("div", { class: "tip", role: "tooltip", hidden: true });
  #isChecking = false;
  #timers = { advice: 0, pointer: 0 };
  #pointings = 0;

  /**
   * @param {import("./table.js").Table} table
   * @param {import("./stage.js").Stage} stage
   * @param {() => void} makeCopy
   */
  constructor(table, stage, makeCopy) {
    const { sheet, backend } = table;
    this.table = table;
    this.stage = stage;
    this.code = new Code(sheet.text);
    const { area } = this.code;
    // A text area has its own line ends.
    if (sheet.text === sheet.original) sheet.original = area.value;
    sheet.text = area.value;
    area.readOnly = sheet.isGuest;
    const tools = sheet.isGuest
      ? [
          html("span", { class: "quiet" }, "Only whoever invited you can change these rules."),
          button("Make a copy", makeCopy),
        ]
      : [
          button("Examples", () => showExamples(backend, (it) => this.#insert(it)).catch(complain), { icon: "new" }),
          button("Tidy", () => this.#tidy()),
          this.saved,
        ];
    this.code.element.append(this.#tip);
    this.reading = readingPane(
      sheet.isGuest ? null : (file, text) => area.value === text && this.code.replace([0, text.length], file),
    );
    const sheetOfCode = html("div", { class: "sheet" }, this.code.element, this.reading.element);
    const notes = html(
      "div",
      { class: "notes", tabindex: 0, role: "group", "aria-label": "Mistakes and meaning" },
      this.#verdict,
      this.#faults,
      this.#meaning,
    );
    this.element = html("div", { class: "editor" }, html("div", { class: "row" }, tools), sheetOfCode, notes);

    offerCompletions(this.code, backend);
    area.addEventListener("input", () => this.#changed());
    area.addEventListener("keydown", (event) => this.#keepIndent(event));
    area.addEventListener(
      "pointermove",
      (event) =>
        event.pointerType === "mouse" &&
        event.buttons === 0 &&
        this.#soon(() => this.#point(this.code.placeAt(event.clientX, event.clientY), true)),
    );
    for (const name of ["pointerleave", "blur"])
      area.addEventListener(name, () => this.#soon(() => this.#point(null, true)));
    for (const name of ["keyup", "click"])
      area.addEventListener(name, () => this.#soon(() => this.#point(area.selectionStart, false)));
    table.on("resume", () => this.check());
    table.on("follow", () => {
      if (area.value !== sheet.text) this.code.set(sheet.text);
      this.check();
    });
    table.on("look", () => this.#verdict.classList.contains("cut") && !this.table.look?.isCutShort && this.#judge([]));
  }

  /**
   * Takes a text that was written elsewhere.
   * @param {string} text
   */
  set(text) {
    if (this.table.sheet.isGuest) this.table.sheet.soundText = this.table.sheet.original = text;
    this.code.set(text);
    this.#changed();
  }

  #changed() {
    this.table.write(this.code.area.value);
    this.#point(null, true);
    this.check();
  }

  /** Only one check is under way at a time, and the latest text is checked last. */
  async check() {
    const [{ table }, { text }] = [this, this.table.sheet];
    clearTimeout(this.#timers.advice);
    if (this.#isChecking) return;
    this.#isChecking = true;
    const checked = await table.check().catch(complain);
    this.#isChecking = false;
    if (table.life.signal.aborted) return;
    if (table.sheet.text !== text) return void this.check();
    if (!checked) return;
    this.code.mark({ colors: checked.marks });
    this.#showFaults(checked.faults, text);
    this.reading.update(checked, text);
    this.#judge(checked.faults);
    // Rules without errors are played there, which takes too long for a keystroke.
    this.#timers.advice = setTimeout(async () => {
      const faults = await table.backend.ask("advise", { text }, { lane: "advice" }).catch(complain);
      const isNews = JSON.stringify(faults) !== JSON.stringify(checked.faults);
      if (faults && isNews && table.sheet.text === text) this.#showFaults(faults, text);
    }, PAUSE_MILLISECONDS.advice);
  }

  /** @param {Fault[]} faults */
  #judge(faults) {
    const [{ look, sheet }, errors] = [this.table, faults.filter((fault) => fault.isError).length];
    const stays = look ? " The board shows the last version that had none." : "";
    const notice = look?.isCutShort && sheet.cut?.notice;
    this.#verdict.className = `verdict ${errors > 0 ? "unsound" : notice ? "cut" : "sound"}`;
    const unsound = faults.some((fault) => fault.isQuestion)
      ? "The rules leave a question open."
      : `The rules have ${counted(errors, "error")}.${stays}`;
    const sound = this.reading.element.hidden
      ? "No errors."
      : "No errors. Check that the draft is read as you mean it.";
    put(this.#verdict, errors > 0 ? unsound : notice || sound);
  }

  /**
   * @param {Fault[]} faults
   * @param {string} text The one that they were found in.
   */
  #showFaults(faults, text) {
    const { code } = this;
    // A question about the whole text is no fault of its first letter.
    const marked = faults.filter(({ span, isQuestion }) => !isQuestion || span[0] < span[1]);
    code.mark({ faults: marked.map(({ span, isError }) => ({ span, role: isError ? "error" : "doubt" })) });
    const row = (/** @type {Fault} */ { span, line, isError, isQuestion, message, help, fixes }) => {
      const go = () => {
        code.area.focus({ preventScroll: true });
        code.area.setSelectionRange(...span);
        code.lineAt(span[0])?.scrollIntoView({ block: "nearest" });
      };
      const buttons = (this.table.sheet.isGuest ? [] : fixes).map((fix) => {
        const onclick = () => code.area.value === text && code.replace(fix.span, fix.text);
        return html("button", { type: "button", class: "fix", onclick }, html("span", {}, quoted(fix.title)));
      });
      const kind = isQuestion ? "Question" : isError ? "Error" : "Warning";
      const place = button(isQuestion && span[0] === span[1] ? kind : `${kind} in line ${line}`, go, { kind: "plain" });
      return html(
        "li",
        { class: isError && !isQuestion ? "is-error" : "is-doubt" },
        html("p", {}, place, " ", quoted(isQuestion ? capitalized(message) : message)),
        help && html("p", { class: "quiet" }, quoted(help)),
        buttons,
      );
    };
    put(this.#faults, faults.map(row));
  }

  /** @param {() => void} deed */
  #soon(deed) {
    clearTimeout(this.#timers.pointer);
    this.#timers.pointer = setTimeout(deed, PAUSE_MILLISECONDS.pointer);
  }

  /**
   * Says what the rule at a place means, and lights up what it is about.
   * @param {number | null} at
   * @param {boolean} isPointer Whether the pointer is there, and not the caret.
   */
  async #point(at, isPointer) {
    const [ticket, { text }] = [++this.#pointings, this.table.sheet];
    const pointed = at === null ? null : await this.table.backend.ask("point", { text, at }).catch(() => null);
    if (ticket !== this.#pointings) return;
    this.stage.board?.light(pointed?.subject ?? null);
    this.code.mark({ pointed: pointed ? [{ span: pointed.span, role: "pointed" }] : [] });
    this.#tip.hidden = !(pointed && isPointer);
    if (!isPointer) put(this.#meaning, pointed && quoted(pointed.gloss.meaning));
    if (!pointed || at === null) return;
    put(styled(this.#tip, { top: this.code.below(at) }), quoted(pointed.gloss.meaning));
  }

  /** @param {KeyboardEvent} event */
  #keepIndent(event) {
    const { value, selectionStart, selectionEnd, readOnly } = this.code.area;
    if (event.key !== "Enter" || event.defaultPrevented || event.isComposing || readOnly) return;
    const line = value.slice(value.lastIndexOf("\n", selectionStart - 1) + 1, selectionStart);
    const indent =
      line.trim() === "" ? "" : /^ */.exec(line)?.[0] + (line.endsWith(":") && !line.includes("#") ? "  " : "");
    if (!indent) return;
    event.preventDefault();
    this.code.replace([selectionStart, selectionEnd], `\n${indent}`);
  }

  /**
   * Puts a sentence on a line of its own: after that of the caret, or last if there has been no caret.
   * @param {string} sentence
   */
  #insert(sentence) {
    const { value, selectionEnd } = this.code.area;
    const from = selectionEnd === 0 ? value.trimEnd().length : selectionEnd;
    const [start, end] = [value.lastIndexOf("\n", from - 1) + 1, `${value}\n`.indexOf("\n", from)];
    const line = value.slice(start, end);
    this.code.replace([end, end], line.trim() === "" ? sentence : `\n${/^ */.exec(line)?.[0]}${sentence}`);
  }

  async #tidy() {
    const { text } = this.table.sheet;
    const tidy = await this.table.backend.ask("format", { text }).catch(complain);
    if (tidy && tidy !== text && this.code.area.value === text) this.code.replace([0, text.length], tidy);
  }
}
