export class Collections {
    /** Use `client.collections`. @param {Device} device */
    constructor(device: Device);
    /**
     * Those that have opened, the newest first. Offline, the downloaded ones, if there are any.
     * @returns {Promise<CollectionSummary[]>}
     */
    list(): Promise<CollectionSummary[]>;
    /**
     * A collection with its puzzles. A download is brought up to date by this, and answers when the server does not.
     * @param {string} id
     * @returns {Promise<Collection>}
     */
    get(id: string): Promise<Collection>;
    /** Keeps a collection on the device, so that it can be played offline. @param {string} id @returns {Promise<Collection>} */
    download(id: string): Promise<Collection>;
    /** What is on the device, the newest first. It asks no server. @returns {Collection[]} */
    downloaded(): Collection[];
    /** Frees the storage. Games and progress stay. @param {string} id */
    removeDownload(id: string): Promise<void>;
    /**
     * As `GET /v1/collections/{id}/leaderboard`.
     * @param {string} id
     * @param {LeaderboardQuery} [query]
     * @returns {Promise<Schemas["CollectionLeaderboard"]>}
     */
    leaderboard(id: string, query?: LeaderboardQuery): Promise<Schemas["CollectionLeaderboard"]>;
    #private;
}
export type LeaderboardQuery = NonNullable<Paths["/v1/collections/{id}/leaderboard"]["get"]["parameters"]["query"]>;
import type { CollectionSummary } from "../types.js";
import type { Collection } from "../types.js";
import type { Schemas } from "../types.js";
import type { Device } from "../device.js";
import type { Paths } from "../types.js";
