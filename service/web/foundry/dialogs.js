// Small forms in Foundry's dialogs.
import { formValues, spoken } from "./client.js";

export class Cancelled extends Error {}

export const escapeHtml = (text) => String(text).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

function input(name, { value = "", choices, type = typeof value }) {
  if (choices) {
    const options = choices.map((choice) => {
      const [id, label = spoken(id)] = [choice].flat();
      return `<option value="${escapeHtml(id)}"${id === value ? " selected" : ""}>${escapeHtml(label)}</option>`;
    });
    return `<select name="${name}"${type === "number" ? " data-number" : ""}>${options.join("")}</select>`;
  }
  if (type === "boolean") return `<input name="${name}" type="checkbox"${value ? " checked" : ""}>`;
  return `<input name="${name}" type="${type === "string" ? "text" : type}" step="any" value="${escapeHtml(value)}">`;
}

/** `fields` maps a name to its label, and its value, choices or type. Closing the dialog cancels the whole action. */
export async function askFor(title, fields) {
  const content = Object.entries(fields).map(([name, field]) =>
    `<div class="form-group"><label>${escapeHtml(field.label)}</label><div class="form-fields">${input(name, field)}</div></div>`,
  ).join("");
  const ok = { label: title, callback: (event, button) => formValues(button.form) };
  const values = await foundry.applications.api.DialogV2.prompt({ window: { title }, content, ok }).catch(() => null);
  if (!values) throw new Cancelled();
  return values;
}
