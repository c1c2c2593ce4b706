// The page that makes a set and lists the player's own, or edits one.

import "../ui/site.js";

import { attachChoosing } from "../sets/choosing.js";
import { beginDraft, edited, form, listOwn, loadEdited, saveSet, skipEnter } from "../sets/form.js";
import { onSubmit } from "../ui/forms.js";

attachChoosing();
onSubmit(form, saveSet);
form.addEventListener("keydown", skipEnter);
if (edited) loadEdited();
else {
  beginDraft();
  addEventListener("pageshow", (event) => event.persisted && listOwn());
  listOwn();
}
