// A club's page.

import "../ui/site.js";
import "../club/code-box.js";

import { ClubPage } from "../club/page.js";
import { byId } from "../ui/dom.js";

new ClubPage(String(byId("club").dataset.code));
