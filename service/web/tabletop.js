// What the screen, the Foundry module and the Roll20 userscript share: a campaign, its undo, its file, and its cards.

const EXPEDITION_FIELDS = [
  "seed",
  "weather",
  "calendar",
  "house_rules",
  "rule_set",
  "pace",
  "forage",
  "stop_at",
  "encounters",
  "repair_crew",
  "foul_weather",
  "map",
  "state",
];
const FILE_VERSION = 2;

/** What stops an order, unless the campaign says otherwise. */
export const STOPS = ["encounter", "place", "no_food"];

/** Enough for an evening, and little enough for a browser's settings. */
const UNDO_STEPS = 30;

/** A change or its undoing empties a field with null. It is stored as absent, so that a request gets the default. */
export const withoutNulls = (fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));

const without = (fields, names) => Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));

/** The campaign with these fields replaced, and a step of `undo` that keeps what they were. `step.label` finishes "took back". */
export function withChange({ undo, ...campaign }, fields, step) {
  const before = Object.fromEntries(Object.keys(fields).map((name) => [name, campaign[name] ?? null]));
  return withoutNulls({ ...campaign, ...fields, undo: [...undo, { ...step, before }].slice(-UNDO_STEPS) });
}

/** The campaign as it was before its last change, and that change's step. */
export function withoutLastChange(campaign) {
  const step = campaign?.undo.at(-1);
  if (!step) throw new Error("there is nothing to undo.");
  return [withoutNulls({ ...campaign, ...step.before, undo: campaign.undo.slice(0, -1) }), step];
}

/** The change that puts a campaign from a file in the place of another. */
export const replacementBy = (campaign) => ({
  ...Object.fromEntries(EXPEDITION_FIELDS.map((name) => [name, null])),
  ...campaign,
});

/** The campaign's part of a request to /v1/expeditions. */
export const expeditionOf = (campaign) => ({
  stop_at: STOPS,
  ...withoutNulls(Object.fromEntries(EXPEDITION_FIELDS.map((name) => [name, campaign[name] ?? null]))),
});

/** A calculation's request under the campaign's rules, where its path takes them. One with its own rule set has its own pace. */
export function underRules({ house_rules, rule_set, pace }, path, body) {
  if (body.rule_set) return { house_rules, ...body };
  if (/^(movement|journeys|routes|expeditions)/.test(path)) return { house_rules, rule_set, pace, ...body };
  return { house_rules, ...(path === "encounters" && { rule_set }), ...body };
}

/** The path that reads a map, which may have the campaign's own terrains. */
export function mapsPath({ rule_set }, query = {}) {
  const parameters = new URLSearchParams(query);
  if (rule_set?.terrains) parameters.set("rule_set", JSON.stringify(rule_set));
  return `maps?${parameters}`;
}

/** The change to another rule set. Its own pace holds, and so do its encounters where the campaign had only the usual ones. */
export function underRuleSet({ encounters = {} }, rule_set) {
  const usual = { checks: 1, in_10: 1, chance: "1-in-10" };
  const own = Object.entries(encounters).filter(([name, value]) => value !== usual[name]);
  return { rule_set, pace: null, encounters: Object.fromEntries(own) };
}

/** Its part of a request to /v1/weather. */
export const skyOf = ({ seed, weather, calendar, state }) => ({ ...weather, seed, calendar, day: state?.day });

/** A party's boat as the calculators take it. */
export const loadOf = (boat) => without(boat, ["hex", "hull_damage", "shipped_water", "bailing", "stranded"]);

/** The campaign in the screen's export. `ask(path, body)` calls the service, which must accept all of it. */
export async function readCampaign(file, ask) {
  const saved = await new Response(file).json().catch((error) => {
    throw new Error(`${file.name} is not a campaign, or is damaged. It is not valid JSON: ${error.message}`);
  });
  if (saved?.version === 1)
    throw new Error("that campaign is of an older kind. Import it into the screen, and export it again.");
  if (saved?.version !== FILE_VERSION || !saved.state || !saved.seed)
    throw new Error(`${file.name} is not a campaign exported by Hexfarer.`);
  const campaign = { name: String(saved.name ?? ""), ...expeditionOf(saved) };
  await ask("weather", { ...skyOf(campaign), house_rules: campaign.house_rules });
  if (campaign.map)
    await (campaign.state.hex ? ask("expeditions", expeditionOf(campaign)) : ask(mapsPath(campaign), campaign.map));
  return campaign;
}

export function campaignFile(campaign) {
  const text = JSON.stringify({ version: FILE_VERSION, name: campaign.name, ...expeditionOf(campaign) });
  return { name: `${campaign.name.replace(/[^\p{L}\p{N} -]+/gu, "").trim() || "campaign"}.hexfarer.json`, text };
}

/** The players' card for everyone, and the game master's whispered if it says more. In secret there is only the latter. */
export function cardsOf(reply, secret) {
  const whispered = { text: reply.chat, whispered: true };
  if (secret) return [whispered];
  return [{ text: reply.chat_players, whispered: false }, ...(reply.chat === reply.chat_players ? [] : [whispered])];
}

/** More than this may not all fit on a card. */
const FEW_ENCOUNTERS = 2;

const noteLines = (notes) =>
  notes.flatMap(({ text, players }) => [text, players && `The players are told: ${players}`]).filter(Boolean);

function dayInFull({ date, passed, met }, withEncounters) {
  const places = passed
    .filter(({ notes, secrets }) => notes.length || secrets.length)
    .map(({ time, text, notes }) => ({ time, lines: [`On ${date}. ${text}`, ...noteLines(notes)] }));
  const encounters = met
    .filter(({ text, distance_yards }) => withEncounters && (text || distance_yards))
    .map(({ time, summary }) => ({ time, lines: [`On ${date}. ${summary}`] }));
  return [...places, ...encounters].sort((one, other) => one.time - other.time).flatMap(({ lines }) => lines);
}

/** For the game master, in lines: an order's notes and encounters. A card has only the latest, and cuts them short. */
export function inFull({ here, log }, withHere = true) {
  const hasMany = log.flatMap(({ met }) => met).length > FEW_ENCOUNTERS;
  const isTold = log.some(({ passed }) => passed.some(({ hex }) => sameHex(hex, here.hex)));
  const ofHere = withHere && !isTold ? noteLines(here.notes) : [];
  const onTheWay = log.flatMap((day) => dayInFull(day, hasMany));
  return [...onTheWay, ...(ofHere.length ? [`The party is ${here.text}.`, ...ofHere] : [])];
}

/** The name on the map that was typed, in whatever case. A part of one is not enough to give a secret away on. */
export function nameOn({ labels, secrets }, typed) {
  const plain = (name) => String(name).toLowerCase().replaceAll("’", "'").trim();
  const near = Object.keys({ ...labels, ...secrets }).filter((name) => plain(name).includes(plain(typed)));
  const found = near.find((name) => name === typed) ?? near.find((name) => plain(name) === plain(typed));
  if (found) return found;
  throw new Error(`the map has no "${typed}".${near.length ? ` Did you mean ${near.slice(0, 5).join(", or ")}?` : ""}`);
}

/** "2 riding horses, ox" as a boat's animals. A name that is not among `ids` is left for the service to refuse. */
export function animalsIn(text, ids) {
  const animals = {};
  for (const part of text.split(/[,;]| and /).filter((words) => words.trim())) {
    const [, count, words] = part.trim().match(/^(\d*)\s*(.*)$/s);
    const typed = words.toLowerCase().replaceAll(" ", "_");
    const name = ids.find((id) => [id, `${id}s`, `${id}en`, id.replace(/y$/, "ies")].includes(typed)) ?? words;
    animals[name] = (animals[name] ?? 0) + Number(count || 1);
  }
  return animals;
}

/** The state with the party put in a hex by the game master's hand. No time passes, and it knows where it is. */
export const placedAt = (state, hex) => ({
  ...without(state, ["toward", "into_hex", "by", "came_from", "ford_left", "plan", "lost"]),
  hex,
});

const OF_THE_DAY = [
  "time",
  "faced",
  "rest_until",
  "lodged",
  "spend_left",
  "doing",
  "marched",
  "days_marched",
  "rest_owed",
];

/** The state with its date set by hand. Another day begins at dawn, rested, with its risks still to be faced. */
export const onDay = (state, day = state.day) => (day === state.day ? state : { ...without(state, OF_THE_DAY), day });

/** The party off the map, with its date, boats and food: what carries over to another map. */
export const unplaced = (state) => ({
  ...without(placedAt(state), ["hex", "trail", "revealed", "days_taken"]),
  boats: (state.boats ?? []).map((boat) => ({ ...boat, hex: null, stranded: false })),
});

export const sameHex = (one, other) => Boolean(one && other) && one[0] === other[0] && one[1] === other[1];

/** Where the players take the party to be. */
export const believedHex = (state) => state.lost?.believed ?? state.hex;

/** A stuck party has not moved: there is nothing to store, and only the game master hears why. */
export const wentNowhere = (reply) => reply.outcome === "stuck" && !reply.log.length;
