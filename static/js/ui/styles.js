// Stylesheets that are fetched when first needed.

import { make } from "./dom.js";

/**
 * Loads a stylesheet of static/css, once.
 * @param {string} name a literal, so that the bundler finds it
 */
export function loadStyles(name) {
  const { href } = new URL(`css/${name}.css`, import.meta.url);
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return Promise.resolve();
  return new Promise((resolve) => {
    document.head.append(
      make("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve }),
    );
  });
}
