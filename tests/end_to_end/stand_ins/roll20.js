// Roll20's chat log and input, and the userscript manager's functions.
const box = document.querySelector("textarea");
Object.assign(window, {
  sent: [],
  menu: {},
  arrive(id, text, mine = true) {
    const message = Object.assign(document.createElement("div"), { className: `message ${mine ? "you" : ""}` });
    message.dataset.messageid = id;
    message.innerHTML = `<span class="tstamp">8:15PM</span><span class="by">${text.startsWith("/w gm ") ? "(To GM)" : "Someone"}:</span>`;
    const body = Object.assign(document.createElement("div"), { textContent: text.replace("/w gm ", "") });
    if (text.includes("&{template:")) body.className = "sheet-rolltemplate-default";
    message.append(body);
    document.querySelector("#textchat > .content").append(message);
  },
  GM_getValue: (name, usual) => JSON.parse(localStorage.getItem(name)) ?? usual,
  GM_setValue: (name, value) => localStorage.setItem(name, JSON.stringify(value)),
  GM_registerMenuCommand: (title, command) => (window.menu[title] = command),
  GM_xmlhttpRequest: ({ url, method, headers, data, onload, onerror }) =>
    fetch(url, { method, headers, body: data }).then(async (reply) => onload({ responseText: await reply.text() }), onerror),
});

document.getElementById("chatSendBtn").onclick = () => {
  for (const line of box.value.split("\n")) {
    window.sent.push(line);
    window.arrive(crypto.randomUUID(), line);
  }
  box.value = "";
};
