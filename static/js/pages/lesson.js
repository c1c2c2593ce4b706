// One lesson.

import { leadBackToClub } from "../club/way-out.js";
import { loadGame } from "../games/game.js";
import { showFailure, teach } from "../lesson/teaching.js";
import { keepRoomForLegend } from "../play/screen.js";
import { GAME_NAME } from "../ui/site.js";

leadBackToClub();
keepRoomForLegend();
loadGame(GAME_NAME).then(teach).catch(showFailure);
