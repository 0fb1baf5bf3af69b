// A real server, and a network between it and a client that a test can break.

import { once } from "node:events";
import { createServer, request } from "node:http";
import { after } from "node:test";
import { Ninefold } from "ninefold";
import { Server } from "../web/server.js";

export const IS_LONG = Boolean(process.env.TEST_LONG);

export const server = await new Server().start();

const open = [];
after(async () => {
  for (const thing of open) await thing.close();
  await server.remove();
});

/** The server's answer, whether it is a problem or not. */
export async function ask(token, method, path, body, headers) {
  const response = await fetch(`${server.base}/v1/${path}`, {
    method,
    headers: { ...headers, ...(token && { Authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
  });
  const answer = response.status === 204 ? undefined : await response.json();
  return answer?.code === "busy" ? ask(token, method, path, body, headers) : answer;
}

export const newToken = async () => (await ask(undefined, "POST", "players")).token;

/** Gives a function that draws a whole number below its argument. */
export function seeded(seed) {
  let state = BigInt(seed);
  return (count) => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 33n) % count;
  };
}

export function memoryStorage() {
  const values = new Map();
  return {
    get: async (key) => values.get(key),
    set: async (key, value) => values.set(key, value),
    delete: async (key) => values.delete(key),
  };
}

/** `fate` says of each request whether it is `passed`, `cut`, `busy`, or applied with its answer `lost`. */
export class Network {
  fate = () => "passed";
  /** Those that reached the server, such as `POST /v1/games`. */
  requests = [];

  #proxy = createServer((asked, answer) => {
    const fate = this.fate(asked);
    if (fate === "cut") return asked.socket.destroy();
    if (fate === "busy") return answer.writeHead(503).end("<h1>Service Unavailable</h1>");
    this.requests.push(`${asked.method} ${asked.url}`);
    const onward = request(server.base + asked.url, { method: asked.method, headers: asked.headers, agent: false });
    onward.on("error", () => asked.socket.destroy());
    onward.on("response", (theirs) => {
      if (fate === "lost") return asked.socket.destroy();
      answer.writeHead(theirs.statusCode, theirs.headers).flushHeaders();
      theirs.on("error", () => asked.socket.destroy()).pipe(answer);
    });
    answer.on("close", () => onward.destroy());
    asked.pipe(onward);
  });

  async start() {
    await once(this.#proxy.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#proxy.address().port}`;
    open.push(this);
    return this;
  }

  setOffline(isOffline) {
    this.fate = () => (isOffline ? "cut" : "passed");
    if (isOffline) this.#proxy.closeAllConnections();
  }

  close() {
    this.#proxy.close().closeAllConnections();
  }
}

/** A client with a network and a storage of its own. */
export async function newDevice({ isOffline = false, ...options } = {}) {
  const [network, storage] = [await new Network().start(), options.storage ?? memoryStorage()];
  network.setOffline(isOffline);
  const client = await Ninefold.open({ url: network.url, ...options, storage });
  open.unshift(client);
  return { client, network, storage };
}

/** The right move for each cell that the puzzle leaves open. */
export const movesOf = ({ givens, solution }) =>
  solution.flatMap((digits, row) =>
    digits.flatMap((value, column) => (givens[row][column] ? [] : { row, column, value })),
  );

export const solutionOf = async (client, game) =>
  movesOf(await client.engine.puzzle({ puzzle_code: game.state.puzzle.code }));
