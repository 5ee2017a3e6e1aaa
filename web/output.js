// Renders the engine's views and the page's localized labels.
"use strict";

const LEADING_PUNCTUATION = /^[.,;:?!)。，；：？！、）]+/;
/** The space left above the messages when the output pane scrolls to them. */
const MESSAGE_SCROLL_MARGIN_PX = 8;

/** The localized labels, by message key. @type {Record<string, string>} */
let labels = {};
/** The data that the panes currently display. @type {Panes} */
let currentPanes = {};
/** Whether the displayed messages belong to an earlier user event, so that the next view replaces them. */
let areMessagesStale = false;

/** @param {Element} parent @param {Span[]} spans */
function appendSpans(parent, spans) {
  for (const [text, kind, commandLine] of spans) {
    const previousElement = parent.lastElementChild;
    const punctuation = LEADING_PUNCTUATION.exec(text)?.[0];
    if (punctuation && commandLine === undefined && previousElement?.matches("button")) {
      // A line can wrap after a button, which would move the punctuation to the next line.
      appendElement(parent, "span", "", `nowrap ${kind}`).append(previousElement, punctuation);
      appendElement(parent, "span", text.slice(punctuation.length), kind);
    } else if (commandLine === undefined || kind === "code") {
      appendElement(parent, "span", text, kind);
    } else if (kind === "option") {
      appendElement(parent, "b", text);
      parent.setAttribute("data-option", commandLine);
    } else {
      const button = appendElement(parent, "button", text, "command");
      button.dataset.action = kind;
      button.dataset.commandLine = commandLine;
    }
  }
}

/** Consecutive preformatted lines share one `pre` element. @param {Element} parent @param {Span[]} spans */
function appendPreformattedLine(parent, spans) {
  const previousElement = parent.lastElementChild;
  const container = previousElement?.matches("pre") ? previousElement : appendElement(parent, "pre");
  appendSpans(appendElement(container, "div"), spans);
}

/** @param {Element} parent @param {Span[][][]} rows */
function appendTable(parent, rows) {
  const table = appendElement(parent, "table");
  for (const row of rows) {
    const rowElement = appendElement(table, "tr");
    for (const cell of row) appendSpans(appendElement(rowElement, "td"), cell);
  }
}

/** @param {Element} parent @param {TextBlock} block */
function appendBlock(parent, { spans, lines, rows }) {
  if (spans) appendSpans(appendElement(parent, "p"), spans);
  for (const line of lines ?? []) appendPreformattedLine(parent, line);
  if (rows) appendTable(parent, rows);
}

/** @param {Panes} panes */
function showPanes(panes) {
  currentPanes = panes;
  drawPanes(panes);
}

/** @param {View} view */
function showView(view) {
  const messages = getElement("messages");
  const mainText = getElement("main-text");
  if (view.panes) showPanes(view.panes);
  // Messages from the same user event remain, since the user has not read them yet.
  if (areMessagesStale) messages.replaceChildren();
  areMessagesStale = false;
  if (view.header) {
    getElement("status").textContent = view.header;
    mainText.replaceChildren();
  }
  for (const block of view.blocks) appendBlock(view.header ? mainText : messages, block);

  const outputPane = getElement("output");
  if (view.header && !messages.firstChild) outputPane.scrollTop = 0;
  else outputPane.scrollTop = messages.offsetTop - outputPane.offsetTop - MESSAGE_SCROLL_MARGIN_PX;
}

/** Displays a warning or a confirmation of the page itself. @param {string} messageKey A key of `labels`. */
function showNotice(messageKey) {
  showView({ blocks: [{ spans: [[labels[messageKey], "current"]] }] });
}

/** Loads the labels in the engine's current language, and applies them to the static elements. */
function localizePage() {
  labels = JSON.parse(engine.getLabels());
  document.documentElement.lang = state.lang;
  for (const element of document.querySelectorAll("[data-text-key]")) {
    element.textContent = labels[element.getAttribute("data-text-key") ?? ""];
  }
  for (const element of document.querySelectorAll("[data-aria-label-key]")) {
    element.ariaLabel = labels[element.getAttribute("data-aria-label-key") ?? ""];
  }
  promptInput.placeholder = labels["web-prompt"];
}

/** Removes the children of each element. @param {string[]} ids */
function clearElements(ids) {
  for (const id of ids) getElement(id).replaceChildren();
}
