// The component's entry. Its state lives in this module, so it outlasts reruns and page switches.

/** @import {Frame, Reply} from "./types.js" */
import { Channel } from "./channel.js";
import { chartPainter } from "./chart.js";
import { listenToControls } from "./controls.js";
import { listenForFiles, openDialog } from "./files.js";
import { listenForUndo, listenToKeys } from "./keyboard.js";
import { painters, patch } from "./patch.js";
import { play } from "./playback.js";
import { Plot } from "./plot.js";
import { listenToPointers } from "./pointer.js";
import { listenToPresenter } from "./presenting.js";
import { unpacked } from "./types.js";

const root = Object.assign(document.createElement("div"), { className: "svm-lab" });
const channel = new Channel(show);
/** @type {Plot | undefined} */
let plot;

listenToControls(root, channel);
listenForUndo(channel);
listenForFiles(root, channel);
listenToPresenter(root);
painters.set("chart", chartPainter(channel));

await Promise.all(
  [
    "palette.css",
    "page.css",
    "controls.css",
    "board.css",
    "study.css",
    "explore.css",
    "dialogs.css",
    "lessons.css",
  ].map((name) => {
    const link = document.createElement("link");
    Object.assign(link, { rel: "stylesheet", href: new URL(name, import.meta.url).href });
    document.head.append(link);
    return new Promise((resolve) => Object.assign(link, { onload: resolve, onerror: resolve }));
  }),
);

/** @param {Frame} frame */
function show(frame) {
  const known = root.querySelector("[data-revealed]");
  patch(root, [frame.tree]);
  const revealed = root.querySelector("[data-revealed]");
  if (revealed !== known) revealed?.scrollIntoView({ block: "nearest" });
  const board = root.querySelector("[data-testid=board]");
  if (board instanceof HTMLElement && board !== plot?.element) {
    plot = new Plot(board, channel, frame);
    listenToPointers(plot, channel);
    listenToKeys(plot, channel);
  }
  plot?.show(frame);
  play(root, channel);
  openDialog(root, channel);
  if (root.querySelector("[data-working]")) channel.carryOn();
}

/**
 * Streamlit calls this after every run.
 * @param {object} component
 * @param {BufferSource | null} component.data null for the bell
 * @param {HTMLElement} component.parentElement
 * @param {(name: string, value: object) => void} component.setStateValue
 */
export function update({ data, parentElement, setStateValue }) {
  if (!data) {
    channel.ring = () => setStateValue("message", { at: Date.now() });
    return;
  }
  /** @type {Reply} */
  const reply = unpacked(data);
  const hasMoved = root.parentElement !== null && root.parentElement !== parentElement;
  if (root.parentElement !== parentElement) parentElement.append(root);
  channel.receive(reply, (message) => setStateValue("message", message));
  if (hasMoved) channel.turnedPage();
}
