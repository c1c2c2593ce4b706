// The host's page.

import "../ui/site.js";

import { openHostPage } from "../host/page.js";

openHostPage();
