// Opens puzzles from pasted text or a file.

import "../ui/site.js";

import { openAs, openFile, openText, showError, showKept } from "../open/reading.js";
import { byId } from "../ui/dom.js";

const box = byId("open-text", HTMLTextAreaElement);
const picker = byId("open-file", HTMLInputElement);

showKept();
byId("open").addEventListener("submit", (event) => {
  event.preventDefault();
  const game = event.submitter?.getAttribute("value");
  if (game) openAs(game);
  else openText({ text: box.value });
});
box.oninput = () => showError("");
box.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) byId("open-go").click();
});
byId("found-again").onclick = () => {
  showError("");
  box.focus();
};
byId("open-pick").onclick = () => picker.click();
picker.onchange = () => {
  openFile(picker.files?.[0]);
  picker.value = "";
};
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  openFile(event.dataTransfer.files[0]);
});
