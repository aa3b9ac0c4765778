// Plotly traces and annotations as SVG, many times faster than Plotly draws them itself.

/** @import {Figure, Marker, Pair, Stroke, Trace, Tree} from "./types.js" */
/** @typedef {(x: number, y: number) => Pair} ToPixels */

/** @type {Record<string, string>} */
const DASHES = { dash: "9 4.5", dot: "2.2 3.8" };
/** @type {Record<string, string>} */
const ANCHORS = { left: "start", right: "end" };

/**
 * A regular outline. Its corners take the `reaches` in turn, starting `first` turns from the top.
 * @param {number} corners
 * @param {number[]} reaches
 */
function polygon(corners, reaches, first = 0) {
  const spots = Array.from({ length: corners }, (_, index) => {
    const angle = 2 * Math.PI * (first + index / corners);
    const reach = reaches[index % reaches.length];
    return [reach * Math.sin(angle), -reach * Math.cos(angle)];
  });
  const steps = spots.map(([x, y], index) => {
    const [left, top] = spots[index - 1] ?? [0, 0];
    return [x - left, y - top];
  });
  return (/** @type {number} */ r) =>
    `m${steps.map(([x, y]) => `${(x * r).toFixed(2)},${(y * r).toFixed(2)}`).join(" ")}z`;
}

/** @type {Record<string, (r: number) => string>} outlines that start from the centre */
const SHAPES = {
  circle: (r) => `m${-r},0a${r},${r} 0 1,0 ${2 * r},0a${r},${r} 0 1,0 ${-2 * r},0z`,
  square: (r) => `m${-r},${-r}h${2 * r}v${2 * r}h${-2 * r}z`,
  diamond: polygon(4, [1.3]),
  "triangle-up": polygon(3, [1.4]),
  "triangle-down": polygon(3, [1.4], 0.5),
  star: polygon(10, [1.5, 0.7]),
  pentagon: polygon(5, [1.15]),
  cross: polygon(12, [1.25, 0.6, 1.25], 0.055),
  "x-thin": (r) => `m${-r},${-r}l${2 * r},${2 * r}m0,${-2 * r}l${-2 * r},${2 * r}`,
};

/** @param {Pair} pixel */
const spelled = ([x, y]) => `${Math.round(x * 10) / 10},${Math.round(y * 10) / 10}`;

/** @param {Stroke} line */
function stroke({ color, width, dash }) {
  const pattern = DASHES[dash ?? ""];
  // Round ends on every dash would take as long to paint as all the rest.
  const dashing = pattern ? `;stroke-dasharray:${pattern};stroke-linecap:butt` : "";
  return `stroke:${color};stroke-width:${width}${dashing}`;
}

/** @param {Marker} marker */
function markerStyle({ color, line }) {
  // One path holds many markers, so a pale rim must go behind them all.
  const isRim = line.width === 1;
  const rim = isRim ? ";paint-order:stroke;stroke-width:2" : "";
  return `fill:${color};${stroke(line)};stroke-linejoin:miter${rim}`;
}

/**
 * @param {Trace} trace
 * @param {ToPixels} toPixels
 * @returns {Tree}
 */
function painted({ name, x, y, opacity, line, marker, fillcolor, fillpattern }, toPixels) {
  let d = "";
  for (let i = 0; i < x.length; i++) {
    const [across, up] = [x[i], y[i]];
    if (across === null || up === null) continue;
    const starts = marker || i === 0 || x[i - 1] === null || y[i - 1] === null;
    d += (starts ? "M" : "L") + spelled(toPixels(across, up));
    if (marker)
      d += SHAPES[marker.symbol]((Array.isArray(marker.size) ? marker.size[i] : marker.size) / 2);
  }
  let style = `fill:${fillpattern ? `url(#hatch-${name})` : fillcolor};fill-rule:evenodd`;
  if (line) style = `fill:none;${stroke(line)}`;
  if (marker) style = markerStyle(marker);
  const fade = `fill-opacity:${opacity};stroke-opacity:${opacity}`;
  return ["path", { "data-trace": name, d, style: `${style};${fade}` }];
}

/**
 * @param {Trace} trace
 * @returns {Tree}
 */
function hatching({ name, fillcolor, fillpattern }) {
  const d = fillpattern?.shape === "x" ? "M4,0v8M0,4h8" : "M4,0v8";
  const tile = { width: "8", height: "8", patternUnits: "userSpaceOnUse" };
  const strokes = ["path", { d, style: `stroke:${fillcolor};stroke-width:1.2` }];
  return ["pattern", { id: `hatch-${name}`, ...tile, patternTransform: "rotate(45)" }, strokes];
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
  const anchor = ANCHORS[note.xanchor] ?? "middle";
  const style = `fill:${note.font.color};font-size:${note.font.size}px;text-anchor:${anchor}`;
  return ["text", { "data-trace": note.name, x, y, style }, note.text];
}

/**
 * @param {Record<string, any>} image
 * @param {ToPixels} toPixels
 * @returns {Tree}
 */
function pictured({ name, source, x, y, sizex, sizey }, toPixels) {
  const [[left, top], [right, bottom]] = [toPixels(x, y), toPixels(x + sizex, y - sizey)];
  const box = { x: `${left}`, y: `${top}`, width: `${right - left}`, height: `${bottom - top}` };
  return ["image", { "data-trace": name, href: source, preserveAspectRatio: "none", ...box }];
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
  /** @type {Record<string, any>[]} */
  const images = layout.images ?? [];
  return [
    ...images.map((image) => pictured(image, toPixels)),
    ...data.filter((trace) => trace.fillpattern).map(hatching),
    ...data.map((trace) => painted(trace, toPixels)),
    ...notes.filter((note) => !belongsToAxes(note)).map((note) => annotated(note, toPixels)),
  ];
}
