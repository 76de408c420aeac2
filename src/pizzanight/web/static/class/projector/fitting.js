// Nobody scrolls a projector, so what it shows shrinks until it all fits.

const SMALLEST = 0.2;
const STEP = 0.94;

/**
 * Keeps the box's `--fit` as near 1 as lets it hold its contents, which its style scales by that.
 * @param {HTMLElement} box
 * @returns {() => void} To call when the contents may have changed.
 */
export function keepFitting(box) {
  let fitted = "";
  const fit = () => {
    fitted = box.innerHTML;
    for (let scale = 1; scale > SMALLEST; scale *= STEP) {
      box.style.setProperty("--fit", String(scale));
      if (box.scrollHeight <= box.clientHeight) break;
    }
  };
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(box);
  document.fonts.ready.then(fit);
  return () => {
    if (box.innerHTML !== fitted) fit();
  };
}
