import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { base, slowlyInBrowser } from "./harness.js";

slowlyInBrowser(
  "Swagger UI's book, with nothing changed, is a PDF",
  async ({ page }) => {
    await page.goto("/docs");
    const operation = page.locator("#operations-Publishing-makeBook");
    await operation.locator(".opblock-summary-control").click();
    await operation.getByRole("button", { name: "Try it out" }).click();
    await operation.getByRole("button", { name: "Execute" }).click();
    const download = page.waitForEvent("download");
    await operation.getByRole("link", { name: "Download file" }).click();
    const file = await download;
    assert.equal(file.suggestedFilename(), "sudoku.pdf");
    assert.match(readFileSync(await file.path(), "latin1"), /^%PDF-.*%%EOF\s*$/s);
  },
  { origins: [`blob:${base}`] },
);
