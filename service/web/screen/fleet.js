// The fleet finder.
import { save } from "./campaign.js";
import { formValues, spoken } from "./client.js";
import { button, byId, element, onEdit } from "./dom.js";
import { show } from "./results.js";

function boatLine(boat) {
  const { vessel, animals, ...aboard } = boat;
  const parts = Object.entries({ ...aboard, ...animals }).filter(([, number]) => number);
  const load = button("Load", () => {
    save({ boat });
    location.hash = "boat";
  });
  load.ariaLabel = `Load this ${spoken(vessel)}`;
  const text = parts.map(([name, number]) => `${spoken(name)} ${number.toLocaleString("en")}`).join(", ");
  return element("div", { className: "row" }, load, element("span", {}, `${spoken(vessel)}: ${text}`));
}

function options(reply) {
  return reply.options.map((option, index) => {
    const title = element("summary", {}, element("b", {}, option.summary));
    return element("details", { className: "option", open: index === 0 }, title, option.boats.map(boatLine));
  });
}

export function open() {
  const request = { ...formValues(byId("fleet-form")), animals: formValues(byId("fleet-animals")) };
  show("fleet-result", "boats/fleet", request, { more: options, isBad: (reply) => !reply.options.length });
}

export function start() {
  byId("fleet-animals").riding_horse.value = 3;
  onEdit(byId("fleet-form"), open);
  onEdit(byId("fleet-animals"), open);
}
