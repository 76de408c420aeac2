// Making elements. Text goes in as text nodes, so a player's name is never read as markup.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes `true` sets a bare attribute; `false` and null leave it out.
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value != null) element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children) {
    if (child !== false && child != null) element.append(typeof child === "number" ? String(child) : child);
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * A picture or card face from the page's sprite. It is decoration: label whatever holds it.
 * @param {string} id
 * @param {string} [className]
 */
export function picture(id, className) {
  const viewBox = document.getElementById(id)?.getAttribute("viewBox");
  return svg("svg", { class: className, viewBox, "aria-hidden": "true" }, svg("use", { href: `#${id}` }));
}

/**
 * A seat's face, on its colour. Whatever else takes that colour has a `data-chef-colour` too.
 * @param {{id: number, chef: number, colour: number}} seat
 * @param {string} [className]
 */
export function chefOf({ id, chef, colour }, className) {
  return fill(picture(`chef-${chef}`, className), { "data-chef-colour": colour, "data-face-of": id }, []);
}

/**
 * @param {URL} address Of styles that a page needs only now.
 * @returns {Promise<unknown>}
 */
export function loadStyles({ href }) {
  const sheet = document.head.appendChild(html("link", { rel: "stylesheet", href }));
  return new Promise((onload, onerror) => Object.assign(sheet, { onload, onerror }));
}

/**
 * @param {Attributes} attributes
 * @param {(event: MouseEvent) => void} onClick
 * @param {...Child} children
 */
export function button(attributes, onClick, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

/**
 * A name, kept from reordering the text around it.
 * @param {{name: string}} seat
 */
export function nameOf(seat) {
  return html("bdi", {}, seat.name);
}

/**
 * An element that the page's template provides.
 * @template {HTMLElement} [E=HTMLElement]
 * @param {string} id
 * @param {new () => E} [kind]
 */
export function part(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`The page has no fitting #${id}`);
  return /** @type {E} */ (element);
}

/**
 * Like `replaceChildren`, but at any depth what looks the same stays: a card is hundreds of shapes to lay out.
 * For elements with no listeners.
 * @param {Element} parent
 * @param {Node[]} children
 */
export function redraw(parent, children) {
  const before = [...parent.childNodes];
  for (const [place, child] of children.entries()) {
    const old = before[place];
    if (!old) parent.append(child);
    else if (old.isEqualNode(child)) continue;
    else if (old instanceof HTMLElement && child instanceof HTMLElement && sameKind(old, child)) {
      takeAttributes(old, child);
      redraw(old, [...child.childNodes]);
    } else old.replaceWith(child);
  }
  for (const extra of before.slice(children.length)) extra.remove();
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
export function takeAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes)
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
}

/**
 * The page's policy forbids setting a style as an attribute.
 * @param {HTMLElement} one
 * @param {HTMLElement} other
 */
function sameKind(one, other) {
  return one.tagName === other.tagName && one.style.cssText === other.style.cssText;
}

/**
 * Like `replaceChildren`, but children that look the same stay, so news never interrupts a tap or shuts
 * an open list. If the focused control is replaced, the focus goes to the one with the same `data-key`.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function refresh(parent, children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  const before = [...parent.children];
  for (const [place, child] of children.entries()) {
    if (!before[place]) parent.append(child);
    else if (!before[place].isEqualNode(child)) before[place].replaceWith(child);
  }
  for (const extra of before.slice(children.length)) extra.remove();
  if (focused instanceof HTMLElement && !focused.isConnected) {
    const heir = parent.querySelector(`[data-key="${CSS.escape(focused.dataset.key ?? "")}"]`);
    if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  }
}
