// What Foundry's server keeps for a world. Every user's browser gets all of it, so here every page reads the same store.
// The query may give the `world`, the `browser` whose client settings count, `player`, `system`, and the scene's and calendar's options.
export const query = new URLSearchParams(location.search);
export const worldId = query.get("world") ?? "vale";

export const read = (name, usual) => JSON.parse(localStorage.getItem(`world.${worldId}.${name}`)) ?? usual;

/** A change comes back from the server later. `window.stalled` names one that never does. */
export async function write(name, change, usual) {
  await new Promise((resolve) => (name === window.stalled ? dispatchEvent(new Event("stall")) : setTimeout(resolve)));
  localStorage.setItem(`world.${worldId}.${name}`, JSON.stringify(change(read(name, usual))));
  dispatchEvent(new Event("storage"));
}

/** The community wiki's Sockets page: JSON goes to every client but the sender, if the manifest has `socket`. */
export function socket(manifest) {
  const channel = new BroadcastChannel(worldId);
  return {
    emit: (name, data) =>
      manifest.socket && name === `module.${manifest.id}` && channel.postMessage([name, JSON.stringify(data)]),
    on: (name, handle) =>
      channel.addEventListener("message", ({ data }) => data[0] === name && handle(JSON.parse(data[1]))),
  };
}

/** A world collection and its document class. Deleting what is gone is an error. */
export function documents(name, methods = () => ({})) {
  const document = (data) => ({
    ...data,
    ...methods(data.id),
    async delete() {
      if (!collection.get(data.id)) throw new Error(`${name} "${data.id}" does not exist!`);
      await write(name, (all) => all.filter(({ id }) => id !== data.id));
    },
  });
  const collection = {
    get contents() {
      return read(name, []).map(document);
    },
    get size() {
      return collection.contents.length;
    },
    get: (id) => collection.contents.find((one) => one.id === id),
    async createDocuments(several) {
      const made = several.map((data) => ({ ...data, id: crypto.randomUUID().slice(-12) }));
      await write(name, (all) => [...all, ...made], []);
      return made.map(document);
    },
    create: async (data) => (await collection.createDocuments([data]))[0],
  };
  return collection;
}

const hooks = {};
export const Hooks = {
  on: (name, callback) => (hooks[name] ??= []).push(callback),
  once: (name, callback) => Hooks.on(name, callback),
  // Hooks are not awaited, and only a plain false stops what was about to happen.
  call: (name, ...values) => (hooks[name] ?? []).every((callback) => callback(...values) !== false),
};

/** Calls a hook, so that a test can wait for all that it starts to end or to stall. */
export const callAndWatch = (name) =>
  new Promise((resolve) => {
    addEventListener("stall", resolve);
    Promise.all((hooks[name] ?? []).map((callback) => callback())).finally(resolve);
  });
