// The command line, with its history and completion.
"use strict";

const HISTORY_PATH = "/home/history.txt";
const MAX_HISTORY_LINES = 200;
const MAX_COMPLETION_BUTTONS = 12;

const promptInput = /** @type {HTMLInputElement} */ (getElement("prompt"));
/** The position of the recalled line, counted from the end of the history. 0 if none is recalled. */
let historyOffset = 0;
/** The text that was on the command line before a history entry replaced it. */
let unsentText = "";
/** The submitted line that is still running. The engine reports afterwards whether it is private. */
let runningLine = "";
/** The lines typed while a student is signed in. They are never stored, since a reload signs the student out. @type {string[]} */
let studentHistory = [];

/** Returns the history, oldest line first. */
function readHistory() {
  const storedLines = fileStore.readText(HISTORY_PATH).split("\n").filter(Boolean);
  return [...storedLines, ...studentHistory];
}

/** Adds `runningLine` to the history, unless it is blank, repeated, or contains a student id or a homework answer. */
function recordFinishedLine() {
  const line = runningLine;
  runningLine = "";
  if (!line.trim() || state.isLastLinePrivate || line === readHistory().at(-1)) return;
  if (state.student === null) {
    const lines = [...readHistory(), line].slice(-MAX_HISTORY_LINES);
    fileStore.persistText(HISTORY_PATH, lines.join("\n"));
  } else {
    studentHistory.push(line);
  }
}

/** Empties the command line, and erases its history. */
function clearPrompt() {
  fileStore.removeFile(HISTORY_PATH);
  studentHistory = [];
  runningLine = "";
  unsentText = "";
  historyOffset = 0;
  promptInput.value = "";
  getElement("completions").replaceChildren();
}

/** Replaces the command line with `text`, and focuses it. @param {string} text */
function prefillPrompt(text) {
  promptInput.value = text;
  promptInput.focus();
}

/** Sends the command line to the engine, unless a job is running. */
function submitPrompt() {
  const line = promptInput.value;
  if (state.request.kind === "job") return;
  if (state.request.kind === "playback") dispatchUserEvent("stop");
  runningLine = line;
  promptInput.value = "";
  historyOffset = 0;
  getElement("completions").replaceChildren();
  sendLine(line);
}

/** @param {number} delta 1 for an older line, and -1 for a newer one. */
function navigateHistory(delta) {
  const lines = readHistory();
  if (historyOffset === 0) unsentText = promptInput.value;
  historyOffset = clampNumber(historyOffset + delta, 0, lines.length);
  promptInput.value = lines[lines.length - historyOffset] ?? unsentText;
}

/** Returns the command line before its last word, and that word's completions. @returns {Completions} */
function queryCompletions() {
  if (!promptInput.value) return { prefix: "", candidates: [] };
  return JSON.parse(engine.completeLine(promptInput.value));
}

function showCompletions() {
  const { prefix, candidates } = queryCompletions();
  const container = getElement("completions");
  container.replaceChildren();
  for (const candidate of candidates.slice(0, MAX_COMPLETION_BUTTONS)) {
    const button = appendElement(container, "button", candidate, "command");
    button.tabIndex = -1;
    button.onclick = (event) => {
      event.stopPropagation();
      prefillPrompt(`${prefix}${candidate} `);
      showCompletions();
    };
  }
}

/** Returns the longest common prefix of `strings`, or "" if there are none. @param {string[]} strings */
function findCommonPrefix(strings) {
  let prefix = strings[0] ?? "";
  while (!strings.every((string) => string.startsWith(prefix))) prefix = prefix.slice(0, -1);
  return prefix;
}

/** Extends the last word as far as its completions agree. Returns whether any text was added. */
function completeLastWord() {
  const { prefix, candidates } = queryCompletions();
  const completion = candidates.length === 1 ? `${candidates[0]} ` : findCommonPrefix(candidates);
  const completedLine = prefix + completion;
  const isLonger = completedLine.length > promptInput.value.length;
  if (isLonger) promptInput.value = completedLine;
  showCompletions();
  return isLonger;
}

/** @param {KeyboardEvent} event */
function handlePromptKeyDown(event) {
  if (event.isComposing) return;
  if (event.key === "Enter") {
    submitPrompt();
  } else if (event.key === "ArrowUp") {
    navigateHistory(1);
  } else if (event.key === "ArrowDown") {
    navigateHistory(-1);
  } else if (event.key === "Tab" && !event.shiftKey) {
    // With nothing to complete, Tab moves the focus as usual.
    if (!completeLastWord()) return;
  } else {
    return;
  }
  event.preventDefault();
}

/** Runs a multi-line paste if it consists of commands, and otherwise opens it in the editor. @param {ClipboardEvent} event */
function handlePromptPaste(event) {
  const text = event.clipboardData?.getData("text") ?? "";
  if (!text.trim().includes("\n")) return;
  event.preventDefault();
  if (engine.isScript(text)) {
    queuedLines = text.split(/[\r\n]+/).filter((line) => line.trim());
    sendNextQueuedLine();
  } else {
    openEditor(text);
  }
}

promptInput.oninput = showCompletions;
promptInput.onkeydown = handlePromptKeyDown;
promptInput.onpaste = handlePromptPaste;
getElement("send").onclick = submitPrompt;
