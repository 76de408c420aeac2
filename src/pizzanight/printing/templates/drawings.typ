// Each drawing on a page of its own. Typst writes an SVG out afresh wherever it is placed,
// but a page of another PDF only once: that keeps a class set small.
#import "lettered.typ": lettered
#import "type.typ": in-language

#show: in-language
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#let unit = 1mm / json(bytes(sys.inputs.units_per_mm))

#for drawing in json(bytes(sys.inputs.drawings)) { page(lettered(drawing, unit)) }
