// Reading and copying plain data, which is never changed in place.

export const isRecord = (value) => Object.prototype.toString.call(value) === "[object Object]";

/** Equal all the way down. Parts that are the same object, as an unchanged map is, cost nothing to compare. */
export function alike(one, other) {
  if (one === other) return true;
  if (!((isRecord(one) && isRecord(other)) || (Array.isArray(one) && Array.isArray(other)))) return false;
  if (Array.isArray(one)) return one.length === other.length && one.every((item, index) => alike(item, other[index]));
  return [...new Set([...Object.keys(one), ...Object.keys(other)])].every((key) => alike(one[key], other[key]));
}

export const valueAt = (data, path) => path.reduce((inner, key) => inner?.[key], data);

/** A copy of `data` with another value at `path`. `undefined` takes the field out. */
export function withValue(data, [key, ...deeper], value) {
  if (key === undefined) return value;
  const inner = withValue(data?.[key], deeper, value);
  if (Array.isArray(data)) return data.map((item, index) => (index === key ? inner : item));
  const copy = { ...data, [key]: inner };
  if (inner === undefined) delete copy[key];
  return copy;
}
