// What the browser keeps, so that a reload or a restart of the server loses nothing: the scene in
// the address bar (if too long, in the tab's storage), the work and answers in lessons, and the deck.

/** @import {Edit, Saved} from "./types.js" */

const SCENE = "svm-lab scene";
const DECK = "svm-lab deck";
const ANSWERS = "svm-lab answers";
// Of a step's fields, those that the student gave. Open dialogs and hints are not worth keeping.
const ANSWER = /\/(done|guess|(box|tick|line|dual) .+)$/;
const LONGEST_ANSWER = 200;
// Web servers commonly refuse a request line of over 8 kB.
const LONGEST_QUERY = 7900;

export const keptLink = () => sessionStorage.getItem(SCENE);

/** @returns {Record<string, string>} */
export const keptAnswers = () => JSON.parse(sessionStorage.getItem(ANSWERS) ?? "{}");

/** @param {Record<string, string>} fields */
export function keepAnswers(fields) {
  const answers = Object.entries(fields).filter(
    ([name, text]) => ANSWER.test(name) && text.length <= LONGEST_ANSWER,
  );
  sessionStorage.setItem(ANSWERS, JSON.stringify(Object.fromEntries(answers)));
}

/** @returns {Edit[]} */
export function recallDeck() {
  const text = localStorage.getItem(DECK);
  return text ? [{ op: "deck", change: "recall", text }] : [];
}

/** @param {() => void} listener called when another tab has changed the deck */
export function onDeckChange(listener) {
  addEventListener("storage", ({ key }) => key === DECK && listener());
}

export class Keeper {
  /** The last edit that is included. */
  through = 0;
  /** @type {Saved | null} */
  #saved = null;
  /** @type {Record<string, string>} */
  #work = {};
  /** @type {Record<string, string>} */
  #place = {};

  /** @param {Saved | null} saved */
  keep(saved) {
    if (saved && saved.through >= this.through) {
      if (saved.link && saved.link !== saved.address && saved.link !== this.#saved?.link) {
        sessionStorage.setItem(SCENE, saved.link);
      }
      if (saved.deck) localStorage.setItem(DECK, saved.deck);
      Object.assign(this.#work, saved.work);
      [this.#saved, this.through] = [saved, saved.through];
    }
    this.#writeAddress();
  }

  /** @param {Record<string, string> | null} query that opens the place on show */
  mark(query) {
    this.#place = query ?? this.#place;
  }

  /** @returns {Edit[]} what rebuilds all of it on a server that has forgotten us */
  get edits() {
    const link = this.#saved?.link;
    const work = Object.entries(this.#work).map(([place, link]) => ({ op: "open", link, place }));
    return [...(link ? [{ op: "open", link }] : []), ...recallDeck(), ...work];
  }

  #writeAddress() {
    const url = new URL(location.href);
    const wanted = { step: this.#place.step, work: this.#place.work, scene: this.#saved?.address };
    for (const [name, value] of Object.entries(wanted)) {
      if (value) url.searchParams.set(name, value);
      else if (name !== "scene") url.searchParams.delete(name);
    }
    if (url.search.length > LONGEST_QUERY) url.searchParams.delete("work");
    // Setting it through Streamlit would add a history entry for every edit.
    if (url.href !== location.href) history.replaceState(history.state, "", url);
  }
}
