// The page that makes a room.

import "../ui/site.js";
import "../club/code-box.js";

import { offerWayBack } from "../me/way-back.js";
import { ROOT, call } from "../net/api.js";
import { chosenDeal, offerDeals } from "../ui/deal-choice.js";
import { byId } from "../ui/dom.js";
import { onSubmit } from "../ui/forms.js";
import { keepName, lastName } from "../ui/name-field.js";

const form = byId("new-room", HTMLFormElement);
form.game.value = new URLSearchParams(location.search).get("game");
// The front page names a game. Whoever comes without one was most likely given a code.
if (!location.search.includes("game="))
  document.querySelector(".code-box button")?.classList.add("primary");
form.player.value ||= lastName();
offerDeals(form);
// A teacher's room opens on the projector, where a code must not be shown.
offerWayBack("host");
onSubmit(form, async () => {
  const name = form.player.value.trim();
  const { code } = await call("/api/rooms", { deal: chosenDeal(form), ...(name && { name }) });
  keepName(name);
  location.assign(`${ROOT}/r/${code}`);
});
