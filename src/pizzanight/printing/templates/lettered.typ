// One of drawings.py's drawings, with the words that were lifted out of it set on top.
#import "type.typ": display

// The box has no height, so its middle is the middle of the words' baseline.
#let set-line((words, x, y, size, angle, colour), unit, width) = place(top + left, dx: x * unit - width / 2, dy: y * unit, {
  let flat = display(size: size * unit, fill: rgb(colour), top-edge: "baseline", words)
  // Without the outer box, it would turn about the middle of the part that fits in the drawing.
  box(width: width, rotate(angle * 1deg, box(width: width, align(center, flat))))
})

#let lettered((svg, size, lines), unit) = {
  let (width, height) = size.map(side => side * unit)
  block(width: width, height: height, {
    image(bytes(svg), format: "svg", width: width, height: height, fit: "stretch")
    for line in lines { set-line(line, unit, 2 * width) }
  })
}
