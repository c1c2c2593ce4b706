// Builds and fills the parts of a page that change.

import { ROOT } from "../net/api.js";
import { byId, make } from "./dom.js";

/** @typedef {Node | string} Part */

/** @type {(within: ParentNode, selector: string) => HTMLElement} */
export function part(within, selector) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`The page lacks ${selector}.`);
  return /** @type {HTMLElement} */ (found);
}

/**
 * A copy of a <template>, with content for each element that `data-slot` names.
 * @type {(id: string, slots?: Record<string, Part | Part[] | number>) => DocumentFragment}
 */
export function fromTemplate(id, slots = {}) {
  const copy = document.importNode(byId(id, HTMLTemplateElement).content, true);
  for (const [name, content] of Object.entries(slots))
    part(copy, `[data-slot="${name}"]`).append(
      ...(typeof content === "number" ? [String(content)] : [content].flat()),
    );
  return copy;
}

/** Shows or hides several elements. @param {Record<string, unknown>} byIds */
export function setShown(byIds) {
  for (const [id, isShown] of Object.entries(byIds)) byId(id).hidden = !isShown;
}

/** @type {(tag: string, attributes: Record<string, string>, ...children: Part[]) => Element} */
export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** A link that looks like a button. @type {(path: string, ...content: Part[]) => HTMLAnchorElement} */
export const linkButton = (path, ...content) =>
  make("a", { className: "button", href: ROOT + path }, ...content);

/** @type {(name: string, detail: string) => Part[]} */
export const withDetail = (name, detail) => [make("b", {}, name), " ", make("small", {}, detail)];
