// The package as a customer gets it: packed, and installed in an empty folder.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { build, preview } from "vite";
import { Network, ask, server } from "./harness.js";

const folder = mkdtempSync(join(tmpdir(), "ninefold-"));
after(() => rmSync(folder, { recursive: true }));

const run = (program, ...words) => execFileSync(program, words, { cwd: folder, encoding: "utf8" });
const tool = (name, ...words) => run(resolve("node_modules/.bin", name), ...words);
const write = (name, text) => writeFileSync(join(folder, name), text);

write("package.json", '{"type": "module"}');
const archive = run("npm", "pack", "--silent", resolve("sdk")).trim();
run("npm", "install", "--silent", "--offline", "--no-audit", `./${archive}`);

test("publint and attw find nothing", () => {
  assert.match(tool("publint", "--strict", archive), /All good/);
  // The package is ES modules only, so the one finding that this profile lets pass is that `require` cannot load it.
  const { problems } = JSON.parse(tool("attw", "--profile", "esm-only", "--format", "json", archive));
  assert.deepEqual(Object.keys(problems), ["CJSResolvesToESM"]);
});

test("tsc --strict takes the examples, and refuses what the API would", () => {
  for (const name of ["bot.ts", "offline.ts"]) cpSync(`examples/typescript/${name}`, join(folder, name));
  write(
    "types.ts",
    `import { Ninefold } from "ninefold";
     import { loadEngine } from "ninefold/engine";
     const client = await Ninefold.open({ url: "" });
     const count: number = (await client.api("GET", "/v1/me/statistics")).games_completed;
     const code: string = (await (await loadEngine()).generate({ seed: count })).code;
     // @ts-expect-error
     await client.api("GET", "/v1/nothing");
     // @ts-expect-error
     await client.newGame({ puzzle_code: code, dificulty: "hard" });
     // @ts-expect-error
     await (await client.newGame()).move({ row: "1" });`,
  );
  const flags = ["--strict", "--target", "es2023", "--module", "nodenext", "--types", "node"];
  assert.equal(
    tool("tsc", ...flags, "--typeRoots", resolve("node_modules/@types"), "types.ts", "bot.ts", "offline.ts"),
    "",
  );
});

test("the offline example has 20 lines at most, and wins a game before it has ever had a connection", async () => {
  const source = readFileSync("examples/typescript/offline.ts", "utf8");
  assert.ok(source.trimEnd().split("\n").length <= 20);
  assert.ok(readFileSync("docs/sdk.md", "utf8").includes(source.slice(source.indexOf("import"))));
  write("game.js", source);
  const network = await new Network().start();
  network.setOffline(true);
  const game = spawn("node", ["game.js", network.url], {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit"],
    timeout: 120_000,
  });
  let printed = "";
  game.stdout.on("data", (text) => network.setOffline(!(printed += text).includes("completed")));
  assert.deepEqual(await once(game, "close"), [0, null]);
  assert.match(printed, /completed\nThe server has the game.\n$/);
  const token = JSON.parse(readFileSync(join(folder, "saves/ninefold-sdk.default.token.json"), "utf8"));
  assert.equal((await ask(token, "GET", "me/statistics")).games_completed, 1);
});

test("a Vite build plays in a browser, with the engine in a worker", async (context) => {
  write("index.html", '<link rel="icon" href="data:,"><script type="module" src="/main.js"></script>');
  write(
    "main.js",
    `import { Ninefold } from "ninefold";
     const client = await Ninefold.open({ url: "${server.base}", language: "de" });
     const game = (await client.games())[0] ?? (await client.newGame({ variant: "arrow" }));
     await game.hint();
     await client.sync();
     document.body.textContent = \`\${client.token} \${game.id} \${game.state.hints}\`;`,
  );
  const warnings = [];
  const onwarn = (warning) => warnings.push(warning.message);
  await build({ root: folder, logLevel: "silent", build: { rollupOptions: { onwarn } } });
  const site = await preview({ root: folder, logLevel: "silent", preview: { host: "127.0.0.1", port: 0 } });
  const browser = await chromium.launch({
    executablePath: run("which", process.env.TEST_CHROMIUM ?? "chromium").trim(),
  });
  context.after(() => Promise.all([browser.close(), site.close()]));
  const page = await browser.newPage();
  page.on("console", (message) => warnings.push(message.text())).on("pageerror", (error) => warnings.push(error.stack));
  for (const hints of [1, 2]) {
    await page.goto(site.resolvedUrls.local[0]);
    const [token, id] = (await page.getByText(new RegExp(` ${hints}$`)).textContent()).split(" ");
    assert.equal((await ask(token, "GET", `games/${id}`)).hints, hints);
    assert.equal(page.workers().length, 1);
  }
  assert.deepEqual(warnings, []);
});
