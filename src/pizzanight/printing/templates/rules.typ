// The rules on one page. Sizes are in em, so that the whole page can shrink to fit.
#import "job.typ": *

#let leaflet = job.leaflet
#let title(words, colour: tomato) = display(fill: colour, size: 1.08em, words)
#let panel(body) = block(width: 100%, fill: cream, stroke: 0.8pt + ink, radius: 0.7em, inset: (0.8 + headroom / 2) * 1em, body)

// A long caption wraps, so that it cannot run into the next, or squeeze the words beside the pictures.
#let caption-under(words, width) = context {
  let caption = display(size: 0.72em, words)
  let longest-word = calc.max(..words.split(" ").map(word => measure(display(size: 0.72em, word)).width))
  let room = calc.max(1.1 * width.to-absolute(), longest-word)
  box(width: calc.min(measure(caption).width, room) + 0.1pt, caption)
}

#let pictures(panels, width) = grid(
  columns: panels.len(),
  column-gutter: 0.55em,
  row-gutter: (0.45 + headroom / 2) * 1em,
  align: center + top,
  ..panels.map(((name, _)) => face(name, width)),
  ..panels.map(((_, caption)) => caption-under(caption, width)),
)

#let step(number, (title: name, text: words)) = grid(
  columns: (2.05em, 1fr),
  move(dy: -0.35em, circle(radius: 0.78em, stroke: 1.1pt + tomato, inset: 0pt, {
    place(center + horizon, display(fill: tomato, str(number + 1)))
  })),
  [#title(name) \ #words],
)

// Two columns, as nearly level as they can be.
#let steps(size, width) = {
  let (gutter, gap) = (1.5 * size, (1.15 + headroom) * size)
  let all = leaflet.steps.enumerate().map(numbered => step(..numbered))
  let heights = all.map(one => measure(text(size: size, one), width: (width - gutter) / 2).height + gap)
  let taller(count) = calc.max(heights.slice(0, count).sum(), heights.slice(count).sum())
  let first = range(1, all.len()).sorted(key: taller).first()
  let columns = (all.slice(0, first), all.slice(first)).map(part => stack(spacing: gap, ..part))
  grid(columns: (1fr, 1fr), column-gutter: gutter, ..columns)
}

// A long one goes on in a second table, under the first.
#let chart((labels, columns)) = {
  let parts = calc.ceil(columns.len() / 13)
  stack(spacing: 0.6em, ..columns.chunks(calc.ceil(columns.len() / parts)).map(part => {
    one-line(table(
      columns: part.len() + 1,
      align: (x, _) => horizon + if x == 0 { start } else { center },
      inset: (x: 0.9em, y: (0.45 + headroom / 2) * 1em),
      stroke: 0.8pt + ink,
      fill: (_, y) => if y == 0 { cream },
      title(labels.first(), colour: basil),
      ..part.map(((figure, _)) => display(dir: ltr, figure)),
      title(labels.last(), colour: basil),
      ..part.map(((_, gives)) => display(gives)),
    ))
  }))
}

#let example = panel({
  show regex("\\([^()]+=[^()]+\\)"): box // A sum stays on one line.
  let words = [#title(job.words.example, colour: basil) \ #leaflet.example]
  let row = pictures(job.example, 4.3em)
  if job.example.len() <= 6 {
    grid(columns: (1fr, auto), column-gutter: 1.2em, align: horizon, words, row)
  } else {
    stack(spacing: (0.8 + headroom) * 1em, words, one-line(row))
  }
})

#let parts(size, width) = (
  grid(
    columns: (1fr, auto),
    column-gutter: 1.5em,
    stack(
      spacing: (0.85 + headroom) * 1em,
      pad(bottom: 0.3em + headroom * 1.5em, one-line(display(size: 3em, fill: tomato, leaflet.title))),
      display(fill: basil, size: 0.95em)[#leaflet.players · #leaflet.time],
      leaflet.intro,
    ),
    pictures(job.key, 3.7em),
  ),
  if leaflet.variant != none {
    let name = one-line(title(leaflet.variant, colour: basil))
    panel(stack(spacing: (0.6 + headroom) * 1em, ..(name, leaflet.changes).filter(part => part != none)))
  },
  [#title(job.words.needs, colour: basil) #h(0.4em) #leaflet.needs],
  steps(size, width),
  if leaflet.chart != none { align(center, chart(leaflet.chart)) },
  example,
  [#title(job.words.talk, colour: basil) #list(..leaflet.talk)],
  text(size: 8pt, (leaflet.credits, ..leaflet.links.map(url => box(text(dir: ltr, link(url))))).join(" ")),
  if job.card-sheets.len() > 0 {
    display(size: 7.5pt, grid(columns: (auto, 1fr), column-gutter: 3mm, align: horizon, ruler(100), leaflet.printing))
  },
).filter(part => part != none)

// Needs context. Measuring is slow, so the caller does this once for all sets.
#let rules-page(width, height) = {
  let at-size(size, spacing) = text(size: size, stack(spacing: spacing, ..parts(size, width)))
  let fits(size) = measure(at-size(size, (1.15 + headroom) * 1em), width: width).height <= height
  let size = range(24, 9, step: -1).map(halves => halves * 0.5pt).find(fits)
  assert(size != none, message: "the rules do not fit on one page")
  page(block(height: height, at-size(size, 1fr)))
}
