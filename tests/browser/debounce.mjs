// A double tap, or a held or doubled Enter, acts once. Deliberate repetition still works.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { workingDirectory } from "./environment.mjs";
import { PAUSE_MS, PHONE, openTab, runTests } from "./driver.mjs";
import { getMessageText, createMessagePattern, createPageHeaderPattern, createPositionPattern, createSequencePattern } from "./messages.mjs";

const DOUBLE_TAP_GAP_MS = 80;

/** Homework whose pages put different controls at the same position. */
const HOMEWORK = `Lesson(version: 2, name: "taps", title: "Taps", homework: (hint_cost: 20, wrong_cost: 25, reveal_cost: 100), beats: [
  Say("Page one."),
  Ask(text: "Page two?", answer: Choice([(text: "a", right: true), (text: "b")]), hints: ["First hint.", "Second hint."]),
  Ask(text: "Page three?", answer: Choice([(text: "a"), (text: "b", right: true)]), hints: ["Third hint."]),
  Ask(text: "Page four?", answer: Number(11), hints: ["Fourth hint."]),
  Ask(text: "Page five?", answer: Cell(2, 1)),
  Say("Page six."),
])`;
writeFileSync(join(workingDirectory, "taps.ron"), HOMEWORK);

async function openHomework(pageNumber, options = PHONE) {
  const tab = await openTab(options);
  await tab.openFile("taps.ron");
  await tab.enterLine("2026001 Li Lei");
  await tab.enterLine(`page ${pageNumber}`);
  return tab;
}

/** Taps the centre of each of `locators` with no actionability check, as a finger does. Each later tap is `offset` pixels lower. */
async function tapQuickly(page, locators, offset = 0) {
  await page.waitForTimeout(PAUSE_MS);
  const boxes = await Promise.all(locators.map((locator) => locator.boundingBox()));
  for (const [index, { x, y, width, height }] of boxes.entries()) {
    await page.touchscreen.tap(x + width / 2, y + height / 2 + (index === 0 ? 0 : offset));
    await page.waitForTimeout(DOUBLE_TAP_GAP_MS);
  }
}

const doubleTap = (page, locator, offset = 0) => tapQuickly(page, [locator, locator], offset);

async function pressEnterTwice(page) {
  await page.waitForTimeout(PAUSE_MS);
  await page.keyboard.press("Enter");
  await page.waitForTimeout(DOUBLE_TAP_GAP_MS);
  await page.keyboard.press("Enter");
}

/** Holds Enter for longer than the debounce interval, with the usual delay before it repeats. */
async function holdEnter(page) {
  await page.waitForTimeout(PAUSE_MS);
  await page.keyboard.down("Enter");
  await page.waitForTimeout(PAUSE_MS);
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
}

/** Returns the numbers of attempts, hints and reveals in the stored progress. */
async function readPenaltyCounts({ readStoredFile }) {
  const progress = await readStoredFile("/home/progress.ron");
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  return {
    attempts: sum(Array.from(progress.matchAll(/attempts: \[(.*?)\]/gs), ([, list]) => (list.match(/"[^"]*"/g) ?? []).length)),
    hints: sum(Array.from(progress.matchAll(/hints: (\d+)/g), ([, count]) => Number(count))),
    reveals: (progress.match(/revealed: true/g) ?? []).length,
  };
}

const NO_PENALTIES = { attempts: 0, hints: 0, reveals: 0 };

await runTests({
  async "a double tap on the continue or skip button advances one page and activates nothing on it"() {
    for (const [pageNumber, labelKey] of [[1, "web-onward"], [2, "web-skip"], [3, "web-skip"], [4, "web-skip"]]) {
      const tab = await openHomework(pageNumber);
      await doubleTap(tab.page, tab.getButton(getMessageText(labelKey)), -6);
      assert.match(await tab.readOutput(), createPageHeaderPattern(pageNumber + 1));
      assert.equal(await tab.page.getAttribute("body", "data-request"), "command");
      assert.equal(await tab.page.inputValue("#prompt"), "");
      assert.deepEqual(await readPenaltyCounts(tab), NO_PENALTIES);
    }
  },

  async "a double tap on Hint requests one hint, and a later tap requests the next"() {
    const tab = await openHomework(2);
    await doubleTap(tab.page, tab.getButton(getMessageText("web-hint")));
    assert.deepEqual(await readPenaltyCounts(tab), { ...NO_PENALTIES, hints: 1 });
    await tapQuickly(tab.page, [tab.getButton(getMessageText("web-hint"))]);
    assert.match(await tab.readOutput(), /Second hint/);
  },

  async "a double tap on Reveal leaves the confirmation open, and one on Yes does not advance the page"() {
    const tab = await openHomework(2);
    await doubleTap(tab.page, tab.getButton(getMessageText("web-reveal")));
    assert.equal(await tab.page.getAttribute("body", "data-request"), "confirmation");
    assert.deepEqual(await readPenaltyCounts(tab), NO_PENALTIES);
    await doubleTap(tab.page, tab.getButton(getMessageText("web-yes")));
    assert.match(await tab.readOutput(), createSequencePattern(createPageHeaderPattern(2), createMessagePattern("answer-revealed")));
    assert.deepEqual(await readPenaltyCounts(tab), { ...NO_PENALTIES, reveals: 1 });
  },

  async "a double tap on an option, a cell or the Enter button answers once"() {
    const tab = await openHomework(2);
    const { page, readOutput, enterLine, getButton } = tab;
    await doubleTap(page, getButton("1"));
    assert.match(await readOutput(), createSequencePattern(createPageHeaderPattern(2), createMessagePattern("answer-correct")));
    await enterLine("page 4");
    await doubleTap(page, getButton("1"));
    assert.equal(await page.inputValue("#prompt"), "11");
    await doubleTap(page, page.locator("#send"));
    assert.match(await readOutput(), createSequencePattern(createPageHeaderPattern(4), createMessagePattern("answer-correct")));
    await enterLine("page 5");
    const { height } = await page.locator("#cell-4-4").boundingBox();
    await doubleTap(page, page.locator("#cell-4-4"), height);
    assert.deepEqual(await readPenaltyCounts(tab), { ...NO_PENALTIES, attempts: 3 });
  },

  async "a double tap in a dialog or a menu does not reach what is under it"() {
    const { page, readOutput, enterLine } = await openTab(PHONE);
    await enterLine("goto 5");
    await doubleTap(page, page.locator("#program"));
    await doubleTap(page, page.locator("#close"));
    await doubleTap(page, page.locator("summary"));
    await doubleTap(page, page.getByText(getMessageText("web-help"), { exact: true }));
    assert.match(await readOutput(), createSequencePattern(createPositionPattern(5), /show stack/));
    assert.notEqual(await page.evaluate(() => document.activeElement.id), "prompt");
  },

  async "Step and Back repeat, and tiles are placed by quick taps"() {
    const { page, readOutput, enterLine } = await openTab(PHONE);
    await enterLine("new 4 0 0");
    await tapQuickly(page, ["#step", "#step", "#step", "#step", "#back", "#back"].map((id) => page.locator(id)));
    assert.match(await readOutput(), createPositionPattern(2));
    await enterLine("place");
    const locateCells = (...positions) => positions.map((position) => page.locator(`#cell-${position}`));
    await tapQuickly(page, locateCells("0-1", "1-0", "1-1", "1-2", "2-2", "2-1"));
    assert.equal(await page.locator(".cell.tile").count(), 6);
    await tapQuickly(page, locateCells("0-2", "0-2", "0-3", "1-3", "1-3", "0-3"));
    assert.equal(await page.locator(".cell.tile").count(), 9);
    await tapQuickly(page, locateCells("0-2", "0-2"));
    assert.equal(await page.locator(".cell.tile").count(), 6);
    assert.equal(await page.locator(".cell.selected").count(), 0);
  },

  async "a double tap on a lettered tile enters its letter once"() {
    const { page, enterLine } = await openTab(PHONE);
    await enterLine("quiz board");
    const cell = page.locator(".cell.tile").first();
    await doubleTap(page, cell);
    assert.equal(await page.inputValue("#prompt"), `${await cell.textContent()} `);
  },

  async "a held or doubled Enter acts once on the line, on a button and on the board"() {
    for (const pressEnter of [pressEnterTwice, holdEnter]) {
      const tab = await openHomework(1, {});
      const { page, readOutput, enterLine, getButton } = tab;
      await getButton(getMessageText("web-onward")).focus();
      await pressEnter(page);
      await getButton(getMessageText("web-hint")).focus();
      await pressEnter(page);
      assert.match(await readOutput(), createSequencePattern(createPageHeaderPattern(2), /First hint/));
      await page.fill("#prompt", "reveal");
      await pressEnter(page);
      assert.equal(await page.getAttribute("body", "data-request"), "confirmation");
      await enterLine("n");
      await page.fill("#prompt", "1");
      await pressEnter(page);
      assert.match(await readOutput(), createSequencePattern(createPageHeaderPattern(2), createMessagePattern("answer-correct")));
      await enterLine("page 4; 11");
      await page.getByRole("grid").focus();
      await pressEnter(page);
      assert.match(await readOutput(), createPageHeaderPattern(5));
      assert.deepEqual(await readPenaltyCounts(tab), { attempts: 2, hints: 1, reveals: 0 });
    }
  },

  async "Enter still repeats a move, and a line break in the editor"() {
    const { page, readOutput, enterLine } = await openTab();
    await enterLine("step");
    await pressEnterTwice(page);
    assert.match(await readOutput(), createPositionPattern(3));
    await page.focus("#program");
    await holdEnter(page);
    assert.equal(await page.inputValue("#source"), "");
    await pressEnterTwice(page);
    assert.equal(await page.inputValue("#source"), "\n\n");
  },
});
