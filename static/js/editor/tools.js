// What the editor's buttons do.

import { command } from "../core/actions.js";
import { t } from "../core/messages.js";
import { ROOT, call, pathOf } from "../net/api.js";
import { startUnranked } from "../solve/start.js";
import { record } from "../solve/store.js";
import { confirm, showDialog } from "../ui/dialogs.js";
import { byId } from "../ui/dom.js";
import { orToast } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { showShare } from "../ui/share.js";
import { HELP_WARNING } from "./opinion.js";
import { askToPublish } from "./publishing.js";

/** @import {EditorPage} from "./page.js" */

/** @param {EditorPage} page */
export function attachEditorTools(page) {
  const { draft, checker } = page;

  /** @param {() => unknown} work */
  const editAnd = (work) => () => {
    work();
    page.changed();
  };

  async function solverAllowed() {
    page.checking ||= await confirm(t("editor-solver-ask"), HELP_WARNING, t("editor-solver-yes"));
    return page.checking;
  }

  /** Says why not, if the site would refuse the board. */
  function isAccepted() {
    const [refusal] = page.refusals;
    if (refusal) toast(t("editor-mend-first"));
    return !refusal;
  }

  /** Its maker has seen the numbers, so the board can never rank for them. */
  function markAsAuthored() {
    record(draft.reference, { type: "seen", cause: "authored" });
  }

  function chooseSize() {
    const form = byId("resize", HTMLFormElement);
    const { width, height } = form;
    [width.value, height.value] = [draft.board.width, draft.board.height];
    form.onsubmit = editAnd(() => draft.resize(width.valueAsNumber, height.valueAsNumber));
    showDialog("resize");
  }

  async function addClue() {
    const puzzle = draft.reference;
    if (checker.appraisal?.kind !== "several") return;
    const { clue } = await call("/api/appraise", { puzzle });
    if (puzzle !== draft.reference) return;
    if (!clue) return toast(t("editor-no-clue"));
    draft.cursor = clue.cell;
    draft.place(clue.cell, clue.value, false);
    page.changed();
  }

  command({
    tools: () => showDialog("tools"),
    resize: chooseSize,
    clear: editAnd(() => draft.clear()),
    symmetry: editAnd(() => (draft.symmetry = !draft.symmetry)),
    startChecking: editAnd(() => (page.checking = true)),
    async checking() {
      page.checking = !page.checking && (await solverAllowed());
      page.changed();
    },
    settle: () => orToast(addClue()),
    outline: () => byId("outline").firstChild && showDialog("outline"),
    publish: () => isAccepted() && askToPublish(page, markAsAuthored),
    newDraft: () => location.assign("?draft=new"),
    myPuzzles: () => location.assign(`${ROOT}/me/puzzles`),
    async spare() {
      if (!isAccepted() || !(await solverAllowed())) return;
      checker.consider(draft.reference, true);
      page.changed();
    },
    share() {
      if (!isAccepted()) return;
      markAsAuthored();
      // For the maker's other browsers. Failing this, the play page tells the server.
      startUnranked(draft.reference).catch(() => {});
      showShare(draft.reference, new Map([["id", pathOf(draft.reference)]]));
    },
    play() {
      if (!isAccepted()) return;
      markAsAuthored();
      location.assign(pathOf(draft.reference));
    },
  });
}
