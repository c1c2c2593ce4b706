// Shows the view that the address names: #review, #names, #player/NAME, #hidden or #history.

import { t } from "../core/messages.js";
import { call } from "../net/api.js";
import { all, byId, make, setText } from "../ui/dom.js";
import { orToast } from "../ui/forms.js";
import { fill } from "../ui/lists.js";
import { rulingEvents } from "./rulings.js";
import { showServer } from "./server.js";
import { asHost } from "./session.js";
import { hiddenView, historyView, namesView, playerView, reviewView } from "./views.js";

/** @import {View} from "./views.js" */

const ROWS = 20;
const MOST_ROWS = 2000;
const TYPING_MS = 200;

const search = byId("search", HTMLInputElement);
let limit = ROWS;
/** Counts the drawings, so that a slow reply cannot replace a later one. */
let drawings = 0;

/** @returns {{tab: string, player?: string}} */
function wanted() {
  const [view, name] = location.hash.slice(1).split("/");
  // Unlike decodeURIComponent, this takes a mistyped address.
  const player = new URLSearchParams(`name=${name}`).get("name") ?? "";
  if (view === "player" && name) return { tab: "names", player };
  return { tab: ["names", "hidden", "history"].includes(view) ? view : "review" };
}

/** @returns {Promise<View>} */
async function load() {
  const { tab, player } = wanted();
  const review = await call(`/api/host/review?limit=${tab === "review" ? limit : 1}`);
  setText(byId("waiting"), review.count ? String(review.count) : "");
  if (player) return playerView(player, limit);
  if (tab === "names") return namesView(search.value, limit);
  if (tab === "hidden") return hiddenView(limit);
  return tab === "history" ? historyView(limit) : reviewView(review);
}

async function draw() {
  const { tab, player } = wanted();
  const [view, drawing] = [byId("view"), ++drawings];
  for (const link of all("#views a"))
    link.ariaCurrent = link.getAttribute("href") === `#${tab}` ? "page" : null;
  search.hidden = tab !== "names" || Boolean(player);
  const hadFocus = view.contains(document.activeElement);
  await fill(view, async () => {
    const { parts, more } = await asHost(load());
    if (drawing !== drawings) return [...view.childNodes];
    const onclick = () => ((limit = Math.min(MOST_ROWS, 2 * limit)), draw());
    const button = make("button", { className: "show-more", onclick }, t("hosting-show-more"));
    return more && limit < MOST_ROWS ? [...parts, button] : parts;
  });
  if (hadFocus) view.focus({ preventScroll: true });
}

function drawAfresh() {
  limit = ROWS;
  draw();
}

function refresh() {
  if (document.hidden) return;
  draw();
  orToast(showServer());
}

export function openHostPage() {
  let typing = 0;
  search.oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(drawAfresh, TYPING_MS);
  };
  byId("sign-out").onclick = () =>
    orToast(asHost(call("/api/host/sign-out", {})).then(() => location.reload()));
  addEventListener("hashchange", drawAfresh);
  rulingEvents.addEventListener("ruled", draw);
  // Not on a timer: a list that moved under a finger would have the host rule on the wrong solve.
  document.addEventListener("visibilitychange", refresh);
  refresh();
}
