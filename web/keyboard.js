// The page-wide keyboard shortcuts.
"use strict";

/** Goes to the next page if the current mode is paged by keys, and otherwise to the next step. */
function navigateForward() {
  const isPaged = state.expected === "nextPage" && (state.isPresenting || state.isReplaying || !state.lesson);
  if (isPaged) sendLine("");
  else runCommands("step");
}

/** Returns whether `event` belongs to a dialog, a non-empty command line, the slider or the browser. @param {KeyboardEvent} event */
function isKeyReserved(event) {
  const isTyping = event.target === promptInput && promptInput.value !== "";
  const hasModifier = event.altKey || event.ctrlKey || event.metaKey;
  return document.querySelector("dialog[open]") !== null || isTyping || hasModifier || event.target === stepSlider;
}

/** @param {KeyboardEvent} event */
function handleShortcutKey(event) {
  if (event.key === "Escape") {
    closeMenu();
    if (["job", "playback"].includes(state.request.kind)) dispatchUserEvent("cancel");
    return;
  }
  if (isKeyReserved(event)) return;

  const isOnButton = event.target instanceof HTMLButtonElement || findClosestTarget(event, "summary") !== null;
  if (["PageDown", "ArrowRight"].includes(event.key) || (event.key === " " && state.isPresenting && !isOnButton)) {
    navigateForward();
  } else if (["PageUp", "ArrowLeft"].includes(event.key)) {
    dispatchUserEvent("back");
  } else if (event.key === "Enter" && !isOnButton && event.target !== promptInput) {
    sendLine("");
  } else {
    // Focusing the command line during `keydown` makes the character appear in it.
    const isPrintable = event.key.length === 1 && event.key !== " ";
    if (isPrintable) promptInput.focus();
    return;
  }
  event.preventDefault();
}
