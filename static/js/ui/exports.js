// The Share dialog's ways of taking a puzzle out: copied, saved or printed.

import { t } from "../core/messages.js";
import { firstOfKind, parseReference } from "../core/reference.js";
import { call, download, messageOf } from "../net/api.js";
import { attemptNamed } from "../solve/store.js";
import { copy } from "./clipboard.js";
import { confirmLoss, showDialog } from "./dialogs.js";
import { byId } from "./dom.js";
import { save } from "./download.js";

/**
 * @param {string} puzzle the canonical reference
 * @param {(text: string) => void} tell
 */
export function offerExports(puzzle, tell) {
  const format = byId("export-format", HTMLSelectElement);
  const extension = () => format.selectedOptions[0].dataset.extension;
  const { chart, names = [] } = attemptNamed(puzzle) ?? {};
  const known = firstOfKind("day", names)?.text ?? chart?.reference ?? puzzle;
  const { game, number, date, size } = parseReference(known) ?? {};

  /** Several formats are plain text, so all but the usual one are named too. */
  function fileName() {
    const kind = ["text", extension()].includes(format.value) ? "" : `-${format.value}`;
    return `${game}-${date ?? number ?? size}${kind}.${extension()}`;
  }

  async function fetched() {
    tell("");
    if (!attemptNamed(puzzle) && !(await agreed(puzzle))) throw new Error("");
    return download("/api/export", { puzzle, format: format.value });
  }

  /** @param {unknown} error */
  const refused = (error) => tell(messageOf(error));

  format.onchange = () => {
    tell("");
    byId("export-copy").hidden = extension() === "png";
  };
  byId("export-copy").onclick = () =>
    copy(fetched().then(async (file) => (await file.text()).trimEnd())).then(
      (copied) => tell(copied ? t("share-copied") : t("share-export-not-copied")),
      refused,
    );
  byId("export-save").onclick = () => fetched().then((file) => save(file, fileName()), refused);
  byId("share-print", HTMLAnchorElement).search = `puzzle=${encodeURIComponent(known)}`;
}

/** An export starts the clock of a puzzle that has not begun. @param {string} puzzle */
async function agreed(puzzle) {
  if (!(await call("/api/booklets/cost", { puzzles: [puzzle] })).ranks) return true;
  const [title, no] = [t("print-ask", { count: 1 }), t("print-ask-no")];
  const answer = await confirmLoss(
    title,
    t("share-export-ask-text"),
    t("share-export-ask-yes"),
    no,
  );
  showDialog("share");
  return answer;
}
