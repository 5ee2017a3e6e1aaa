// The exported player: displays the precomputed steps that src/export/player.rs serializes.
"use strict";

/** @typedef {[status: string, narration: string, values: string, lineNumber: number, topFrameId: ?number, tileCounter: ?number, isSplit: number]} PackedStep */
/** @typedef {[callerId: ?number, text: string, callSite: ?string, args: ?number[], pendingCells: number[], tileId: ?number, label: ?number]} PackedFrame */
/** @typedef {[step: number, tileId: number, label: number, color: number]} PackedWrite */
/**
 * @typedef {object} RunData
 * @property {number} side
 * @property {number} specialIndex The index of the special square.
 * @property {number} firstStep The number of the first exported step.
 * @property {PackedWrite[][]} cellWrites The writes to each cell, in step order.
 * @property {PackedFrame[]} frames Indexed by frame id.
 * @property {CodeView["lines"]} code
 * @property {number[]} flaggedLines
 * @property {?number} firstWrongStep
 * @property {BoardView["ariaLabels"]} ariaLabels
 * @property {string} stackTitle The stack's title, without the tile counter.
 */
/** @typedef {ReturnType<typeof unpackFrame>} StackFrame */

/** @type {{steps: PackedStep[], run: RunData}} */
const { steps, run } = JSON.parse(getElement("data").textContent ?? "");
const firstStep = run.firstStep;
const lastStep = firstStep + steps.length - 1;
const slider = /** @type {HTMLInputElement} */ (getElement("slider"));
const speedSelect = /** @type {HTMLSelectElement} */ (getElement("speed"));
const playButton = getElement("play");
/** The buttons of notes and bookmarks, in the list and on the timeline. */
const stepMarkers = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-step]"));
let currentStep = firstStep;
/** 0 while paused. */
let playbackTimer = 0;

/** @param {PackedFrame} packedFrame */
function unpackFrame([callerId, text, callSite, args, pendingCells, tileId, label]) {
  return { callerId, text, callSite, args, pendingCells, tileId, label };
}

/** Returns the call stack, innermost frame first. @param {?number} topFrameId */
function unpackStack(topFrameId) {
  const frames = [];
  let frameId = topFrameId;
  while (frameId !== null) {
    const frame = unpackFrame(run.frames[frameId]);
    frames.push(frame);
    frameId = frame.callerId;
  }
  return frames;
}

/** Returns the cells at `currentStep`. @param {StackFrame[]} frames @returns {BoardCell[]} */
function buildCells(frames) {
  const framesByPendingCell = new Map(frames.flatMap((frame) => frame.pendingCells.map((cellIndex) => [cellIndex, frame])));
  const [, , dr, dc] = frames[0]?.args ?? [];
  const localSpecialIndex = dr === undefined ? -1 : dr * run.side + dc;

  return run.cellWrites.map((writes, cellIndex) => {
    const lastWrite = writes.findLast(([step]) => step <= currentStep);
    const pendingFrame = framesByPendingCell.get(cellIndex);
    let highlight = cellIndex === localSpecialIndex ? " own" : "";
    if (lastWrite) {
      const [step, tileId, label, color] = lastWrite;
      if (step === currentStep) highlight = " last-write";
      return [`tile color${color}${highlight}`, String(label), String(tileId)];
    }
    if (cellIndex === run.specialIndex) return [`special${highlight}`, "", "special"];
    if (pendingFrame) {
      const classes = pendingFrame === frames[0] ? "promised selected-frame" : "promised";
      return [classes + highlight, `∘${pendingFrame.label}`, String(pendingFrame.tileId)];
    }
    return [highlight, "", ""];
  });
}

/** @param {StackFrame[]} frames @param {boolean} isSplit @returns {BoardView} */
function buildBoardView(frames, isSplit) {
  /** @type {BoardView} */
  const board = {
    cellsPerSide: run.side,
    origin: [0, 0],
    cells: buildCells(frames),
    activeSubBoard: null,
    isSplit,
    ariaLabels: run.ariaLabels,
  };
  if (frames[0]?.args) {
    const [tr, tc, , , size] = frames[0].args;
    board.activeSubBoard = [tr, tc, size];
  }
  return board;
}

/** Displays `step`, clamped to the exported range. @param {number} step */
function showStep(step) {
  currentStep = clampNumber(step, firstStep, lastStep);
  const [status, narration, values, lineNumber, topFrameId, tileCounter, isSplit] = steps[currentStep - firstStep];
  getElement("status").textContent = status;
  getElement("narration").textContent = narration;
  slider.value = String(currentStep);
  for (const marker of stepMarkers) marker.classList.toggle("current", Number(marker.dataset.step) === currentStep);

  const frames = unpackStack(topFrameId);
  const rows = frames.map((frame, index) => ({ index, text: frame.text, callSite: frame.callSite, isSelected: index === 0 }));
  drawPanes({
    board: buildBoardView(frames, Boolean(isSplit)),
    stack: { title: `${run.stackTitle} ${tileCounter}`, rows },
    code: { lines: run.code, currentLine: lineNumber, flaggedLines: run.flaggedLines, values },
  });
}

/** Stops playback, displays `step`, and records it in the URL. @param {number} step */
function seekToStep(step) {
  clearInterval(playbackTimer);
  playbackTimer = 0;
  playButton.textContent = playButton.dataset.play ?? "";
  getElement("narration").ariaLive = "polite";
  showStep(step);
  history.replaceState(null, "", `#step=${currentStep}`);
}

/** Plays until the first wrong step if it lies ahead, and otherwise to the end. */
function startPlayback() {
  if (currentStep === lastStep) showStep(firstStep);
  const stepsPerSecond = Number(speedSelect.value);
  const stepsPerFrame = Math.ceil(stepsPerSecond / MAX_FRAMES_PER_SECOND);
  const { firstWrongStep } = run;
  const stopStep = firstWrongStep !== null && firstWrongStep > currentStep ? Math.min(firstWrongStep, lastStep) : lastStep;
  playButton.textContent = playButton.dataset.pause ?? "";
  getElement("narration").ariaLive = "off";
  playbackTimer = setInterval(() => {
    if (currentStep + stepsPerFrame >= stopStep) seekToStep(stopStep);
    else showStep(currentStep + stepsPerFrame);
  }, (1000 * stepsPerFrame) / stepsPerSecond);
}

function togglePlayback() {
  if (playbackTimer) seekToStep(currentStep);
  else startPlayback();
}

/** Seeks to the last exported write to a cell, if any. @param {number} cellIndex -1 for no cell. */
function seekToCell(cellIndex) {
  if (cellIndex < 0) return;
  setCursor(cellIndex);
  const lastWrite = run.cellWrites[cellIndex].findLast(([step]) => step >= firstStep && step <= lastStep);
  seekToStep(lastWrite?.[0] ?? currentStep);
}

/** Displays the step in a URL fragment such as `#step=25` or `#25`, or else the first step. */
function showStepFromUrl() {
  const match = /^#(?:step=)?(\d+)$/.exec(location.hash);
  showStep(match ? Number(match[1]) : firstStep);
}

/** @param {KeyboardEvent} event */
function handleKeyDown(event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const targetStep = {
    ArrowLeft: currentStep - 1,
    PageUp: currentStep - 1,
    ArrowRight: currentStep + 1,
    PageDown: currentStep + 1,
    Home: firstStep,
    End: lastStep,
  }[event.key];
  if (event.shiftKey && moveCursor(event.key)) getElement("board").focus();
  else if (targetStep !== undefined) seekToStep(targetStep);
  else if (event.key === "Enter" && event.target === getElement("board")) seekToCell(cursorIndex);
  else if (event.key === " " && !(event.target instanceof HTMLButtonElement)) togglePlayback();
  else return;
  event.preventDefault();
}

getElement("start").onclick = () => seekToStep(firstStep);
getElement("back").onclick = () => seekToStep(currentStep - 1);
getElement("step").onclick = () => seekToStep(currentStep + 1);
getElement("end").onclick = () => seekToStep(lastStep);
playButton.onclick = togglePlayback;
getElement("board").onclick = (event) => seekToCell(findTargetCellIndex(event));
getElement("link").onclick = () => {
  seekToStep(currentStep);
  copyLink(getElement("link"), getElement("link").dataset.feedback ?? "");
};
slider.oninput = () => seekToStep(Number(slider.value));
speedSelect.onchange = () => {
  if (!playbackTimer) return;
  seekToStep(currentStep);
  startPlayback();
};
for (const marker of stepMarkers) {
  const step = Number(marker.dataset.step);
  marker.onclick = () => seekToStep(step);
  marker.style.setProperty("--position", `${(100 * (step - firstStep)) / Math.max(1, lastStep - firstStep)}%`);
}
window.onhashchange = showStepFromUrl;
document.onkeydown = handleKeyDown;

// A pointer click does not leave the focus on a button, so that Space still toggles playback.
document.addEventListener("click", (event) => {
  const isPointerClick = event.detail > 0;
  if (isPointerClick && event.target instanceof Element) event.target.closest("button")?.blur();
});

showStepFromUrl();
