// A painting that is not ready comes as a plain stand-in. This fetches the real one and swaps it in.

// Even a thumbnail is wider or taller than this, and a stand-in never is.
const LARGEST_STAND_IN = 200;
const MOST_TRIES = 6;
const FIRST_PAUSE = 3000;

// One at a time: a browser has few connections, and a turn must find one free.
let queue = Promise.resolve();

const isStandIn = (image) =>
  /\/paintings\/[^?]*$/.test(image.currentSrc) &&
  image.naturalWidth > 0 &&
  Math.max(image.naturalWidth, image.naturalHeight) < LARGEST_STAND_IN;

// Under a new address, because the page holds on to the stand-in under the old one.
const painted = (address) => `${address.split("?")[0]}?painted`;

async function hasArrived(address) {
  try {
    const reply = await fetch(address);
    await reply.blob();
    return reply.ok;
  } catch {
    return false;
  }
}

function replaceWhenReady(image, tries = 0) {
  queue = queue.then(async () => {
    if (await hasArrived(painted(image.currentSrc))) {
      for (const source of image.closest("picture")?.querySelectorAll("source") ?? []) {
        source.srcset = painted(source.srcset);
      }
      image.src = painted(image.src);
    } else if (tries < MOST_TRIES) {
      setTimeout(() => replaceWhenReady(image, tries + 1), FIRST_PAUSE * 2 ** tries);
    }
  });
}

function check(image) {
  if (isStandIn(image)) replaceWhenReady(image);
}

for (const image of document.images) if (image.complete) check(image);
document.addEventListener("load", ({ target }) => check(target), { capture: true });
