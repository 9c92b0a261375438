// Slides are stored as runs copied from the slides before, or taken from a pool of SVG elements and tags.

/**
 * @param {number[][]} encoded For each slide, its runs. A negative number takes that many new entries of the pool.
 * A positive one says how far back to go in the slides so far, and is followed by how many entries to copy.
 * @returns {number[][]} For each slide, the numbers of its entries in the pool.
 */
export function unpack(encoded) {
  /** @type {number[]} */
  const history = [];
  let unused = 0;
  return encoded.map((runs) => {
    const first = history.length;
    for (let at = 0; at < runs.length; at++) {
      if (runs[at] < 0) {
        for (let left = -runs[at]; left > 0; left--) history.push(unused++);
      } else {
        const back = runs[at++];
        for (let left = runs[at]; left > 0; left--) history.push(history[history.length - back]);
      }
    }
    return history.slice(first);
  });
}
