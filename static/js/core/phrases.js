// A cell's spoken label is a list of whole phrases, and every label is rebuilt on every move.

import { t } from "./messages.js";

const SEPARATOR = t("cell-separator");

/** @type {(first: string, second: string) => string} */
export const joinPhrases = (first, second) => first + SEPARATOR + second;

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
