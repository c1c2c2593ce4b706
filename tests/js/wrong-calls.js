// tsc reads this file, and nothing runs it. Each marked line must be an error, or the check fails.

import { call, download } from "../../static/js/net/api.js";
import { follow } from "../../static/js/net/follow.js";

/** @type {(code: string, room: import("../../static/js/room/page.js").RoomPage) => Promise<void>} */
export async function wrongCalls(code, room) {
  (await call(`/api/rooms/${code}`)).players[0].name.trim();
  (await call(`/api/rooms/${code}/moves`, { round: 1, moves: [[0, 1, 2]] })).progress.toFixed();
  (await call(`/api/par?puzzle=${code}`)).par_ms.toFixed();

  // @ts-expect-error no such path
  call("/api/nothing");
  // @ts-expect-error a parameter is one part of a path
  call(`/api/rooms/${code}/nothing`);
  // @ts-expect-error a path that could be anything
  call(code);
  // @ts-expect-error the route takes no GET
  call("/api/deals");
  // @ts-expect-error the route takes no POST
  call("/api/me", {});
  // @ts-expect-error no such parameter
  call(`/api/par?board=${code}`);
  // @ts-expect-error a field is missing
  call("/api/deals", {});
  // @ts-expect-error a field has the wrong type
  call("/api/deals", { deal: 1 });
  const misspelt = { puzzle: code, spares: true };
  // @ts-expect-error no such field in the body
  call("/api/appraise", misspelt);
  // @ts-expect-error the route takes no fields
  call("/api/me/code", { code });
  // @ts-expect-error no such field in the reply
  (await call(`/api/rooms/${code}`)).players[0].nickname;
  // @ts-expect-error no such file
  download("/api/me/export.xml");
  // @ts-expect-error no such route in a room
  room.ask("unlock", {});
  // @ts-expect-error a field has the wrong type
  room.ask("lock", { locked: "yes" });
  // @ts-expect-error a set has no players
  follow(`/api/sets/${code}`, { onChange: (set) => set.players, onGone() {}, onTrouble() {} });
}
