// A week of weather, one day of it in detail, and the wind dial.
import { campaign, save, sky } from "./campaign.js";
import { DIRECTIONS, formValues, spoken } from "./client.js";
import { byId, element, fill, notice, onEdit, picture, table } from "./dom.js";
import { ask, attempt, get, show } from "./results.js";

const CLOUD = "M15 30a8 8 0 0 1 1-16 12 12 0 0 1 23-1 8.5 8.5 0 0 1 2 17z";
const ICONS = {
  none: "M19 24a9 9 0 1 0 18 0 9 9 0 1 0-18 0M28 5v5M28 38v5M9 24h5M42 24h5M15 11l3 3M38 34l3 3M41 11l-3 3M18 34l-3 3",
  rain: `${CLOUD}M23 35l-2 5M34 35l-2 5`,
  heavy_rain: `${CLOUD}M17 34l-4 11M25 34l-4 11M33 34l-4 11M41 34l-4 11`,
  snow: `${CLOUD}M28 35v10M24 37l8 6M32 37l-8 6`,
  heavy_snow: `${CLOUD}M19 35v10M15 37l8 6M23 37l-8 6M37 35v10M33 37l8 6M41 37l-8 6`,
};
const ARROWS = "↓↙←↖↑↗→↘";

let chosen = 0;
let shownDay;

function icon(precipitation) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 56 48");
  svg.setAttribute("class", precipitation);
  path.setAttribute("d", ICONS[precipitation]);
  svg.append(path);
  return svg;
}

function dayCard(day, index) {
  const arrow = (watch) => element("i", {}, watch.strength ? ARROWS[DIRECTIONS.indexOf(watch.wind_from)] : "○");
  const span = (low, high, unit) => low !== null && `${Math.round(low)} to ${Math.round(high)} ${unit}`;
  return element(
    "button",
    { type: "button", className: "day", ariaLabel: `Day ${day.day}: ${day.summary}`, onclick: () => choose(index) },
    element("b", {}, `Day ${day.day}`),
    element("small", {}, campaign.overrides.some((forced) => forced.day === day.day) ? "forced" : day.season),
    icon(day.precipitation),
    element("span", {}, span(day.low_c, day.high_c, "°C")),
    element("small", {}, span(day.low_f, day.high_f, "°F")),
    element("span", { className: "winds" }, day.watches.map((watch) => element("span", {}, arrow(watch), watch.strength))),
    day.conditions.map((condition) => element("span", { className: `tag ${condition}` }, spoken(condition))),
  );
}

let dialTicket;
async function drawDial() {
  if (!shownDay) return;
  const { watch, ...course } = formValues(byId("dial-form"));
  const { wind_from, strength } = shownDay.watches[watch];
  const ticket = (dialTicket = {});
  const query = new URLSearchParams({ ...course, wind_from, strength });
  const svg = await get(`v1/sailing/dial.svg?${query}`).catch((error) => notice(error.message));
  if (svg && ticket === dialTicket) byId("dial").src = picture(svg);
}

function watchTable({ days: [day] }) {
  const effects = (watch) => [
    watch.missile_modifier === null ? "no missile fire" : watch.missile_modifier && `missiles ${watch.missile_modifier}`,
    watch.blows_away && "loose things blow away",
  ].filter(Boolean).join(", ") || "none";
  const rows = day.watches.map((watch) => [watch.name, `${watch.wind_from} ${watch.strength}`, watch.description, effects(watch)]);
  return [table(["Watch", "Wind", "Air and sea", "Effects"], rows)];
}

async function choose(index) {
  chosen = index;
  const day = campaign.day + index;
  [...byId("week").children].forEach((card, at) => (card.ariaPressed = String(at === index)));
  if (!byId("force").contains(document.activeElement)) {
    fill(byId("force"), campaign.overrides.find((forced) => forced.day === day) ?? {});
  }
  const isBad = (reply) => reply.days[0].conditions.some((condition) => condition.startsWith("heavy"));
  const reply = await show("weather-result", "weather", { ...sky(), seed: campaign.seed, day }, { more: watchTable, isBad });
  shownDay = reply?.days[0] ?? shownDay;
  await drawDial();
}

async function refresh() {
  const week = await attempt("week", () => ask("weather", { ...sky(), seed: campaign.seed, day: campaign.day, days: 7 }));
  if (!week) return;
  byId("week").replaceChildren(...week.days.map(dayCard));
  await choose(chosen);
}

function setDay(day) {
  save({ day });
  chosen = 0;
  refresh();
}

function force(values) {
  const day = campaign.day + chosen;
  const others = campaign.overrides.filter((forced) => forced.day !== day);
  save({ overrides: Object.keys(values).length ? [...others, { day, ...values }] : others });
  refresh();
}

export function start() {
  const [today, forced] = [byId("today"), byId("force")];
  fill(byId("dial-form"), { watch: 0, heading: "N", vessel: "small_sailing_ship" });
  onEdit(byId("dial-form"), drawDial);
  onEdit(today, () => today.checkValidity() && setDay(today.day.valueAsNumber));
  onEdit(forced, () => forced.checkValidity() && force(formValues(forced)));
  forced.addEventListener("reset", () => force({}));
  for (const [id, change] of [["day-back", -1], ["day-on", 1]]) {
    byId(id).onclick = () => setDay((today.day.value = Math.max(1, campaign.day + change)));
  }
}

export function open() {
  fill(byId("today"), campaign);
  refresh();
}
