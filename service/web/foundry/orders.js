// Orders to the party. The service plays them, and the token, the clock, the weather and the log follow its reply.
import { clockAt, dayLength, worldTime } from "./clock.js";
import { campaign, change, checkSameDay, noteTraces, takeBack } from "./campaign.js";
import { postCards, removeTraces, showOnScene, writeLog } from "./cards.js";
import { askFor, givenOrAsked, notify, paragraph } from "./dialogs.js";
import { placeParty } from "./placing.js";
import { rulesOf } from "./rule-set.js";
import { tokenOf } from "./scene.js";
import { send } from "./service.js";
import { expeditionOf, nameOn, onDay, skyOf, wentNowhere } from "./tabletop.js";
import { inTheWorld } from "./terrain.js";

/** The campaign with the map that the party is on. If it is on none yet, the selected token becomes the party. */
export async function expedition() {
  if (!tokenOf((await campaign()).token)) await placeParty();
  return inTheWorld(await campaign());
}

export const askOfParty = (now, path, fields) => send(path, { ...expeditionOf(now), ...fields, chat: "foundry" });

async function chooseInFoulWeather(waiting) {
  const buttons = { ...(waiting.risk.has_shelter && { shelter: "Shelter for the day" }), press_on: "Press on" };
  const now = await expedition();
  const chosen = (values, foul_weather) =>
    play(now, buttons[foul_weather], { order: { go_on: true }, days: 1, foul_weather });
  return askFor("Foul weather", {}, chosen, { intro: paragraph(waiting.risk.text), buttons });
}

/** `fields` hold the order. */
export async function play(now, label, fields) {
  const [reply, rules] = await Promise.all([askOfParty(now, "expeditions", fields), rulesOf(now)]);
  checkSameDay(now);
  if (wentNowhere(reply)) {
    await postCards(reply, true);
    return reply;
  }
  await change(
    now,
    `"${label}"`,
    { state: reply.state },
    Math.max(worldTime(), clockAt(now.epoch, reply.state, rules)),
  );
  const sky = await showOnScene(tokenOf(now.token).parent, reply.today.weather);
  await noteTraces({ sky, messages: await postCards(reply), page: await writeLog(reply.log) });
  return reply.outcome === "waiting" ? chooseInFoulWeather(reply) : reply;
}

/** Any order of /v1/expeditions, such as order({step: "NE"}). `fields` are the rest of the request, such as `days` or `dice`. */
export const order = async (given, fields = {}) =>
  play(await expedition(), Object.keys(given)[0].replace("_", " "), { ...fields, order: given });

const NO_JOURNEY = 'no journey is under way. Drag the party\'s token, or run "Hexfarer: Route".';

/** Carries on with what was cut short. If a stay and a journey both wait, it asks which, unless `end_rest` says. */
export async function goOn({ end_rest, ...fields } = {}) {
  const now = await expedition();
  const { ahead } = await askOfParty(now, "expeditions");
  if (!now.state.plan && (end_rest || !ahead.pending)) throw new Error(NO_JOURNEY);
  const go = (ending) => play(now, "Go on", { ...fields, order: { go_on: true, end_rest: ending } });
  if (!now.state.plan || !ahead.pending || end_rest !== undefined) return go(end_rest);
  const buttons = { stay: "Finish that first", travel: "End it, and travel" };
  return askFor("Go on", {}, (values, button) => go(button === "travel"), { intro: paragraph(ahead.text), buttons });
}

export const travel = (fields = {}) => goOn({ days: 1, end_rest: true, ...fields });

export async function rest(given) {
  const now = await expedition();
  const form = () => ({
    days: { label: "Dawns from now", value: 1 },
    lodged: { label: "Lodged, with no checks and no rations eaten", value: false },
  });
  return givenOrAsked(given, "Rest", form, ({ days = 1, lodged }) =>
    play(now, "Rest", { order: { rest: days, lodged } }),
  );
}

export async function spend(given) {
  const now = await expedition();
  const form = () => ({
    hours: { label: "Hours", value: 4 },
    doing: { label: "Doing", placeholder: "searching the ruin" },
  });
  return givenOrAsked(given, "Spend time", form, ({ hours, doing }) => {
    if (hours === undefined) throw new Error("Say how many hours.");
    return play(now, "Spend time", { order: { spend: hours, doing } });
  });
}

/** Makes a name known to the players. Those of the party's own hex come first. */
export async function reveal(given) {
  const now = await expedition();
  const { here, state } = await askOfParty(now, "expeditions");
  const names = [...new Set([...here.names, ...Object.keys({ ...now.map.secrets, ...now.map.labels })])];
  const unknown = names.filter((name) => !state.revealed.includes(name));
  if (!unknown.length) throw new Error("the players know every name on this map.");
  const form = () => ({ name: { label: "The players learn of", choices: unknown.map((name) => [name, name]) } });
  return givenOrAsked(given, "Reveal a name", form, async ({ name: typed }) => {
    const name = nameOn(now.map, typed);
    await change(now, '"Reveal a name"', { state: { ...state, revealed: [...state.revealed, name] } });
    notify("info", `the players' cards may now name ${name}.`);
    return name;
  });
}

/** A party on a map rests until dawn. Without one, a day goes by. */
export async function nextDay() {
  const now = await campaign();
  if (tokenOf(now.token)) return rest({ days: 1 });
  const state = onDay(now.state, now.state.day + 1);
  const reply = await send("weather", { ...skyOf({ ...now, state }), house_rules: now.house_rules, chat: "foundry" });
  await change(now, '"Next day"', { state }, worldTime() + dayLength());
  await noteTraces({ sky: await showOnScene(canvas.scene, reply.days[0]), messages: await postCards(reply) });
  return reply;
}

export async function status() {
  const reply = await askOfParty(await expedition(), "expeditions");
  await postCards(reply);
  return reply;
}

/** Whispers the way to a place and its odds, and makes it the plan. `to` is a token's, note's or label's name. */
export async function route(fields) {
  const now = await expedition();
  const [target] = game.user.targets;
  const form = () => ({
    to: {
      label: "To",
      choices: Object.keys({ ...now.map.labels, ...now.map.secrets }).map((name) => [name, name]),
      value: target?.name,
    },
    hex: { label: "Or a hex, as column,row" },
    ...(now.boat && !now.state.boats?.length && { withBoat: { label: "Take the boat last loaded", value: false } }),
  });
  return givenOrAsked(fields, "Route", form, async ({ to, hex, withBoat, pressOn }) => {
    if (!to && !hex) throw new Error("put a token or a map note on the destination, or give its hex.");
    const takesBoat = withBoat && now.boat;
    const state = { ...now.state, ...(takesBoat && { boats: [now.boat] }) };
    const foul_weather = pressOn ? "press_on" : now.foul_weather;
    const outlook = await askOfParty({ ...now, state, foul_weather }, "expeditions/outlook", {
      order: { go: hex ?? to },
    });
    const plan = outlook.hexes.length ? { to: outlook.hexes.at(-1) } : state.plan;
    await change(now, '"Route"', { state: { ...state, plan }, foul_weather, ...(takesBoat && { boat: null }) });
    await noteTraces({ messages: await postCards(outlook, true) });
    return outlook;
  });
}

export async function undo() {
  const { label, traces } = await takeBack();
  await removeTraces(traces);
  notify("info", `took back ${label}.`);
  return label;
}
