// The small charts beside the board. A click on one selects the nearest of the scene's points;
// a drag scrubs a value or turns a 3D view, where the figure asks for that.

/** @import {Channel} from "./channel.js" */
/** @import {Figure, Pair} from "./types.js" */
/** @import {ToPixels} from "./painter.js" */
import { Layers } from "./layers.js";

const REACH = 24;
const WANDER = 4;
const DEGREES_A_PIXEL = 0.5;

class Chart {
  /** @type {ToPixels} */
  #toPixels = () => [0, 0];
  /** @type {(pixels: Pair) => Pair} */
  #toPlane = () => [0, 0];
  #size = { width: 0, height: 0 };
  #layers;

  /**
   * @param {HTMLElement} element
   * @param {Channel} channel
   * @param {Figure} figure
   */
  constructor(element, channel, figure) {
    this.figure = figure;
    this.#layers = new Layers(element);
    new ResizeObserver(() => {
      this.#size = { width: element.clientWidth, height: element.clientHeight };
      this.draw();
    }).observe(element);
    element.addEventListener("pointerdown", (event) => {
      if (event.button === 0) this.#follow(element, channel, event);
    });
  }

  /**
   * @param {HTMLElement} element
   * @param {Channel} channel
   * @param {PointerEvent} press
   */
  #follow(element, channel, press) {
    const { scrub, angles, rows } = this.figure.layout.meta;
    if (!scrub && !angles && rows.length === 0) return;
    element.setPointerCapture(press.pointerId);
    let hasMoved = false;
    /** @param {PointerEvent} event */
    const scrubbed = (event) => ({ ...scrub, spot: this.#toPlane([event.offsetX, event.offsetY]) });
    element.onpointermove = (event) => {
      const [right, down] = [event.clientX - press.clientX, event.clientY - press.clientY];
      hasMoved ||= Math.hypot(right, down) > WANDER;
      if (scrub) channel.preview(scrubbed(event));
      if (!angles || !hasMoved) return;
      const turn = angles.turn + right * DEGREES_A_PIXEL;
      const tilt = angles.tilt + down * DEGREES_A_PIXEL;
      channel.arrange({ fields: { turn: `${turn}`, tilt: `${tilt}` } });
    };
    element.onpointerup = (event) => {
      if (scrub) channel.commit(scrubbed(event));
      else if (!hasMoved)
        channel.arrange({ selected: this.#rowNear(event.offsetX, event.offsetY) });
    };
    element.onlostpointercapture = () => {
      Object.assign(element, { onpointermove: null, onpointerup: null });
      if (scrub) channel.preview(null);
    };
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #rowNear(x, y) {
    let [best, least] = [-1, REACH];
    for (const [row, spot] of this.figure.layout.meta.rows.entries()) {
      const [across, down] = this.#toPixels(spot[0], spot[1]);
      const distance = Math.hypot(across - x, down - y);
      if (spot[0] !== null && distance < least) [best, least] = [row, distance];
    }
    return best;
  }

  draw() {
    const { width, height } = this.#size;
    const { margin, xaxis, yaxis, meta } = this.figure.layout;
    const [wide, high] = [width - margin.l - margin.r, height - margin.t - margin.b];
    if (Math.min(wide, high) < 20) return;
    const [[x0, x1], [y0, y1]] = [xaxis.range, yaxis.range];
    let [dx, dy] = [(x1 - x0) / wide, (y1 - y0) / high];
    const aspect = meta.aspect ?? 1;
    if (meta.equal) [dx, dy] = [Math.max(dx, dy / aspect), Math.max(dx * aspect, dy)];
    const [left, top] = [(x0 + x1 - dx * wide) / 2, (y0 + y1 + dy * high) / 2];
    this.#toPixels = (x, y) => [margin.l + (x - left) / dx, margin.t + (top - y) / dy];
    this.#toPlane = ([x, y]) => [left + (x - margin.l) * dx, top - (y - margin.t) * dy];
    const [right, bottom] = [left + dx * wide, top - dy * high];
    this.#layers.draw(this.figure, [left, right, bottom, top], [width, height], this.#toPixels);
  }
}

/**
 * @param {Channel} channel
 * @returns {(element: Element, figure: Figure) => void}
 */
export function chartPainter(channel) {
  /** @type {WeakMap<Element, Chart>} */
  const charts = new WeakMap();
  return (element, figure) => {
    const chart =
      charts.get(element) ?? new Chart(/** @type {HTMLElement} */ (element), channel, figure);
    charts.set(element, chart);
    chart.figure = figure;
    chart.draw();
  };
}
