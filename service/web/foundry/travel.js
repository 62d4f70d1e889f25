// Routes over the scene, and a journey kept between evenings.
import { readMap } from "./client.js";
import { askFor } from "./dialogs.js";
import { party } from "./party.js";
import { hexAt, layout, moveToken, sceneMap, selectedToken } from "./scene.js";
import { ask, passDay, post, seed, service, showOnScene, sky } from "./service.js";
import { setting, store } from "./settings.js";

const moved = (hex, shift, sign = 1) => hex.map((number, axis) => number + sign * shift[axis]);

/** Lays a map file over this scene, with the hex `anchor` under the selected token. With no file, Regions count again. */
export async function importMap(fields) {
  const token = selectedToken();
  const { file, anchor = "" } = fields ?? await askFor("Import a map", {
    file: { label: "Text Mapper, .wxx, CSV or saved JSON", type: "file" },
    anchor: { label: "The token stands on (a place, or a hex such as 0203)" },
  });
  const maps = { ...setting("maps"), [canvas.scene.id]: undefined };
  if (file) {
    const { map } = await readMap(service(), file);
    const [hex] = (await ask("routes", { map, from: anchor, to: anchor, boat: { vessel: "raft", rowers: 1 } })).hexes;
    const shift = moved(hexAt(token.center), hex, -1);
    const [stagger, tops] = (map.layout ?? "even-q").split("-");
    if (!layout().endsWith(tops) || layout().startsWith(stagger) === Boolean(shift[tops === "q" ? 0 : 1] % 2)) {
      throw new Error(`the map's hexes (${stagger}-${tops}) do not line up with this scene's. Check the token's hex and the grid type.`);
    }
    maps[canvas.scene.id] = { map, shift };
  }
  await store("maps", maps);
  ui.notifications.info(`Hexfarer now takes this scene's terrain from ${file ? "the imported map" : "its Regions"}.`);
}

async function trip({ legs, withBoat, pressOn }, members) {
  const boat = withBoat ? setting("boat") : null;
  return { legs, party: members, boat, weather: sky(), seed: await seed(), day: setting("day"), foul_weather: pressOn ? "press_on" : "shelter" };
}

/** Whispers the route and its odds, and makes it the journey. `to` is a token's, note's or label's name, or a hex. */
export async function route(fields) {
  const token = selectedToken();
  const { map, shift } = await sceneMap(token);
  const marks = [...canvas.scene.notes.map((note) => [note.label, note]), ...canvas.tokens.placeables.map((other) => [other.name, other.center])];
  const places = new Map(marks.map(([name, point]) => [name, moved(hexAt(point), shift, -1)]));
  const [target] = game.user.targets;
  const names = [...new Set([...Object.keys(map.labels ?? {}), ...places.keys()])].filter((name) => name && name !== token.name);
  const { to, hex, withBoat, pressOn } = fields ?? await askFor("Route", {
    to: { label: "To", choices: names.map((name) => [name, name]), value: target?.name },
    hex: { label: "Or a hex, as column,row" },
    ...(setting("boat").vessel && {
      withBoat: { label: "Take the boat", value: false },
      pressOn: { label: "Press on in foul weather", value: false },
    }),
  });
  if (!to && !hex) throw new Error("put a token or a map note on the destination, or give its hex.");
  if (target) places.set(target.name, moved(hexAt(target.center), shift, -1));
  const goal = hex ?? places.get(to) ?? to;
  const labels = { ...map.labels, ...(!hex && places.has(to) && { [to.slice(0, 200)]: goal }) };
  const members = await party();
  const errand = { map: { ...map, labels }, from: moved(hexAt(token.center), shift, -1), to: goal, party: members, weather: sky() };
  const found = await post("routes", { ...errand, boat: withBoat ? setting("boat") : null }, { whisper: true });
  if (found.legs.length) {
    // Players can read the stored journey and its daily cards, so the names of places on the way are left out.
    const legs = found.legs.map((leg) => ({ ...leg, label: null }));
    const journey = { legs, withBoat, pressOn, hexes: found.hexes.map((at) => moved(at, shift)), token: token.id, resume: null };
    await store("journey", journey);
    await post("forecasts", await trip(journey, members), { whisper: true });
  }
  return found;
}

/** Plays today, moves the token and the clock, and keeps the journey for next time. */
export async function travel(fields = {}) {
  const journey = setting("journey");
  if (!journey.legs) throw new Error('no journey is under way. Run "Hexfarer: Route" first.');
  const request = await trip(journey, await party({ asking: false }));
  const resume = journey.resume && { ...journey.resume, seed: request.seed, day: request.day };
  const played = await post("journeys", { ...request, resume, days: 1, ...fields });
  // The seed is taken out, because players can read world settings.
  await store("journey", played.resume ? { ...journey, resume: { ...played.resume, seed: "" } } : { legs: null });
  for (const day of played.log) {
    await showOnScene(day.weather);
    await passDay();
  }
  const token = canvas.tokens?.get(journey.token);
  if (token) await moveToken(token, journey.hexes[Math.floor(played.position.hexes_from_start + 0.5)]);
  return played;
}
