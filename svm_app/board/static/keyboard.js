// Everything that a pointer can do on the board, from the keyboard.

/** @import {Channel} from "./channel.js" */
/** @import {Plot} from "./plot.js" */
/** @import {Edit, Pair} from "./types.js" */
import { inHand } from "./patch.js";
import { click } from "./pointer.js";

/** @type {Record<string, Pair>} */
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, 1], arrowdown: [0, -1] };
const STEP_PIXELS = 10;

/**
 * @param {Plot} plot
 * @param {Channel} channel
 */
export function listenToKeys(plot, channel) {
  const { element } = plot;
  /** @type {(Edit & {by: Pair}) | null} the move so far, while an arrow is held down */
  let nudge = null;

  /** @returns {Pair} */
  const cursor = () => plot.cursor ?? [plot.width / 2, plot.height / 2];
  const hasSelection = () => channel.desk.selected in plot.frame.points;

  /**
   * @param {Pair} direction
   * @param {KeyboardEvent} event
   */
  const arrow = ([right, up], event) => {
    const [x, y] = cursor();
    if (event.shiftKey) return plot.shift([x, y], [x - 40 * right, y + 40 * up]);
    const pixel = [plot.pixel, plot.pixel * plot.aspect];
    const steps = plot.frame.snap ?? pixel.map((length) => STEP_PIXELS * length);
    if (hasSelection()) {
      const [a, b] = nudge?.by ?? [0, 0];
      const index = channel.desk.selected;
      nudge = {
        op: "nudge",
        index,
        by: [a + right * steps[0], b + up * steps[1]],
        pixel: plot.pixel,
      };
      return channel.preview(nudge);
    }
    plot.cursor = [
      Math.min(Math.max(x + (right * steps[0]) / pixel[0], 0), plot.width),
      Math.min(Math.max(y - (up * steps[1]) / pixel[1], 0), plot.height),
    ];
    plot.repaint();
  };

  /** @param {number} step */
  const select = (step) => {
    const count = plot.frame.points.length;
    const from = hasSelection() ? channel.desk.selected : Math.min(0, -step);
    if (count) channel.arrange({ selected: (from + step + count) % count });
  };
  /** @param {string} op */
  const onSelection = (op) =>
    hasSelection() && channel.commit({ op, index: channel.desk.selected });
  /** @param {number} place */
  const pickClass = (place) =>
    channel.arrange({ label: plot.frame.labels[place] ?? channel.desk.label });
  /** @param {number} factor */
  const zoom = (factor) => () => channel.commit({ op: "zoom", factor });
  /** @param {KeyboardEvent} event */
  const press = (event) => click(plot, channel, cursor(), event.shiftKey);

  /** @type {Record<string, (event: KeyboardEvent) => unknown>} */
  const actions = {
    enter: press,
    " ": press,
    n: () => select(1),
    p: () => select(-1),
    f: () => onSelection("flip"),
    delete: () => onSelection("remove"),
    backspace: () => onSelection("remove"),
    escape: () => channel.arrange({ selected: -1 }),
    ...Object.fromEntries([..."12345678"].map((key, place) => [key, () => pickClass(place)])),
    "+": zoom(1.25),
    "=": zoom(1.25),
    "-": zoom(0.8),
    0: () => channel.commit({ op: "fit" }),
  };

  const finish = () => {
    if (nudge) channel.commit(nudge);
    nudge = null;
    plot.keepView();
  };

  element.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey || event.altKey || !(key in ARROWS || key in actions))
      return;
    event.preventDefault();
    if (key in ARROWS) return arrow(ARROWS[key], event);
    finish();
    actions[key](event);
  });
  element.addEventListener("keyup", finish);
  element.addEventListener("blur", finish);
  element.addEventListener("focus", () => {
    if (!element.matches(":focus-visible")) return;
    plot.cursor = cursor();
    plot.repaint();
  });
}

/**
 * Undo and redo work wherever the focus is, except in half-typed text, which has its own.
 * @param {Channel} channel
 */
export function listenForUndo(channel) {
  document.addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    const isTyping =
      event.target instanceof HTMLTextAreaElement ||
      (event.target instanceof HTMLInputElement && inHand.has(event.target));
    if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    channel.commit({ op: key === "y" || event.shiftKey ? "redo" : "undo" });
  });
}
