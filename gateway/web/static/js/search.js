import { api } from "./api.js";
import { h } from "./dom.js";

const TYPING_MS = 150;

function plain(text) {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
}

/** A search box. It matches parts of names at once, and adds what speech would find. */
export function deviceSearch(properties, onchange) {
  const input = h("input", { type: "search", maxlength: 200, ...properties, oninput });
  let [bySpeech, timer] = [new Set(), null];

  function oninput() {
    const words = input.value;
    clearTimeout(timer);
    bySpeech = new Set();
    timer = words.trim() ? setTimeout(askHearth, TYPING_MS, words) : null;
    onchange();
  }

  async function askHearth(words) {
    const { ids } = await api(`search?${new URLSearchParams({ words })}`).catch(() => ({}));
    if (words !== input.value) return;
    [bySpeech, timer] = [new Set(ids), null];
    onchange();
  }

  function filter(devices) {
    const words = plain(input.value).split(/\s+/).filter(Boolean);
    if (!words.length) return devices;
    return devices.filter((device) => {
      const about = plain(`${device.name} ${device.area ?? ""} ${device.kind}`);
      return bySpeech.has(device.id) || words.every((word) => about.includes(word));
    });
  }

  return { input, filter, isWaiting: () => timer !== null };
}
