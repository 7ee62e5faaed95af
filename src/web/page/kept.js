// What a person has typed or been told, kept through a reload. It ends with the tab, or when anyone signs in or out.

let owner = "";

/** @type {(id: string) => void} */
export function belongTo(id) {
  owner = id;
}

/** @type {<T>(key: string, otherwise: T) => T} */
export function recall(key, otherwise) {
  return JSON.parse(sessionStorage.getItem(`${owner} ${key}`) ?? "null") ?? otherwise;
}

/** @type {(key: string, value: unknown) => void} */
export function keep(key, value) {
  try {
    sessionStorage.setItem(`${owner} ${key}`, JSON.stringify(value));
  } catch {
    // The browser has no room. An older value must not pass for this one.
    sessionStorage.removeItem(`${owner} ${key}`);
  }
}

export const forgetAll = () => sessionStorage.clear();

/** @type {<Input extends HTMLInputElement | HTMLTextAreaElement>(key: string, input: Input) => Input} */
export function drafted(key, input) {
  input.dataset.draft = key;
  input.value = recall(key, input.value);
  input.addEventListener("input", () => keep(key, input.value));
  return input;
}
