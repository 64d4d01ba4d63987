// The player's settings, which this browser remembers.

const KEY = "cardtable.preferences.1";
export const PACES = { relaxed: 1.6, normal: 1, fast: 0.25 };
const DEFAULTS = {
  fourColours: false,
  autoplay: true,
  winnable: false,
  felt: "green",
  pace: "normal",
  bot: "strong",
};

function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY));
  } catch {
    return null;
  }
}

export const preferences = { ...DEFAULTS, ...stored() };

/** What to multiply a pause by. */
export const pace = () => PACES[preferences.pace];

export function prefer(changes = {}) {
  Object.assign(preferences, changes);
  document.body.classList.toggle("four-colours", preferences.fourColours);
  document.body.dataset.felt = preferences.felt;
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences));
  } catch {
    // Storage is switched off, so the settings last until the page closes.
  }
}
