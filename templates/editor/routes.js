// The way that each arc takes: the one that the program planned, or else the flattest that clears the other vertices.

import { widthOf } from "./drawing.js";
import { plannedCurves } from "./examples.js";

/** @typedef {import("./drawing.js").Drawing} Drawing */
/** @typedef {{ x: number, y: number, straight: number }} Capsule A vertex, with half the length of its straight part. */
/** @typedef {(along: number) => number} Lift How far a curve is from the straight line, so far along it. */

export const HALF_HEIGHT = 22;
const MARGIN = 5;
/** The length over which an arc turns into its lane. */
const RAMP = 64;

/** @type {(vertex: import("./drawing.js").Vertex) => Capsule} */
export const capsuleOf = ({ name, x, y }) => ({ x, y, straight: widthOf(name) / 2 - HALF_HEIGHT });

/** @type {(vertex: Capsule, x: number, y: number) => number} How far a point lies outside a vertex. */
export const clearance = (vertex, x, y) => Math.hypot(Math.max(0, Math.abs(x - vertex.x) - vertex.straight), y - vertex.y) - HALF_HEIGHT;

/** @type {(points: number[][], from: Capsule, to: Capsule) => number[][]} The part outside its two ends. */
const trimmed = (points, from, to) => points.filter(([x, y]) => clearance(from, x, y) > 0 && clearance(to, x, y) > 3).map((point) => point.map((value) => Math.round(value * 10) / 10));

/** @type {(from: number[], to: number[]) => number[][]} Points close together, without `to`. */
function pointsBetween([left, top], [right, bottom]) {
  const count = Math.ceil(Math.hypot(right - left, bottom - top) / 3);
  return Array.from({ length: count }, (_, at) => [left + ((right - left) * at) / count, top + ((bottom - top) * at) / count]);
}

/** @type {(from: Capsule, to: Capsule, others: Capsule[]) => number[][] | undefined} While its ends are in place, and nothing is in its way. */
function planned(from, to, others) {
  const bends = plannedCurves.get([from.x, from.y, to.x, to.y].join());
  if (!bends?.every(([x, y]) => others.every((other) => clearance(other, x, y) > 2))) return undefined;
  const [first, last] = [pointsBetween([from.x, from.y], bends[0]), pointsBetween(bends[bends.length - 1], [to.x, to.y])];
  return trimmed([...first, ...bends.slice(1).flatMap((bend, at) => pointsBetween(bends[at], bend)), ...last], from, to);
}

/** @type {(length: number, hasReverse: boolean) => Lift[]} Arches, and then lanes that run beside the line, the flattest first. */
function liftsFor(length, hasReverse) {
  /** @type {(rise: number) => Lift} */
  const arch = (rise) => (along) => 4 * rise * (along / length) * (1 - along / length);
  /** @type {(rise: number) => Lift} */
  const lane = (rise) => (along) => rise * Math.sin((Math.PI / 2) * Math.min(1, Math.min(along, length - along) / RAMP));
  if (hasReverse) return [14, 36, 56, 80].map(arch);
  // Long arcs along a row go to either side by turns, as on the slides.
  const side = Math.round(length / 76) % 2 ? 1 : -1;
  /** @type {(rises: number[]) => number[]} */
  const eitherSide = (rises) => rises.flatMap((rise) => [rise * side, -rise * side]);
  /** @type {(shares: number[]) => Lift[]} */
  const arches = (shares) => eitherSide(shares.map((share) => Math.min(length, 400) * share)).map(arch);
  const spread = Math.round(length / 40) % 4;
  return [arch(0), ...arches([0.1, 0.16, 0.21, 0.26]), ...eitherSide([34 + 3 * spread, 40, 32, 50, 60, 72, 86]).map(lane), ...arches([0.34, 0.45, 0.6])];
}

/** @type {(from: Capsule, to: Capsule, others: Capsule[], hasReverse: boolean) => number[][]} */
function improvised(from, to, others, hasReverse) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [right, down] = [(to.x - from.x) / length, (to.y - from.y) / length];
  /** @type {(lift: Lift, along: number) => number[]} */
  const pointOn = (lift, along) => [from.x + right * along + down * lift(along), from.y + down * along - right * lift(along)];
  const beside = others.map((other) => ({ other, along: (other.x - from.x) * right + (other.y - from.y) * down, across: (other.x - from.x) * down - (other.y - from.y) * right }));
  /** @param {Lift} lift */
  const hits = (lift) => {
    const isOffPaper = [0.25, 0.5, 0.75].some((share) => Math.min(...pointOn(lift, share * length)) < 3);
    return beside.filter(({ other, along, across }) => {
      const reach = other.straight + HALF_HEIGHT;
      if (along < -reach || along > length + reach || Math.abs(across - lift(Math.max(0, Math.min(length, along)))) > 2 * reach + MARGIN) return false;
      const near = [-1, -0.66, -0.33, 0, 0.33, 0.66, 1].map((share) => pointOn(lift, Math.max(0, Math.min(length, along + share * reach))));
      return near.some(([x, y]) => clearance(other, x, y) < MARGIN);
    }).length + (isOffPaper ? others.length + 1 : 0);
  };
  const lifts = liftsFor(length, hasReverse);
  const lift = lifts.find((lift) => hits(lift) === 0) ?? lifts.map((lift) => ({ lift, count: hits(lift) })).sort((a, b) => a.count - b.count)[0].lift;
  const count = Math.min(400, Math.ceil(length / 3));
  const points = trimmed(Array.from({ length: count + 1 }, (_, at) => pointOn(lift, (length * at) / count)), from, to);
  return points.filter((_, at) => at === points.length - 1 || at % (lift(length / 2) ? 3 : points.length) === 0);
}

/** @type {(vertex: Capsule) => number[][]} */
const loopAt = (vertex) => trimmed(Array.from({ length: 41 }, (_, at) => [vertex.x - 17 * Math.sin((at * Math.PI) / 20), vertex.y - 24 * (1 - Math.cos((at * Math.PI) / 20))]), vertex, vertex);

let routed = { geometry: "", routes: /** @type {number[][][]} */ ([]) };

/** @type {(drawing: Drawing) => number[][][]} The points of each arc. */
export function routesOf({ vertices, arcs }) {
  const geometry = JSON.stringify([vertices, arcs]);
  if (geometry === routed.geometry) return routed.routes;
  const [capsules, present] = [vertices.map(capsuleOf), new Set(arcs.map(String))];
  const routes = arcs.map(([from, to]) => {
    const [a, b, others] = [capsules[from], capsules[to], capsules.filter((_, x) => x !== from && x !== to)];
    if (from === to) return loopAt(a);
    const hasReverse = present.has(`${to},${from}`);
    return (hasReverse ? undefined : planned(a, b, others)) ?? improvised(a, b, others, hasReverse);
  });
  routed = { geometry, routes };
  return routes;
}

/** @type {(points: number[][], x: number, y: number) => number} */
export function distanceToRoute(points, x, y) {
  return points.slice(1).reduce((least, [right, bottom], at) => {
    const [left, top] = points[at];
    const share = Math.max(0, Math.min(1, ((x - left) * (right - left) + (y - top) * (bottom - top)) / ((right - left) ** 2 + (bottom - top) ** 2 || 1)));
    return Math.min(least, Math.hypot(left + share * (right - left) - x, top + share * (bottom - top) - y));
  }, Infinity);
}
