// A tap answers only a question that is on the screen, and no control shows what a question hides.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { workingDirectory } from "./environment.mjs";
import { PHONE, openTab, runTests } from "./driver.mjs";
import { getMessageText, createMessagePattern, createPageHeaderPattern } from "./messages.mjs";

/** The messages that show a reserved cell, the current tile number or an answer. */
const REVEALING_MESSAGE_KEYS = [
  "cell-reserved",
  "legend-reserved",
  "export-legend-reserved",
  "export-legend-reserved-ring",
  "narration-tile",
  "narration-contains-special",
  "narration-lacks-special",
  "narration-mark",
  "explain-mark-tile-complete",
  "answer-revealed",
];

async function openAssignment(pageNumber, options = {}) {
  const tab = await openTab(options);
  for (const line of ["lesson assignment", "2026001 Li Lei", `page ${pageNumber}`]) await tab.enterLine(line);
  return tab;
}

const readActionLabels = (page) => page.locator("#action-bar button").allTextContents();

/** Returns the text and the accessible names of the board, stack and code panes. */
async function readPanes(page) {
  const panes = await page.locator("#board-pane, #stack-pane, #code-pane").filter({ visible: true }).all();
  return (await Promise.all(panes.map((pane) => pane.ariaSnapshot()))).join("\n");
}

/** Taps a cell, and checks that it answers nothing and that the only button leads back to output that matches `questionPattern`. */
async function assertQuestionIsHidden({ page, readOutput }, questionPattern) {
  const previousOutput = await readOutput();
  const returnLabels = [getMessageText("web-show-lesson"), getMessageText("web-show-question")];
  assert.ok(returnLabels.includes((await readActionLabels(page)).join()));
  if (await page.locator("#board").isVisible()) await page.click("#cell-1-1");
  assert.equal(await readOutput(), previousOutput);
  assert.equal(await page.locator(".cell.selected").count(), 0);
  await page.click("#action-bar button");
  assert.match(await readOutput(), questionPattern);
  assert.ok((await readActionLabels(page)).includes(getMessageText("web-hint")));
}

await runTests({
  async "the start screen, the lesson list and the page list take no answer"() {
    const tab = await openAssignment(2, PHONE);
    for (const hideQuestion of [() => tab.page.click("#home"), () => tab.page.click("#lessons"), () => tab.enterLine("page")]) {
      await hideQuestion();
      await assertQuestionIsHidden(tab, createPageHeaderPattern(2));
    }
    await tab.enterLine("page 7");
    await tab.page.click("#home");
    assert.ok(await tab.page.isHidden("#end"));
    await assertQuestionIsHidden(tab, createPageHeaderPattern(7));
    await tab.enterLine("page 2");
    await tab.page.click("#home");
    await tab.enterLine("1 1");
    assert.doesNotMatch(await tab.readStoredFile("/home/progress.ron"), /attempts/);
  },

  async "a step that replaces a quiz, a tiling or a question takes no answer"() {
    const tab = await openTab();
    await tab.enterLine("new 4 0 1; predict");
    await tab.page.click("#step");
    await assertQuestionIsHidden(tab, createMessagePattern("predict-call"));
    await tab.enterLine("leave; place; step");
    await assertQuestionIsHidden(tab, createMessagePattern("puzzle-header"));
    await tab.enterLine("leave; lesson 1; page 2");
    await tab.page.click("#play");
    await tab.page.keyboard.press("Escape");
    await assertQuestionIsHidden(tab, createPageHeaderPattern(2));
  },

  async "each page of a lesson offers its answers, also after a hint"() {
    const { page, enterLine } = await openTab();
    for (const lesson of ["1", "5", "10", "12", "13", "quick"]) {
      const header = createMessagePattern("page-header", { page: 1, pages: /(\d+)/ });
      const pageCount = Number(header.exec(await enterLine(`lesson ${lesson}`))[1]);
      for (let pageNumber = 1; pageNumber <= pageCount; pageNumber++) {
        for (const line of [`page ${pageNumber}`, "hint"]) {
          await enterLine(line);
          assert.notEqual(await page.getAttribute("body", "data-expected"), "hidden", `lesson ${lesson}, page ${pageNumber}, ${line}`);
        }
      }
    }
  },

  async "another screen cancels a confirmation, and a tap on the board does not reply to it"() {
    const { page, readStoredFile, getButton } = await openAssignment(2);
    await getButton(getMessageText("web-reveal")).click();
    await page.click("#cell-1-1");
    assert.deepEqual(await readActionLabels(page), [getMessageText("web-yes"), getMessageText("web-no")]);
    await page.click("#lessons");
    assert.deepEqual(await readActionLabels(page), [getMessageText("web-show-lesson")]);
    assert.doesNotMatch(await readStoredFile("/home/progress.ron"), /revealed: true/);
  },

  async "no button or menu entry shows the reserved cells or the tile number that homework hides"() {
    const { page, readOutput, enterLine, clickMenuItem } = await openAssignment(3);
    const assertHidden = async (selector) => {
      assert.equal(await page.locator(".promised").filter({ visible: true }).count(), 0, selector);
      const visibleText = `${await readPanes(page)}\n${await readOutput()}`;
      assert.doesNotMatch(visibleText, /\bt ?= ?\d/, selector);
      for (const key of REVEALING_MESSAGE_KEYS) assert.doesNotMatch(visibleText, createMessagePattern(key), `${selector}: ${key}`);
    };
    for (const selector of ["#home", "#lessons", "#step", "#end", "#back", "#play", "#stack li >> nth=0", "#stack li >> nth=1"]) {
      await page.click(selector);
      await assertHidden(selector);
      await enterLine("lesson");
    }
    await page.locator("#slider").fill(await page.getAttribute("#slider", "max"));
    await assertHidden("#slider");
    for (const selector of ["#language", "#language", "#present"]) {
      await clickMenuItem(selector);
      await assertHidden(selector);
    }
    assert.match(await readOutput(), createPageHeaderPattern(3));
    assert.equal(await page.evaluate(() => document.fullscreenElement), null);
    for (const selector of ["#export", "#replay", "#link"]) assert.ok(await page.isDisabled(selector), selector);
    await enterLine("leave");
    for (const selector of ["#export", "#replay", "#link"]) assert.ok(await page.isEnabled(selector), selector);
  },

  async "homework cannot be presented before enrolling, nor from a shared copy"() {
    const tab = await openAssignment(1);
    const copy = await openTab({ path: join(workingDirectory, await tab.captureDownload(() => tab.clickMenuItem("#share"))) });
    assert.match(await copy.clickMenuItem("#present"), createMessagePattern("web-no-homework-slides"));
    assert.equal(await copy.page.getAttribute("body", "data-expected"), "studentId");
  },

  async "a link does not expose a hidden bug"() {
    const { page, enterLine, clickMenuItem } = await openTab();
    await enterLine("bug hide; bug strict");
    assert.match(await clickMenuItem("#link"), createMessagePattern("web-no-link"));
    assert.equal(new URL(page.url()).hash, "");
  },

  async "the language switch keeps a quiz question and a tiling"() {
    const { page, enterLine, clickMenuItem } = await openTab();
    for (const line of ["goto 4; predict", "leave; place 0 0 1 0 1 1"]) {
      const text = await enterLine(line);
      const panes = await readPanes(page);
      await clickMenuItem("#language");
      assert.equal((await clickMenuItem("#language")).split("\n")[0], text.split("\n")[0]);
      assert.equal(await readPanes(page), panes);
      assert.ok((await readActionLabels(page)).includes(getMessageText("web-hint")));
    }
  },

  async "a button or a link is never stored as a written answer"() {
    writeFileSync(join(workingDirectory, "essay.ron"), 'Lesson(version: 2, name: "essay", title: "Essay", homework: (), beats: [Write(text: "Why?")])');
    const { page, openFile, enterLine, captureDownload, readStoredFile } = await openTab();
    await openFile("essay.ron");
    await enterLine("2026001 Li Lei");
    await page.click("summary");
    assert.equal(await captureDownload(() => page.getByText(getMessageText("web-save")).click()), "study.ron");
    await page.evaluate(() => (location.hash = "board=4,0,1&step=3"));
    await page.getByText(createMessagePattern("page-header", { step: 3 })).waitFor();
    assert.doesNotMatch(await readStoredFile("/home/progress.ron"), /attempts/);
  },

  async "a repeated wrong answer counts once"() {
    const { page, readOutput, readStoredFile } = await openAssignment(2, PHONE);
    for (let tap = 0; tap < 2; tap++) await page.tap("#cell-7-7");
    assert.match(await readStoredFile("/home/progress.ron"), /attempts: \["\(7, 7\)"\]/, await readOutput());
  },

  async "a restart asks first"() {
    const { enterLine, getButton, readOutput, readStoredFile } = await openTab();
    await enterLine("lesson 1; page 2; 2 1");
    const progress = await readStoredFile("/home/progress.ron");
    await enterLine("lesson restart");
    await getButton(getMessageText("web-no")).click();
    assert.equal(await readStoredFile("/home/progress.ron"), progress);
    await enterLine("lesson restart");
    await getButton(getMessageText("web-yes")).click();
    assert.match(await readOutput(), createPageHeaderPattern(1));
  },

  async "leaving a quiz, a tiling or a lesson removes it from the screen"() {
    const { page, readOutput, enterLine, getButton } = await openTab(PHONE);
    for (const line of ["quiz board", "quiz code", "quiz cost", "predict", "place 0 0 1 0 1 1", "lesson 1; page 3", "lesson 12; page 4"]) {
      await enterLine(`new 8 0 1; ${line}`);
      const paragraphs = await page.locator("#status, #main-text p").allTextContents();
      await getButton(getMessageText("web-leave")).tap();
      const text = await readOutput();
      const panes = await readPanes(page);
      for (const paragraph of paragraphs.filter(Boolean)) assert.ok(!text.includes(paragraph), `${line}: ${paragraph}`);
      assert.deepEqual(await readActionLabels(page), [], line);
      await enterLine("show panel");
      assert.equal(panes, await readPanes(page), line);
    }
  },
});
