// Cards in rows, edge to edge and from the left in every language. A point is a pixel.
#import "lettered.typ": lettered
#import "type.typ": in-language

#let job = json(bytes(sys.inputs.job))
#let (width, height) = job.cell.map(side => side * 1pt)
#set page(width: job.columns * width, height: job.rows * height, margin: 0pt, fill: rgb("#FFF4DC"))
#show: in-language

#let cards = job.drawings.pairs().map(((name, drawing)) => (name, lettered(drawing, width / drawing.at(1).first()))).to-dict()
#for (index, name) in job.cells.enumerate() {
  let (column, row) = (calc.rem(index, job.columns), calc.quo(index, job.columns))
  if name != none { place(top + left, dx: column * width, dy: row * height, cards.at(name)) }
}
