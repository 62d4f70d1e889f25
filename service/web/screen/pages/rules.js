// The Rules page: the campaign's rule set as a table that can be changed, with the present party's miles a day on each terrain.
import { amend, tryTo } from "../changes.js";
import { action, card, div, element, fold, hint, link, named, redraw } from "../dom.js";
import { swatch } from "../editor/palette.js";
import { check, menu, number, text } from "../fields.js";
import { ScratchForm, StoredForm } from "../forms.js";
import { terrainName } from "../map/hexes.js";
import { question } from "../question.js";
import { baseOf, checkRules, loadRules, rulesOf } from "../rule-set.js";
import { get, persist } from "../service.js";
import { campaign } from "../store.js";
import { alike, valueAt } from "../values.js";
import { capital, reasonFor } from "../words.js";
import {
  changesOf,
  lostChanges,
  lostWithTerrain,
  rulesAt,
  withBase,
  withRule,
  withoutTerrain,
} from "./rule-changes.js";

const WATERS = ["water", "sea"];
const NONE_AT_ALL = ["lost", "forage", "encounter", "fastest_pace"];

const short = (name, caption, options) => text(name, caption, { wide: false, ...options });
const share = (name, caption, options) =>
  short(name, caption, { parse: (typed) => (Number.isFinite(Number(typed)) ? Number(typed) : typed), ...options });
const chance = (name, caption, placeholder = "never") => short(name, caption, { placeholder });
const landOf = (rules) =>
  Object.keys(rules.terrains)
    .filter((terrain) => !WATERS.includes(terrain))
    .map((terrain) => [terrain, terrainName(terrain)]);

function colour(name, caption) {
  const field = short(name, caption);
  field.control.type = "color";
  return field;
}

/** The table's columns, each with what the set must use for it to be shown. */
const COLUMNS = [
  ["speeds", () => share("speed", "Speed")],
  ["caps", (rules) => menu("fastest_pace", "Fastest pace", rules.slowest_first, { blank: "any" })],
  ["horses", () => number("extra_for_horses", "Horses, more moves")],
  ["carts", () => number("extra_for_wheels", "Wheels, more moves")],

  ["lost", () => chance("lost", "Lost")],
  ["forage", () => chance("forage", "Forage")],
  ["encounters", (rules) => chance("encounter", "Encounter", rules.encounters.chance)],
  ["roads", () => check("wheels_need_road", "Wheels need a road")],
];

/** A form for one part of the set, which marks the fields that differ from the base. */
function partForm(subject, path, fields, mayBeNone, className) {
  const form = new StoredForm(subject, rulesAt(path, mayBeNone), fields, className);
  return {
    element: form.element,
    draw(now) {
      form.draw(now);
      for (const { name, box } of fields)
        box.classList.toggle("changed", valueAt(changesOf(now), [...path, name]) !== undefined);
    },
  };
}

function ownTerrainForm(rules, terrain) {
  const words = text("words", "Files may also call it", {
    parse: (typed) => typed.split(/\s*,\s*/).filter(Boolean),
    format: (list) => list.join(", "),
  });
  const likes = landOf(rules).filter(([other]) => other !== terrain);
  const form = partForm(
    terrain,
    ["terrains", terrain],
    [menu("like", "It is like", likes), colour("colour", "Colour"), words],
    [],
    "row own",
  );
  const remove = () =>
    tryTo(`Remove ${terrain}`, (now) => withoutTerrain(now, terrain), {
      check: checkRules,
      loses: lostWithTerrain(terrain),
    });
  form.element.append(named(action("×", remove), `Remove ${terrain}`));
  return form;
}

function terrainRow(rules, terrain, columns) {
  const name = capital(terrainName(terrain));
  const fields = columns.map((make) => make(rules));
  const form = partForm(name, ["terrains", terrain], fields, NONE_AT_ALL, "cells");
  // Boats keep to the articles under every set.
  for (const field of fields) if (WATERS.includes(terrain) && field.name !== "encounter") field.box.replaceChildren();
  const [title, miles] = [element("b", {}), element("output", { ariaLive: "off" })];
  const own = rules.terrains[terrain].like && ownTerrainForm(rules, terrain);
  return {
    element: Object.assign(div("terrain", title, form.element, miles, own?.element), {
      role: "group",
      ariaLabel: name,
    }),
    draw(now, speeds) {
      redraw(title, swatch(rulesOf(now).terrains[terrain]), name);
      for (const part of [form, own]) part?.draw(now);
      const {
        miles_per_day: off,
        miles_per_day_by_road: on,
        obstacle,
        is_water,
      } = speeds?.terrains.find(({ id }) => id === terrain) ?? { is_water: true };
      redraw(
        miles,
        !is_water && [
          off === null ? "impassable" : `${off} miles a day`,
          on !== null && on !== off && element("small", {}, `${on} by road`),
        ],
      );
      miles.title = obstacle ?? "";
    },
  };
}

/** The captions, for a screen that is wide enough for a table. Each field has its own for a screen reader. */
function captionRow(rules, columns) {
  const captions = columns
    .map((make) => make(rules))
    .map(({ caption, control }) => div("field", control.type !== "checkbox" && caption));
  return Object.assign(div("terrain captions", div("cells", captions)), { ariaHidden: "true" });
}

function paceRow(pace) {
  const form = partForm(
    `Pace ${pace}`,
    ["paces", pace],
    [share("speed", "Speed"), number("rest_days", "Then days of rest")],
  );
  const remove = async (now) => {
    const isInBase = Object.hasOwn((await loadRules({ rule_set: baseOf(now) })).paces, pace);
    return { ...withRule(now, ["paces", pace], isInBase ? null : undefined), ...(now.pace === pace && { pace: null }) };
  };
  form.element.prepend(element("b", { className: "pace" }, capital(pace)));
  if (pace !== "normal")
    form.element.append(
      named(
        action("×", () => tryTo(`Remove the pace ${pace}`, remove, { check: checkRules })),
        `Remove ${pace}`,
      ),
    );
  return form;
}

/** Adds one of the set's `terrains` or `paces`, under the name that is typed. */
function addingForm(kind, label, fields) {
  const form = new ScratchForm(fields, null);
  const nameField = form.field("name");
  async function add() {
    const { name, ...values } = form.values() ?? {};
    if (!name) return;
    const edit = (now) => {
      if (Object.keys(rulesOf(now)[kind]).some((one) => terrainName(one).toLowerCase() === name.toLowerCase()))
        throw new Error(`There is already one called ${name}.`);
      return withRule(now, [kind, name], values);
    };
    await amend(`Add ${name}`, edit, { check: checkRules }).then(
      (added) => added && nameField.read() === name && nameField.show(undefined),
      (error) => form.explain(nameField, `Not saved. ${reasonFor(error)}`),
    );
  }
  form.element.append(form.entersWith(action(label, add)));
  return form;
}

const otherForms = ({ weather }) => ({
  "Roads, rivers and fords": [
    partForm(
      "Roads",
      ["road"],
      [
        share("speed", "Speed on a road"),
        number("pace_steps", "It raises the pace by"),
        chance("encounter", "Encounter on it", "as terrain"),
      ],
      ["encounter"],
    ),
    partForm(
      "Rivers",
      ["river"],
      [
        share("speed", "Speed on a bank", { placeholder: "as terrain" }),
        chance("encounter", "Encounter by it", "as terrain"),
      ],
      ["speed", "encounter"],
    ),
    partForm("Fords", ["ford"], [number("moves", "A ford, in moves"), number("moves_with_horses", "With horses")]),
  ],
  "A day's travel": [
    partForm(
      "The day",
      ["day"],
      [
        share("miles_per_inch", "Miles an inch of speed"),
        number("miles", "Or miles for everyone"),
        number("hours", "Hours of travel"),
        number("rest_after_days", "Rest after days", { placeholder: "never" }),
        check("whole_moves", "Round down to whole moves"),
      ],
      ["miles", "rest_after_days"],
    ),
  ],
  "Speed on land in bad weather": [
    partForm(
      "Weather",
      ["weather"],
      Object.keys(weather).map((condition) => share(condition, capital(terrainName(condition)))),
    ),
  ],
  "Encounters and foraging": [
    partForm(
      "Encounters",
      ["encounters"],
      [
        number("checks", "Checks a day"),
        number("night_checks", "Checks a night"),
        chance("chance", "Usual chance", ""),
        short("distance_yards", "Distance in yards", { placeholder: "not rolled" }),
      ],
      ["distance_yards"],
    ),
    partForm(
      "Foraging",
      ["foraging"],
      [short("rations", "Foraging finds"), check("plus_survival", "Plus the party's Survival")],
    ),
  ],
});

/** Which of the table's columns the set has a use for. */
function usesOf({ uses, terrains }) {
  const any = (has) => Object.values(terrains).some(has);
  const more = {
    speeds: any(({ speed }) => speed !== 1),
    caps: any((terrain) => terrain.fastest_pace),
    carts: any((terrain) => terrain.extra_for_wheels),
    roads: any((terrain) => terrain.wheels_need_road),
    encounters: true,
  };
  return COLUMNS.map(([use]) => more[use] ?? uses.includes(use));
}

class RulesPage {
  /** What the table was built for. It is built anew only when that changes, so that the focus stays where it is. */
  #shape;
  #rows = [];
  credit = hint();
  shares = element("span", {}, "A speed is a share of that on open ground, such as 2/3; 0 is impassable. ");
  overruled = hint(
    "The chance that is set under ",
    link("#encounters", "Encounters"),
    " holds in place of these encounter chances.",
  );
  summary = element("p", { id: "rules-summary" });
  table = div("terrains");
  paces = div("list");
  speeds = question("movement/speeds", () => this.draw(campaign()));
  columns = new ScratchForm([check("all", "Show every column")], () => this.draw(campaign()));
  newTerrain = addingForm("terrains", "Add the terrain", [
    text("name", "A terrain of your own", { required: true }),
    menu("like", "Most like", []),
  ]);
  newPace = addingForm("paces", "Add the pace", [
    text("name", "A pace of your own", { required: true }),
    share("speed", "Its speed", { required: true }),
  ]);

  constructor(root, sets, rules) {
    const options = { check: checkRules, loses: lostChanges };
    const choose = async () => {
      const { base } = this.base.values();
      await tryTo("Play by other rules", (now) => withBase(now, base), options);
      this.base.field("base").show(baseOf(campaign()));
    };
    this.base = new ScratchForm(
      [
        menu(
          "base",
          "Play by",
          sets.map(({ id, name }) => [id, name]),
        ),
      ],
      choose,
    );
    const restore = (now) => ({ ...withBase(now, baseOf(now)), encounters: now.encounters });
    this.restore = action("Take back my changes", () => tryTo("Take back the changes to the rules", restore, options));
    this.base.element.append(this.restore);
    const others = Object.entries(otherForms(rules));
    this.others = others.flatMap(([, forms]) => forms);
    root.classList.add("rules");
    root.append(
      element("h2", {}, "Rules"),
      hint("They govern the land, encounters, getting lost and food. Boats, wind and storms keep to the articles."),
      card("", this.base.element, this.credit),
      card(
        "",
        div("heading", element("h3", {}, "Terrain"), this.columns.element),
        this.summary,
        this.table,
        this.overruled,
        hint(this.shares, "A chance is 2-in-6, with any die, or DC 15. What you have changed is marked."),
        this.newTerrain.element,
      ),
      div(
        "columns",
        card("Paces", this.paces, this.newPace.element),
        card(
          "The rest",
          others.map(([title, forms]) =>
            fold(
              title,
              forms.map((form) => form.element),
            ),
          ),
        ),
      ),
    );
  }

  /** A column stays while the base is the same, though its last use is emptied. */
  #build(now, rules) {
    const [base, { all }] = [baseOf(now), this.columns.values()];
    const kept = this.#shape?.base === base && !this.#shape.all ? this.#shape.used : [];
    const used = usesOf(rules).map((isUsed, index) => all || isUsed || Boolean(kept[index]));
    const shape = { base, all, used, terrains: Object.keys(rules.terrains), paces: Object.keys(rules.paces) };
    if (alike(shape, this.#shape)) return;
    this.#shape = shape;
    const columns = COLUMNS.filter((_, index) => used[index]).map(([, make]) => make);
    const terrains = [...landOf(rules).map(([terrain]) => terrain), ...WATERS].map((terrain) =>
      terrainRow(rules, terrain, columns),
    );
    const paces = rules.slowest_first.map(paceRow);
    redraw(
      this.table,
      captionRow(rules, columns),
      terrains.map((row) => row.element),
    );
    redraw(
      this.paces,
      paces.map((row) => row.element),
    );
    this.shares.hidden = !used[0];
    this.#rows = [...terrains, ...paces];
    this.newTerrain.field("like").offer(landOf(rules));
  }

  async draw(now) {
    const rules = await loadRules(now);
    if (now !== campaign()) return;
    this.#build(now, rules);
    const { rule_set, pace, house_rules, state, map } = now;
    const { reply, error } = this.speeds({
      rule_set: rule_set ?? undefined,
      pace: pace ?? undefined,
      house_rules,
      party: state.party,
      hex_miles: map.hex_miles,
    });
    Object.assign(this.summary, {
      textContent: error ? reasonFor(error) : (reply?.summary ?? "…"),
      className: error ? "error" : "",
    });
    this.credit.textContent = rules.credit;
    this.overruled.hidden = !["in_10", "chance", "by_terrain"].some((field) => now.encounters[field]);
    this.restore.hidden = !lostChanges(now, withBase(now, baseOf(now))).length;
    this.base.fill({ base: baseOf(now) });
    for (const part of [...this.#rows, ...this.others]) part.draw(now, reply);
  }
}

export function mount(root) {
  const built = Promise.all([persist(() => get("v1/rule-sets")), loadRules(campaign())]).then(
    ([{ rule_sets }, rules]) => new RulesPage(root, rule_sets, rules),
  );
  return (now) => built.then((page) => page.draw(now));
}
