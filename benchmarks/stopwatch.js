// Runs in the page: milliseconds from a mouse release until one more point is in the picture.

/** @param {string} selector of the drawn points; empty for the board, which counts its own */
function timeNextClick(selector) {
  const count = () =>
    selector
      ? document.querySelectorAll(selector).length
      : Number(document.querySelector("[data-points]")?.getAttribute("data-points"));
  const before = count();
  let released = 0;
  addEventListener("pointerup", () => (released = performance.now()), {
    once: true,
    capture: true,
  });
  const lap = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (count() <= before) return;
      watcher.disconnect();
      resolve(performance.now() - released);
    });
    watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
    setTimeout(() => resolve(null), 5000);
  });
  Reflect.set(window, "lap", lap);
}

Reflect.set(window, "timeNextClick", timeNextClick);
