// The last order's report as the table shows it.
import { div, element, fold } from "../dom.js";
import { notesAt } from "../map/hexes.js";
import { arithmetic, copyButtons } from "../result.js";
import { alike } from "../values.js";
import { untoldAt } from "./cards.js";
import { noteLines } from "./notes.js";
import { besides, requests } from "./report.js";

const GOOD_NEWS = ["arrived", "underway", "place"];

/** A long note scrolls, so that the orders stay in view. */
export const shortNotes = ({ map }, hex) => div("notes short", notesAt(map, hex).map(noteLines));

/** A hex that was entered more than once has its notes the first time. */
function happening(now, { text, hex }, isFirst) {
  if (!hex) return element("p", { className: "met" }, text);
  const key = isFirst && [div("row", untoldAt(now, hex)), shortNotes(now, hex)];
  return div("passed", element("p", {}, text), key);
}

/** While the party waits for an answer, the question stands in for the summary. */
export function reportParts(now, report) {
  const happened = besides(report).map((one, _, all) =>
    happening(now, one, one === all.find(({ hex }) => alike(hex, one.hex))),
  );
  if (report.outcome === "waiting") return happened.length > 0 && div("report", happened);
  const copies = requests.has(report) && fold("Copy for chat", copyButtons("expeditions", requests.get(report)));
  return div(
    GOOD_NEWS.includes(report.outcome) ? "report" : "report bad",
    element("p", { id: "report" }, report.summary),
    happened,
    div("folds", arithmetic(report), copies),
  );
}
