// Plotly traces and annotations as SVG, many times faster than Plotly draws them itself.

/** @import {Figure, Marker, Pair, Stroke, Trace, Tree} from "./types.js" */
/** @typedef {(x: number, y: number) => Pair} ToPixels */

/** @type {Record<string, string>} */
const DASHES = { dash: "7 6", dot: "1 5" };

/** @type {Record<string, (r: number) => string>} outlines that start from the centre */
const SHAPES = {
  circle: (r) => `m${-r},0a${r},${r} 0 1,0 ${2 * r},0a${r},${r} 0 1,0 ${-2 * r},0z`,
  square: (r) => `m${-r},${-r}h${2 * r}v${2 * r}h${-2 * r}z`,
  diamond: (r) =>
    `m${-1.3 * r},0l${1.3 * r},${-1.3 * r} ${1.3 * r},${1.3 * r} ${-1.3 * r},${1.3 * r}z`,
  "x-thin": (r) => `m${-r},${-r}l${2 * r},${2 * r}m0,${-2 * r}l${-2 * r},${2 * r}`,
};

/** @param {Pair} pixel */
const spelled = ([x, y]) => `${Math.round(x * 10) / 10},${Math.round(y * 10) / 10}`;

/** @param {Stroke} line */
function stroke({ color, width, dash }) {
  return `stroke:${color};stroke-width:${width};stroke-dasharray:${DASHES[dash ?? ""] ?? "none"}`;
}

/** @param {Marker} marker */
function markerStyle({ color, line }) {
  // One path holds many markers, so a pale rim must go behind them all.
  const isRim = line.width === 1;
  return `fill:${color};${stroke(line)}${isRim ? ";paint-order:stroke;stroke-width:2" : ""}`;
}

/**
 * @param {Trace} trace
 * @param {ToPixels} toPixels
 * @returns {Tree}
 */
function painted({ name, x, y, opacity, line, marker, fillcolor }, toPixels) {
  let d = "";
  for (let i = 0; i < x.length; i++) {
    const [across, up] = [x[i], y[i]];
    if (across === null || up === null) continue;
    const starts = marker || i === 0 || x[i - 1] === null || y[i - 1] === null;
    d += (starts ? "M" : "L") + spelled(toPixels(across, up));
    if (marker)
      d += SHAPES[marker.symbol]((Array.isArray(marker.size) ? marker.size[i] : marker.size) / 2);
  }
  let style = `fill:${fillcolor};fill-rule:evenodd`;
  if (line) style = `fill:none;${stroke(line)}`;
  if (marker) style = markerStyle(marker);
  const fade = `fill-opacity:${opacity};stroke-opacity:${opacity}`;
  return ["path", { "data-trace": name, d, style: `${style};${fade}` }];
}

/**
 * @param {Pair} tail
 * @param {Pair} tip
 */
function arrowhead(tail, tip) {
  const angle = Math.atan2(tip[1] - tail[1], tip[0] - tail[0]);
  const size = Math.min(9, Math.hypot(tip[0] - tail[0], tip[1] - tail[1]) / 3);
  /** @param {number} turn */
  const barb = (turn) =>
    spelled([tip[0] - size * Math.cos(angle + turn), tip[1] - size * Math.sin(angle + turn)]);
  return `M${barb(0.4)}L${spelled(tip)}L${barb(-0.4)}z`;
}

/**
 * @param {Record<string, any>} note
 * @param {ToPixels} toPixels
 * @returns {Tree}
 */
function annotated(note, toPixels) {
  const at = toPixels(note.x, note.y);
  if (note.showarrow) {
    const tail = toPixels(note.ax, note.ay);
    const back = note.arrowside.includes("start") ? arrowhead(at, tail) : "";
    const d = `M${spelled(tail)}L${spelled(at)}${arrowhead(tail, at)}${back}`;
    const style = `fill:${note.arrowcolor};${stroke({ color: note.arrowcolor, width: note.arrowwidth })}`;
    return ["path", { "data-trace": note.name, d, style }];
  }
  const [x, y] = [`${at[0] + (note.xshift ?? 0)}`, `${at[1] - (note.yshift ?? 0)}`];
  const style = `fill:${note.font.color};font-size:${note.font.size}px`;
  return ["text", { "data-trace": note.name, x, y, style }, note.text];
}

/** @param {Record<string, any>} note */
export const belongsToAxes = (note) => note.xref === "paper";

/**
 * @param {Figure} figure
 * @param {ToPixels} toPixels
 * @returns {Tree[]}
 */
export function paint({ data, layout }, toPixels) {
  /** @type {Record<string, any>[]} */
  const notes = layout.annotations;
  return [
    ...data.map((trace) => painted(trace, toPixels)),
    ...notes.filter((note) => !belongsToAxes(note)).map((note) => annotated(note, toPixels)),
  ];
}
