// The editor, on the draft that its address names.

import { t } from "../core/messages.js";
import { Draft } from "../editor/draft.js";
import { addDraft, draftAsked, editorPath } from "../editor/drafts.js";
import { EditorPage } from "../editor/page.js";
import { loadGame } from "../games/game.js";
import { loadEditing } from "../games/loading.js";
import { ROOT } from "../net/api.js";
import { toast } from "../ui/notices.js";
import { GAME_NAME } from "../ui/site.js";

const [game, editing] = await Promise.all([loadGame(GAME_NAME), loadEditing(GAME_NAME)]);
const linked = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
const name =
  linkedDraft() ?? draftAsked(GAME_NAME, new URLSearchParams(location.search).get("draft"));
history.replaceState(null, "", ROOT + editorPath(name));
new EditorPage(new Draft(game, editing), name, linked.trouble?.split("_").map(Number));

/** `#board=ID` brings a board to be mended, so the solver is on from the start. */
function linkedDraft() {
  const { board, title } = linked;
  if (!board) return null;
  try {
    return addDraft(GAME_NAME, game.boardId(game.readBoard(board)), title, { checking: true });
  } catch {
    toast(t("editor-link-damaged"));
    return null;
  }
}
