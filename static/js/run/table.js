// Today's table, and the form that puts a player in it.

import { t } from "../core/messages.js";
import { timeText } from "../core/time.js";
import { call } from "../net/api.js";
import { byId, setText } from "../ui/dom.js";
import { onSubmit, orToast } from "../ui/forms.js";
import { offerName, typedName } from "../ui/name-field.js";
import { toast } from "../ui/notices.js";
import { agreesToName } from "../ui/renaming.js";
import { Standings } from "../ui/standings.js";

/** @import {Runs} from "../net/replies.js" */

const form = byId("run-claim");
const nameField = byId("run-name", HTMLInputElement);
const standings = new Standings(byId("run-standings"));

/** @param {string} game */
export function attachTable(game) {
  /** @param {Runs} runs */
  function changed(runs) {
    drawTable(runs);
    byId("cover-start").focus({ preventScroll: true });
  }
  onSubmit(form, async () => {
    const name = typedName(nameField);
    // Asked afresh, since another tab may have given the player a name.
    if (name && !(await agreesToName((await call(`/api/runs/${game}`)).name, name))) return;
    const runs = await call(`/api/runs/${game}/claim`, { name });
    nameField.form?.reset();
    changed(runs);
    toast(t("run-claimed", { place: runs.today.find((line) => line.is_you)?.place ?? 0 }));
  });
  byId("run-withdraw").onclick = () =>
    orToast(call(`/api/runs/${game}/withdraw`, {}).then(changed));
}

/** @param {Runs} runs */
export function drawTable({ today, claimable, name }) {
  byId("run-today").hidden = !today.length && !claimable;
  standings.draw(
    today.map((line) => ({
      id: line.place,
      rank: line.place,
      name: line.name,
      isYou: line.is_you,
      progress: line.solved / today[0].solved,
      // The time matters only between equal scores.
      detail: today.some((other) => other !== line && other.solved === line.solved)
        ? timeText(line.time_ms)
        : "",
      score: String(line.solved),
    })),
  );
  form.hidden = !claimable;
  setText(byId("run-name-label"), t("run-claim-label", { count: claimable?.solved ?? 0 }));
  offerName(nameField, name);
  byId("run-withdraw").hidden = !today.some((line) => line.is_you);
}
