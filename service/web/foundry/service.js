// Asking the service with the campaign's settings, and posting what it says.
import { call, newSeed } from "./client.js";
import { jsonSetting, setting, store } from "./settings.js";

const SCENE_WEATHER = { none: "", rain: "rain", heavy_rain: "rainStorm", snow: "snow", heavy_snow: "blizzard" };

export const service = () => ({ url: setting("url"), key: setting("key").trim() });
export const lookUp = async (name) => (await call(service(), `v1/${name}`))[name];
export const sky = () => ({ region: setting("region") || null, climate: setting("climate"), ...jsonSetting("sky") });

export async function seed() {
  if (!setting("seed")) {
    await store("seed", newSeed());
    ui.notifications.info("Hexfarer made a campaign seed for this browser. If you already have one, put it in the settings.");
  }
  return setting("seed");
}

/** Any calculation, such as ask("boats/load", {boat}). */
export function ask(path, body = {}) {
  return call(service(), `v1/${path}`, { house_rules: jsonSetting("houseRules"), ...body });
}

/** As `ask`, and the answer goes to chat. */
export async function post(path, body = {}, { whisper = false } = {}) {
  const reply = await ask(path, { ...body, chat: "foundry" });
  const masters = game.users.filter((user) => user.isGM).map((user) => user.id);
  await ChatMessage.create({ content: reply.chat, whisper: whisper ? masters : [] });
  return reply;
}

export async function showOnScene(day) {
  if (setting("sceneWeather")) await canvas.scene?.update({ weather: SCENE_WEATHER[day.precipitation] });
}

export async function passDay() {
  await store("day", setting("day") + 1);
  if (setting("advanceClock")) await game.time.advance(24 * 60 * 60);
}
