// What is drawn over the ground in every frame: the ways, the party and its boats, the chosen hex, and the names.
import { sameHex } from "../../tabletop.js";
import { WAY_COLOURS } from "./colours.js";
import { between, keyOf } from "./hexes.js";
import { Lettering } from "./lettering.js";
import { addLine, at, circle, curveAt, fill, stroke } from "./pen.js";
import { drawKey, drawWay, stretches } from "./ways.js";

const BANNER = new Path2D("M-4.6 8V-8h1.8v.8H7L4.2-3.4 7 .4H-2.8V8z");
const BOAT = new Path2D("M-8 3H8L5 7.5H-5zM.6-8.5Q7-3 6.5 1.6H.6zM-.8-6V1.6H-6z");
const QUERY = new Path2D(
  "M-5-3.2a5 5 0 1 1 7.6 4.2Q1.3 1.8 1.3 3.4h-2.6Q-1.3.3 1.2-1.2A2.4 2.4 0 1 0-2.4-3.2zM-1.5 5.2h3v3h-3z",
);
const TOKEN_INK = "#2b2118";
const BELIEVED = "#dcc3f5";
const MOST_MARKS = 1500;

/** A number, or an exact fraction such as "1/3". */
function partOf(part = 0) {
  const [top, bottom = 1] = String(part).split("/");
  return top / bottom || 0;
}

export function partyPoint(grid, { hex, toward, part }) {
  return toward ? between(grid.centre(hex), grid.centre(toward), partOf(part)) : grid.centre(hex);
}

class Overlays {
  /** The looks of the ways that were drawn, each with a colour that it had. */
  used = new Map();

  constructor(pen, view, ground) {
    Object.assign(this, {
      pen,
      view,
      ground,
      colours: ground.colours,
      lettering: new Lettering(pen, view, ground.colours),
    });
    this.token = Math.max(9, Math.min(22, 0.27 * view.scale));
    this.weight = Math.max(2.5, Math.min(6, 0.075 * view.scale));
  }

  point(hex) {
    return this.view.toScreen(this.ground.grid.centre(hex));
  }

  /** A smooth line through some points, less the parts that are out of view. */
  line(points, first = 0, end = points.length - 1) {
    const path = new Path2D();
    let joined = false;
    for (let index = first; index < end; index++) {
      const shown = this.view.shows(points[index], -2 * this.view.scale);
      if (shown && !joined) path.moveTo(...points[index]);
      if (shown) path.bezierCurveTo(...curveAt(points, index).slice(1).flat());
      joined = shown;
    }
    return path;
  }

  /** The points of some hexes, parted wherever one is not beside the next. */
  runs(hexes) {
    const runs = [];
    hexes.forEach((hex, index) => {
      if (!index || this.ground.grid.steps(hexes[index - 1], hex) > 1) runs.push([]);
      runs.at(-1).push(this.point(hex));
    });
    return runs;
  }

  stretch(path, look, colour, weight = this.weight) {
    drawWay(this.pen, path, look, colour, weight, this.colours.halo);
    this.used.set(look, colour);
  }

  way(points, how, colour, weight) {
    const { pen, colours } = this;
    for (const { look, first, end } of stretches(points.length - 1, how))
      this.stretch(this.line(points, first, end), look, colour, weight);
    const end = circle(points.at(-1), 0.62 * this.token);
    stroke(pen, end, colours.halo, this.weight + 2);
    stroke(pen, end, colour, this.weight - 0.5);
  }

  /** A way's points, from the party's own place when that is on its first step. */
  pointsAlong(hexes, party) {
    if (!party) return hexes.map((hex) => this.point(hex));
    const from = this.view.toScreen(partyPoint(this.ground.grid, party));
    const turnsBack = party.toward && !sameHex(hexes[1], party.toward);
    const rest = sameHex(hexes[0], party.hex) && !turnsBack ? hexes.slice(1) : hexes;
    const leadsOn =
      this.ground.grid.steps(party.hex, hexes[0]) <= 1 ||
      (party.toward && this.ground.grid.steps(party.toward, hexes[0]) <= 1);
    return [...(leadsOn ? [from] : []), ...rest.map((hex) => this.point(hex))];
  }

  /** The points of the way that a lost party believes it has come. */
  pointsTo(believed) {
    const points = believed.way.map((hex) => this.point(hex));
    return believed.toward ? [...points, this.view.toScreen(partyPoint(this.ground.grid, believed))] : points;
  }

  outline(hex, colour, width, dash) {
    const path = new Path2D();
    this.ground.grid.trace(path, this.point(hex), Math.max(12, 0.96 * this.view.scale));
    stroke(this.pen, path, this.colours.halo, width + 2.5);
    stroke(this.pen, path, colour, width, dash);
  }

  /** Outlines very many hexes at once. Of a crowd, an even share is outlined, which bounds the work. */
  mark(hexes) {
    const { pen, view, colours } = this;
    const [shown, path] = [
      hexes.map((hex) => this.point(hex)).filter((point) => view.shows(point, -view.scale)),
      new Path2D(),
    ];
    const every = Math.ceil(shown.length / MOST_MARKS);
    for (let index = 0; index < shown.length; index += every)
      this.ground.grid.trace(path, shown[index], Math.max(3, 0.9 * view.scale));
    stroke(pen, path, colours.halo, Math.min(4, view.scale / 6));
    stroke(pen, path, colours.aligning, Math.max(1, Math.min(2, view.scale / 12)));
  }

  marker(point, radius, colour, symbol) {
    const { pen } = this;
    fill(pen, circle([point[0], point[1] + 1.5], radius + 3), "#00000045");
    fill(pen, circle(point, radius + 2), "#fffaf0");
    fill(pen, circle(point, radius), colour);
    stroke(pen, circle(point, radius), TOKEN_INK, 1.5);
    at(pen, point, radius / 12, () => fill(pen, symbol, TOKEN_INK));
    this.lettering.keepClear(point, radius + 1);
  }

  /** Boats in one hex share a marker, which stands aside from the party's and from a place's. */
  boats(boats) {
    const moorings = new Map();
    for (const boat of boats.filter(({ hex }) => hex))
      moorings.set(keyOf(boat.hex), [...(moorings.get(keyOf(boat.hex)) ?? []), boat]);
    return [...moorings.values()].map((moored) => {
      const [x, y] = this.point(moored[0].hex);
      const point = [x - 1.15 * this.token, y - 0.6 * this.token];
      this.marker(point, 0.7 * this.token, "#bfe0f2", BOAT);
      return { point, text: moored.length > 1 ? `${moored.length} boats` : moored[0].name?.slice(0, 24) };
    });
  }

  /** A way that is all walked needs none. */
  key() {
    if ([...this.used.keys()].every((look) => look === "foot")) return;
    for (const line of drawKey(this.pen, this.view.size, this.used, this.colours)) this.lettering.note(line);
  }

  /** Each way is labelled where it runs apart from the others, as near its middle as there is room. */
  wayLabels(ways) {
    ways.forEach(({ hexes, label }, index) => {
      if (!label) return;
      const shared = new Set(ways.flatMap((other, place) => (place === index ? [] : other.hexes.map(keyOf))));
      const apart = hexes.filter((hex) => !shared.has(keyOf(hex)));
      const points = (apart.length ? apart : hexes)
        .map((hex) => this.point(hex))
        .filter((point) => this.view.shows(point));
      const middle = points.length >> 1;
      this.lettering.chip(
        label,
        [...points.slice(middle), ...points.slice(0, middle).reverse()],
        "#ffffff",
        WAY_COLOURS[index % WAY_COLOURS.length],
      );
    });
  }

  draw(
    { party, believed, boats, trail, plan, how, ways, tags, selected, marked, sketch, pins, cursor, hovered },
    covered,
  ) {
    const { pen, view, colours, lettering, weight } = this;
    for (const box of covered) lettering.take(box);
    for (const run of this.runs(trail ?? [])) drawWay(pen, this.line(run), "trail", colours.trail, weight);
    if (believed) {
      this.used.set("trail", colours.trail);
      this.stretch(this.line(this.pointsTo(believed)), "believed", colours.secret);
    }
    for (const chosen of [false, true]) {
      ways?.forEach((way, index) => {
        if (Boolean(way.chosen) !== chosen || !way.hexes.length) return;
        const colour = WAY_COLOURS[index % WAY_COLOURS.length];
        this.way(this.pointsAlong(way.hexes, believed ?? party), way.how, colour, chosen ? weight : 0.55 * weight);
      });
    }
    if (plan?.length) this.way(this.pointsAlong(plan, believed ?? party), how, colours.plan, weight);
    if (sketch)
      stroke(
        pen,
        addLine(
          new Path2D(),
          sketch.hexes.map((hex) => this.point(hex)),
        ),
        colours[sketch.colour],
        weight,
      );
    if (marked) this.mark(marked);
    for (const pin of pins ?? []) this.marker(view.toScreen(pin), 3, colours.party, new Path2D());
    if (hovered) this.outline(hovered, colours.trail, 1);
    if (selected) this.outline(selected, colours.plan, 3);
    if (cursor) this.outline(cursor, colours.cursor, 2, [5, 5]);

    const moorings = this.boats(boats ?? []);
    if (believed) this.marker(view.toScreen(partyPoint(this.ground.grid, believed)), 0.8 * this.token, BELIEVED, QUERY);
    if (party?.hex)
      this.marker(
        view.toScreen(partyPoint(this.ground.grid, party)),
        this.token,
        colours.party,
        party.afloat ? BOAT : BANNER,
      );
    this.key();
    for (const { hex, text, bad } of view.scale >= 30 ? (tags ?? []) : []) {
      const [x, y] = this.point(hex);
      lettering.chip(
        text,
        [0.26, -0.26, 0].map((down) => [x, y + down * view.scale]),
        bad ? colours.bad : colours.ink,
      );
    }
    this.wayLabels(ways ?? []);
    lettering.names(this.ground.places);
    for (const {
      point: [x, y],
      text,
    } of moorings) {
      if (text)
        lettering.chip(
          text,
          [-1, 1].map((side) => [x, y + side * (0.7 * this.token + 12)]),
          colours.ink,
        );
    }
    return lettering.written;
  }
}

/** Draws a whole frame, and gives each text that was written, with its box. Nothing is written under the `covered` boxes. */
export function drawFrame(pen, view, tiles, ground, scene, { zooming = false, covered = [] } = {}) {
  pen.resetTransform();
  pen.fillStyle = ground.colours.paper;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  tiles.draw(pen, view, zooming);
  pen.scale(view.ratio, view.ratio);
  Object.assign(pen, { lineCap: "round", lineJoin: "round" });
  return new Overlays(pen, view, ground).draw(scene, covered);
}
