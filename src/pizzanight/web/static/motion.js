// Motion that explains. It only decorates: the page is right whether or not an animation runs.

export const FLIGHT_MS = 280;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export function keepsStill() {
  return stillness.matches || document.hidden;
}

/**
 * Like `element.animate`, but over at once for people who ask for less motion. Never rejects.
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} options
 */
export async function animate(element, frames, options) {
  if (keepsStill()) return;
  await element
    .animate(frames, { easing: "ease-out", fill: "backwards", ...options })
    .finished.catch(() => {});
}

/**
 * The keyframe that puts something laid out at `home` over `place` instead.
 * @param {DOMRect} home
 * @param {DOMRect} place
 */
function over(home, place) {
  const x = place.x + place.width / 2 - (home.x + home.width / 2);
  const y = place.y + place.height / 2 - (home.y + home.height / 2);
  return { translate: `${x}px ${y}px`, scale: String(home.width ? place.width / home.width : 1) };
}

/**
 * Bring an element that is already where it belongs in from where it was.
 * @param {Element} element
 * @param {DOMRect} from
 * @param {KeyframeAnimationOptions} [options]
 */
export function arrive(element, from, options) {
  const start = over(element.getBoundingClientRect(), from);
  return animate(element, [{ ...start, offset: 0 }], { duration: FLIGHT_MS, ...options });
}

/**
 * Fly a throwaway element across the page, for a card that has no element at its destination.
 * @param {HTMLElement | SVGElement} flier
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {KeyframeAnimationOptions} [options]
 */
export async function fly(flier, from, to, options) {
  const box = {
    left: `${from.x}px`,
    top: `${from.y}px`,
    width: `${from.width}px`,
    height: `${from.height}px`,
  };
  Object.assign(flier.style, box, { position: "fixed", zIndex: "20", pointerEvents: "none" });
  document.body.append(flier);
  await animate(flier, [over(from, to)], { duration: FLIGHT_MS, ...options });
  flier.remove();
}
