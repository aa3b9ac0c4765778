// Mouse, pen and touch on the board.

/** @import {Channel} from "./channel.js" */
/** @import {Plot} from "./plot.js" */
/** @import {Edit, Pair} from "./types.js" */
/** @typedef {{move: (at: Pair) => void, end: () => void}} Drag */

// In pixels: how far a press may wander and still be a click, and how near it must be to a point
// to select it or to grab it.
const MOUSE = { wander: 4, select: 6, grab: 12 };
const FINGER = { wander: 9, select: 12, grab: 22 };
const SPRAY_SPACING = 12;
const WHEEL_REST_MS = 200;

/**
 * @param {Pair} a
 * @param {Pair} b
 */
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * What a click does with the tool in hand; the keyboard's Enter does the same.
 * @param {Plot} plot
 * @param {Channel} channel
 * @param {Pair} at
 * @param {boolean} otherClass
 */
export function click(plot, channel, at, otherClass, reach = MOUSE) {
  const { tool } = channel.desk;
  if (plot.frame.grips.some((grip) => apart(plot.toPixels(...grip.at), at) <= reach.grab)) return;
  const places = tool === "add" || tool === "spray";
  const index = plot.pointNear(at, places ? reach.select : reach.grab);
  channel.arrange({ selected: tool === "add" ? index : -1 });
  const to = plot.toPlane(at);
  const placing = { pixel: plot.pixel, other: otherClass };
  if (tool === "spray") channel.commit({ op: "spray", spots: Array(5).fill(to), ...placing });
  else if (places && index < 0) channel.commit({ op: "add", to, ...placing });
  else if (!places && index >= 0) {
    const op = tool === "flip" ? "flip" : "remove";
    channel.commit({ op, index, at: plot.frame.points[index].slice(0, 2) });
  }
}

/**
 * A drag that previews an edit as it goes, and commits the last one.
 * @param {Channel} channel
 * @param {(at: Pair) => Edit} editAt
 * @returns {Drag}
 */
function editing(channel, editAt) {
  /** @type {Edit} */
  let edit;
  return {
    move(at) {
      edit = editAt(at);
      channel.preview(edit);
    },
    end: () => channel.commit(edit),
  };
}

/**
 * @param {Plot} plot
 * @param {Channel} channel
 * @param {Pair} start
 * @param {number} reach
 * @param {boolean} otherClass
 * @returns {Drag}
 */
function startDrag(plot, channel, start, reach, otherClass) {
  const { pixel, width, height } = plot;
  /** @param {Pair} at */
  const onBoard = ([x, y]) =>
    plot.toPlane([Math.min(Math.max(x, 0), width), Math.min(Math.max(y, 0), height)]);
  let last = start;
  const grip = plot.frame.grips.find(({ at }) => apart(plot.toPixels(...at), start) <= reach + 4);
  if (grip) {
    /** @param {Pair} to */
    const fields = (to) => ({ ...grip.fields, [grip.field]: onBoard(to).join(" ") });
    return { move: (to) => channel.arrange({ fields: fields(to) }), end() {} };
  }
  if (channel.desk.tool === "spray") {
    const spots = [plot.toPlane(start)];
    return editing(channel, (at) => {
      while (apart(at, last) >= SPRAY_SPACING) {
        const share = SPRAY_SPACING / apart(at, last);
        last = [last[0] + (at[0] - last[0]) * share, last[1] + (at[1] - last[1]) * share];
        spots.push(onBoard(last));
      }
      return {
        op: "spray",
        spots: [...spots],
        pixel,
        other: otherClass,
      };
    });
  }
  const index = plot.pointNear(start, reach);
  if (index >= 0) {
    const [x, y] = plot.frame.points[index];
    const centre = plot.toPixels(x, y);
    channel.desk.selected = index;
    return editing(channel, (pointer) => {
      const to = onBoard([pointer[0] + centre[0] - start[0], pointer[1] + centre[1] - start[1]]);
      return { op: "move", index, at: [x, y], to, pixel };
    });
  }
  return {
    move(at) {
      plot.shift(last, at);
      last = at;
    },
    end: () => plot.keepView(),
  };
}

/**
 * @param {Plot} plot
 * @param {Channel} channel
 */
export function listenToPointers(plot, channel) {
  const { element } = plot;
  /** @type {Map<number, Pair>} */
  const pressed = new Map();
  /** @type {Pair | null} where a press began that may yet be a click */
  let start = null;
  /** @type {Drag | null} */
  let drag = null;
  /** @type {Pair} that place in the plane, since the view can change during a press */
  let aim = [0, 0];
  let wheelTimer = 0;

  /**
   * @param {MouseEvent} event
   * @returns {Pair}
   */
  const spot = (event) => {
    const { left, top, width } = element.getBoundingClientRect();
    const zoom = width / element.offsetWidth; // the presenter view magnifies everything
    return [(event.clientX - left) / zoom, (event.clientY - top) / zoom];
  };
  /** @param {PointerEvent} event */
  const reachOf = (event) => (event.pointerType === "touch" ? FINGER : MOUSE);

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, spot(event));
    drag?.end();
    drag = null;
    start = pressed.size === 1 ? spot(event) : null;
    aim = plot.toPlane(spot(event));
    plot.cursor = null;
    channel.arrange({ hovered: -1 });
  });

  element.addEventListener("pointermove", (event) => {
    const [at, before] = [spot(event), pressed.get(event.pointerId)];
    if (!before) {
      const hovered = plot.pointNear(at, MOUSE.grab);
      element.classList.toggle("over-point", hovered >= 0);
      return channel.arrange({ hovered });
    }
    pressed.set(event.pointerId, at);
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      /** @type {(finger: Pair) => Pair} */
      const middle = (finger) => [(finger[0] + other[0]) / 2, (finger[1] + other[1]) / 2];
      const zoom = (apart(at, other) + 1) / (apart(before, other) + 1);
      return plot.shift(middle(before), middle(at), zoom);
    }
    if (start && apart(at, start) > reachOf(event).wander) {
      drag = startDrag(plot, channel, start, reachOf(event).grab, event.shiftKey);
      start = null;
    }
    drag?.move(at);
  });

  /** @param {PointerEvent} event */
  const release = (event) => {
    if (!pressed.delete(event.pointerId)) return;
    drag?.end();
    plot.keepView();
    if (start && event.type === "pointerup")
      click(plot, channel, plot.toPixels(...aim), event.shiftKey, reachOf(event));
    [start, drag] = [null, null];
  };
  element.addEventListener("pointerup", release);
  element.addEventListener("pointercancel", release);
  element.addEventListener("pointerleave", () => channel.arrange({ hovered: -1 }));

  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      if (pressed.size) return;
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
      channel.desk.hovered = -1;
      plot.shift(spot(event), spot(event), Math.exp(-Math.max(-150, Math.min(150, pixels)) / 600));
      clearTimeout(wheelTimer);
      wheelTimer = setTimeout(() => plot.keepView(), WHEEL_REST_MS);
    },
    { passive: false },
  );
}
