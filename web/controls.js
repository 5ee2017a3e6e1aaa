// The playback buttons, the step slider, and the progress bar of a running job.
"use strict";

/** The slider's resolution. A longer run is scaled to it. */
const MAX_SLIDER_VALUE = 100_000n;

const stepSlider = /** @type {HTMLInputElement} */ (getElement("slider"));

/** Returns the slider value that represents the last step. */
function getSliderMaximum() {
  const lastStep = BigInt(state.lastStep);
  return lastStep < MAX_SLIDER_VALUE ? lastStep : MAX_SLIDER_VALUE;
}

/** Updates the slider, the play button and the progress bar from `state`. */
function updateControls() {
  const { request } = state;
  const isPlaying = request.kind === "playback";
  const sliderMaximum = getSliderMaximum();
  stepSlider.max = String(sliderMaximum);
  stepSlider.value = String((BigInt(state.step) * sliderMaximum) / (BigInt(state.lastStep) || 1n));
  stepSlider.ariaValueText = state.step;
  getElement("play").textContent = labels[isPlaying ? "player-pause" : "player-play"];
  getElement("output").ariaLive = isPlaying ? "off" : "polite";
  getElement("controls").hidden = !state.hasTimeline;
  getElement("job-status").hidden = request.kind !== "job";
  if (request.kind === "job") getElement("progress").setAttribute("value", String(request.progress));
}

function togglePlayback() {
  if (state.request.kind === "playback") dispatchUserEvent("stop");
  else runCommands("play");
}

function seekToSliderValue() {
  const step = (BigInt(stepSlider.value) * BigInt(state.lastStep)) / (getSliderMaximum() || 1n);
  dispatchUserEvent({ seekToStep: String(step) });
}

for (const button of document.querySelectorAll("[data-commands]")) {
  button.addEventListener("click", () => runCommands(button.getAttribute("data-commands") ?? ""));
}
getElement("play").onclick = togglePlayback;
getElement("cancel").onclick = () => dispatchUserEvent("cancel");
stepSlider.oninput = seekToSliderValue;
