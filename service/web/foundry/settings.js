// Players can read world settings, so the key, the seed and imported maps are kept in the game master's browser.

export const ID = "hexfarer";

const menu = (...ids) => Object.fromEntries(ids.map((id) => [id, id.replaceAll("_", " ") || "none"]));
const SETTINGS = {
  url: { name: "Service URL", type: String, default: "http://hexfarer.invalid" },
  key: { name: "Key", hint: "Only if the service has keys. Kept in this browser.", scope: "client", type: String, default: "" },
  seed: {
    name: "Campaign seed",
    hint: "It fixes all the weather. Kept in this browser, away from the players, so note it down.",
    scope: "client",
    type: String,
    default: "",
  },
  day: { name: "Today", hint: "Day 1 is midwinter's 1 January. Travel moves it on.", type: Number, default: 120 },
  region: { name: "Region", type: String, default: "", choices: menu("", "known_world_coast", "sea_of_dread", "sind_coast") },
  climate: {
    name: "Climate",
    type: String,
    default: "temperate",
    choices: menu("temperate", "maritime", "continental", "subarctic", "tropical", "desert", "none"),
  },
  houseRules: { name: "House rules", hint: 'As JSON, such as {"stability_tie": "holds"}.', type: String, default: "" },
  sky: {
    name: "More about the sky",
    hint: 'As JSON, such as {"hemisphere": "south", "year_length": 336}. It may hold overrides or a climate of your own.',
    scope: "client",
    type: String,
    default: "",
  },
  advanceClock: { name: "Advance the clock with each day", type: Boolean, default: true },
  sceneWeather: { name: "Set the scene's weather", type: Boolean, default: true },
  boat: { config: false, type: Object, default: {} },
  party: { config: false, type: Object, default: { speed_inches: 12 } },
  journey: { config: false, type: Object, default: {} },
  maps: { config: false, scope: "client", type: Object, default: {} },
  macrosMade: { config: false, type: Array, default: [] },
};

export function registerSettings() {
  for (const [key, options] of Object.entries(SETTINGS)) game.settings.register(ID, key, { scope: "world", config: true, ...options });
}

export const setting = (key) => game.settings.get(ID, key);
export const store = (key, value) => game.settings.set(ID, key, value);

export function jsonSetting(key) {
  try {
    return JSON.parse(setting(key).trim() || "{}");
  } catch {
    throw new Error(`the setting "${SETTINGS[key].name}" is not valid JSON.`);
  }
}
