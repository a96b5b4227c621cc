// The table of a game of cards: the seats round it with their hands, and what lies between them.

import { isStill } from "./board.js";
import { cardPicture, drawChips, suitInWords } from "./cards.js";
import { capitalized, counted, html, put, styled, svg } from "./dom.js";

const GLIDE = { duration: 240, easing: "cubic-bezier(.3,.1,.2,1)" };
/** A fan shows no more backs, and a stack no more edges. */
const [MOST_BACKS, MOST_EDGES] = [20, 3];

/** @typedef {{names: string[], plates: HTMLElement[], offered: Set<string>, bottom: number}} Setting `bottom` is a seat. */

/**
 * A card that is only looked at.
 * @param {CardFace | null} face
 * @param {string} [whose]
 */
function lying(face, whose) {
  const label = [whose, face?.name ?? "a card face down"].filter(Boolean).join(": ");
  return html("span", { class: "slot", role: "img", "aria-label": label, "data-card": face?.card }, cardPicture(face));
}

/**
 * Cards on top of each other. It can be clicked if it has a target.
 * @param {number} count
 * @param {string} label
 * @param {{top?: CardFace | null, target?: string | false}} look
 */
function stack(count, label, { top = null, target = false }) {
  const edges = Array.from({ length: Math.min(count, MOST_EDGES) }, (_, level) => {
    const face = level === Math.min(count, MOST_EDGES) - 1 ? top : null;
    return styled(html("span", { class: "slot", "data-card": face?.card }, cardPicture(face)), { level });
  });
  const attributes = { class: "stack", "aria-label": label };
  // Its word has a button too, which is the one for the keyboard.
  if (target) return html("button", { ...attributes, type: "button", tabindex: -1, "data-target": target }, edges);
  return html("span", { ...attributes, role: "img" }, edges);
}

/** @type {(name: string, caption: string | false, ...things: (Element | Element[])[]) => HTMLElement} */
const place = (name, caption, ...things) =>
  html("div", { class: `place ${name}` }, html("div", { class: "things" }, ...things), html("p", {}, caption));

/** @param {number} count */
const chips = (count) =>
  svg("svg", { class: "chips", viewBox: "-30 -64 60 84", "aria-hidden": "true" }, drawChips(count));

/**
 * @param {HTMLElement[]} slots
 * @param {string} label
 */
function fan(slots, label) {
  const turned = slots.map((slot, index) => styled(slot, { nth: index - (slots.length - 1) / 2 }));
  return styled(html("div", { class: "fan", role: "group", "aria-label": label }, turned), {
    count: Math.max(slots.length, 1),
  });
}

/**
 * @param {Spread} spread
 * @param {number} seat
 * @param {Setting} setting
 */
function holding({ hands, areFaceDown }, seat, { names, offered, bottom }) {
  const { cards, unseen, chosen, won } = /** @type {HeldCards} */ (hands[seat]);
  const label = `${names[seat] === "You" ? "Your hand" : `The hand of ${names[seat]}`}, ${counted(cards.length + unseen, "card")}`;
  const taken = won === null ? [] : place("won", `Won ${won}`, stack(won, `${counted(won, "card")} won`, {}));
  if (areFaceDown) {
    const target = seat === bottom && offered.has("wplay") && "wplay";
    return [
      place("own", `Left ${cards.length + unseen}`, stack(cards.length + unseen, label, { target })),
      taken,
    ].flat();
  }
  const isAsked = [...offered].some((target) => target.startsWith("c"));
  const slot = (/** @type {CardFace} */ face) => {
    if (seat !== bottom) return lying(face);
    const [isOpen, isChosen] = [offered.has(`c${face.card}`), chosen.includes(face.card)];
    const attributes = {
      type: "button",
      class: `slot${isChosen ? " chosen" : isAsked && !isOpen ? " barred" : ""}`,
      tabindex: isOpen ? 0 : -1,
      "aria-disabled": !isOpen && "true",
      "data-card": face.card,
      "data-target": `c${face.card}`,
    };
    return html("button", attributes, cardPicture(face, capitalized(face.name) + (isChosen ? ", chosen" : "")));
  };
  const back = () => html("span", { class: "slot back" }, cardPicture(null));
  return [
    fan([...Array.from({ length: Math.min(unseen, MOST_BACKS) }, back), ...cards.map(slot)], label),
    taken,
  ].flat();
}

/**
 * @param {Spread} spread
 * @param {number} seat
 * @param {Setting} setting
 */
function seatAt(spread, seat, setting) {
  const { cards, unseen, tricks, value, wager, hasFolded } = /** @type {HeldCards} */ (spread.hands[seat]);
  const isCounted = seat !== setting.bottom && !spread.areFaceDown && spread.pile !== null;
  const numbers = Object.entries({
    Cards: isCounted ? cards.length + unseen : null,
    Tricks: tricks,
    Worth: value,
    Bet: wager || null,
  });
  const scores = numbers.flatMap(([title, number]) =>
    number === null ? [] : html("span", { class: "score" }, `${title} `, html("b", {}, number)),
  );
  const plate = setting.plates[seat];
  plate?.querySelector(".who")?.after(...scores);
  const isPartner = spread.hasPartners && seat === (setting.bottom ^ 2);
  const small = plate?.querySelector("small");
  if (small) put(small, [small.textContent, isPartner && "partner", hasFolded && "folded"].filter(Boolean).join(", "));
  const attributes = { class: `sitter${hasFolded ? " folded" : ""}`, "data-seat": seat };
  return html("div", attributes, plate, html("div", { class: "holding" }, holding(spread, seat, setting)));
}

/**
 * The trick that is being played, or else the one before. Each card lies toward its player.
 * @param {Spread} spread
 * @param {Setting} setting
 */
function trickAt({ trick, lastTrick, hands }, { names, bottom }) {
  const ended = lastTrick?.isFresh ? lastTrick : null;
  const card = (/** @type {[number, CardFace | null]} */ [seat, face]) => {
    const angle = (2 * Math.PI * (seat - bottom)) / hands.length;
    const element = styled(lying(face, names[seat]), {
      across: (-Math.sin(angle)).toFixed(3),
      down: Math.cos(angle).toFixed(3),
      // A lower card lies on top, so that no corner is covered.
      depth: Math.round(10 + 10 * Math.cos(angle)),
    });
    element.dataset.from = String(seat);
    element.classList.toggle("taking", ended?.taker === seat);
    return element;
  };
  const taker = names[ended?.taker ?? -1];
  const caption = ended !== null && (taker ? `${taker} ${taker === "You" ? "take" : "takes"} the trick` : "A tie");
  return place(`trick${hands.length > 4 ? " wide" : ""}`, caption, (ended?.plays ?? trick ?? []).map(card));
}

/**
 * @param {Spread} spread
 * @param {Setting} setting
 */
function middle(spread, setting) {
  const { deck, draw, pile, table, trick, stake, pot } = spread;
  const target = draw !== null && setting.offered.has(`w${draw}`) && `w${draw}`;
  const worth = table && table.value !== null ? `, worth ${table.value}` : "";
  return [
    deck !== null &&
      (draw !== null || trick === null) &&
      place("deck", `Deck ${deck}`, stack(deck, `The deck, ${counted(deck, "card")}`, { target })),
    pile &&
      place(
        "pile",
        pile.named ? suitInWords(pile.named) : "Pile",
        stack(pile.size, `The pile: ${pile.top?.name ?? "empty"}`, { top: pile.top }),
      ),
    table &&
      table.cards.length > 0 &&
      place(
        "shared",
        table.title + worth,
        fan(
          table.cards.map((face) => lying(face)),
          table.title,
        ),
      ),
    trick && trickAt(spread, setting),
    stake > 0 && place("stake", `At stake ${stake}`, stack(stake, `${counted(stake, "card")} at stake`, {})),
    pot !== null && pot > 0 && place("pot", `Pot ${pot}`, chips(pot)),
  ];
}

/**
 * What is kept at the sides: trumps, and a trick that has made way for the next.
 * @param {Spread} spread
 * @param {Setting} setting
 */
function asides({ trumps, turnedUp, deal, lastTrick }, { names }) {
  const last = lastTrick !== null && !lastTrick.isFresh && lastTrick;
  const taken = last && (last.taker === null ? "Last trick: tied" : `Last trick: ${names[last.taker]}`);
  return [
    html(
      "div",
      { class: "aside" },
      deal && html("p", {}, `Deal ${deal.filter(Boolean).join(" of ")}`),
      trumps && place("trumps", `Trumps: ${suitInWords(trumps)}`, turnedUp ? lying(turnedUp, "Turned up") : []),
    ),
    html(
      "div",
      { class: "aside" },
      last &&
        place(
          "last-trick",
          taken,
          fan(
            last.plays.map(([seat, face]) => lying(face, names[seat])),
            "Last trick",
          ),
        ),
    ),
  ];
}

export class Felt {
  element = html("div", { class: "card-table", role: "group", "aria-label": "Card table" });
  /** Whether someone plays by keyboard, so that the focus has to come back after each move. */
  #followsKeys = false;

  /** @param {HTMLElement} stage */
  constructor(stage) {
    stage.addEventListener("click", (event) => (this.#followsKeys = event.detail === 0));
    this.element.addEventListener("keydown", (event) => {
      const open = [...this.element.querySelectorAll(".fan .can")];
      const [at, step] = [
        open.indexOf(/** @type {Element} */ (event.target)),
        { ArrowLeft: -1, ArrowRight: 1 }[event.key],
      ];
      const next = step && at >= 0 && open.at((at + step) % open.length);
      if (!(next instanceof HTMLElement)) return;
      event.stopPropagation();
      event.preventDefault();
      next.focus();
    });
  }

  /**
   * @param {Spread} spread
   * @param {Setting} setting
   * @param {boolean} isNext Whether it follows from what is shown by one move.
   */
  show(spread, setting, isNext) {
    const before = isNext && !isStill() ? this.#boxes() : null;
    const focused = this.element.contains(document.activeElement) && document.activeElement?.getAttribute("data-card");
    const count = spread.hands.length;
    const [own, ...others] = spread.hands.map((_, step) => seatAt(spread, (setting.bottom + step) % count, setting));
    const [left, right] = asides(spread, setting);
    this.element.dataset.seats = count > 4 ? "many" : String(count);
    put(
      this.element,
      html("div", { class: "across" }, others),
      html("div", { class: "middle" }, left, html("div", { class: "center" }, middle(spread, setting)), right),
      html("div", { class: "near" }, own),
    );
    const again = focused && this.element.querySelector(`button[data-card="${focused}"]`);
    if (again instanceof HTMLElement) again.focus({ preventScroll: true });
    if (before) this.#glide(before);
  }

  /**
   * Gives the focus to the first thing that can be played, if a move by keyboard has left it nowhere.
   * @param {HTMLElement} words
   */
  restoreFocus(words) {
    const isAstray =
      document.activeElement === document.body || document.activeElement?.matches(".slot:not(.can), .cover[hidden] *");
    const next = this.element.querySelector(".fan .can") ?? words.firstElementChild;
    if (this.#followsKeys && isAstray && next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  #cards() {
    return [...this.element.querySelectorAll("[data-card], [data-from]")].filter((it) => it instanceof HTMLElement);
  }

  #boxes() {
    return new Map(
      this.#cards().map((it) => [it.dataset.card ?? `from ${it.dataset.from}`, it.getBoundingClientRect()]),
    );
  }

  /**
   * Each card comes from where it was, or else from its player's hand or the deck.
   * @param {Map<string, DOMRect>} before
   */
  #glide(before) {
    const moves = this.#cards().map((card) => {
      const source = this.element.querySelector(
        card.dataset.from ? `[data-seat="${card.dataset.from}"] .holding` : ".deck, .center",
      );
      const from = before.get(card.dataset.card ?? `from ${card.dataset.from}`) ?? source?.getBoundingClientRect();
      return { card, from, to: card.getBoundingClientRect() };
    });
    for (const { card, from, to } of moves) {
      if (!from) continue;
      const [x, y] = [from.x - to.x + (from.width - to.width) / 2, from.y - to.y + (from.height - to.height) / 2];
      if (Math.hypot(x, y) > 2) card.animate({ translate: [`${x}px ${y}px`, "0 0"] }, GLIDE);
    }
  }
}
