// The player's preferences, remembered on this device.

const KEY = "moksha-settings";

function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY)) ?? {};
  } catch {
    return {};
  }
}

export const settings = { speed: "1", sound: true, autoRoll: false, helper: true, ...stored() };

export function remember(name, value) {
  settings[name] = value;
  try {
    localStorage.setItem(KEY, JSON.stringify(settings));
  } catch {
    // With storage blocked, a choice lasts until the page closes.
  }
}

for (const control of document.querySelectorAll("[data-setting]")) {
  const property = control.type === "checkbox" ? "checked" : "value";
  control[property] = settings[control.name];
  control.addEventListener("change", () => remember(control.name, control[property]));
}
