// A browser allows six connections to one host, and a stream in each of six tabs would leave none
// for commands. WebSockets do not count, so the plain stream is only for where they are blocked.

import { api, send, token } from "./api.js";

const SILENCE_MS = 15_000;

/** Passes each event to `take(name, data)` until the stream ends. Throws an `ApiError`. */
export async function listen(take) {
  if (await watched(overSocket, take)) return;
  // A socket does not tell why it failed. If Hearth is up, it may have been just starting.
  await api("home");
  if (await watched(overSocket, take)) return;
  await watched(overHttp, take);
}

/** Parses what the transport hears, and ends it when it falls silent. */
async function watched(transport, take) {
  const abort = new AbortController();
  const watch = () => setTimeout(() => abort.abort(), SILENCE_MS);
  let [watchdog, unread] = [watch(), ""];

  function hear(text) {
    clearTimeout(watchdog);
    watchdog = watch();
    const blocks = (unread + text).split("\n\n");
    unread = blocks.pop();
    for (const block of blocks) {
      const found = /^event: (\w+)\ndata: (.*)$/s.exec(block);
      if (found) take(found[1], JSON.parse(found[2]));
    }
  }

  try {
    return await transport(hear, abort.signal);
  } finally {
    clearTimeout(watchdog);
    abort.abort();
  }
}

/** Gives whether it opened. A WebSocket takes no header, so the token goes as a protocol. */
function overSocket(hear, signal) {
  const hex = (byte) => byte.toString(16).padStart(2, "0");
  const bearer = Array.from(new TextEncoder().encode(token.get()), hex).join("");
  const address = `${location.origin.replace("http", "ws")}/api/events`;
  let hasOpened = false;
  return new Promise((resolve) => {
    const socket = new WebSocket(address, ["hearth", `bearer.${bearer}`]);
    socket.onmessage = ({ data }) => {
      hasOpened = true;
      hear(data);
    };
    socket.onclose = socket.onerror = resolve;
    signal.addEventListener("abort", () => resolve(socket.close()));
  }).then(
    () => hasOpened,
    () => false,
  );
}

async function overHttp(hear, signal) {
  const reader = (await send("events", { signal })).body.getReader();
  const decoder = new TextDecoder();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read())
    hear(decoder.decode(chunk.value, { stream: true }));
}
