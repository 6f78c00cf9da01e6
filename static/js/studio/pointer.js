// Editing on the picture, by drag or by two taps. Every gesture ends as a change to the table.

import { addRow, announceChange, form, isJump, read, rows, write } from "./draft.js";
import { drawPieces, squareAt } from "./pieces.js";

const stage = form.querySelector("#stage");
const prompt = form.querySelector("#prompt");
const chosenBar = form.querySelector("#chosen");
const labelField = form.querySelector("#chosen-label");
const NAMES = {
  ladders: "ladder",
  snakes: "snake",
  miss_turn: "miss a turn",
  extra_turn: "extra turn",
};
const ADVICE = {
  jump: "Drag or tap from square to square: up for a ladder, down for a snake. Drag an end to move it.",
  miss_turn: "Tap a square to make it miss a turn, or to clear it.",
  extra_turn: "Tap a square to give an extra turn there, or to clear it.",
  erase: "Tap an end of a ladder or snake, or an event, to take it away.",
};

// A grip is what the next square completes: an end of a row, or the start of a new jump.
let held = null;
let press = null;
let chosen = null;

const tool = () => form.elements.tool.value;

function described(thing) {
  const where = isJump(thing) ? `from ${thing.start} to ${thing.end}` : `on ${thing.start}`;
  return `${NAMES[thing.kind]} ${where}`;
}

/** Starts come before ends. Tapping again goes on to the next. */
function gripsOn(square) {
  const grips = ["start", "end"].flatMap((end) => rows().map((row) => ({ row, end, square })));
  return grips.filter(({ row, end }) => {
    const thing = read(row);
    const hasEnd = thing.kind in NAMES && (end === "start" || isJump(thing));
    return hasEnd && Number(thing[end]) === square;
  });
}

function movedTo(grip, square) {
  const thing = grip.row ? read(grip.row) : { kind: "ladders", start: grip.square };
  thing[grip.end] = square;
  if (isJump(thing)) thing.kind = Number(thing.end) < Number(thing.start) ? "snakes" : "ladders";
  return thing;
}

export function showPicture() {
  const ghost = press?.ghost;
  if (!chosen?.isConnected) chosen = null;
  if (held?.row && !held.row.isConnected) held = null;
  drawPieces({ chosen, ghost, ringed: ghost ? null : held?.square });
  for (const row of rows()) row.classList.toggle("chosen", row === chosen);
  chosenBar.hidden = !chosen;
  if (!chosen) return;
  labelField.hidden = !isJump(read(chosen));
  if (document.activeElement !== labelField) labelField.value = read(chosen).label;
}

function hold(grip, words = ADVICE[tool()]) {
  held = grip;
  chosen = grip?.row ?? null;
  prompt.textContent = words;
  showPicture();
}

function put(thing, row) {
  hold(null, `${row ? "Moved" : "Added"}: ${described(thing)}.`);
  chosen = row ?? addRow();
  write(chosen, thing);
  announceChange();
}

function remove(row) {
  hold(null, `Deleted: ${described(read(row))}.`);
  row.remove();
  announceChange();
}

function pickUp(grip) {
  if (!grip.row) return hold(grip, `From ${grip.square}: now tap the square where it ends.`);
  const thing = read(grip.row);
  const what = isJump(thing) ? "this end" : "it";
  hold(grip, `Chosen: ${described(thing)}. Tap another square to move ${what}.`);
}

function tapWithJumpTool(square) {
  const grips = gripsOn(square);
  if (!held) return pickUp(grips[0] ?? { end: "end", square });
  if (held.square !== square) return put(movedTo(held, square), held.row);
  const place = grips.findIndex(({ row, end }) => row === held.row && end === held.end);
  if (held.row && grips[place + 1]) pickUp(grips[place + 1]);
  else hold(null);
}

function tap(square) {
  if (tool() === "jump") return tapWithJumpTool(square);
  const grips = gripsOn(square);
  if (tool() === "erase") return grips[0] && remove(grips[0].row);
  const event = grips.find(({ row }) => !isJump(read(row)))?.row;
  if (event && read(event).kind === tool()) remove(event);
  else put({ kind: tool(), start: square }, event);
}

function begin(event) {
  const square = squareAt(event);
  if (!square || !event.isPrimary || event.button !== 0) return;
  const grips = tool() === "erase" ? [] : gripsOn(square);
  const fresh = tool() === "jump" ? { end: "end", square } : null;
  const grip = grips.find(({ row }) => row === chosen) ?? grips[0] ?? fresh;
  press = { square, grip, over: square, ghost: null };
  // A touch leaves the focus in a field, whose last change would then be undone with this one.
  document.activeElement.blur();
  stage.setPointerCapture(event.pointerId);
}

function drag(event) {
  if (!press?.grip || !event.isPrimary) return;
  const square = squareAt(event);
  if (!square || square === press.over) return;
  press.over = square;
  press.ghost = movedTo(press.grip, square);
  held = null;
  chosen = press.grip.row ?? null;
  prompt.textContent = `Let go for: ${described(press.ghost)}.`;
  showPicture();
}

function release(event) {
  if (!press || !event.isPrimary) return;
  const { square: began, grip, ghost } = press;
  const square = squareAt(event);
  press = null;
  if (square === began && !ghost) tap(square);
  else if (square && square !== began && grip) put(movedTo(grip, square), grip.row);
  else hold(null);
}

function letGo() {
  press = null;
  hold(null);
}

export function offerPicture() {
  stage.addEventListener("pointerdown", begin);
  stage.addEventListener("pointermove", drag);
  stage.addEventListener("pointerup", release);
  stage.addEventListener("pointercancel", letGo);
  form.addEventListener("restored", letGo);
  form.querySelector("#tools").addEventListener("change", letGo);
  form.querySelector("#chosen-delete").addEventListener("click", () => remove(chosen));
  labelField.addEventListener("input", () => write(chosen, { label: labelField.value }));
  form.querySelector("#rows").addEventListener("focusin", ({ target }) => {
    hold(null);
    chosen = target.closest("tr");
    showPicture();
  });
  document.addEventListener("keydown", ({ key, target }) => {
    if (key === "Escape") letGo();
    const isDelete = key === "Delete" || key === "Backspace";
    if (isDelete && chosen && !target.matches("[type=text], select")) remove(chosen);
  });
  letGo();
}
