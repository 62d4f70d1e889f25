// The campaign's settings, kept in this browser.
import { newSeed } from "./client.js";
import { notice } from "./dom.js";

const STORE = "hexfarer.campaign";
const fresh = () => ({
  version: 1,
  seed: newSeed(),
  day: 120,
  sky: { climate: "temperate", hemisphere: "north", year_length: 365 },
  overrides: [],
  house_rules: {},
  party: [{ name: "The party", speed_inches: 9 }],
  encounters: { checks: 1, in_10: 1 },
  boat: { vessel: "longboat", rowers: 10, cargo_cn: 8000, propulsion: "best", animals: {} },
  map: {},
  errand: {},
  journey: {},
});

/** The campaign in this text, or null if it is not one. */
function parsed(text) {
  const kind = (value) => Object.prototype.toString.call(value);
  try {
    const saved = JSON.parse(text);
    const fits = Object.entries(fresh()).every(([name, usual]) => kind(saved[name]) === kind(usual));
    return fits && saved.version === 1 ? saved : null;
  } catch {
    return null;
  }
}

export const campaign = parsed(localStorage.getItem(STORE)) ?? fresh();
export const sky = () => ({ ...campaign.sky, overrides: campaign.overrides });

export function save(changes = {}) {
  Object.assign(campaign, changes);
  try {
    localStorage.setItem(STORE, JSON.stringify(campaign));
  } catch {
    localStorage.setItem(STORE, JSON.stringify({ ...campaign, map: {}, journey: {} }));
    notice("This map is too large for the browser to keep. Use Export, under Campaign, before you close the page.");
  }
}

export function replaceCampaign(text) {
  const imported = parsed(text);
  if (imported) save(imported);
  return Boolean(imported);
}

// Another tab's changes are taken in, so that a later save here does not undo them.
addEventListener("storage", (event) => {
  if (event.key === STORE) Object.assign(campaign, parsed(event.newValue));
});
