// Each sort of part in a book.
#import "style.typ": data, fitted, prose, style, titled
#import "markdown.typ": own, picture
#import "grid.typ": filled, lines
#import "figure.typ": cards, key, level, linked
#import "rules.typ": bulleted, captioned, numbered
#import "steps.typ": across, down, landmark

#let headline(title, depth: 1, below: 1.1) = block(below: below * style.heading, width: 100%, {
  set par(leading: 0.45em)
  titled(depth, title, text(style.heading, weight: 800, prose(title)))
})

#let subhead(title) = block(sticky: true, above: 2.3em, below: 1em, {
  text(1.15 * style.body, weight: 800, prose(title))
})

// The answer of an example, with no lines or numbers.
#let ornament(rows, size) = {
  let cell = size / rows.len()
  box(width: cell * rows.first().codepoints().len(), height: size, {
    place(rect(width: 100%, height: 100%, fill: style.earlier, stroke: none))
    filled(rows, "#", cell, style.fresh)
  })
}

#let title(part) = layout(room => {
  set par(leading: 0.4em)
  let (width, height) = room
  block(height: height, {
    v(1fr)
    ornament(part.ornament, calc.min(0.26 * width, 0.16 * height))
    v(0.8 * style.display, weak: true)
    let aside(words) = fitted(words, width, 0.08 * height, 0.6 * style.heading, style.smallest)
    if part.series != "" {
      text(weight: 600, fill: style.quiet, aside(part.series))
      v(0.9 * style.heading, weak: true)
    }
    text(weight: 800, fitted(part.title, width, 0.36 * height, 1.2 * style.display, style.smallest))
    if part.subtitle != "" {
      v(1.1 * style.heading, weak: true)
      set par(leading: 0.6em)
      let most = calc.max(style.smallest, 0.75 * style.heading)
      text(fill: style.quiet, fitted(part.subtitle, width, 0.16 * height, most, style.smallest))
    }
    v(2.2fr)
    let most = calc.max(style.smallest, 0.7 * style.heading)
    text(weight: 600, fitted(part.author, width, 0.1 * height, most, style.smallest))
    if part.publisher != "" {
      v(1.3 * style.body, weak: true)
      text(fill: style.quiet, aside(part.publisher))
    }
  })
})

#let copyright(part) = {
  set text(style.small)
  set block(spacing: 1.5em)
  v(1fr)
  text(weight: 600, prose(part.title))
  for line in part.lines { prose(line) }
}

// `spacing` scales the room over each main line.
#let contents-lines(part, spacing) = {
  headline(part.title)
  for line in part.lines {
    let main = line.depth == 1
    block(above: if main { spacing * 1.7em } else { 0.75em }, breakable: false, linked(line.link, {
      set text(if main { 1.1 * style.body } else { style.small }, weight: if main { 600 } else { 400 })
      grid(
        columns: (1fr, 2.9 * style.body),
        row-gutter: 0.7em,
        align: (left, right + bottom),
        {
          let dots = box(width: 1fr, inset: (left: 0.4em), text(weight: 400, fill: style.rule, repeat(gap: 0.3em)[.]))
          if line.title.split().any(word => word.len() > 24) { prose(line.title) } else { line.title + dots }
        },
        text(number-width: "tabular", line.page),
        ..if line.note != "" { (text(style.small, weight: 400, fill: style.quiet, line.note),) },
      )
    }))
  }
}

// Lines that would only just spill over close up, and stay on one page.
#let contents(part) = layout(room => {
  let fits(spacing) = measure(contents-lines(part, spacing), width: room.width).height <= room.height
  contents-lines(part, (1, 0.9, 0.8, 0.7, 0.6).filter(fits).at(0, default: 1))
})

#let introduction(part) = {
  headline(part.title)
  set par(leading: 0.8em)
  set block(spacing: 1.6em)
  for paragraph in part.paragraphs { prose(paragraph) }
}

#let opening(part) = layout(room => {
  let (width, height) = room
  let body = {
    if part.at("picture", default: none) != none { picture(part.picture, width, 0.4 * height) } else {
      ornament(part.ornament, calc.min(0.17 * width, 0.11 * height))
    }
    v(0.7 * style.display, weak: true)
    {
      set par(leading: 0.4em)
      let words = fitted(part.title, width, 0.3 * height, style.display, style.smallest)
      titled(1, part.title, text(weight: 800, words))
    }
    block(above: 0.7 * style.display, below: 1.5em, line(length: 100%, stroke: 1.5pt + style.ink))
    if part.level != none {
      block(text(weight: 600, level(part.level.name, part.level.rank, 1.2 * style.body)))
    }
    set text(fill: style.quiet)
    for line in part.lines { prose(line) }
  }
  v(calc.max(0pt, height - measure(body, width: width).height) / 3)
  body
})

#let lesson(part) = {
  headline(part.title, depth: 2)
  numbered(part.rules)
  block(above: 2.2em, width: 100%, align(center, {
    set par(leading: 1.4em)
    part.example.map(captioned).join(h(2 * style.small, weak: true) + sym.zws)
  }))
  if part.key { block(above: 1.5em, layout(room => key(part.kind, room.width.pt()))) }
  for name in ("mistakes", "tips") {
    if part.at(name) != () {
      subhead(part.words.at(name))
      // A short list is kept on one page.
      block(layout(room => {
        let list = bulleted(part.at(name))
        block(breakable: measure(list, width: room.width).height > 0.2 * room.height, list)
      }))
    }
  }
  subhead(part.words.walk_through)
  // In large print, it and a card would leave half of the page before them empty.
  block(sticky: not data.style.large_print, prose(part.words.walk_through_key))
  across(part.walk)
  prose(part.words.walk_through_end)
  if part.more.cards != () {
    subhead(part.words.more_steps)
    across(part.more)
  }
}

#let hints(part) = down(part, first: if part.notes != () {
  headline(part.title, depth: 2, below: 0.8)
  part.notes.map(prose).join()
})

#let techniques(part) = for each in part.levels {
  block(sticky: true, above: 3em, breakable: false, {
    landmark
    headline(each.title, depth: 2, below: 0.8)
    prose(each.note)
  })
  across(each.steps)
}

// Squared paper, for trying things out.
#let notes(part) = layout(room => {
  let cell = 7mm
  let (columns, rows) = (room.width, room.height).map(side => calc.floor(side / cell))
  let stroke = style.hairline + style.earlier
  align(center, rect(width: columns * cell, height: rows * cell, inset: 0pt, stroke: stroke, {
    align(left, lines(columns, rows, cell, stroke))
  }))
})

#let sorts = (
  cover: part => image(part.file, alt: part.alt, width: 100%, height: 100%),
  title: title,
  copyright: copyright,
  contents: contents,
  introduction: introduction,
  own: own,
  opening: opening,
  lesson: lesson,
  cards: cards,
  techniques: techniques,
  hints: hints,
  notes: notes,
  blank: _ => [],
)
