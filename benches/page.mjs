// Measures the page's figures in docs/performance.md. Run as: node benches/page.mjs TROMINO CHROMIUM PAGE
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { browser, cleanUp } from "../tests/browser/environment.mjs";

const PAGE_URL = pathToFileURL(process.argv[4]).href;
const STARTUP_SAMPLE_COUNT = 9;
const STEP_SAMPLE_COUNT = 101;

/** @param {number[]} durations @returns {string} */
const formatMedian = (durations) => durations.toSorted((left, right) => left - right)[durations.length >> 1].toFixed(0);

/** Prints the median time from a click on Step to the next frame, on the board `problem`. */
async function measureSteps(page, problem) {
  await page.fill("#prompt", `new ${problem}`);
  await page.press("#prompt", "Enter");
  const stepDurations = await page.evaluate(async (sampleCount) => {
    const durations = [];
    for (let index = 0; index < sampleCount; index++) {
      const startTime = performance.now();
      document.getElementById("step").click();
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      durations.push(performance.now() - startTime);
    }
    return durations;
  }, STEP_SAMPLE_COUNT);
  console.log(`a step on ${problem}, to the next frame: ${formatMedian(stepDurations)} ms`);
}

/** Prints the duration of a repair search that exhausts its budget, and the longest frame interval during it. */
async function measureRepairSearch() {
  const source = readFileSync(new URL("../tests/fixtures/sources/four-arm-scanner.java", import.meta.url), "utf8");
  const unrepairableSource = source.replace("size / 2", "size % 3 * tile").replaceAll(">= t", "== d").replaceAll("s - 1", "t * t");
  const page = await browser.newPage();
  await page.goto(PAGE_URL);
  await page.click("#program");
  await page.fill("#source", unrepairableSource);
  const timings = await page.evaluate(async () => {
    const startTime = performance.now();
    let frameTime = startTime;
    let maxFrameMs = 0;
    document.getElementById("check").click();
    while (document.body.dataset.request === "job") {
      await new Promise(requestAnimationFrame);
      maxFrameMs = Math.max(maxFrameMs, performance.now() - frameTime);
      frameTime = performance.now();
    }
    return { totalMs: frameTime - startTime, maxFrameMs };
  });
  console.log(`a long search: ${(timings.totalMs / 1000).toFixed(1)} s, with at most ${timings.maxFrameMs.toFixed(0)} ms between two frames`);
}

/** @type {number[]} */
const startupDurations = [];
for (let index = 0; index < STARTUP_SAMPLE_COUNT; index++) {
  const page = await browser.newPage();
  await page.goto(PAGE_URL);
  const readyTime = await page.waitForFunction(() => !document.getElementById("loading") && performance.now());
  startupDurations.push(await readyTime.jsonValue());
  if (index === 0) {
    for (const problem of ["8 0 1", "32 5 9", "2^30 5 9"]) await measureSteps(page, problem);
  }
  await page.close();
}
console.log(`ready: ${formatMedian(startupDurations)} ms`);

await measureRepairSearch();
await cleanUp();
