// What lies on the terrain: rivers, roads, bridges, and the marks of prices, notes and places. They are filed by
// patch of the map, so that drawing a part of a large map looks at that part alone.
import { sameHex } from "../../tabletop.js";
import { between, boxAround, keyOf } from "./hexes.js";
import { SANS, addCurve, addLine, at, circle, curveAt, fill, stroke } from "./pen.js";

const PATCH = 8;
const BRIDGE = { deck: new Path2D("M-10-6Q0-3 10-6V6Q0 3-10 6z"), rails: new Path2D("M-12-8Q0-2 12-8M-12 8Q0 2 12 8") };
const NOTE = { sheet: new Path2D("M-5-6.5H2L5-3.5V6.5H-5z"), lines: new Path2D("M-2.5-2H2M-2.5.8H2.5M-2.5 3.6H2.5") };
const DIAMOND = new Path2D("M0-1.3L1.3 0 0 1.3-1.3 0z");
const ARROW = [
  [-0.04, -0.04],
  [0.03, 0],
  [-0.04, 0.04],
];

const heading = (from, to) => Math.atan2(to[1] - from[1], to[0] - from[0]);

/** Things filed by where they lie. */
class Patches {
  #patches = new Map();

  add(point, thing) {
    const key = keyOf([Math.floor(point[0] / PATCH), Math.floor(point[1] / PATCH)]);
    if (!this.#patches.has(key)) this.#patches.set(key, []);
    this.#patches.get(key).push({ point, thing });
  }

  near({ left, top, right, bottom }) {
    const found = [];
    for (let x = Math.floor(left / PATCH); x <= right / PATCH; x++) {
      for (let y = Math.floor(top / PATCH); y <= bottom / PATCH; y++) {
        for (const { point, thing } of this.#patches.get(keyOf([x, y])) ?? []) {
          if (point[0] >= left && point[0] <= right && point[1] >= top && point[1] <= bottom) found.push(thing);
        }
      }
    }
    return found;
  }
}

function filed(things, pointOf) {
  const patches = new Patches();
  for (const thing of things) patches.add(pointOf(thing), thing);
  return patches;
}

/** Each step of some paths, as its path's points and its place among them. A path of one hex is one step that goes nowhere. */
function steps(grid, paths = []) {
  const patches = new Patches();
  for (const path of paths) {
    const points = path.map((hex) => grid.centre(hex));
    for (let index = 0; index < Math.max(1, points.length - 1); index++) patches.add(points[index], { points, index });
  }
  return patches;
}

export class Features {
  /** `places` are the names that may be shown. */
  constructor(grid, places, showsSecrets) {
    const { map } = grid;
    const centre = (thing) => grid.centre(thing.hex);
    this.grid = grid;
    this.rivers = steps(grid, map.rivers);
    this.roads = steps(grid, map.roads);
    this.riverEdges = filed(
      (map.river_edges ?? []).map((pair) => grid.border(...pair)),
      (ends) => ends[0],
    );
    this.bridges = filed(
      (map.bridges ?? []).map((hex) => grid.centre(hex)),
      (point) => point,
    );
    this.prices = filed(showsSecrets ? (map.prices ?? []) : [], centre);
    this.hidden = filed(showsSecrets ? (map.secret_hexes ?? []).map((hex) => grid.centre(hex)) : [], (point) => point);
    this.places = filed(places, centre);
    this.notes = filed(showsSecrets ? (map.notes ?? []) : [], centre);
  }

  #lines(patches, box, scale) {
    const path = new Path2D();
    for (const { points, index } of patches.near(box)) {
      if (scale > 8) addCurve(path, curveAt(points, index));
      else addLine(path, [points[index], points[index + 1] ?? points[index]]);
    }
    return path;
  }

  /** In all of these the pen is in the map's units, and `scale` is the pixels to one of them. */
  drawRivers(pen, box, scale, colours) {
    const path = this.#lines(this.rivers, box, scale);
    for (const ends of this.riverEdges.near(box)) addLine(path, ends);
    if (scale > 16) stroke(pen, path, colours.riverBank, 0.14);
    stroke(pen, path, colours.river, Math.max(0.105, 1 / scale));
  }

  drawFlow(pen, box, colours) {
    const arrow = addLine(new Path2D(), ARROW);
    for (const { points, index } of this.rivers.near(box).filter((step) => step.points.length > 1)) {
      const [from, first, second, to] = curveAt(points, index);
      const middle = between(between(from, to, 0.5), between(first, second, 0.5), 0.75);
      const angle = heading(between(from, first, 0.5), between(second, to, 0.5));
      at(pen, middle, 1, () => stroke(pen, arrow, colours.halo, 0.028), angle);
    }
  }

  drawRoads(pen, box, scale, colours) {
    const path = this.#lines(this.roads, box, scale);
    if (scale > 16) stroke(pen, path, colours.roadBed, 0.1);
    stroke(pen, path, colours.road, Math.max(0.048, 0.9 / scale), scale > 16 ? [0.11, 0.09] : []);
  }

  /** A bridge lies along its road, or else across its river. */
  #bridgeAngle(point) {
    const through = (patches) =>
      patches.near(boxAround([point], 1.1)).map(({ points, index }) => curveAt(points, index));
    for (const [patches, turn] of [
      [this.roads, 0],
      [this.rivers, Math.PI / 2],
    ]) {
      for (const [from, first, second, to] of through(patches)) {
        if (sameHex(from, point)) return heading(from, first) + turn;
        if (sameHex(to, point)) return heading(second, to) + turn;
      }
    }
    return 0;
  }

  drawMarks(pen, box, colours) {
    const hidden = new Path2D();
    for (const point of this.hidden.near(box)) this.grid.trace(hidden, point, 0.86);
    stroke(pen, hidden, colours.secret, 0.03, [0.07, 0.07]);
    for (const point of this.bridges.near(box)) {
      at(
        pen,
        point,
        1 / 56,
        () => {
          fill(pen, BRIDGE.deck, colours.halo);
          stroke(pen, BRIDGE.rails, colours.ink, 2.2);
        },
        this.#bridgeAngle(point),
      );
    }
    for (const { hex } of this.notes.near(box)) {
      const [x, y] = this.grid.centre(hex);
      at(pen, [x - 0.31, y - 0.12], 1 / 64, () => {
        fill(pen, NOTE.sheet, colours.halo);
        for (const part of Object.values(NOTE)) stroke(pen, part, colours.secret, 1.2);
      });
    }
    for (const { hex, moves } of this.prices.near(box)) {
      const [x, y] = this.grid.centre(hex);
      at(pen, [x + 0.3, y - 0.13], 1 / 56, () => {
        fill(pen, circle([0, 0], 8.5), colours.secret);
        Object.assign(pen, {
          font: `bold 11px ${SANS}`,
          fillStyle: colours.halo,
          textAlign: "center",
          textBaseline: "middle",
        });
        pen.fillText(moves, 0, 0.8, 14);
      });
    }
  }

  drawPlaces(pen, box, colours) {
    for (const { hex, secret } of this.places.near(box).sort((one, other) => other.secret - one.secret)) {
      const shape = secret ? DIAMOND : circle([0, 0], 1);
      at(pen, this.grid.centre(hex), 0.085, () => {
        stroke(pen, shape, colours.halo, 0.8);
        fill(pen, shape, secret ? colours.secret : colours.ink);
      });
    }
  }
}
