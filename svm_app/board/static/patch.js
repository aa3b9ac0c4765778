// Make the page match a tree, touching only what differs, so focus and drags survive a frame.

/** @import {Tree} from "./types.js" */

/** @type {WeakMap<Node, Record<string, string>>} */
const written = new WeakMap();

/** @type {Map<string, (element: Element, content: any) => void>} by `data-painted` */
export const painters = new Map();

/** Controls that the user is in the middle of changing, whose value a frame must not replace. */
export const inHand = new WeakSet();

/**
 * @param {Element} parent
 * @param {(Tree | string)[]} children
 */
export function patch(parent, children) {
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    const node = old && fits(old, child) ? old : created(parent, child);
    if (typeof child !== "string") update(/** @type {Element} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/**
 * @param {Node} node
 * @param {Tree | string} child
 */
function fits(node, child) {
  if (typeof child === "string") return node instanceof Text;
  const isSameKey = written.get(node)?.["data-key"] === child[1]["data-key"];
  return node instanceof Element && node.localName === child[0] && isSameKey;
}

/**
 * @param {Element} parent
 * @param {Tree | string} child
 * @returns {ChildNode}
 */
function created(parent, child) {
  if (typeof child === "string") return new Text(child);
  return document.createElementNS(parent.namespaceURI, child[0]);
}

/**
 * @param {Element} element
 * @param {Tree} tree
 */
function update(element, [, attributes, ...children]) {
  const before = written.get(element) ?? {};
  for (const name in before) if (!(name in attributes)) element.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes)) {
    if (before[name] !== value) element.setAttribute(name, value);
  }
  written.set(element, attributes);
  if (!("data-painted" in attributes)) patch(element, children);
  else painters.get(attributes["data-painted"])?.(element, children[0]);
  const hasValue =
    element instanceof HTMLInputElement ||
    element instanceof HTMLSelectElement ||
    element instanceof HTMLTextAreaElement;
  if (hasValue && "value" in attributes && !inHand.has(element)) {
    if (element.value !== attributes.value) element.value = attributes.value;
  }
}
