// Links to a step, which are URL fragments such as `#board=8,0,1&step=25`.
"use strict";

/** Opens the step in the URL fragment. Returns false if the fragment has no `board` parameter. */
function openLinkFromUrl() {
  const parameters = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (!parameters.board) return false;
  dispatchUserEvent({ openLink: { ...parameters, board: parameters.board } });
  return true;
}

/** Puts a link to the current step in the address bar and on the clipboard, or explains why there is none. */
function copyStepLink() {
  const linkJson = engine.getStepLink();
  if (linkJson === undefined) {
    closeMenu();
    showNotice("web-no-link");
    return;
  }
  // Commas are valid in a fragment, and more readable unescaped.
  const fragment = new URLSearchParams(JSON.parse(linkJson)).toString().replaceAll("%2C", ",");
  history.replaceState(null, "", `#${fragment}`);
  copyLink(getElement("link"), labels["player-linked"]);
}
