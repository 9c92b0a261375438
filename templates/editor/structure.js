// What the algorithms and the tidy-up need to know of a digraph, given each vertex's successors.

/** @type {(successors: number[][], first?: number) => number[]} The longest way to a terminal, passing over arcs that close a cycle. */
export function heightsOf(successors, first = 0) {
  /** @type {number[]} */
  const heights = [];
  const seen = new Set();
  /** @param {number} x */
  const visit = (x) => {
    if (seen.has(x)) return;
    seen.add(x);
    successors[x].forEach(visit);
    heights[x] = Math.max(-1, ...successors[x].map((y) => heights[y] ?? -1)) + 1;
  };
  [first, ...successors.keys()].slice(successors.length ? 0 : 1).forEach(visit);
  return heights;
}

/** @type {(heights: number[]) => number[][]} The vertices of each height, rising. */
export const layersOf = (heights) => Array.from({ length: Math.max(-1, ...heights) + 1 }, (_, height) => [...heights.keys()].filter((x) => heights[x] === height));

/** @type {(successors: number[][]) => number[] | null} A shortest cycle through the first vertex on one, which stands at both ends. */
export function cycleIn(successors) {
  for (const first of successors.keys()) {
    const ways = new Map([[first, [first]]]);
    for (const [x, way] of ways) {
      if (successors[x].includes(first)) return [...way, first];
      for (const y of successors[x]) if (!ways.has(y)) ways.set(y, [...way, y]);
    }
  }
  return null;
}

/** @type {(successors: number[][], isMisere?: boolean) => import("../common/match.js").Solved} Play by the kernel of an acyclic digraph: win fast, lose slowly. */
export function solvedByKernel(successors, isMisere = false) {
  const [inKernel, distances, perfect] = [/** @type {boolean[]} */ ([]), /** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (const x of layersOf(heightsOf(successors)).flat()) {
    const winning = successors[x].filter((y) => inKernel[y]);
    inKernel[x] = winning.length === 0 && !(isMisere && successors[x].length === 0);
    const [best] = inKernel[x] ? [...successors[x]].sort((a, b) => distances[b] - distances[a]) : winning.sort((a, b) => distances[a] - distances[b]);
    [distances[x], perfect[x]] = best === undefined ? [0, 0] : [distances[best] + 1, successors[x].indexOf(best)];
  }
  return { successors, outcomes: inKernel.map((inside) => (inside ? "P" : "N")).join(""), perfect, tree: null };
}
