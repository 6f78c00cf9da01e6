// Draws the table's things over the grid. Where the squares are comes from the server.

import { isJump, read, rows } from "./draft.js";

const SVG = "http://www.w3.org/2000/svg";
const grid = () => document.querySelector("#grid");
// Ends sit low and to the right in their square, clear of its number.
const OFFSET = { x: 8, y: 12 };

function centreOf(square) {
  const centre = grid().querySelector(`[data-square="${Number(square)}"]`)?.dataset.centre;
  if (!centre) return null;
  const [x, y] = centre.split(" ").map(Number);
  return { x: x + OFFSET.x, y: y + OFFSET.y };
}

export function squareAt({ clientX, clientY }) {
  const toGrid = grid().getScreenCTM().inverse();
  const point = new DOMPoint(clientX, clientY).matrixTransform(toGrid);
  const holds = ({ dataset }) => {
    const [x, y] = dataset.centre.split(" ").map(Number);
    return Math.abs(point.x - x) <= 50 && Math.abs(point.y - y) <= 50;
  };
  return Number([...grid().querySelectorAll(".square")].find(holds)?.dataset.square) || null;
}

export const isFaulty = (square) =>
  Boolean(grid().querySelector(`.faulty[data-square="${Number(square)}"]`));

function shape(name, attributes, ...children) {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}

const at = ({ x, y }, attributes, ...children) =>
  shape("g", { ...attributes, transform: `translate(${x} ${y})` }, ...children);

function ladder(length) {
  const count = Math.max(2, Math.round(length / 34));
  const rungs = Array.from({ length: count }, (_, n) => `M${((n + 0.5) * length) / count} -15v30`);
  const d = `M0 -15h${length}M0 15h${length}${rungs.join("")}`;
  return [shape("path", { class: "edge", d }), shape("path", { class: "body", d })];
}

function snake(length) {
  const bends = Math.max(2, Math.round(length / 110));
  const step = length / bends;
  const d = `M0 0q${step / 2} 46 ${step} 0${`t${step} 0`.repeat(bends - 1)}`;
  return [
    ...["edge", "body", "spots"].map((part) => shape("path", { class: part, d })),
    shape("ellipse", { class: "head", rx: 27, ry: 22 }),
    ...[-10, 10].map((cy) => shape("circle", { class: "eye", cx: -8, cy, r: 6 })),
  ];
}

function event(kind) {
  const d = kind === "miss_turn" ? "M-8 -12v24M8 -12v24" : "M-13 0h26M0 -13v26";
  return [shape("circle", { class: "disc", r: 27 }), shape("path", { class: "sign", d })];
}

function piece(thing, state = "") {
  const from = centreOf(thing.start);
  const attributes = { class: `piece ${thing.kind} ${state}` };
  if (!from || thing.kind === "labels") return [];
  if (!isJump(thing)) return [at(from, attributes, ...event(thing.kind))];
  const to = centreOf(thing.end) ?? from;
  const [across, down] = [to.x - from.x, to.y - from.y];
  const parts = (thing.kind === "ladders" ? ladder : snake)(Math.hypot(across, down));
  const transform = `rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
  const label = shape("text", { y: 38 }, thing.label ?? "");
  return [at(from, attributes, shape("g", { transform }, ...parts), label)];
}

function ring(square) {
  const centre = centreOf(square);
  return centre ? [at(centre, { class: "ring" }, shape("circle", { r: 38 }))] : [];
}

/** `ghost` is a thing being dragged, in place of the `chosen` row if there is one. */
export function drawPieces({ chosen, ghost, ringed }) {
  const layer = grid().querySelector("#pieces");
  const standing = rows().filter((row) => !(ghost && row === chosen));
  layer.replaceChildren(
    ...standing.flatMap((row) => piece(read(row), row === chosen ? "chosen" : "")),
    ...(ghost ? piece(ghost, "ghost") : []),
    ...(ringed ? ring(ringed) : []),
  );
}
