// ==UserScript==
// @name         Hexfarer for Roll20
// @namespace    http://hexfarer.invalid/
// @version      0.0.0-version
// @description  Answers "/w gm hexfarer ..." macros from your Hexfarer service.
// @match        https://app.roll20.net/editor*
// @connect      hexfarer.invalid
// @grant        GM_xmlhttpRequest
// @grant        GM_getValue
// @grant        GM_setValue
// @grant        GM_registerMenuCommand
// @noframes
// ==/UserScript==

(() => {
  "use strict";

  const SERVICE = "http://hexfarer.invalid";
  const SETTLE_MS = 1500;
  const BURST_MS = 150;
  const MOST_AT_ONCE = 3;
  const SETTINGS = {
    key: "The service's key, if it has keys",
    seed: "The campaign's seed",
    house_rules: 'House rules as JSON, such as {"stability_tie": "holds"}',
  };
  const BOAT = /^(vessel|rowers|sailors|passengers|casualties|cargo_cn|propulsion)$/;
  const ANIMAL = /horse$|dog$|^(goat|sheep|ox|cow)$/;
  const MEMBER = /^(name|speed_inches|horses|wheeled)$/;

  // Turning a command into a request.

  function take(fields, pattern) {
    const taken = Object.entries(fields).filter(([name]) => pattern.test(name));
    for (const [name] of taken) delete fields[name];
    return Object.fromEntries(taken);
  }

  function withBoat(fields) {
    const boat = fields.vessel ? { ...take(fields, BOAT), animals: take(fields, ANIMAL) } : undefined;
    return { ...fields, boat, conditions: fields.conditions && String(fields.conditions).split(",") };
  }

  function seed() {
    if (!GM_getValue("seed")) GM_setValue("seed", crypto.getRandomValues(new Uint32Array(2)).join(""));
    return GM_getValue("seed");
  }

  const COMMANDS = {
    weather: (fields) => ["weather", { seed: "day" in fields ? seed() : null, ...fields }],
    hex: (fields) => ["movement/cost", { party: [take(fields, MEMBER)], legs: [fields] }],
    encounters: (fields) => ["encounters", fields],
    load: (fields) => ["boats/load", withBoat(fields)],
    speed: (fields) => ["boats/speed", withBoat(fields)],
    stability: (fields) => ["boats/stability", withBoat(fields)],
    sail: (fields) => ["sailing/speed", withBoat(fields)],
    storm: (fields) => ["sailing/storm", withBoat(fields)],
  };

  /** Words are name=value, a season, or a bare name that is switched on. */
  function parse(text) {
    return Object.fromEntries([...text.matchAll(/([^\s=]+)(?:=(?:"([^"]*)"|(\S*)))?/g)].map(([, name, quoted, value = "yes"]) => {
      if (/^(spring|summer|autumn|fall|winter)$/i.test(name)) return ["season", name];
      if (quoted !== undefined) return [name, quoted];
      if (/^(yes|true|no|false)$/i.test(value)) return [name, /^[yt]/i.test(value)];
      return [name, /^-?[\d,]*\.?\d+$/.test(value) ? Number(value.replaceAll(",", "")) : value];
    }));
  }

  function send(path, body) {
    const key = GM_getValue("key");
    const down = `the service at ${SERVICE} does not answer.`;
    return new Promise((resolve, reject) => GM_xmlhttpRequest({
      method: "POST",
      url: `${SERVICE}/v1/${path}`,
      headers: key ? { Authorization: `Bearer ${key}` } : {},
      data: JSON.stringify(body),
      timeout: 30_000,
      onload: ({ responseText }) => resolve(responseText.startsWith("{") ? JSON.parse(responseText) : { detail: down }),
      onerror: () => reject(new Error(down)),
      ontimeout: () => reject(new Error(down)),
    }));
  }

  // Roll20's page.

  function say(text) {
    const box = document.querySelector("#textchat-input textarea");
    const typed = box.value;
    box.value = text;
    (document.querySelector("#chatSendBtn") ?? document.querySelector("#textchat-input button")).click();
    box.value = typed;
  }

  /** Shown on this page alone, as text: it may repeat what was typed, which chat would act on. */
  function warn(text) {
    const note = Object.assign(document.createElement("div"), { textContent: `Hexfarer: ${text}`, role: "alert" });
    note.style.cssText = "position:fixed;top:1em;left:25%;right:25%;z-index:99999;padding:1em;border-radius:8px;background:#a1271b;color:#fff";
    note.onclick = () => note.remove();
    document.body.append(note);
    setTimeout(() => note.remove(), 15_000);
  }

  async function obey(name, rest) {
    if (!Object.hasOwn(COMMANDS, name)) throw new Error(`the commands are ${Object.keys(COMMANDS).join(", ")}.`);
    const { whisper, ...fields } = parse(rest);
    const [path, body] = COMMANDS[name](fields);
    const reply = await send(path, { ...body, house_rules: JSON.parse(GM_getValue("house_rules") || "{}"), chat: "roll20" });
    if (!reply.chat) throw new Error(reply.detail);
    say((whisper ? "/w gm " : "") + reply.chat);
  }

  /** The command in a message of this user's. Cards, such as this script's replies, hold none. */
  function commandIn(message) {
    if (!message.matches(".you") || message.querySelector("[class*=rolltemplate]")) return null;
    const text = message.cloneNode(true);
    for (const label of text.querySelectorAll(".by, .tstamp, .avatar, .spacer")) label.remove();
    return text.textContent.match(/^\s*(?:\(To [^)]*\):?)?\s*hexfarer\b\s*(\S*)(.*)$/is);
  }

  // History is replayed at no fixed time, and a message can come twice. So a command is obeyed only if its id is new,
  // even across reloads; the log has settled; and it did not come in a flood.
  function watch(log) {
    const seen = new Set();
    let [arrived, settled, settling, waiting] = [[], false];

    function review() {
      const flood = arrived.length > MOST_AT_ONCE;
      for (const { id, command, early } of arrived.filter((message) => message.command)) {
        const known = GM_getValue("commands", []);
        if (known.includes(id)) continue;
        GM_setValue("commands", [...known.slice(-500), id]);
        if (!early && !flood) obey(command[1].toLowerCase(), command[2]).catch((error) => warn(error.message));
      }
      arrived = [];
    }

    function collect(nodes) {
      for (const message of nodes.flatMap((node) => [node, ...node.querySelectorAll("[data-messageid]")])) {
        const id = message.dataset.messageid;
        if (id && !seen.has(id)) arrived.push({ id, command: commandIn(message), early: !settled });
        seen.add(id);
      }
      clearTimeout(waiting);
      waiting = setTimeout(review, BURST_MS);
      clearTimeout(settling);
      settling = setTimeout(() => (settled = true), SETTLE_MS);
    }

    const added = (changes) => changes.flatMap((change) => [...change.addedNodes]).filter((node) => node.nodeType === 1);
    new MutationObserver((changes) => collect(added(changes))).observe(log, { childList: true });
    collect([log]);
  }

  for (const [name, question] of Object.entries(SETTINGS)) {
    GM_registerMenuCommand(`Set Hexfarer's ${name.replace("_", " ")}`, () => {
      const answer = prompt(question, GM_getValue(name, ""));
      if (answer !== null) GM_setValue(name, answer.trim());
    });
  }

  const search = setInterval(() => {
    const log = document.querySelector("#textchat > .content");
    if (!log) return;
    clearInterval(search);
    watch(log);
  }, 100);
})();
