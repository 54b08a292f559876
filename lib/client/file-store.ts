// Stores tables as files, in Node. The command line shares them: it uses the same folder, names and format.

import { builtin } from "../node.js";
import { keyOf, type TableName } from "./options.js";
import type { TableStore } from "./table-store.js";

/** No write takes this long, so a `.part` file this old was left by a killed process. */
const ABANDONED_MS = 600_000;

async function locate(name: TableName): Promise<{ folder: string; file: string }> {
  const [{ join }, { homedir }] = await Promise.all([builtin("node:path"), builtin("node:os")]);
  const { env, platform } = process;
  const cacheRoot = (): string =>
    platform === "darwin"
      ? join(homedir(), "Library/Caches")
      : (platform === "win32" ? env.LOCALAPPDATA : env.XDG_CACHE_HOME) || join(homedir(), ".cache");
  const folder = env.TURNWISE_CACHE || join(cacheRoot(), "turnwise");
  return { folder, file: join(folder, `${keyOf(name)}.tables`) };
}

async function removeAbandoned(folder: string): Promise<void> {
  const { readdir, rm, stat } = await builtin("node:fs/promises");
  for (const entry of await readdir(folder)) {
    const path = `${folder}/${entry}`;
    const isPart = /^(standard|large)-[hq]tm\..*\.part$/.test(entry);
    if (isPart && (await stat(path)).mtimeMs < Date.now() - ABANDONED_MS) await rm(path);
  }
}

export const fileStore: TableStore = {
  async find(name) {
    const [{ folder, file }, { stat }] = await Promise.all([locate(name), builtin("node:fs/promises")]);
    await removeAbandoned(folder).catch(() => {});
    return { bytes: (await stat(file)).size };
  },

  async read(name, sink) {
    const handle = await (await builtin("node:fs/promises")).open((await locate(name)).file);
    for await (const piece of handle.createReadStream({ highWaterMark: 4 << 20 })) await sink(piece);
  },

  async write(name, write) {
    const [{ folder, file }, files] = await Promise.all([locate(name), builtin("node:fs/promises")]);
    // Write to a symbolic link's target, so the link is kept.
    const target = await files.realpath(file).catch(() => file);
    const unfinished = `${target}.${crypto.randomUUID()}.part`;
    await files.mkdir(folder, { recursive: true });
    const handle = await files.open(unfinished, "ax");
    try {
      await write((piece) => handle.appendFile(piece)).finally(() => handle.close());
      await files.rename(unfinished, target);
    } finally {
      await files.rm(unfinished, { force: true });
    }
  },

  async delete(name) {
    await (await builtin("node:fs/promises")).rm((await locate(name)).file, { force: true });
  },

  // No lock is needed. Two processes may both build, but each renames a complete file into place.
  withLock: (_name, _signal, _onWait, work) => work(),
};
