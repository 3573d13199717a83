import { language, t } from "./texts.js";

const TOKEN_KEY = "hearth.token";
const ANSWER_MS = 130_000;

export class ApiError extends Error {
  constructor(message, status, code) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export const token = {
  get: () => localStorage.getItem(TOKEN_KEY),
  set: (value) => localStorage.setItem(TOKEN_KEY, value),
  forget: () => localStorage.removeItem(TOKEN_KEY),
  onChangeElsewhere: (listener) =>
    addEventListener("storage", ({ key }) => [TOKEN_KEY, null].includes(key) && listener()),
};

export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join(
    "",
  );
}

/** The response, if it is a good one. Otherwise it throws an `ApiError`. */
export async function send(path, options, bearer = token.get()) {
  let response;
  try {
    response = await fetch(`/api/${path}`, {
      ...options,
      headers: { Authorization: `Bearer ${bearer}`, "Hearth-Language": language },
    });
  } catch {
    throw new ApiError(t("Hearth didn't answer."), 0);
  }
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  const message = error?.sentence ?? error?.message ?? response.statusText;
  throw new ApiError(message, response.status, error?.code);
}

export async function api(path, body, method = body === undefined ? "GET" : "POST") {
  const content = body instanceof Blob ? body : JSON.stringify(body);
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), ANSWER_MS);
  try {
    return await (await send(path, { method, body: content, signal: abort.signal })).json();
  } finally {
    clearTimeout(timer);
  }
}
