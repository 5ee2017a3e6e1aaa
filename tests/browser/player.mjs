// Operates the exported player in headless Chromium, and compares it with the native binary.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { browser, cleanUp, workingDirectory, runTromino, collectViolations } from "./environment.mjs";
import { createMessagePattern } from "./messages.mjs";

const HTML_PAYLOAD = "</script><img src=x onerror=alert(1)>";
for (const setup of [
  "set lang en; new 8 0 1",
  "set lang zh; new 4 3 2 origin 1; set order br bl tr tl; set marks first; set code java",
  "set lang en; new 8 1 2; bug strict",
  "set lang en; new 64 20 41",
]) {
  runTromino(`${setup}; goto 40; note ${HTML_PAYLOAD}\ngoto 60; bookmark here; export page.html force`);
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  const violations = collectViolations(page);

  /** Asserts that the player shows the state that the native binary has after `move`. */
  const assertMatchesNative = async (move) => {
    const lines = runTromino(`${setup}; ${move}; show json; show code`);
    const jsonIndex = lines.findIndex((line) => line.startsWith("{"));
    const state = JSON.parse(lines[jsonIndex]);
    await page.waitForFunction((step) => document.getElementById("slider").value === String(step), state.step);
    const readTexts = (selector) => page.locator(selector).allTextContents();
    assert.deepEqual((await readTexts(".cell")).map((text) => (text.startsWith("∘") ? 0 : Number(text))), state.board.flat(), move);
    const frames = state.stack.map(({ tr, tc, dr, dc, size }) => `tr=${tr} tc=${tc} dr=${dr} dc=${dc} size=${size}`).reverse();
    assert.deepEqual((await readTexts("#stack code")).map((text) => text.split("  ")[0]), frames, move);
    // At step 0 and at the end of a faulty run, the terminal's narration names a command, so the player has its own.
    const hasOwnNarration = state.step === 0 || (state.step === state.total && setup.includes("bug"));
    assert.ok(hasOwnNarration || lines[jsonIndex - 1].replaceAll("`", "").endsWith((await readTexts("#narration"))[0]), move);
    const narration = await page.textContent("#narration");
    for (const key of ["narration-start", "narration-simple-start", "bug-end"]) {
      for (const language of ["en", "zh"]) assert.doesNotMatch(narration, createMessagePattern(key, {}, language));
    }
    const currentLines = lines.slice(jsonIndex + 1).filter((line) => line[3] === ">").map((line) => line.slice(4).trim());
    assert.deepEqual((await readTexts("#code .current")).map((text) => text.trim()), currentLines, move);
  };

  await page.goto(`${pathToFileURL(join(workingDirectory, "page.html"))}#step=25`);
  await assertMatchesNative("goto 25");
  for (const [key, move] of [["ArrowRight", "goto 26"], ["End", "goto end"], ["ArrowLeft", "goto end; back"], ["Home", "restart"]]) {
    await page.keyboard.press(key);
    await assertMatchesNative(move);
  }
  for (const [selector, move] of [["#step", "goto 1"], ["#back", "restart"], ["#markers [data-step='60']", "goto 60"], ["#notes [data-step='40']", "goto 40"], [".cell", "goto cell 0 0"]]) {
    await page.locator(selector).first().click();
    await assertMatchesNative(move);
  }
  for (const key of ["Shift+ArrowDown", "Shift+ArrowRight", "Enter"]) await page.keyboard.press(key);
  await assertMatchesNative("goto cell 1 1");
  await page.locator("#slider").fill("33");
  await assertMatchesNative("goto 33");
  assert.ok(page.url().endsWith("#step=33"));

  await page.locator("#speed").focus();
  await page.selectOption("#speed", "60");
  await page.keyboard.press("ArrowRight");
  await assertMatchesNative("goto 34");
  assert.equal(await page.inputValue("#speed"), "60");
  await page.click("#back");
  await page.keyboard.press("Space");
  await page.waitForFunction(() => Number(document.getElementById("slider").value) > 34);
  await page.keyboard.press("Home");
  await assertMatchesNative("restart");

  assert.equal(await page.locator("#notes [data-step='40']").textContent(), `40 ${HTML_PAYLOAD}`);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "the page overflows a phone's width");
  assert.deepEqual(violations, []);
  console.log(`ok: ${setup}`);
  await page.close();
}

runTromino("set lang en; new 8 1 2; bug strict; export page.html force");
assert.ok(statSync(join(workingDirectory, "page.html")).size < 200_000);
const page = await browser.newPage();
await page.goto(pathToFileURL(join(workingDirectory, "page.html")).href);
await page.selectOption("#speed", "600");
await page.click("#play");
await page.locator("#notes .wrong.current").waitFor();
assert.equal(await page.inputValue("#slider"), String(JSON.parse(runTromino("new 8 1 2; bug strict; diverge; show json").at(-1)).step));
assert.ok((await page.locator("#code .flagged").count()) > 0);
await page.click("#end");
assert.doesNotMatch(await page.textContent("#status"), createMessagePattern("status"));

runTromino("set lang en; set labels shape; goto 111; note one\nbookmark two; export page.html force");
await page.goto(`${pathToFileURL(join(workingDirectory, "page.html"))}?again#step=111`);
const label = await page.locator(".cell.last-write").textContent();
assert.match(await page.textContent("#values"), new RegExp(`= 7\\D+${label}`));
assert.equal(await page.locator("#notes .current").count(), 2);
const initialLinkText = await page.textContent("#link");
await page.click("#link");
assert.notEqual(await page.textContent("#link"), initialLinkText);
await cleanUp();
