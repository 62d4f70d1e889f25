// Encounters: how often they are checked for, the tables of what is met, and a day's checks by hand.
import { settled } from "../changes.js";
import { action, button, card, div, element, fold, hint, link, redraw, table } from "../dom.js";
import { menu, number, text } from "../fields.js";
import { at, ScratchForm, StoredForm } from "../forms.js";
import { terrainName } from "../map/hexes.js";
import { question } from "../question.js";
import { Result } from "../result.js";
import { rulesOf } from "../rule-set.js";
import { campaign } from "../store.js";
import { perTarget } from "../targets.js";
import { isRecord } from "../values.js";
import { capital, percent, reasonFor } from "../words.js";

const ANY = "any";
const EXAMPLE_TABLE = "1-2  1d6 wolves\n3-5  A pedlar\n6  2d4 bandits";

const groundsOf = (now) => [...Object.keys(rulesOf(now).terrains), "road", "river"];
const groundName = (ground) => (ground === ANY ? "Anywhere else" : capital(terrainName(ground)));

/** Earlier releases kept chances as numbers, in 10. */
const chanceText = (chance) => (typeof chance === "number" ? `${chance}-in-10` : chance);

const checks = {
  read: ({ encounters: { in_10, ...others } }) => ({ chance: chanceText(in_10), ...others }),
  write: (_, values) => ({ encounters: values }),
};

function chanceForms({ usual, grounds }) {
  const chance = (name, caption, placeholder) => text(name, caption, { format: chanceText, placeholder, wide: false });
  const forms = [
    new StoredForm("Encounters", checks, [
      number("checks", "Checks a day", { placeholder: usual.checks }),
      number("night_checks", "Checks a night", { placeholder: usual.night_checks }),
      chance("chance", "One chance everywhere", "by the rules"),
    ]),
    new StoredForm(
      "Encounters",
      at("encounters", "by_terrain"),
      grounds.map((ground) => chance(ground, groundName(ground), "as usual")),
      "row animals",
    ),
  ];
  return {
    element: card(
      "How often",
      forms[0].element,
      hint("A chance is 2-in-6, with any die, or DC 15. What is left empty follows ", link("#rules", "the rules"), "."),
      fold("The chance on some ground", forms[1].element),
    ),
    draw: (now) => forms.forEach((form) => form.draw(now)),
  };
}

/** A table from a file may be a list, or have its `dice` and `rows`. It is shown as the text that means the same. */
function tableText(kept) {
  if (!isRecord(kept)) return [kept].flat().join("\n");
  const rows = Object.entries(kept.rows).sort(([one], [other]) => parseInt(one) - parseInt(other));
  return [kept.dice, ...rows.map((row) => row.join("\t"))].filter(Boolean).join("\n");
}

function readingParts({ reply, error }) {
  if (!reply) return error && element("p", { className: "error" }, reasonFor(error));
  const row = ({ first, last, text: result, chance }) => [
    first === last ? first : `${first}–${last}`,
    result,
    percent(chance),
  ];
  return [hint(`Read as ${reply.summary}`), table([reply.dice, "Result", "Chance"], reply.rows.map(row))];
}

/** One ground's table. How it is read follows the typing. */
function tableForm(ground) {
  const field = text(ground, "Paste it from a book, a spreadsheet or a note", {
    rows: 9,
    format: tableText,
    placeholder: EXAMPLE_TABLE,
  });
  const form = new StoredForm(`Table for ${groundName(ground).toLowerCase()}`, at("encounters", "tables"), [field]);
  const reading = element("div", { id: "table-read" });
  const read = question("encounters/table", showReading);
  function showReading() {
    const typed = field.read();
    redraw(reading, readingParts(read(typed && { table: typed })));
  }
  form.element.oninput = showReading;
  return {
    element: div("pasted", form.element, reading),
    draw(now) {
      form.draw(now);
      showReading();
    },
  };
}

export function mount(root) {
  const changed = () => draw(campaign());
  // Each ground keeps its form, and so a pasted table that was refused and is still to be mended.
  const forms = new Map();
  const formFor = (ground) => forms.get(ground) ?? forms.set(ground, tableForm(ground)).get(ground);
  const [chances, tables, kept] = [perTarget(chanceForms), perTarget(formFor), div("row")];
  const tableFor = menu("ground", "The table for", []);
  const choosing = new ScratchForm([tableFor], changed);
  const byHand = new ScratchForm([menu("terrain", "Ground", [])], changed);
  const rolled = new Result("encounter", { isBad: (reply) => reply.encounters });
  let rules;

  const rollRequest = ({ encounters, rule_set, state }) => ({
    ...encounters,
    ...byHand.values(),
    rule_set: rule_set ?? undefined,
    survival: state.survival,
  });

  async function roll() {
    await settled();
    rolled.ask("encounters", rollRequest(campaign()));
  }

  function choose(ground) {
    tableFor.show(ground);
    changed();
  }

  function draw(now) {
    const grounds = groundsOf(now);
    if (rules !== rulesOf(now)) {
      rules = rulesOf(now);
      tableFor.offer([ANY, ...grounds].map((ground) => [ground, groundName(ground)]));
      byHand.field("terrain").offer(grounds.map((ground) => [ground, groundName(ground)]));
    }
    const tab = (ground) =>
      Object.assign(
        button(groundName(ground), () => choose(ground), "small"),
        { ariaPressed: String(ground === tableFor.read()) },
      );
    redraw(kept, Object.keys(now.encounters.tables ?? {}).map(tab));
    chances.draw(now, { usual: rules.encounters, grounds });
    tables.draw(now, tableFor.read());
    rolled.keepFor(rollRequest(now));
  }

  byHand.element.append(action("Roll", roll, "main"));
  root.append(
    element("h2", {}, "Encounters"),
    div(
      "columns",
      card(
        "What is met",
        hint("A road's or a river's table comes first, then the terrain's. Dice in a result are rolled."),
        div("row", choosing.element, kept),
        tables.element,
      ),
      div("", chances.element, card("A day's checks by hand", byHand.element), rolled.element),
    ),
  );
  return draw;
}
