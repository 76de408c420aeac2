// What is wrong with the page as it is laid out now, one line a fault. layout.py says what counts as one.
// Boxes only suggest that two things overlap: the browser's own hit test decides, so shapes and tilts count.

async function layoutFaults(layers) {
  const SMALLEST_TEXT = 12;
  const THUMBNAIL = 64;
  const SHORTEST_NAME_EM = 2;
  const SHORTEST_SCROLLER = 88;
  /** Pixels by which things may touch: a rounding, a tilt or a shadow's width. */
  const SLACK = 2;
  const CONTROLS = "a[href], button, input, select, textarea, summary";
  const AXES = [
    { start: "left", end: "right", overflow: "overflowX" },
    { start: "top", end: "bottom", overflow: "overflowY" },
  ];
  const root = document.documentElement;
  const style = remembered((element) => getComputedStyle(element));
  const lineage = remembered((element) => (element ? [element, ...lineage(element.parentElement)] : []));

  function remembered(compute) {
    const known = new Map();
    return (key) => (known.has(key) ? known : known.set(key, compute(key))).get(key);
  }

  // What is on the page

  /** An element and its descendants, but for those that nobody can see or use. */
  function shownIn(element) {
    const { display, opacity, clipPath } = style(element);
    const folded = element.matches("details:not([open]) > :not(summary)");
    const gone = display === "none" || opacity === "0" || clipPath === "inset(50%)";
    if (gone || folded || element.matches("[inert], defs, symbol")) return [];
    return [element, ...[...element.children].flatMap(shownIn)];
  }

  function isFilled(element) {
    const { backgroundColor, backgroundImage } = style(element);
    const alpha = backgroundColor.match(/(?:rgba\(.*,|\/) ([\d.]+)\)/)?.[1] ?? 1;
    return alpha > 0.7 || (backgroundImage !== "none" && element.matches(CONTROLS));
  }

  function scaleOf(element) {
    if (element instanceof SVGGraphicsElement) {
      const { a, b } = element.getScreenCTM();
      return Math.hypot(a, b);
    }
    return lineage(element).reduce((product, ancestor) => {
      const { transform, scale, zoom } = style(ancestor);
      const { a, b } = new DOMMatrix(transform);
      return product * Math.hypot(a, b) * (Number.parseFloat(scale) || 1) * (Number(zoom) || 1);
    }, 1);
  }

  const fontSize = (element) => Number.parseFloat(style(element).fontSize) * scaleOf(element);

  /** A line's box has room for accents and tails, and close lines share that room. */
  function inked({ left, right, top, bottom }, size) {
    const spare = Math.max(0, (bottom - top - 0.75 * size) / 2);
    return { left, right, top: top + spare, bottom: bottom - spare };
  }

  function textIn(element) {
    const written = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
    return written.map((node) => {
      const range = new Range();
      range.setStart(node, node.data.search(/\S/));
      range.setEnd(node, node.data.trimEnd().length);
      const size = fontSize(element);
      const measure = () => [...range.getClientRects()].map((line) => inked(line, size));
      return { kind: "text", element, words: node.data, measure };
    });
  }

  function kindOf(element) {
    if (element.matches(CONTROLS)) return "control";
    if (element.matches("img, svg:not(svg svg)")) return "art";
    return element instanceof HTMLElement && isFilled(element) ? "box" : undefined;
  }

  function partsOf(elements) {
    return elements
      .filter((element) => style(element).visibility === "visible")
      .flatMap((element) => {
        const kind = kindOf(element);
        const measure = () => [...element.getClientRects()];
        const whole = kind ? [{ kind, element, words: element.textContent, measure }] : [];
        return element.matches("textarea") ? whole : [...whole, ...textIn(element)];
      })
      .map((part) => ({ ...part, rects: part.measure().filter((rect) => rect.right - rect.left > 0.5) }))
      .filter((part) => part.rects.length);
  }

  function named({ element, words = "" }) {
    const known = element.closest("[id], [class]:not([class=''])") ?? element;
    const selector = known.id ? `#${known.id}` : [known.localName, ...known.classList].join(".");
    const said = (words.trim() || element.getAttribute("aria-label") || "").replace(/\s+/g, " ").slice(0, 30);
    return `${selector}${known === element ? "" : ` ${element.localName}`}${said && ` "${said}"`}`;
  }

  // Too small

  /** The size of the largest number printed on a picture from the sprite. */
  function printedNumber(svg) {
    const symbol = document.getElementById(svg.querySelector(":scope > use")?.href.baseVal.slice(1));
    const sizes = [...(symbol?.querySelectorAll("text[font-size]") ?? [])]
      .filter((text) => /^\W?\d+$/.test(text.textContent))
      .map((text) => Number(text.getAttribute("font-size")));
    const width = Number.parseFloat(style(svg).width) * scaleOf(svg);
    if (!sizes.length || width < THUMBNAIL) return undefined;
    return (Math.max(...sizes) * width) / symbol.viewBox.baseVal.width;
  }

  function tooSmall(part) {
    const { kind, element } = part;
    const typedIn = element.matches(
      "select, textarea, input:not([type=checkbox], [type=radio], [type=range])",
    );
    let size;
    if (kind === "text" || typedIn) size = fontSize(element);
    else if (element instanceof SVGSVGElement) size = printedNumber(element);
    return size < SMALLEST_TEXT - 0.05 ? [`too small: ${named(part)} is ${size.toFixed(1)} px`] : [];
  }

  // Cut off

  /** The ancestors whose overflow applies to an element: one that is positioned escapes some. */
  const framesOf = remembered((element) => {
    const { position } = style(element);
    const holds = (ancestor) => {
      const { transform, translate, rotate, scale, filter, position: own } = style(ancestor);
      const transformed = [transform, translate, rotate, scale, filter].some((value) => value !== "none");
      if (position === "fixed") return transformed;
      return position !== "absolute" || transformed || own !== "static";
    };
    const holder = element.matches(":modal") ? undefined : lineage(element).slice(1).find(holds);
    return holder ? [holder, ...framesOf(holder)] : [];
  });

  const isFixed = (element) => style([element, ...framesOf(element)].at(-1)).position === "fixed";

  /** The window takes its overflow from the root, or else from the body. */
  const windowStyle = () => style(style(root).overflow === "visible" ? document.body : root);

  /** Right to left, what does not fit a frame lies to its left. */
  function fromItsStart(frame, rect, scale) {
    const shift = style(frame).direction === "rtl" ? (frame.scrollWidth - frame.clientWidth) * scale : 0;
    return { ...rect, left: rect.left - shift, right: rect.right - shift };
  }

  const windowOf = remembered((frame) => {
    const { left, top, width } = frame.getBoundingClientRect();
    const scale = frame.offsetWidth ? width / frame.offsetWidth : 1;
    const from = { left: left + frame.clientLeft * scale, top: top + frame.clientTop * scale };
    const reaching = (across, down) => ({
      ...from,
      right: from.left + across * scale,
      bottom: from.top + down * scale,
    });
    return {
      frame,
      overflowX: style(frame).overflowX,
      overflowY: style(frame).overflowY,
      seen: reaching(frame.clientWidth, frame.clientHeight),
      reachable: fromItsStart(frame, reaching(frame.scrollWidth, frame.scrollHeight), scale),
    };
  });

  const windowsOn = remembered(({ kind, element }) => {
    const frames = [...(kind === "text" ? [element] : []), ...framesOf(element)].filter(
      (frame) =>
        frame instanceof HTMLElement &&
        !frame.matches("html, body") &&
        style(frame).overflow !== "visible" &&
        style(frame).display !== "inline",
    );
    const scrolling = (overflow) => (isFixed(element) ? "hidden" : overflow.replace("visible", "auto"));
    const screen = {
      frame: root,
      overflowX: scrolling(windowStyle().overflowX),
      overflowY: scrolling(windowStyle().overflowY),
      seen: { left: 0, top: 0, right: root.clientWidth, bottom: root.clientHeight },
      reachable: fromItsStart(root, { left: 0, top: 0, right: root.scrollWidth, bottom: root.scrollHeight }, 1),
    };
    return [...frames.map(windowOf), screen];
  });

  function isShortenedName({ element }, { frame, seen }, rect) {
    const shown = Math.min(seen.right, rect.right) - Math.max(seen.left, rect.left);
    const enough = shown >= SHORTEST_NAME_EM * fontSize(element);
    return element.matches("bdi") && style(frame).textOverflow === "ellipsis" && enough;
  }

  /** The first frame that keeps some of `rect` out of sight, however far one scrolls. */
  function cutter(part, rect) {
    const left = { left: rect.left, right: rect.right, top: rect.top, bottom: rect.bottom };
    for (const view of windowsOn(part)) {
      for (const { start, end, overflow } of AXES) {
        if (view[overflow] === "visible") continue;
        const scrolls = ["auto", "scroll"].includes(view[overflow]);
        const bounds = scrolls ? view.reachable : view.seen;
        const cut = left[start] < bounds[start] - SLACK || left[end] > bounds[end] + SLACK;
        if (cut && !(start === "left" && isShortenedName(part, view, left))) return view.frame;
        const length = Math.min(left[end] - left[start], view.seen[end] - view.seen[start]);
        if (scrolls) left[end] = Math.max(left[end], view.seen[start] + length);
        left[end] = Math.min(left[end], view.seen[end]);
        left[start] = scrolls ? left[end] - length : Math.max(left[start], view.seen[start]);
      }
    }
    return undefined;
  }

  function cutOff(part) {
    if (!["text", "control"].includes(part.kind)) return [];
    const frame = part.rects.map((rect) => cutter(part, rect)).find(Boolean);
    if (frame)
      return [`cut off: ${named(part)} by ${frame === root ? "the screen" : named({ element: frame })}`];
    const backing = lineage(part.element).find(
      (ancestor) => ancestor.matches(CONTROLS) || isFilled(ancestor),
    );
    if (!backing || backing.matches("html, body") || (backing === part.element && part.kind !== "text"))
      return [];
    const edge = backing.getBoundingClientRect();
    const spills = part.rects
      .map((rect) => visibleWithin(part, rect, backing.parentElement))
      .some(
        (rect) =>
          rect &&
          AXES.some(({ start, end }) => rect[start] < edge[start] - SLACK || rect[end] > edge[end] + SLACK),
      );
    return spills ? [`spills: ${named(part)} out of ${named({ element: backing })}`] : [];
  }

  function cutPlaceholder(part) {
    const { element } = part;
    if (!element.matches("input:placeholder-shown")) return [];
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(element, "::placeholder");
    const pen = Object.assign(document.createElement("canvas").getContext("2d"), {
      font: `${fontWeight} ${fontSize} ${fontFamily}`,
    });
    const { paddingLeft, paddingRight } = style(element);
    const room = element.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    const fits = pen.measureText(element.placeholder).width <= room + SLACK;
    return fits ? [] : [`cut off: ${named({ element, words: element.placeholder })} by its field`];
  }

  function badScrolling(scrollers) {
    const wide = (element) => element.scrollWidth > element.clientWidth + 1;
    const cramped = (element) =>
      element.clientHeight < SHORTEST_SCROLLER && element.scrollHeight > element.clientHeight + SLACK;
    const pageIsWide = wide(root) && !/hidden|clip/.test(windowStyle().overflowX);
    return [
      ...(pageIsWide ? ["scrolls sideways: the page"] : []),
      ...scrollers
        .filter((element) => wide(element) && !element.querySelector(":scope > table"))
        .map((element) => `scrolls sideways: ${named({ element })}`),
      ...scrollers.filter(cramped).map((element) => `cut off: ${named({ element })} scrolls in a slit`),
    ];
  }

  // Overlapping

  function shared(one, other, margin = 0) {
    const top = Math.max(one.top, other.top) + margin;
    const bottom = Math.min(one.bottom, other.bottom) - margin;
    if (top >= bottom) return undefined;
    const left = Math.max(one.left, other.left) + margin;
    const right = Math.min(one.right, other.right) - margin;
    return left < right ? { left, right, top, bottom } : undefined;
  }

  /** What the frames that do not hold `outsider` leave in sight of `rect`. */
  function visibleWithin(part, rect, outsider) {
    const views = windowsOn(part).filter(({ frame }) => !frame.contains(outsider));
    return views.reduce((left, { seen }) => left && shared(left, seen), rect);
  }

  function meeting(one, other, rectsOf) {
    for (const rect of rectsOf(one)) {
      for (const second of rectsOf(other)) {
        const both = shared(rect, second, SLACK / 2);
        if (both) return both;
      }
    }
    return undefined;
  }

  function pointsIn({ left, right, top, bottom }) {
    const spread = (from, to) => [0.1, 0.3, 0.5, 0.7, 0.9].map((share) => from + (to - from) * share);
    return spread(left, right).flatMap((x) => spread(top, bottom).map((y) => [x, y]));
  }

  /** Where a part is among the elements at a point, from the top. A drawing is only where it has paint. */
  function depthIn(stack, { element }) {
    const bare = element instanceof SVGSVGElement && !isFilled(element);
    if (!bare) return stack.indexOf(element);
    return stack.findIndex((hit) => hit !== element && element.contains(hit));
  }

  /** Whether `upper` harms `lower`, given the elements from `upper` down to just above `lower`. */
  function harms(upper, lower, between) {
    if (lower.kind === "text") return true;
    if (lower.kind === "control") return upper.kind !== "art";
    const backed = between.some((element) => element instanceof HTMLElement && isFilled(element));
    return upper.kind === "text" && lower.kind === "art" && !backed;
  }

  /** Hit tests work only on the screen. Returns where the two meet once that is scrolled to. */
  function bringIntoView(one, other) {
    const where = () => meeting(one, other, (part) => part.measure());
    for (const { frame, overflowY } of windowsOn(isFixed(one.element) ? other : one)) {
      if (!/auto|scroll/.test(overflowY) || !where()) continue;
      const top = frame === root ? 0 : frame.getBoundingClientRect().top;
      frame.scrollBy({ top: where().top - top - frame.clientHeight / 2, behavior: "instant" });
    }
    return where();
  }

  function collides(one, other) {
    const both = bringIntoView(one, other);
    if (!both) return false;
    const harmsAt = (x, y) => {
      const stack = document.elementsFromPoint(x, y);
      const [first, second] = [depthIn(stack, one), depthIn(stack, other)];
      if (first < 0 || second < 0) return false;
      if (first < second) return harms(one, other, stack.slice(first, second));
      return harms(other, one, stack.slice(second, first));
    };
    // One point on a tilted seam hits both sides of it, so its neighbours must agree.
    const near = [-SLACK / 2, SLACK / 2];
    return pointsIn(both).some(([x, y]) =>
      near.every((across) => near.every((down) => harmsAt(x + across, y + down))),
    );
  }

  function suspects(parts) {
    const layerOf = remembered((element) => (layers ? element.closest(layers) : null));
    const needed = ({ kind }) => kind === "text" || kind === "control";
    const holds = (outer, inner) => outer.kind !== "text" && outer.element.contains(inner.element);
    return parts.flatMap((one, place) =>
      parts
        .slice(place + 1)
        .filter((other) => (needed(one) || needed(other)) && meeting(one, other, (part) => part.rects))
        .filter((other) => one.element !== other.element && !holds(one, other) && !holds(other, one))
        .filter((other) => layerOf(one.element) === layerOf(other.element))
        .filter((other) =>
          meeting(one, other, (part) => {
            const outsider = (part === one ? other : one).element;
            return part.rects.map((rect) => visibleWithin(part, rect, outsider)).filter(Boolean);
          }),
        )
        .map((other) => [one, other]),
    );
  }

  // The check itself

  async function settle() {
    const frame = () => new Promise(requestAnimationFrame);
    await frame();
    await document.fonts.ready;
    const brief = (motion) =>
      motion.playState === "running" && motion.effect.getComputedTiming().endTime < 2500;
    await Promise.allSettled(
      document
        .getAnimations()
        .filter(brief)
        .map((motion) => motion.finished),
    );
  }

  /** The dialog on top, as all else is inert behind it. */
  function inFront() {
    const hit = document.elementFromPoint(innerWidth / 2, innerHeight / 2);
    return hit?.closest(":modal") ?? document.body;
  }

  /** Lets hit tests find what takes no taps. Returns how to undo that. */
  function makeSolid(elements) {
    const ghosts = elements.filter((element) => style(element).pointerEvents === "none");
    const before = ghosts.map((ghost) => ghost.style.pointerEvents);
    for (const ghost of ghosts) ghost.style.pointerEvents = "auto";
    return () => {
      for (const [place, ghost] of ghosts.entries()) ghost.style.pointerEvents = before[place];
    };
  }

  /** Scrolls everything to its start, where a sticky header covers nothing. Returns how to undo that. */
  function rewind(boxes) {
    const places = boxes.map(({ scrollLeft, scrollTop }) => ({ left: scrollLeft, top: scrollTop }));
    for (const box of boxes) box.scrollTo({ left: 0, top: 0, behavior: "instant" });
    return () => {
      for (const [place, box] of boxes.entries()) box.scrollTo({ ...places[place], behavior: "instant" });
    };
  }

  await settle();
  const elements = shownIn(inFront());
  const scrollers = elements.filter(
    (box) => /auto|scroll/.test(style(box).overflow) && !box.matches(CONTROLS),
  );
  const undoings = [makeSolid(elements), rewind([root, ...scrollers])];
  try {
    const parts = partsOf(elements);
    const faults = [
      ...badScrolling(scrollers),
      ...[tooSmall, cutOff, cutPlaceholder].flatMap((find) => parts.flatMap(find)),
      ...suspects(parts)
        .filter(([one, other]) => collides(one, other))
        .map(([one, other]) => `overlap: ${named(one)} and ${named(other)}`),
    ];
    return [...new Set(faults)];
  } finally {
    for (const undo of undoings) undo();
  }
}
