// Makes collections on a test's server.

import assert from "node:assert/strict";

export const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();

/** The back end of an app, which is made unless it is `default`. */
export function publisher(server, app = "default") {
  const { key } = JSON.parse(server.run("apps", app === "default" ? "add-key" : "create", app, "--json"));
  server.run("apps", "set", app, "--min-ranked-ms-per-cell", "0");
  const ask = async (method, path, body, headers) => {
    const response = await fetch(`${server.base}/v1/${path}`, {
      method,
      headers: { Authorization: `Bearer ${key}`, ...headers },
      body: JSON.stringify(body),
    });
    const answer = response.status === 204 ? undefined : await response.json();
    assert.ok(response.ok, `${method} ${path}: ${JSON.stringify(answer)}`);
    return answer;
  };
  return {
    put: (id, collection) => ask("PUT", `app/collections/${id}`, { title: id, ...collection }),
    remove: (id) => ask("DELETE", `app/collections/${id}`),
    /** One of the app's users solves the game that `request` starts. */
    async solveAs(name, request, externalId = name) {
      const user = { "Ninefold-Player": encodeURIComponent(externalId) };
      await ask("PATCH", "me", { display_name: name }, user);
      const { id, puzzle } = await ask("POST", "games", request, user);
      const { solution } = await ask("GET", `puzzles/${puzzle.code}`);
      for (const [row, digits] of solution.entries())
        for (const [column, value] of digits.entries())
          if (!puzzle.givens[row][column]) await ask("POST", `games/${id}/moves`, { row, column, value }, user);
    },
  };
}

/** Different 4×4 puzzles, as a collection lists them. */
export function smallPuzzles(server, count) {
  const lines = `${server.run("generate", "--size", "4", "--count", `${count}`, "--seed", "1", "--json")}`.trim();
  return lines.split("\n").map((line) => ({ puzzle_code: JSON.parse(line).code }));
}
