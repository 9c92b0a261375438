// Slides are stored as runs copied from the slide before, or from a pool of SVG elements.

/**
 * @param {number[][]} encoded For each slide, pairs of a start and a count. A negative count takes from the pool.
 * @returns {number[][]} For each slide, the numbers of its elements in the pool.
 */
export function unpack(encoded) {
  /** @type {number[]} */
  let previous = [];
  return encoded.map((runs) => {
    const elements = [];
    for (let at = 0; at < runs.length; at += 2) {
      const [start, count] = [runs[at], runs[at + 1]];
      for (let step = 0; step < Math.abs(count); step++) elements.push(count > 0 ? previous[start + step] : start + step);
    }
    previous = elements;
    return elements;
  });
}
