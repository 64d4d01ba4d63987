// Watching the solver's solution, with pause, step and speed.

import { $, button } from "./dom.js";
import { offer, showControls } from "./messages.js";
import { PACES, pace, prefer, preferences } from "./preferences.js";
import { counted } from "./words.js";

/** In milliseconds: the pause after a move, and after one of a string of deals. */
const [AFTER_MOVE, AFTER_DEAL] = [350, 60];

const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export function watchSolution(table) {
  const watching = new AbortController();
  const { signal } = watching;
  let isPaused = false;
  let isRunning = false;

  const stop = () => watching.abort();
  const playButton = button("Pause", () => setPaused(!isPaused));
  const speedButton = button("", changeSpeed);
  const stepButton = button("Step", () => {
    setPaused(true);
    step();
  });
  showControls("Solution", [playButton, stepButton, speedButton, button("Stop", stop)]);
  const caption = $("#offer p");

  function show() {
    playButton.textContent = isPaused ? "Play" : "Pause";
    speedButton.textContent = `Speed: ${preferences.pace}`;
    if (table.state.solution)
      caption.textContent = `${counted(table.state.solution, "move")} to go`;
  }

  function changeSpeed() {
    const names = Object.keys(PACES);
    prefer({ pace: names[(names.indexOf(preferences.pace) + 1) % names.length] });
    show();
  }

  function setPaused(wanted) {
    isPaused = wanted;
    show();
    if (!isRunning) run();
  }

  async function step() {
    const state = await table.act("follow", () => !signal.aborted);
    if (!state?.solution || !caption.isConnected) stop();
    show();
    return state;
  }

  async function run() {
    isRunning = true;
    while (!isPaused && !signal.aborted) {
      const state = await step();
      if (!state) break;
      if (state.dealing) await sleep(AFTER_DEAL * pace());
      else await table.animation.then(() => sleep(AFTER_MOVE * pace()));
    }
    isRunning = false;
  }

  table.addEventListener("touch", stop, { signal });
  table.signal.addEventListener("abort", stop, { signal });
  addEventListener("dialog", () => setPaused(true), { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && !$("dialog") && stop(), { signal });
  signal.addEventListener("abort", () => caption.isConnected && offer());
  setPaused($("dialog") !== null);
}
