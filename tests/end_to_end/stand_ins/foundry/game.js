// A stand-in for Foundry, from its public API pages and open-source modules. Like Foundry, it renders HTML in chat, dialogs and notices.
import { addedToGame, calendarModule } from "./calendar-modules.js";
import { DialogV2 } from "./dialog.js";
import { canvas, collection, drag, scenes } from "./scene.js";
import { Hooks, callAndWatch, documents, query, read, socket, worldId, write } from "./server.js";
import { i18n, time } from "./time.js";

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const users = [
  { id: "gm", name: "Dana", isGM: true },
  { id: "player", name: "Sam", isGM: false },
];
const user = { ...users[Number(query.has("player"))], targets: new Set() };

// Client settings are the browser's, whatever the world. Only a game master may change the world's.
const registered = {};
const inBrowser = (key) => `client.${query.get("browser") ?? user.id}.${key}`;
const settings = {
  register: (id, key, options) => (registered[key] = options),
  get(id, key) {
    const { scope, default: usual } = registered[key];
    return (
      (scope === "client" ? JSON.parse(localStorage.getItem(inBrowser(key))) : read(`setting.${key}`)) ??
      structuredClone(usual)
    );
  },
  async set(id, key, value) {
    if (registered[key].scope === "client") return localStorage.setItem(inBrowser(key), JSON.stringify(value));
    if (!user.isGM) throw new Error("User lacks permission to update Setting");
    return write(`setting.${key}`, () => value);
  },
};

/** Old-School Essentials (src/module/party/party.js, and the actor's data models): only characters are in the party, and these are getters. */
class Actor {
  flags = { ose: { party: true } };
  constructor(name, feet, coins, variant, type = "character") {
    Object.assign(this, { id: name.replace(/\W/g, ""), name, type });
    this.system = {
      movement: Object.create({
        get base() {
          return feet;
        },
      }),
      encumbrance: Object.create({
        get value() {
          return coins;
        },
        get variant() {
          return variant;
        },
      }),
    };
  }
}

const [messages, macros] = [documents("messages"), documents("macros")];
const journal = documents("journal", (id) => {
  const pages = documents(`pages.${id}`);
  return {
    pages,
    createEmbeddedDocuments: (kind, all) => kind === "JournalEntryPage" && Promise.all(all.map(pages.create)),
  };
});
const runScript = (command) => new (async () => {}).constructor(command)();

async function runMacro(command, button) {
  button.ariaBusy = "true";
  await runScript(command);
  button.ariaBusy = "false";
}

/** Foundry acts on rolls and links in a message after it has parsed the HTML, so entities do not stop it. */
function chatItem(message) {
  const { content, flavor = "", whisper = [] } = message;
  const item = element("li", {
    innerHTML: `<small>${flavor}</small>${content}`,
    className: whisper.length ? "whisper" : "public",
  });
  if (/\[\[.*\]\]|@\w+\[.*\]/.test(item.textContent)) window.hit = 1;
  // From version 13, modules are handed each message's element as it is drawn.
  Hooks.call("renderChatMessageHTML", message, item);
  return item;
}

const drawn = new Map();

function draw() {
  const visible = messages.contents.filter(({ whisper = [] }) => !whisper.length || whisper.includes(user.id));
  for (const message of visible) if (!drawn.has(message.id)) drawn.set(message.id, chatItem(message));
  document.getElementById("chat").replaceChildren(...visible.map(({ id }) => drawn.get(id)));
  const hotbar = document.getElementById("hotbar");
  const added = macros.contents.slice(hotbar.children.length);
  hotbar.append(
    ...added.map(({ name, command }) =>
      element("button", { textContent: name, onclick: (event) => runMacro(command, event.target) }),
    ),
  );
}
addEventListener("storage", draw);

const notify = (kind) => [
  kind,
  (html) => document.getElementById("notices").append(element("li", { innerHTML: html, className: kind })),
];
const manifest = query.has("bare") ? { esmodules: [], styles: [] } : await (await fetch("hexfarer/module.json")).json();

Object.assign(window, {
  Actor,
  Hooks,
  canvas,
  drag,
  runScript,
  ChatMessage: messages,
  Macro: macros,
  JournalEntry: journal,
  ui: { notifications: Object.fromEntries(["info", "warn", "error"].map(notify)) },
  foundry: {
    applications: { api: { DialogV2 } },
    utils: {
      saveDataToFile: (data, type, name) =>
        element("a", { href: URL.createObjectURL(new Blob([data], { type })), download: name }).click(),
    },
  },
  game: {
    world: { id: worldId, title: `The ${worldId}` },
    system: { id: query.get("system") ?? "other", title: "This System" },
    users: Object.assign(users, { activeGM: query.has("alone") ? null : users[0] }),
    modules: new Map([["hexfarer", {}], calendarModule]),
    ...addedToGame,
    actors: [],
    // From version 13 a table's result has a plain `name` and an HTML `description` (foundryvtt/foundryvtt#12253).
    get tables() {
      return collection(read("tables", []));
    },
    socket: socket(manifest),
    user,
    settings,
    scenes,
    messages,
    macros,
    journal,
    time,
    i18n,
  },
});

document.head.append(
  ...manifest.styles.map((name) => element("link", { rel: "stylesheet", href: `hexfarer/${name}` })),
);
for (const script of manifest.esmodules) await import(`../hexfarer/${script}`);
Hooks.call("init");
const starting = callAndWatch("ready");
draw();
await starting;
document.body.dataset.ready = "yes";
