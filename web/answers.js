// Translates taps on the board, code, stack and output panes into the equivalent command lines.
"use strict";

const CELLS_PER_TILE = 3;

/** The indices of the cells selected so far for a new tile. @type {number[]} */
let selectedCellIndices = [];
/** Whether the command line contains a partial answer that was entered by taps. */
let hasPartialAnswer = false;

/** Returns the closest ancestor of the target of `event` that matches `selector`. @param {Event} event @param {string} selector @returns {?HTMLElement} */
function findClosestTarget(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/** Puts `text` on the command line without focusing it, so that no on-screen keyboard opens. @param {string} text */
function setPartialAnswer(text) {
  promptInput.value = text;
  hasPartialAnswer = true;
}

/** Clears the selected cells, and any text that taps have put on the command line. */
function clearPartialAnswer() {
  for (const cell of document.querySelectorAll(".cell.selected")) cell.classList.remove("selected");
  selectedCellIndices = [];
  if (hasPartialAnswer) promptInput.value = "";
  hasPartialAnswer = false;
}

/**
 * Removes the tile on a covered cell, or toggles the selection of an empty one. The third selected cell places a tile.
 * @param {BoardView} board @param {number} cellIndex
 */
function editTileAtCell(board, cellIndex) {
  const [classes] = board.cells[cellIndex];
  if (classes.includes("tile")) {
    sendLine(`remove ${getCellCoordinates(board, cellIndex).join(" ")}`);
    return;
  }
  if (classes.includes("special")) return;
  const isSelected = cellElements[cellIndex].classList.toggle("selected");
  if (isSelected) selectedCellIndices.push(cellIndex);
  else selectedCellIndices = selectedCellIndices.filter((index) => index !== cellIndex);
  if (selectedCellIndices.length === CELLS_PER_TILE) {
    const coordinates = selectedCellIndices.flatMap((index) => getCellCoordinates(board, index));
    sendLine(`place ${coordinates.join(" ")}`);
  }
}

/** Appends `letter` to the partial answer unless it is present, since an ordering lists each tile once. @param {string} letter */
function appendLetter(letter) {
  if (!promptInput.value.split(" ").includes(letter)) setPartialAnswer(`${promptInput.value}${letter} `);
}

/**
 * Returns the quadrant of the active sub-board that contains a cell ("tl", "tr", "bl" or "br"), or null if it is outside.
 * @param {BoardView} board @param {number} row @param {number} col
 */
function findQuadrant(board, row, col) {
  const [top, left, size] = board.activeSubBoard ?? [0, 0, state.side];
  const rowOffset = row - top;
  const colOffset = col - left;
  if (Math.min(rowOffset, colOffset) < 0 || Math.max(rowOffset, colOffset) >= size) return null;
  return (rowOffset < size / 2 ? "t" : "b") + (colOffset < size / 2 ? "l" : "r");
}

/** Answers the open question with a cell, or explains the cell if there is no question. @param {BoardView} board @param {number} cellIndex */
function activateCell(board, cellIndex) {
  if (state.request.kind === "confirmation") return;
  const [row, col] = getCellCoordinates(board, cellIndex);
  const [, label] = board.cells[cellIndex];
  switch (state.expected) {
    case "tiles":
      editTileAtCell(board, cellIndex);
      break;
    case "cell":
      sendLine(`answer ${row} ${col}`);
      break;
    case "letters":
      appendLetter(label);
      break;
    case "command":
      sendLine(`why ${row} ${col}`);
      break;
    case "quadrant": {
      const quadrant = findQuadrant(board, row, col);
      if (quadrant) sendLine(`answer ${quadrant}`);
      break;
    }
  }
}

/** Performs the action that src/web/command_spans.rs has assigned to `button`. @param {HTMLElement} button */
function activateCommandButton(button) {
  const { action, commandLine = "" } = button.dataset;
  if (action === "run") runCommands(commandLine);
  else if (action === "type") prefillPrompt(commandLine);
  else if (action === "edit") openEditor();
  else filePicker.click();
}

/** @param {MouseEvent} event */
function handleBoardClick(event) {
  const cellIndex = findTargetCellIndex(event);
  if (currentPanes.board && cellIndex >= 0) activateCell(currentPanes.board, cellIndex);
}

/** @param {KeyboardEvent} event */
function handleBoardKeyDown(event) {
  if (event.key === "Enter" && state.expected === "nextPage") sendLine("");
  else if (currentPanes.board && ["Enter", " "].includes(event.key)) activateCell(currentPanes.board, cursorIndex);
  else if (!moveCursor(event.key)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** @param {MouseEvent} event */
function handleCodeClick(event) {
  const lineNumber = findClosestTarget(event, "li")?.dataset.line;
  if (lineNumber && state.expected === "line") sendLine(`answer ${lineNumber}`);
}

/** @param {MouseEvent} event */
function handleStackClick(event) {
  const frameIndex = findClosestTarget(event, "li")?.dataset.frame;
  const row = currentPanes.stack?.rows.find(({ index }) => String(index) === frameIndex);
  if (!row) return;
  if (state.expected === "frame") setPartialAnswer(row.arguments ?? "");
  else runCommands(`frame ${row.index}`);
}

/** @param {MouseEvent} event */
function handleOutputClick(event) {
  const option = findClosestTarget(event, "[data-option]");
  if (option && state.expected === "choice") {
    sendLine(`answer ${option.dataset.option}`);
    return;
  }
  const button = findClosestTarget(event, "button.command");
  // A tap anywhere in a table row activates the row's button, if it has exactly one.
  const rowButtons = findClosestTarget(event, "tr")?.querySelectorAll("button");
  if (button) activateCommandButton(button);
  else if (rowButtons?.length === 1) activateCommandButton(rowButtons[0]);
}

getElement("board").onclick = handleBoardClick;
// A click does not move the keyboard focus to the board. Only Tab does.
getElement("board").onmousedown = (event) => event.preventDefault();
getElement("board").onkeydown = handleBoardKeyDown;
getElement("code").onclick = handleCodeClick;
getElement("stack").onclick = handleStackClick;
getElement("output").onclick = handleOutputClick;
