// A cell's spoken label is a list of whole phrases, and every label is rebuilt on every move.

import { t } from "./messages.js";

const SEPARATOR = t("cell-separator");

/** @param {string[]} phrases */
export const joinPhrases = (...phrases) => phrases.join(SEPARATOR);

/**
 * Makes the phrase for each number only once.
 * @param {(number: number) => string} phraseFor
 * @returns {(number: number) => string}
 */
export function cachedPhrase(phraseFor) {
  /** @type {string[]} */
  const known = [];
  return (number) => (known[number] ??= phraseFor(number));
}
