/**
 * Keeps each value in a file of a folder, which only one client may use at a time. It holds a token, so only its owner
 * can read it.
 * @param {string} folder
 * @returns {import("./storage.js").KeyValueStorage}
 */
export function folderStorage(folder: string): import("./storage.js").KeyValueStorage;
