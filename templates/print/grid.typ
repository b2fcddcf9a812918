// What the drawers in kinds/ are made of.
//
// A `figure` has `width`, `height`, `given` (row, column and clue) and `marks`: for each grid of
// an answer, its rows, in which "#" is paint. In a step of a walk-through "*" is new paint, "%"
// earlier paint, "+" a cell newly known to be white, and "-" one known earlier.

#let closed(..corners) = {
  let (first, ..others) = corners.pos()
  (curve.move(first), ..others.map(curve.line), curve.close(mode: "straight"))
}

// Every cell that shows `sign`, as one path, so that no seam can show between cells.
#let filled(rows, sign, cell, fill) = {
  let run = regex("[" + sign + "]+")
  let parts = for (row, line) in rows.enumerate() {
    let (upper, lower) = (row * cell, (row + 1) * cell)
    for found in line.matches(run) {
      // Offsets count bytes, and a word's letter may take several.
      let start = line.slice(0, found.start).codepoints().len()
      let (west, east) = (start * cell, (start + found.text.len()) * cell)
      closed((west, upper), (east, upper), (east, lower), (west, lower))
    }
  }
  if parts != none { place(curve(fill: fill, stroke: none, ..parts)) }
}

#let segment(from, to) = (curve.move(from), curve.line(to))

#let lines(width, height, cell, stroke) = {
  let parts = {
    for row in range(1, height) { segment((0pt, row * cell), (width * cell, row * cell)) }
    for column in range(1, width) { segment((column * cell, 0pt), (column * cell, height * cell)) }
  }
  if parts != none { place(curve(stroke: stroke, ..parts)) }
}

#let bold-line(cell) = calc.clamp(cell.pt() * 0.075, 1.3, 2.4) * 1pt

#let centred(cell, body) = box(width: cell, height: cell, align(center + horizon, body))

#let in-cell(row, column, cell, body) = place(dx: column * cell, dy: row * cell, body)

// Type that takes `share` of the cell, but is never smaller than the book allows.
#let glyphs(characters, share, cell, style, fill: auto, weight: 600) = centred(cell, text(
  size: calc.max(share * cell, style.smallest),
  weight: weight,
  fill: if fill == auto { style.ink } else { fill },
  // Inter's capital I with serifs, which cannot be taken for a 1.
  features: (calt: 0, cv08: 1),
  tracking: -0.04em,
  box(characters),
))

#let clue(value, cell, style, ..options) = {
  let share = (0.6, 0.54, 0.42, 0.32).at(str(value).clusters().len() - 1, default: 0.32)
  glyphs(str(value), share, cell, style, ..options)
}

#let clues(given, cell, style, draw: clue) = for (row, column, value) in given {
  in-cell(row, column, cell, draw(value, cell, style))
}

// The mark in a cell, or none on a puzzle that is not yet begun.
#let mark-at(rows, row, column) = if rows != none { rows.at(row).codepoints().at(column) }

// Dots for the cells known to be white. A cell with a clue has no room for one, so it is ringed
// when it is the news.
#let dots(rows, given, cell, style) = {
  let taken = given.map(entry => entry.slice(0, 2))
  for (row, line) in rows.enumerate() {
    for (column, sign) in line.codepoints().enumerate() {
      let dot = if (row, column) in taken {
        if sign == "+" { square(size: 0.86 * cell, radius: 0.2 * cell, stroke: 1pt + style.ink) }
      } else if sign == "+" {
        circle(radius: 0.17 * cell, fill: style.ink)
      } else if sign == "-" { circle(radius: 0.09 * cell, fill: style.rule) }
      if dot != none { in-cell(row, column, cell, centred(cell, dot)) }
    }
  }
}

// A grid with its paint, lines and frame, and `body` on top.
#let board(figure, rows, cell, style, body, sea: auto, rule: auto) = {
  let (width, height) = (figure.width * cell, figure.height * cell)
  box(width: width, height: height, {
    set align(top + left)
    if rows != none { filled(rows, "#", cell, if sea == auto { style.sea } else { sea }) }
    if figure.step {
      filled(rows, "%", cell, style.earlier)
      filled(rows, "*", cell, style.fresh)
      dots(rows, figure.given, cell, style)
    }
    let rule = if rule == auto { style.rule } else { rule }
    lines(figure.width, figure.height, cell, style.hairline + rule)
    body
    place(rect(width: width, height: height, stroke: bold-line(cell) + style.ink))
  })
}

// The rows of grid number `index`, or none for a puzzle that is not yet begun.
#let rows-of(figure, index) = figure.marks.at(index, default: none)
