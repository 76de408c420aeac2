// Lists that news redraws several times a second.

import { takeAttributes } from "../dom.js";

/**
 * Like `redraw`, but at any depth an element with a `data-key` stays the same element while others come and
 * go around it. So it keeps the focus and a tap that has begun, and only a newcomer makes an entrance.
 * @param {Element} parent
 * @param {Node[]} children With no listeners.
 */
export function redrawByKey(parent, children) {
  const keys = new Set(children.map(keyOf));
  for (const old of [...parent.children]) if (keyOf(old) && !keys.has(keyOf(old))) old.remove();
  const kept = new Map([...parent.children].map((old) => [keyOf(old), old]));
  for (const [place, child] of children.entries()) {
    const there = parent.childNodes[place] ?? null;
    const old = keyOf(child) ? kept.get(keyOf(child)) : keyOf(there) ? null : there;
    if (!old) parent.insertBefore(child, there);
    else {
      if (old !== there) parent.insertBefore(old, there);
      become(old, child);
    }
  }
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/** @param {Node | null} node */
function keyOf(node) {
  return node instanceof Element ? node.getAttribute("data-key") : null;
}

/**
 * @param {ChildNode} old
 * @param {Node} fresh
 */
function become(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof Element && fresh instanceof Element && old.tagName === fresh.tagName))
    return old.replaceWith(fresh);
  takeAttributes(old, fresh);
  redrawByKey(old, [...fresh.childNodes]);
}
