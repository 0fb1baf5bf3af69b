// A real server with a store of its own, which a test can kill and take back in time.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

const program = process.env.TEST_NINEFOLD ?? resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/ninefold");

export class Server {
  #root = mkdtempSync(join(tmpdir(), "ninefold-"));
  #store = join(this.#root, "store");
  #backup = join(this.#root, "backup");
  #process;
  #flags;

  constructor(...flags) {
    this.#flags = flags;
  }

  /** Runs another of the program's commands on this server's store. */
  run = (...words) => execFileSync(program, words, { cwd: this.#store, stdio: "pipe" });

  /** It keeps its address from one start to the next. */
  async start() {
    mkdirSync(this.#store, { recursive: true });
    // The tests play far faster than people do.
    if (!this.base) this.run("apps", "set", "default", "--min-ranked-ms-per-cell", "0");
    const address = this.base ? new URL(this.base).host : "127.0.0.1:0";
    // Every test is a first visit from one address.
    this.#process = spawn(program, ["--listen", address, "--pool-depth", "1", "--rate-limit", "off", ...this.#flags], {
      cwd: this.#store,
      env: { ...process.env, RUST_LOG: "warn" },
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.base = (await once(createInterface(this.#process.stdout), "line"))[0].match(/http:\S+/)[0];
    return this;
  }

  async kill() {
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async backUp() {
    await this.kill();
    await this.#copy(this.#store, this.#backup);
  }

  async restore() {
    await this.kill();
    await this.#copy(this.#backup, this.#store);
  }

  #copy(from, to) {
    rmSync(to, { recursive: true, force: true });
    cpSync(from, to, { recursive: true });
    return this.start();
  }

  async remove() {
    await this.kill();
    rmSync(this.#root, { recursive: true });
  }
}
