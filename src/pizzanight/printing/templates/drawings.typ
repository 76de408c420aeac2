// Each drawing on a page of its own. Typst writes an SVG out afresh wherever it is placed,
// but a page of another PDF only once: that keeps a class set small.
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#for (svg, width) in json(bytes(sys.inputs.drawings)) {
  page(image(bytes(svg), format: "svg", width: width * 1mm))
}
