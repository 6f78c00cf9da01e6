// The painted preview. It lies under the grid, so that editing can go on.

import { form, post } from "./draft.js";

const stage = form.querySelector("#stage");
const canvas = form.querySelector("#painting");
const wanted = form.querySelector("#painted");
const state = form.querySelector("#painting-state");
// Painting is dear, so it waits for a lull in the editing.
const LULL = 600;
let request;
let timer;

function putAway() {
  request?.abort();
  clearTimeout(timer);
  stage.classList.remove("painted");
  state.textContent = "";
}

async function paint() {
  request = new AbortController();
  const { signal } = request;
  try {
    const image = await createImageBitmap(await (await post(form.dataset.preview, signal)).blob());
    if (signal.aborted) return;
    [canvas.width, canvas.height] = [image.width, image.height];
    canvas.getContext("2d").drawImage(image, 0, 0);
    stage.classList.add("painted");
    state.textContent = "";
  } catch {
    if (!signal.aborted) state.textContent = "failed: tick it again";
  }
}

function paintAfter(delay) {
  putAway();
  if (!wanted.checked) return;
  const isPlayable = form.querySelector("#report[data-playable]");
  state.textContent = isPlayable ? "painting…" : "once the faults are mended";
  if (isPlayable) timer = setTimeout(paint, delay);
}

export function offerPreview() {
  wanted.addEventListener("change", () => paintAfter(0));
  form.addEventListener("outdated", putAway);
  form.addEventListener("checked", () => paintAfter(LULL));
}
