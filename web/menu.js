// The header's buttons and its drop-down menu.
"use strict";

function closeMenu() {
  getElement("menu").removeAttribute("open");
}

/** Disables the menu items that would reveal the answer to the open question. */
function updateMenu() {
  for (const id of ["export", "replay", "link"]) getElement(id).toggleAttribute("disabled", state.hidesAnswer);
}

/** Presents the current lesson as slides, in full screen if the browser allows it. */
function startPresentation() {
  dispatchUserEvent("present");
  if (state.isPresenting) document.documentElement.requestFullscreen?.().catch(() => {});
}

function showLicenses() {
  const dialog = /** @type {HTMLDialogElement} */ (getElement("notices"));
  getElement("notices-text").textContent = engine.getLicenseNotices();
  dialog.showModal();
}

/** Switches between English and Chinese, and displays the start screen again if it was open. */
function toggleLanguage() {
  const wasOnStartScreen = state.expected === "command" && state.step === "0" && state.request.kind === "command";
  dispatchUserEvent("toggleLanguage");
  if (wasOnStartScreen) dispatchUserEvent("showBanner");
}

/** @param {string} initialHtml The page's markup before the engine started, for shared copies. */
function registerMenuHandlers(initialHtml) {
  getElement("home").onclick = () => dispatchUserEvent("showBanner");
  getElement("lessons").onclick = () => dispatchUserEvent("listLessons");
  getElement("share").onclick = () => downloadSharedCopy(initialHtml);
  getElement("present").onclick = startPresentation;
  getElement("replay").onclick = () => dispatchUserEvent("replay");
  getElement("licenses").onclick = showLicenses;
  getElement("language").onclick = toggleLanguage;
  getElement("link").onclick = (event) => {
    // The menu stays open, so that the feedback on the button is visible.
    event.stopPropagation();
    copyStepLink();
  };
  document.addEventListener("click", (event) => {
    if (!findClosestTarget(event, "summary")) closeMenu();
  });
}
