// The board's surface: the map between pixels and the plane, and panning and zooming it.

/** @import {Channel} from "./channel.js" */
/** @import {Box, Frame, Pair, Tree} from "./types.js" */
import { Layers } from "./layers.js";

export class Plot {
  width = 0;
  height = 0;
  /** @type {Pair | null} the keyboard's cursor, in pixels */
  cursor = null;
  /** @type {{box: Box, version: number} | null} a pan or zoom that no frame shows yet */
  #ahead = null;
  #layers;
  #countedScene = "";
  #channel;

  /**
   * @param {HTMLElement} element
   * @param {Channel} channel
   * @param {Frame} frame
   */
  constructor(element, channel, frame) {
    this.element = element;
    this.frame = frame;
    this.#channel = channel;
    this.#layers = new Layers(element);
    element.dataset.frame = "0";
    new ResizeObserver(() => this.#measure()).observe(element);
  }

  #measure() {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (Math.min(width, height) < 50) return;
    Object.assign(this, { width, height });
    this.#channel.arrange({ width, height });
    this.show(this.frame);
  }

  /** @returns {Box} */
  get box() {
    const { xaxis, yaxis } = this.frame.figure.layout;
    return this.#ahead?.box ?? [xaxis.range[0], xaxis.range[1], yaxis.range[0], yaxis.range[1]];
  }

  /** @returns {number} how many times further a pixel goes up the plane than across it */
  get aspect() {
    return this.frame.figure.layout.meta.aspect;
  }

  /** The length of a pixel across the plane. */
  get pixel() {
    const [left, right, bottom, top] = this.box;
    return Math.max((right - left) / this.width, (top - bottom) / this.aspect / this.height);
  }

  /**
   * @param {Pair} pixels
   * @returns {Pair}
   */
  toPlane([x, y]) {
    const [left, right, bottom, top] = this.box;
    return [
      (left + right) / 2 + (x - this.width / 2) * this.pixel,
      (bottom + top) / 2 - (y - this.height / 2) * this.pixel * this.aspect,
    ];
  }

  /** @returns {(x: number, y: number) => Pair} */
  get toPixels() {
    const [[left, top], { pixel, aspect }] = [this.toPlane([0, 0]), this];
    return (x, y) => [(x - left) / pixel, (top - y) / pixel / aspect];
  }

  /** @returns {Box} */
  get #visible() {
    const [[left, top], [right, bottom]] = [
      this.toPlane([0, 0]),
      this.toPlane([this.width, this.height]),
    ];
    return [left, right, bottom, top];
  }

  /**
   * The row of the nearest point within `reach` pixels, or -1.
   * @param {Pair} pixels
   * @param {number} reach
   */
  pointNear(pixels, reach) {
    const [[x, y], { aspect }] = [this.toPlane(pixels), this];
    let [best, least] = [-1, reach * this.pixel];
    this.frame.points.forEach((point, row) => {
      const distance = Math.hypot(point[0] - x, (point[1] - y) / aspect);
      if (distance <= least) [best, least] = [row, distance];
    });
    return best;
  }

  /**
   * Bring what is under the pixel `from` to the pixel `to`, magnified by `zoom`.
   * @param {Pair} from
   * @param {Pair} to
   * @param {number} zoom
   */
  shift(from, to, zoom = 1) {
    const [[x, y], pixel] = [this.toPlane(from), this.pixel / zoom];
    const [left, top] = [x - to[0] * pixel, y + to[1] * pixel * this.aspect];
    /** @type {Box} */
    const box = [left, left + this.width * pixel, top - this.height * pixel * this.aspect, top];
    this.#ahead = { box, version: Infinity };
    this.#channel.preview({ op: "view", box });
    this.repaint();
  }

  /** End a pan or zoom. */
  keepView() {
    if (this.#ahead?.version !== Infinity) return;
    this.#channel.commit({ op: "view", box: this.#ahead.box });
    this.#ahead.version = this.#channel.version;
  }

  /** @param {Frame} frame */
  show(frame) {
    this.frame = frame;
    if (frame.version >= (this.#ahead?.version ?? 0)) this.#ahead = null;
    if (!this.width) return;
    this.repaint();
    const { width, height } = frame.figure.layout;
    if (width === this.width && height === this.height && frame.scene !== this.#countedScene) {
      this.#countedScene = frame.scene;
      this.element.dataset.points = `${frame.points.length}`;
      this.element.dataset.frame = `${Number(this.element.dataset.frame) + 1}`;
    }
  }

  repaint() {
    const size = /** @type {Pair} */ ([this.width, this.height]);
    this.#layers.draw(this.frame.figure, this.#visible, size, this.toPixels, this.#handles());
    this.element.dataset.view = JSON.stringify(this.#visible);
    this.element.dataset.tool = this.#channel.desk.tool;
  }

  /** @returns {Tree[]} */
  #handles() {
    const point = this.frame.points[this.#channel.desk.selected];
    if (point) {
      const [x, y] = this.toPixels(point[0], point[1]);
      const corners = "m-19,-9v-10h10m18,0h10v10m0,18v10h-10m-18,0h-10v-10";
      return [["path", { class: "handle", d: `M${x},${y}${corners}` }]];
    }
    const cross = "m-14,0h10m8,0h10m-14,-14v10m0,8v10";
    return this.cursor ? [["path", { class: "handle cursor", d: `M${this.cursor}${cross}` }]] : [];
  }
}
