// The last order's report as the table shows it.
import { div, element, fold } from "../dom.js";
import { notesAt } from "../map/hexes.js";
import { arithmetic, copyButtons } from "../result.js";
import { capital } from "../words.js";
import { untoldAt } from "./cards.js";
import { noteLines } from "./notes.js";
import { besides, requests } from "./report.js";

const GOOD_NEWS = ["arrived", "underway", "place"];
/** Those before them are folded away, so that the orders stay in view. */
const LATEST_HAPPENINGS = 6;
/** The reports whose fold is open. Revealing a name in it draws the report again. */
const unfolded = new WeakSet();

/** A long note scrolls, so that the orders stay in view. */
export const shortNotes = ({ map }, hex) => div("notes short", notesAt(map, hex).map(noteLines));

/** A hex that was entered more than once has its notes the first time. */
function happening(now, { text, hex, date }, isFirst) {
  const words = [date && element("small", { className: "when" }, capital(date)), text];
  if (!hex) return element("p", { className: "met" }, words);
  const key = isFirst && [div("row", untoldAt(now, hex)), shortNotes(now, hex)];
  return div("passed", element("p", {}, words), key);
}

function happenings(now, report) {
  const all = besides(report);
  const firstAt = new Map([...all].reverse().map((one) => [String(one.hex), one]));
  const shown = (one) => happening(now, one, one === firstAt.get(String(one.hex)));
  const [earlier, latest] = [all.slice(0, -LATEST_HAPPENINGS), all.slice(-LATEST_HAPPENINGS)];
  if (!earlier.length) return latest.map(shown);
  const folded = fold(`${earlier.length} more before these`, earlier.map(shown));
  folded.open = unfolded.has(report);
  folded.ontoggle = () => unfolded[folded.open ? "add" : "delete"](report);
  return [folded, ...latest.map(shown)];
}

/** While the party waits for an answer, the question stands in for the summary. */
export function reportParts(now, report) {
  const happened = happenings(now, report);
  if (report.outcome === "waiting") return happened.length > 0 && div("report", happened);
  const copies = requests.has(report) && fold("Copy for chat", copyButtons("expeditions", requests.get(report)));
  return div(
    GOOD_NEWS.includes(report.outcome) ? "report" : "report bad",
    element("p", { id: "report" }, report.summary),
    happened,
    div("folds", arithmetic(report), copies),
  );
}
