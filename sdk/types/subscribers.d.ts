/** @template {unknown[]} Arguments */
export class Subscribers<Arguments extends unknown[]> {
    get isEmpty(): boolean;
    /** @param {(...values: Arguments) => unknown} listener @returns {() => void} Removes it again. */
    add(listener: (...values: Arguments) => unknown): () => void;
    /** A listener that throws is reported as uncaught, and does not interrupt the caller. @param {Arguments} values */
    call(...values: Arguments): void;
    #private;
}
