// The fonts and the language. A letter comes from the first font that has it.
#let language = json(bytes(sys.inputs.language))
#let noto = ("Noto Sans Devanagari", "Noto Sans Arabic")
#let serif = "Libertinus Serif"

// Fredoka One has a single weight, and the others' extra bold matches it.
// One height for all of them keeps captions level, whichever fonts each draws on.
#let display = text.with(font: ("Fredoka One", ..noto, serif), weight: "extrabold", top-edge: 0.7em)

// Shrunk, if need be, to the width that there is.
#let one-line(body) = layout(room => {
  let share = calc.min(1, room.width / calc.max(measure(body).width, 1pt))
  scale(share * 100%, reflow: true, box(width: measure(body).width + 1pt, body))
})

#let in-language(body) = {
  let (lang, ..rest) = language.code.split("-")
  set text(
    font: (serif, ..noto),
    lang: lang,
    region: rest.find(part => part.len() == 2),
    dir: if language.right-to-left { rtl } else { ltr },
  )
  // Hindi's full stop is an upright stroke, so "3।" would read as 31.
  show regex("[0-9]।"): found => found.text.first() + "\u{202f}।"
  body
}
