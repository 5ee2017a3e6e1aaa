// Students who share a browser cannot read each other's work, and do not lose their own.
import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { workingDirectory } from "./environment.mjs";
import { PHONE, pagePath, openTab, runTests, readSample } from "./driver.mjs";
import { getMessageText, createMessagePattern, createPageHeaderPattern, createPositionPattern, createSequencePattern } from "./messages.mjs";

const FIRST_STUDENT = "2026001 Li Lei";
const SECOND_STUDENT = "2026002 Han Meimei";
const PROGRAM = `// secret\n${readSample("four-arm-scanner.java")}`;
writeFileSync(join(workingDirectory, "secret.java"), PROGRAM);

async function enrollStudent({ enterLine }, student) {
  await enterLine("lesson assignment");
  await enterLine(student);
  await enterLine("leave");
}

/** Creates a draft from before enrollment, a checked program, a dropped file, an autosave and a history line. */
async function createStudentWork(tab) {
  await tab.writeProgram("secret draft");
  await enrollStudent(tab, FIRST_STUDENT);
  await tab.openFile("secret.java");
  await tab.writeProgram(`${PROGRAM}// edited`, "#check");
  await tab.enterLine("goto 9; note secret");
}

async function assertNoWorkIsFound({ page, enterLine, readEditorTexts, readHistory }) {
  const readPage = () => page.evaluate(() => Array.from(document.querySelectorAll("header, main, footer, #editor"), (element) => element.innerHTML).join(""));
  assert.doesNotMatch(await readPage(), /secret|chessBoard|Li Lei|2026001/);
  assert.doesNotMatch((await readHistory()).join("\n"), /note secret|Li Lei|2026001/);
  assert.deepEqual(await readEditorTexts(), []);
  await page.fill("#prompt", "load ");
  assert.doesNotMatch(await page.textContent("#completions"), /secret|mine/);
  for (const line of ["undo", "reload", "load mine.java", "load secret.java", "resume list", "resume"]) {
    await enterLine(line);
    assert.doesNotMatch(await readPage(), /secret(?!\.java)|chessBoard/, line);
  }
}

async function assertWorkIsRestored(tab) {
  await enrollStudent(tab, FIRST_STUDENT);
  assert.deepEqual(await tab.readEditorTexts(), [`${PROGRAM}// edited`, "secret draft"]);
  assert.match(await tab.enterLine("resume"), createSequencePattern(createPositionPattern(9), /secret/));
}

await runTests({
  async "the page shows who is signed in, and signing out hides their work until they return"() {
    const tab = await openTab(PHONE);
    assert.ok(await tab.page.isHidden("#student"));
    await createStudentWork(tab);
    await tab.getButton(`Li Lei ${getMessageText("web-sign-out")}`).tap();
    assert.ok(await tab.page.isHidden("#student"));
    await assertNoWorkIsFound(tab);
    await assertWorkIsRestored(tab);
  },

  async "another student's enrollment hides the first one's work"() {
    const tab = await openTab();
    await createStudentWork(tab);
    await enrollStudent(tab, SECOND_STUDENT);
    assert.equal(await tab.page.textContent("#student-name"), "Han Meimei");
    await assertNoWorkIsFound(tab);
    await assertWorkIsRestored(tab);
  },

  async "a reload signs out, and so does another copy of the page"() {
    const tab = await openTab();
    await createStudentWork(tab);
    copyFileSync(pagePath, join(workingDirectory, "copy.html"));
    const copy = await openTab({ context: tab.context, path: join(workingDirectory, "copy.html") });
    // docs/web.md says that all file:// pages share one storage.
    assert.match(await copy.readStoredFile("/home/progress.ron"), /2026001/);
    await assertNoWorkIsFound(copy);
    await tab.reloadPage();
    await assertNoWorkIsFound(tab);
    await assertWorkIsRestored(tab);
  },

  async "with the storage turned off, students are still kept apart"() {
    const tab = await openTab({ initScript: () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("denied") }) });
    await createStudentWork(tab);
    await tab.clickMenuItem("#sign-out");
    await assertNoWorkIsFound(tab);
    await assertWorkIsRestored(tab);
  },

  async "with nobody signed in, signing out asks and then deletes the work"() {
    const tab = await openTab();
    await tab.writeProgram(PROGRAM, "#check");
    await tab.enterLine("note secret");
    await tab.clickMenuItem("#sign-out");
    await tab.getButton(getMessageText("web-no")).click();
    assert.deepEqual(await tab.readEditorTexts(), [PROGRAM]);
    await tab.clickMenuItem("#sign-out");
    await tab.getButton(getMessageText("web-yes")).click();
    assert.doesNotMatch(await tab.page.evaluate(() => JSON.stringify(localStorage)), /secret(?!\.java)/);
    await assertNoWorkIsFound(tab);
  },

  async "signing out offers to delete a text from before the page was loaded"() {
    const tab = await openTab();
    await tab.writeProgram("secret draft");
    await tab.reloadPage();
    await enrollStudent(tab, FIRST_STUDENT);
    assert.match(await tab.enterLine("signout"), createMessagePattern("signout-anonymous-data-question"));
    await tab.getButton(getMessageText("web-yes")).click();
    await assertNoWorkIsFound(tab);
    assert.doesNotMatch(await tab.page.evaluate(() => JSON.stringify(localStorage)), /secret(?!\.java)/);
  },

  async "the browser's Undo brings back no id, answer or program"() {
    const { page, enterLine } = await openTab();
    await page.click("#program");
    await page.keyboard.type("secret program");
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.type("other program");
    await page.click("#close");
    await enterLine("lesson assignment");
    for (const line of [FIRST_STUDENT, "9 9 9 9 2", "signout"]) {
      await page.keyboard.type(`${line} x`);
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.type(line);
      await page.keyboard.press("Enter");
    }
    for (const field of ["#prompt", "#source"]) {
      if (field === "#source") await page.click("#program");
      for (let undo = 0; undo < 12; undo++) {
        await page.press(field, "ControlOrMeta+z");
        assert.doesNotMatch(await page.inputValue(field), /2026001|9 9|program/);
      }
    }
  },

  async "a shared copy reopens its homework only after the question about work without an id"() {
    const teacher = await openTab();
    await teacher.enterLine("lesson assignment");
    const copy = await openTab({ path: join(workingDirectory, await teacher.captureDownload(() => teacher.clickMenuItem("#share"))) });
    await copy.writeProgram("secret draft");
    await copy.reloadPage();
    await copy.enterLine(FIRST_STUDENT);
    await copy.page.click("#student");
    await copy.getButton(getMessageText("web-yes")).click();
    await copy.page.locator('body[data-expected="studentId"]').waitFor();
    assert.doesNotMatch(await copy.page.evaluate(() => JSON.stringify(localStorage)), /secret(?!\.java)/);
  },

  async "a shared copy asks the next student for their id"() {
    const teacher = await openTab();
    await teacher.enterLine("lesson assignment");
    const copy = await openTab({ path: join(workingDirectory, await teacher.captureDownload(() => teacher.clickMenuItem("#share"))) });
    await copy.enterLine(FIRST_STUDENT);
    await copy.page.click("#student");
    await copy.page.locator('body[data-expected="studentId"]').waitFor();
    assert.match(await copy.enterLine(SECOND_STUDENT), createPageHeaderPattern(1));
  },

  async "ids and homework answers stay out of the history"() {
    const { enterLine, readHistory, readStoredFile } = await openTab();
    for (const line of ["goto 5", "lesson assignment", FIRST_STUDENT, "9 9 9 9 2", "page 2; 7 7", "answer 6 6", "leave", "goto 6"]) await enterLine(line);
    const history = await readHistory();
    assert.equal(history[0], "goto 6");
    assert.doesNotMatch(history.join("\n"), /2026001|9 9|7 7|6 6/);
    assert.equal(await readStoredFile("/home/history.txt"), "goto 5\nlesson assignment");
    await enterLine("signout");
    assert.deepEqual(await readHistory(), []);
  },

  async "completion lists no stored file"() {
    const { page, enterLine } = await openTab();
    await enterLine("goto 5");
    for (const text of ["load /home/", "load /home/studies/"]) {
      await page.fill("#prompt", text);
      assert.equal(await page.textContent("#completions"), "");
    }
  },
});
