// Gives a draft its title and its setter's name, and then its link.

import { rich } from "../core/messages.js";
import { ROOT, call } from "../net/api.js";
import { showDialog } from "../ui/dialogs.js";
import { byId, playerName } from "../ui/dom.js";
import { onSubmit } from "../ui/forms.js";
import { setShown } from "../ui/parts.js";
import { showShare } from "../ui/share.js";

/** @import {EditorPage} from "./page.js" */

/** @type {(page: EditorPage, onPublished: () => void) => Promise<void>} */
export async function askToPublish(page, onPublished) {
  const { draft } = page;
  const title = byId("publish-words", HTMLInputElement);
  const name = byId("publish-name", HTMLInputElement);
  title.value = draft.title;
  title.oninput = () => {
    draft.title = title.value.trim();
    page.changed();
  };
  onSubmit(byId("publish"), async () => {
    const puzzle = draft.reference;
    const asked = { puzzle, title: title.value, name: name.required ? name.value : undefined };
    const { path } = await call("/api/puzzles", asked);
    onPublished();
    dialog.close();
    await showShare(puzzle, new Map([["signed", ROOT + path]]));
  });
  const own = await call("/api/me/puzzles").catch(() => null);
  // A player has one public name, so a new one is asked only of those who have none.
  name.required = Boolean(own && !own.name);
  setShown({ "publish-naming": name.required, "publish-signer": own?.name });
  byId("publish-signer").replaceChildren(
    ...rich("signed-as", { name: playerName(own?.name ?? "") }),
  );
  const dialog = showDialog("publish");
}
