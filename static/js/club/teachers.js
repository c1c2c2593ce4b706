// A club's teachers, and the link that invites another.

import { command } from "../core/actions.js";
import { isolated } from "../core/isolated.js";
import { t } from "../core/messages.js";
import { ROOT } from "../net/api.js";
import { copy } from "../ui/clipboard.js";
import { confirmLoss, showDialog } from "../ui/dialogs.js";
import { byId, setText } from "../ui/dom.js";
import { orToast, showingErrors } from "../ui/forms.js";
import { setShown } from "../ui/parts.js";
import { reach } from "../ui/reach.js";
import { Standings } from "../ui/standings.js";

/** @import {ClubPage} from "./page.js" */

const list = new Standings(byId("teachers"));
const link = byId("teach-link", HTMLInputElement);

/** @param {ClubPage} page */
export function attachTeachers(page) {
  command({ teachers: () => showDialog("teachers") });
  byId("invite-teacher").onclick = () => showingErrors(byId("teachers-error"), () => invite(page));
  byId("teach-copy").onclick = async () => {
    if (await copy(link.value)) setText(byId("teach-status"), t("share-link-copied"));
  };
  byId("teachers-dialog").addEventListener("close", () => showLink(""));
}

/** @param {string} address */
function showLink(address) {
  link.value = address;
  setText(byId("teach-status"), "");
  setShown({ invitation: address, "invite-teacher": !address });
}

/** @param {ClubPage} page */
async function invite({ ask, code }) {
  const [{ token }, { origin, warning }] = await Promise.all([ask("invite", {}), reach()]);
  showLink(`${origin}${ROOT}/c/${code}#teach=${token}`);
  byId("teach-status").replaceChildren(...(warning ?? []));
  byId("teach-copy").focus();
}

/** @param {ClubPage} page */
export function drawTeachers(page) {
  const { teachers } = page.club;
  list.draw(
    teachers.map(({ id, name: given, yours }) => {
      const name = given ?? (yours ? t("club-you") : t("club-teacher"));
      const label = yours ? t("club-resign-ask") : t("set-remove-ask", { name: isolated(name) });
      const text = yours ? t("club-leave") : t("club-remove");
      async function dismiss() {
        if (await confirmLoss(label, t("club-dismiss-about"), text))
          await page.after(page.ask("dismiss", { teacher: id }));
      }
      const action = { text, label: `${text}: ${name}`, run: () => orToast(dismiss()) };
      return { id, name, isYou: yours, action: teachers.length > 1 ? action : undefined };
    }),
  );
}
