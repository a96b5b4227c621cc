// Clicks, drags, touches and keys on the targets of a stage.

import { styled } from "./dom.js";
import { isGoal, isSpot, numberOf } from "./ways.js";

/** A pointer that has gone fewer pixels is not dragging. */
const SLACK = 5;
/** @type {Record<string, import("./layout.js").Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {EventTarget | null} element */
function targetOf(element) {
  return element instanceof Element ? (element.closest("[data-target]")?.getAttribute("data-target") ?? null) : null;
}

/**
 * @param {import("./hand.js").Hand} hand
 * @param {AbortSignal} signal Ends the listening to keys outside the stage.
 */
export function listen(hand, signal) {
  const { stage, board } = hand;
  let isHandled = false;
  /** @type {string | null} */
  let lastTarget = null;

  stage.addEventListener("pointerdown", (event) => {
    const target =
      event.button === 0 &&
      event.isPrimary &&
      !hand.chooser.contains(/** @type {Node} */ (event.target)) &&
      targetOf(event.target);
    const figure = target ? hand.figureLiftedBy(target) : null;
    isHandled = figure !== null;
    if (target && figure !== null) drag(hand, event, target, figure);
  });
  // A finger on a piece moves the piece, and anywhere else the page.
  stage.addEventListener("touchstart", (event) => isHandled && event.preventDefault(), { passive: false });
  stage.addEventListener("click", (event) => {
    const target = targetOf(event.target);
    const isFromKeyboard = event.detail === 0;
    // Half of a double click must not play for the next person.
    const isRepeat = event.detail > 1 && target === lastTarget;
    if (target && !isRepeat && (!isHandled || isFromKeyboard)) hand.point(target);
    lastTarget = target;
  });
  board.element.addEventListener(
    "pointerover",
    (event) => event.pointerType === "mouse" && hand.hover(targetOf(event.target)),
  );
  board.element.addEventListener("pointerleave", () => hand.hover(null));
  stage.addEventListener("keydown", (event) => event.key === "Escape" && hand.letGo());

  const roll = (/** @type {KeyboardEvent} */ event) => {
    const isTaken = event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
    const isMeant = event.key.toLowerCase() === "r" || (event.key === " " && event.target === document.body);
    if (!isMeant || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!hand.words.querySelector('[data-target="wroll"]')) return;
    event.preventDefault();
    if (hand.hasTurn) hand.point("wroll");
  };
  addEventListener("keydown", roll, { signal });

  board.element.addEventListener("focusin", (event) => {
    board.element.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    /** @type {Element} */ (event.target).setAttribute("tabindex", "0");
  });
  board.element.addEventListener("keydown", (event) => {
    const [target, arrow] = [targetOf(event.target), ARROWS[event.key]];
    const stop = board.layout.byTarget.get(target ?? "");
    if (!target || !stop || !(arrow || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    if (!arrow) return hand.point(target);
    const next = board.element.querySelector(`[data-target="${board.layout.neighbor(stop, arrow).target}"]`);
    if (next instanceof SVGElement) next.focus();
  });
}

/**
 * Picks a piece up. It stays chosen if it is let go where it was, unless it was chosen before.
 * @param {import("./hand.js").Hand} hand
 * @param {PointerEvent} start
 * @param {string} source
 * @param {number} figure
 */
function drag(hand, start, source, figure) {
  const { board } = hand;
  const wasHeld = hand.path.includes(source);
  if (!wasHeld) hand.lift(source);
  const [carried, over] = [board.painter.sample(figure), new AbortController()];
  const original = isSpot(source) ? board.shownOn(numberOf(source))?.element : board.piles?.top(source, figure);
  if (original?.firstElementChild) carried.replaceChildren(original.firstElementChild.cloneNode(true));
  carried.classList.add("carried");
  const under = (/** @type {PointerEvent} */ event) =>
    targetOf(document.elementFromPoint(event.clientX, event.clientY));
  const end = () => {
    over.abort();
    carried.remove();
    original?.classList.remove("lifted");
    hand.hover(null);
  };
  const move = (/** @type {PointerEvent} */ event) => {
    if (!carried.isConnected && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < SLACK)
      return;
    const size = (110 * board.element.getBoundingClientRect().width) / board.layout.width;
    styled(carried, { x: `${event.clientX}px`, y: `${event.clientY}px`, size: `${size}px` });
    if (!carried.isConnected) document.body.append(carried);
    original?.classList.add("lifted");
    hand.hover(under(event));
  };
  const drop = (/** @type {PointerEvent} */ event) => {
    const [target, wasCarried] = [under(event), carried.isConnected];
    end();
    if (!hand.path.includes(source)) return;
    if (wasCarried && target && target !== source && isGoal(target)) hand.point(target, true);
    else if (wasCarried ? target !== source : wasHeld) hand.letGo();
    else if (!wasCarried) hand.release();
  };
  addEventListener("pointermove", move, { signal: over.signal });
  addEventListener("pointerup", drop, { signal: over.signal });
  addEventListener("pointercancel", end, { signal: over.signal });
}
