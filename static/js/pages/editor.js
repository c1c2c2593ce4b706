// The editor: a draft laid out like a game, with the solver's opinion in the message bar.

import { checkedLooks } from "../board/picture.js";
import { startUnranked } from "../solve/start.js";
import { record } from "../solve/store.js";
import { command } from "../core/actions.js";
import { Draft } from "../editor/draft.js";
import { t } from "../core/messages.js";
import { blank } from "../core/position.js";
import { flag } from "../core/steps.js";
import { loadEditing, loadGame } from "../games/game.js";
import { attachBoardInput } from "../input/routing.js";
import { pathOf } from "../net/api.js";
import { DraftChecker } from "../editor/checker.js";
import { DEFAULTS } from "../storage/settings.js";
import { read, readText, watch, write } from "../storage/storage.js";
import { confirm, showDialog } from "../ui/dialogs.js";
import { byId, setStates } from "../ui/dom.js";
import { Grid } from "../board/grid.js";
import { announce, toast } from "../ui/notices.js";
import { Rail } from "../board/rail.js";
import { showShare } from "../ui/share.js";
import { drawMessageBar } from "../board/message-bar.js";
import { GAME_NAME } from "../ui/site.js";

/** @import {Message} from "../board/message-bar.js" */

const KEY = `draft.${GAME_NAME}`;
const HELP_WARNING = t("editor-help-warning");

const [game, editing] = await Promise.all([loadGame(GAME_NAME), loadEditing(GAME_NAME)]);
const draft = new Draft(game, editing);
const grid = new Grid(byId("board"), draft.board, 0);
const rail = new Rail(byId("rail"), editing.keys);
const checker = new DraftChecker(() => announce(draw().text));
let checking = false;

const refusals = () => editing.refusals(draft.board);

function load() {
  read(KEY, (saved) => {
    draft.restore(saved);
    checking = saved.checking === true;
  });
}

/** Saves, asks the solver if it is on, and draws. */
function changed() {
  const { ids, index, symmetry } = draft;
  write(KEY, { ids, index, symmetry, checking });
  checker.consider(checking && !refusals().length ? draft.reference : null);
  draw();
}

/** @returns {Message} */
function opinion() {
  const { appraisal } = checker;
  const [refusal] = refusals();
  if (refusal) return { text: refusal.text, tone: "fault" };
  if (!checking) return { text: HELP_WARNING, buttons: [[t("editor-check"), "startChecking"]] };
  if (!appraisal) return { text: t("editor-checking") };
  const { kind, message, clue, spare, spare_complete } = appraisal;
  if (kind === "failed")
    return { text: message, tone: "fault", buttons: [[t("list-retry"), "startChecking"]] };
  /** @type {Message["buttons"]} */
  const buttons = clue ? [[t("editor-add-clue"), "settle"]] : [];
  if (checker.wantsSpare && kind !== "one")
    return { text: t("editor-spare-needs-one", { kind }), buttons };
  if (!spare) return { text: message, buttons, tone: kind === "none" ? "fault" : "" };
  const found = spare.length ? t("editor-spare-found") : t("editor-spare-none");
  return {
    text: [message, found, spare_complete ? [] : t("editor-spare-partial")].flat().join(" "),
  };
}

function draw() {
  const { board, cursor, index, ids, symmetry } = draft;
  const { kind, cells = [], clue, spare } = checker.appraisal ?? {};
  const looks = checkedLooks(game, board, blank(board));
  const refused = refusals().flatMap((refusal) => refusal.cells);
  flag(looks, refused, "wrong", t("editor-flag-refused"));
  if (kind === "several") flag(looks, cells, "reason", t("editor-flag-differs"));
  if (clue) flag(looks, [clue.cell], "deduced", t("editor-flag-clue"));
  flag(looks, spare ?? [], "tentative", t("editor-flag-spare"));
  if (grid.board.width !== board.width || grid.board.height !== board.height) grid.setBoard(board);
  grid.draw(looks, cursor);
  rail.draw({ pencil: false, held: 0, settings: DEFAULTS });
  byId("detail").textContent = t("editor-detail", {
    size: `${board.width}×${board.height}`,
    symmetry,
  });
  setStates("aria-disabled", { undo: !index, redo: index === ids.length - 1, settle: !clue });
  setStates("aria-disabled", { play: refused.length > 0, share: refused.length > 0 });
  setStates("aria-pressed", { symmetry, checking });
  const message = opinion();
  drawMessageBar({ ...message, tone: `steady ${message.tone ?? ""}` }, () => grid.focus());
  return message;
}

/** @param {() => unknown} work */
const editAnd = (work) => () => {
  work();
  changed();
};

async function solverAllowed() {
  checking ||= await confirm(t("editor-solver-ask"), HELP_WARNING, t("editor-solver-yes"));
  return checking;
}

/** Says why not, if the site would refuse the board. */
function isAccepted() {
  const [refusal] = refusals();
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

command({
  tools: () => showDialog("tools"),
  resize: chooseSize,
  clear: editAnd(() => draft.clear()),
  symmetry: editAnd(() => (draft.symmetry = !draft.symmetry)),
  startChecking: editAnd(() => (checking = true)),
  async checking() {
    checking = !checking && (await solverAllowed());
    changed();
  },
  settle: editAnd(() => {
    const { clue } = checker.appraisal ?? {};
    if (clue) draft.place(clue.cell, clue.value, false);
  }),
  async spare() {
    if (!isAccepted() || !(await solverAllowed())) return;
    checker.consider(draft.reference, true);
    changed();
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

attachBoardInput({
  grid,
  rail,
  paints: false,
  act(action) {
    const given = draft.board.givens[draft.cursor];
    const opens = action.type === "primary" || action.type === "secondary";
    if (opens) return { toRail: given && editing.keys.includes(given) ? given : 1 };
    if (!draft.act(action)) return null;
    changed();
    // With the 0 key on the rail, a number may take a second press.
    return { staysOnRail: editing.keys.includes(0) };
  },
});

// The draft goes when another tab hands the browser over to someone else.
watch(KEY, () => (readText(KEY) === null ? location.reload() : editAnd(load)()));
addEventListener("online", changed);
load();
grid.element.hidden = false;
changed();
grid.focus();
