/** @param {string[]} told What a move did, as one text in which no sum runs over two lines. */
export function inOneText(told) {
  return told.join(" ").replace(/ ([+−=]) /g, "\u00a0$1\u00a0");
}
