/** Turns a finger or a mouse on a map into gestures: a tap, or a stroke through some squares. */

/** @import { MapSquare } from "../engine/protocol.js" */
/** @import { Viewport } from "./viewport.js" */

/**
 * @typedef {object} Gesture
 * @property {"tap" | "stroke" | "drop" | "cancel"} kind A stroke is reported at each new square,
 *   and ends in a drop or a cancel.
 * @property {MapSquare[]} trail The squares so far. A stroke has at least two.
 * @property {Event} event
 */

/** A mouse that moves less than this many pixels has clicked, and not panned. */
const PAN_PX = 5;

/** A finger that moves less than this may still be tapping. Android reports no smaller move. */
const TAP_PX = 7;

/**
 * The squares after one and up to another, so that a quick stroke leaves no gaps.
 *
 * @type {(from: MapSquare, to: MapSquare) => MapSquare[]}
 */
function squaresUpTo(from, to) {
  const count = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: count }, (_, at) => ({
    x: Math.round(from.x + ((to.x - from.x) * (at + 1)) / count),
    y: Math.round(from.y + ((to.y - from.y) * (at + 1)) / count),
  }));
}

/**
 * A stroke starts on a token, or anywhere on a map that paints. Elsewhere, a mouse drags the map.
 *
 * @param {Viewport} viewport
 * @param {(gesture: Gesture) => void} report
 */
export function followPointer(viewport, report) {
  const { frame, plane } = viewport;
  /** @type {MapSquare[]} */
  let trail = [];
  /** @type {PointerEvent | null} Where a mouse that may be panning was last. */
  let grip = null;
  let hasDragged = false;
  let pressedAt = { x: 0, y: 0 };

  /** @type {(kind: "drop" | "cancel", event: Event) => void} */
  function end(kind, event) {
    if (trail.length > 1) report({ kind, trail, event });
    trail = [];
    grip = null;
  }

  /** @type {(event: PointerEvent, from: PointerEvent) => void} */
  function pan(event, from) {
    const [dx, dy] = [from.clientX - event.clientX, from.clientY - event.clientY];
    if (!hasDragged && Math.hypot(dx, dy) < PAN_PX) return;
    hasDragged = true;
    grip = event;
    plane.setPointerCapture(event.pointerId);
    frame.scrollBy(dx, dy);
  }

  plane.addEventListener("pointerdown", (event) => {
    // A second finger turns a stroke into a pinch.
    if (!event.isPrimary || event.button !== 0) return end("cancel", event);
    hasDragged = false;
    pressedAt = { x: event.clientX, y: event.clientY };
    const target = /** @type {Element} */ (event.target);
    if (target.closest(".rv-map-token, [data-paints]")) trail = [viewport.squareAt(event)];
    else if (event.pointerType === "mouse") grip = event;
  });

  plane.addEventListener("pointermove", (event) => {
    if (!event.buttons) return end("cancel", event);
    if (grip) return pan(event, grip);
    const last = trail.at(-1);
    const added = last && event.isPrimary ? squaresUpTo(last, viewport.squareAt(event)) : [];
    if (added.length === 0) return;
    hasDragged = true;
    plane.setPointerCapture(event.pointerId);
    trail = [...trail, ...added];
    report({ kind: "stroke", trail, event });
  });

  // Chromium takes a quick stroke for a fling, whatever `touch-action` says, and spends the next
  // tap on stopping it. Only cancelling the very first move prevents that.
  plane.addEventListener(
    "touchmove",
    (event) => {
      const { clientX, clientY } = event.touches[0];
      const hasMoved = Math.hypot(clientX - pressedAt.x, clientY - pressedAt.y) >= TAP_PX;
      if (trail.length > 0 && hasMoved && event.cancelable) event.preventDefault();
    },
    { passive: false },
  );

  plane.addEventListener("pointerup", (event) => end("drop", event));
  plane.addEventListener("pointercancel", (event) => end("cancel", event));

  plane.addEventListener("click", (event) => {
    // A key or a screen reader clicks a button, and has no place on the screen.
    const button = /** @type {Element} */ (event.target).closest("button");
    if (event.detail === 0 && button) {
      const square = { x: Number(button.dataset.x), y: Number(button.dataset.y) };
      report({ kind: "tap", trail: [square], event });
    } else if (!hasDragged) {
      report({ kind: "tap", trail: [viewport.squareAt(event)], event });
    }
  });
}
