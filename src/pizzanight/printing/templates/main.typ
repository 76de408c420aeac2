// Each set in turn: the rules, the game's other sheets, and the cards.
#import "job.typ": *
#import "cards.typ": backs, fronts
#import "rules.typ": rules-page

#set document(title: job.words.document, date: none)
#let margin = (x: 15mm, y: 13mm)
#set page(width: paper-width, height: paper-height, margin: margin)
#show: in-language
#set text(fill: ink, hyphenate: false)
// So that figures and punctuation match the letters around them.
#set text(font: (..noto, serif), top-edge: 0.66em) if job.tall-letters
#set par(leading: (0.55 + headroom) * 1em, spacing: (0.7 + headroom) * 1em)

#let whole-page(title, note, number) = grid(
  rows: (auto, auto, 1fr),
  row-gutter: 4mm + headroom * 26pt / 2,
  grid(
    columns: (1fr, auto),
    column-gutter: 6mm,
    align: bottom,
    one-line(display(size: 26pt, fill: tomato, title)),
    display(size: 14pt, fill: basil, job.leaflet.title),
  ),
  text(size: 12pt, note),
  // A long note leaves less room.
  layout(room => align(center + horizon, block(height: 100%, {
    drawing(number, width: calc.min(180mm, room.height * 720 / 860))
  }))),
)

#let one-set(mark, labels, rules) = {
  rules
  for sheet in job.sheets { page(if sheet != none { whole-page(..sheet) }) }
  for (cards, label) in job.card-sheets.zip(labels) {
    fronts(cards, mark, label)
    if job.backs { backs(cards) }
  }
}

#context {
  let rules = rules-page(paper-width - 2 * margin.x, paper-height - 2 * margin.y)
  for (mark, labels) in job.sets { one-set(mark, labels, rules) }
}
