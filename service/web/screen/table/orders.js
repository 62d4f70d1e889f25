// Giving the party an order, and the game master's own rulings on where things are.
import { placedAt, wentNowhere } from "../../tabletop.js";
import { travelRequest } from "../campaign.js";
import { inTurn, remember, tryTo } from "../changes.js";
import { notice } from "../dom.js";
import { isHeldUp } from "../forms.js";
import { hexName } from "../map/hexes.js";
import { post } from "../service.js";
import { campaign, catchUp, change } from "../store.js";
import { alike } from "../values.js";
import { reasonFor } from "../words.js";
import { deadlineAfter, NO_DEADLINE } from "./deadline.js";
import { unusedFaces } from "./own-dice.js";
import { happeningsOf, momentOf, reportFor, requests } from "./report.js";

let ordering = false;

function logEntry(played) {
  const { day, date, summary, players_summary, players_notes, weather, events, encounters } = played;
  const entry = { day, date, summary, players_summary, players_notes, encounters };
  return { ...entry, weather: weather.summary, happened: happeningsOf(played), events: events.map(({ text }) => text) };
}

async function play(label, request, shown) {
  await catchUp();
  if (isHeldUp(document.querySelector("[data-page=table]"))) return false;
  const before = campaign();
  const overtaken = () =>
    notice("The party's place or plan has just changed, here or in another tab, so that order was not given.");
  const premise = (state) => [momentOf(state), request.order.go_on && state.plan?.to];
  if (!alike(premise(shown), premise(before.state))) return overtaken();
  const asked = { ...travelRequest(before), ...request, dice: { ...before.dice, ...request.dice } };
  const reply = await post("v1/expeditions", { ...asked, seen: true });
  const { state, log } = reply;
  if (wentNowhere(reply)) return notice(reply.summary);
  const after = { ...before, state };
  const report = reportFor(after, reply);
  remember(after, reply);
  requests.set(report, asked);
  let fits;
  const stored = await change(label, (latest) => {
    fits = alike(travelRequest(latest), travelRequest(before));
    return fits
      ? {
          ...deadlineAfter(latest, state),
          ...(latest.dice && { dice: unusedFaces(latest.dice, reply.rolls) }),
          state,
          report,
          log: [...latest.log, ...log.map(logEntry)],
        }
      : null;
  });
  return fits ? stored : overtaken();
}

/**
 * Plays an order, and says whether it was. `shown` is the state that its button was drawn for, which may have passed.
 * One given while another is under way is dropped.
 */
export async function give(shown, label, request) {
  if (ordering) return false;
  ordering = true;
  notice("");
  try {
    return Boolean(await inTurn(() => play(label, request, shown)));
  } catch (error) {
    notice(`The party has not moved. ${reasonFor(error)}`);
    return false;
  } finally {
    ordering = false;
  }
}

const editState = (label, edit) => tryTo(label, ({ state }) => ({ state: { ...state, ...edit(state) } }));

export const putParty = (hex) =>
  tryTo(`Put the party at ${hexName(hex)}`, ({ state }) => ({ ...NO_DEADLINE, state: placedAt(state, hex) }));
export const dropPlan = () =>
  tryTo("Give up the plan", ({ state }) => ({ ...NO_DEADLINE, state: { ...state, plan: null } }));

export function toggleName(name) {
  const without = (revealed) => revealed.filter((one) => one !== name);
  const isKnown = campaign().state.revealed?.includes(name);
  return editState(`${isKnown ? "Hide" : "Reveal"} ${name}`, ({ revealed = [] }) => ({
    revealed: isKnown ? without(revealed) : [...without(revealed), name],
  }));
}
