// The API's shapes come from the spec, by way of the package, so the type checker holds this client to it.

/** @typedef {import("../sdk/src/types.js").Schemas} Schemas */
/** @typedef {import("../sdk/src/types.js").GameState} Game */
/** @typedef {import("../sdk/src/types.js").Puzzle} Puzzle */
/** @typedef {import("../sdk/src/types.js").Hint} Hint */
/** @typedef {import("../sdk/src/types.js").Level} Level */
/** @typedef {import("../sdk/src/types.js").Rules} Rules */
/** @typedef {import("../sdk/src/types.js").Entries} Entries */
/** @typedef {import("../sdk/src/types.js").Move} Move */
/** @typedef {import("../sdk/src/types.js").Attempt} Attempt */
/** @typedef {import("../sdk/src/types.js").Sending} Sending */
/** @typedef {import("../sdk/src/types.js").Save} Save */
/** @typedef {import("../sdk/src/types.js").RoomEvent} RoomEvent */
/** @typedef {import("../sdk/src/types.js").RoomState} Room */
/** @typedef {import("../sdk/src/types.js").Collection} Collection */
/** @typedef {import("../sdk/src/types.js").CollectionSummary} CollectionSummary */
/** @typedef {import("../sdk/src/types.js").CollectionPuzzle} CollectionPuzzle */
/** @typedef {{collection: string, index: number, title?: string, author?: string}} Credit `collection` is its title. */
/** @typedef {Schemas["Club"]} Club */
/** @typedef {Schemas["Step"]} Step */
/** @typedef {Schemas["StepPart"]} StepPart */
/** @typedef {StepPart["candidates"][number]} Mark A candidate with its role. */
/** @typedef {Schemas["Link"]} Link */
/** @typedef {Schemas["Lesson"]} Lesson */
/** @typedef {Schemas["Exercise"]} Exercise */
/** @typedef {Schemas["Review"]} Review */
/** @typedef {Schemas["ReviewEntry"]} ReviewEntry */
/** @typedef {Schemas["Variant"]} Variant */
/** @typedef {Schemas["RoomMember"]} RoomMember */

/**
 * @typedef {object} Visit The player's stay in a room.
 * @property {Room} room
 * @property {string} playerId
 * @property {number} aheadMs How far this device's clock is ahead of the server's.
 * @property {string} [cameFrom] The slot to go back to.
 * @property {boolean} [isRematch] The player has asked a stranger for this room.
 * @property {number} [lateMoves] How many moves reached the server after the end.
 */

export {};
