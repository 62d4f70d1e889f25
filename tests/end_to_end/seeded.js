// Gives a page the same seeds and ids in every run, so that no test passes or fails by luck.
// Each page that an origin loads draws other ones, as two tabs must.
if (location.protocol === "http:") {
  localStorage.loads = Number(localStorage.loads ?? 0) + 1;

  /** Whole numbers of 32 bits. Each source has its own stream, so it does not matter which is asked first. */
  const stream = (source) => {
    let state = (BigInt(localStorage.loads) << 32n) + source;
    return () => {
      state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
      return Number(state >> 32n);
    };
  };
  const [fractions, values, ids] = [1n, 2n, 3n].map(stream);
  const digits = (count) => Array.from({ length: count }, () => (ids() >>> 28).toString(16)).join("");

  Math.random = () => fractions() / 2 ** 32;
  crypto.getRandomValues = (array) => Object.assign(array, array.map(values));
  crypto.randomUUID = () => [8, 4, 4, 4, 12].map(digits).join("-");
}
