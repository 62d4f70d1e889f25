// Draws a whole map on a canvas, and says which hex was clicked.

const [INK, PAPER, RED, RIVER, ROAD, GOLD] = ["#2b2118", "#f7efdc", "#a82a1e", "#2f7fb8", "#6d4520", "#e9b63c"];
const HEX = new Path2D("M-14-24h28l13.8 24L14 24h-28l-13.8-24z");
const SIZE = 48;
const MOST_PIXELS = 4000;

export const hexName = (at) => (at.every((n) => n >= 0 && n < 100) ? at.map((n) => String(n).padStart(2, "0")).join("") : at.join("."));

export class Board {
  zoom = 1;

  /** `art` holds each terrain's colours and symbol. */
  constructor(canvas, art, map) {
    Object.assign(this, { canvas, art, map: { layout: "even-q", origin: [1, 1], ...map } });
    this.flat = this.map.layout.endsWith("q");
    const [left, top] = this.map.origin;
    this.hexes = map.rows.flatMap((row, down) =>
      [...row].map((letter, across) => ({ at: [left + across, top + down], terrain: map.legend[letter] })),
    ).filter((hex) => art[hex.terrain]);
    const centres = this.hexes.map((hex) => this.#centre(hex.at));
    const edge = (axis, pick) => centres.reduce((best, point) => pick(best, point[axis]), centres[0]?.[axis] ?? 0);
    this.corner = [0, 1].map((axis) => edge(axis, Math.min) - 0.7 * SIZE);
    this.size = [0, 1].map((axis) => edge(axis, Math.max) + 0.7 * SIZE - this.corner[axis]);
  }

  #centre([column, row]) {
    const [lane, place] = this.flat ? [column, row] : [row, column];
    const shifted = Math.abs(lane % 2) === Number(this.map.layout.startsWith("odd"));
    const point = [(lane * SIZE * Math.sqrt(3)) / 2, (place + shifted / 2) * SIZE];
    return this.flat ? point : point.reverse();
  }

  /** The point so many steps along some hexes. */
  #along(hexes, steps) {
    const [from, to] = [Math.floor(steps), Math.ceil(steps)].map((step) => this.#centre(hexes[Math.min(step, hexes.length - 1)]));
    return from.map((value, axis) => value + (to[axis] - value) * (steps % 1));
  }

  hexAt({ offsetX, offsetY }) {
    const [x, y] = [offsetX, offsetY].map((offset, axis) => offset / this.scale + this.corner[axis]);
    const gap = (hex) => Math.hypot(...this.#centre(hex.at).map((value, axis) => value - [x, y][axis]));
    return this.hexes.filter((hex) => gap(hex) < 0.58 * SIZE).sort((a, b) => gap(a) - gap(b))[0]?.at;
  }

  #stroke(paths, colour, width, dash = []) {
    const { pen } = this;
    Object.assign(pen, { strokeStyle: colour, lineWidth: Math.max(width, width / 4 / this.scale) });
    pen.setLineDash(dash);
    pen.beginPath();
    for (const path of paths) path.forEach((point, index) => pen[index ? "lineTo" : "moveTo"](...point));
    pen.stroke();
    pen.setLineDash([]);
  }

  #disc([x, y], radius, fill, stroke) {
    const { pen } = this;
    Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: radius / 4 });
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
  }

  /** Each terrain is drawn once and then stamped, which keeps large maps quick. */
  #stamps(pixels) {
    const side = Math.ceil(1.2 * SIZE * pixels);
    return Object.fromEntries(Object.entries(this.art).map(([name, art]) => {
      const pen = Object.assign(document.createElement("canvas"), { width: side, height: side }).getContext("2d");
      pen.setTransform(side / 1.2 / SIZE, 0, 0, side / 1.2 / SIZE, side / 2, side / 2);
      pen.rotate(this.flat ? 0 : Math.PI / 6);
      Object.assign(pen, { fillStyle: art.fill, strokeStyle: "#6b5c4559" });
      pen.fill(HEX);
      pen.stroke(HEX);
      pen.rotate(this.flat ? 0 : -Math.PI / 6);
      Object.assign(pen, { strokeStyle: art.ink, lineWidth: 1.3 });
      pen.stroke(new Path2D(art.path));
      return [name, pen.canvas];
    }));
  }

  #drawLand() {
    const { pen, map } = this;
    const stamps = this.#stamps(pen.getTransform().a);
    Object.assign(pen, { font: "7px sans-serif", fillStyle: `${INK}99` });
    for (const { at, terrain } of this.hexes) {
      const [x, y] = this.#centre(at);
      pen.drawImage(stamps[terrain], x - 0.6 * SIZE, y - 0.6 * SIZE, 1.2 * SIZE, 1.2 * SIZE);
      if (this.scale > 0.8) pen.fillText(hexName(at), x, y - 17);
    }
    const points = (paths = []) => paths.map((path) => path.map((at) => this.#centre(at)));
    const borders = points(map.river_edges).map(([[x, y], [toX, toY]]) =>
      [-0.29, 0.29].map((side) => [(x + toX) / 2 + side * (toY - y), (y + toY) / 2 - side * (toX - x)]),
    );
    this.#stroke([...points(map.rivers), ...borders], RIVER, 5);
    this.#stroke(points(map.roads), ROAD, 2.5, [6, 5]);
    const rails = points([map.bridges ?? []])[0].flatMap(([x, y]) => [-7, 7].map((off) => [[x - 10, y + off], [x + 10, y + off]]));
    this.#stroke(rails, INK, 2.5);
  }

  /** Zooms in on this hex at first, and after that on the middle of the view. */
  zoomBy(factor, at, redraw) {
    const area = this.canvas.parentElement;
    const half = [area.clientWidth / 2, area.clientHeight / 2];
    const middle = [area.scrollLeft + half[0] - this.canvas.offsetLeft, area.scrollTop + half[1]].map((pixels) => pixels / this.scale);
    const focus = at && this.zoom === 1 ? this.#centre(at).map((value, axis) => value - this.corner[axis]) : middle;
    this.zoom = Math.min(30, Math.max(1, this.zoom * factor));
    redraw();
    area.scrollTo(...focus.map((value, axis) => value * this.scale - half[axis]));
  }

  /** A route with its camps and ringed `stops`, and the journey under way. */
  draw({ hexes = [], camps = [], stops = [] }, journey) {
    const { canvas, size } = this;
    const fit = Math.min((canvas.parentElement.clientWidth - 2) / size[0], (0.76 * innerHeight) / size[1], 1.6);
    this.scale = Math.min(fit * this.zoom, MOST_PIXELS / Math.max(...size));
    const pixels = Math.min(this.scale * devicePixelRatio, MOST_PIXELS / Math.max(...size));
    [canvas.width, canvas.height] = size.map((length) => length * pixels);
    [canvas.style.width, canvas.style.height] = size.map((length) => `${length * this.scale}px`);
    const pen = (this.pen = canvas.getContext("2d"));
    pen.setTransform(pixels, 0, 0, pixels, -this.corner[0] * pixels, -this.corner[1] * pixels);
    Object.assign(pen, { lineCap: "round", lineJoin: "round", textAlign: "center", textBaseline: "middle" });
    this.#drawLand();

    const mark = Math.max(1, 0.7 / this.scale);
    const labels = Object.entries(this.map.labels ?? {}).slice(0, 500).map(([name, at]) => [name, this.#centre(at)]);
    this.#stroke([hexes.map((at) => this.#centre(at))], `${RED}a0`, 9);
    this.#stroke([(journey.hexes ?? []).map((at) => this.#centre(at))], GOLD, 3);
    for (const at of stops) this.#disc(this.#centre(at), 12 * mark, "#0000", RED);
    for (const [, point] of labels) this.#disc(point, 4.5, INK, PAPER);
    pen.font = "bold 10px sans-serif";
    for (const camp of camps) {
      const point = this.#along(hexes, camp.step + camp.into_next);
      this.#disc(point, 8, PAPER, RED);
      pen.fillStyle = INK;
      pen.fillText(camp.night, ...point);
    }
    const lettering = 6 * labels.length > this.hexes.length ? 8 : 13 * mark;
    Object.assign(pen, { font: `bold ${lettering}px Georgia, serif`, strokeStyle: PAPER, fillStyle: INK, lineWidth: lettering / 4 });
    for (const [name, [x, y]] of labels) {
      for (const paint of ["strokeText", "fillText"]) pen[paint](name, x, y + 1.3 * lettering, 8 * lettering);
    }
    if (journey.hexes) this.#disc(this.#along(journey.hexes, journey.travelled), 11 * mark, GOLD, INK);
  }
}
