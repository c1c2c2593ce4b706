// The heading: the clock, whether the attempt can rank, and the time to beat.

import { timeText } from "../../core/clock.js";
import { onSettings, settings } from "../../io/settings.js";
import { byId, make, setText } from "../../view/dom.js";
import { standingText } from "../../view/standing.js";

/** @param {import("./desk.js").Desk} desk */
export function attachHeading({ attempt, game, board }) {
  let timer = 0;

  function tick() {
    const running = !attempt.card.result;
    const { elapsed } = attempt.clock;
    setText(byId("clock"), running && settings.showClock ? timeText(elapsed) : "");
    setText(byId("standing"), standingText(attempt));
    byId("standing").classList.toggle("ranks", running && !attempt.reason);
    attempt.checkClock();
    clearTimeout(timer);
    if (running && settings.showClock && !document.hidden)
      timer = setTimeout(tick, 1000 - (elapsed % 1000));
  }

  function draw() {
    const { rival, card } = attempt;
    const best = rival ?? attempt.best;
    const lead = rival ? "Your challenge: " : card.result ? "Best " : "Time to beat ";
    const said = best && [
      lead,
      make("b", {}, timeText(best.time_ms, true)),
      " by ",
      make("bdi", {}, best.name),
    ];
    const vacant = attempt.reason || card.result ? "" : "No best time yet: it could be yours.";
    byId("best").replaceChildren(...(said ?? [vacant]));
    tick();
  }

  // The offline page is the same for every puzzle, and comes without a title.
  if (!byId("detail").textContent) {
    const { chart } = attempt.card;
    const size = `${board.width}×${board.height}`;
    byId("heading").textContent = chart?.title ?? `${game.title} ${size}`;
    byId("detail").textContent =
      chart && `${game.title} ${chart.number} · ${size} · ${chart.grade}`;
    document.title = document.title.replace(game.title, byId("heading").textContent);
  }

  attempt.addEventListener("change", draw);
  document.addEventListener("visibilitychange", tick);
  addEventListener("pageshow", tick);
  addEventListener("pagehide", () => attempt.card.result || attempt.amend({}));
  onSettings(tick);
  draw();
}
