const TOKEN_KEY = "hearth.token";
const ANSWER_MS = 130_000;
const SILENCE_MS = 15_000;

export class ApiError extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export const token = {
  get: () => localStorage.getItem(TOKEN_KEY),
  set: (value) => localStorage.setItem(TOKEN_KEY, value),
  forget: () => localStorage.removeItem(TOKEN_KEY),
};

export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join(
    "",
  );
}

async function send(method, path, body, signal) {
  let response;
  try {
    response = await fetch(path, {
      method,
      body,
      signal,
      headers: { Authorization: `Bearer ${token.get()}` },
    });
  } catch {
    throw new ApiError("Hearth didn't answer.", 0);
  }
  if (response.ok) return response;
  const problem = await response.json().catch(() => null);
  throw new ApiError(problem?.error?.message ?? response.statusText, response.status);
}

export async function api(path, body, method = body === undefined ? "GET" : "POST") {
  const content = body instanceof Blob ? body : JSON.stringify(body);
  return (await send(method, `/api/${path}`, content, AbortSignal.timeout(ANSWER_MS))).json();
}

/** Yields [name, data] until the stream ends or falls silent. EventSource cannot send a token. */
export async function* events() {
  const abort = new AbortController();
  const watch = () => setTimeout(() => abort.abort(), SILENCE_MS);
  let watchdog = watch();
  try {
    const response = await send("GET", "/api/events", undefined, abort.signal);
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unread = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = watch();
      const blocks = (unread + chunk.value).split("\n\n");
      unread = blocks.pop();
      for (const block of blocks) {
        const found = /^event: (\w+)\ndata: (.*)$/s.exec(block);
        if (found) yield [found[1], JSON.parse(found[2])];
      }
    }
  } finally {
    clearTimeout(watchdog);
    abort.abort();
  }
}
