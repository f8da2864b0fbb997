// Building elements. Text only ever goes in as text, never as markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: Event) => unknown)>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes `onclick` and the like become listeners.
 * @param {Child[]} children
 * @returns {E}
 */
function dressed(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, ...children);
}

/**
 * Replaces an element's children, leaving out those that are absent.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 * @returns {E}
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function html(tag, attributes = {}, ...children) {
  return dressed(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {SVGElementTagNameMap[K]}
 */
export function svg(tag, attributes = {}, ...children) {
  return dressed(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * An element of index.html.
 * @param {string} id
 * @returns {HTMLElement}
 */
export function part(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * Says something to a screen reader.
 * @param {string} text
 * @returns {void}
 */
export function announce(text) {
  part("announcer").textContent = text;
}

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** @type {WeakMap<Element, unknown[]>} */
const drawnFrom = new WeakMap();

/**
 * Fills a container anew only if what it shows has changed. A control that is replaced under a
 * finger swallows the tap. The focus goes to the control in the same place.
 * @param {Element} container
 * @param {unknown[]} shown Compared item by item, by identity.
 * @param {() => Child[]} build
 * @returns {void}
 */
export function redraw(container, shown, build) {
  const before = drawnFrom.get(container);
  if (before?.length === shown.length && shown.every((item, index) => Object.is(item, before[index]))) return;
  drawnFrom.set(container, shown);
  const controls = () => [...container.querySelectorAll("button, input, select")];
  const focused = document.activeElement ? controls().indexOf(document.activeElement) : -1;
  fill(container, ...build());
  const heir = controls()[Math.min(focused, controls().length - 1)];
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}
