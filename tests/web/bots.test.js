import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { base } from "./harness.js";

const BOTS = {
  Python: [".tools/python/bin/python", "examples/python/bot.py"],
  TypeScript: ["npm", "start", "--silent", "--workspace", "examples/typescript", "--"],
};

for (const [language, [program, ...words]] of Object.entries(BOTS)) {
  test(`the ${language} bot handles an error and wins a game`, () => {
    const printed = execFileSync(program, [...words, base], { encoding: "utf8" });
    assert.match(printed, /^Refused, as expected: .*\ncompleted with 0 mistakes\n$/s);
  });
}
