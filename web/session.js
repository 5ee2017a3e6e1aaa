// The page's event loop: sends each event to the engine, and applies the response.
"use strict";

/** How long a job may run before it yields to the browser. */
const TIME_SLICE_MS = 25;

/** @type {Engine} */
let engine;
/** The engine's last response. Undefined until the engine has started. @type {EngineResponse} */
let state;
/** The timer of the next automatic event: a job's time slice, a playback tick or a queued command. */
let nextEventTimer = 0;
/** The pasted command lines that have not run yet. @type {string[]} */
let queuedLines = [];
let hasWarnedOfStorage = false;

function warnOnceIfStorageFailed() {
  if (fileStore.hasFailed && !hasWarnedOfStorage) showNotice("web-no-storage");
  hasWarnedOfStorage = fileStore.hasFailed;
}

/** Updates everything but the views from `state`. */
function applyState() {
  const { request } = state;
  if (document.documentElement.lang !== state.lang || !labels["web-prompt"]) localizePage();
  updateControls();
  document.body.classList.toggle("presenting", state.isPresenting);
  document.body.dataset.request = request.kind;
  document.body.dataset.expected = state.expected;
  if (state.prefill) prefillPrompt(state.prefill);
  if (request.kind === "paste") openEditor();
  if (request.kind !== "job") recordFinishedLine();
  warnOnceIfStorageFailed();
  updateMenu();
  showStudent();
  updateActionBar();
}

/** Sends one event to the engine, stores the response in `state`, and displays its views. @param {UiEvent} event */
function sendEngineEvent(event) {
  const hadLesson = Boolean(state?.lesson);
  const previousDirectory = state?.workDirectory;
  state = JSON.parse(engine.handleEvent(JSON.stringify(event)));
  applyStudentChange(previousDirectory);
  if (hadLesson && !state.lesson) clearElements(["status", "main-text"]);
  for (const view of state.views) showView(view);
  if (state.hasFailed) queuedLines = [];
}

/** Schedules the event that `state` requests, if it needs no user input. */
function scheduleNextEvent() {
  const { request } = state;
  if (request.kind === "job") {
    nextEventTimer = setTimeout(processEvent, 0, "continue");
  } else if (request.kind === "playback") {
    const stepsPerFrame = Math.ceil(request.speed / MAX_FRAMES_PER_SECOND);
    nextEventTimer = setTimeout(processEvent, (1000 * stepsPerFrame) / request.speed, { tick: stepsPerFrame });
  } else if (request.kind === "command" && queuedLines.length > 0) {
    nextEventTimer = setTimeout(sendNextQueuedLine);
  }
}

/** Sends `event` to the engine, runs any resulting job for one time slice, and updates the page. @param {UiEvent} event */
function processEvent(event) {
  clearTimeout(nextEventTimer);
  const deadline = performance.now() + TIME_SLICE_MS;
  try {
    sendEngineEvent(event);
    // A rasterizer request cannot complete until control returns to the browser.
    while (state.request.kind === "job" && performance.now() <= deadline && !rasterizer.pendingRequest) {
      sendEngineEvent("continue");
    }
  } catch (error) {
    showNotice("web-broken");
    throw error;
  }
  applyState();
  scheduleNextEvent();
}

/**
 * Processes an event from the user, after stopping any playback. While a job runs, `event` is
 * ignored unless it cancels the job or starts another.
 * @param {UiEvent} event
 */
function dispatchUserEvent(event) {
  const startsJob = typeof event === "object" && ("open" in event || "check" in event);
  const opensLink = typeof event === "object" && "openLink" in event;
  if (state?.request.kind === "job" && !startsJob && event !== "cancel") return;
  if (startsJob && ["job", "confirmation", "paste"].includes(state.request.kind)) processEvent("cancel");
  if (state?.request.kind === "playback" && event !== "stop" && event !== "cancel") processEvent("stop");
  // The fragment is removed so that a reload does not return to the linked step.
  if (location.hash && state && !opensLink) history.replaceState(null, "", location.href.split("#")[0]);
  areMessagesStale = true;
  clearPartialAnswer();
  processEvent(event);
}

/** Sends `line` as if it had been typed at the prompt. @param {string} line */
function sendLine(line) {
  dispatchUserEvent({ line });
}

function sendNextQueuedLine() {
  sendLine(queuedLines.shift() ?? "");
}

/** Runs a button's `commands`. Unlike a typed line, they are never interpreted as a free-text answer. @param {string} commands */
function runCommands(commands) {
  dispatchUserEvent({ commands });
}

/** Creates the engine in the browser's language, and displays the start screen. */
function startEngine() {
  engine = new wasm_bindgen.Engine(navigator.language);
  dispatchUserEvent("showBanner");
}
