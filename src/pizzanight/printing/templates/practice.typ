// A sheet for each pupil, then the answer key. It is all thin lines, as a school prints these by the hundred.
#import "type.typ": display, in-language, noto, one-line, serif

#let job = json(bytes(sys.inputs.job))
#let (width, height) = job.paper.map(side => side * 1mm)
#let grey = luma(90)
#let dotted = (paint: grey, thickness: 0.6pt, dash: "dotted")
#let headroom = if job.tall-letters { 0.3 } else { 0 }

#set document(title: job.title, date: none)
#set page(width: width, height: height, margin: (x: 14mm, y: 13mm))
#show: in-language
#set text(hyphenate: false)
#set text(font: (..noto, serif), top-edge: 0.66em) if job.tall-letters
#set par(leading: (0.55 + headroom) * 1em)

#let pizza(radius) = box(width: 2 * radius, height: 2 * radius, {
  let at(reach, angle) = (radius + reach * calc.sin(angle), radius - reach * calc.cos(angle))
  let cheese = 0.84 * radius
  let bumps = 20
  let crust = range(1, bumps + 1).map(bump => curve.quad(
    at(radius * (1 + 0.025 * calc.sin(bump * 2.4)), (bump - 0.5) * 360deg / bumps),
    at(0.96 * radius, bump * 360deg / bumps),
  ))
  let cuts = range(job.slices).map(cut => (
    curve.move((radius, radius)),
    curve.line(at(cheese, cut * 360deg / job.slices)),
  ))
  place(top + left, curve(stroke: 0.9pt, curve.move(at(0.96 * radius, 0deg)), ..crust, curve.close()))
  place(center + horizon, circle(radius: cheese, stroke: 0.5pt))
  place(top + left, curve(stroke: 0.6pt, ..cuts.flatten()))
  for slice in range(job.slices) {
    let (x, y) = at((0.66, 0.54).at(calc.rem(slice, 2)) * radius, (slice + 0.5) * 360deg / job.slices)
    let size = (0.115, 0.07).at(calc.rem(slice, 2)) * radius
    let centred(shape) = place(center + horizon, dx: x - radius, dy: y - radius, shape)
    centred(circle(radius: size, stroke: 0.4pt + grey))
    // Olives between the pepperoni.
    if calc.odd(slice) { centred(circle(radius: size / 2.5, stroke: 0.4pt + grey)) }
  }
})
#let (large-pizza, small-pizza) = (pizza(height / 20.6), pizza(13mm))

#let exercise(number, (sum, pizzas)) = {
  place(top + start, dy: 2.5mm, text(size: 11pt, fill: grey, numbering("(1)", number)))
  set text(dir: ltr)
  let answer-box = rect(width: 15mm, height: 10mm, radius: 2mm, stroke: 0.7pt)
  align(center + horizon, stack(
    spacing: 2.5mm,
    grid(columns: 2, column-gutter: 3mm, align: horizon, display(size: 20pt, sum + " ="), answer-box),
    stack(dir: ltr, spacing: 2mm, ..(if pizzas < 3 { large-pizza } else { small-pizza },) * pizzas),
  ))
}

#let header(main, aside) = grid(
  columns: (2fr, 1fr),
  column-gutter: 6mm,
  align: (start + bottom, end + bottom),
  one-line(display(size: 22pt, main)), one-line(display(size: 13pt, fill: grey, aside)),
)

#for (name, exercises) in job.sheets {
  page(grid(
    rows: (auto, auto, 1fr),
    row-gutter: (4.5mm, 3mm + headroom * 5mm),
    header(name, job.title),
    text(size: 12pt, job.steps),
    grid(
      columns: (1fr, 1fr),
      rows: (1fr,) * calc.ceil(exercises.len() / 2),
      stroke: (top: dotted),
      inset: (x: 2mm),
      grid.vline(x: 1, stroke: dotted),
      ..exercises.enumerate(start: 1).map(numbered => exercise(..numbered)),
    ),
  ))
}

#let answer(number, (sum, answer)) = [
  #box(width: 8mm, text(size: 9pt, fill: grey, numbering("(1)", number)))#box(text(dir: ltr)[#sum = *#answer*])
]

// On every page, so that none is handed out by mistake.
#set page(margin: (top: 28mm), header: header(job.key, job.class), header-ascent: 6mm)
#for (name, exercises) in job.sheets {
  block(breakable: false, width: 100%, stroke: (top: 0.4pt + grey), inset: (top: 2.5mm), below: 3.5mm, stack(
    spacing: 3mm,
    one-line(display(size: 11pt, name)),
    grid(
      columns: (1fr,) * 5,
      row-gutter: 2.2mm,
      ..exercises.enumerate(start: 1).map(numbered => answer(..numbered)),
    ),
  ))
}
