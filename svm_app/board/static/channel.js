// Carries edits to Python and frames back. Edits are committed through Streamlit, one message in
// flight and the rest accumulated; the socket only fetches the same frames sooner.

/** @import {Desk, Edit, Frame, Reply} from "./types.js" */
import { Keeper, keepAnswers, keptAnswers, keptLink, onDeckChange, recallDeck } from "./keeping.js";
import { PreviewSocket } from "./socket.js";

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
  desk = { tool: "add", label: 1, selected: -1, hovered: -1, place: "", phase: -1, fields: {} };
  version = 0;
  #shown = -1;
  #everyClass = false;
  /** The place on the lessons page that is on show. It has its own scene and its own fields. */
  #place = "";
  #asked = 0;
  #workspace = "";
  #routes = "";
  #commitDelayMs = 0;
  /** @type {[number, Edit][]} */
  #edits = [];
  #editCount = 0;
  /** @type {Edit | null} */
  #transient = null;
  #keeper = new Keeper();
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
    onDeckChange(() => {
      this.#queue(recallDeck());
      this.#pump();
    });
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
    return { label: this.desk.label, every_class: this.#everyClass, place: this.#place, ...edit };
  }

  /** @param {Edit[]} edits */
  #queue(edits) {
    for (const edit of edits) this.#edits.push([++this.#editCount, edit]);
    this.version += edits.length;
  }

  /** @param {string} name */
  #scoped(name) {
    return this.#place ? `${this.#place}/${name}` : name;
  }

  /** @param {string} name */
  field(name) {
    return this.desk.fields[this.#scoped(name)];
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
    const fields = { ...this.desk.fields };
    for (const [name, text] of Object.entries(change.fields ?? {}))
      fields[this.#scoped(name)] = text;
    if (change.place) Object.assign(this.desk, { selected: -1, hovered: -1, label: 1 });
    Object.assign(this.desk, change, { fields });
    if (JSON.stringify(this.desk) === before) return;
    this.refresh();
    if (this.#place) keepAnswers(fields);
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
    if (this.#workspace === "") {
      this.#queue(reply.awaitsKept ? [{ op: "open", link: keptLink() }] : []);
      this.#queue(recallDeck());
      this.desk.fields = keptAnswers();
      if (Object.keys(this.desk.fields).length) this.version++;
    }
    const hasRestarted = this.#workspace !== "" && this.#workspace !== reply.workspace;
    this.#send = send;
    this.#workspace = reply.workspace;
    this.#routes = reply.routes;
    this.#commitDelayMs = reply.commitDelayMs;
    this.#socket.connect(`${reply.routes}/previews`);
    if (hasRestarted || reply.answers === this.#messageCount) this.#stopWaiting();
    if (hasRestarted) {
      this.#restore();
    } else {
      this.#edits = this.#edits.filter(([number]) => number > reply.acknowledged);
      this.#accept(reply.frame);
      this.#keeper.keep(reply.saved);
    }
    this.#pump();
  }

  /** The server has forgotten us: give it what was kept, and the edits made since. */
  #restore() {
    const since = this.#edits.filter(([number]) => number > this.#keeper.through);
    this.#edits = [];
    this.#queue(this.#keeper.edits);
    this.#keeper.through = this.#editCount;
    this.#queue(since.map(([, edit]) => edit));
    this.version++;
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
    this.#place = frame.place;
    this.desk.place ||= frame.place;
    if (frame.version === this.version) this.desk.tool = frame.tool;
    this.#show(frame);
    this.#keeper.mark(frame.query);
    this.#keeper.keep(frame.saved);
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
    const turnsPage = this.#edits.some(([, edit]) => "page" in edit);
    if (turnsPage || (!this.#socket.isBusy && this.#shown < this.version)) this.#post();
    else if (this.#edits.length)
      this.#timer ||= setTimeout(() => this.#post(), this.#commitDelayMs);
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
