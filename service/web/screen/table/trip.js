// The trip that is being weighed: to the chosen hex, or else the plan. Its way is shown at once, and its odds when they come.
import { believedHex, sameHex, withoutNulls } from "../../tabletop.js";
import { travelRequest } from "../campaign.js";
import { div, element, hint } from "../dom.js";
import { check, menu } from "../fields.js";
import { ScratchForm } from "../forms.js";
import { namesAt } from "../map/hexes.js";
import { question } from "../question.js";
import { perTarget } from "../targets.js";
import { alike } from "../values.js";
import { capital, counted, reasonFor } from "../words.js";
import { deadlineFor, deadlineForm } from "./deadline.js";
import { oddsParts } from "./odds.js";

const DAYS_TO_LEAVE = 7;
const GOING = { boat: { by: "boat" }, foot: { by: "foot" }, without: { leave_boats: true } };

/** A public name is what the players would say, and ordering by it tells it to them. A secret one stays a hex. */
const placeAt = (map, hex) => namesAt(map, hex).find(({ secret }) => !secret)?.name ?? hex;

export class Trip {
  /** The chosen hex, and the stops on the way to it. */
  hex;
  via = [];
  /** The `go` that would take the party there, unless that is one step or none; and the goal of that or of the plan. */
  order;
  goal;
  /** What the service has said so far of the way, and of the odds. */
  planned = {};
  odds = {};
  /** The name of the way that was picked. */
  #picked;

  constructor(changed) {
    this.changed = changed;
    this.askWay = question("expeditions", changed);
    this.askOdds = question("expeditions/outlook", changed);
    const ways = [
      ["boat", "keeping to the water"],
      ["foot", "on foot"],
      ["without", "leaving the boats here"],
    ];
    this.going = new ScratchForm([menu("by", "Go", ways, { blank: "the quickest way" })], changed);
    this.going.element.classList.add("going");
    this.asking = new ScratchForm([check("compare", "compare days to leave")], changed);
    this.deadline = perTarget(deadlineForm);
    this.timing = div("block timing", this.deadline.element, this.asking.element);
    this.element = div("trip", this.going.element, this.timing);
  }

  choose(hex, via = hex ? this.via : []) {
    [this.hex, this.via, this.#picked] = [hex, via, undefined];
    this.going.startFrom(hex, {});
  }

  #farOrder({ map, state }, around) {
    const { hex, via } = this;
    const isStep = around.some((one) => sameHex(one.hex, hex) && one.days !== null) || sameHex(state.hex, hex);
    if (!hex || (isStep && !via.length) || sameHex(via.at(-1), hex)) return undefined;
    return {
      go: placeAt(map, hex),
      via: via.map((stop) => placeAt(map, stop)),
      ...(state.boats.length > 0 && GOING[this.going.values().by]),
    };
  }

  /** `standing` is the service's reply to no order, if the party is on the map. */
  draw(now, standing) {
    const { plan, boats } = now.state;
    const order = (this.order = standing && this.#farOrder(now, standing.around));
    this.goal = order ? this.hex : standing && !this.hex && plan?.order !== "step" ? plan?.to : undefined;
    const leave_within = this.asking.values().compare ? DAYS_TO_LEAVE : undefined;
    this.planned = this.askWay(order && { ...travelRequest(now), order, days: 0 });
    this.odds = this.askOdds(
      this.goal && { ...travelRequest(now), order, deadline: deadlineFor(now, this.goal), leave_within },
    );
    this.going.element.hidden = !order || !boats.length;
    this.timing.hidden = !this.goal || !this.isPossible;
    this.deadline.draw(now, this.goal);
  }

  get isPossible() {
    return this.odds.reply?.found ?? this.planned.reply?.outcome !== "stuck";
  }

  /** A plan under way has its way settled, so there are none to pick from. */
  get #ways() {
    return (this.order && this.odds.reply?.ways) || [];
  }

  get #usualWay() {
    const { hexes, how } = this.odds.reply ?? {};
    return this.#ways.find((way) => alike([way.hexes, way.how], [hexes, how]));
  }

  get #way() {
    return this.#ways.find(({ name }) => name === this.#picked) ?? this.#usualWay;
  }

  /** The order for the way that is picked. The odds take a table that would be asked about foul weather to shelter. */
  request({ foul_weather }) {
    const way = this.#way;
    if (!way || way === this.#usualWay) return { order: this.order };
    const isAsked = foul_weather === "ask" && way.foul_weather === "shelter";
    return {
      order: { ...withoutNulls(way.order), go: this.order.go },
      foul_weather: isAsked ? foul_weather : way.foul_weather,
    };
  }

  waysToDraw({ state }) {
    const drawn = ({ hexes, how }) => ({ hexes: [believedHex(state), ...hexes], how });
    if (this.#ways.length)
      return this.#ways.map((way) => ({ ...drawn(way), label: capital(way.name), chosen: way === this.#way }));
    const only = this.order && this.isPossible && (this.odds.reply ?? this.planned.reply?.ahead);
    return only ? [{ ...drawn(only), chosen: true }] : [];
  }

  oddsParts() {
    const { reply, error } = this.odds;
    const pick = ({ name }) => {
      this.#picked = name;
      this.changed();
    };
    if (!reply && !this.isPossible) return element("p", { className: "error" }, this.planned.reply.summary);
    const { hexes, days_text, leaves } = this.planned.reply?.ahead ?? {};
    const way = days_text && !this.#ways.length && `${counted(hexes.length, "hex", "hexes")}, ${days_text} if fair.`;
    const choices = { ways: this.#ways, chosen: this.#way, isUsual: this.#way === this.#usualWay, pick };
    return [
      way ? element("p", { id: "way" }, way, !reply && ` ${leaves.join(" ")}`) : null,
      reply
        ? oddsParts(reply, choices)
        : error
          ? element("p", { className: "error" }, reasonFor(error))
          : hint("Working out the odds…"),
    ];
  }
}
