// Building the page. Text only ever becomes a text node, so nothing in a name or a document is markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, children);
  return element;
}

/** @type {(element: Element, ...children: Child[]) => void} */
export function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
}

/** @type {(child: Child) => (Node | string)[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child === false || child == null) return [];
  return [child instanceof Node ? child : String(child)];
}

/** @type {(screen: string, params?: Fields) => string} */
export function link(screen, params = {}) {
  const query = new URLSearchParams(params).toString();
  return `#/${screen}${query && `?${query}`}`;
}

/** Draws the screen again, from fresh answers. */
export function refresh() {
  dispatchEvent(new Event("refresh"));
}

/** @type {(screen: string, params: Fields) => void} */
export function go(screen, params) {
  if (location.hash === link(screen, params)) refresh();
  else location.hash = link(screen, params);
}

/** @type {(name: string, content: string | Blob) => void} */
export function save(name, content) {
  h("a", { href: URL.createObjectURL(new Blob([content])), download: name }).click();
}
