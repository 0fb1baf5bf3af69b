// The API's shapes come from the spec, so the type checker holds this client to it.

/** @typedef {import("../../examples/typescript/schema.js").components["schemas"]} Schemas */
/** @typedef {Schemas["Game"]} Game */
/** @typedef {Schemas["Puzzle"] & {language?: string}} Puzzle Its `rules` are in that language. */
/** @typedef {Schemas["Club"]} Club */
/** @typedef {Schemas["Hint"]} Hint */
/** @typedef {Schemas["Step"]} Step */
/** @typedef {Schemas["StepPart"]} StepPart */
/** @typedef {StepPart["candidates"][number]} Mark A candidate with its role. */
/** @typedef {Schemas["Link"]} Link */
/** @typedef {Schemas["Lesson"]} Lesson */
/** @typedef {Schemas["Exercise"]} Exercise */
/** @typedef {Schemas["Variant"]} Variant */
/** @typedef {{variant: string, size: number, difficulty: string}} Level */
/** @typedef {Pick<Game, "mode" | "mistake_limit" | "auto_clean_notes" | "hint_limit" | "daily_date">} Rules */
/** @typedef {Level & Rules & Pick<Game, "id" | "version" | "attempt" | "undo_steps" | "redo_steps"> & Partial<Game>} SavedGame */
/** @typedef {{values: number[], notes: number[]}} Entries */
/** @typedef {Entries & {mistakes: number, hints: number}} Progress */

/**
 * @typedef {{type: "place" | "toggle_note", row: number, column: number, value: number}
 *   | {type: "set_notes", row: number, column: number, values: number[]}
 *   | {type: "erase" | "reveal", row: number, column: number}
 *   | {type: "fill_notes", smart?: boolean}
 *   | {type: "apply", notes: Schemas["Notes"][]}
 *   | {type: "check" | "mistake" | "undo" | "redo" | "pause" | "resume" | "restart"}
 *   | {type: "advise", level: "nudge" | "explain"}} Move
 * `apply` has the server apply the hint that it explained, and holds the notes that this will leave.
 */

/** @typedef {[cell: number, valueBits: number, noteBits: number][]} UndoStep The bits that flip, both ways. */

/**
 * @typedef {object} Attempt The game as this device has it, queued moves included.
 * @property {number[]} values In reading order.
 * @property {number[]} notes Bit n is set for the digit n.
 * @property {UndoStep[]} past
 * @property {UndoStep[]} future
 * @property {string} status
 * @property {number} mistakes
 * @property {number} hints
 * @property {boolean} advised The next hint is free.
 * @property {number[]} [marked] The cells that a check found wrong, and that have not changed since.
 * @property {{elapsedMs: number, asOf: number, stopsAt: number}} clock
 */

/**
 * @typedef {object} Queued
 * @property {Move} move
 * @property {number} at
 * @property {number} elapsedMs
 * @property {boolean} offline
 * @property {{step: UndoStep, mistakes: number, hints: number}} [change] What it did. Missing in older saves.
 */

/** @typedef {{key: string, route: string, body: object, count: number}} Sending */

/**
 * @typedef {object} Local
 * @property {string} key The idempotency key of its creation, and the id of its report.
 * @property {"new" | "uploading" | "kept" | "counted"} state A `new` game is created on the server at the next chance,
 * and is `uploading` until that has an answer. A `kept` one stays here, and is reported when it ends. A `counted` one is
 * in the statistics already.
 */

/**
 * @typedef {object} Save
 * @property {SavedGame} game The server's last answer. Its id is empty while the game is local.
 * @property {Puzzle} [puzzle] With its solution. Unknown while a game from another device is paused.
 * @property {Attempt} attempt
 * @property {Queued[]} queue The moves that the server has not confirmed.
 * @property {Sending} [sending] The request for the first of them. It never changes once it is made.
 * @property {Local} [local] The server does not have this game.
 * @property {boolean} [inConflict] Nothing is sent until the player has decided.
 * @property {"restored" | "refused"} [cause] Of the conflict, unless it is another device.
 * @property {boolean} [isToDelete] A new game has taken its place.
 * @property {boolean} [isAway] The page paused the game, and will resume it.
 * @property {"race" | "together"} [room] The type of its room. On a shared board, `game` is made from the room.
 * @property {Record<number, string>} [authors] On a shared board, the player who entered each digit, by cell.
 */

/**
 * @typedef {object} Visit The player's stay in a room.
 * @property {Room} room
 * @property {string} playerId
 * @property {number} aheadMs How far this device's clock is ahead of the server's.
 * @property {string} [cameFrom] The slot to go back to.
 * @property {number} [lateMoves] How many moves reached the server after the end.
 */

/** @typedef {Schemas["RoomMember"]} RoomMember */
/** @typedef {Schemas["Room"]} Room */
/** @typedef {Schemas["RoomEvent"]} RoomEvent */

export {};
