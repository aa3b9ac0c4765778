// Turn the use of a control into the edit that Python wrote on it.

/** @import {Channel} from "./channel.js" */
import { inHand } from "./patch.js";

/**
 * @param {HTMLElement} control
 * @param {Channel} channel
 * @param {object} [values] what the user entered
 */
function use(control, channel, values = {}) {
  const { edit, desk } = control.dataset;
  if (edit) channel.commit({ ...JSON.parse(edit), ...values });
  if (desk) channel.arrange(JSON.parse(desk));
}

/** @param {HTMLInputElement} input */
function entered(input) {
  return input.type === "range" ? { position: input.valueAsNumber } : { text: input.value };
}

/**
 * @param {HTMLElement} root
 * @param {Channel} channel
 */
export function listenToControls(root, channel) {
  /** @param {Event} event */
  const inputOf = (event) => /** @type {HTMLInputElement} */ (event.target);

  root.addEventListener("click", (event) => {
    const button = inputOf(event).closest("button, tr[data-desk]");
    if (button instanceof HTMLElement) use(button, channel);
  });
  root.addEventListener("input", (event) => {
    const input = inputOf(event);
    inHand.add(input);
    if (input.dataset.desk) channel.arrange(JSON.parse(input.dataset.desk));
    if (input.dataset.field) {
      channel.arrange({ fields: { [input.dataset.field]: input.value } });
    } else if (input.type === "range") {
      channel.preview({ ...JSON.parse(input.dataset.edit ?? ""), ...entered(input) });
    }
  });
  root.addEventListener("change", (event) => {
    inHand.delete(inputOf(event));
    use(inputOf(event), channel, entered(inputOf(event)));
    const { place } = inputOf(event).dataset;
    if (place !== undefined) channel.arrange({ place: place + inputOf(event).value });
    // A long number must not be left scrolled, showing only its last digits.
    inputOf(event).scrollLeft = 0;
  });
  // A control that ends where it began fires no change event.
  for (const type of ["pointerup", "focusout"]) {
    root.addEventListener(type, (event) => {
      const input = inputOf(event);
      if (type === "pointerup" && input.type !== "range") return;
      setTimeout(() => inHand.delete(input) && channel.preview(null));
    });
  }
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    use(form, channel, Object.fromEntries(new FormData(form)));
    if (!form.dataset.edit) return;
    // The text stays, in case it is refused, but the next keystroke replaces it.
    form.querySelector("input")?.focus();
    form.querySelector("input")?.select();
  });
}
