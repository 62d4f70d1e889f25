// Building the page. Text only ever goes in as text nodes.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flat().filter((child) => child !== null && child !== undefined && child !== false));
  return made;
}

export const button = (label, onclick, className = "") => element("button", { type: "button", onclick, className }, label);
export const option = (value, label = value) => element("option", { value }, label);
export const picture = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export function table(headings, rows) {
  const line = (tag, cells) => element("tr", {}, cells.map((cell) => element(tag, {}, cell)));
  return element("table", {}, line("th", headings), rows.map((cells) => line("td", cells)));
}

export function fill(form, values) {
  for (const field of form.elements) {
    if (field.type === "checkbox") field.checked = Boolean(values[field.name]);
    else if (field.name) field.value = values[field.name] ?? "";
  }
}

/** Calls back shortly after typing stops, and never lets the browser submit the form. */
export function onEdit(form, changed) {
  let timer;
  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(changed, 90);
  });
  form.addEventListener("submit", (event) => event.preventDefault());
}

export function onSubmit(form, submitted) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submitted();
  });
}

export function notice(text) {
  Object.assign(byId("notice"), { textContent: text, hidden: !text });
}

export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** Browsers keep the clipboard from plain-http pages, and there the text is shown ready to copy by hand. */
export function copyButton(label, getText) {
  const made = button(label, async () => {
    const text = await Promise.resolve(getText()).catch((error) => notice(error.message));
    if (text === undefined) return;
    try {
      await navigator.clipboard.writeText(text);
      made.textContent = "Copied";
      setTimeout(() => (made.textContent = label), 1500);
    } catch {
      const shown = element("textarea", { readOnly: true, value: text, rows: 3, ariaLabel: "Text to copy" });
      shown.onblur = () => shown.remove();
      made.parentElement.append(shown);
      shown.select();
    }
  });
  return made;
}
