// The player's own page: progress, name, recovery code and data.

import { call, download, messageOf } from "../io/api.js";
import { save } from "../io/files.js";
import { adoptCards, exportProfile, forgetAll, importProfile } from "../io/profile.js";
import { confirm } from "../view/dialogs.js";
import { byId } from "../view/dom.js";
import { counted, fill } from "../view/listing.js";
import { partsOfProgress } from "./me/progress.js";
import { post } from "./site.js";

const nameField = byId("name", HTMLInputElement);
const picker = byId("import", HTMLInputElement);

const draw = () =>
  fill(byId("progress"), async () => {
    const me = await call("/api/me");
    if (document.activeElement !== nameField) nameField.value = me.name ?? "";
    byId("make-code").textContent = me.has_code
      ? "Replace my recovery code"
      : "Make a recovery code";
    return partsOfProgress(me, (attempt) => claim(attempt)());
  });

/**
 * Does something, then says how it went in the status line with this ID.
 * @type {(id: string, work: () => Promise<string>) => (event?: Event) => Promise<void>}
 */
const telling = (id, work) => async (event) => {
  event?.preventDefault();
  const status = byId(id);
  try {
    status.textContent = await work();
    status.classList.remove("error");
    draw();
  } catch (error) {
    status.textContent = messageOf(error);
    status.classList.add("error");
    status.scrollIntoView({ block: "nearest" });
  }
};

/** @param {string} attempt */
const claim = (attempt) =>
  telling("rename-status", async () => {
    if (!nameField.value) {
      nameField.focus();
      throw new Error("Choose your name first, then claim the time.");
    }
    await call(`/api/attempts/${attempt}/claim`, { name: nameField.value });
    return "Claimed.";
  });

byId("rename").onsubmit = telling("rename-status", async () => {
  await call("/api/me/name", { name: nameField.value });
  return "Saved.";
});

byId("make-code").onclick = telling("recover-status", async () => {
  byId("code").textContent = (await call("/api/me/code", {})).code;
  return "Write the code down now: it is shown only once.";
});

byId("recover").onsubmit = telling("recover-status", async () => {
  const { cards } = await call("/api/me/recover", {
    code: byId("recover-code", HTMLInputElement).value,
  });
  adoptCards(cards);
  return `Welcome back. This browser now has your ${counted(cards.length, "puzzle")}.`;
});

byId("export-json").onclick = telling("data-status", async () => {
  save(exportProfile(await call("/api/me/export.json")), "yakazu-web.json");
  return "Exported.";
});

byId("export-csv").onclick = telling("data-status", async () => {
  save(await download("/api/me/export.csv"), "yakazu-web-times.csv");
  return "Exported.";
});

byId("import-pick").onclick = () => picker.click();
picker.onchange = telling("data-status", async () => {
  const text = await picker.files?.[0]?.text();
  picker.value = "";
  return `${counted(await importProfile(text ?? ""), "puzzle")} restored. What this browser already had was left alone.`;
});

byId("forget").onclick = telling("data-status", async () => {
  const warning =
    "This removes your name, solves and replays from the server, and your games from this browser. It cannot be undone.";
  if (!(await confirm("Forget you?", warning, "Forget me", "Cancel", true))) return "";
  await call("/api/me/forget", { confirm: true });
  forgetAll();
  byId("code").textContent = "";
  return "You have been forgotten.";
});

post.addEventListener("delivered", draw);
draw();
