// Discards the second half of a double tap, and a held or doubled Enter, before any handler receives it.
"use strict";

/** The longest default double-click interval of the common systems. */
const DEBOUNCE_INTERVAL_MS = 500;
/** How far the second tap of a double tap may land from the first. */
const TAP_RADIUS_PX = 40;
/** Elements on which a tap runs an action. Other text can still be selected by a double click. */
const TAP_TARGETS = "button, summary, tr, li, .cell, [data-option]";
/** Buttons that stay in position, and that are meant to be pressed repeatedly. */
const REPEATABLE_BUTTONS = "#step, #back, .keypad button";

let overlayTimer = 0;
/** The last Enter or Space, unless other input has followed it. @type {?{target: ?EventTarget, timeStamp: number}} */
let lastActivation = null;

function removeTapOverlays() {
  for (const overlay of document.querySelectorAll(".tap-overlay")) overlay.remove();
}

/** Schedules the removal of the overlays. The timer starts at the next frame, so that it excludes a slow click handler. */
function restartOverlayTimer() {
  clearTimeout(overlayTimer);
  requestAnimationFrame(() => {
    clearTimeout(overlayTimer);
    overlayTimer = setTimeout(removeTapOverlays, DEBOUNCE_INTERVAL_MS);
  });
}

/**
 * Covers `area` with a transparent element that consumes pointer events. Unlike a filter on `click`, that
 * also protects the slider and the text fields. A modal dialog makes `body` inert, so each dialog gets one too.
 * @param {DOMRect} area In viewport coordinates.
 */
function addTapOverlay(area) {
  for (const parent of document.querySelectorAll("body, dialog")) {
    const overlay = appendElement(parent, "div", "", "tap-overlay");
    Object.assign(overlay.style, { left: `${area.x}px`, top: `${area.y}px`, width: `${area.width}px`, height: `${area.height}px` });
    overlay.onpointerdown = restartOverlayTimer;
    overlay.onmousedown = (event) => event.preventDefault();
    overlay.onclick = (event) => event.stopPropagation();
  }
}

/** Blocks further taps near the one in `event` for `DEBOUNCE_INTERVAL_MS`. @param {MouseEvent} event */
function debounceTap(event) {
  const target = findClosestTarget(event, TAP_TARGETS);
  const isPointerClick = event.detail > 0;
  if (!isPointerClick || !target || target.matches(REPEATABLE_BUTTONS)) return;
  removeTapOverlays();
  if (target.matches(".cell") && ["tiles", "letters"].includes(state.expected)) {
    // The next tap is usually on an adjacent cell, so only the cells of this tile are covered.
    for (const cell of [target, ...document.querySelectorAll(".cell.selected")]) addTapOverlay(cell.getBoundingClientRect());
  } else {
    addTapOverlay(new DOMRect(event.clientX - TAP_RADIUS_PX, event.clientY - TAP_RADIUS_PX, 2 * TAP_RADIUS_PX, 2 * TAP_RADIUS_PX));
  }
  restartOverlayTimer();
}

/** Returns whether the key of `event` may repeat on its target. @param {KeyboardEvent} event */
function canKeyRepeat(event) {
  if (event.target !== lastActivation?.target) return false;
  if (findClosestTarget(event, `textarea, ${REPEATABLE_BUTTONS}`)) return true;
  if (findClosestTarget(event, "button, summary, #board")) return false;
  return event.key === " " || (state.enterRepeatsMove && promptInput.value === "");
}

/** Discards `event` if it is an unintended repetition of Enter or Space. @param {KeyboardEvent} event */
function debounceKey(event) {
  if (!["Enter", " "].includes(event.key)) {
    lastActivation = null;
    return;
  }
  if (event.isComposing || !state) return;
  const isDoubled = lastActivation !== null && event.timeStamp - lastActivation.timeStamp < DEBOUNCE_INTERVAL_MS;
  const isTypedSpace = event.key === " " && findClosestTarget(event, "input, textarea") !== null;
  if (isTypedSpace) return;
  if (!(event.repeat || isDoubled) || canKeyRepeat(event)) {
    lastActivation = { target: event.target, timeStamp: event.timeStamp };
    return;
  }
  event.preventDefault();
  event.stopImmediatePropagation();
  // On a button or the board, the next press could answer a question, so the key must first be idle for a full interval.
  if (lastActivation && findClosestTarget(event, "button, #board")) lastActivation.timeStamp = event.timeStamp;
}

window.addEventListener("click", debounceTap, { capture: true });
window.addEventListener("keydown", debounceKey, { capture: true });
window.addEventListener("pointerdown", () => (lastActivation = null), { capture: true });
promptInput.addEventListener("input", () => (lastActivation = null));
