// The season's table, the choice of season, and what a teacher takes away from it.

import { command } from "../core/actions.js";
import { t } from "../core/messages.js";
import { download } from "../net/api.js";
import { showDialog } from "../ui/dialogs.js";
import { byId, setTexts } from "../ui/dom.js";
import { save } from "../ui/download.js";
import { onSubmit, orToast } from "../ui/forms.js";
import { setShown } from "../ui/parts.js";
import { Standings } from "../ui/standings.js";
import { showCertificates } from "./certificates.js";
import { placeOf } from "./state.js";

/** @import {ClubPage} from "./page.js" */

const standings = new Standings(byId("standings"));
const seasons = byId("seasons", HTMLSelectElement);
const views = byId("views", HTMLFormElement);

/** @param {ClubPage} page */
export function attachSeason(page) {
  views.onchange = () => page.draw();
  seasons.onchange = () => orToast(page.showSeason(Number(seasons.value))).then(() => page.draw());
  const form = byId("certificates", HTMLFormElement);
  command({
    table: () => orToast(page.after(page.ask("table", { shown: !page.club.shows_table }))),
    export: () => orToast(saveSeason(page)),
    certificates() {
      onSubmit(form, () => showCertificates(page.shown, form.whom.value === "all"));
      showDialog("certificates");
    },
  });
}

/** @param {ClubPage} page */
async function saveSeason({ code, shown: { title, season_number: number } }) {
  const file = await download(`/api/clubs/${code}/export.csv?season=${number}`);
  save(file, `${title} - ${t("club-season", { number })}.csv`);
}

/** @param {ClubPage} page */
export function drawSeason(page) {
  const { club, shown, isProjector } = page;
  const isTeaching = club.is_teacher && !isProjector;
  const showsGrid = isTeaching && views.view.value === "term";
  const own = shown.season.find(({ yours }) => yours);
  // Without the table, a place would only tell a pupil that they are last.
  const rows = club.shows_table || isTeaching ? shown.season : [];
  const most = Math.max(1, ...rows.map(({ points }) => points));
  const place = own && club.shows_table && placeOf(own);
  byId("club").dataset.state = rows.length ? "shown" : "waiting";
  setShown({
    term: showsGrid,
    season: !showsGrid,
    "own-row": own,
    table: club.is_teacher && !(isProjector && club.shows_table),
    seasons: club.seasons > 1 && !isProjector,
  });
  setTexts({
    "own-points": t("club-points", { count: own?.points ?? 0 }),
    "own-place": place ? t("club-place", { place, count: rows.length }) : "",
    audience: audienceOf(page),
    table: club.shows_table ? t("set-page-hide-table") : t("set-page-show-table"),
  });
  standings.draw(
    (showsGrid ? [] : rows).map((row) => ({
      id: row.name,
      name: row.name,
      rank: placeOf(row),
      isYou: row.yours,
      score: String(row.points),
      progress: row.points / most,
    })),
    isProjector,
  );
  if (seasons.length !== club.seasons) {
    const numbers = Array.from({ length: club.seasons }, (_, at) => club.seasons - at);
    seasons.replaceChildren(
      ...numbers.map((number) => new Option(t("club-season", { number }), String(number))),
    );
  }
  seasons.value = String(shown.season_number);
}

/** Who sees the table, said to whoever is looking at it. @param {ClubPage} page */
function audienceOf({ club: { is_teacher, shows_table }, isProjector }) {
  if (shows_table) return is_teacher && !isProjector ? t("club-table-shown") : "";
  return is_teacher || isProjector ? t("club-table-hidden") : t("club-table-private");
}
