// One game against the computer, looked up in a solved table. No rule of any game is known here.

/**
 * Lists are by position.
 * @typedef {object} Solved
 * @property {number[][]} successors
 * @property {string} outcomes P, N or D for the player to move; empty for a tree.
 * @property {number[]} perfect Which of its moves the perfect opponent makes.
 * @property {TreeFacts | null} tree
 *
 * @typedef {object} TreeFacts
 * @property {string[]} players
 * @property {(number | null)[]} movers
 * @property {string[]} values
 * @property {number[][]} standings
 * @property {number[][]} losses This and the next two are by position and move.
 * @property {number[][]} chances
 * @property {string[][]} arc_labels
 * @property {boolean} is_zero_sum
 */

/** How often the fallible opponent moves at random. */
const SLIP = 0.35;
/** @type {Record<string, number>} */
const WORTH = { N: 1, D: 0, P: -1 };

export class Match {
  /**
   * @param {Solved} solved
   * @param {number} start
   * @param {number} human The player's number: in a digraph, 0 moves first.
   */
  constructor(solved, start, human) {
    this.solved = solved;
    this.human = human;
    this.path = [start];
  }

  get position() {
    return this.path[this.path.length - 1];
  }

  get moves() {
    return this.solved.successors[this.position];
  }

  /** @type {(turn?: number) => "human" | "computer" | "chance"} Who moves after this many moves. */
  mover = (turn = this.path.length - 1) => {
    const player = this.solved.tree ? this.solved.tree.movers[this.path[turn]] : turn % 2;
    return player === null ? "chance" : player === this.human ? "human" : "computer";
  };

  /** @type {(turn: number) => number} The human's fate with best play from there: 1, 0 or −1. */
  prospect = (turn) => {
    const { tree, outcomes } = this.solved;
    return tree ? tree.standings[this.path[turn]][this.human] : WORTH[outcomes[this.path[turn]]] * (this.mover(turn) === "human" ? 1 : -1);
  };

  /** A drawn position that has come three times would go on coming. */
  get isEndless() {
    return this.solved.outcomes[this.position] === "D" && this.path.filter((position) => position === this.position).length >= 3;
  }

  /** @returns {"human" | "computer" | "draw" | null} */
  get result() {
    if (this.moves.length > 0 && !this.isEndless) return null;
    const fate = this.prospect(this.path.length - 1);
    return fate > 0 ? "human" : fate < 0 ? "computer" : "draw";
  }

  /** @type {(from: number, to: number) => number} How much a move gives away: in payoff, or 1 for each step from win to draw to loss. */
  loss = (from, to) => {
    const { tree, outcomes, successors } = this.solved;
    return tree ? tree.losses[from][successors[from].indexOf(to)] : WORTH[outcomes[from]] + WORTH[outcomes[to]];
  };

  /** @type {(from: number) => number[]} The moves that give nothing away. */
  soundMoves = (from) => this.solved.successors[from].filter((to) => this.loss(from, to) === 0);

  get perfectMove() {
    return this.moves[this.solved.perfect[this.position]];
  }

  /** @param {number} to */
  play(to) {
    if (this.result === null && this.moves.includes(to)) this.path.push(to);
  }

  /** @param {boolean} isFallible */
  reply(isFallible, random = Math.random) {
    const { tree } = this.solved;
    if (tree && this.mover() === "chance") {
      let left = random();
      const chances = tree.chances[this.position];
      const drawn = chances.findIndex((chance) => (left -= chance) < 0);
      this.play(this.moves[drawn < 0 ? chances.findIndex((chance) => chance > 0) : drawn]);
    } else {
      this.play(isFallible && random() < SLIP ? this.moves[Math.floor(random() * this.moves.length)] : this.perfectMove);
    }
  }

  /** The turns at which the human has moved. */
  get ownTurns() {
    return this.path.slice(1).map((_, turn) => turn).filter((turn) => this.mover(turn) === "human");
  }

  undo() {
    this.path.length = (this.ownTurns.at(-1) ?? this.path.length - 1) + 1;
  }

  /** The turn at which the human gave the most away, and of several the last. */
  get mistake() {
    /** @param {number} turn */
    const lossAt = (turn) => this.loss(this.path[turn], this.path[turn + 1]);
    /** @param {number} turn */
    const wasMadeGood = (turn) => !this.solved.tree && this.prospect(this.path.length - 1) >= this.prospect(turn);
    const slips = this.ownTurns.filter((turn) => lossAt(turn) > 0 && !wasMadeGood(turn));
    return slips.sort((a, b) => lossAt(a) - lossAt(b) || this.prospect(a) - this.prospect(b)).at(-1);
  }
}
