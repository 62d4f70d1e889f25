// What the last order came to: where it ended, and each place and encounter on the way.
import { travelRequest } from "../campaign.js";
import { alike } from "../values.js";
import { capital } from "../words.js";

/** The whole request behind each report that this tab has had, so that it can be asked again as a card for chat. */
export const requests = new WeakMap();

export const momentOf = ({ day, time, hex }) => ({ day, time, hex });

/** What a report is true of. A question about the weather lapses when anything that it weighed changes. */
const basisOf = (now, outcome) =>
  outcome === "waiting" ? { ...travelRequest(now), map: undefined } : momentOf(now.state);

/** The last order's report, while it is still news. */
export const reportOf = (now) =>
  now.report && alike(now.report.fits, basisOf(now, now.report.outcome)) ? now.report : undefined;

/** A day's places and encounters, in their order. A place has its `hex`, and an encounter what was `met`. */
export function happeningsOf({ passed, met }) {
  const places = passed.map(({ time, text, hex }) => ({ time, text, hex }));
  const encounters = met.map(({ time, summary, text }) => ({ time, text: capital(summary), met: text }));
  return [...places, ...encounters]
    .sort((one, other) => one.time - other.time)
    .map(({ text, hex = null, met = null }) => ({ text, hex, met }));
}

export function reportFor(after, { outcome, headline, risk, capsized, steps, rolls, log }) {
  const dated = (day) => happeningsOf(day).map((one) => (log.length > 1 ? { ...one, date: day.date } : one));
  const happened = log.flatMap(dated);
  return { outcome, summary: headline, risk, capsized, steps, rolls, happened, fits: basisOf(after, outcome) };
}

/** What happened, less what a report's or a log entry's summary has told. */
export function besides({ summary, happened = [] }) {
  let unmatched = summary.toLowerCase();
  return happened.filter(({ text, met }) => {
    const before = unmatched;
    unmatched = unmatched.replace((met ?? text).toLowerCase(), "");
    return unmatched === before;
  });
}
