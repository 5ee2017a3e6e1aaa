// Operates tromino.html from file://, and compares it with the native binary.
import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { workingDirectory, runTromino } from "./environment.mjs";
import { PHONE, pagePath, openTab, runTests, readSample } from "./driver.mjs";
import { getMessageText, createMessagePattern, createPositionPattern, createSequencePattern } from "./messages.mjs";

const HTML_PAYLOAD = "</script><img src=x onerror=alert(1)>";

await runTests({
  async "lesson 1 by touch alone, and its progress after a reload"() {
    const { page, readOutput } = await openTab(PHONE);
    const tap = (name) => page.getByRole("button", { name, exact: true }).first().tap();
    const tapCells = async (...indices) => {
      for (const index of indices) await page.locator(".cell").nth(index).tap();
    };
    await tap("lesson 1");
    // The lesson has three tasks. Tapping one of these buttons repeatedly completes each.
    const taskButtons = ["#step", "#end", "#back"];
    for (let iteration = 0; !createMessagePattern("lesson-done").test(await readOutput()); iteration++) {
      assert.ok(iteration < 200, await readOutput());
      const expectedInput = await page.getAttribute("body", "data-expected");
      if (expectedInput === "nextPage") await tap(getMessageText("web-onward"));
      else if (expectedInput === "number") for (const name of ["4", getMessageText("web-send")]) await tap(name);
      else if (expectedInput === "navigation") {
        await page.tap(taskButtons[0]);
        await readOutput();
        if ((await page.getAttribute("body", "data-expected")) !== "navigation") taskButtons.shift();
      } else {
        const side = Math.sqrt(await page.locator(".cell").count());
        await tap(getMessageText("web-hint"));
        const coordinates = [...(await readOutput()).matchAll(/place ([\d ]+)/g)].at(-1)?.[1].trim().split(/ +/).map(Number);
        if (expectedInput === "tiles") await tapCells(...[0, 2, 4].map((index) => coordinates[index] * side + coordinates[index + 1]));
        else await tapCells(iteration % (side * side));
      }
    }
    await page.reload();
    await page.getByText(createMessagePattern("banner-next", { completed: 1, total: 13 })).waitFor();
  },

  async "homework that the command line grades, from two tabs"() {
    const firstTab = await openTab();
    const secondTab = await openTab({ context: firstTab.context });
    for (const tab of [firstTab, secondTab]) for (const line of ["lesson assignment", "2026001 李雷"]) await tab.enterLine(line);
    const answers = [1, 2].map((pageNumber) => {
      const lines = runTromino(`lesson assignment restart\n2026001 李雷\npage ${pageNumber}\nreveal`);
      return createMessagePattern("answer-revealed", { answer: /(.*)/ }).exec(lines.join("\n"))[1];
    });
    assert.match(await firstTab.enterLine(answers[0]), createMessagePattern("answer-correct"));
    await secondTab.page.waitForTimeout(200);
    assert.match(await secondTab.enterLine(`page 2; ${answers[1]}`), createMessagePattern("answer-correct"));
    await firstTab.page.waitForTimeout(200);
    const fileName = await firstTab.captureDownload(() => firstTab.page.getByText(getMessageText("web-submit")).click());
    assert.match(runTromino("", "lesson", "grade", "assignment", fileName)[1], /^2026001,李雷,3.5,10,ok/);
  },

  async "the same scripts give the same states, and traces transfer in both directions"() {
    const { page, getState, enterLine, captureDownload, openFile } = await openTab();
    for (const script of ["new 8 0 1; goto 111; up", "new 2^20 5 9; goto 2^38; back 3", "new 16 3 3; break size=2 and tr>=8; continue", "new 8 1 2; bug strict; goto end"]) {
      assert.deepEqual(await getState(script), JSON.parse(runTromino(`${script}; show json`).at(-1)), script);
    }
    assert.match(await enterLine("bug off; new 2^30 0 1; goto 2^60; step"), createPositionPattern("1152921504606846977"));
    const state = await getState("new 8 2 5; goto 40");
    const cellTexts = await page.locator(".cell").allTextContents();
    assert.deepEqual(cellTexts.map((text) => Number(text) || 0), state.board.flat());
    assert.equal(await page.locator("#stack li").count(), state.stack.length);
    const fileName = await captureDownload(() => enterLine("save from-page.ron"));
    assert.deepEqual(JSON.parse(runTromino(`load ${fileName}; show json`).at(-1)), state);
    runTromino(`new 4 3 2; goto 9; note ${HTML_PAYLOAD}\nsave to-page.ron`);
    assert.ok((await openFile("to-page.ron")).includes(HTML_PAYLOAD));
    for (const extension of ["png", "gif", "html"]) assert.ok(statSync(join(workingDirectory, await captureDownload(() => enterLine(`export step.${extension}`)))).size > 5000);
  },

  async "a pasted faulty program is repaired in place"() {
    const { page, readOutput, enterLine } = await openTab();
    const correctSource = `// ${HTML_PAYLOAD}\n${readSample("four-arm-scanner.java")}`;
    const checkSource = async (source) => {
      await page.click("#program");
      await page.fill("#source", source);
      await page.click("#check");
      return readOutput();
    };
    assert.match(await checkSource(correctSource.replace("s - 1", "s")), createMessagePattern("program-cause"));
    assert.match(await enterLine("reveal"), /s - 1/);
    assert.match(await checkSource(correctSource), createMessagePattern("program-algorithm", { boards: 340 }));
    await enterLine("step");
    assert.ok((await page.textContent("#code")).includes(HTML_PAYLOAD));
  },

  async "a long search can be cancelled"() {
    const { page, readOutput, enterLine } = await openTab();
    await page.click("#program");
    await page.fill("#source", readSample("four-arm-scanner.java").replace("size / 2", "size % 3 * tile").replaceAll(">= t", "== d").replaceAll("s - 1", "t * t"));
    await page.click("#check");
    await page.click("#cancel");
    assert.match(await readOutput(), createMessagePattern("interrupted"));
    assert.match(await enterLine("unload; goto 5"), createPositionPattern(5));
  },

  async "a shared copy opens at its lesson or session, and a link at its step"() {
    const { openFile, captureDownload, enterLine, clickMenuItem } = await openTab();
    const downloadCopy = () => captureDownload(() => clickMenuItem("#share"));
    await enterLine("new 4 3 2; goto 9");
    assert.match(await (await openTab({ path: join(workingDirectory, await downloadCopy()) })).readOutput(), createPositionPattern(9));
    writeFileSync(join(workingDirectory, "w.ron"), `Lesson(version: 2, name: "w", title: "${HTML_PAYLOAD}", beats: [Say("<!-- ${HTML_PAYLOAD}")])`);
    await openFile("w.ron");
    assert.ok((await (await openTab({ path: join(workingDirectory, await downloadCopy()) })).readOutput()).includes(`<!-- ${HTML_PAYLOAD}`));
    assert.match(await (await openTab({ hash: "#board=16,5,9&step=77" })).readOutput(), createPositionPattern(77));
  },

  async "the last session resumes, and a storage error is reported without stopping the page"() {
    const { page, enterLine } = await openTab();
    await enterLine("goto 86");
    await page.reload();
    await page.getByRole("button", { name: "resume", exact: true }).click();
    await page.getByText(createPositionPattern(86)).waitFor();
    const fullTab = await openTab({ initScript: () => (Storage.prototype.setItem = () => JSON.parse("full")) });
    assert.match(await fullTab.enterLine("step"), createMessagePattern("web-no-storage"));
    assert.match(await fullTab.enterLine("step"), createPositionPattern(2));
  },

  async "the keyboard alone recalls, completes and answers, and each cell has an accessible name"() {
    const { page, readOutput, enterLine, captureDownload } = await openTab();
    const typeAndPress = async (text, ...keys) => {
      await page.fill("#prompt", text);
      for (const key of keys) await page.press("#prompt", key);
      return page.inputValue("#prompt");
    };
    await enterLine("goto 111");
    await captureDownload(() => enterLine("save hw (1).ron"));
    assert.equal(await typeAndPress("sh", "ArrowUp", "ArrowUp"), "goto 111");
    assert.equal(await typeAndPress("sh", "ArrowDown", "ArrowDown", "ArrowUp", "ArrowDown"), "sh");
    assert.equal(await typeAndPress("show stac", "Tab"), "show stack ");
    assert.equal(await typeAndPress("load h", "Tab"), "load hw (1).ron ");
    for (const name of [
      `(0, 1) ${getMessageText("cell-special")}`,
      `(1, 6) ${getMessageText("cell-tile")} 7`,
      `(2, 6) ${getMessageText("cell-reserved")} 7`,
      `(7, 7) ${getMessageText("cell-empty")}`,
      `(3, 4) ${getMessageText("cell-tile")} 1, ${getMessageText("cell-local-special")}`,
    ]) {
      assert.equal(await page.getByRole("gridcell", { name, exact: true }).count(), 1, name);
    }
    await enterLine("lesson 1");
    await enterLine("");
    await page.getByRole("grid").focus();
    for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    assert.match(await readOutput(), createMessagePattern("answer-correct"));
  },

  async "a dropped program is checked, a quiz is played, and the lecture fills the screen"() {
    const { page, readOutput, enterLine } = await openTab();
    await enterLine("goto 50");
    const files = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "mine.cpp"));
      return transfer;
    }, readSample("four-arm-global-s.cpp"));
    await page.dispatchEvent("body", "drop", { dataTransfer: files });
    await page.getByText(createMessagePattern("inference-summary", { name: "mine.cpp" })).waitFor();
    const verdict = await readOutput();
    assert.match(verdict, createSequencePattern(createMessagePattern("status-diverged"), createMessagePattern("program-recheck-reload")));
    assert.doesNotMatch(verdict, createPositionPattern(50));
    // The page must not suggest the terminal's `reload` command.
    assert.doesNotMatch(verdict, /reload/);
    await page.locator("#code .current").waitFor();

    await enterLine("unload; new 4 0 1; quiz calls");
    await page.getByRole("button", { name: getMessageText("web-reveal"), exact: true }).click();
    assert.match(await readOutput(), createMessagePattern("answer-revealed"));
    await page.getByRole("button", { name: getMessageText("web-leave"), exact: true }).click();

    await page.click("summary");
    await page.click("#present");
    await page.waitForFunction(() => document.fullscreenElement);
    await page.keyboard.press("PageDown");
    assert.match(await readOutput(), createMessagePattern("slide-header", { page: 2 }));
    await page.click("summary");
    await page.click("#licenses");
    assert.equal((await page.textContent("#notices-text")).trimEnd(), runTromino("", "licenses").join("\n"));
  },

  async "a copy that is made in a replay has all of the trace"() {
    const { enterLine, captureDownload, clickMenuItem } = await openTab();
    await enterLine("goto 5; goto 40; goto 111");
    await clickMenuItem("#replay");
    assert.match(await enterLine(""), createMessagePattern("replay-command", { number: 1, count: 3 }));
    const copy = await openTab({ path: join(workingDirectory, await captureDownload(() => clickMenuItem("#share"))) });
    assert.match(await copy.readOutput(), createMessagePattern("replay-command", { number: 0, count: 3 }));
    assert.match(await copy.enterLine("step 3"), createPositionPattern(111));
  },

  async "no text in the editor is lost to a lesson, a reload or another tab"() {
    const firstTab = await openTab();
    const secondTab = await openTab({ context: firstTab.context });
    const correctSource = readSample("four-arm-scanner.java");
    /** Opens the editor, replaces its text by `text` unless that is empty, presses `button`, and returns the previous texts. */
    const editProgram = async ({ page }, text, button = "#close") => {
      await page.click("#program");
      const [currentText, ...earlierTexts] = await page.evaluate(() => [...document.querySelectorAll("#source, #draft-select option")].map(({ value }) => value));
      if (text) await page.fill("#source", text);
      await page.click(button);
      return { currentText, earlierTexts };
    };
    await editProgram(firstTab, correctSource, "#check");
    await firstTab.readOutput();
    await editProgram(firstTab, `${correctSource}// edited`);
    await editProgram(secondTab, "from the other tab");
    await firstTab.page.reload();
    await firstTab.page.locator("#loading").waitFor({ state: "detached" });
    await firstTab.enterLine("resume");
    const restored = await editProgram(firstTab);
    assert.equal(restored.currentText, `${correctSource}// edited`);
    assert.ok(restored.earlierTexts.includes("from the other tab"));
    await firstTab.enterLine("lesson 12; page 10");
    assert.ok((await editProgram(firstTab, "", "#check")).earlierTexts.includes(`${correctSource}// edited`));
    // This code is an option of the page's question.
    assert.match(await firstTab.readOutput(), /top \+ half \+ across/);
  },

  async "a rejected file opens in the editor at its line"() {
    const { page, openFile } = await openTab();
    const invalidSource = readSample("four-arm-scanner.java").replace("size / 2;", "size / / 2;");
    writeFileSync(join(workingDirectory, "Broken.java"), invalidSource);
    await openFile("Broken.java");
    await page.getByRole("button", { name: getMessageText("web-edit"), exact: true }).click();
    assert.equal(await page.inputValue("#source"), invalidSource);
    assert.equal(Number(await page.textContent("#gutter .error")), invalidSource.split("/ / 2")[0].split("\n").length);
  },

  async "a storage that was full for a while loses neither tab's answers"() {
    const makeStorageFallible = () => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (...entry) {
        if (window.isFull) throw new Error("full");
        setItem.apply(this, entry);
      };
    };
    const firstTab = await openTab({ initScript: makeStorageFallible });
    const secondTab = await openTab({ context: firstTab.context });
    for (const tab of [firstTab, secondTab]) for (const line of ["lesson assignment", "2026001 Li"]) await tab.enterLine(line);
    await firstTab.page.evaluate(() => (window.isFull = true));
    assert.match(await firstTab.enterLine("9 9 9 9 2"), createMessagePattern("cannot-autosave"));
    await firstTab.page.evaluate(() => (window.isFull = false));
    await secondTab.enterLine("page 2; 7 7");
    await firstTab.page.waitForFunction(() => localStorage["tromino:/home/progress.ron"].includes("(7, 7)"));
    await firstTab.enterLine("8 8 8 8 2");
    const progress = await firstTab.page.evaluate(() => localStorage["tromino:/home/progress.ron"]);
    for (const answer of [/9\D+9\D+9/, /8\D+8\D+8/, /\(7, 7\)/]) assert.match(progress, answer);
  },

  async "a link keeps the conventions and the bug, and can do nothing else"() {
    const { page, getState } = await openTab();
    const state = await getState("set order br bl tr tl; set marks first; new 8 2 5; bug strict; goto 20");
    for (const item of ["summary", "#link"]) await page.click(item);
    assert.deepEqual(await (await openTab({ hash: new URL(page.url()).hash })).getState(""), state);
    assert.match(await (await openTab({ hash: "#board=8,0,1&with=set+keep" })).readOutput(), createMessagePattern("web-bad-link"));
  },

  async "one drag is one move, and neither playback nor a language switch corrupts a copy or a replay"() {
    const { page, readOutput, enterLine, captureDownload } = await openTab();
    for (const step of ["5", "9", "30"]) await page.locator("#slider").fill(step);
    await page.click("#play");
    await captureDownload(async () => {
      await page.click("summary");
      await page.click("#share");
    });
    await page.keyboard.press("Escape");
    for (const item of ["summary", "#replay"]) await page.click(item);
    assert.match(await readOutput(), createMessagePattern("replay-command", { number: 0, count: 1 }));
    for (const item of ["summary", "#language"]) await page.click(item);
    assert.match(await enterLine(""), createSequencePattern(createPositionPattern(30, "zh"), /goto 30/));
  },

  async "a question can be answered by touch when it hides the board, and a variable is no button"() {
    const { page, readOutput, enterLine } = await openTab({ viewport: { width: 375, height: 667 } });
    await enterLine("lesson 3; page 2");
    for (const name of ["3", getMessageText("web-space"), "4", getMessageText("web-send")]) await page.getByRole("button", { name, exact: true }).click();
    assert.match(await readOutput(), createMessagePattern("answer-correct"));
    await page.click("#program");
    await page.fill("#source", readFileSync(new URL("../fixtures/samples/slip.cpp", import.meta.url), "utf8"));
    await page.click("#check");
    assert.match(await readOutput(), createMessagePattern("inference-side", { names: "n" }));
    assert.equal(await page.getByRole("button", { name: "n", exact: true }).count(), 0);
  },

  async "all of a step is in view, and nothing moves as the stack grows"() {
    for (const viewport of [{ width: 375, height: 667 }, { width: 1366, height: 625 }]) {
      const { page, enterLine } = await openTab({ viewport, locale: "zh-CN" });
      const readBoundingBoxes = () => Promise.all(["#board", "#output", "#code", "#prompt"].map((selector) => page.locator(selector).boundingBox()));
      await enterLine("new 16 5 9; step");
      const initialBoxes = await readBoundingBoxes();
      await enterLine("step call 4");
      assert.deepEqual(await readBoundingBoxes(), initialBoxes);
      for (const [selector, pane] of [["#stack .selected", "#stack"], ["#code .current", "#code"], ["#main-text p", "#output"], ["#board", "body"]]) {
        const [inner, outer] = await Promise.all([selector, pane].map((target) => page.locator(target).first().boundingBox()));
        assert.ok(inner.y >= outer.y - 1 && inner.y + inner.height <= Math.min(outer.y + outer.height + 1, viewport.height), selector);
      }
    }
  },

  "the page is under 2.5 MB"() {
    assert.ok(statSync(pagePath).size < 2_500_000);
  },
});
