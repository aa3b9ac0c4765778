// Files in and out, and the dialogs that offer them. Python reads and writes their content.

/** @import {Channel} from "./channel.js" */
import { loadPlotly } from "./layers.js";
import { painters } from "./patch.js";

const TYPING_REST_MS = 250;
let uploads = 0;

/**
 * @param {HTMLElement} root
 * @param {Channel} channel
 * @param {Blob} content
 * @param {string} name
 */
async function upload(root, channel, content, name) {
  const number = ++uploads;
  /** @param {Record<string, string>} fields */
  const show = (fields) =>
    number === uploads &&
    channel.arrange({ fields: { dialog: "import", upload: "", "upload fault": "", ...fields } });
  const most = Number(root.querySelector("[data-most-bytes]")?.getAttribute("data-most-bytes"));
  show({ upload: "sending" });
  try {
    // One byte too many is enough for the server to refuse it.
    const answer = await channel.upload(content.slice(0, most + 1), name);
    show({ [answer.ok ? "upload" : "upload fault"]: await answer.text() });
  } catch {
    show({ "upload fault": "The file could not be sent. Check that the server runs, and retry." });
  }
}

/**
 * @param {Element} element
 * @param {{name: string, text?: string, figure?: object, options?: object}} file
 */
async function save(element, { name, text, figure, options }) {
  const address = figure
    ? await (await loadPlotly()).toImage(figure, options)
    : URL.createObjectURL(new Blob([text ?? ""]));
  const link = Object.assign(document.createElement("a"), { href: address, download: name });
  element.append(link);
  link.click();
  link.remove();
}

/**
 * @param {HTMLElement} root
 * @param {Channel} channel
 */
export function listenForFiles(root, channel) {
  let typing = 0;
  root.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.files?.length) {
      upload(root, channel, target.files[0], target.files[0].name);
      target.value = "";
    } else if (target instanceof HTMLTextAreaElement && "uploads" in target.dataset) {
      clearTimeout(typing);
      typing = setTimeout(
        () => upload(root, channel, new Blob([target.value]), ""),
        TYPING_REST_MS,
      );
    }
  });
  root.addEventListener("dragover", (event) => event.preventDefault());
  root.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    upload(root, channel, file, file.name);
  });
  document.addEventListener("paste", ({ target, clipboardData }) => {
    const text = clipboardData?.getData("text") ?? "";
    const isTyping = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    if (!isTyping && text.includes("\n")) upload(root, channel, new Blob([text]), "");
  });

  root.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    if (target.closest("[data-opens]")) {
      channel.arrange({ fields: { address: location.origin + location.pathname } });
    }
    const button = target.closest("[data-copies]");
    const box = button?.parentElement?.querySelector("input");
    box?.select();
    // The newer clipboard interface is missing on a classroom's plain http.
    if (box && document.execCommand("copy")) channel.arrange({ fields: { copied: "yes" } });
  });
  root.addEventListener("close", () => channel.arrange({ fields: { dialog: "" } }), true);
  painters.set("file", (element, file) => {
    if (!channel.field("save")) return;
    channel.arrange({ fields: { save: "" } });
    save(element, file);
  });
}

/**
 * @param {HTMLElement} root
 * @param {Channel} channel
 */
export function openDialog(root, channel) {
  const dialog = root.querySelector("dialog");
  if (dialog && !dialog.open && channel.field("dialog")) dialog.showModal();
}
