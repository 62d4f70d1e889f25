// The parts of Foundry's API that the module uses. Like Foundry, it renders HTML in chat, dialogs and notices.
const query = new URLSearchParams(location.search);
const layout = query.get("layout") ?? "odd-q";
const flat = layout.endsWith("q");
const stored = (name, usual) => JSON.parse(localStorage.getItem(name)) ?? usual;
const add = (id, html, data) => {
  const item = document.getElementById(id).appendChild(Object.assign(document.createElement("li"), { innerHTML: html }));
  Object.assign(item.dataset, data);
};

function getCenterPoint({ i, j }) {
  const [lane, place] = flat ? [j, i] : [i, j];
  const point = [58 + 86.6 * lane, 50 + 100 * place + (Math.abs(lane % 2) === Number(layout.startsWith("odd")) ? 50 : 0)];
  const [x, y] = flat ? point : point.reverse();
  return { x, y };
}

function getOffset({ x, y }) {
  const gap = (offset) => Math.hypot(getCenterPoint(offset).x - x, getCenterPoint(offset).y - y);
  return Array.from({ length: 400 }, (_, n) => ({ i: (n % 20) - 2, j: Math.floor(n / 20) - 2 })).sort((a, b) => gap(a) - gap(b))[0];
}

function token(name, j, i) {
  const made = { id: name, name, w: 100, h: 100, center: getCenterPoint({ i, j }) };
  made.document = { elevation: 0, update: async ({ x, y }) => (made.center = { x: x + 50, y: y + 50 }) };
  return made;
}

const region = (name, holds) => ({ name, testPoint: (point) => "elevation" in point && holds(getOffset(point)) });

class Actor {
  flags = { ose: { party: true } };
  constructor(name, feet, coins, variant) {
    this.name = name;
    this.system = {
      movement: Object.create({ get base() { return feet; } }),
      encumbrance: Object.create({ get value() { return coins; }, get variant() { return variant; } }),
    };
  }
}

const hooks = {};
const registered = {};
const tokens = [token("Party", 1, 2), token("Keep", 7, 2)];
const home = (key) => `${registered[key].scope}.${key}`;
Object.assign(window, {
  Actor,
  Hooks: { once: (name, callback) => (hooks[name] = callback) },
  ChatMessage: { create: async ({ content, whisper = [] }) => add("chat", content, { whisper }) },
  Macro: { create: async (macro) => localStorage.setItem("macros", JSON.stringify([...stored("macros", []), macro])) },
  ui: { notifications: Object.fromEntries(["info", "error"].map((kind) => [kind, (html) => add("notices", html, { kind })])) },
  game: {
    system: { id: query.get("system") ?? "other" },
    user: { isGM: !query.has("player"), targets: new Set() },
    users: [{ id: "gm", isGM: true }, { id: "player", isGM: false }],
    actors: [],
    modules: new Map([["hexfarer", {}]]),
    time: { worldTime: 0, advance: async (seconds) => (window.game.time.worldTime += seconds) },
    settings: {
      register: (id, key, options) => (registered[key] = options),
      get: (id, key) => stored(home(key), registered[key].default),
      set: async (id, key, value) => localStorage.setItem(home(key), JSON.stringify(value)),
    },
  },
  canvas: {
    grid: { isHexagonal: !query.has("square"), getCenterPoint, getOffset },
    dimensions: { sceneX: 0, sceneY: 0, sceneWidth: 1000, sceneHeight: 700 },
    tokens: { controlled: [tokens[0]], placeables: tokens, get: (id) => tokens.find((one) => one.id === id) },
    scene: {
      id: "scene",
      notes: [],
      regions: [
        region("Black Forest, <b>north</b>", ({ j }) => j === 3 || j === 4),
        region("Pit trap", ({ j }) => j < 5),
        region("Grey River", ({ j }) => j === 6),
      ],
      update: async (changes) => Object.assign(window.canvas.scene, changes),
    },
  },
  foundry: { applications: { api: { DialogV2: {
    prompt: ({ content, ok }) => new Promise((resolve, reject) => {
      const dialog = document.body.appendChild(document.createElement("dialog"));
      dialog.innerHTML = `<form method="dialog">${content}<button value="ok">OK</button><button value="close">Close</button><button value="reject">Reject</button></form>`;
      dialog.firstChild.onsubmit = (event) => {
        event.preventDefault();
        if (event.submitter.value === "reject") reject(new Error("dismissed"));
        else resolve(event.submitter.value === "ok" ? ok.callback(event, event.submitter, dialog) : null);
        dialog.remove();
      };
      dialog.showModal();
    }),
  } } } },
  runScript: (command) => new (async () => {}).constructor(command)(),
  runMacro: (title) => void window.runScript(stored("macros").find(({ name }) => name === `Hexfarer: ${title}`).command),
});

if (!query.has("bare")) {
  const manifest = await (await fetch("hexfarer/module.json")).json();
  for (const script of manifest.esmodules) await import(`./hexfarer/${script}`);
  await hooks.init();
  await hooks.ready();
}
document.body.dataset.ready = "yes";
