// The panel at the finish: the time, what became of it, a name for the record, and the next step.

import { command, dispatch, listen } from "../core/actions.js";
import { t } from "../core/messages.js";
import { exactTime } from "../core/time.js";
import { ROOT, call } from "../net/api.js";
import { settings } from "../storage/settings.js";
import { topDialog } from "../ui/dialogs.js";
import { byId, playerName, setText } from "../ui/dom.js";
import { onSubmit, showingErrors } from "../ui/forms.js";
import { offerName, typedName } from "../ui/name-field.js";
import { drawMedal } from "./medal.js";
import { lookUp } from "./start.js";
import { isLost, isUnclaimed } from "./state.js";
import { allAttempts, onAttempts } from "./store.js";
import { resultText } from "./text.js";

/** @import {Label} from "../net/replies.js" */
/** @import {PlayPage} from "./page.js" */

/** Long enough to see the board light up, and for a held key to be let go. */
const PAUSE_MS = 900;
const CELEBRATION_MS = 2000;

const panel = byId("finish-dialog", HTMLDialogElement);
const form = byId("claim", HTMLFormElement);
const nameField = byId("claim-name", HTMLInputElement);
const listLater = byId("claim-later", HTMLInputElement);
const errorLine = byId("claim-error");
const nextButton = byId("finish-next");
const othersButton = byId("claim-others");
const withdrawButton = byId("withdraw");
/** Fetched ahead, so that the next cover comes with its title. @type {Map<string, Label>} */
const labels = new Map();
let wasPractice = false;
let showTimer = 0;

/** @param {PlayPage} play */
export function attachFinish(play) {
  command({ result: () => showResult(play), next: () => stepOf(play).take() });
  onSubmit(form, () => submitClaim(play), errorLine);
  othersButton.onclick = () =>
    showingErrors(errorLine, async () => {
      const { claimed } = await call("/api/me/claim", {});
      othersButton.hidden = true;
      nextButton.focus();
      setText(byId("claim-note"), t("claim-others-done", { count: claimed }));
    });
  withdrawButton.onclick = () => showingErrors(errorLine, () => play.solve.withdraw());
  // It is not modal, so the browser does not close it on Escape.
  nameField.addEventListener("keydown", ({ key }) => key === "Escape" && panel.close());
  listen(({ type }) => {
    const closes = ["back", "tools", "hint"].includes(type) && topDialog() === panel;
    if (closes) panel.close();
    return closes && type === "back";
  });
  panel.onclose = () => topDialog() || play.solve.isClosed || play.board.grid.focus();
  onAttempts(() => drawFinish(play));
}

/** @param {PlayPage} play */
function showResult(play) {
  show(play);
  play.solve.refresh();
}

/**
 * The one next step: whatever was set for this puzzle, or else the next chart or a new game.
 * @type {(play: PlayPage) => import("./page.js").NextStep}
 */
function stepOf(play) {
  if (play.visit.nextStep) return play.visit.nextStep;
  const chart = nextChart(play);
  if (!chart) return { label: t("finish-new-game"), take: () => dispatch({ type: "deal" }) };
  const take = () => play.goTo(chart, Boolean(settings.startAtOnce), labels.get(chart));
  return { label: t("finish-next-chart"), take };
}

/** Before the next puzzle. */
export function clearFinish() {
  clearTimeout(showTimer);
  panel.close();
  wasPractice = false;
  byId("finish-time").hidden = false;
  othersButton.hidden = true;
  for (const id of ["finish-duel", "finish-compared", "claim-note", "claim-error"])
    byId(id).replaceChildren();
}

/** @type {(play: PlayPage, again: boolean) => void} */
export function celebrate(play, again) {
  wasPractice = again;
  const { classList } = panel.parentElement ?? panel;
  classList.add("celebrating");
  setTimeout(() => classList.remove("celebrating"), CELEBRATION_MS);
  if (settings.sound) import("../ui/chime.js").then(({ chime }) => chime(), Boolean);
  showTimer = setTimeout(show, PAUSE_MS, play);
}

/** @param {PlayPage} play */
function show(play) {
  drawFinish(play);
  panel.show();
  focusNextStep();
  const chart = nextChart(play);
  if (chart && navigator.onLine)
    lookUp(chart).then(({ label }) => labels.set(chart, label), Boolean);
}

/** On a touch screen, focus in the name field would raise a keyboard over the solved board. */
function focusNextStep() {
  if (topDialog() !== panel) return;
  const types = !matchMedia("(pointer: coarse)").matches || document.querySelector(".pad");
  const step = form.hidden ? nextButton : types && nameField;
  (step && !step.hidden ? step : byId("finish-text")).focus();
}

/** @param {PlayPage} play */
export function drawFinish(play) {
  const { attempt, holdsRank, isClosed } = play.solve;
  if (!attempt.result || isClosed) return;
  const { time_ms, name, hidden } = attempt.result;
  // A pupil in a set is not asked for a public name.
  const unclaimed = isUnclaimed(attempt.result) && !play.visit.set;
  const how = wasPractice ? "again" : time_ms === null ? "helped" : "first";
  setText(byId("finish-title"), t("finish-title", { how }));
  const isTimeKnown = time_ms !== null && !(holdsRank && attempt.waiting);
  setText(byId("finish-time"), isTimeKnown ? exactTime(time_ms) : "");
  drawMedal(attempt.result);
  byId("finish-text").replaceChildren(
    wasPractice ? `${t("finish-was-practice")} ` : "",
    ...resultText(attempt, playerName, Boolean(play.visit.set)),
  );
  if (attempt.result.place && attempt.synced && !play.visit.set)
    import("./comparison.js").then(({ compare }) => compare(play), Boolean);
  setText(nextButton, stepOf(play).label);
  nextButton.classList.toggle("primary", !unclaimed);
  offerName(nameField, attempt.player);
  // Someone who has a name and has not agreed may have said no, so the choice is left to them.
  listLater.defaultChecked = attempt.listsSolves || !attempt.player;
  Object.assign(byId("finish-lost"), { href: `${ROOT}/me`, hidden: !isLost(attempt) });
  const stepChanged = form.hidden === unclaimed || nextButton.hidden !== holdsRank;
  form.hidden = !unclaimed;
  nextButton.hidden = holdsRank;
  withdrawButton.hidden = !name || Boolean(hidden);
  if (!name) [othersButton.hidden, byId("claim-note").textContent] = [true, ""];
  if (stepChanged) focusNextStep();
}

/** After a chart, the next that is not solved yet. @param {PlayPage} play */
function nextChart({ game, solve }) {
  const { chart } = solve.attempt;
  if (!chart) return undefined;
  const solved = new Set(allAttempts().map((each) => each.result && each.chart?.reference));
  const length = Number(document.querySelector("main")?.dataset.charts);
  return Array.from(
    { length },
    (_, at) => `${game.name}/${((chart.number + at) % length) + 1}`,
  ).find((reference) => !solved.has(reference));
}

/** Under the name that the player has already. @param {PlayPage} play */
export const claim = (play) => showingErrors(errorLine, () => claimAs(play));

/** @param {PlayPage} play */
async function submitClaim(play) {
  const [name, listsSolves] = [typedName(nameField), listLater.checked];
  // Asked afresh, since another tab may have given the player a name.
  const { player } = name ? await lookUp(play.solve.puzzle) : {};
  const renaming = name && player && (await import("../ui/renaming.js"));
  if (!renaming || (await renaming.agreesToName(player, name)))
    await claimAs(play, name, listsSolves);
}

/** @type {(play: PlayPage, name?: string, listsSolves?: boolean) => Promise<void>} */
async function claimAs({ solve }, name, listsSolves) {
  const isFirstName = !solve.attempt.player;
  const count = await solve.claim(name, listsSolves);
  form.reset();
  othersButton.hidden = !count;
  setText(othersButton, t("claim-others", { count }));
  setText(byId("claim-note"), isFirstName ? t("claim-keep-safe") : "");
}
