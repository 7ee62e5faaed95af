// Calls to the server. A failure is thrown as an error whose cause is the server's own.

import { refresh, save } from "./dom.js";
import { language, t } from "./words.js";

/** @type {(error: unknown) => Fault} */
export function faultOf(error) {
  if (error instanceof Error && error.cause) return /** @type {Fault} */ (error.cause);
  return { code: "internal", message: String(error), hint: "" };
}

/** @type {(path: string, body?: object, signal?: AbortSignal) => Promise<Response>} */
export async function send(path, body, signal) {
  const isForm = body instanceof FormData || body instanceof URLSearchParams;
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: { "x-ponto": "1", "accept-language": language, ...(!isForm && { "content-type": "application/json" }) },
    body: isForm ? body : JSON.stringify(body),
    signal,
  }).catch(() => null);
  if (response?.ok) return response;
  if (response?.status === 401 && !["/api/me", "/login"].includes(path)) refresh();
  const answer = await response?.json().catch(() => null);
  // From 502 on, it is a proxy that answers.
  const message =
    response && response.status < 502
      ? t("page_http_error", { status: response.status, english: response.statusText })
      : t("page_server_silent");
  throw new Error(message, { cause: answer?.error ?? { code: "unreachable", message, hint: "" } });
}

/** For a plain link, which can send no header. @type {(path: string, params?: Fields) => string} */
export function address(path, params = {}) {
  return `${path}?${new URLSearchParams({ ...params, lang: language })}`;
}

/** @type {<T>(path: string, body?: object) => Promise<T>} */
export async function ask(path, body) {
  return (await send(path, body)).json();
}

/** @type {<Name extends keyof Tools>(name: Name, args?: object) => Promise<Tools[Name]>} */
export function read(name, args = {}) {
  return ask(`/api/tools/${name}`, args);
}

/** One of the page's own reads. @type {<Name extends keyof Reads>(name: Name, args?: object) => Promise<Reads[Name]>} */
export function look(name, args = {}) {
  return ask("/api/read", { [name]: args });
}

/** Saves a file that the server makes, and gives its remarks on it. @type {(path: string, params: Fields) => Promise<string>} */
export async function download(path, params) {
  const response = await send(address(path, params));
  save(response.headers.get("content-disposition")?.split('"')[1] ?? "", await response.blob());
  return decodeURIComponent(response.headers.get("x-ponto-remarks") ?? "");
}

/** @type {(path: string, body: object, signal: AbortSignal) => AsyncGenerator<ChatEvent>} */
export async function* events(path, body, signal) {
  const reader = (await send(path, body, signal)).body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let piece = await reader?.read(); piece && !piece.done; piece = await reader?.read()) {
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) if (line.startsWith("data:")) yield JSON.parse(line.slice(5));
  }
}
