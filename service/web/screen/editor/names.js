// The forms for one hex's names, public and secret.
import { sameHex } from "../../tabletop.js";
import { tryTo } from "../changes.js";
import { action, div, named } from "../dom.js";
import { check, text } from "../fields.js";
import { StoredForm } from "../forms.js";
import { allNames, hexName, namesAt } from "../map/hexes.js";
import { post } from "../service.js";
import { keyedList } from "../targets.js";
import { checked } from "./checked.js";
import { withNames } from "./edits.js";
import { respelled } from "./knowledge.js";

/** A typed name is secret if the service would read it so in a file, as it does "Orc Den (secret)". */
async function asRead(place) {
  const { labels, secrets } = await post("v1/maps/names", { text: place.name });
  if (!secrets.length) return place;
  if (labels.length + secrets.length > 1) throw new Error("Give one name at a time.");
  return { ...place, name: secrets[0], secret: true };
}

/** A hex's names as a list. One that the players know stays known when it is respelled. */
function namesOf(hex) {
  const read = ({ map }) => namesAt(map, hex);
  async function write(now, typed) {
    const before = read(now);
    const isNew = ({ name }) => !before.some((old) => old.name === name);
    const places = await Promise.all(typed.map((place) => (isNew(place) ? asRead(place) : place)));
    const all = [...allNames(now.map).filter((place) => !sameHex(place.hex, hex)), ...places];
    for (const place of places) {
      const taken = all.find((other) => other !== place && other.name === place.name);
      if (taken) throw new Error(`Hex ${hexName(taken.hex)} has that name already.`);
    }
    const index = places.length === before.length ? places.findIndex(isNew) : -1;
    const isRespelled = index >= 0 && (before[index].secret || !places[index].secret);
    const state = isRespelled ? respelled(now.state, before[index].name, places[index].name) : now.state;
    return checked(now, { map: withNames(now.map, all), state });
  }
  return { read, write };
}

function nameRow(hex, { read, write, remove }) {
  const place = { read, write: (now, values) => (values.name === undefined ? remove(now) : write(now, values)) };
  const form = new StoredForm(`Hex ${hexName(hex)}`, place, [text("name", "Name"), check("secret", "secret")]);
  const cross = action("×", () => tryTo(cross.title, remove));
  form.element.append(cross);
  return {
    element: form.element,
    draw(now) {
      form.draw(now);
      named(cross, `Remove ${read(now).name}`);
    },
  };
}

/** A new secret has a box of its own, so that it is never public for a moment. */
export function nameForms(hex) {
  const list = namesOf(hex);
  const rows = keyedList(list, (place) => nameRow(hex, place));
  function add(now, typed) {
    const added = Object.entries(typed).map(([kind, name]) => ({ name, hex, secret: kind === "hidden_name" }));
    return added.length ? list.write(now, [...list.read(now), ...added]) : {};
  }
  const adding = new StoredForm(`Hex ${hexName(hex)}`, { read: () => ({}), write: add }, [
    text("public_name", "New name"),
    text("hidden_name", "New secret name"),
  ]);
  return {
    element: div("stack", rows.element, adding.element),
    draw: (now) => [rows, adding].forEach((part) => part.draw(now)),
  };
}
