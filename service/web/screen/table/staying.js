// Orders that pass time where the party stands.
import { action, div } from "../dom.js";
import { check, number, text } from "../fields.js";
import { ScratchForm } from "../forms.js";
import { counted } from "../words.js";
import { give } from "./orders.js";

/** `whenDone()` is asked as an order is given, and gives what to do once it has been played. */
export function stayingCard(whenDone) {
  let shown;
  const resting = new ScratchForm(
    [number("days", "Days", { min: 1, required: true }), check("lodged", "lodged")],
    null,
  );
  const spending = new ScratchForm(
    [
      number("hours", "Hours", { required: true }),
      text("doing", "Doing (players see it)", { placeholder: "searching the ruin" }),
    ],
    null,
  );

  async function stay(label, order) {
    const done = whenDone();
    if (await give(shown, label, { order })) done();
  }

  function rest() {
    const { days, lodged } = resting.values() ?? {};
    if (days !== undefined) stay(`${lodged ? "Lodge" : "Rest"} ${counted(days, "day")}`, { rest: days, lodged });
  }

  function spend() {
    const { hours, doing } = spending.values() ?? {};
    if (hours !== undefined) stay(`Spend ${counted(hours, "hour")}`, { spend: hours, doing });
  }

  resting.element.append(resting.entersWith(action("Rest", rest)));
  spending.element.append(spending.entersWith(action("Spend", spend)));
  const box = div("staying", spending.element, resting.element);
  return {
    element: box,
    rest,
    /** An inn, or a ruin to search, is in one hex. */
    draw({ state, state: { hex } }) {
      shown = state;
      box.hidden = !hex;
      resting.startFrom(hex, { days: 1 });
      spending.startFrom(hex, { hours: 1 });
    },
  };
}
