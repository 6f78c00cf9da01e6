// A row holds a ladder or snake as its two squares, and a sign as its square and its steps.

const WAYS = { ladders: 1, snakes: -1, forward: 1, back: -1, restart: -1 };

export const isJump = ({ kind }) => kind in WAYS;
const hasSteps = ({ kind }) => kind === "forward" || kind === "back";
export const isSign = (thing) => hasSteps(thing) || thing.kind === "restart";

/** The square that a jump leads to. NaN while that has not been typed. */
export function endOf(thing) {
  if (thing.kind === "restart") return 0;
  const number = thing.end === "" ? Number.NaN : Number(thing.end);
  return hasSteps(thing) ? Number(thing.start) + WAYS[thing.kind] * Math.abs(number) : number;
}

/** The cells of a row for the jump between two squares. */
export function jumpBetween(start, end, asSign) {
  if (!asSign) return { kind: end < start ? "snakes" : "ladders", start, end };
  if (end === 0) return { kind: "restart", start, end: "" };
  return { kind: end < start ? "back" : "forward", start, end: Math.abs(end - start) };
}

/** The "end" cell that keeps a jump as it is under another kind, if that kind can. */
export function endUnder(kind, thing) {
  const [start, end] = [Number(thing.start), endOf(thing)];
  const way = Math.sign(end - start);
  if (!start || way !== WAYS[thing.kind] || way !== WAYS[kind]) return thing.end;
  return hasSteps({ kind }) ? Math.abs(end - start) : end;
}
