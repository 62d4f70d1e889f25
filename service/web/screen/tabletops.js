// The addresses and macros for installing at each tabletop.
import { byId, copyButton, element } from "./dom.js";
import { attempt, get } from "./results.js";

function snippet([name, text]) {
  const title = element("div", { className: "heading" }, element("b", {}, name.replaceAll("-", " ")), copyButton("Copy", () => text));
  return element("div", { className: "snippet" }, title, element("textarea", { readOnly: true, value: text, ariaLabel: name, rows: 2 }));
}

export async function open() {
  const macros = await attempt("manifest", () => get("macros.json"));
  if (!macros) return;
  byId("manifest").replaceChildren(snippet(["manifest", `${macros.address}/foundry/module.json`]));
  for (const name of ["foundry", "roll20"]) byId(`${name}-macros`).replaceChildren(...Object.entries(macros[name]).map(snippet));
}
