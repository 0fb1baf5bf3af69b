// Plays a hard game by doing what the hints explain. See docs/clients.md for how to run it.
import createClient from "openapi-fetch";
import type { components, paths } from "./schema.js";

function orFail<T>({ data, error }: { data?: T; error?: components["schemas"]["Problem"] }): T {
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

const baseUrl = process.argv[2] ?? "http://localhost:8080";
const { token } = orFail(await createClient<paths>({ baseUrl }).POST("/v1/players"));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

let game = orFail(await api.POST("/v1/games", { body: { difficulty: "hard" } }));
const params = { path: { id: game.id } };

// An error is a problem with a code to act on.
const { error } = await api.POST("/v1/games/{id}/undo", { params });
if (error?.code === "nothing_to_undo") console.log(`Refused, as expected: ${error.detail}`);

while (game.status === "playing") {
  const { hint } = orFail(await api.POST("/v1/games/{id}/hints", { params, body: { level: "explain" } }));
  console.log(hint.text);
  ({ game } = orFail(await api.POST("/v1/games/{id}/moves", { params, body: { ...hint.cell, value: hint.value } })));
}
console.log(`${game.status} with ${game.mistakes} mistakes`);
