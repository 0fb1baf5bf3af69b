// A real nginx with the configuration from the docs, in front of a server.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { until } from "./harness.js";

const CERTIFICATE = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=test";

/** The browser is told to accept the certificate, but still fetches no service worker with it. */
export const THROUGH_NGINX = { ignoreHTTPSErrors: true, allowed: /^An SSL certificate error/ };

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

function isListening(port) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(Boolean, () => false)
    .finally(() => socket.destroy());
}

/** It runs until the file's tests have ended. Gives its origin, and a way to read its access log. */
export async function startNginx(upstream) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "ninefold-nginx-")), await freePort()];
  const words = `${CERTIFICATE} -keyout key.pem -out cert.pem`.split(" ");
  execFileSync("openssl", words, { cwd: folder, stdio: "pipe" });
  const site = readFileSync(new URL("../../docs/operations.md", import.meta.url), "utf8")
    .match(/```nginx\n(.*?)```/s)[1]
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("127.0.0.1:8080", new URL(upstream).host)
    .replace("/etc/ssl/sudoku.pem", join(folder, "cert.pem"))
    .replace("/etc/ssl/sudoku.key", join(folder, "key.pem"));
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`);
  const http = `http { access_log access.log; ${paths.join(" ")}\n${site} }`;
  writeFileSync(join(folder, "config"), `daemon off; master_process off; pid pid; events {} ${http}`);
  const nginx = spawn("nginx", ["-p", folder, "-c", "config", "-e", "stderr"], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: "inherit",
  });
  await once(nginx, "spawn");
  after(async () => {
    if (nginx.kill()) await once(nginx, "exit");
    rmSync(folder, { recursive: true });
  });
  await until(() => {
    assert.equal(nginx.exitCode, null, "nginx does not start");
    return isListening(port);
  }, "nginx does not listen");
  return { origin: `https://127.0.0.1:${port}`, log: () => readFileSync(join(folder, "access.log"), "utf8") };
}
