// The API's shapes come from the spec, so the type checker holds this package to it.

/** @typedef {import("../schema.js").components["schemas"]} Schemas */
/** @typedef {import("../schema.js").paths} Paths */
/** @typedef {Schemas["Game"]} GameState */
/** @typedef {Schemas["Puzzle"] & {language?: string}} Puzzle Its `rules` are in that language. */
/** @typedef {Schemas["Hint"]} Hint */
/** @typedef {Schemas["Review"]} Review */
/** @typedef {Schemas["Replay"]} Replay */
/** @typedef {Schemas["Room"]} RoomState */
/** @typedef {Schemas["RoomEvent"]} RoomEvent */
/** @typedef {Schemas["Collection"]} CollectionSummary In a list it has no `puzzles`. */
/** @typedef {Omit<CollectionSummary, "puzzles"> & {puzzles: CollectionPuzzle[]}} Collection */
/** @typedef {Schemas["CollectionPuzzle"]} CollectionPuzzle */
/** @typedef {{variant: string, size: number, difficulty: string}} Level */
/** @typedef {Pick<GameState, "mode" | "mistake_limit" | "auto_clean_notes" | "hint_limit" | "daily_date" | "collection" | "index"> & {revives?: number}} Rules */
/** @typedef {Level & Rules & Pick<GameState, "id" | "version" | "attempt" | "undo_steps" | "redo_steps"> & Partial<GameState>} SavedGame */
/** @typedef {{values: number[], notes: number[]}} Entries */
/** @typedef {Entries & {mistakes: number, hints: number}} Progress */
/** @typedef {{level?: "nudge" | "explain" | "reveal", use_notes?: boolean}} HintRequest */

/**
 * @typedef {{type: "place" | "toggle_note", row: number, column: number, value: number}
 *   | {type: "set_notes", row: number, column: number, values: number[]}
 *   | {type: "erase" | "reveal", row: number, column: number}
 *   | {type: "fill_notes", smart?: boolean}
 *   | {type: "check" | "mistake" | "undo" | "redo" | "rewind" | "pause" | "resume" | "restart" | "revive" | "give_up"}
 *   | ({type: "hint"} & HintRequest)
 *   | {type: "advise", level: "nudge" | "explain"}
 *   | {type: "apply", notes: Schemas["Notes"][]}} Move
 * `hint` is worked out by the engine. `advise` only counts one, whose words come later from the server or the engine.
 * `apply` takes that hint, and holds the notes that this leaves.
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
 * @property {number} [advisedStep] Which step that hint was about.
 * @property {number} [revived]
 * @property {string} [replay] The engine's log of the moves. Whatever changes the board without the engine must drop it.
 * @property {number[]} [marked] The cells that a check found wrong, and that have not changed since.
 * @property {{elapsedMs: number, asOf: number, stopsAt: number}} clock
 * @property {number} [startedAt] In a ranked collection, when the clock stood at zero. It does not stop before the end.
 */

/**
 * @typedef {object} Played What the engine makes of a move.
 * @property {Attempt} attempt
 * @property {boolean} changed
 * @property {string} result
 * @property {Hint} [hint]
 * @property {Schemas["Cell"][]} [wrong]
 */

/**
 * @typedef {object} Queued
 * @property {Move} move
 * @property {number} at
 * @property {number} elapsedMs
 * @property {boolean} offline
 * @property {boolean} [isAnswered] The engine has given the words of this `advise`.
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
 * @property {boolean} [inConflict] Nothing is sent until that is settled.
 * @property {"restored" | "refused"} [cause] Of the conflict, unless it is another device.
 * @property {boolean} [isToDelete] A new game has taken its place.
 * @property {boolean} [isAway] The page paused the game, and will resume it.
 * @property {"race" | "together"} [room] The type of its room. On a shared board, `game` is made from the room.
 * @property {Record<number, string>} [authors] On a shared board, the player who entered each digit, by cell.
 */

/**
 * @typedef {object} Store What a device keeps, as values that can be read without waiting.
 * @property {(name: any) => any} read
 * @property {(name: any, value: any) => void} write `undefined` removes it.
 * @property {() => string[]} names
 * @property {() => Promise<void>} [flush] Resolves once all writes so far would outlast the process.
 */

/**
 * @template Operation
 * @typedef {Operation extends {responses: infer All}
 *   ? All[keyof All & (200 | 201)] extends infer Answer
 *     ? [Answer] extends [never] ? undefined : Answer extends {content: {"application/json": infer Json}} ? Json : Blob
 *     : never
 *   : never} AnswerOf
 */

/**
 * @template Operation
 * @typedef {object} RequestOf
 * @property {Operation extends {parameters: {path: infer Path}} ? Path : never} [path] What stands for each `{name}`.
 * @property {Operation extends {parameters: {query?: infer Query}} ? Query : never} [query]
 * @property {Operation extends {requestBody?: {content: infer Content}} ? Content[keyof Content] : never} [body]
 * @property {string} [key] The idempotency key, if a retry is to outlast this call.
 */

export {};
