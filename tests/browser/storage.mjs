// What the browser's storage keeps across a reload, and when it is full.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { openTab, runTests, readSample } from "./driver.mjs";
import { createMessagePattern, createPositionPattern, createSequencePattern } from "./messages.mjs";

const readLanguage = (page) => page.getAttribute("html", "lang");

/** Fills the storage to within a few characters of its quota. */
function fillStorage(page) {
  return page.evaluate(() => {
    for (let length = 1 << 22; length >= 1; length >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(length));
      } catch (error) {
        if (error.name !== "QuotaExceededError") throw error;
      }
    }
  });
}

const listAutosaves = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.endsWith(".study")).sort());

await runTests({
  async "a chosen language survives a reload and resume"() {
    for (const selectChinese of [(tab) => tab.clickMenuItem("#language"), (tab) => tab.enterLine("set lang zh")]) {
      const tab = await openTab();
      await tab.enterLine("goto 7");
      await selectChinese(tab);
      await tab.reloadPage();
      assert.match(await readLanguage(tab.page), /^zh/);
      assert.match(await tab.enterLine("resume"), createPositionPattern(7, "zh"));
      await tab.clickMenuItem("#language");
      await tab.reloadPage();
      assert.match(await tab.enterLine("resume"), createPositionPattern(7));
      assert.equal(await readLanguage(tab.page), "en");
    }
  },

  async "the frozen storage of version 2 opens completely"() {
    const entries = JSON.parse(readFileSync(new URL("../frozen/v2/browser-storage.json", import.meta.url), "utf8"));
    const { page, readOutput, enterLine, reloadPage, readEditorTexts, readHistory, captureDownload, readStoredFile } = await openTab();
    await page.evaluate((stored) => Object.assign(localStorage, stored) && undefined, entries);
    await reloadPage();
    assert.match(await readLanguage(page), /^zh/);
    assert.equal((await readHistory())[0], "goto 12; note why this tile?");
    const program = readSample("four-arm-scanner.java");
    assert.deepEqual(await readEditorTexts(), [`${program}// not yet checked\n`, program, "an earlier text"]);
    assert.match(await enterLine("resume"), createSequencePattern(createPositionPattern(12, "zh"), /why this tile\?/));
    assert.match(await page.textContent("#code"), /chessBoard/);
    await enterLine("set lang en");
    await page.click("#home");
    assert.match(await readOutput(), createMessagePattern("banner-next", { completed: 1, total: 13 }));
    assert.match(await enterLine("resume list"), /\b2\b/);
    await enterLine("lesson assignment");
    assert.match(await enterLine("2026001 李雷"), createMessagePattern("student-unnamed-question"));
    await enterLine("y");
    await captureDownload(() => enterLine("submit old.ron"));
    assert.match(await readStoredFile("/home/progress.ron"), /attempts: \["tr=9 tc=9 dr=9 dc=9 size=2"\], hints: 1/);
  },

  async "resume lists the older autosaves, and opens one"() {
    const { enterLine, reloadPage } = await openTab();
    for (const step of [11, 22]) {
      await enterLine(`goto ${step}`);
      await reloadPage();
    }
    assert.match(await enterLine("resume list"), /goto 22[^]*goto 11/);
    assert.match(await enterLine("resume 2"), createPositionPattern(11));
  },

  async "copies of one text do not evict other texts from the editor"() {
    const { writeProgram, readEditorTexts } = await openTab();
    await writeProgram("the first text");
    for (let copy = 0; copy < 13; copy++) await writeProgram("the same text");
    assert.deepEqual(await readEditorTexts(), ["the same text", "the first text"]);
  },

  async "a text that does not fit evicts no autosave, is reported, and stays in the editor"() {
    const { page, enterLine, reloadPage, writeProgram, readEditorTexts } = await openTab();
    for (const step of [1, 2, 3]) {
      await enterLine(`goto ${step}`);
      await reloadPage();
    }
    const autosaves = await listAutosaves(page);
    await fillStorage(page);
    const longText = "x".repeat(5000);
    await writeProgram(longText);
    await page.getByText(createMessagePattern("web-no-storage")).waitFor();
    assert.deepEqual(await listAutosaves(page), autosaves);
    await writeProgram("a short text");
    assert.deepEqual(await readEditorTexts(), ["a short text", longText]);
    assert.equal((await listAutosaves(page)).length, autosaves.length - 1);
  },
});
