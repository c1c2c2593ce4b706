// Words that several of the host's views use.

import { isolated } from "../core/isolated.js";
import { language, t } from "../core/messages.js";

/** It is never broken over two lines. @param {number} ms */
export const momentText = (ms) =>
  new Date(ms)
    .toLocaleString(language, { dateStyle: "medium", timeStyle: "short" })
    .replaceAll(" ", "\u00a0");

/** For use within a sentence. @param {string | null} name */
export const nameText = (name) => (name ? isolated(name) : t("hosting-no-name"));
