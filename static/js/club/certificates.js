// A season's certificates. Only the first three name a place.

import { language, t } from "../core/messages.js";
import { fromTemplate, part } from "../ui/parts.js";
import { showSheets } from "./sheets.js";
import { placeOf } from "./state.js";

/** @import {Club} from "./state.js" */

const PODIUM = 3;

/** @param {Club["season"][number]} row */
const isOnPodium = (row) => (placeOf(row) ?? Infinity) <= PODIUM;

/** @type {(club: Club, isForAll: boolean) => Promise<void>} */
export function showCertificates({ title, season, season_number: number }, isForAll) {
  const date = new Date().toLocaleDateString(language, { dateStyle: "long" });
  const items = season
    .filter((row) => isForAll || isOnPodium(row))
    .map((row) => {
      const { name, place, points: count } = row;
      const honour = isOnPodium(row) ? t("club-certificate-place", { place }) : "";
      const deed = t("club-certificate-deed", { count, number });
      const seal = isOnPodium(row) ? place : "★";
      const slots = { title, name, honour, deed, date, seal };
      return part(fromTemplate("certificate-template", slots), "li");
    });
  if (!items.length) throw new Error(t("club-certificates-none"));
  const about = t("club-certificates-about");
  return showSheets({ kind: "certificates", title: t("club-certificates"), about, items });
}
