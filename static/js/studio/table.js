// The table, for the keyboard.

import { addRow, announceChange, cell, form, rows } from "./draft.js";
import { isFaulty } from "./pieces.js";

const addButton = form.querySelector("#add-row");

function startRow() {
  const row = addRow();
  announceChange();
  cell(row, "kind").focus();
}

function removeRow(row) {
  const neighbour = row.nextElementSibling ?? row.previousElementSibling;
  row.remove();
  announceChange();
  (neighbour?.querySelector(".remove") ?? addButton).focus();
}

export function markFaultyCells() {
  for (const field of rows().flatMap((row) => [cell(row, "start"), cell(row, "end")])) {
    field.ariaInvalid = isFaulty(field.value);
  }
}

export function offerTable() {
  addButton.addEventListener("click", startRow);
  form.querySelector("#rows").addEventListener("click", ({ target }) => {
    if (target.matches(".remove")) removeRow(target.closest("tr"));
  });
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
    // Enter in a field would publish a board that is only half made.
    event.preventDefault();
    const row = event.target.closest("#rows tr");
    if (row === rows().at(-1)) startRow();
    else if (row) cell(row.nextElementSibling, "kind").focus();
    else announceChange();
  });
}
