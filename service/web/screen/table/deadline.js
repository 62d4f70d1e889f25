// A deadline is for one trip: it is stored with its goal, and goes when the party arrives or makes for somewhere else.
import { sameHex } from "../../tabletop.js";
import { dayForm } from "../dates.js";

export const NO_DEADLINE = { deadline: null, deadline_for: null };

/** Release 2.0.0 stored no goal, so its deadline is for the plan. */
const goalOf = ({ deadline_for, state }) => deadline_for ?? state.plan?.to;

export const deadlineFor = (now, goal) => (now.deadline && sameHex(goalOf(now), goal) ? now.deadline : undefined);

/** What changes about the deadline when an order leaves the party in this state. */
export function deadlineAfter(now, { hex, plan }) {
  const goal = goalOf(now);
  const isElsewhere = plan?.order === "go" && !sameHex(plan.to, goal) && !sameHex(plan.to, now.state.plan?.to);
  return now.deadline && (sameHex(hex, goal) || isElsewhere) ? NO_DEADLINE : {};
}

export function deadlineForm(goal) {
  const place = {
    read: (now) => ({ day: deadlineFor(now, goal) }),
    write: (now, { day }) => (day ? { deadline: day, deadline_for: goal } : deadlineFor(now, goal) && NO_DEADLINE),
    check: () => {},
  };
  return dayForm("Outlook", place, "Must be there by", { wide: true });
}
