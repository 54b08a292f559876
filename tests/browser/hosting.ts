// A plain static server, for tests that serve a folder as a user would.

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** Serves a folder with no special headers while `visit` runs. */
export async function hosting(folder: string, visit: (address: string) => Promise<void>): Promise<void> {
  const server = createServer(sirv(folder));
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    await visit(`http://127.0.0.1:${server.address().port}/`);
  } finally {
    server.close().closeAllConnections();
  }
}
