// The finish: the time, what became of it, a name for the record, and the next step.

import { command, dispatch } from "../../core/actions.js";
import { timeText } from "../../core/clock.js";
import { messageOf, pathOf } from "../../io/api.js";
import { allCards } from "../../io/ledger.js";
import { showDialog } from "../../view/dialogs.js";
import { byId, make, setText } from "../../view/dom.js";
import { announce } from "../../view/notices.js";
import { reasonText, resultText } from "../../view/standing.js";

/** @import {Attempt} from "../../io/attempt.js" */

/** Long enough to see the last move land, and for a held key to be let go. */
const PAUSE_MS = 650;

/** @param {import("./desk.js").Desk} desk */
export function attachFinish(desk) {
  const { attempt, game } = desk;
  const form = byId("claim", HTMLFormElement);
  const name = byId("claim-name", HTMLInputElement);
  const next = byId("finish-next");
  let practice = false;

  function draw() {
    const { result, chart } = attempt.card;
    if (!result) return;
    const unclaimed = result.ranked && !result.name;
    setText(
      byId("finish-title"),
      practice ? "Solved again" : result.time_ms === null ? "Solved with help" : "Solved",
    );
    setText(byId("finish-time"), result.time_ms === null ? "" : timeText(result.time_ms, true));
    const lead = practice ? "That was practice, so your first result stands. " : "";
    byId("finish-text").replaceChildren(lead, ...verdictOf(attempt));
    setText(next, chart && nextChart() ? "Next chart" : "New game");
    next.classList.toggle("primary", !unclaimed);
    const asked = unclaimed && form.hidden;
    const focusLost = !unclaimed && form.contains(document.activeElement);
    form.hidden = !unclaimed;
    if (asked) name.focus();
    if (focusLost) next.focus();
  }

  function show() {
    draw();
    showDialog("finish");
    (form.hidden ? next : name).focus();
  }

  /** The first chart after this one that is not solved yet. */
  function nextChart() {
    const solved = new Set(allCards().map((card) => card.result && card.chart?.reference));
    const count = Number(document.querySelector("main")?.dataset.charts);
    const number = attempt.card.chart?.number ?? 0;
    const later = Array.from(
      { length: count },
      (_, at) => `${game.name}/${((number + at) % count) + 1}`,
    );
    return later.find((reference) => !solved.has(reference));
  }

  /** @param {string} wanted */
  async function claim(wanted) {
    name.value = wanted;
    byId("claim-error").textContent = "";
    await attempt
      .claim(wanted)
      .catch((error) => (byId("claim-error").textContent = messageOf(error)));
  }

  desk.addEventListener("won", async () => {
    practice = Boolean(attempt.card.result);
    announce("Solved.");
    // After Show solution the board is what was asked for, so nothing should cover it.
    if (!desk.revealing) setTimeout(show, PAUSE_MS);
    if (practice) return;
    await attempt.finish(desk.table.history.log);
    const { result } = attempt.card;
    if (result?.ranked && !result.name && attempt.name) await claim(attempt.name);
  });
  form.onsubmit = (event) => {
    event.preventDefault();
    claim(name.value);
  };
  attempt.addEventListener("change", draw);
  command({
    result: show,
    next() {
      const chart = attempt.card.chart && nextChart();
      if (chart) location.assign(pathOf(chart));
      else dispatch({ type: "deal" });
    },
  });
}

/**
 * @param {Attempt} attempt
 * @returns {(string | Node)[]}
 */
function verdictOf({ card: { result, unsent }, best, delay }) {
  if (!result) return [];
  if (result.time_ms === null)
    return [`${resultText(result)}, so there is no time. The next one is all yours.`];
  if (unsent && !result.reason) {
    if (delay !== "waiting") return [delay || "Checking your moves…"];
    return [
      "The server is out of reach. Keep this page open, and your finish will rank when it gets through.",
    ];
  }
  if (!result.ranked)
    return [`This time is kept as your own. It is unranked: ${reasonText(result.reason)}.`];
  const first = result.place === 1;
  if (!result.name)
    return [
      first
        ? "Verified, and the fastest yet."
        : `Verified. Claim it to take place ${result.place}.`,
    ];
  const holder = make("bdi", {}, result.name);
  if (first || !best) return ["The best time is yours, ", holder, "."];
  return [
    `Place ${result.place} is yours, `,
    holder,
    `. The best is ${timeText(best.time_ms, true)}.`,
  ];
}
