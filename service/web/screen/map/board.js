// A map on a canvas that fills its container. It draws the scene that it is given, and says which hex was tapped.
import { sameHex } from "../../tabletop.js";
import { element } from "../dom.js";
import { loadRules } from "../rule-set.js";
import { counted } from "../words.js";
import { darkness, palettesFor } from "./colours.js";
import { currentWords } from "./currents.js";
import { watchGestures } from "./gestures.js";
import { Grid, hexName, notesAt, terrainName } from "./hexes.js";
import { Ground } from "./ground.js";
import { drawFrame, partyPoint } from "./overlays.js";
import { imageOf } from "./picture.js";
import { Tiles } from "./tiles.js";
import { View } from "./view.js";

/** Pixels to a hex. A map that would be smaller than `least` opens around the party, at `usual`. */
const PLAYING_SCALE = { least: 46, usual: 60 };
const ZOOM_STEP = 1.5;
const ZOOM_SETTLES_MS = 140;

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const HELP =
  "Map. Arrow keys move from hex to hex, Enter chooses one, plus and minus zoom, W shows the whole, and Home finds the party.";

export class Board {
  view = new View();
  /** Each text in the last frame, with its box. */
  written = [];
  /** While set, a drag draws and does not pan. It takes the first hex and point, and gives {move(hex, point), end(), cancel()}. */
  startStroke;
  /** What was last given to draw. */
  scene = {};
  #tiles = new Tiles();
  #listening = new AbortController();
  #rules;
  #palettes;
  #image;
  #ground;
  #groundIsStale;
  #frame;
  #zooming;
  #keyStroke;
  #cursor;
  #hovered;
  /** How the view is framed again when the container or what is seen changes, until the user moves it. */
  #framing = () => this.#frameForPlay();

  /**
   * A scene has a `map`, and any of: the campaign's `rule_set`;
   * `picture` {image, centre, pitch, tilt_degrees} and its `wash`; `party` {hex, toward, part, afloat};
   * `boats` [{hex, name}]; the hexes of a `trail`, and of a `plan` with its `how`; `ways` [{hexes, how, label, chosen}]; `reach` [{hex, days}];
   * `tags` [{hex, text, bad}]; a `selected` hex; and for the players, `fog` {seen, sights, mistaken, revealed, picture}.
   * For a party that is lost, `believed` {hex, toward, part, way} is where it thinks it is, and where its plan and ways begin.
   * The editor adds `marked` hexes, a `sketch` {hexes, colour}, the points of `pins`, and `bounds` in place of the map's own.
   * With `blanks`, hexes that are off the map but within its rows and columns can be tapped too.
   */
  constructor(container, { onTap = () => {}, blanks = false } = {}) {
    Object.assign(this, { container, onTap, blanks });
    const control = (label, sign, onclick) =>
      element("button", { type: "button", ariaLabel: label, title: label, onclick }, sign);
    this.canvas = element("canvas", { tabIndex: 0, role: "application", ariaLabel: HELP });
    this.pen = this.canvas.getContext("2d", { alpha: false });
    this.finder = control("Find the party", "⚑", () => this.#findParty());
    this.controls = element(
      "div",
      { className: "board-controls" },
      control("Zoom in", "+", () => this.#zoom(ZOOM_STEP)),
      control("Zoom out", "−", () => this.#zoom(1 / ZOOM_STEP)),
      control("Show the whole map", "⤢", () => this.fit()),
      this.finder,
    );
    this.caption = element("p", { className: "board-caption", ariaLive: "polite" });
    container.classList.add("hex-board");
    container.replaceChildren(this.canvas, this.controls, this.caption);
    container.board = this;
    this.#listen();
  }

  draw(scene) {
    const [before, gridBefore] = [this.scene, this.grid];
    this.scene = scene;
    this.finder.hidden = !scene.party?.hex;
    this.#loadPalettes();
    if (scene.map !== before.map) this.grid = scene.map?.rows?.length ? new Grid(scene.map) : undefined;
    if (scene.picture?.image !== before.picture?.image) this.#loadImage(scene.picture?.image);
    this.#groundIsStale ||= ["map", "picture", "wash", "fog", "reach"].some((name) => scene[name] !== before[name]);
    if (this.grid) {
      this.view.bounds = scene.bounds ?? (scene.fog?.seen.length ? this.grid.boxOf(scene.fog.seen) : this.grid.bounds);
      if (!this.grid.matches(gridBefore) && !scene.bounds)
        [this.#framing, this.#cursor] = [() => this.#frameForPlay(), undefined];
      const moved = scene.party?.hex && !sameHex(scene.party.hex, before.party?.hex);
      if (this.#framing && (scene.fog || !this.grid.matches(gridBefore))) this.#framing();
      else if (moved && !before.party?.hex && !this.blanks && this.view.scale < PLAYING_SCALE.least)
        this.#frameForPlay();
      else if (moved) this.reveal(scene.party.hex);
    }
    this.#redraw();
  }

  /** Shows some hexes, or the whole map. */
  fit(hexes) {
    this.#framing = () => this.view.fit(hexes?.length ? this.grid.boxOf(hexes) : this.view.bounds);
    if (this.grid) this.#framing();
    this.#redraw();
  }

  /** Pans to a hex, if it or its neighbours are out of view. */
  reveal(hex) {
    const { view } = this;
    if (
      !this.grid ||
      view.shows(this.pointOf(hex), Math.min(1.5 * view.scale, ...view.size.map((length) => length / 3)))
    )
      return;
    view.centreOn(this.grid.centre(hex));
    view.fillWithMap();
    this.#redraw();
  }

  lookAt(point, scale) {
    this.#moveView(() => Object.assign(this.view, { scale }).centreOn(point));
  }

  pointOf(hex) {
    return this.view.toScreen(this.grid.centre(hex));
  }

  destroy() {
    this.#listening.abort();
    this.watcher.disconnect();
    cancelAnimationFrame(this.#frame);
    this.container.replaceChildren();
  }

  #frameForPlay() {
    const { view } = this;
    view.fit(view.bounds);
    if (!this.scene.party?.hex || view.scale >= PLAYING_SCALE.least) return;
    view.scale = PLAYING_SCALE.usual;
    view.centreOn(partyPoint(this.grid, this.scene.party));
    view.fillWithMap();
  }

  #findParty() {
    if (!this.scene.party?.hex) return;
    this.#moveView(() => {
      this.view.scale = Math.max(this.view.scale, PLAYING_SCALE.usual);
      this.view.centreOn(partyPoint(this.grid, this.scene.party));
    });
  }

  async #loadPalettes() {
    const asked = loadRules(this.scene);
    if (asked === this.#rules) return;
    this.#rules = asked;
    const rules = await asked;
    if (asked !== this.#rules) return;
    this.#palettes = palettesFor(rules);
    this.#repaintGround();
  }

  async #loadImage(blob) {
    this.#image = undefined;
    const image =
      blob &&
      (await imageOf(blob).catch(
        () => void (this.caption.textContent = "This browser cannot show the map's picture."),
      ));
    if (!image || blob !== this.scene.picture?.image) return;
    this.#image = image;
    this.#repaintGround();
  }

  #repaintGround() {
    this.#groundIsStale = true;
    this.#redraw();
  }

  #redraw() {
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = undefined;
      this.#paint();
    });
  }

  #paint() {
    const { canvas, view, controls } = this;
    if (!this.#palettes || !view.size[0] || !view.size[1]) return;
    view.ratio = devicePixelRatio;
    const [width, height] = view.size.map((length) => Math.round(length * view.ratio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    canvas.hidden = !this.grid;
    if (!this.grid) return;
    if (this.#groundIsStale) {
      this.#ground = new Ground(
        this.scene,
        this.#palettes[darkness.matches ? "night" : "day"],
        this.#image,
        this.#ground,
      );
      this.#tiles.use(this.#ground);
      this.#groundIsStale = false;
    }
    const [left, top] = [controls.offsetLeft, controls.offsetTop];
    const covered = [{ left, top, right: left + controls.offsetWidth, bottom: top + controls.offsetHeight }];
    const scene = { ...this.scene, cursor: this.#cursor, hovered: this.#hovered };
    this.written = drawFrame(this.pen, view, this.#tiles, this.#ground, scene, {
      zooming: Boolean(this.#zooming),
      covered,
    });
    this.container.dispatchEvent(new Event("drawn", { bubbles: true }));
  }

  #resize([
    {
      contentRect: { width, height },
    },
  ]) {
    if (!width || !height) return;
    const middle = this.view.toMap(this.view.middle);
    this.view.size = [width, height];
    if (this.grid && this.#framing) this.#framing();
    else this.view.centreOn(middle);
    this.#paint();
  }

  #moveView(move) {
    this.#framing = undefined;
    move();
    this.#redraw();
  }

  #zoom(factor, around) {
    this.#moveView(() => this.view.zoomBy(factor, around));
    clearTimeout(this.#zooming);
    this.#zooming = setTimeout(() => {
      this.#zooming = undefined;
      this.#redraw();
    }, ZOOM_SETTLES_MS);
  }

  #hexAt(point) {
    return this.grid.hexAt(this.view.toMap(point));
  }

  #canTap(hex) {
    return this.blanks ? this.grid.holds(hex) : Boolean(this.#ground?.terrainAt(hex));
  }

  #describe(hex) {
    if (!hex || !this.#ground) return "";
    if (!this.#ground.wash) return hexName(hex);
    const names = this.#ground.places
      .filter((place) => sameHex(place.hex, hex))
      .map(({ name, secret }) => (secret ? `${name} (secret)` : name));
    const terrain = this.#ground.terrainAt(hex);
    const current = this.#ground.currentAt(hex);
    const notes = !this.scene.fog && notesAt(this.scene.map, hex).length;
    const ground = terrainName(terrain ?? (this.scene.fog ? "not seen" : "off the map"));
    return [hexName(hex), ground, ...names, notes && counted(notes, "note"), current && currentWords(current)]
      .filter(Boolean)
      .join(" · ");
  }

  #hover(point) {
    const under = point && this.grid && this.#hexAt(point);
    const hex = under && this.#canTap(under) ? under : undefined;
    if (hex === this.#hovered || sameHex(hex, this.#hovered)) return;
    this.#hovered = hex;
    this.caption.textContent = this.#describe(hex);
    this.#redraw();
  }

  #listen() {
    const { canvas, view } = this;
    watchGestures(canvas, {
      tap: (point) => this.#canTap(this.#hexAt(point)) && this.onTap(this.#hexAt(point), view.toMap(point)),
      pan: (by) => this.#moveView(() => view.panBy(by)),
      zoom: (factor, around) => this.#zoom(factor, around),
      hover: (point) => this.#hover(point),
      stroke: (first) => {
        const stroke = this.startStroke?.(this.#hexAt(first), view.toMap(first));
        return stroke && { ...stroke, move: (point) => stroke.move(this.#hexAt(point), view.toMap(point)) };
      },
    });
    canvas.onkeydown = (event) => this.#press(event);
    canvas.onkeyup = (event) => event.key === "Shift" && this.#endKeyStroke();
    canvas.onblur = () => this.#dropCursor();
    canvas.addEventListener("pointerdown", () => this.#dropCursor());
    darkness.addEventListener("change", () => this.#repaintGround(), { signal: this.#listening.signal });
    this.watcher = new ResizeObserver((entries) => this.#resize(entries));
    this.watcher.observe(this.container);
  }

  #dropCursor() {
    this.#endKeyStroke();
    this.#cursor = undefined;
    this.caption.textContent = this.#describe(this.#hovered);
    this.#redraw();
  }

  #endKeyStroke() {
    this.#keyStroke?.end();
    this.#keyStroke = undefined;
  }

  #moveCursor(hex) {
    this.#cursor = hex;
    this.caption.textContent = this.#describe(hex);
    this.reveal(hex);
    this.#redraw();
  }

  /** With Shift held, the arrows draw as a drag would. */
  #step(from, [across, down], drawing) {
    const { grid } = this;
    const next = [from[0] + across, from[1] + down];
    if (!grid.holds(next)) return this.#moveCursor(from);
    if (drawing) this.#keyStroke ??= this.startStroke?.(from, grid.centre(from));
    this.#keyStroke?.move(next, grid.centre(next));
    return this.#moveCursor(next);
  }

  #press(event) {
    if (!this.grid || event.ctrlKey || event.metaKey || event.altKey) return;
    const { selected, party } = this.scene;
    const middle = this.#hexAt(this.view.middle);
    const here = this.#cursor ?? selected ?? party?.hex ?? (this.grid.holds(middle) ? middle : this.grid.origin);
    const choose = () => {
      this.#moveCursor(here);
      if (this.#canTap(here) && !event.repeat) this.onTap(here, this.grid.centre(here));
    };
    const home = () => {
      this.#findParty();
      this.#moveCursor(party?.hex ?? here);
    };
    const closer = () => this.#zoom(ZOOM_STEP, this.#cursor && this.pointOf(this.#cursor));
    const actions = {
      Enter: choose,
      " ": choose,
      Home: home,
      "+": closer,
      "=": closer,
      "-": () => this.#zoom(1 / ZOOM_STEP),
      w: () => this.fit(),
      W: () => this.fit(),
    };
    const action = ARROWS[event.key] ? () => this.#step(here, ARROWS[event.key], event.shiftKey) : actions[event.key];
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }
}
