// Fills the menus from the service's catalogues, and shows one section at a time.
import * as boat from "./boat.js";
import { campaign, save } from "./campaign.js";
import { DIRECTIONS, spoken } from "./client.js";
import { byId, element, notice, onSubmit, option } from "./dom.js";
import * as fleet from "./fleet.js";
import * as map from "./map.js";
import * as overland from "./overland.js";
import { get, KEY_STORE } from "./results.js";
import * as sea from "./sea.js";
import * as settings from "./settings.js";
import * as tabletops from "./tabletops.js";
import * as weather from "./weather.js";

const PAGES = { weather, overland, boat, sea, fleet, map, campaign: settings, tabletops };

function fillMenus(lists) {
  const named = (ids) => ids.map((id) => [id, spoken(id)]);
  const choices = {
    ...Object.fromEntries(["terrains", "vessels", "regions"].map((name) => [name, named(lists[name].map(({ id }) => id))])),
    climates: named([...lists.climates.map(({ id }) => id), "none"]),
    directions: named(DIRECTIONS),
    precipitation: named(["none", "rain", "heavy_rain", "snow", "heavy_snow"]),
    strengths: lists.winds.map((wind) => [wind.strength, `${wind.strength} ${wind.name}`]),
  };
  for (const menu of document.querySelectorAll("[data-options]")) {
    menu.append(...choices[menu.dataset.options].map((choice) => option(...choice)));
  }
  for (const form of document.querySelectorAll("[data-animals]")) {
    const field = ({ id }) => element("input", { name: id, type: "number", min: 0, placeholder: "0" });
    form.append(...lists.animals.map((animal) => element("label", {}, spoken(animal.id), field(animal))));
  }
}

function openPage() {
  const name = Object.hasOwn(PAGES, location.hash.slice(1)) ? location.hash.slice(1) : "weather";
  for (const section of document.querySelectorAll("[data-page]")) section.hidden = section.dataset.page !== name;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
  for (const span of document.querySelectorAll("[data-boat-name]")) span.textContent = spoken(campaign.boat.vessel);
  notice("");
  PAGES[name].open();
}

onSubmit(byId("unlock"), () => {
  localStorage.setItem(KEY_STORE, byId("unlock").key.value.trim());
  location.reload();
});

try {
  const catalogues = ["terrains", "vessels", "animals", "winds", "regions", "climates", "rules"];
  const lists = Object.assign({}, ...(await Promise.all(catalogues.map((name) => get(`v1/${name}`)))));
  fillMenus(lists);
  save();
  for (const page of Object.values(PAGES)) page.start?.(lists);
  addEventListener("hashchange", openPage);
  openPage();
} catch (error) {
  const locked = error.status === 401 || (!error.status && localStorage.getItem(KEY_STORE));
  byId("unlock").hidden = !locked;
  if (!locked || localStorage.getItem(KEY_STORE)) notice(error.message);
}
