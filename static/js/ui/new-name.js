// Runs parts/rename-dialog.html.

import { showDialog } from "./dialogs.js";
import { byId } from "./dom.js";
import { onSubmit } from "./forms.js";

/** @type {(name: string, rename: (typed: string) => Promise<unknown>) => void} */
export function askForNewName(name, rename) {
  const field = byId("new-name", HTMLInputElement);
  field.value = name;
  const dialog = showDialog("rename");
  field.select();
  onSubmit(byId("rename-form"), () => rename(field.value).then(() => dialog.close()));
}
