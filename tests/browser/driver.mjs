// Opens tromino.html from file://, and runs the tests of one file on it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { browser, cleanUp, workingDirectory, collectViolations } from "./environment.mjs";

/** Longer than `DEBOUNCE_INTERVAL_MS` in web/debounce.js, so that the next press counts as a deliberate one. */
export const PAUSE_MS = 600;
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

export const pagePath = process.argv[4];
export const readSample = (fileName) => readFileSync(new URL(`../fixtures/sources/${fileName}`, import.meta.url), "utf8");
const JOB_TIMEOUT_MS = 120_000;
const violations = [];

/**
 * Opens the page at `path` in a new tab, and returns functions that operate it.
 * Tabs with the same `context` share their storage. `initScript` runs before the page's scripts.
 * The other `options` configure a new context.
 */
export async function openTab({ path = pagePath, hash = "", context, initScript, ...options } = {}) {
  context ??= await browser.newContext({ viewport: { width: 1366, height: 625 }, locale: "en", ...options });
  const page = await context.newPage();
  collectViolations(page, violations);
  if (initScript) await page.addInitScript(initScript);
  await page.goto(pathToFileURL(path) + hash);
  await page.locator("#loading").waitFor({ state: "detached" });
  /** Waits until no job is running, and returns the status line and the output pane. */
  const readOutput = async () => {
    await page.locator('body:not([data-request="job"])').waitFor({ timeout: JOB_TIMEOUT_MS });
    return (await page.locator("#status, #output").allTextContents()).join("\n");
  };
  /** Submits `line` at the prompt, and returns the output. */
  const enterLine = async (line) => {
    if (line === "") await page.waitForTimeout(PAUSE_MS);
    await page.fill("#prompt", line);
    await page.press("#prompt", "Enter");
    return readOutput();
  };
  /** Runs `action`, saves the download that it starts in the working directory, and returns the file name. */
  const captureDownload = async (action) => {
    const [download] = await Promise.all([page.waitForEvent("download"), action()]);
    await download.saveAs(join(workingDirectory, download.suggestedFilename()));
    return download.suggestedFilename();
  };
  /** Selects `fileName` of the working directory in the file picker, and returns the output. */
  const openFile = async (fileName) => {
    const previousOutput = await readOutput();
    await page.setInputFiles("#file-picker", join(workingDirectory, fileName));
    for (let pollCount = 0; (await readOutput()) === previousOutput; pollCount++) {
      assert.ok(pollCount < 1000, `${fileName} was not opened`);
      await page.waitForTimeout(20);
    }
    return readOutput();
  };
  /** Runs `commands`, and returns the state that `show json` prints. */
  const getState = async (commands) => {
    await enterLine(`${commands}; show json`);
    return JSON.parse(await page.locator("#messages pre div").last().textContent());
  };
  const getButton = (name) => page.getByRole("button", { name, exact: true }).first();
  const clickMenuItem = async (selector) => {
    await page.click("summary");
    await page.click(selector);
    return readOutput();
  };
  const reloadPage = async () => {
    await page.reload();
    await page.locator("#loading").waitFor({ state: "detached" });
  };
  /** Returns the stored text of `path` without its timestamp, or "" if there is none. */
  const readStoredFile = (path) => page.evaluate((key) => localStorage.getItem(key)?.replace(/.*\n/, "") ?? "", `tromino:${path}`);
  /** Opens the editor, and returns its text followed by the earlier texts. */
  const readEditorTexts = async () => {
    await page.click("#program");
    const texts = await page.locator("#source, #draft-select option").evaluateAll((elements) => elements.map(({ value }) => value));
    await page.click("#close");
    return texts.filter(Boolean);
  };
  /** Pastes `text` over the editor's text, and presses `button`. */
  const writeProgram = async (text, button = "#close") => {
    await page.click("#program");
    await page.locator("#source").selectText();
    await page.dispatchEvent("#source", "paste");
    await page.fill("#source", text);
    await page.click(button);
    return readOutput();
  };
  /** Returns the lines that the Up key recalls, newest first. */
  const readHistory = async () => {
    const lines = [];
    for (;;) {
      await page.press("#prompt", "ArrowUp");
      const line = await page.inputValue("#prompt");
      if (line === (lines.at(-1) ?? "")) break;
      lines.push(line);
    }
    for (let index = 0; index < lines.length; index++) await page.press("#prompt", "ArrowDown");
    return lines;
  };
  return {
    page, context, readOutput, enterLine, captureDownload, openFile, getState,
    getButton, clickMenuItem, reloadPage, readStoredFile, readEditorTexts, writeProgram, readHistory,
  };
}

/** Runs each of `tests` whose name contains the environment variable `TEST_FILTER`, and closes the browser. A failure sets the exit code. */
export async function runTests(tests) {
  for (const [name, test] of Object.entries(tests)) {
    if (!name.includes(process.env.TEST_FILTER ?? "")) continue;
    try {
      await test();
      assert.deepEqual(violations, []);
      console.log(`ok: ${name}`);
    } catch (error) {
      console.error(`FAILED: ${name}\n${error.stack}`);
      process.exitCode = 1;
    }
    for (const context of browser.contexts()) await context.close();
    violations.length = 0;
  }
  await cleanUp();
}
