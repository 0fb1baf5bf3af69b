export type Schemas = import("../schema.js").components["schemas"];
export type Paths = import("../schema.js").paths;
export type GameState = Schemas["Game"];
/**
 * Its `rules` are in that language.
 */
export type Puzzle = Schemas["Puzzle"] & {
    language?: string;
};
export type Hint = Schemas["Hint"];
export type Review = Schemas["Review"];
export type Replay = Schemas["Replay"];
export type RoomState = Schemas["Room"];
export type RoomEvent = Schemas["RoomEvent"];
/**
 * In a list it has no `puzzles`.
 */
export type CollectionSummary = Schemas["Collection"];
export type Collection = Omit<CollectionSummary, "puzzles"> & {
    puzzles: CollectionPuzzle[];
};
export type CollectionPuzzle = Schemas["CollectionPuzzle"];
export type Level = {
    variant: string;
    size: number;
    difficulty: string;
};
export type Rules = Pick<GameState, "mode" | "mistake_limit" | "auto_clean_notes" | "hint_limit" | "daily_date" | "collection" | "index"> & {
    revives?: number;
};
export type SavedGame = Level & Rules & Pick<GameState, "id" | "version" | "attempt" | "undo_steps" | "redo_steps"> & Partial<GameState>;
export type Entries = {
    values: number[];
    notes: number[];
};
export type Progress = Entries & {
    mistakes: number;
    hints: number;
};
export type HintRequest = {
    level?: "nudge" | "explain" | "reveal";
    use_notes?: boolean;
};
/**
 * `hint` is worked out by the engine. `advise` only counts one, whose words come later from the server or the engine.
 * `apply` takes that hint, and holds the notes that this leaves.
 */
export type Move = {
    type: "place" | "toggle_note";
    row: number;
    column: number;
    value: number;
} | {
    type: "set_notes";
    row: number;
    column: number;
    values: number[];
} | {
    type: "erase" | "reveal";
    row: number;
    column: number;
} | {
    type: "fill_notes";
    smart?: boolean;
} | {
    type: "check" | "mistake" | "undo" | "redo" | "rewind" | "pause" | "resume" | "restart" | "revive" | "give_up";
} | ({
    type: "hint";
} & HintRequest) | {
    type: "advise";
    level: "nudge" | "explain";
} | {
    type: "apply";
    notes: Schemas["Notes"][];
};
/**
 * The bits that flip, both ways.
 */
export type UndoStep = [cell: number, valueBits: number, noteBits: number][];
/**
 * The game as this device has it, queued moves included.
 */
export type Attempt = {
    /**
     * In reading order.
     */
    values: number[];
    /**
     * Bit n is set for the digit n.
     */
    notes: number[];
    past: UndoStep[];
    future: UndoStep[];
    status: string;
    mistakes: number;
    hints: number;
    /**
     * The next hint is free.
     */
    advised: boolean;
    /**
     * Which step that hint was about.
     */
    advisedStep?: number | undefined;
    revived?: number | undefined;
    /**
     * The engine's log of the moves. Whatever changes the board without the engine must drop it.
     */
    replay?: string | undefined;
    /**
     * The cells that a check found wrong, and that have not changed since.
     */
    marked?: number[] | undefined;
    clock: {
        elapsedMs: number;
        asOf: number;
        stopsAt: number;
    };
    /**
     * In a ranked collection, when the clock stood at zero. It does not stop before the end.
     */
    startedAt?: number | undefined;
};
/**
 * What the engine makes of a move.
 */
export type Played = {
    attempt: Attempt;
    changed: boolean;
    result: string;
    hint?: {
        level: string;
        type: string;
        text: string;
        technique?: string;
        group?: import("../schema.js").components["schemas"]["Group"];
        cell?: import("../schema.js").components["schemas"]["Cell"];
        value?: number;
        steps: import("../schema.js").components["schemas"]["Step"][];
    } | undefined;
    wrong?: {
        row: number;
        column: number;
    }[] | undefined;
};
export type Queued = {
    move: Move;
    at: number;
    elapsedMs: number;
    offline: boolean;
    /**
     * The engine has given the words of this `advise`.
     */
    isAnswered?: boolean | undefined;
    /**
     * What it did. Missing in older saves.
     */
    change?: {
        step: UndoStep;
        mistakes: number;
        hints: number;
    } | undefined;
};
export type Sending = {
    key: string;
    route: string;
    body: object;
    count: number;
};
export type Local = {
    /**
     * The idempotency key of its creation, and the id of its report.
     */
    key: string;
    /**
     * A `new` game is created on the server at the next chance,
     * and is `uploading` until that has an answer. A `kept` one stays here, and is reported when it ends. A `counted` one is
     * in the statistics already.
     */
    state: "new" | "uploading" | "kept" | "counted";
};
export type Save = {
    /**
     * The server's last answer. Its id is empty while the game is local.
     */
    game: SavedGame;
    /**
     * With its solution. Unknown while a game from another device is paused.
     */
    puzzle?: Puzzle | undefined;
    attempt: Attempt;
    /**
     * The moves that the server has not confirmed.
     */
    queue: Queued[];
    /**
     * The request for the first of them. It never changes once it is made.
     */
    sending?: Sending | undefined;
    /**
     * The server does not have this game.
     */
    local?: Local | undefined;
    /**
     * Nothing is sent until that is settled.
     */
    inConflict?: boolean | undefined;
    /**
     * Of the conflict, unless it is another device.
     */
    cause?: "restored" | "refused" | undefined;
    /**
     * A new game has taken its place.
     */
    isToDelete?: boolean | undefined;
    /**
     * The page paused the game, and will resume it.
     */
    isAway?: boolean | undefined;
    /**
     * The type of its room. On a shared board, `game` is made from the room.
     */
    room?: "race" | "together" | undefined;
    /**
     * On a shared board, the player who entered each digit, by cell.
     */
    authors?: Record<number, string> | undefined;
};
/**
 * What a device keeps, as values that can be read without waiting.
 */
export type Store = {
    read: (name: any) => any;
    /**
     * `undefined` removes it.
     */
    write: (name: any, value: any) => void;
    names: () => string[];
    /**
     * Resolves once all writes so far would outlast the process.
     */
    flush?: (() => Promise<void>) | undefined;
};
export type AnswerOf<Operation> = Operation extends {
    responses: infer All;
} ? All[keyof All & (200 | 201)] extends infer Answer ? [Answer] extends [never] ? undefined : Answer extends {
    content: {
        "application/json": infer Json;
    };
} ? Json : Blob : never : never;
export type RequestOf<Operation> = {
    /**
     * What stands for each `{name}`.
     */
    path?: (Operation extends {
        parameters: {
            path: infer Path;
        };
    } ? Path : never) | undefined;
    query?: (Operation extends {
        parameters: {
            query?: infer Query;
        };
    } ? Query : never) | undefined;
    body?: (Operation extends {
        requestBody?: {
            content: infer Content;
        };
    } ? Content[keyof Content] : never) | undefined;
    /**
     * The idempotency key, if a retry is to outlast this call.
     */
    key?: string | undefined;
};
