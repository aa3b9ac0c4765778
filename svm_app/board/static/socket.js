// The preview socket: one question at a time, reconnecting when it drops.

/** @import {Frame} from "./types.js" */
import { unpacked } from "./types.js";

const RETRY_MS = 3000;
// Longer than any solve may take, so silence means that the connection is dead.
const SILENCE_MS = 25000;

export class PreviewSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  #watchdog = 0;
  #onAnswer;

  /** @param {(frame: Frame | null) => void} onAnswer called with null when no frame will come */
  constructor(onAnswer) {
    this.#onAnswer = onAnswer;
  }

  get isBusy() {
    return this.#watchdog !== 0;
  }

  get isIdle() {
    return this.#socket?.readyState === WebSocket.OPEN && !this.isBusy;
  }

  /** @param {string} path */
  connect(path) {
    if (this.#socket) return;
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    this.#socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onmessage = (event) => this.#answer(unpacked(event.data));
    socket.onclose = () => {
      this.#answer(null);
      setTimeout(() => {
        this.#socket = null;
        this.connect(path);
      }, RETRY_MS);
    };
  }

  /** @param {object} request */
  ask(request) {
    this.#socket?.send(JSON.stringify(request));
    this.#watchdog = setTimeout(() => {
      this.#socket?.close();
      this.#answer(null);
    }, SILENCE_MS);
  }

  /** @param {Frame | null} frame */
  #answer(frame) {
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
    this.#onAnswer(frame);
  }
}
