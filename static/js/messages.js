// What the table says: to a screen reader, and when a request is lost.

const announcer = document.getElementById("announcer");
const trouble = document.getElementById("trouble");

/** The region itself stays: screen readers do not follow one that is replaced. */
export function announce(words) {
  announcer.append(Object.assign(document.createElement("p"), { textContent: words }));
  while (announcer.children.length > 12) announcer.firstElementChild.remove();
}

export function clearTrouble() {
  trouble.hidden = true;
}

/** Offers `retry` for a failed htmx request. */
export function reportTrouble({ xhr }, retry) {
  // A refusal will not pass by itself, and the whole page explains it or brings a new token.
  const isRefusal = xhr.status >= 400 && xhr.status < 500;
  trouble.querySelector("button").onclick = isRefusal ? () => location.reload() : retry;
  trouble.hidden = false;
}
