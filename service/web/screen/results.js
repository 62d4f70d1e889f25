// Asking the service, and showing what it says.
import { campaign } from "./campaign.js";
import { call, spoken } from "./client.js";
import { byId, copyButton, element } from "./dom.js";

export const KEY_STORE = "hexfarer.key";
export const service = { url: new URL(".", location.href).href, key: localStorage.getItem(KEY_STORE) };
export const get = (path) => call(service, path);
export const ask = (path, body) => call(service, `v1/${path}`, { house_rules: campaign.house_rules, ...body });

const latest = new Map();
let working = 0;

/** Runs some work for a box, showing progress and any error. It gives nothing if newer work has begun for that box. */
export async function attempt(id, work) {
  const box = byId(id);
  const ticket = {};
  latest.set(id, ticket);
  box.ariaLive = "polite";
  box.ariaBusy = "true";
  working += 1;
  const slow = setTimeout(() => (byId("busy").hidden = false), 200);
  try {
    const result = await work();
    return latest.get(id) === ticket ? result : undefined;
  } catch (error) {
    if (latest.get(id) === ticket) {
      box.classList.add("bad");
      box.replaceChildren(element("p", { className: "error" }, error.message));
    }
    return undefined;
  } finally {
    clearTimeout(slow);
    if (latest.get(id) === ticket) box.ariaBusy = "false";
    working -= 1;
    if (!working) byId("busy").hidden = true;
  }
}

export function clear(id) {
  latest.delete(id);
  Object.assign(byId(id), { ariaBusy: "false" }).replaceChildren();
}

function arithmetic(reply, open) {
  const steps = reply.steps.map((step) => element("li", {}, `${step.text} `, element("code", {}, step.rule)));
  const dice = (reply.rolls ?? []).slice(0, 40).map((roll) => `${spoken(roll.name)} ${roll.face}`).join(", ");
  const rolled = dice && element("p", { className: "hint" }, `Dice: ${dice}`);
  return element("details", { open }, element("summary", {}, "Arithmetic"), element("ol", {}, steps), rolled);
}

/** Shows a calculation in a box. `body` may be a function, so that its own errors are shown there too. */
export async function show(id, path, body, { more = () => [], isBad = () => false } = {}) {
  let sent;
  const reply = await attempt(id, () => {
    sent = typeof body === "function" ? body() : body;
    return ask(path, { ...sent, chat: "roll20" });
  });
  if (!reply) return undefined;
  const box = byId(id);
  const forDiscord = async () => (await ask(path, { ...sent, seed: reply.seed, chat: "markdown" })).chat;
  box.classList.toggle("bad", Boolean(isBad(reply)));
  box.replaceChildren(
    element("p", { className: "verdict" }, reply.summary),
    ...more(reply),
    arithmetic(reply, Boolean(box.lastElementChild?.previousElementSibling?.open)),
    element("div", { className: "row" }, copyButton("Copy for Roll20", () => reply.chat), copyButton("Copy for Discord", forDiscord)),
  );
  return reply;
}
