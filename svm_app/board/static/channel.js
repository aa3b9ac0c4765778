// Carries edits to Python and frames back. Edits are committed through Streamlit, one message in
// flight and the rest accumulated; the socket only fetches the same frames sooner.

/** @import {Desk, Edit, Frame, Reply, Saved} from "./types.js" */
import { keptLink, remember } from "./address.js";
import { PreviewSocket } from "./socket.js";

// Long enough for the preview to be painted before a rerun competes for the server.
const COMMIT_DELAY_MS = 60;
// Long work waits this long between its slices, to let a gesture in.
const PAUSE_MS = 15;
const RING_MS = 3000;
const RESEND_MS = 1000;
const DESELECTING = new Set([
  "remove",
  "undo",
  "redo",
  "clear",
  "data",
  "recipe",
  "case",
  "split",
  "open",
]);

export class Channel {
  /** @type {Desk} */
  desk = { tool: "add", label: 1, selected: -1, hovered: -1, fields: {} };
  version = 0;
  #shown = -1;
  #everyClass = false;
  #asked = 0;
  #workspace = "";
  #parameter = "";
  #routes = "";
  /** @type {[number, Edit][]} */
  #edits = [];
  #editCount = 0;
  /** @type {Edit | null} */
  #transient = null;
  /** @type {Saved | null} */
  #saved = null;
  #messageCount = 0;
  #isWaiting = false;
  #timer = 0;
  /** @type {(message: object) => void} */
  #send = () => {};
  /** Asks for a run of the whole page. */
  ring = () => {};
  #show;
  #socket = new PreviewSocket((frame) => {
    this.#ask(); // first, so that the server solves the next frame while this one is painted
    this.#accept(frame);
    this.#pump();
  });

  /** @param {(frame: Frame) => void} show */
  constructor(show) {
    this.#show = show;
  }

  /** @param {Edit} edit a finished edit */
  commit(edit) {
    this.#edits.push([++this.#editCount, this.#inContext(edit)]);
    if (DESELECTING.has(edit.op)) Object.assign(this.desk, { selected: -1, hovered: -1 });
    this.preview(null);
  }

  /** @param {Edit | null} edit a gesture that is still going on */
  preview(edit) {
    this.#transient = edit && this.#inContext(edit);
    this.refresh();
  }

  /**
   * Rows and labels mean what they mean on the page that the edit was made on.
   * @param {Edit} edit
   */
  #inContext(edit) {
    return { label: this.desk.label, every_class: this.#everyClass, ...edit };
  }

  /** Ask for the next slice of long work, unless something else asks for a frame first. */
  carryOn() {
    const shown = this.#shown;
    setTimeout(() => this.version === shown && this.refresh(), PAUSE_MS);
  }

  /** A page switch drops the message that was in flight. */
  turnedPage() {
    this.#stopWaiting();
    this.refresh();
  }

  /** @param {Partial<Desk>} change */
  arrange(change) {
    const before = JSON.stringify(this.desk);
    Object.assign(this.desk, change, { fields: { ...this.desk.fields, ...change.fields } });
    if (JSON.stringify(this.desk) !== before) this.refresh();
  }

  refresh() {
    this.version++;
    this.#pump();
  }

  /**
   * @param {Reply} reply
   * @param {(message: object) => void} send
   */
  receive(reply, send) {
    if (reply.awaitsKept && this.#workspace === "") {
      this.#edits.push([++this.#editCount, { op: "open", link: keptLink() }]);
      this.version++;
    }
    const hasRestarted = this.#workspace !== "" && this.#workspace !== reply.workspace;
    this.#send = send;
    this.#workspace = reply.workspace;
    this.#parameter = reply.parameter;
    this.#routes = reply.routes;
    this.#socket.connect(`${reply.routes}/previews`);
    if (hasRestarted || reply.answers === this.#messageCount) this.#stopWaiting();
    if (hasRestarted) {
      this.#restore();
    } else {
      this.#edits = this.#edits.filter(([number]) => number > reply.acknowledged);
      this.#save(reply.saved);
      this.#accept(reply.frame);
    }
    this.#pump();
  }

  /** The server has forgotten us: give it the last link, and the edits made since. */
  #restore() {
    const saved = this.#saved;
    const since = this.#edits.filter(([number]) => number > (saved?.through ?? 0));
    const edits = since.map(([, edit]) => edit);
    if (saved) edits.unshift({ op: "open", link: saved.link });
    this.#edits = edits.map((edit) => [++this.#editCount, edit]);
    if (saved) this.#saved = { ...saved, through: this.#edits[0][0] };
    this.version++;
  }

  /** @param {Saved | null} saved */
  #save(saved) {
    if (saved && saved.through >= (this.#saved?.through ?? 0)) this.#saved = saved;
    if (this.#saved) remember(this.#parameter, this.#saved);
  }

  /**
   * Hand a file to the server, which answers with its key or with a message.
   * @param {Blob} content
   * @param {string} name
   */
  upload(content, name) {
    const headers = { "x-workspace": this.#workspace };
    const address = `${this.#routes}/upload?${new URLSearchParams({ name })}`;
    return fetch(address, { method: "POST", headers, body: content });
  }

  /** @param {Frame | null} frame */
  #accept(frame) {
    if (!frame || frame.version <= this.#shown) return;
    this.#shown = frame.version;
    this.#everyClass = frame.everyClass;
    this.#show(frame);
    this.#save(frame.saved);
  }

  #request() {
    return {
      workspace: this.#workspace,
      version: this.version,
      edits: [...this.#edits],
      transient: this.#transient,
      desk: { ...this.desk },
    };
  }

  #ask() {
    if (!this.#socket.isIdle || this.#asked >= this.version) return;
    this.#asked = this.version;
    this.#socket.ask(this.#request());
  }

  #pump() {
    this.#ask();
    if (this.#isWaiting) return;
    if (!this.#socket.isBusy && this.#shown < this.version) this.#post();
    else if (this.#edits.length) this.#timer ||= setTimeout(() => this.#post(), COMMIT_DELAY_MS);
  }

  #post() {
    this.#stopWaiting();
    this.#isWaiting = true;
    this.#timer = setTimeout(() => {
      this.ring();
      this.#timer = setTimeout(() => this.#post(), RESEND_MS);
    }, RING_MS);
    const drawn = this.#shown >= this.version;
    this.#send({ ...this.#request(), number: ++this.#messageCount, drawn });
  }

  #stopWaiting() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#isWaiting = false;
  }
}
