// This world's campaign, its changes and their undoing. Besides the fields of the screen's campaign it has:
//   token: the ids of the party's token and its scene      maps: by scene, a map and the shift from its hexes to the scene's
//   worldDates: whether the calendar is the world's        epoch: see clock.js
//   actors: see party.js                                   boat: the last one loaded, if it is not the party's
//   rollTables: see tables.js
import { Unsure, worldCalendar } from "./calendar.js";
import { dayByClock, dayLength, epochFor, setWorldTime, worldTime } from "./clock.js";
import { newSeed } from "./client.js";
import { askFor, notify, notifyOnce, paragraph } from "./dialogs.js";
import { hasActors, membersOf } from "./party.js";
import { clearReleasedJourney, releasedCampaign, wasPlayedHere, wasUsed } from "./released.js";
import { fittingRuleSet } from "./rule-set.js";
import { placeToken } from "./scene.js";
import { setting, store } from "./settings.js";
import { believedHex, onDay, withChange, withoutLastChange, withoutNulls } from "./tabletop.js";

/** A longer jump of the clock is taken for the setting of a new era, and not for time that the party has lived. */
const MOST_DAYS_SKIPPED = 3_660;
/** Where a count of days begins: in spring, as on the screen. */
const FIRST_COUNTED_DAY = 120;

/** The stored campaign, if this browser holds the one in play. */
export const held = () =>
  setting("campaignId") && setting("campaign").id === setting("campaignId") ? setting("campaign") : null;

/** A browser's room is limited, so the oldest undo steps give way. */
async function save(campaign) {
  try {
    await store("campaign", withoutNulls(campaign));
  } catch (error) {
    if (error.name !== "QuotaExceededError") throw error;
    if (!campaign.undo.length) throw new Error("this browser has no room left for the campaign.", { cause: error });
    await save({ ...campaign, undo: campaign.undo.slice(1) });
  }
}

/** Makes this browser the one that holds the world's campaign. */
export async function takeOver() {
  const fresh = () => ({
    seed: newSeed(),
    weather: {},
    rule_set: fittingRuleSet(),
    encounters: {},
    foul_weather: "ask",
    worldDates: true,
    state: {},
  });
  const found = setting("campaign").id ? setting("campaign") : (releasedCampaign() ?? fresh());
  const id = newSeed();
  await save({
    name: game.world.title,
    maps: {},
    actors: hasActors() ? { riders: {}, others: [] } : null,
    undo: [],
    ...found,
    id,
  });
  await store("campaignId", id);
  await clearReleasedJourney();
}

async function begin() {
  if (setting("campaignId") || (wasUsed() && !wasPlayedHere())) {
    const intro = paragraph(
      "This world's campaign is kept in another browser, away from the players. To carry on with its weather and its party, " +
        'run "Hexfarer: Export the campaign" there, and "Hexfarer: Import a campaign" here.',
    );
    const ok = setting("campaign").id ? "Go back to this browser's older copy" : "Begin a new campaign here";
    await askFor("The campaign is elsewhere", {}, undefined, { intro, buttons: { ok } });
  }
  await takeOver();
  notify("info", "this world's campaign is kept in this browser. Export it now and then, to be safe.");
  if (fittingRuleSet() && held().rule_set === fittingRuleSet())
    notify("info", `it travels by the rules that fit ${game.system.title}. "Hexfarer: Rule set" changes them.`);
}

/** The calendar and today's number, which is the clock's unless the settings part the two. `unsure` says why days are counted. */
async function dated({ calendar, worldDates, epoch, state }) {
  if (state.day && !setting("advanceClock")) return { calendar, day: state.day };
  const byClock = dayByClock(epoch);
  const day =
    byClock >= 1 && Math.abs(byClock - state.day) < MOST_DAYS_SKIPPED ? byClock : (state.day ?? FIRST_COUNTED_DAY);
  if (!worldDates) return { calendar, day };
  try {
    return await worldCalendar(calendar);
  } catch (error) {
    if (!(error instanceof Unsure)) throw error;
    notifyOnce(
      "warn",
      `it cannot be sure of the world's calendar, so it counts days. ${error.message} Set today's number in "Hexfarer: The campaign".`,
    );
    return { calendar: undefined, day, unsure: error.message };
  }
}

/** What the clock and the actors have changed. A calendar that is in doubt today is kept for when it fits again. */
const broughtUpToDate = ({ calendar, unsure, epoch, state }) => ({ ...(!unsure && { calendar }), epoch, state });

/** The campaign as it stands now, with the clock's date and the actors' speeds. Those are stored only with the next change. */
export async function campaign() {
  if (!held()) await begin();
  await settle();
  const stored = held();
  const { day, ...dates } = await dated(stored);
  const state = { ...onDay(stored.state, day), ...(stored.actors && { party: membersOf(stored.actors) }) };
  const now = { ...stored, ...dates, epoch: epochFor(day), state };
  // A new campaign takes its first year from its first question, so that its weather is fixed from then on.
  if (stored.epoch === undefined) await save({ ...stored, ...broughtUpToDate(now) });
  return now;
}

/** Brings the clock and the token to where the stored campaign has them. If a reload cuts this short, it is done again. */
export async function settle() {
  const { clockOwed, token, maps, state } = held();
  if (clockOwed === undefined) return;
  await setWorldTime(clockOwed);
  if (JSON.stringify(token ?? {}) !== JSON.stringify(setting("partyToken"))) await store("partyToken", token ?? {});
  if (token) await placeToken(token, maps[token.scene]?.shift, believedHex(state));
  await save({ ...held(), clockOwed: undefined });
}

async function commit(campaign, seconds) {
  await save({ ...campaign, revision: newSeed(), clockOwed: worldTime() + seconds });
  await settle();
}

/** It closes any dialog, since what that showed no longer holds. */
const overtaken = (what) => Object.assign(new Error(`${what} meanwhile, so nothing was done.`), { final: true });

export function checkUnchanged(now) {
  const stored = held();
  if (stored?.id !== now.id || stored.revision !== now.revision)
    throw overtaken("the campaign has changed in another tab");
}

/** An order would be played on the day for which it was priced. */
export function checkSameDay({ epoch, state }) {
  const daysPassed = Math.round((epochFor(state.day) - epoch) / dayLength());
  if (setting("advanceClock") && daysPassed) throw overtaken("the world's date has changed");
}

/** Replaces some fields of the campaign `now`, and moves the clock to `clock`. `label` finishes "took back ...". */
export async function change(now, label, changes, clock = worldTime()) {
  checkUnchanged(now);
  const fields = { ...broughtUpToDate(now), ...changes };
  const seconds = setting("advanceClock") ? clock - worldTime() : 0;
  await commit(withChange(held(), fields, { label, seconds }), seconds);
}

/** Notes what the last change left in the world, for its undoing. */
export async function noteTraces(traces) {
  const { undo } = held();
  await save({ ...held(), undo: undo.map((step) => (step === undo.at(-1) ? { ...step, traces } : step)) });
}

/** Undoes the last change, and gives its label and traces. It needs no service. */
export async function takeBack() {
  if (held()) await settle();
  const [earlier, step] = withoutLastChange(held());
  await commit(earlier, -step.seconds);
  return step;
}
