// Storage for Node.

import { mkdir, open, readFile, rename, rm } from "node:fs/promises";
import { join } from "node:path";

/**
 * Keeps each value in a file of a folder, which only one client may use at a time. It holds a token, so only its owner
 * can read it.
 * @param {string} folder
 * @returns {import("./storage.js").KeyValueStorage}
 */
export function folderStorage(folder) {
  /** @param {string} key */
  const pathOf = (key) => join(folder, `${encodeURIComponent(key)}.json`);
  return {
    get: (key) =>
      readFile(pathOf(key), "utf8").catch((error) => (error.code === "ENOENT" ? undefined : Promise.reject(error))),
    async set(key, value) {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      const file = await open(`${pathOf(key)}.new`, "w", 0o600);
      try {
        await file.writeFile(value);
        await file.sync();
      } finally {
        await file.close();
      }
      await rename(`${pathOf(key)}.new`, pathOf(key));
    },
    delete: (key) => rm(pathOf(key), { force: true }),
  };
}
