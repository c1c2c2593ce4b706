// Today's puzzles, the streaks, and a calendar of the days before.

import { rich, t } from "../core/messages.js";
import { sizeText } from "../core/reference.js";
import { exactTime } from "../core/time.js";
import { ROOT, call } from "../net/api.js";
import { noteMidnight, timeLeftText } from "../net/midnight.js";
import { all, byId, make, playerName, setText } from "../ui/dom.js";
import { dateText, fill, leaderboardButton, statusOf } from "../ui/lists.js";
import { fromTemplate, linkButton } from "../ui/parts.js";

/** @import {Calendar} from "../net/replies.js" */

/** @typedef {Calendar["days"][number]} Day */

/** Monday is 0. */
const FIRST_WEEKDAY = Number(byId("calendars").dataset.firstWeekday);
/** 1 January 2024 was a Monday. */
const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6].map((day) =>
  dateText(`2024-01-0${((FIRST_WEEKDAY + day) % 7) + 1}`, { weekday: "short" }),
);

/** @type {(day: Day, streak: Calendar["streak"]) => Node} */
function summaryOf({ puzzle, best, mine, small }, streak) {
  const day = dateText(String(puzzle.date), { weekday: "long", day: "numeric", month: "long" });
  const bestTime = best
    ? rich("today-best", { time: exactTime(best.time_ms), name: playerName(best.name) })
    : [t("today-no-best")];
  const table = leaderboardButton(puzzle);
  table.className = "";
  const play = linkButton(puzzle.path, t("today-button", statusOf(mine)));
  play.classList.toggle("primary", !mine?.result);
  const ofSmall = { ...statusOf(small.mine), size: sizeText(small.puzzle.size) };
  const { size, level } = puzzle;
  return fromTemplate("today-template", {
    heading: rich("today-heading", { date: make("b", {}, day), size: sizeText(size), level }),
    best: [...bestTime, " ", table],
    streak: streak.longest ? t("today-streak", streak) : t("today-no-streak"),
    links: [play, linkButton(small.puzzle.path, t("today-small-button", ofSmall))],
  });
}

/** @type {(day: Day, today: string) => HTMLElement} */
function linkOf({ puzzle, mine, on_the_day, small }, today) {
  const date = String(puzzle.date);
  const unsolved = small.mine?.result ? "small-solved" : mine ? "begun" : "new";
  const state = mine?.result ? "solved" : unsolved;
  const keptStreak = on_the_day || small.on_the_day;
  const ariaLabel = t("calendar-day", {
    date: dateText(date, { day: "numeric", month: "long" }),
    level: puzzle.level,
    state: on_the_day ? "on-the-day" : small.on_the_day ? "small-on-the-day" : state,
  });
  const className = `${state}${keptStreak ? " on-the-day" : ""}`;
  const ariaCurrent = date === today ? "date" : null;
  return make(
    "a",
    { href: ROOT + puzzle.path, className, ariaLabel, ariaCurrent, title: ariaLabel },
    String(Number(date.slice(8))),
  );
}

/**
 * @param {string} game
 * @param {string} [wanted] a month; this one if none is given
 */
async function drawMonth(game, wanted) {
  const reply = await call(wanted ? `/api/daily/${game}?month=${wanted}` : `/api/daily/${game}`);
  const { month, today, days } = reply;
  const first = new Date(`${month}-01`);
  const length = new Date(
    Date.UTC(first.getUTCFullYear(), first.getUTCMonth() + 1, 0),
  ).getUTCDate();
  const before = Array((first.getUTCDay() + 13 - FIRST_WEEKDAY) % 7).fill("");
  const toCome = Array.from({ length: length - days.length }, (_, at) =>
    String(days.length + at + 1),
  );
  /** @param {string} text */
  const plain = (text) => make("span", { ariaHidden: "true" }, text);
  byId(`${game}-month`).textContent = dateText(`${month}-01`, { month: "long", year: "numeric" });
  byId(`${game}-days`).replaceChildren(
    ...[...WEEKDAYS, ...before].map(plain),
    ...days.map((day) => linkOf(day, today)),
    ...toCome.map(plain),
  );
  for (const way of /** @type {const} */ (["previous", "next"])) {
    const button = byId(`${game}-${way}`);
    button.ariaDisabled = String(!reply[way]);
    button.onclick = () => reply[way] && drawMonth(game, reply[way]).catch(() => drawGame(game));
  }
  return reply;
}

/** @param {string} game */
const drawGame = (game) =>
  fill(byId(`${game}-today`), async () => {
    const reply = await drawMonth(game);
    noteMidnight(reply);
    drawTimeLeft();
    return [summaryOf(reply.days[reply.days.length - 1], reply.streak)];
  });

export function drawAll() {
  for (const panel of all("[data-game-name]")) drawGame(String(panel.dataset.gameName));
}

export const drawTimeLeft = () => setText(byId("next-in"), timeLeftText());
