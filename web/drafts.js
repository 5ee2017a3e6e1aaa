// The editor's saved drafts. Each is a file in `drafts/` of the engine's work directory, so they are separate for each student.
"use strict";

const MAX_DRAFT_COUNT = 12;

/** @typedef {{text: string, base: ?string}} Draft `base` is the source of the program that was loaded when `text` was last edited. */

/** The drafts that this tab has written since it was loaded or last signed out. @type {Set<string>} */
const sessionDraftPaths = new Set();

/** Returns the directory of the current student's drafts, with a trailing slash. */
function getDraftDirectory() {
  return `${state.workDirectory}/drafts/`;
}

/** Returns the current student's drafts, newest first. @returns {{path: string, draft: Draft}[]} */
function listDrafts() {
  const paths = fileStore.listPaths().filter((path) => path.startsWith(getDraftDirectory()));
  return paths.map((path) => ({ path, draft: JSON.parse(fileStore.readText(path)) }));
}

/**
 * Returns a path for a new draft of `text`, after evicting the oldest drafts beyond `MAX_DRAFT_COUNT` distinct texts.
 * @param {string} text
 */
function allocateDraftPath(text) {
  const retainedTexts = new Set([text]);
  for (const { path, draft } of listDrafts()) {
    if (retainedTexts.size < MAX_DRAFT_COUNT) retainedTexts.add(draft.text);
    if (!retainedTexts.has(draft.text)) fileStore.removeFile(path);
  }
  const randomName = Math.random().toString(36).slice(2);
  return getDraftDirectory() + randomName;
}

/** Writes `draft` to the storage, or to memory if the storage is full. @param {string} path @param {Draft} draft */
function saveDraft(path, draft) {
  const json = JSON.stringify(draft);
  sessionDraftPaths.add(path);
  if (!fileStore.persistText(path, json)) fileStore.writeToMemory(path, new TextEncoder().encode(json));
}

/** Moves the drafts of `sessionDraftPaths` to the current work directory. */
function moveSessionDrafts() {
  const paths = Array.from(sessionDraftPaths);
  sessionDraftPaths.clear();
  for (const path of paths) {
    const destination = getDraftDirectory() + getFileName(path);
    if (fileStore.renameFile(path, destination)) sessionDraftPaths.add(destination);
    else fileStore.hasFailed = true;
  }
}
