// Keeps the screen lit while it is needed. Over plain HTTP there is no wake lock, and we do without.

let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

function renew() {
  lock?.then((held) => held?.release());
  // A phone that is saving its battery refuses.
  lock =
    wanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}
document.addEventListener("visibilitychange", renew);

/** @param {boolean} needed */
export function keepAwake(needed) {
  if (needed === wanted) return;
  wanted = needed;
  renew();
}
