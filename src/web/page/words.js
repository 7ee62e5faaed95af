// The page's words. They are the catalogue's `page_*` messages, which the server gives in the visitor's language.

export const language = (localStorage.getItem("language") ?? navigator.language).startsWith("pt") ? "pt" : "en";
export const locale = language === "pt" ? "pt-BR" : "en-GB";

/** @type {Fields} */
const WORDS = await (await fetch(`/words/${language}.json`, { headers: { "accept-language": language } })).json();

/** Write the key out whole, so that a test can find it. @type {(key: string, variables?: Record<string, string | number>) => string} */
export function t(key, variables = {}) {
  return (WORDS[key] ?? key).replace(/\{\$(\w+)\}/g, (placeholder, name) => String(variables[name] ?? placeholder));
}

/** What one of the server's codes is called. @type {(code: string) => string} */
export function word(code) {
  return WORDS[`page_word_${code}`] ?? code;
}
