// What a visitor chooses on this device, and the sound.

import { byId } from "./dom.js";

/** @param {string} id @param {"on" | "off"} usual @returns {HTMLInputElement} */
function option(id, usual) {
  const box = /** @type {HTMLInputElement} */ (byId(id));
  try {
    box.checked = (localStorage.getItem(id) ?? usual) === "on";
    box.onchange = () => localStorage.setItem(id, box.checked ? "on" : "off");
  } catch {
    // The browser allows no storage.
    box.checked = usual === "on";
  }
  return box;
}

export const confirmsTaps = option("confirm-taps", "on");
export const showsNumbers = option("numbers", "off");
const hasSound = option("sound", "on");

/** @type {AudioContext | undefined} */
let audio;

// A browser allows sound only after a tap or a key.
for (const event of ["pointerup", "keydown"]) {
  addEventListener(event, () => void (audio ??= new AudioContext()).resume().catch(() => {}));
}

/** @param {number[]} pitches In hertz, one after the other. */
export function chime(...pitches) {
  if (!hasSound.checked || !audio) return;
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + 0.12 * index;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.2);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.2);
  }
}
