// Tells a player, once, of each best of theirs that has been beaten.

import { rich, t } from "../core/messages.js";
import { exactTime } from "../core/time.js";
import { call } from "../net/api.js";
import { byId, make, playerName } from "../ui/dom.js";
import { leaderboardButton } from "../ui/lists.js";
import { linkButton } from "../ui/parts.js";

const { lost } = await call("/api/lost").catch(() => ({ lost: [] }));

if (lost.length) {
  const [{ puzzle }] = lost;
  const news = byId("news");
  const markSeen = () =>
    call("/api/lost/seen", { solves: lost.map(({ beaten }) => beaten.solve) }).catch(() => {});
  const link =
    lost.length > 1 ? linkButton("/me", t("beaten-your-times")) : leaderboardButton(puzzle);
  link.onclick = async (event) => {
    event.preventDefault();
    await markSeen();
    location.assign(link.href);
  };
  const close = make(
    "button",
    { onclick: () => markSeen().then(() => news.replaceChildren()) },
    t("beaten-close"),
  );
  const lines = lost.map(({ puzzle, best, beaten }) => {
    const sentence = rich("beaten-news", {
      name: playerName(best.name),
      puzzle: puzzle.caption,
      best: exactTime(best.time_ms),
      yours: exactTime(beaten.time_ms),
    });
    return make("p", {}, ...sentence);
  });
  const ariaLabel = t("beaten-count", { count: lost.length });
  const list = { className: "scroller", tabIndex: 0, role: "group", ariaLabel };
  const parts = lost.length > 1 ? [make("b", {}, ariaLabel), make("div", list, ...lines)] : lines;
  news.append(...parts, make("div", { className: "actions" }, close, link));
}
