// A day is the player's own calendar date, so the server needs the browser's zone.
// It needs no clock: the device's may be wrong.

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const cookie = `moksha_zone=${encodeURIComponent(zone)}`;
const isKept = () => document.cookie.split("; ").includes(cookie);
const wasKept = isKept();

// biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
document.cookie = `${cookie}; path=/; max-age=${365 * 24 * 60 * 60}; samesite=lax`;

// A page drawn for another zone may show another day; once the cookie is there it will not.
const drawn = document.querySelector("[data-today]")?.dataset;
if (drawn && !wasKept && isKept()) {
  const now = new Date(Number(drawn.now) * 1000);
  const there = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  const isSameDay = drawn.today.split("-").every((part, index) => Number(part) === there[index]);
  if (!isSameDay) location.reload();
}
