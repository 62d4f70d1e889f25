// The table: the map, today, and what the party can do next. Only the chosen hex and the reach belong to this tab alone.
import { sameHex } from "../../tabletop.js";
import { backupLine } from "../backup.js";
import { travelRequest } from "../campaign.js";
import { standing } from "../changes.js";
import { button, div, element, fold, hint, link, redraw } from "../dom.js";
import { Board } from "../map/board.js";
import { copyButtons } from "../result.js";
import { isOutage } from "../service.js";
import { campaign } from "../store.js";
import { capital, daysFigure, reasonFor } from "../words.js";
import { capsizeCard } from "./capsize.js";
import * as cards from "./cards.js";
import { logCard } from "./log.js";
import { lookingCard } from "./looking.js";
import { marchingCard } from "./marching.js";
import { notesPanel } from "./notes.js";
import { putParty } from "./orders.js";
import { ownDiceCard } from "./own-dice.js";
import { reportParts, shortNotes } from "./report-card.js";
import { reportOf } from "./report.js";
import { mastersScene } from "./scene.js";
import { sharingCard } from "./sharing.js";
import { stayingCard } from "./staying.js";
import { mastersSky, todayParts } from "./today.js";
import { Trip } from "./trip.js";
import { waitingCard } from "./waiting.js";

const KEYS_HELP = "Keys: arrows and Enter on the map, G to go, R to rest, Esc to choose nothing, Ctrl+Z to undo.";

class Table {
  /** The campaign as it was last drawn, and the service's `reply` or `error` about it. */
  known = {};
  /** Whether the report came after the hex was chosen. Otherwise the hex's card takes its place. */
  isReportNew = false;

  today = div("today");
  news = div("");
  card = div("block decide");
  around = div("block");
  trip = new Trip(() => this.show());
  capsize = capsizeCard();
  waiting = waitingCard();
  marching = marchingCard();
  staying = stayingCard(() => this.whenDone());
  dice = ownDiceCard();
  notes = notesPanel({ lookAt: (hex) => this.lookAt(hex) });
  looking = lookingCard(
    () => this.show(),
    (hex) => this.lookAt(hex),
  );
  log = logCard();
  sharing = sharingCard();

  constructor(root, signal) {
    const map = element("div", { id: "board" });
    this.board = new Board(map, { onTap: (hex) => this.choose(hex) });
    this.playing = div(
      "playing",
      this.news,
      this.capsize.element,
      this.waiting.element,
      this.card,
      this.trip.element,
      this.marching.element,
      div("block", this.staying.element, this.dice.element),
      this.notes.element,
      this.around,
      this.looking.element,
    );
    const keys = element("p", { className: "hint keys" }, KEYS_HELP);
    this.panel = div(
      "panel",
      this.playing,
      div("telling", this.sharing.element, backupLine(signal), this.log.element, keys),
    );
    root.append(div("table", this.today, map, this.panel));
    addEventListener("keydown", (event) => root.hidden || this.press(event), { signal });
    signal.addEventListener("abort", () => this.board.destroy());
  }

  press(event) {
    if (
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      event.repeat ||
      event.target.matches("input, select, textarea")
    )
      return;
    const keys = {
      g: () => this.playing.querySelector("[data-name=go]")?.click(),
      r: () => campaign().state.hex && this.staying.rest(),
      escape: () => this.choose(),
    };
    keys[event.key.toLowerCase()]?.();
  }

  choose(hex, via) {
    if (hex && !campaign().state.hex) return putParty(hex);
    this.trip.choose(hex, via);
    this.isReportNew = false;
    this.scrollUp();
    return this.show();
  }

  /** Gives what lets go of the hex that is chosen now, unless by then another is. */
  whenDone() {
    const { hex } = this.trip;
    return () => sameHex(this.trip.hex, hex) && this.choose();
  }

  /** Which of the two scrolls depends on the window's width. Waiting for the frame spares a layout. */
  scrollUp() {
    requestAnimationFrame(() => [this.panel, this.playing].forEach((box) => box.scrollTo(0, 0)));
  }

  lookAt(hex) {
    this.board.reveal(hex);
    this.choose(hex);
    (this.card.querySelector(".main") ?? Object.assign(this.card, { tabIndex: -1 })).focus({ preventScroll: true });
  }

  /** Draws the map at once, and the rest when the service has said where things stand. */
  async draw(now) {
    const isNews = this.known.now && now.report && now.report !== this.known.now.report;
    const known = (this.known = { now });
    this.board.draw(mastersScene(now));
    if (isNews && now.state.hex) {
      this.isReportNew = true;
      this.board.reveal(now.state.toward ?? now.state.hex);
      this.scrollUp();
    }
    this.playing.ariaBusy = "true";
    await standing(now).then(
      (reply) => (known.reply = reply),
      (error) => (known.error = error),
    );
    if (known === this.known) this.show();
  }

  show() {
    const { now, reply, error } = this.known;
    if (!reply && !error) return;
    const { trip } = this;
    if (trip.hex && !this.board.grid?.terrainAt(trip.hex)) trip.choose();
    const placed = now.state.hex ? reply : undefined;
    const report = placed && (!trip.hex || this.isReportNew) ? reportOf(now) : undefined;
    trip.draw(now, placed);

    this.playing.ariaBusy = "false";
    redraw(
      this.today,
      reply
        ? todayParts(reply.today, now.state.rations, mastersSky(now, reply))
        : element("h2", {}, `Day ${now.state.day}`),
    );
    redraw(this.news, report && reportParts(now, report));
    redraw(this.card, placed ? this.decision(now, placed, report) : this.hindrance(now, error));
    redraw(this.around, placed && this.surroundings(now, placed));
    this.capsize.draw(now, report?.outcome === "capsized");
    this.waiting.draw(now, report?.outcome === "waiting" ? report : undefined);
    const told = Boolean((trip.hex && placed) || report?.happened?.some(({ hex }) => sameHex(hex, now.state.hex)));
    this.notes.draw(now, trip.hex ?? now.state.hex, { told });
    for (const part of [this.marching, this.staying, this.dice, this.sharing, this.log]) part.draw(now);
    const reach = this.looking.draw(now, placed);
    const priced = trip.goal ? [] : (placed?.around.filter(({ days }) => days !== null) ?? []);
    this.board.draw({
      ...mastersScene(now, placed),
      selected: trip.hex,
      reach,
      ways: trip.waysToDraw(now),
      tags: priced.map(({ hex, days }) => ({ hex, text: daysFigure(days) })),
    });
  }

  /** Why no order can be given. */
  hindrance(now, error) {
    if (!error)
      return [element("h3", {}, "Where is the party?"), element("p", {}, "Tap a hex to put the party there.")];
    if (isOutage(error) || !error.faults?.length)
      return hint(isOutage(error) ? "Waiting for the service…" : reasonFor(error));
    const { hex } = this.trip;
    return [
      cards.troubleParts(error),
      hex &&
        div(
          "row",
          cards.rulingsAt(now, hex, () => this.choose()),
        ),
    ];
  }

  decision(now, { around, ahead }, report) {
    const { trip } = this;
    if (trip.hex) return this.chosenHex(now, around);
    if (report?.outcome === "capsized") return null;
    if (report?.outcome === "waiting")
      return trip.odds.reply && [hint("If they shelter wherever they can:"), trip.oddsParts()];
    if (now.state.plan || ahead.pending) return [cards.planParts(now, ahead), trip.goal && trip.oddsParts()];
    const ownMap = !now.source && [" Your own map goes in under ", link("#map", "Map"), "."];
    return !report && hint("Tap a neighbour for its price, or a far hex for the ways there.", ownMap);
  }

  chosenHex(now, around) {
    const { trip } = this;
    const { hex, via } = trip;
    const done = this.whenDone();
    const neighbour = around.find((one) => sameHex(one.hex, hex));
    const title = [
      cards.hexTitle(now.map, hex, this.board.grid.terrainAt(hex), done),
      cards.beliefHint(now.state, hex, !trip.order && neighbour),
    ];
    const byWayOf =
      !sameHex(hex, now.state.hex) && button("Go by way of here…", () => this.choose(hex, [...via, hex]), "small");
    const notes = shortNotes(now, hex);
    const rulings = div("row rulings", byWayOf, cards.rulingsAt(now, hex, done));
    if (sameHex(via.at(-1), hex)) return [title, element("p", {}, "Now tap where they go from there.")];
    if (!trip.order)
      return [title, neighbour ? cards.stepParts(now, neighbour, done) : cards.ownHexParts(now, done), notes, rulings];
    return [
      title,
      via.length > 0 && hint(`By way of ${via.map((stop) => cards.placeName(now.map, stop)).join(", ")}.`),
      neighbour?.obstacle && !via.length && hint(`No step there: ${neighbour.obstacle}`),
      trip.isPossible && cards.goParts(now.state, trip.request(now), cards.placeName(now.map, hex), done),
      notes,
      trip.oddsParts(),
      rulings,
    ];
  }

  surroundings(now, { here, around, aboard }) {
    return [
      div(
        "heading here",
        element("p", { id: "here" }, capital(here.text)),
        !this.trip.hex && div("row", cards.untoldAt(now, here.hex)),
      ),
      cards.neighbourParts(around, (hex) => this.lookAt(hex)),
      now.state.boats.map((boat) => cards.boatLine(now, boat, (hex) => this.lookAt(hex))),
      aboard && element("p", { className: "boat harmed" }, `The party cannot embark: ${aboard}.`),
      fold(
        "Copy where things stand",
        copyButtons("expeditions", travelRequest(now), { stillFits: () => now === campaign() }),
      ),
    ];
  }
}

export function mount(root, signal) {
  const table = new Table(root, signal);
  return (now) => table.draw(now);
}
