// The medal under the finish's time.

import { t } from "../core/messages.js";
import { timeText } from "../core/time.js";
import { byId, make } from "../ui/dom.js";
import { medalBadge, medalName } from "../ui/medals.js";

const line = make("p", { id: "finish-medal", role: "status" });
let drawn = "";

byId("finish-time").after(line);

/** @param {import("./state.js").Result | null} result */
export function drawMedal(result) {
  const { medal, par_ms } = result ?? {};
  if (drawn === `${medal} ${par_ms}`) return;
  drawn = `${medal} ${par_ms}`;
  const next = medal === "gold" ? "" : ` ${t("medal-next", { medal: medal ?? "" })}`;
  line.replaceChildren(
    ...(medal ? [medalBadge(medal, ""), make("b", {}, medalName(medal)), " "] : []),
    ...(par_ms
      ? [make("span", { className: "fine" }, t("medal-par", { par: timeText(par_ms) }), next)]
      : []),
  );
}
