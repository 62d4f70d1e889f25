// The commands that play the loaded campaign. Each may first change the party, its load or its rules, and may bring the table's dice.
import { expeditionOf, inFull, nameOn, onDay, placedAt, sameHex, wentNowhere, withoutNulls } from "../tabletop.js";
import { panel } from "./panels.js";
import { send } from "./service.js";
import { change, loadedCampaign, takeBack } from "./storage.js";
import { take, takeBoats, takeParty, takeRules } from "./words.js";

/** Takes out the words that last, and gives them as a change to the campaign. */
async function takeChanges(fields) {
  const now = loadedCampaign();
  const rules = takeRules(fields, now);
  const [party, boats] = [await takeParty(fields, { ...now, ...rules }), await takeBoats(fields, now.state.boats)];
  const { day, reveal, ...given } = take(fields, [
    "day",
    "reveal",
    "rations",
    "people",
    "guide",
    "survival",
    "rest_owed",
  ]);
  const revealed = reveal ? [...(now.state.revealed ?? []), nameOn(now.map ?? {}, reveal)] : now.state.revealed;
  return { ...rules, state: { ...onDay(now.state, day), ...given, party, boats, revealed } };
}

function askOfParty(path, changes, fields) {
  const now = withoutNulls({ ...loadedCampaign(), ...changes });
  if (!now.state.hex) throw new Error("the party is not on the map yet. Put it there with: hexfarer place NAME");
  return send(path, { ...expeditionOf(now), ...fields, chat: "roll20" });
}

/** On this page alone. */
function showNotes(reply, withHere) {
  const lines = inFull(reply, withHere);
  if (lines.length) panel(...lines);
  return reply;
}

const asItStands = () => JSON.stringify(expeditionOf(loadedCampaign()));

/** Nothing is stored until the service has played it. */
async function play(label, { target, ...fields }, orderOf, amend = (state) => state) {
  const order = orderOf(target, fields);
  const before = asItStands();
  const changes = await takeChanges(fields);
  const reply = await askOfParty(
    "expeditions",
    { ...changes, state: amend(changes.state, target) },
    { ...fields, order },
  );
  if (asItStands() !== before)
    throw new Error("the campaign has changed in another tab meanwhile, so nothing was done.");
  if (order && wentNowhere(reply)) return { ...reply, secret: true };
  showNotes(reply, !sameHex(reply.state.hex, changes.state.hex));
  change(`${label} ${target}`.trim(), { ...changes, state: reply.state });
  return reply;
}

function named(target) {
  if (!target) throw new Error("say where: a place's name, or a hex such as 0203.");
  return target;
}

const stepTo = (target, fields) => ({ step: named(target), ...take(fields, ["by", "leave_boats"]) });

function goTo(target, fields) {
  if (/^on$/i.test(target)) return { go_on: true, ...take(fields, ["end_rest"]) };
  const { via, ...how } = take(fields, ["via", "way", "by", "leave_boats", "surely"]);
  return { go: named(target), via: via?.split(";").map((place) => place.trim()), ...how };
}

const restFor = (target, fields) => ({
  rest: /^\d*$/.test(target) ? Number(target || 1) : target,
  ...take(fields, ["lodged"]),
});

/** "4 searching the ruin", or "4 hours searching the ruin". */
function spendOn(target, fields) {
  const [, hours, doing] = target.match(/^(\d*\.?\d+)(?:\s*(?:hours?|h)\b)?\s*(.*)$/is) ?? [];
  if (!hours) throw new Error("say how many hours, as in: spend 4 searching the ruin");
  return { spend: Number(hours), doing: doing || undefined, ...take(fields, ["doing"]) };
}

const noOrder = () => undefined;
const inSecret = async (reply) => ({ ...(await reply), secret: true });

async function odds({ target, ...fields }) {
  const order = target ? goTo(target, fields) : undefined;
  return askOfParty("expeditions/outlook", await takeChanges(fields), { ...fields, order });
}

/** It needs no service, so that it works in an outage. */
function undo() {
  panel(`Took back: ${takeBack()}. Its cards stay in the chat.`);
}

export const ORDERS = {
  where: async () => showNotes(await askOfParty("expeditions")),
  step: (fields) => play("step", fields, stepTo),
  go: (fields) => play("go", fields, goTo),
  rest: (fields) => play("rest", fields, restFor),
  spend: (fields) => play("spend", fields, spendOn),
  set: (fields) => inSecret(play("set", fields, noOrder)),
  place: (fields) => inSecret(play("place", fields, noOrder, (state, target) => placedAt(state, named(target)))),
  odds: (fields) => inSecret(odds(fields)),
  undo,
};
