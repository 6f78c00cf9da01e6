// Undo and redo, over whole drafts.

import { announceChange, form, restore, snapshot } from "./draft.js";

const undoButton = form.querySelector("#undo");
const redoButton = form.querySelector("#redo");
const past = [];
const future = [];
let present = snapshot();

function remember() {
  if (snapshot() !== present) {
    past.push(present);
    present = snapshot();
    future.length = 0;
  }
  undoButton.ariaDisabled = past.length === 0;
  redoButton.ariaDisabled = future.length === 0;
}

function travel(from, to) {
  remember();
  if (from.length === 0) return;
  to.push(present);
  present = from.pop();
  restore(present);
  form.dispatchEvent(new Event("restored"));
  announceChange();
}

export function offerUndo() {
  form.addEventListener("change", remember);
  undoButton.addEventListener("click", () => travel(past, future));
  redoButton.addEventListener("click", () => travel(future, past));
  document.addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) travel(future, past);
    else travel(past, future);
  });
}
