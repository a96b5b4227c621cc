// The board with all that belongs beside it: the players, their reserves, and what is going on.

import { Board, isStill } from "./board.js";
import { diceInWords, drawDice } from "./dice.js";
import { button, capitalized, html, put, quoted, styled, svg } from "./dom.js";
import { Felt } from "./felt.js";
import { Hand } from "./hand.js";
import { listen } from "./input.js";
import { epochOf, nameOf, ownSeat, swatch, verdictOf } from "./look.js";
import { kindOf, messageOf } from "./messages.js";

/** What a seat does that nobody has to ask for. */
const DOINGS = { roll: "rolling…", pass: "passing: there is no move", move: "moving…", thought: "thinking…" };

export class Stage {
  /** @type {Board | null} */
  board = null;
  /** @type {Hand | null} */
  hand = null;
  /** Is called when something else is pointed at. */
  onPoint = () => {};
  /** Beside the board, for an evaluation. */
  gauge = html("div", { class: "gauge", hidden: true });
  #top = html("div", { class: "players" });
  #bottom = html("div", { class: "players" });
  #cover = html("div", { class: "cover", hidden: true });
  #mount = html(
    "div",
    { class: "mount" },
    html("p", { class: "blank" }, "The board appears as soon as the rules have no error."),
  );
  #status = html("p", { class: "status", role: "status" });
  #dice = html("div", { class: "dice", role: "img", hidden: true });
  #footer = html("div", { class: "footer" }, this.#dice, this.#status);
  element = html(
    "section",
    { class: "stage", "aria-label": "Game" },
    this.#top,
    html("div", { class: "arena" }, this.gauge, this.#mount),
    this.#bottom,
    this.#footer,
  );
  #felt = new Felt(this.element);
  #isTurned = false;
  /** @type {Look | null} */
  #shown = null;
  #clock = { element: html("span", { class: "clock", role: "timer" }), end: 0 };

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
    table.on("look", () => this.#draw());
    // The board gets the height that these rows leave, however many lines they take.
    const rows = [this.#top, this.#bottom, this.#footer, this.#felt.element];
    const heightOf = (/** @type {HTMLElement} */ row) => (row.parentNode === this.element ? row.offsetHeight : 0);
    const measure = () => styled(this.element, { rows: `${rows.reduce((sum, row) => sum + heightOf(row), 0)}px` });
    const watcher = new ResizeObserver(() => requestAnimationFrame(measure));
    for (const row of rows) watcher.observe(row);
    const ticking = setInterval(() => this.#tick(), 200);
    table.life.signal.addEventListener("abort", () => clearInterval(ticking));
  }

  flip() {
    this.#isTurned = !this.#isTurned;
    this.#draw();
  }

  /**
   * Says something under the board, until the position changes.
   * @param {string} text
   * @param {"" | "refused" | "result"} kind
   */
  say(text, kind = "") {
    this.#status.className = `status ${kind}`;
    put(this.#status, quoted(text));
  }

  /**
   * Makes a move, and says whether it was legal.
   * @param {string} text
   */
  async move(text) {
    try {
      await this.table.change("move", { stamp: this.table.look?.stamp ?? "", text });
      return true;
    } catch (error) {
      this.#draw();
      if (kindOf(error) !== "lost") await this.table.refresh();
      this.say(kindOf(error) === "lost" ? "Without a connection, the move was not made." : messageOf(error), "refused");
      return false;
    }
  }

  /** @param {string[]} targets */
  async #refuse(targets) {
    if (this.table.at !== null)
      return this.say("This is an earlier position. Go to the last move to play on.", "refused");
    this.say(await this.table.act("why", { targets }).catch(messageOf), "refused");
  }

  /** @param {Picture} picture */
  #setUp(picture) {
    const board = new Board(picture);
    const hand = new Hand(this.element, board, {
      move: (choice) => this.move(choice.text),
      refuse: (targets) => this.#refuse(targets),
      change: () => {
        if (this.table.look?.turn?.choices.some((it) => it.isInAnyOrder)) this.say(this.#situation(this.table.look));
        this.onPoint();
      },
    });
    board.element.setAttribute("role", "group");
    board.element.setAttribute("aria-label", "Board. The arrow keys go from spot to spot, and Enter chooses one.");
    put(this.#mount, html("div", { class: "fit" }, board.element, hand.chooser, this.#cover));
    this.#footer.append(hand.words);
    listen(hand, this.table.life.signal);
    return { board, hand };
  }

  #draw() {
    const [{ look }, before] = [this.table, this.#shown];
    if (!look) return;
    const { board, hand } =
      this.board && this.hand ? { board: this.board, hand: this.hand } : this.#setUp(look.picture);
    Object.assign(this, { board, hand });
    this.#shown = look;
    const mine = look.seats.filter((seat) => seat.isMine);
    const isFlipped = this.#isTurned !== (mine.length === 1 && mine[0]?.isAtTop === true);
    const isOneGame = before !== null && epochOf(before) === epochOf(look);
    const isSame = before?.stamp === look.stamp && before.at === look.at;
    const isNext = isOneGame && before?.at === look.at - 1;
    board.show(look.picture, isFlipped, isNext ? look.slides : before && [], isNext ? look.transfers : []);
    this.table.stillAt = board.piles?.endsAt ?? 0;
    if (!isSame) this.#drawDice(look, board, isNext);
    styled(this.element, { aspect: board.layout.width / board.layout.height, steps: board.layout.width / 100 });
    this.element.classList.toggle("crowded", look.seats.length > 3);
    this.element.classList.toggle("by-hand", board.layout.places.length === 1 && !look.picture.cards);
    Object.assign(this.element.dataset, { moves: look.moves.length, at: look.at, stamp: look.stamp });
    this.#drawPlayers(look, board, isNext);
    this.#drawCover(look);
    hand.offer(look.turn, isSame);
    if (look.picture.cards) this.#felt.restoreFocus(hand.words);
    if (!isSame || !this.#status.classList.contains("refused"))
      this.say(this.#situation(look), look.result && this.table.at === null ? "result" : "");
  }

  /** @param {Look} look */
  #situation(look) {
    if (this.table.at !== null) return `Move ${look.at} of ${look.moves.length}`;
    const pot = look.words?.split("\n").findLast((line) => look.picture.cards && line.includes(" from the pot with "));
    if (look.result) return verdictOf(look) + (pot ? `. ${pot}` : "");
    const [seat, name] = [look.seats[look.due ?? 0], nameOf(look, look.due ?? 0)];
    if (look.automatic === "deal") return pot ?? "The cards are gathered for the next deal…";
    if (look.turn && this.hand?.isPlacingByParts) return "Choose another spot for this piece";
    // A move that touches no spot would go unseen.
    const isUnseen = look.turn && look.picture.last.length + look.slides.length === 0 && look.words;
    const lead =
      isUnseen && !look.seats[look.moves.at(-1)?.seat ?? -1]?.isMine ? `${look.words?.split("\n")[0]}. ` : "";
    if (look.turn?.isRoll) return `${name === "You" ? "Your turn" : name}: ${look.turn.task?.toLowerCase()}`;
    if (look.turn?.task && look.picture.cards && name !== "You") return `${name}: ${look.turn.task.toLowerCase()}`;
    if (look.turn) return look.turn.task ?? lead + (name === "You" ? "Your turn" : `${name} to move`);
    if (seat?.isAwaited) return `Waiting for ${name} to open their link`;
    if (!look.automatic) return `${name} to move`;
    if (look.automatic === "move" && look.picture.cards) return `${name} to move`;
    if (!look.picture.dice) return seat?.isMine ? `${name} must pass` : `${name} is thinking…`;
    return `${name} ${name === "You" ? "are" : "is"} ${DOINGS[look.automatic]}`;
  }

  /**
   * @param {Look} look
   * @param {Board} board
   * @param {boolean} isNext Whether it follows the look that was shown before.
   */
  #drawDice({ picture: { dice, cards } }, board, isNext) {
    const isThrown = isNext && dice?.isNew === true && !isStill();
    const isOnBoard = board.showDice(isThrown) && !cards;
    this.#dice.hidden = !dice;
    if (!dice) return;
    this.#dice.setAttribute("aria-label", diceInWords(dice));
    this.#dice.classList.toggle("elsewhere", isOnBoard);
    const { element, width } = drawDice(dice, isThrown);
    put(this.#dice, !isOnBoard && svg("svg", { viewBox: `${-width / 2} -58 ${width} 116` }, element));
  }

  /** @param {Look} look */
  #drawCover(look) {
    const seat = this.table.seat === null && this.table.at === null ? look.handOverTo : null;
    const wasHidden = this.#cover.hidden;
    this.#cover.hidden = seat === null;
    if (seat === null) return;
    const show = button(`I am ${nameOf(look, seat)}`, () => this.table.showSecretsOf(seat), { kind: "primary" });
    put(
      this.#cover,
      html("h2", {}, `Hand over to ${nameOf(look, seat)}`),
      html("p", {}, "Everyone else, look away."),
      show,
    );
    if (wasHidden && !(document.activeElement instanceof HTMLTextAreaElement)) show.focus({ preventScroll: true });
  }

  /**
   * @param {Look} look
   * @param {Board} board
   * @param {boolean} isNext
   */
  #drawPlayers(look, board, isNext) {
    const { seats, picture } = look;
    const offered =
      look.turn?.choices.flatMap((choice) => choice.ways.flat().filter((target) => target.startsWith("r"))) ?? [];
    const stocks = new Map(picture.reserves.map(({ figure, count }) => [figure, count]));
    const choices = [...new Set(offered)].map((target) => Number(target.slice(1)));
    const isOnlyWay = look.turn?.choices.some((choice) => choice.ways[0]?.[0]?.startsWith("r"));
    if (choices.length > 1 || isOnlyWay) for (const figure of choices) stocks.set(figure, stocks.get(figure) ?? null);
    for (const { figure } of picture.board.docks) stocks.delete(figure ?? -1);
    const tray = (/** @type {(color: string) => boolean} */ isHere) =>
      [...stocks]
        .filter(([figure]) => isHere(picture.figures[figure]?.color ?? ""))
        .map(([figure, count]) => {
          const label = `${capitalized(board.painter.name(figure))}: ${count ?? "any number"} in reserve`;
          const attributes = {
            type: "button",
            class: "stock",
            "data-target": `r${figure}`,
            "aria-label": label,
            title: label,
          };
          return html(
            "button",
            attributes,
            board.painter.sample(figure),
            count !== null && html("span", { "aria-hidden": "true" }, count),
          );
        });
    const cards = seats.map((seat, index) =>
      this.#card(
        look,
        index,
        tray((color) => color === seat.color),
      ),
    );
    const first = ownSeat(look);
    const hasSides = seats.some((seat) => seat.isAtTop);
    const isBelow = (/** @type {number} */ index) =>
      hasSides ? seats[index]?.isAtTop === board.layout.isFlipped : (index === first) !== this.#isTurned;
    const common = tray((color) => seats.every((seat) => seat.color !== color));
    const end = look.turn?.choices.flatMap((choice) => choice.ways.flat()).find((target) => target.startsWith("f"));
    if (end && !board.layout.byTarget.has(end))
      common.push(html("button", { type: "button", "data-target": end }, "Finish"));
    const phase = picture.phase && html("span", { class: "score" }, `Phase ${picture.phase.join(" of ")}`);
    const order = picture.isReversed && html("span", { class: "score" }, "Order reversed");
    const rows = picture.cards ? [] : cards;
    this.#drawCards(look, board, cards, isNext);
    put(
      this.#top,
      rows.filter((_, index) => !isBelow(index)),
      phase,
      order,
    );
    put(
      this.#bottom,
      rows.filter((_, index) => isBelow(index)),
      common.length > 0 && html("div", { class: "tray" }, common),
    );
    this.#clock.end = performance.now() + (look.millisecondsLeft ?? 0);
    this.#tick();
  }

  /**
   * The cards take the place of a board, or lie below it. Whoever can play them sits at the bottom.
   * @param {Look} look
   * @param {Board} board
   * @param {HTMLElement[]} plates By seat.
   * @param {boolean} isNext
   */
  #drawCards(look, board, plates, isNext) {
    const [{ cards }, { element }] = [look.picture, this.#felt];
    const isAlone = cards !== null && board.layout.surface === "table";
    this.element.classList.toggle("has-cards", cards !== null);
    this.element.classList.toggle("only-cards", isAlone);
    if (!cards) return element.remove();
    const neighbor = isAlone ? board.element : this.#bottom;
    if (neighbor.nextSibling !== element) neighbor.after(element);
    const offered = new Set(look.turn?.choices.map((choice) => choice.ways[0]?.[0] ?? ""));
    const bottom = (look.turn ? look.due : null) ?? cards.viewer ?? look.handOverTo ?? ownSeat(look);
    this.#felt.show(
      cards,
      { names: look.seats.map((_, index) => nameOf(look, index)), plates, offered, bottom },
      isNext,
    );
  }

  /**
   * @param {Look} look
   * @param {number} index
   * @param {HTMLElement[]} stocks
   */
  #card(look, index, stocks) {
    const seat = /** @type {Seat} */ (look.seats[index]);
    // Round a card table there is no room for what nobody has yet.
    const shown = look.picture.scores.filter(
      ({ counts }) =>
        !look.picture.cards || counts.length < look.seats.length || counts.some((it) => it.count + it.extra !== 0),
    );
    const scores = shown.flatMap(({ title, counts }) =>
      counts
        .filter((it) => it.seat === index)
        .map(({ count, extra }) =>
          html(
            "span",
            { class: "score" },
            `${title} `,
            html("b", {}, count, extra !== 0 && ` ${extra > 0 ? "+" : "−"} ${Math.abs(extra)}`),
          ),
        ),
    );
    const played = look.picture.round.flatMap(([whose, figure]) => {
      const noun = look.picture.figures[figure]?.noun;
      const isNews = whose === index && this.board && this.board.painter.nouns.length > 1;
      return isNews ? html("span", { class: "played" }, this.board?.painter.sample(figure), `played ${noun}`) : [];
    });
    const isDue = look.due === index;
    const remark = [
      seat.color && capitalized(seat.color),
      seat.isOut && "out",
      seat.isAwaited && "invited",
      seat.verdict === "win" && "won",
    ];
    return html(
      "div",
      { class: `player${isDue ? " due" : ""}` },
      swatch(seat, index),
      html(
        "span",
        { class: "who" },
        html("b", {}, nameOf(look, index)),
        " ",
        html("small", {}, remark.filter(Boolean).join(", ")),
      ),
      isDue && html("span", { class: "on-move" }, "to move"),
      played,
      scores,
      isDue && look.millisecondsLeft !== null && this.#clock.element,
      stocks.length > 0 && html("div", { class: "tray" }, stocks),
    );
  }

  #tick() {
    if (!this.#clock.element.isConnected) return;
    const seconds = Math.ceil(Math.max(this.#clock.end - performance.now(), 0) / 1000);
    this.#clock.element.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }
}
