// The wrap-around cover: back, spine and front, with bleed all round.
#import "style.typ": data, fitted, lettering, style
#import "grid.typ": filled
#import "figure.typ": drawer

#let (width, height) = (data.trim.width * 1pt, data.trim.height * 1pt)
#let (bleed, spine) = (data.bleed * 1pt, data.spine * 1pt)
#let (background, accent, ink) = (data.background, data.accent, data.ink).map(rgb)
#let margin = 0.55in
// A hardcover bends beside its spine.
#let hinge = data.hinge * 1pt
#let inner = calc.max(margin, hinge + 0.25in)
#let room = width - margin - inner
// Sizes follow the trim, as they would in an enlargement of a 6 x 9 inch cover.
#let unit = calc.min(width / 6in, height / 8.25in) * 1pt
#let tint(share) = color.mix((background, 100% - share), (ink, share), space: rgb)

#set document(title: data.title, date: none)
#set page(width: 2 * width + spine + 2 * bleed, height: height + 2 * bleed, margin: 0pt, fill: background)
#show: lettering
#set text(fill: ink)
#set block(spacing: 0pt)

#let dark = rgb("#14181c")
#let tile(figure, border) = {
  let style = style + (ink: dark, sea: accent, wall: accent, on-sea: dark, rule: rgb("#8c949b"), pale: rgb("#b4bac0"))
  let grid = (drawer(figure.kind).draw)(figure, 0, figure.plan.cell * 1pt, style)
  box(fill: rgb("#ffffff"), inset: border, radius: 0.5 * border, grid)
}

// The sea of the puzzle on the front, very large and faint.
#let pattern(rows) = {
  let cell = calc.max((height + 2 * bleed) / rows.len(), (width + bleed) / rows.first().codepoints().len())
  box(width: width + bleed, height: height + 2 * bleed, clip: true, filled(rows, "#", cell, tint(6%)))
}

// Lettering that lies on art takes an ink that shows there or, where none would, a panel.
#let lettered(area, body, outset: 12 * unit) = {
  let own = data.on_art.at(area, default: data.ink)
  if own == none { block(fill: background, outset: outset, radius: 3 * unit, body) } else {
    text(fill: rgb(own), body)
  }
}

#let facts = box(fill: accent, inset: (x: 10 * unit, y: 8 * unit), radius: 3 * unit, {
  text(calc.max(7pt, 12 * unit), weight: 800, fill: rgb(data.accent_ink), data.facts.join("  ·  "))
})

#let heading = {
  if data.series != "" {
    text(weight: 600, fitted(data.series, room, 0.04 * height, 14 * unit, 7pt))
    v(16 * unit)
  }
  set par(leading: 0.32em)
  text(weight: 800, tracking: -0.015em, fitted(data.title, room, 0.19 * height, 56 * unit, 7pt))
  if data.subtitle != "" {
    set par(leading: 0.55em)
    v(20 * unit)
    fitted(data.subtitle, room, 0.06 * height, 16 * unit, 7pt)
  }
}

#let front = block(width: width, height: height, inset: (left: inner, rest: margin), {
  if data.lettering {
    v(8 * unit)
    lettered("head", heading)
  }
  v(1fr)
  if data.art == none {
    align(center, rotate(-4deg, tile(data.hero, 9 * unit)))
    v(1fr)
  }
  if data.lettering {
    let names = ((data.author, 600, 15), (data.publisher, 400, 11)).filter(name => name.first() != "")
    if data.facts != () or names != () {
      lettered("foot", stack(
        spacing: 13 * unit,
        ..if data.facts != () { (facts,) },
        ..names.map(((name, weight, size)) => {
          text(weight: weight, fitted(name, room, 0.045 * height, size * unit, 7pt))
        }),
      ))
    }
  }
})

// The printer puts a barcode of 2 by 1.2 inches here.
#let barcode = place(bottom + right, dx: -0.25in - hinge, dy: -0.25in, {
  rect(width: 2in, height: 1.2in, fill: rgb("#ffffff"), stroke: none)
})

#let back = block(width: width, height: height, {
  let tall = height - margin - 1.7in
  let samples = stack(dir: ltr, spacing: 18pt, ..data.samples.map(figure => tile(figure, 6pt)))
  place(dx: margin, dy: margin, lettered("back", block(width: room, height: tall, context {
    let title = text(weight: 800, fitted(data.title, room, 0.12 * tall, 24 * unit, 7pt))
    let kinds = text(calc.max(7pt, 11 * unit), weight: 600, data.kinds.map(name => name.replace(" ", "\u{a0}")).join("\u{a0} ·  "))
    let words = data.back.join("\n\n", default: "")
    let spare = tall - measure(title).height - measure(kinds, width: room).height - 70 * unit
    // Long text takes the samples' room before it shrinks far.
    let gallery = measure(samples, width: room).height + 16 * unit
    if measure(text(7pt, words), width: room).height > spare { [#metadata("back") <measured>] }
    let shown = measure(text(10 * unit, words), width: room).height < spare - gallery
    v(8 * unit)
    title
    v(16 * unit)
    rect(width: 40 * unit, height: 4 * unit, fill: accent, stroke: none)
    v(18 * unit)
    fitted(words, room, if shown { spare - gallery } else { spare }, 13 * unit, 7pt)
    v(20 * unit)
    block(kinds)
    v(1fr)
    if shown { align(center, block(samples)) }
    v(1fr)
  })))
  let names = (data.author, data.publisher).filter(name => name != "")
  if names != () {
    let lines = names.map(name => fitted(name, width - margin - hinge - 2.6in, 0.4in, 11 * unit, 7pt))
    let lines = stack(spacing: 9 * unit, text(weight: 600, lines.first()), ..lines.slice(1))
    place(bottom + left, dx: margin, dy: -margin, lettered("back", lines))
  }
  if data.barcode { barcode }
})

#let spine-text(words) = rotate(90deg, reflow: true, lettered("spine", outset: (x: 9pt, y: 2pt), {
  set text(words.size * 1pt, top-edge: 0.92em, bottom-edge: -0.24em)
  box(width: words.length * 1pt, {
    text(weight: 800, words.title)
    if words.series != "" { h(1.2em) + words.series }
    h(1fr)
    words.author
    if words.publisher != "" { h(1.2em) + text(weight: 600, words.publisher) }
  })
}))

#let fold = bleed + width + spine
#let start = if data.wrap { 0pt } else { fold }
#place(dx: start, if data.art == none { pattern(data.hero.pattern) } else {
  image(data.art, width: fold + width + bleed - start, height: height + 2 * bleed, fit: "cover")
})
#place(dx: bleed, dy: bleed, back)
#place(dx: fold, dy: bleed, front)
#if data.spine_text != none { place(center + horizon, spine-text(data.spine_text)) }
