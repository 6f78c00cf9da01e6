import { prefersStillness, relax } from "./pace.js";
import { sound } from "./sound.js";

const PETALS = ["#ffb627", "#ff7a3d", "#e0302a", "#ff8fb8", "#53b96f", "#3fa4f5"];
const STAR = "M0-13 4-4 13 0 4 4 0 13-4 4-13 0-4-4z";

export function sparkle(token) {
  if (prefersStillness()) return;
  for (let ray = 0; ray < 7; ray++) {
    const star = document.createElementNS("http://www.w3.org/2000/svg", "path");
    star.setAttribute("d", STAR);
    star.classList.add("spark");
    token.append(star);
    const turn = `rotate(${ray / 7}turn)`;
    const flight = {
      transform: [`${turn} translateY(-25px)`, `${turn} translateY(-90px)`],
      opacity: [1, 1, 0],
    };
    star.animate(flight, { duration: 650, easing: "ease-out" }).onfinish = () => star.remove();
  }
}

async function showerPetals() {
  const shower = Object.assign(document.createElement("div"), { className: "confetti" });
  document.body.append(shower);
  const falls = Array.from({ length: 80 }, (_, index) => {
    const petal = shower.appendChild(document.createElement("i"));
    petal.style.left = `${Math.random() * 100}%`;
    petal.style.background = PETALS[index % PETALS.length];
    const drift = (Math.random() - 0.5) * 30;
    const transform = [
      "none",
      `translate(${drift}vw, 110vh) rotate3d(1, 1, 1, ${2 + Math.random() * 3}turn)`,
    ];
    const timing = {
      duration: 2000 + Math.random() * 1600,
      delay: Math.random() * 900,
      easing: "ease-in",
    };
    return petal.animate({ transform }, timing).finished;
  });
  await Promise.allSettled(falls);
  shower.remove();
}

/** Greets the result that has just arrived, and takes the keyboard there. */
export function greetResult() {
  relax();
  document.getElementById("result-heading").focus();
  const won = document.querySelector("[data-celebrate]");
  (won ? sound.win : sound.comfort)();
  if (won && !prefersStillness()) showerPetals();
}
