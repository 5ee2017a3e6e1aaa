// Opens the user's files, and creates and opens shared copies of the page.
"use strict";

/** The engine's size limit for a trace, which is the largest file that it opens. */
const MAX_FILE_BYTES = 32 << 20;
/** The temporary path at which the engine reads the embedded document. */
const EMBEDDED_DOCUMENT_PATH = "shared.ron";

const filePicker = /** @type {HTMLInputElement} */ (getElement("file-picker"));

/** Passes a picked or dropped `file` to the engine. @param {File | undefined} file */
async function openFile(file) {
  if (!file) return;
  if (file.size > MAX_FILE_BYTES) {
    showNotice("web-too-large");
    return;
  }
  fileStore.writeToMemory(file.name, new Uint8Array(await file.arrayBuffer()));
  dispatchUserEvent({ open: file.name });
}

/** Downloads a copy of the page with the current lesson or trace embedded. @param {string} initialHtml The page's markup before the engine started. */
function downloadSharedCopy(initialHtml) {
  const text = engine.serializeDocument();
  if (text === undefined) {
    showNotice("web-too-large");
    return;
  }
  /** @type {EmbeddedDocument} */
  const embeddedDocument = { text, isPresenting: state.isPresenting, isReplaying: state.isReplaying };
  const copy = new DOMParser().parseFromString(initialHtml, "text/html");
  const dataElement = /** @type {HTMLElement} */ (copy.getElementById("embedded-document"));
  // An unescaped `<` could close the script element.
  dataElement.textContent = JSON.stringify(embeddedDocument).replaceAll("<", "\\u003c");
  const baseName = state.isReplaying ? "study" : (state.lesson ?? "study");
  startDownload(`${baseName}.html`, `<!doctype html>\n${copy.documentElement.outerHTML}`);
  showNotice("web-shared");
}

/** Opens the embedded lesson or trace, if this page is a shared copy. */
function openEmbeddedDocument() {
  /** @type {?EmbeddedDocument} */
  const embeddedDocument = JSON.parse(getElement("embedded-document").textContent ?? "null");
  if (!embeddedDocument) return;
  fileStore.writeToMemory(EMBEDDED_DOCUMENT_PATH, new TextEncoder().encode(embeddedDocument.text));
  if (embeddedDocument.isReplaying) runCommands(`replay ${EMBEDDED_DOCUMENT_PATH}`);
  else dispatchUserEvent({ open: EMBEDDED_DOCUMENT_PATH });
  if (embeddedDocument.isPresenting) dispatchUserEvent("present");
}

getElement("open").onclick = () => filePicker.click();
filePicker.onchange = async () => {
  await openFile(filePicker.files?.[0]);
  // Otherwise picking the same file again would fire no `change` event.
  filePicker.value = "";
};
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  editorDialog.close();
  openFile(event.dataTransfer.files[0]);
};
