// The tables of runs, the form that puts a player in them, and the player's own history.

import { language, t } from "../core/messages.js";
import { timeText } from "../core/time.js";
import { call } from "../net/api.js";
import { all, byId, setText } from "../ui/dom.js";
import { confirmLoss } from "../ui/dialogs.js";
import { onSubmit, orToast } from "../ui/forms.js";
import { offerName, typedName } from "../ui/name-field.js";
import { toast } from "../ui/notices.js";
import { agreesToName } from "../ui/renaming.js";
import { Standings } from "../ui/standings.js";

/** @import {Runs} from "../net/replies.js" */

const form = byId("run-claim");
const nameField = byId("run-name", HTMLInputElement);
const standings = new Standings(byId("run-standings"));
const choices = /** @type {HTMLInputElement[]} */ (all("[name=period]"));

const chosen = () => choices.find((choice) => choice.checked)?.value ?? "today";
/** The history comes with any table. */
const period = () => (chosen() === "yours" ? "today" : chosen());

/** @param {string} game */
export function attachTable(game) {
  for (const choice of choices) {
    choice.onchange = () =>
      orToast(
        call(`/api/runs/${game}?period=${period()}`).then((runs) => choice.checked && draw(runs)),
      );
  }
  onSubmit(form, async () => {
    const name = typedName(nameField);
    // Asked afresh, since another tab may have given the player a name.
    if (name && !(await agreesToName((await call(`/api/runs/${game}`)).name, name))) return;
    const runs = await call(`/api/runs/${game}/claim?period=${period()}`, { name });
    nameField.form?.reset();
    draw(runs);
    byId("cover-start").focus({ preventScroll: true });
    const place = runs.rows.find((line) => line.is_you)?.place;
    toast(place ? t("run-claimed", { place, period: period() }) : t("run-claimed-earlier"));
  });
  byId("run-withdraw").onclick = async () => {
    const [ask, about] = [t("run-withdraw-ask"), t("run-withdraw-about")];
    if (!(await confirmLoss(ask, about, t("run-withdraw"), t("run-withdraw-no")))) return;
    await orToast(call(`/api/runs/${game}/withdraw`, {}).then(drawTable));
    byId("cover-start").focus({ preventScroll: true });
  };
}

/** Goes back to today's table. @param {Runs} runs */
export function drawTable(runs) {
  choices[0].checked = true;
  draw(runs);
}

/** @param {Runs} runs */
function draw({ rows, history, claimable, name }) {
  const isHistory = chosen() === "yours";
  const lines = isHistory ? historyLines(history) : tableLines(rows);
  byId("run-today").hidden = false;
  standings.draw(lines);
  const empty = isHistory ? t("run-no-history") : t("run-nobody");
  setText(byId("run-nobody"), lines.length ? "" : empty);
  form.hidden = isHistory || !claimable;
  setText(byId("run-name-label"), t("run-claim-label", { count: claimable?.solved ?? 0 }));
  offerName(nameField, name);
  byId("run-withdraw").hidden = isHistory || !rows.some((line) => line.is_you);
}

/** @param {Runs["rows"]} rows */
const tableLines = (rows) =>
  rows.map((line) => ({
    id: line.place,
    rank: line.place,
    name: line.name,
    isYou: line.is_you,
    progress: line.solved / rows[0].solved,
    // The time matters only between equal scores.
    detail: rows.some((other) => other !== line && other.solved === line.solved)
      ? timeText(line.time_ms)
      : "",
    score: String(line.solved),
  }));

/** @param {Runs["history"]} history */
function historyLines(history) {
  const most = Math.max(...history.map((run) => run.solved));
  return history.map(({ started_at, solved }, at) => ({
    id: `run-${at}`,
    name: new Date(started_at).toLocaleString(language, {
      dateStyle: "medium",
      timeStyle: "short",
    }),
    progress: solved / most,
    score: String(solved),
  }));
}
