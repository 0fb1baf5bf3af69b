/** @param {URL | string | BufferSource} source @returns {Promise<WebAssembly.Module>} */
export function compile(source: URL | string | BufferSource): Promise<WebAssembly.Module>;
/** @param {WebAssembly.Module} module @returns {Promise<Call>} */
export function instantiate(module: WebAssembly.Module): Promise<Call>;
export type Call = (method: string, language: string, request: string) => {
    json: string;
    isProblem: boolean;
};
export type Exports = {
    memory: WebAssembly.Memory;
    buffer(length: number): number;
    call(): number;
};
