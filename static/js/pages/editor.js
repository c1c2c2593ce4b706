// The editor.

import { Draft } from "../editor/draft.js";
import { EditorPage } from "../editor/page.js";
import { loadGame } from "../games/game.js";
import { loadEditing } from "../games/loading.js";
import { GAME_NAME } from "../ui/site.js";

const [game, editing] = await Promise.all([loadGame(GAME_NAME), loadEditing(GAME_NAME)]);
new EditorPage(new Draft(game, editing));
