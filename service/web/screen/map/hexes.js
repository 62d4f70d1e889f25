// Where hexes lie on the page. A hex is [column, row]; a point is [x, y], with y downward and neighbours 1 apart.
import { sameHex } from "../../tabletop.js";
// Hexes stand in straight lanes, every other one shifted by half a hex: columns when tops are flat, else rows.

const LANE_GAP = Math.sqrt(3) / 2;
/** From a hex's centre to a corner. */
export const RADIUS = 1 / Math.sqrt(3);
export const OFF_MAP = "off_map";

export const hexName = (hex) =>
  hex.every((n) => n >= 0 && n < 100) ? hex.map((n) => String(n).padStart(2, "0")).join("") : hex.join(".");
export const terrainName = (terrain) => (terrain === "water" ? "lake" : terrain.replaceAll("_", " "));
/** A hex as it is typed: 0203, or its column and row apart. */
export const parseHex = (typed) =>
  (typed.match(/^(\d\d)(\d\d)$/) ?? typed.match(/^(-?\d+)[., ]+(-?\d+)$/))?.slice(1).map(Number);
/** A number for a hex, to use in sets and maps. */
export const keyOf = ([column, row]) => column * 4_000_000 + row;
export const between = (from, to, part) => [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part];
export const gap = (from, to) => Math.hypot(to[0] - from[0], to[1] - from[1]);

export function allNames(map) {
  const listed = (names, secret) => Object.entries(names ?? {}).map(([name, hex]) => ({ name, hex, secret }));
  return [...listed(map.labels, false), ...listed(map.secrets, true)];
}

export const namesAt = (map, hex) => allNames(map).filter((place) => sameHex(place.hex, hex));

export const notesAt = (map, hex) => (map.notes ?? []).filter((note) => sameHex(note.hex, hex));

/** The smallest box around some points, with a margin. */
export function boxAround(points, margin = 0) {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y] of points) {
    box.left = Math.min(box.left, x - margin);
    box.top = Math.min(box.top, y - margin);
    box.right = Math.max(box.right, x + margin);
    box.bottom = Math.max(box.bottom, y + margin);
  }
  return box;
}

export const widened = (box, margin) =>
  boxAround(
    [
      [box.left, box.top],
      [box.right, box.bottom],
    ],
    margin,
  );
export const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

/** A row's characters. One outside the basic plane, such as an emoji, takes two places in a string. */
export const lettersOf = (row) => (/[\ud800-\udfff]/.test(row) ? [...row] : row);

/** A map's hexes: where each lies, and its terrain. */
export class Grid {
  #rows = [];

  constructor(map) {
    this.map = map;
    this.layout = map.layout ?? "even-q";
    this.origin = map.origin ?? [1, 1];
    this.flat = this.layout.endsWith("q");
    this.shiftedParity = Number(this.layout.startsWith("odd"));
    this.size = [lettersOf(map.rows[0]).length, map.rows.length];
    /** From one column to the next, and from one row to the next. */
    this.pitch = this.swap(LANE_GAP, 1);
    this.corners = [0, 1, 2, 3, 4, 5].map((corner) =>
      this.swap(RADIUS * Math.cos((corner * Math.PI) / 3), RADIUS * Math.sin((corner * Math.PI) / 3)),
    );
  }

  /** Column and row to lane and place along it, or back. */
  swap(first, second) {
    return this.flat ? [first, second] : [second, first];
  }

  isShifted(lane) {
    return (lane & 1) === this.shiftedParity;
  }

  centre([column, row]) {
    if (this.flat) return [column * LANE_GAP, row + this.isShifted(column) / 2];
    return [column + this.isShifted(row) / 2, row * LANE_GAP];
  }

  /** The hex under a point, whether or not it is on the map. */
  hexAt(point) {
    const [across, along] = this.swap(...point);
    const first = Math.floor(across / LANE_GAP);
    const [one, other] = [first, first + 1].map((lane) =>
      this.swap(lane + 0, Math.round(along - this.isShifted(lane) / 2) + 0),
    );
    return gap(point, this.centre(one)) <= gap(point, this.centre(other)) ? one : other;
  }

  neighbours(hex) {
    const [lane, place] = this.swap(...hex);
    const upper = this.isShifted(lane) ? place : place - 1;
    const around = [
      [lane, place - 1],
      [lane, place + 1],
      [lane - 1, upper],
      [lane - 1, upper + 1],
      [lane + 1, upper],
      [lane + 1, upper + 1],
    ];
    return around.map((pair) => this.swap(...pair));
  }

  /** The two ends of the side that neighbours share. */
  border(hex, neighbour) {
    const [from, to] = [this.centre(hex), this.centre(neighbour)];
    const [x, y] = between(from, to, 0.5);
    return [-RADIUS / 2, RADIUS / 2].map((half) => [x + half * (to[1] - from[1]), y - half * (to[0] - from[0])]);
  }

  /** Whether a hex is within the map's rows and columns, though it may be blank. */
  holds(hex) {
    return hex.every((n, axis) => n >= this.origin[axis] && n < this.origin[axis] + this.size[axis]);
  }

  letterAt([column, row]) {
    const down = row - this.origin[1];
    if (down < 0 || down >= this.size[1]) return undefined;
    return (this.#rows[down] ??= lettersOf(this.map.rows[down]))[column - this.origin[0]];
  }

  /** Undefined for a hex that is blank or off the map. */
  terrainAt(hex) {
    const terrain = this.map.legend[this.letterAt(hex)];
    return terrain === OFF_MAP ? undefined : terrain;
  }

  /** The first column and row, and then the last. */
  get edges() {
    return [...this.origin, ...this.origin.map((first, axis) => first + this.size[axis] - 1)];
  }

  get bounds() {
    const [[left, top], [across, down]] = [this.origin, this.size];
    const ends = (first, count) => [
      first,
      first + Math.min(1, count - 1),
      first + Math.max(0, count - 2),
      first + count - 1,
    ];
    return this.boxOf(ends(left, across).flatMap((column) => ends(top, down).map((row) => [column, row])));
  }

  boxOf(hexes, margin = RADIUS) {
    return boxAround(
      hexes.map((hex) => this.centre(hex)),
      margin,
    );
  }

  /** The first and last of the map's hexes that may touch a box. */
  span({ left, top, right, bottom }) {
    const first = [left, top].map((edge, axis) => Math.max(this.origin[axis], Math.floor(edge / this.pitch[axis]) - 1));
    const last = [right, bottom].map((edge, axis) =>
      Math.min(this.origin[axis] + this.size[axis] - 1, Math.ceil(edge / this.pitch[axis])),
    );
    return [first, last];
  }

  within(box) {
    const [[first, last], hexes] = [this.span(box), []];
    for (let row = first[1]; row <= last[1]; row++) {
      for (let column = first[0]; column <= last[0]; column++) hexes.push([column, row]);
    }
    return hexes;
  }

  /** The hexes after `from` up to `to`, in as straight a line as neighbours allow. */
  line(from, to) {
    const [start, end, hexes] = [this.centre(from), this.centre(to), []];
    const offLine = ([x, y]) => Math.abs((x - start[0]) * (end[1] - start[1]) - (y - start[1]) * (end[0] - start[0]));
    for (let at = from; !sameHex(at, to); hexes.push(at)) {
      const left = this.steps(at, to);
      const nearer = this.neighbours(at).filter((hex) => this.steps(hex, to) < left);
      at = nearer.sort((one, other) => offLine(this.centre(one)) - offLine(this.centre(other)))[0];
    }
    return hexes;
  }

  steps(from, to) {
    const [start, end] = [this.centre(from), this.centre(to)];
    const [across, along] = this.swap(Math.abs(end[0] - start[0]), Math.abs(end[1] - start[1]));
    const lanes = Math.round(across / LANE_GAP);
    return lanes + Math.max(0, along - lanes / 2);
  }

  /** Adds a hex's outline to a path, `size` times as large as the hex. */
  trace(pen, [x, y], size = 1) {
    this.corners.forEach(([across, down], index) =>
      pen[index ? "lineTo" : "moveTo"](x + across * size, y + down * size),
    );
    pen.closePath();
  }

  /** Whether another grid has the same hexes in the same places. */
  matches(other) {
    return this.layout === other?.layout && sameHex(this.origin, other.origin) && sameHex(this.size, other.size);
  }
}
