// Displays the signed-in student, and clears the page's state when the student changes.
"use strict";

/** Whether a shared copy must reopen its embedded homework for the next student. */
let needsEmbeddedDocument = false;

/** Discards everything that the page displays or has in memory for the student who has signed out. */
function clearSession() {
  sessionDraftPaths.clear();
  fileStore.clearTemporaryFiles();
  clearEditor();
  clearPrompt();
  clearElements(["status", "main-text", "messages", "stack", "code", "values", "cells"]);
  delete getElement("cells").dataset.layoutKey;
  showPanes({});
}

/** Applies a sign-out or a sign-in that `state` reports. @param {string | undefined} previousDirectory The work directory before it. */
function applyStudentChange(previousDirectory) {
  if (state.hasSignedOut) {
    clearSession();
    needsEmbeddedDocument = state.student === null;
  }
  // Opening the document earlier would cancel the confirmation about deleting anonymous work.
  if (needsEmbeddedDocument && state.request.kind === "command") {
    needsEmbeddedDocument = false;
    setTimeout(openEmbeddedDocument);
  }
  if (state.workDirectory !== previousDirectory) {
    moveSessionDrafts();
    clearEditor();
  }
}

function showStudent() {
  getElement("student").hidden = state.student === null;
  getElement("student-name").textContent = state.student;
}
