// The few things that every view does to the page. Text only ever goes in as text.

/**
 * @overload
 * @param {string} id
 * @returns {HTMLElement}
 */
/**
 * @template {HTMLElement} T
 * @overload
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
/**
 * @param {string} id
 * @param {new () => HTMLElement} kind
 */
export function byId(id, kind = HTMLElement) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page lacks #${id}.`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[K]>>} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Leaves unchanged text alone, so that it is neither laid out nor announced again.
 * @type {(element: Element, text: string) => void}
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Every button for an action. @param {string} action */
export const buttonsFor = (action) => all(`[data-do="${action}"]`);

/**
 * Sets one ARIA state on the buttons of several actions.
 * @param {string} state
 * @param {Record<string, boolean>} byAction
 */
export function setStates(state, byAction, buttons = all("[data-do]")) {
  for (const button of buttons) {
    const value = byAction[String(button.dataset.do)];
    if (value !== undefined && button.getAttribute(state) !== String(value))
      button.setAttribute(state, String(value));
  }
}

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** Sets the text of several elements. @param {Record<string, string>} byIds */
export function setTexts(byIds) {
  for (const [id, text] of Object.entries(byIds)) setText(byId(id), text);
}

/** Isolated, so that a right-to-left name cannot reorder what stands beside it. @param {string} name */
export const playerName = (name) => make("bdi", {}, name);
