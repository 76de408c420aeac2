// Each set in turn: the rules, the game's other sheets, and the cards.
#import "job.typ": *
#import "cards.typ": backs, fronts
#import "rules.typ": rules-page

#set document(title: job.leaflet.title + ": print and play", date: none)
#let margin = (x: 15mm, y: 13mm)
#set page(width: paper-width, height: paper-height, margin: margin)
#set text(font: "Libertinus Serif", fill: ink, lang: "en", hyphenate: false)
#set par(leading: 0.55em, spacing: 0.7em)

#let sheets = job.cards.chunks(9)

#let one-set(mark, rules) = {
  rules
  for (title, note, number) in job.sheets {
    page(grid(
      rows: (auto, auto, 1fr),
      row-gutter: 4mm,
      display(size: 26pt)[#text(fill: tomato, title) #h(1fr) #text(size: 14pt, fill: basil, job.leaflet.title)],
      text(size: 12pt, note),
      align(center + horizon, drawing(number, width: 180mm)),
    ))
  }
  // The cards start on a fresh sheet of paper.
  if job.backs and calc.even(job.sheets.len()) { page[] }
  for (index, cards) in sheets.enumerate() {
    let set-name = if mark != none [· set #mark]
    fronts(cards, mark)[#job.leaflet.title (unofficial) #set-name · sheet #(index + 1) of #sheets.len()]
    if job.backs { backs(cards) }
  }
}

#context {
  let rules = rules-page(paper-width - 2 * margin.x, paper-height - 2 * margin.y)
  for mark in job.marks { one-set(mark, rules) }
}
