// The game's clock. The server keeps the time; the page tells it whether the player is here.

import { request } from "./api.js";

/** Each heartbeat also finds out whether the server is there, and whether the game has moved on. */
const HEARTBEAT_MS = 3000;

/** Keeps the server informed, and returns a function that gives the seconds played. */
export function keepTime(table) {
  const { signal } = table;
  let reading = null;
  let lastState = null;
  let highest = 0;
  let isBeating = false;

  function note({ seconds, clock_runs_for: runsFor }) {
    reading = { seconds, runsFor, at: performance.now() };
  }

  function seconds() {
    if (lastState !== table.state) note(table.state);
    lastState = table.state;
    if (lastState.outcome) return lastState.seconds;
    const elapsed = Math.min((performance.now() - reading.at) / 1000, reading.runsFor);
    highest = Math.max(highest, reading.seconds + elapsed);
    return highest;
  }

  function pause() {
    note({ seconds: seconds(), clock_runs_for: 0 });
    request(table.path("clock"), { running: false }, { keepalive: true }).catch(() => {});
  }

  async function beat() {
    if (document.hidden || isBeating) return;
    isBeating = true;
    const asked = table.state;
    const answer = await request(table.path("clock"), { running: true }, { signal }).catch(
      () => {},
    );
    isBeating = false;
    if (!answer || document.hidden || asked !== table.state) return;
    note(answer);
    const hasMovedOn = ["version", "outcome"].some((key) => answer[key] !== asked[key]);
    if (hasMovedOn && !table.isBusy) table.catchUp();
  }

  const timer = setInterval(beat, HEARTBEAT_MS);
  const onVisibility = () => (document.hidden ? pause() : beat());
  document.addEventListener("visibilitychange", onVisibility, { signal });
  addEventListener("pagehide", pause, { signal });
  addEventListener("focus", beat, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    pause();
  });
  onVisibility();
  return seconds;
}
