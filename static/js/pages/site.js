// A page with no script of its own.

import "../ui/site.js";

import { ROOT, call } from "../net/api.js";
import { pause, retry } from "../net/retry.js";
import { waiting } from "../play/outbox.js";
import { byId } from "../ui/dom.js";

// The service worker shows the offline page in place of the one that was asked for.
if (document.getElementById("offline") && location.pathname !== `${ROOT}/offline`) {
  byId("offline-finish").hidden = !waiting().length;
  await pause(1000);
  await retry(() => call("/healthz", undefined, 5000));
  location.reload();
}
