// The map: opening one, and the route across it with its forecast.
import { Board, hexName } from "./board.js";
import { campaign, save, sky } from "./campaign.js";
import { formValues, readMap, spoken } from "./client.js";
import { button, byId, download, element, fill, onEdit, option, picture, table } from "./dom.js";
import * as journey from "./journey.js";
import { ask, attempt, clear, get, service, show } from "./results.js";

const READINGS = ["open", "fields", "hills", "forest", "scrub", "mountains", "heavy_forest", "swamp", "water", "sea", "off_map"];
const LAYOUTS = ["even-q", "odd-q", "even-r", "odd-r"];

let board;
let route;
let clicked = [];

function draw() {
  const stops = route?.found ? [route.hexes[0], route.hexes.at(-1)] : [...clicked, route?.obstacle].filter(Boolean);
  board?.draw({ ...route, stops }, campaign.journey);
}

function routeActions(found, errand, request) {
  if (!found.found || !found.legs.length) return [];
  const handout = async () => {
    const drawn = await attempt("import-result", () => ask("routes", { ...request, picture: true }));
    if (drawn) download("route.svg", drawn.svg, "image/svg+xml");
  };
  const setOut = () => journey.setOut(`${errand.from} to ${errand.to}`, found, errand.boat);
  return [element("div", { className: "row" }, button("Set out", setOut, "main"), button("Save the players' map", handout))];
}

async function findRoute() {
  const { errand, party, boat } = campaign;
  clear("forecast-result");
  route = undefined;
  if (!errand.from || !errand.to) {
    clear("route-result");
    return draw();
  }
  const request = {
    map: { ...campaign.map, roads_bridge_rivers: Boolean(errand.bridges) },
    from: errand.from,
    via: errand.via ? [errand.via] : [],
    to: errand.to,
    party,
    boat: errand.boat ? boat : null,
    weather: sky(),
  };
  const more = (found) => routeActions(found, errand, request);
  const found = await show("route-result", "routes", request, { more, isBad: (reply) => !reply.found });
  if (errand !== campaign.errand) return undefined;
  route = found;
  draw();
  if (!found?.legs.length) return undefined;
  const chart = (forecast) => [element("img", { src: picture(forecast.svg), alt: "The chance of having arrived, day by day" })];
  const trip = { ...journey.trip(found.legs, errand.boat), picture: true };
  return show("forecast-result", "forecasts", trip, { more: chart, isBad: (reply) => reply.outcomes.arrived < 1 });
}

function setErrand(errand) {
  save({ errand });
  fill(byId("errand"), errand);
  findRoute();
}

function pick(event) {
  const at = board?.hexAt(event);
  if (!at) return;
  const named = Object.entries(campaign.map.labels ?? {}).find(([, spot]) => String(spot) === String(at));
  const place = named?.[0] ?? hexName(at);
  const { from, to } = campaign.errand;
  const second = from && !to;
  clicked = second ? [...clicked.slice(0, 1), at] : [at];
  setErrand({ ...campaign.errand, ...(second ? { to: place } : { from: place, via: undefined, to: undefined }) });
}

async function useMap(map) {
  board = await attempt("import-result", async () => new Board(byId("hexes"), await get("screen/terrain.json"), map)) ?? board;
  byId("places").replaceChildren(...Object.keys(map.labels ?? {}).slice(0, 2000).map((name) => option(name)));
}

function importReport(file, read, chosen) {
  const menu = (name, choices, value, changed) => {
    const made = element("select", { ariaLabel: name, onchange: () => openFile(file, changed(made.value)) });
    made.append(...[...new Set([value, ...choices])].map((choice) => option(choice, spoken(choice))));
    return made;
  };
  const rows = Object.entries(read.terrain_words).map(([word, reading]) => [
    word,
    menu(`Read ${word} as`, READINGS, reading, (value) => ({ ...chosen, words: { ...chosen.words, [word]: value } })),
  ]);
  if (/\.[ct]sv$/i.test(file.name)) rows.unshift(["The layout", menu("Layout", LAYOUTS, read.map.layout, (layout) => ({ ...chosen, layout }))]);
  const words = element("summary", {}, "How each word was read");
  return [
    element("p", { className: "verdict" }, read.summary),
    element("ul", {}, read.warnings.map((warning) => element("li", {}, warning))),
    rows.length ? element("details", { open: Boolean(chosen.words) }, words, table(["Word", "Read as"], rows)) : "",
  ];
}

async function openFile(file, chosen = {}) {
  const query = { terrain_words: Object.entries(chosen.words ?? {}).map((pair) => pair.join(":")).join(","), layout: chosen.layout ?? "" };
  const read = file && await attempt("import-result", () => readMap(service, file, query));
  if (!read) return;
  const same = chosen.words || chosen.layout;
  // A journey on the old map can still be played, but has no place on this one.
  save({ map: read.map, journey: { ...campaign.journey, hexes: same ? campaign.journey.hexes : undefined } });
  route = undefined;
  await useMap(read.map);
  byId("import-result").classList.remove("bad");
  byId("import-result").replaceChildren(...importReport(file, read, chosen));
  clicked = [];
  setErrand(same ? { ...campaign.errand } : { boat: campaign.errand.boat, bridges: read.map.roads_bridge_rivers });
}

async function openExample() {
  const text = await attempt("import-result", () => get("screen/example-map.txt"));
  if (!text) return;
  await openFile(new File([text], "example-map.txt"));
  setErrand({ from: "Highwatch", to: "Gull Isle", boat: true });
}

export function start() {
  const area = byId("board");
  onEdit(byId("errand"), () => {
    clicked = [];
    save({ errand: formValues(byId("errand")) });
    findRoute();
  });
  byId("hexes").onclick = pick;
  byId("map-example").onclick = () => confirm("Replace this map with the example?") && openExample();
  byId("map-file").onchange = (event) => openFile(event.target.files[0]).then(() => (event.target.value = ""));
  byId("map-save").onclick = () => download("map.json", JSON.stringify(campaign.map), "application/json");
  for (const [id, factor] of [["zoom-in", 1.5], ["zoom-out", 1 / 1.5]]) {
    byId(id).onclick = () => board && board.zoomBy(factor, route?.hexes[route.hexes.length >> 1] ?? clicked[0], draw);
  }
  for (const name of ["dragover", "dragleave", "drop"]) {
    area.addEventListener(name, (event) => {
      event.preventDefault();
      area.classList.toggle("dropping", name === "dragover");
      if (name === "drop") openFile(event.dataTransfer.files[0]);
    });
  }
  addEventListener("resize", () => area.offsetParent && draw());
  journey.start(draw);
}

export async function open() {
  journey.open();
  if (!campaign.map.rows) return openExample();
  if (!board) await useMap(campaign.map);
  return setErrand({ ...campaign.errand });
}
