// Renders the board, stack and code panes from data, with no knowledge of the algorithm and no
// localized text. Shared by the page and the exported player.
"use strict";

/** Above this many cells per side, labels are hidden. */
const MAX_LABELLED_SIDE = 16;
const MAX_RULER_LABELS = 8;
const COPY_FEEDBACK_MS = 2500;
/** Playback at a higher speed skips steps. */
const MAX_FRAMES_PER_SECOND = 30;

/** Returns the element with `id`, which must exist. @param {string} id */
function getElement(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Appends a new element to `parent` and returns it. `text` is never parsed as markup.
 * @param {Element} parent @param {string} tagName @param {string | number} text @param {string} className
 */
function appendElement(parent, tagName, text = "", className = "") {
  const element = parent.appendChild(document.createElement(tagName));
  element.textContent = String(text);
  if (className) element.className = className;
  return element;
}

/** @param {number} value @param {number} min @param {number} max */
function clampNumber(value, min, max) {
  return Math.min(max, Math.max(min, value));
}

getElement("board-pane").innerHTML = `<div id="board-frame">
  <div id="column-ruler" aria-hidden="true"></div>
  <div id="row-ruler" aria-hidden="true"></div>
  <div id="board" tabindex="0" role="grid" aria-labelledby="board-pane"><div id="cells" role="rowgroup"></div><div id="active-sub-board" hidden></div></div>
  <p id="caption"></p>
</div>`;

/** In row-major order. @type {HTMLElement[]} */
let cellElements = [];
/** The index in `cellElements` of the keyboard cursor. */
let cursorIndex = 0;

/** @param {number} cellIndex */
function setCursor(cellIndex) {
  cellElements[cursorIndex]?.removeAttribute("aria-selected");
  cursorIndex = cellIndex;
  cellElements[cursorIndex].ariaSelected = "true";
  getElement("board").setAttribute("aria-activedescendant", cellElements[cursorIndex].id);
}

/** Moves the cursor, wrapping at the edges. Returns false if `key` is not an arrow key. @param {string} key */
function moveCursor(key) {
  const cellsPerSide = Math.sqrt(cellElements.length);
  const offset = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -cellsPerSide, ArrowDown: cellsPerSide }[key];
  if (!offset) return false;
  setCursor((cursorIndex + offset + cellElements.length) % cellElements.length);
  return true;
}

/** Rebuilds the cell elements and the rulers, unless they already fit `board`. @param {BoardView} board */
function layOutBoard(board) {
  const { cellsPerSide } = board;
  const isPartial = Boolean(board.caption);
  const grid = getElement("cells");
  const layoutKey = `${cellsPerSide} ${isPartial}`;
  if (grid.dataset.layoutKey === layoutKey) return;
  grid.dataset.layoutKey = layoutKey;

  getElement("board").style.setProperty("--cells-per-side", String(cellsPerSide));
  getElement("board").classList.toggle("dense", cellsPerSide > MAX_LABELLED_SIDE);
  grid.replaceChildren();
  cellElements = [];
  for (let row = 0; row < cellsPerSide; row++) {
    const rowElement = appendElement(grid, "div");
    rowElement.role = "row";
    for (let col = 0; col < cellsPerSide; col++) {
      const cellElement = appendElement(rowElement, "div");
      cellElement.role = "gridcell";
      cellElement.id = `cell-${row}-${col}`;
      cellElements.push(cellElement);
    }
  }
  setCursor(0);
  drawRulers(cellsPerSide, isPartial ? "+" : "");
}

/** @param {number} cellsPerSide @param {string} prefix "+" if the labels are offsets from the first visible cell. */
function drawRulers(cellsPerSide, prefix) {
  const labelInterval = Math.ceil(cellsPerSide / MAX_RULER_LABELS);
  for (const ruler of [getElement("row-ruler"), getElement("column-ruler")]) {
    ruler.replaceChildren();
    for (let index = 0; index < cellsPerSide; index++) {
      appendElement(ruler, "span", index % labelInterval === 0 ? `${prefix}${index}` : "");
    }
  }
}

/** @param {BoardView} board @param {number} cellIndex @returns {[row: number, col: number]} */
function getCellCoordinates(board, cellIndex) {
  const [firstRow, firstCol] = board.origin;
  return [firstRow + Math.floor(cellIndex / board.cellsPerSide), firstCol + (cellIndex % board.cellsPerSide)];
}

/** Returns the accessible name of a cell. @param {BoardView} board @param {number} cellIndex */
function formatCellName(board, cellIndex) {
  const [classes, label] = board.cells[cellIndex];
  const contentClass = /special|tile|promised/.exec(classes)?.[0] ?? "empty";
  const highlightClass = /own|fault/.exec(classes)?.[0];
  const coordinates = getCellCoordinates(board, cellIndex).join(", ");
  const name = `(${coordinates}) ${board.ariaLabels[contentClass]} ${label.replace("∘", "")}`.trimEnd();
  return highlightClass ? `${name}, ${board.ariaLabels[highlightClass]}` : name;
}

/** @param {BoardView} board @param {number} cellIndex */
function drawCell(board, cellIndex) {
  const [classes, label, regionId] = board.cells[cellIndex];
  let className = `cell ${classes}`;
  if (cellIndex >= board.cellsPerSide && board.cells[cellIndex - board.cellsPerSide][2] !== regionId) className += " border-top";
  if (cellIndex % board.cellsPerSide > 0 && board.cells[cellIndex - 1][2] !== regionId) className += " border-left";
  const name = formatCellName(board, cellIndex);

  // Skipping redundant DOM writes keeps a 64 × 64 board fast.
  const element = cellElements[cellIndex];
  if (element.className !== className) element.className = className;
  if (element.textContent !== label) element.textContent = label;
  if (element.ariaLabel !== name) element.ariaLabel = name;
}

/** Outlines the active sub-board, clipped to the visible cells. @param {BoardView} board */
function drawActiveSubBoard(board) {
  const outline = getElement("active-sub-board");
  outline.hidden = !board.activeSubBoard;
  if (!board.activeSubBoard) return;
  const [row, col, size] = board.activeSubBoard;
  const top = row - board.origin[0];
  const left = col - board.origin[1];
  const insets = [top, board.cellsPerSide - left - size, board.cellsPerSide - top - size, left];
  outline.className = board.isSplit && size <= board.cellsPerSide ? "split" : "";
  outline.style.inset = insets.map((inset) => `${(100 * clampNumber(inset, 0, board.cellsPerSide)) / board.cellsPerSide}%`).join(" ");
}

/** @param {BoardView} board */
function drawBoard(board) {
  layOutBoard(board);
  for (const cellIndex of board.cells.keys()) drawCell(board, cellIndex);
  getElement("caption").textContent = board.caption ?? "";
  drawActiveSubBoard(board);
}

/**
 * Centres `item` in `pane` unless it is fully visible. Unlike `scrollIntoView`, this never scrolls the page.
 * @param {HTMLElement} pane @param {?Element} item
 */
function scrollPaneToItem(pane, item) {
  if (!item) return;
  const paneRect = pane.getBoundingClientRect();
  const itemRect = item.getBoundingClientRect();
  if (itemRect.top < paneRect.top || itemRect.bottom > paneRect.bottom) {
    pane.scrollTop += itemRect.top - paneRect.top - Math.max(0, paneRect.height - itemRect.height) / 2;
  }
}

/** @param {StackView} stack */
function drawStack(stack) {
  const list = getElement("stack");
  getElement("stack-title").textContent = stack.title;
  list.replaceChildren();
  for (const row of stack.rows) {
    const item = appendElement(list, "li", "", row.isSelected ? "selected" : "");
    item.dataset.frame = String(row.index);
    appendElement(item, "code", row.text);
    if (row.callSite) appendElement(item, "small", row.callSite);
  }
  scrollPaneToItem(list, list.querySelector(".selected"));
}

/** @param {CodeView} code */
function drawCode(code) {
  const list = getElement("code");
  while (list.children.length > code.lines.length) list.lastElementChild?.remove();
  for (const [index, [lineNumber, text]] of code.lines.entries()) {
    const item = /** @type {HTMLElement} */ (list.children[index] ?? appendElement(list, "li"));
    const isCurrent = lineNumber === code.currentLine;
    if (item.textContent !== text) item.textContent = text;
    item.dataset.line = String(lineNumber);
    item.classList.toggle("current", isCurrent);
    item.classList.toggle("flagged", code.flaggedLines.includes(lineNumber));
    item.ariaCurrent = isCurrent ? "step" : null;
  }
  getElement("values").textContent = code.values ?? "";
  scrollPaneToItem(list, list.querySelector(".current"));
}

/** Draws each pane that has data, and hides the others. @param {Panes} panes */
function drawPanes({ board, stack, code }) {
  const { classList } = getElement("panes");
  classList.toggle("has-board", Boolean(board));
  classList.toggle("has-stack", Boolean(stack));
  classList.toggle("has-code", Boolean(code));
  if (board) drawBoard(board);
  if (stack) drawStack(stack);
  if (code) drawCode(code);
}

/** Returns the index of the cell that is the target of `event`, or -1. @param {Event} event */
function findTargetCellIndex(event) {
  return cellElements.indexOf(/** @type {HTMLElement} */ (event.target));
}

/** Copies the URL to the clipboard, and briefly shows `feedbackText` on `button`. @param {HTMLElement} button @param {string} feedbackText */
function copyLink(button, feedbackText) {
  // A second click must not save `feedbackText` as the original.
  button.dataset.originalText ??= button.textContent ?? "";
  const { originalText } = button.dataset;
  navigator.clipboard?.writeText(location.href).catch(() => {});
  button.textContent = feedbackText;
  setTimeout(() => {
    button.textContent = originalText;
    delete button.dataset.originalText;
  }, COPY_FEEDBACK_MS);
}
