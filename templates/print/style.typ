// Type, inks and small helpers that every document shares.
// All that a document prints arrives in `data` as JSON, so a user's text is never read as markup.
// Lengths in it are numbers of points.

#let data = json("data.json")

// In a PDF a grey is plain black ink: `luma` would bring a colour profile, which a printer may
// lighten or bill as colour.
#let grey(share) = if data.rgb { luma(100% - share) } else { cmyk(0%, 0%, 0%, share) }

#let style = (
  smallest: data.style.smallest * 1pt,
  small: data.style.small * 1pt,
  body: data.style.body * 1pt,
  number: data.style.number * 1pt,
  heading: data.style.heading * 1pt,
  display: data.style.display * 1pt,
  // The thinnest line that printers accept.
  hairline: if data.style.newsprint { 0.35pt } else { 0.75pt },
  paper: grey(0%),
  ink: grey(100%),
  quiet: grey(if data.style.large_print or data.style.newsprint { 100% } else { 72% }),
  rule: grey(if data.style.newsprint { 100% } else { 50% }),
  pale: grey(if data.style.large_print { 45% } else { 32% }),
  sea: grey(if data.style.ink_saving { 25% } else { 76% }),
  // Lighter than the sea, so that black room borders show on it.
  wall: grey(if data.style.ink_saving { 25% } else { 58% }),
  on-sea: grey(if data.style.ink_saving { 62% } else { 22% }),
  earlier: grey(if data.style.ink_saving { calc.max(12, data.style.least_tint) * 1% } else { 22% }),
  fresh: grey(if data.style.ink_saving { 50% } else { 70% }),
  marks: data.marks,
)

#let lettering(body) = {
  set text(
    font: data.fonts,
    size: style.body,
    fill: style.ink,
    lang: data.language,
    region: data.region,
    hyphenate: false,
    // Contextual forms would turn a typed "->" into an arrow and "3x3" into "3×3".
    features: (calt: 0),
  )
  set par(leading: 0.68em, spacing: 1.15em)
  body
}

#let at(x, y, body) = place(top + left, dx: x * 1pt, dy: y * 1pt, body)

// A picture, with the words that a screen reader says for it in a tagged PDF.
#let described(alt, body) = if data.style.tagged {
  show figure: it => it.body
  box(figure(alt: alt, body))
} else { body }

// `body`, which on a screen is also a heading and a bookmark. Paper may have no bookmarks.
#let titled(depth, title, body) = if data.style.screen {
  show heading: set text(style.body, weight: 400)
  show heading: _ => body
  heading(depth: depth, title)
} else { body }

// A screen reader pauses only after a true paragraph.
// Defined within `prose`, this would have Typst hash the whole of `data` for each text.
#let paragraph(body) = block(if data.style.tagged { par(body) } else { body })

// A block of text in which a word too long for any line is broken, and no other.
#let prose(words) = {
  let words = words.split(" ")
  if words.all(word => word.len() < 14) { return paragraph(words.join(" ")) }
  layout(room => {
    let broken(word) = if word.len() >= 14 and measure(word).width > room.width {
      word.clusters().map(box).join()
    } else { word }
    paragraph(words.map(broken).join(" "))
  })
}

// `words` in the largest type, from `most` down to `least`, that fits `width` by `height`.
// Its lines are then evened out, so that no word is left alone on the last.
#let fitted(words, width, height, most, least) = context {
  let fits(size, width, height) = (
    words.split().all(word => measure(text(size, word)).width <= width)
      and measure(text(size, words), width: width).height <= height
  )
  let size = calc.max(most, least)
  while size > least and not fits(size, width, height) { size = calc.max(least, size * 0.95) }
  let (even, taken) = (width, measure(text(size, words), width: width).height)
  while even > width / 2 and fits(size, 0.96 * even, taken) { even *= 0.96 }
  block(width: even, text(size, prose(words)))
}
