// Hexfarer: edit the request to suit your table.
const key = ""; // Players can read a macro, so on a shared world keep a key in the module's settings instead.
const request = { example: true };
const reply = await fetch("http://hexfarer.invalid/v1/example", {
  method: "POST",
  headers: key ? { Authorization: `Bearer ${key}` } : {},
  body: JSON.stringify({ ...request, chat: "foundry" }),
}).then((response) => response.json()).catch(() => ({ detail: "the service does not answer." }));
if (reply.chat) await ChatMessage.create({ content: reply.chat });
else ui.notifications.error(`Hexfarer: ${reply.detail.replace(/[<>&]/g, "")}`);
