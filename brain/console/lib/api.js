// The one way to the server. Every request carries the API key, if there is one, and a 401 asks for it.

const ROOT = new URL("../../", import.meta.url);
const KEY = "brain.key";
let askForKey, keyChanged;
let asking = null;

export class ApiError extends Error {
  /** `status` is 0 if the server was not reached. */
  constructor(status, { message = `HTTP ${status}`, code = null } = {}) {
    super(message);
    Object.assign(this, { status, code });
  }
}

/** `ask(wasRefused)` resolves to a key, or to nothing if none is given. `changed` is called once a new one is in use. */
export function handleKeys(ask, changed) {
  [askForKey, keyChanged] = [ask, changed];
}

/** Ask for a key, once however many requests are waiting for it. Resolves to whether one was given. */
export function renewKey(wasRefused = false) {
  asking ??= askForKey(wasRefused).then((key) => {
    asking = null;
    if (key) {
      sessionStorage.setItem(KEY, key);
      keyChanged();
    }
    return Boolean(key);
  });
  return asking;
}

/** Resolves to the reply's JSON, or with `binary` to `{ blob, header(name) }`. */
export async function request(method, path, { query = {}, body, binary = false, onProgress } = {}) {
  const url = new URL(path, ROOT);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== null && value !== "") url.searchParams.set(name, value);
  }
  for (;;) {
    const key = sessionStorage.getItem(KEY);
    const sent = await send(method, url, key, body, onProgress);
    if (sent.status === 401 && (key !== sessionStorage.getItem(KEY) || (await renewKey(key !== null)))) continue;
    if (sent.status >= 400) throw new ApiError(sent.status, (await parsed(sent).catch(() => null))?.error);
    return binary ? { blob: sent.response, header: (name) => sent.getResponseHeader(name) } : parsed(sent);
  }
}

export const get = (path, query) => request("GET", path, { query });
export const post = (path, body = {}) => request("POST", path, { body });

/** A template tag for paths, which escapes what is put into them. */
export const route = (parts, ...values) => String.raw(parts, ...values.map(encodeURIComponent));

const parsed = async (sent) => JSON.parse(await sent.response.text());

// Not fetch, which cannot report the progress of an upload.
function send(method, url, key, body, onProgress) {
  return new Promise((resolve, reject) => {
    const sending = new XMLHttpRequest();
    const isJson = body !== undefined && !(body instanceof FormData);
    sending.open(method, url);
    sending.responseType = "blob";
    if (key) sending.setRequestHeader("Authorization", `Bearer ${key}`);
    if (isJson) sending.setRequestHeader("Content-Type", "application/json");
    if (onProgress) sending.upload.onprogress = (event) => onProgress(event.loaded / event.total);
    sending.onload = () => resolve(sending);
    sending.onerror = () => reject(new ApiError(0));
    sending.send(isJson ? JSON.stringify(body) : body);
  });
}
