// A map from a file. Whatever the service asks or has assumed is put as a menu, and each answer reads the file again.
import { action, div, element, hint, redraw } from "../dom.js";
import { check } from "../fields.js";
import { ScratchForm } from "../forms.js";
import { Grid, allNames, hexName } from "../map/hexes.js";
import { pixelOf } from "../map/picture.js";
import { counted, reasonFor } from "../words.js";
import { checked, readFile, stateOn } from "./checked.js";
import { Draft } from "./draft.js";
import { lostByEdit } from "./losses.js";
import { inOwnNumbers, isSameLand, ownWork, withKey, withWork, workWords } from "./own-work.js";
import { terrainChoices } from "./palette.js";

import { Questions, queryOf } from "./questions.js";

const MOST_LISTED = 8;

/** A key's entries that miss the map, which is how a difference in numbering shows. */
function offTheMap(key, map) {
  const grid = new Grid(map);
  const astray = [...allNames(key), ...key.notes].filter(({ hex }) => !grid.terrainAt(hex));
  const hexes = [...new Set(astray.map(({ hex }) => hexName(hex)))];
  const listed = hexes.slice(0, MOST_LISTED).join(", ") + (hexes.length > MOST_LISTED ? "…" : ".");
  return hexes.length ? `Your map lacks ${counted(hexes.length, "hex", "hexes")} of this key: ${listed}` : "";
}

const tryReading = (file, answers) =>
  readFile(file, queryOf(answers)).then(
    (reply) => ({ reply }),
    (error) => ({ error }),
  );

/** Reads a file with what was `said` of the last one: all of it if this has the same name, or else what fits of the words. */
export async function firstReading(file, { name, answers: said = [] }) {
  const again = name === file.name && said.length > 0 && (await tryReading(file, said));
  if (again?.reply) return { ...again, answers: said };
  const plain = await tryReading(file, []);
  const offered = terrainChoices().map(([terrain]) => terrain);
  const words = said.filter(
    ({ parameter, key, value }) =>
      parameter === "terrain_words" && offered.includes(value) && Object.hasOwn(plain.reply?.terrain_words ?? {}, key),
  );
  return { ...(words.length ? await tryReading(file, words) : plain), answers: words };
}

export class FileDraft extends Draft {
  #latest;
  #shown;
  #replacing;
  /** The tick boxes that the game master has set by hand. The others follow each reading. */
  #ticked = {};
  found = div("");

  keeping = new ScratchForm(
    [
      check("journey", "The same land: keep the journey and the picture"),
      check("work", "Keep my own changes", { hint: " " }),
    ],
    ({ target }) => {
      this.#ticked[target.name] = target.checked;
      this.#showKeeping();
      this.desk.show();
    },
  );

  /** If the campaign's map `isExample`, there is nothing of it to keep or add to. */
  constructor(desk, file, reading, isExample) {
    super(desk, file.name);
    Object.assign(this, { file, isExample });
    this.use = action("Use this map", () => this.attempt(() => this.#use()), "main");
    this.retry = action("Read it so", () => this.#read(), "main");
    this.questions = new Questions(reading.answers, () => this.#read());
    this.astray = hint();
    this.adding = action("", () => this.attempt(() => this.#addKey()));
    this.element = div(
      "stack",
      this.heading(file.name),
      this.trouble,
      this.found,
      this.keeping.element,
      this.adding,
      this.astray,
      this.questions.element,
      this.footing(this.use, this.retry),
    );
    this.#show(reading);
  }

  async #read() {
    const { answers } = this.questions;
    this.#latest = answers;
    this.use.disabled = this.adding.disabled = true;
    const reading = await tryReading(this.file, answers);
    if (answers !== this.#latest) return;
    this.#show(reading);
    this.desk.show();
  }

  #show({ reply, error }) {
    this.reply = reply;
    this.trouble.textContent = error ? reasonFor(error) : "";
    Object.assign(this.use, { hidden: !reply, disabled: false });
    this.retry.hidden = Boolean(reply);
    redraw(this.found, reply && [element("p", {}, reply.summary), reply.warnings.map((warning) => hint(warning))]);
    this.questions.show({ reply, error });
    const parts = reply
      ? [
          [allNames(reply.map).length, "name"],
          [reply.map.notes.length, "note"],
        ].filter(([count]) => count)
      : [];
    const textContent = `Only add its ${parts.map((part) => counted(...part)).join(" and ")} to my map`;
    Object.assign(this.adding, {
      textContent,
      disabled: false,
      hidden: !parts.length || this.isExample || this.desk.now.source?.name === this.name,
    });
    this.astray.textContent = this.adding.hidden ? "" : offTheMap(reply.map, this.desk.now.map);
    this.#showKeeping();
  }

  /** A saved map is whole, so it takes no changes from another unless it is that one read again. */
  #showKeeping() {
    const [{ now }, { reply, keeping }] = [this.desk, this];
    this.#replacing = now.map;
    keeping.element.hidden = !reply;
    if (!reply) return;
    const isNamesake = now.source?.name === this.name;
    const sameLand = isSameLand(now, reply.map, isNamesake);
    const changes = this.isExample ? [] : workWords(ownWork(now));
    const work =
      changes.length > 0 &&
      (this.#ticked.work ?? (isNamesake || (sameLand && reply.format !== "json" && Boolean(now.source))));
    this.#shown = this.#mapFor(now, work);
    const [old, fresh] = [new Grid(now.map), new Grid(this.#shown)];
    const mayGoOn = !this.isExample && old.layout === fresh.layout && Boolean(now.state.hex || now.picture);
    const journey = mayGoOn && (this.#ticked.journey ?? (sameLand && (work || !now.source?.numbering)));
    keeping.reset();
    keeping.fill({ journey, work });
    keeping.field("journey").box.hidden = !mayGoOn;
    keeping.field("work").box.hidden = !changes.length;
    keeping.field("work").box.lastChild.textContent = changes.join(", ");
  }

  #mapFor(now, keepsWork) {
    return keepsWork ? withWork(inOwnNumbers(this.reply.map, now.source ?? {}), ownWork(now)) : this.reply.map;
  }

  #use() {
    const [{ journey, work }, read, answers] = [this.keeping.values(), this.reply.map, this.questions.answers];
    const fieldsOf = async (now) => {
      const [map, old] = [this.#mapFor(now, work), new Grid(now.map)];
      const isRenumbered = work && inOwnNumbers(read, now.source ?? {}) !== read;
      const source = {
        name: this.name,
        file: this.file,
        answers,
        read,
        keys: work ? now.source?.keys : undefined,
        numbering: isRenumbered ? now.source.numbering : undefined,
      };
      if (!journey) return { map, source };
      const grid = now.source?.grid && {
        ...now.source.grid,
        centre: pixelOf(old, now.source.grid, old.centre(new Grid(map).origin)),
      };
      return { map, source: { ...source, grid }, picture: now.picture, state: await stateOn(now, map) };
    };
    return this.take(fieldsOf, "hex", work);
  }

  /** A key is laid over the map by its hexes' numbers. The same file, added again, takes the place of what it gave before. */
  #addKey() {
    const { labels, secrets, notes } = this.reply.map;
    const key = { labels, secrets, notes };
    const edit = (now) => {
      const keys = new Map(now.source?.keys);
      const map = withKey(now.map, key, keys.get(this.name));
      return checked(now, { map, source: { ...now.source, keys: [...keys.set(this.name, key)] } });
    };
    return this.store(`Add the key ${this.name}`, edit, lostByEdit, "hex");
  }

  /** Undo, or another tab, may change the map that this would replace. */
  draw({ map }) {
    if (map !== this.#replacing) this.#showKeeping();
  }

  scene() {
    const { hex } = this.desk.now.state;
    return this.reply
      ? {
          map: this.#shown,
          marked: this.reply.unknown_hexes,
          party: this.keeping.values().journey ? { hex } : undefined,
        }
      : {};
  }
}
