// The single questions. Each takes its request's fields, and without them asks in a dialog.
import { DIRECTIONS, exposedPeople, spoken } from "./client.js";
import { askFor } from "./dialogs.js";
import { effects, party } from "./party.js";
import { ask, lookUp, passDay, post, seed, showOnScene, sky } from "./service.js";
import { setting, store } from "./settings.js";

const ids = async (name) => (await lookUp(name)).map((entry) => entry.id);
const fromToday = async () => ({ ...sky(), seed: await seed(), day: setting("day") });
const today = async () => (await ask("weather", await fromToday())).days[0];
const heading = { label: "Heading", choices: DIRECTIONS };

export async function weather(fields = {}) {
  const reply = await post("weather", { ...(await fromToday()), ...fields });
  await showOnScene(reply.days[0]);
  return reply;
}

export async function forecast(fields = {}) {
  return post("weather", { ...(await fromToday()), days: 7, ...fields }, { whisper: true });
}

export async function nextDay() {
  await passDay();
  return weather();
}

export async function hexCost(leg) {
  leg ??= await askFor("Cost of a hex", {
    terrain: { label: "Terrain", choices: await ids("terrains") },
    road: { label: "By road", value: false },
    along_river: { label: "Along a river", value: false },
    river_crossings: { label: "Rivers to cross", value: 0 },
    bridge: { label: "Bridged", value: false },
    moves: { label: "Or a price by hand", type: "number" },
  });
  return post("movement/cost", { legs: [leg], party: await party() });
}

async function askForBoat() {
  const last = setting("boat");
  const number = (name) => [name, { label: spoken(name), value: last[name] ?? 0 }];
  const { animals = "", ...boat } = await askFor("Load a boat", {
    vessel: { label: "vessel", choices: await ids("vessels"), value: last.vessel },
    ...Object.fromEntries(["rowers", "sailors", "passengers", "casualties", "cargo_cn"].map(number)),
    animals: {
      label: "animals, as in: 2 riding horse, 1 dog",
      value: Object.entries(last.animals ?? {}).map(([name, count]) => `${count} ${name}`).join(", "),
    },
  });
  boat.animals = {};
  for (const part of animals.split(",").filter((text) => text.trim())) {
    const [, count, name] = part.trim().match(/^(\d*)\s*(.*?)(?:s|en)?$/);
    boat.animals[name] = (boat.animals[name] ?? 0) + Number(count || 1);
  }
  const aboard = ["rowers", "sailors", "passengers", "casualties"].reduce((sum, name) => sum + (boat[name] ?? 0), 0);
  return { ...boat, effects_cn: effects().slice(0, aboard) };
}

/** The boat is remembered for the other macros. */
export async function loadBoat(boat) {
  boat ??= await askForBoat();
  const reply = await post("boats/load", { boat });
  await store("boat", boat);
  return reply;
}

async function theBoat() {
  if (!setting("boat").vessel) await loadBoat();
  return setting("boat");
}

export async function stability(fields) {
  const boat = await theBoat();
  if (!fields) {
    const { conditions } = await today();
    const box = (name) => [name, { label: spoken(name), value: conditions.includes(name) }];
    const { face, ...boxes } = await askFor("Check stability", {
      ...Object.fromEntries(["heavy_wind", "heavy_rain", "heavy_snow"].map(box)),
      face: { label: "Your own d12, if rolled", type: "number" },
    });
    fields = { conditions: Object.keys(boxes).filter((name) => boxes[name]), dice: { stability: face ? [face] : [] } };
  }
  return post("boats/stability", { boat, ...fields });
}

export async function sail(fields) {
  const boat = await theBoat();
  if (!fields) {
    const [dawn] = (await today()).watches;
    const strengths = (await lookUp("winds")).map((wind) => [wind.strength, `${wind.strength} ${wind.name}`]);
    fields = await askFor("Sail", {
      heading,
      wind_from: { label: "Wind from", choices: DIRECTIONS, value: dawn.wind_from },
      strength: { label: "Strength", choices: strengths, value: dawn.strength },
      shipped_water: { label: "Water aboard", value: false },
    });
  }
  return post("sailing/speed", { boat, ...fields });
}

export async function storm(fields) {
  const boat = await theBoat();
  if (!fields) {
    fields = await askFor("Weather a storm", {
      strength: { label: "Weather", choices: [[10, "storm"], [11, "gale"], [12, "hurricane"]], value: 10 },
      hours: { label: "Hours", value: 4 },
      heading,
      hull_points: { label: "Hull points left, if not full", type: "number" },
      land_in_path: { label: "Land in its path", value: false },
      exposed: { label: "On deck, with saves: Aleena 15, Rolf 12" },
    });
    fields.exposed = exposedPeople(fields.exposed);
  }
  return post("sailing/storm", { boat, ...fields });
}
