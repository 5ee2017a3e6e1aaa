// The dialog that edits the student's program. Replacing its text starts a new draft, so earlier text is never overwritten.
"use strict";

const DRAFT_PREVIEW_CHARS = 30;

const editorDialog = /** @type {HTMLDialogElement} */ (getElement("editor"));
const sourceInput = /** @type {HTMLTextAreaElement} */ (getElement("source"));
const draftSelect = /** @type {HTMLSelectElement} */ (getElement("draft-select"));
/** The path of the current text's draft, or "" until it is first saved. Tabs never share a path. */
let draftPath = "";
/** The source of the program that the current text is based on. Undefined until the editor opens. @type {string | null | undefined} */
let draftBase;

/** Saves the editor's text as a draft, unless it is blank. */
function saveEditorDraft() {
  if (!sourceInput.value.trim()) {
    draftPath = "";
    return;
  }
  draftPath ||= allocateDraftPath(sourceInput.value);
  saveDraft(draftPath, { text: sourceInput.value, base: draftBase ?? null });
}

/** Synchronizes the line numbers with the text and its scroll position. */
function updateGutter() {
  const gutter = getElement("gutter");
  const lineCount = sourceInput.value.split("\n").length;
  if (gutter.children.length !== lineCount) {
    gutter.replaceChildren();
    for (let lineNumber = 1; lineNumber <= lineCount; lineNumber++) appendElement(gutter, "div", lineNumber);
  }
  gutter.scrollTop = sourceInput.scrollTop;
}

/** Replaces the editor's text, and starts a new draft. @param {string} text */
function replaceEditorText(text) {
  sourceInput.value = text;
  draftPath = "";
  updateGutter();
}

/** Empties the editor, so that `openEditor` next reads from the current work directory. */
function clearEditor() {
  replaceEditorText("");
  draftBase = undefined;
  draftSelect.replaceChildren();
}

/** Fills the drop-down list with the drafts that differ from the editor's text. */
function updateDraftSelect() {
  const draftTexts = new Set(listDrafts().map(({ draft }) => draft.text));
  draftTexts.delete(sourceInput.value);
  draftSelect.replaceChildren(new Option(labels["web-earlier"], ""));
  for (const text of draftTexts) {
    const preview = text.trim().slice(0, DRAFT_PREVIEW_CHARS);
    const lineCount = text.split("\n").length;
    draftSelect.add(new Option(`${preview}… (${lineCount})`, text));
  }
  draftSelect.hidden = draftTexts.size === 0;
}

/** Highlights `lineNumbers` in the gutter, and moves the caret to the end of the first of them, or of line 1. @param {number[]} lineNumbers */
function highlightErrorLines(lineNumbers) {
  const gutterItems = [...getElement("gutter").children];
  for (const [index, item] of gutterItems.entries()) item.classList.toggle("error", lineNumbers.includes(index + 1));

  const caretLine = lineNumbers[0] ?? 1;
  const caretOffset = sourceInput.value.split("\n", caretLine).join("\n").length;
  const lineHeight = gutterItems[0]?.getBoundingClientRect().height ?? 0;
  sourceInput.setSelectionRange(caretOffset, caretOffset);
  sourceInput.scrollTop = (caretLine - 1) * lineHeight - sourceInput.clientHeight / 3;
}

/**
 * Opens the editor with `pastedText`. Without that, it shows the newest draft of the loaded program, or else its source.
 * @param {string} [pastedText]
 */
function openEditor(pastedText) {
  const source = engine.getProgramSource() ?? null;
  if (pastedText !== undefined) {
    replaceEditorText(pastedText);
  } else if (source !== draftBase) {
    const newestMatch = listDrafts().find(({ draft }) => source === null || draft.base === source);
    replaceEditorText(newestMatch?.draft.text ?? source ?? "");
  }
  draftBase = source;
  if (pastedText !== undefined) saveEditorDraft();
  updateDraftSelect();
  getElement("check").textContent = labels[state.request.kind === "paste" ? "web-done" : "web-check"];
  if (!editorDialog.open) editorDialog.showModal();
  sourceInput.focus();
  highlightErrorLines(sourceInput.value === source ? state.errorLines : []);
}

/** Sends the editor's text as the paste that the engine has requested, or else as a program to check. */
function submitEditorText() {
  const text = sourceInput.value;
  draftBase = text;
  saveEditorDraft();
  dispatchUserEvent(state.request.kind === "paste" ? { paste: text } : { check: text });
  editorDialog.close();
}

sourceInput.oninput = () => {
  saveEditorDraft();
  updateGutter();
};
// A paste that replaces the entire text starts a new draft.
sourceInput.onpaste = () => {
  if (sourceInput.selectionEnd - sourceInput.selectionStart === sourceInput.value.length) draftPath = "";
};
sourceInput.onscroll = updateGutter;
draftSelect.onchange = () => {
  replaceEditorText(draftSelect.value);
  updateDraftSelect();
  highlightErrorLines([]);
};
getElement("check").onclick = submitEditorText;
getElement("close").onclick = () => editorDialog.close();
editorDialog.onclose = () => {
  if (state.request.kind === "paste") dispatchUserEvent("cancel");
  warnOnceIfStorageFailed();
};
getElement("program").onclick = () => openEditor();
