// An app's collections, with the player's progress. Every read sends this device's moves first, so that it shows them.

/** @import { Device } from "../device.js" */
/** @import { Collection, CollectionSummary, Paths, Schemas } from "../types.js" */
import { Problem, Unreachable } from "../errors.js";
import { ifPrompt } from "../prompt.js";
import { sendAll } from "../sync/send.js";
import { download, downloadedIds, pathOf, readDownload, removeDownload } from "./downloads.js";

/** @typedef {NonNullable<Paths["/v1/collections/{id}/leaderboard"]["get"]["parameters"]["query"]>} LeaderboardQuery */

/** @param {Record<string, unknown>} query */
const searchOf = (query) =>
  new URLSearchParams(
    Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]])),
  );

export class Collections {
  #device;

  /** Use `client.collections`. @param {Device} device */
  constructor(device) {
    this.#device = device;
  }

  /**
   * Those that have opened, the newest first. Offline, the downloaded ones, if there are any.
   * @returns {Promise<CollectionSummary[]>}
   */
  list() {
    const fetchAll = async () => {
      /** @type {CollectionSummary[]} */
      const all = [];
      /** @type {string | undefined} */
      let cursor;
      do {
        /** @type {Schemas["CollectionList"]} */
        const page = await this.#device.connection.request("GET", `collections?${searchOf({ limit: 100, cursor })}`);
        all.push(...page.items);
        cursor = page.next_cursor;
      } while (cursor);
      return all;
    };
    return downloadedIds(this.#device).length > 0
      ? this.#orElse(fetchAll, () => this.downloaded())
      : this.#afterSending(fetchAll);
  }

  /**
   * A collection with its puzzles. A download is brought up to date by this, and answers when the server does not.
   * @param {string} id
   * @returns {Promise<Collection>}
   */
  get(id) {
    const device = this.#device;
    if (!downloadedIds(device).includes(id))
      return this.#afterSending(() => device.connection.request("GET", pathOf(id)));
    return this.#orElse(
      () => download(device, id),
      () => readDownload(device, id),
    );
  }

  /** Keeps a collection on the device, so that it can be played offline. @param {string} id @returns {Promise<Collection>} */
  async download(id) {
    const collection = await this.#afterSending(() => download(this.#device, id));
    await this.#device.store.flush?.();
    if (!collection.ranked) return collection;
    throw new Problem({ code: "puzzle_locked", status: 409, detail: "A ranked collection cannot be downloaded." });
  }

  /** What is on the device, the newest first. It asks no server. @returns {Collection[]} */
  downloaded() {
    return downloadedIds(this.#device)
      .flatMap((id) => readDownload(this.#device, id) ?? [])
      .sort((one, other) => Date.parse(other.opens_at) - Date.parse(one.opens_at));
  }

  /** Frees the storage. Games and progress stay. @param {string} id */
  async removeDownload(id) {
    removeDownload(this.#device, id);
    await this.#device.store.flush?.();
  }

  /**
   * As `GET /v1/collections/{id}/leaderboard`.
   * @param {string} id
   * @param {LeaderboardQuery} [query]
   * @returns {Promise<Schemas["CollectionLeaderboard"]>}
   */
  leaderboard(id, query = {}) {
    const path = `${pathOf(id)}/leaderboard?${searchOf(query)}`;
    return this.#afterSending(() => this.#device.connection.request("GET", path));
  }

  /** @template T @param {() => Promise<T>} read */
  #afterSending(read) {
    return this.#device.inTurn(() => sendAll(this.#device).then(read));
  }

  /** @template T @param {() => Promise<T>} read @param {() => T | undefined} readHere @returns {Promise<T>} */
  async #orElse(read, readHere) {
    const answer = (await ifPrompt(this.#device, () => this.#afterSending(read))) ?? readHere();
    if (!answer) throw new Unreachable();
    return answer;
  }
}
