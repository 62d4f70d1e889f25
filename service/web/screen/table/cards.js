// What the table says about the chosen hex and the plan, with the orders that each allows.
import { believedHex, sameHex } from "../../tabletop.js";
import { boatName, vesselOf } from "../campaign.js";
import { madeFrom, tryTo } from "../changes.js";
import { action, button, div, element, hint, named } from "../dom.js";
import { at } from "../forms.js";
import { hexName, namesAt, terrainName } from "../map/hexes.js";

import { pageFor, troubleLines } from "../trouble.js";

import { capital, daysFigure } from "../words.js";
import { dropPlan, give, putParty, toggleName } from "./orders.js";

export const placeName = (map, hex) => namesAt(map, hex)[0]?.name ?? hexName(hex);

/** The button that the G key presses. */
export function mainOrder(label, act) {
  const made = action(label, act, "main");
  made.dataset.name = "go";
  return made;
}

/** Each order is `[label, request]`. The first is the main one. */
const orderButtons = (state, subject, orders, done = () => {}) =>
  orders.map(([label, request], index) =>
    (index ? action : mainOrder)(label, async () => (await give(state, `${label}${subject}`, request)) && done()),
  );

const travelOrders = ({ time = "0" }, request) => [
  [time === "0" ? "Travel a day" : "Finish the day", { ...request, days: 1 }],
  ["Go all the way", request],
];

export function hexTitle(map, hex, terrain, close) {
  const names = namesAt(map, hex)
    .map(({ name, secret }) => (secret ? `${name} (secret)` : name))
    .join(", ");
  const title = element(
    "h3",
    {},
    names || capital(terrainName(terrain)),
    element("small", {}, ` ${names ? `${terrainName(terrain)} · ` : ""}${hexName(hex)}`),
  );
  return div("heading", title, named(button("×", close, "small"), "Choose no hex"));
}

/** What a lost party makes of a hex, which may be a `neighbour` of its true one. */
export function beliefHint({ lost }, hex, neighbour) {
  if (!lost) return null;
  const words = [
    sameHex(lost.believed, hex) && "This is where they believe they are.",
    neighbour && `They mean to go ${neighbour.direction} from ${hexName(lost.believed)}, and may veer.`,
  ];
  return hint(words.filter(Boolean).join(" ") || null);
}

/** A step is ordered by its direction, which is all that a lost party is right about. */
export function stepParts({ state }, neighbour, done) {
  const { hex, direction: step, by } = neighbour;
  const how = { foot: "on foot", boat: "by boat" };
  const price = (mode) =>
    neighbour[`${mode}_text`] && `${neighbour[`${mode}_text`]} ${mode === by ? neighbour.manner : how[mode]}`;
  const other = Object.keys(how).find((mode) => mode !== by && price(mode));
  const orders = [
    [other ? `Go ${how[by]}` : "Step there", { order: { step } }],
    other && [`Go ${how[other]}`, { order: { step, by: other } }],
    price("foot") &&
      state.boats.some((boat) => !boat.hex) && ["Go without the boats", { order: { step, leave_boats: true } }],
  ];
  return [
    element(
      "p",
      { id: "price", className: "verdict" },
      capital(price(by)),
      other && element("small", {}, `, or ${price(other)}`),
    ),
    div("row orders", orderButtons(state, `, ${step} to ${hexName(hex)}`, orders.filter(Boolean), done)),
  ];
}

export const goParts = (state, request, goal, done) =>
  div("row orders", orderButtons(state, `, to ${goal}`, travelOrders(state, request), done));

export function ownHexParts({ state }, done) {
  const turnBack = [["Turn back", { order: { step: believedHex(state) } }]];
  return state.toward ? div("row orders", orderButtons(state, "", turnBack, done)) : hint("The party is here.");
}

const nameButton = ({ revealed }, name) =>
  action(`${revealed?.includes(name) ? "Hide" : "Reveal"} ${name}`, () => toggleName(name), "small");

/** A button for each of a hex's names that the players have not been told. */
export const untoldAt = ({ map, state }, hex) =>
  namesAt(map, hex)
    .filter(({ name }) => !state.revealed?.includes(name))
    .map(({ name }) => nameButton(state, name));

/** What only a game master can do to a hex. */
export function rulingsAt({ map, state }, hex, done) {
  const moor = (boat, index) => {
    const name = boatName(boat, state.boats);
    const edit = madeFrom(
      state.boats,
      (now) => now.state.boats,
      (now) => at("state", "boats", index, "hex").write(now, hex),
    );
    return (
      boat.hex && !sameHex(boat.hex, hex) && action(`Put ${name} here`, () => tryTo(`Move ${name}`, edit), "small")
    );
  };
  const put =
    (!sameHex(state.hex, hex) || Boolean(state.lost)) &&
    action("Put the party here", async () => (await putParty(hex)) && done(), "small");
  return [put, namesAt(map, hex).map(({ name }) => nameButton(state, name)), state.boats.map(moor)];
}

/** A rest or a search that was cut short comes before the plan, unless it is ended. */
export function planParts({ map, state }, { days_text, obstacle, leaves, pending }) {
  const finish = pending && [["Finish that", { order: { go_on: true } }]];
  if (!state.plan) return [element("p", {}, pending), div("row orders", orderButtons(state, "", finish))];
  const title = element(
    "h3",
    {},
    `Bound for ${placeName(map, state.plan.to)}`,
    days_text && element("small", {}, ` ${days_text} more if fair`),
  );
  return [
    div("heading", title, named(action("×", dropPlan, "small"), "Give up the plan")),
    obstacle && element("p", { className: "error" }, capital(obstacle)),
    state.plan.order === "step" && hint(leaves.join(" ")),
    pending &&
      div(
        "line pending",
        element("span", {}, pending),
        action("Finish that", () => give(state, "Finish the stay", finish[0][1]), "small"),
      ),
    div(
      "row orders",
      orderButtons(state, "", travelOrders(state, { order: { go_on: true, end_rest: Boolean(pending) } })),
    ),
  ];
}

export function boatLine({ map, state }, boat, lookAt) {
  const { hull_points } = vesselOf(boat);
  const harm = [
    hull_points && `hull ${Math.max(0, hull_points - (boat.hull_damage ?? 0))} of ${hull_points}`,
    boat.shipped_water && "water aboard",
  ];
  const where = boat.hex
    ? ["left at ", button(placeName(map, boat.hex), () => lookAt(boat.hex), "plain")]
    : "with the party";
  const className = boat.hull_damage || boat.shipped_water ? "boat harmed" : "boat";
  return element(
    "p",
    { className },
    element("b", {}, capital(boatName(boat, state.boats))),
    " ",
    where,
    harm.filter(Boolean).map((words) => ` · ${words}`),
  );
}

/** The six neighbours as buttons: the way to a step without the map. */
export function neighbourParts(around, choose) {
  const neighbour = ({ direction, hex, terrain, names, road, river, days, text }) => {
    const along = [road && "road", river].filter(Boolean).map((way) => ` · ${way}`);
    const made = button(
      [
        element("b", {}, direction),
        element("span", {}, names[0] ?? terrainName(terrain), along),
        element("small", {}, days === null ? "no way" : daysFigure(days)),
      ],
      () => choose(hex),
      days === null ? "neighbour barred" : "neighbour",
    );
    made.dataset.direction = made.dataset.name = direction;
    return Object.assign(made, { disabled: terrain === "off_map", title: text });
  };
  return div("neighbours", around.map(neighbour));
}

/** Why the service cannot play this campaign. A fault that no other page can mend is one of place. */
export const troubleParts = (error) => [
  element("h3", {}, "Something no longer fits"),
  troubleLines(error),
  !error.faults.every(pageFor) && hint("Tap a hex to put the party or a boat there."),
];
