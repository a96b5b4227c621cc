// Turns pointing into moves, and shows what may be pointed at. Anything with `data-target` can be.

import { suitInWords } from "./cards.js";
import { cues, figureOn, preview } from "./cues.js";
import { capitalized, html, put, styled, svg } from "./dom.js";
import { seedTargets } from "./seeds.js";
import { follow, isGoal, isSpot, numberOf, options } from "./ways.js";

/** @type {Record<string, string>} */
const WORDS = { offer: "Offer a draw", agree: "Agree to a draw", refuse: "Play on", left: "↺ Left", right: "Right ↻" };

/**
 * Most targets stay as they are, and setting even the same value costs time.
 * @param {Element} element
 * @param {string} name
 * @param {string | null} value
 */
function update(element, name, value) {
  if (element.getAttribute(name) === value) return;
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

export class Hand {
  /** The words that are moves. */
  words = html("div", { class: "words" });
  /** A choice that is offered on the board. */
  chooser = html("div", { class: "chooser", role: "group", "aria-label": "Choose", hidden: true });
  /** @type {Turn | null} */
  #turn = null;
  #stand = follow([], []);
  /** @type {Map<string, Choice | null>} */
  #options = new Map();
  /** @type {import("./layout.js").Layout | null} */
  #layout = null;
  /** The seeds of heaps, which change with each move. */
  #seeds = svg("g", { "aria-hidden": "true" });
  /** Whether a word had the focus when it was played. */
  #wordHadFocus = false;

  /**
   * @param {HTMLElement} stage It holds all the targets.
   * @param {import("./board.js").Board} board
   * @param {{move: (choice: Choice) => void, refuse: (targets: string[]) => void, change: () => void}} listener
   */
  constructor(stage, board, listener) {
    this.stage = stage;
    this.board = board;
    this.listener = listener;
  }

  /** Whether some of the spots of a piece that takes up several have been pointed at. */
  get isPlacingByParts() {
    return this.path.some(isSpot) && this.#stand.choices.some((choice) => choice.isInAnyOrder);
  }

  get hasTurn() {
    return this.#turn !== null;
  }

  get path() {
    return this.#stand.path;
  }

  /**
   * @param {Turn | null} turn
   * @param {boolean} isSame Whether the position is, so that what has been pointed at stays.
   */
  offer(turn, isSame) {
    const hadTurn = this.#turn !== null;
    this.#turn = turn;
    const words = [...follow(turn?.choices ?? [], []).next].filter((target) => target.startsWith("w"));
    this.#wordHadFocus =
      this.words.contains(document.activeElement) || (this.#wordHadFocus && document.activeElement === document.body);
    put(
      this.words,
      words.map((target) => this.#button(target)),
    );
    const isThrowable = words.includes("wroll") && (turn?.isRoll || this.board.layout.surface === "table");
    // A click anywhere on the board throws the dice.
    update(this.board.element, "data-target", isThrowable ? "wroll" : null);
    this.board.element.classList.remove("can");
    if (turn && isSame && hadTurn) this.#go(this.path);
    else this.letGo();
    if (turn && this.board.picture.dice) this.#passFocus(turn);
  }

  /**
   * A turn with dice goes back and forth between a button and the board, and the focus follows it.
   * @param {Turn} turn
   */
  #passFocus(turn) {
    const focused = document.activeElement;
    const isAstray = this.board.element.contains(focused) && !turn.isRoll && !focused?.classList.contains("can");
    if (!isAstray && !this.#wordHadFocus) return;
    const next =
      this.stage.querySelector('.targets .can, .words [data-target="wroll"]') ?? this.words.firstElementChild;
    if (next instanceof HTMLElement || next instanceof SVGElement) next.focus({ preventScroll: true });
    this.#wordHadFocus = false;
  }

  letGo() {
    this.#go(this.#turn?.lifted ? [this.#turn.lifted] : []);
  }

  /** @param {string[]} path */
  #go(path) {
    this.#stand = follow(this.#turn?.choices ?? [], path);
    this.#options = options(this.#stand);
    this.#draw();
    this.listener.change();
  }

  /**
   * What pointing at a target stands for.
   * @param {string} target
   */
  #meant(target) {
    if (this.#turn?.isRoll && target) return "wroll";
    const proxy = isSpot(target) && this.#turn?.proxies.find(([spot]) => spot === numberOf(target));
    return proxy && !this.#options.has(target) ? `s${proxy[1]}` : target;
  }

  /**
   * The figure that is picked up by pointing at a target, where that starts a move which goes somewhere.
   * @param {string} target
   */
  figureLiftedBy(target) {
    if (![...follow(this.#turn?.choices ?? [], [target]).next].some(isGoal)) return null;
    return this.path.length > 0 && this.#options.has(target) ? null : figureOn(this.board, target);
  }

  /**
   * Picks a piece up, without making its move even if it has only one.
   * @param {string} target
   */
  lift(target) {
    this.#go([target]);
  }

  /** Makes the only move of the piece that was picked up, if pointing at it is enough for that. */
  release() {
    if (this.#stand.done) this.#make(this.#stand.done, false);
  }

  /**
   * @param {string} pointed
   * @param {boolean} isDropped Whether a piece was dragged there.
   */
  point(pointed, isDropped = false) {
    const [target, choices] = [this.#meant(pointed), this.#turn?.choices ?? []];
    const [onward, afresh] = [follow(this.#stand.choices, [...this.path, target]), follow(choices, [target])];
    const mayStartAfresh =
      afresh.choices.length > 0 && !isDropped && !(afresh.done && isSpot(target) && afresh.next.size === 0);
    if (this.path.includes(target)) return this.letGo();
    const stand = onward.choices.length > 0 ? onward : mayStartAfresh ? afresh : null;
    if (!stand) {
      // A click elsewhere puts a question away, and is no mistake.
      if (this.chooser.hidden) this.listener.refuse([...this.path, target]);
      return this.letGo();
    }
    if (!stand.done) return this.#go(stand.path);
    this.#make(stand.done, isDropped);
  }

  /**
   * @param {Choice} choice
   * @param {boolean} isDropped
   */
  #make(choice, isDropped) {
    this.listener.move(choice);
    this.#anticipate(choice, isDropped);
    // The targets are labelled again when the answer comes.
    [this.#turn, this.#stand, this.#options] = [null, follow([], []), new Map()];
    for (const layer of [this.board.layers.chosen, this.board.layers.options]) put(layer);
    this.#ask();
  }

  /**
   * @param {Choice} choice
   * @param {boolean} isDropped
   */
  #anticipate(choice, isDropped) {
    const [first = "", second = ""] = choice.ways.at(-1) ?? [];
    const { piles } = this.board;
    if (piles && isDropped) piles.carry({ from: first, to: second, count: 1, figure: figureOn(this.board, first) });
    if (piles || !isSpot(second) || choice.isInAnyOrder) return;
    const from = isSpot(first) ? numberOf(first) : null;
    const piece = from === null ? { figure: numberOf(first) } : this.board.shownOn(from)?.piece;
    if (piece) this.board.anticipate({ ...piece, spot: numberOf(second) }, from, !isDropped);
  }

  /** @param {string} target */
  #button(target) {
    const { painter } = this.board;
    const word = target.slice(1);
    if (target.startsWith("w")) {
      return html(
        "button",
        {
          type: "button",
          "data-target": target,
          ...(word === "roll" && { class: "primary", "aria-keyshortcuts": "R" }),
        },
        Object.hasOwn(WORDS, word) ? WORDS[word] : suitInWords(word),
      );
    }
    const name = capitalized(painter.name(numberOf(target)));
    return html(
      "button",
      { type: "button", "data-target": target, "aria-label": name, title: name },
      painter.sample(numberOf(target)),
    );
  }

  #draw() {
    const { layout, layers } = this.board;
    if (layout !== this.#layout) this.#layTargets();
    this.#ask();
    const placesOf = (/** @type {Iterable<string>} */ targets) =>
      layout.placesOf([...targets].filter(isSpot).map(numberOf));
    put(
      layers.chosen,
      placesOf(this.path).map((place) => this.board.patch(place, "selected")),
    );
    put(
      this.#seeds,
      seedTargets(layout, this.board.picture.seeds).map(({ target, d }) => svg("path", { d, "data-target": target })),
    );
    put(
      layers.options,
      this.board.piles
        ? cues(this.board, this.path, [...this.#options.keys()])
        : this.#dots(placesOf(this.#options.keys())),
    );
    this.#label();
  }

  /** @param {import("./layout.js").Place[]} open */
  #dots(open) {
    const { layout } = this.board;
    const { figures } = this.board.picture;
    const empty = layout.places.filter(
      (it) => !this.board.shownOn(it.spot) && (layout.surface !== "boxes" || layout.ends(it)),
    );
    // Where almost any spot will do, dots would only be noise.
    const isObvious = this.path.length === 0 && open.length > 0.8 * empty.length && layout.surface !== "rack";
    return open.flatMap(({ spot, x, y }) => {
      if (!this.board.shownOn(spot)) return isObvious ? [] : svg("circle", { class: "option", cx: x, cy: y, r: 14 });
      // That a face-down piece can be turned up goes without saying.
      if (this.path.length === 0 && figures[this.board.shownOn(spot)?.piece.figure ?? -1]?.body === "back") return [];
      if (this.board.picture.isGlimpse) return [];
      const isTaken = this.path.length > 0 || this.#options.get(`s${spot}`);
      return svg(
        "circle",
        isTaken ? { class: "prey", cx: x, cy: y, r: 46 } : { class: "movable", cx: x + 37, cy: y + 37, r: 7 },
      );
    });
  }

  #layTargets() {
    const { layout, layers } = this.board;
    this.#layout = layout;
    const middle = layout.places[layout.places.length >> 1];
    const square = (/** @type {import("./layout.js").Stop} */ { x, y, dock }, side = 100 * (dock?.size ?? 1)) =>
      `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}z`;
    const targets = layout.targets.map((stop) =>
      svg("path", {
        d: stop.place ? layout.outline(stop.place) : square(stop),
        role: "button",
        tabindex: stop.place === middle ? 0 : -1,
        "data-target": stop.target,
        "data-spot": stop.place?.site.name,
      }),
    );
    put(layers.targets, targets, this.#seeds);
  }

  /** Offers the choice that is due, if it is none of a spot. */
  #ask() {
    const [{ layout }, next] = [this.board, [...this.#options.keys()]];
    const isAsking = this.path.length > 0 && next.length > 0 && !next.some(isGoal);
    const hadFocus = this.chooser.contains(document.activeElement);
    this.chooser.hidden = !isAsking;
    put(this.chooser, isAsking && next.map((target) => this.#button(target)));
    const place = layout.bySpot.get(numberOf(this.path.findLast(isSpot) ?? "s-1"));
    styled(this.chooser, { x: place ? place.x / layout.width : 0.5, y: place ? place.y / layout.height : 0.5 });
    const focused = isAsking
      ? this.chooser.firstElementChild
      : hadFocus && this.board.element.querySelector('[tabindex="0"]');
    if (focused instanceof HTMLElement || focused instanceof SVGElement) focused.focus({ preventScroll: true });
  }

  /** Says of each target what it holds and what pointing at it would do. */
  #label() {
    const { layout } = this.board;
    const words = options(follow(this.#turn?.choices.filter((it) => it.ways[0]?.[0]?.startsWith("w")) ?? [], []));
    const proxies = new Map(this.#turn?.proxies.map(([spot, meant]) => [`s${spot}`, `s${meant}`]));
    for (const element of this.stage.querySelectorAll("[data-target]")) {
      const own = element.getAttribute("data-target") ?? "";
      const target = this.#options.has(own) ? own : (proxies.get(own) ?? own);
      const open = this.words.contains(element) ? words : this.#options;
      const done = open.get(target);
      element.classList.toggle("can", open.has(target));
      element.classList.toggle("held", this.path.includes(own));
      update(element, "data-move", done?.text ?? null);
      const stop = layout.byTarget.get(own);
      if (!stop) continue;
      const state = done
        ? `plays ${done.label}`
        : this.path.includes(own)
          ? "chosen"
          : open.has(target) && "can be chosen";
      update(element, "aria-label", [this.board.inWords(stop), state].filter(Boolean).join(", "));
    }
  }

  /**
   * Shows faintly the piece that pointing at a target would place.
   * @param {string | null} pointed
   */
  hover(pointed) {
    const { layout, layers, painter } = this.board;
    layers.options.querySelector(".ghost")?.remove();
    const target = this.#meant(pointed ?? "");
    const shown = this.board.piles && preview(this.board, target, this.#options.get(target));
    if (shown) return layers.options.append(svg("g", { class: "ghost" }, shown));
    const place = isSpot(target) && this.#options.has(target) && layout.bySpot.get(numberOf(target));
    if (!place) return;
    const [stock = ""] = this.#options.get(target)?.ways.at(-1) ?? [];
    const isPlaced = stock.startsWith("r") && !layout.ends(place);
    const ghost = isPlaced
      ? svg("g", { transform: `translate(${place.x} ${place.y})` }, painter.draw({ figure: numberOf(stock) }))
      : this.board.patch(place, "selected");
    ghost.classList.add("ghost");
    layers.options.append(ghost);
  }
}
