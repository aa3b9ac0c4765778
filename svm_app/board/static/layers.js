// A figure on screen: the painted traces, and Plotly's faint axes over them.

/** @import {Box, Figure, Pair, Tree} from "./types.js" */
/** @import {ToPixels} from "./painter.js" */
import { belongsToAxes, paint } from "./painter.js";
import { patch } from "./patch.js";

/** @type {Promise<any> | undefined} */
let plotly;

export function loadPlotly() {
  plotly ??= new Promise((resolve) => {
    const script = document.createElement("script");
    script.src = new URL("plotly.min.js", import.meta.url).href;
    script.onload = () => resolve(Reflect.get(window, "Plotly"));
    document.head.append(script);
  });
  return plotly;
}

export class Layers {
  #axes = document.createElement("div");
  #traces = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  #wantedAxes = "";
  #request = 0;

  /** @param {Element} element */
  constructor(element) {
    element.append(this.#traces, this.#axes);
  }

  /**
   * @param {Figure} figure
   * @param {Box} box the axes' ranges
   * @param {Pair} size
   * @param {ToPixels} toPixels
   * @param {Tree[]} extras
   */
  draw(figure, [left, right, bottom, top], [width, height], toPixels, extras = []) {
    const { meta: _, images: __, ...layout } = figure.layout;
    const { l, r, t, b } = layout.margin;
    this.#traces.style.clipPath = l ? `inset(${t}px ${r}px ${b}px ${l}px)` : "";
    patch(this.#traces, [...paint(figure, toPixels), ...extras]);
    if (layout.xaxis.visible === false) return;
    const axes = JSON.stringify({
      ...layout,
      width,
      height,
      xaxis: { ...layout.xaxis, range: [left, right] },
      yaxis: { ...layout.yaxis, range: [bottom, top] },
      annotations: layout.annotations.filter(belongsToAxes),
    });
    if (axes === this.#wantedAxes) return;
    this.#wantedAxes = axes;
    this.#request ||= requestAnimationFrame(async () => {
      const library = await loadPlotly();
      this.#request = 0;
      library.react(this.#axes, [], JSON.parse(this.#wantedAxes), { staticPlot: true });
    });
  }
}
