// The browser, the native binary and the working directory of a browser test.
// Run a test file as: node FILE TROMINO CHROMIUM [PAGE]
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";

const CHROMIUM_ARGUMENTS = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];

const [binaryPath, chromiumPath] = process.argv.slice(2);
const { chromium } = createRequire(new URL("../../web/", import.meta.url))("playwright-core");

export const workingDirectory = mkdtempSync(join(tmpdir(), "tromino-"));
export const browser = await chromium.launch({ executablePath: chromiumPath, args: CHROMIUM_ARGUMENTS });

/** Runs the native binary with `input` and `commandArguments`, and returns the lines of its standard output. */
export function runTromino(input, ...commandArguments) {
  const env = { ...process.env, TROMINO_HOME: workingDirectory, COLUMNS: "", LC_ALL: "C.UTF-8" };
  return execFileSync(binaryPath, commandArguments, { input, env, cwd: workingDirectory, encoding: "utf8" }).trimEnd().split("\n");
}

/** Appends each uncaught error, dialog and network request of `page` to `violations`, and returns that array. */
export function collectViolations(page, violations = []) {
  page.on("pageerror", (error) => violations.push(error));
  page.on("dialog", () => violations.push("dialog"));
  page.on("request", (request) => {
    if (!/^(file|data|blob):/.test(request.url())) violations.push(request.url());
  });
  return violations;
}

/** Closes the browser and deletes the working directory. */
export async function cleanUp() {
  await browser.close();
  rmSync(workingDirectory, { recursive: true });
}
