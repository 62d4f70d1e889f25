// The module's entry: its settings, its API for macros, and the ready macros.
import * as actions from "./actions.js";
import { Cancelled, escapeHtml } from "./dialogs.js";
import { ask, post } from "./service.js";
import { ID, registerSettings, setting, store } from "./settings.js";
import * as travel from "./travel.js";

const MACROS = {
  weather: "Today's weather",
  forecast: "Whispered forecast",
  nextDay: "Next day",
  hexCost: "Cost of a hex",
  loadBoat: "Load a boat",
  stability: "Check stability",
  sail: "Sail",
  storm: "Weather a storm",
  importMap: "Import a map",
  route: "Route",
  travel: "Travel one day",
};

/** Only the game master's browser calls the service. A failure becomes a notice, and the call gives null. */
const guarded = (action) => async (...values) => {
  try {
    if (!game.user.isGM) throw new Error("only a game master can ask.");
    return await action(...values);
  } catch (error) {
    if (!(error instanceof Cancelled)) ui.notifications.error(`Hexfarer: ${escapeHtml(error.message)}`);
    return null;
  }
};

Hooks.once("init", () => {
  registerSettings();
  const api = Object.entries({ ask, post, ...actions, ...travel }).map(([name, action]) => [name, guarded(action)]);
  game.modules.get(ID).api = Object.fromEntries(api);
});

Hooks.once("ready", async () => {
  if (!game.user.isGM) return;
  for (const [name, title] of Object.entries(MACROS)) {
    if (setting("macrosMade").includes(name)) continue;
    await Macro.create({ name: `Hexfarer: ${title}`, type: "script", command: `await game.modules.get("${ID}").api.${name}();` });
    await store("macrosMade", [...setting("macrosMade"), name]);
  }
});
