// Keep the scene where a reload finds it: in the address bar or, if too long, in the tab's storage.

/** @import {Saved} from "./types.js" */

const KEY = "svm-lab scene";
let kept = "";

/**
 * @param {string} parameter
 * @param {Saved} saved
 */
export function remember(parameter, { link, address }) {
  if (address !== link && link !== kept) {
    sessionStorage.setItem(KEY, link);
    kept = link;
  }
  const url = new URL(location.href);
  if (url.searchParams.get(parameter) === address) return;
  url.searchParams.set(parameter, address);
  // Setting it through Streamlit would add a history entry for every edit.
  history.replaceState(history.state, "", url);
}

export const keptLink = () => sessionStorage.getItem(KEY);
