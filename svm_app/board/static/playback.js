// While the page has a `data-play` element, run the field that it names towards its end.

/** @import {Channel} from "./channel.js" */

let isRunning = false;

/**
 * @param {HTMLElement} root
 * @param {Channel} channel
 */
export function play(root, channel) {
  if (isRunning) return;
  let before = performance.now();
  const tick = () => {
    const plan = root.querySelector("[data-play]")?.getAttribute("data-play");
    const { field, to, perSecond, flag } = JSON.parse(plan ?? "{}");
    isRunning = Boolean(channel.field(flag));
    if (!isRunning) return;
    const now = performance.now();
    const seconds = Math.min(now - before, 200) / 1000;
    const at = Math.min(to, Number(channel.field(field)) + perSecond * seconds);
    before = now;
    channel.arrange({ fields: { [field]: `${at}`, [flag]: at < to ? "yes" : "" } });
    requestAnimationFrame(tick);
  };
  tick();
}
