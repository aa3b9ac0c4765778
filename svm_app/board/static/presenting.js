// A clicker's keys press the buttons that name them in `data-keys`; `data-fullscreen` fills the
// screen for as long as the presenter view lasts.

/** @param {HTMLElement} root */
export function listenToPresenter(root) {
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const { key, target } = event;
    const isTyping = target instanceof HTMLInputElement && target.type === "text";
    if (event.ctrlKey || event.metaKey || event.altKey || !/^\w+$/.test(key)) return;
    if (isTyping && !/^(Page|Escape)/.test(key)) return;
    const button = root.querySelector(`[data-keys~="${key}" i]`);
    if (!(button instanceof HTMLElement)) return;
    event.preventDefault();
    event.stopPropagation();
    button.click();
  };
  document.addEventListener("keydown", press, true);

  root.addEventListener("click", ({ target }) => {
    const wish = target instanceof Element && target.closest("[data-fullscreen]");
    if (!wish) return;
    const wants = wish.getAttribute("data-fullscreen") === "true";
    // A browser may refuse, and the view works in a window too.
    if (wants) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  });
}
