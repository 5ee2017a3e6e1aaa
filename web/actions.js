// The action bar: the buttons that apply to the current question or mode.
"use strict";

const actionBar = getElement("action-bar");

/** Appends a button to `parent` and returns it. @param {HTMLElement} parent @param {string} label @param {() => void} onClick @param {string} className */
function appendButton(parent, label, onClick, className = "") {
  const button = appendElement(parent, "button", label, className);
  button.onclick = onClick;
  return button;
}

/** Adds a localized button to the action bar. @param {string} labelKey @param {() => void} onClick @param {string} className */
function addActionButton(labelKey, onClick, className = "") {
  appendButton(actionBar, labels[labelKey], onClick, className);
}

/** Adds a numeric keypad that edits the partial answer. */
function addKeypad() {
  const keypad = appendElement(actionBar, "div", "", "keypad");
  for (const digit of "1234567890") appendButton(keypad, digit, () => setPartialAnswer(promptInput.value + digit));
  if (["frame", "cell"].includes(state.expected)) {
    const spaceButton = appendButton(keypad, "␣", () => setPartialAnswer(`${promptInput.value} `));
    spaceButton.ariaLabel = labels["web-space"];
  }
  const backspaceButton = appendButton(keypad, "⌫", () => setPartialAnswer(promptInput.value.slice(0, -1)));
  backspaceButton.ariaLabel = labels["web-erase"];
}

function addHintButtons() {
  addActionButton("web-hint", () => runCommands("hint"));
  addActionButton("web-reveal", () => runCommands("reveal"));
}

/** Adds the controls that answer the open question. If it hides the pane to be tapped, buttons replace that pane. */
function addAnswerButtons() {
  const { expected } = state;
  const targetPane = expected === "line" ? currentPanes.code : currentPanes.board;
  const instruction = labels[`web-tap-${expected}`];
  if (targetPane && instruction) {
    appendElement(actionBar, "span", instruction, "instruction");
  } else if (expected === "quadrant") {
    for (const quadrant of ["tl", "tr", "bl", "br"]) {
      addActionButton(`web-${quadrant}`, () => sendLine(`answer ${quadrant}`), "primary");
    }
  } else if (["number", "frame", "cell", "line"].includes(expected)) {
    addKeypad();
  }
  if (expected === "program") addActionButton("web-program", () => openEditor(), "primary");
  for (let option = 1; option <= state.optionCount; option++) {
    appendButton(actionBar, String(option), () => sendLine(`answer ${option}`), "primary");
  }
  addHintButtons();
  addActionButton("web-skip", () => runCommands("skip"));
}

function showPreviousPage() {
  if (state.isPresenting || state.isReplaying) dispatchUserEvent("back");
  else runCommands("previous");
}

/** Adds the buttons that go to the next and the previous page of a lesson or a replay. */
function addPagingButtons() {
  if (!state.submission?.isFinished) addActionButton("web-onward", () => sendLine(""), "primary");
  if (state.lesson || state.isReplaying) addActionButton("web-previous", showPreviousPage);
}

/** Rebuilds the action bar from `state`. */
function updateActionBar() {
  const { expected, submission, request } = state;
  const hadFocus = actionBar.contains(document.activeElement);
  actionBar.replaceChildren();
  if (request.kind === "confirmation") {
    addActionButton("web-yes", () => sendLine("y"), "primary");
    addActionButton("web-no", () => sendLine("n"));
  } else if (expected === "hidden") {
    addActionButton(state.lesson ? "web-show-lesson" : "web-show-question", () => dispatchUserEvent("showQuestion"), "primary");
  } else if (expected === "nextPage") {
    addPagingButtons();
  } else if (expected !== "command" && expected !== "studentId") {
    addAnswerButtons();
  } else if (request.kind === "command" && state.errorLines.length > 0) {
    addActionButton("web-edit", () => openEditor(), "primary");
    if (!state.isProgramRejected) addHintButtons();
  }
  if (request.kind === "command" && expected !== "hidden") {
    if (submission) addActionButton("web-submit", () => runCommands(submission.command), submission.isFinished ? "primary" : "");
    if (expected !== "command") addActionButton("web-leave", () => runCommands("leave"), "secondary");
  }
  // A new button must not inherit the focus: the next Enter would activate it before it is read.
  if (hadFocus) actionBar.focus();
}
