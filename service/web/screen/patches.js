// The difference between two values. The history keeps these, so that a day's travel does not store the whole log again.
import { alike, isRecord } from "./values.js";

function listPatch(from, to) {
  const shorter = Math.min(from.length, to.length);
  let [start, end] = [0, 0];
  while (start < shorter && alike(from[start], to[start])) start += 1;
  while (start + end < shorter && alike(from.at(-1 - end), to.at(-1 - end))) end += 1;
  return { start, end, items: to.slice(start, to.length - end) };
}

function recordPatch(from, to) {
  const [had, has] = [from, to].map((record) => new Map(Object.entries(record)));
  const changed = [...new Set([...had.keys(), ...has.keys()])].filter((key) => !alike(had.get(key), has.get(key)));
  return { fields: changed.map((key) => [key, patchOf(had.get(key), has.get(key))]) };
}

/** What `patched` needs to make `to` out of `from`. */
export function patchOf(from, to) {
  if (Array.isArray(from) && Array.isArray(to)) return listPatch(from, to);
  return isRecord(from) && isRecord(to) ? recordPatch(from, to) : { value: to };
}

/** What the patch does not touch is the same object as before. */
export function patched(from, { value, fields, start, end, items }) {
  if (items) return [...from.slice(0, start), ...items, ...from.slice(from.length - end)];
  if (!fields) return value;
  const record = new Map(Object.entries(from));
  for (const [key, patch] of fields) record.set(key, patched(record.get(key), patch));
  return Object.fromEntries([...record].filter(([, inner]) => inner !== undefined));
}
