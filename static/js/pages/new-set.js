// The page that makes a set and lists the player's own, or edits one.

import "../ui/site.js";

import { clubOfPage } from "../club/way-out.js";
import { attachChoosing } from "../sets/choosing.js";
import {
  beginDraft,
  drawClub,
  edited,
  form,
  listOwn,
  loadEdited,
  saveSet,
  skipEnter,
} from "../sets/form.js";
import { onSubmit } from "../ui/forms.js";

attachChoosing();
onSubmit(form, saveSet);
form.addEventListener("keydown", skipEnter);
const club = clubOfPage();
if (edited) loadEdited();
else if (club) {
  beginDraft();
  drawClub(club);
} else {
  beginDraft();
  addEventListener("pageshow", (event) => event.persisted && listOwn());
  listOwn();
}
