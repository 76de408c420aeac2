// What pdf.py sends, and the look that every page shares.
#import "type.typ": display, in-language, noto, one-line, serif

#let job = json(bytes(sys.inputs.job))
#let drawn = bytes(json(bytes(sys.inputs.drawn)))
#let (paper-width, paper-height) = job.paper.map(side => side * 1mm)

#let ink = if job.ink-saving { black } else { rgb("#2B1B14") }
#let tomato = if job.ink-saving { black } else { rgb("#C8321E") }
#let basil = if job.ink-saving { black } else { rgb("#2F7A3E") }
#let cream = if job.ink-saving { none } else { rgb("#FFF9EA") }

// Hindi and Arabic reach well above and below the line.
#let headroom = if job.tall-letters { 0.3 } else { 0 }

#let drawing(page, ..size) = image(drawn, format: "pdf", page: page, ..size)
#let face(name, width) = drawing(job.page-of.at(name), width: width, height: width * 88 / 63)

// A line of a known length, with a tick at each centimetre.
#let ruler(millimetres) = box(width: millimetres * 1mm, height: 2mm, {
  set line(stroke: 0.5pt + ink)
  place(top + left, line(start: (0mm, 2mm), length: millimetres * 1mm))
  for x in range(0, millimetres + 1, step: 10) {
    place(top + left, line(start: (x * 1mm, 0mm), length: 2mm, angle: 90deg))
  }
})
