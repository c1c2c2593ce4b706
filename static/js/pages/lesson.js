// One lesson.

import { leadBackToClub } from "../club/way-out.js";
import { loadGame } from "../games/game.js";
import { attachWayBack } from "../lesson/onward.js";
import { showFailure, teach } from "../lesson/teaching.js";
import { keepRoomForLegend } from "../play/screen.js";
import { GAME_NAME } from "../ui/site.js";

leadBackToClub();
keepRoomForLegend();
attachWayBack();
loadGame(GAME_NAME).then(teach).catch(showFailure);
