// The player's settings, which this browser remembers and its tabs share.

const KEY = "cardtable.preferences.1";
export const PACES = { relaxed: 1.6, normal: 1, fast: 0.25 };
const DEFAULTS = {
  fourColours: false,
  autoplay: true,
  winnable: false,
  difficulty: "any",
  felt: "green",
  pace: "normal",
  /** Null leaves the choice to the server. */
  bot: null,
};

/** `area` is "localStorage" or "sessionStorage". A browser may have either switched off. */
export function recall(area, key) {
  try {
    return JSON.parse(window[area].getItem(key));
  } catch {
    return null;
  }
}

export function remember(area, key, value) {
  try {
    window[area].setItem(key, JSON.stringify(value));
  } catch {
    // The value then lasts until the page closes.
  }
}

export const preferences = { ...DEFAULTS };

/** What to multiply a pause by. */
export const pace = () => PACES[preferences.pace] ?? 1;

function apply(changes) {
  Object.assign(preferences, recall("localStorage", KEY), changes);
  document.body.classList.toggle("four-colours", preferences.fourColours);
  document.body.dataset.felt = preferences.felt;
}

/** Only the changes are written over what is stored, since another tab may have changed the rest. */
export function prefer(changes) {
  remember("localStorage", KEY, { ...recall("localStorage", KEY), ...changes });
  apply(changes);
}

export function loadPreferences() {
  apply();
  addEventListener("storage", () => apply());
}
