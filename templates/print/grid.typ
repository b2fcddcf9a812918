// What the drawers in kinds/ are made of.
//
// A `figure` has `width`, `height`, `given` (row, column and clue) and `marks`: for each grid of
// an answer, its rows, in which "#" is paint. In the picture of a step "*" is new paint, "%"
// earlier paint, "+" a cell newly known to be white, and "-" one known earlier. If that shows only
// part of a grid, `stubs` says how far the lines run on past each side that is cut.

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
// when it is the news. A book of hints has many thousands, so each size is one path of round ends.
#let dots(rows, given, cell, style) = {
  let taken = given.map(entry => entry.slice(0, 2))
  for (sign, share, ink) in (("-", 0.18, style.quiet), ("+", 0.38, style.ink)) {
    let parts = for (row, line) in rows.enumerate() {
      for (column, mark) in line.codepoints().enumerate() {
        if mark == sign and (row, column) not in taken {
          // Printers' software may drop a line that has no length.
          (curve.move(((column + 0.5) * cell, (row + 0.5) * cell)), curve.line((0.02pt, 0pt), relative: true))
        }
      }
    }
    let stroke = (paint: ink, thickness: share * cell, cap: "round")
    if parts != none { place(curve(stroke: stroke, ..parts)) }
  }
  for (row, column) in taken {
    if mark-at(rows, row, column) == "+" {
      in-cell(row, column, cell, centred(cell, circle(radius: 0.42 * cell, stroke: 1pt + style.ink)))
    }
  }
}

// Where a clue may be painted, one that is known to be white has a dot in its corner.
#let corner-dot(cell, style) = place(dx: 0.74 * cell, dy: 0.74 * cell, circle(radius: 0.07 * cell, fill: style.ink))

// The frame of part of a grid. It is open on each side that is cut, and there the lines run on.
#let open-frame(figure, cell, rule, bold) = {
  let stub(side) = figure.stubs.at(side, default: 0) * 1pt
  let (west, east) = (-stub("left"), figure.width * cell + stub("right"))
  let (upper, lower) = (-stub("top"), figure.height * cell + stub("bottom"))
  let across(row) = segment((west, row * cell), (east, row * cell))
  let down(column) = segment((column * cell, upper), (column * cell, lower))
  let sides = (top: across(0), bottom: across(figure.height), left: down(0), right: down(figure.width))
  let all = range(figure.height + 1).map(across) + range(figure.width + 1).map(down)
  let whole = sides.pairs().filter(((side, _)) => side not in figure.stubs).map(array.last)
  (
    place(curve(stroke: rule, ..all.flatten())),
    if whole != () { place(curve(stroke: (..bold, cap: "square"), ..whole.flatten())) },
  )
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
    let rule = style.hairline + if rule == auto { style.rule } else { rule }
    let bold = (thickness: bold-line(cell), paint: style.ink)
    let (under, over) = if figure.stubs == (:) {
      (lines(figure.width, figure.height, cell, rule), place(rect(width: width, height: height, stroke: bold)))
    } else { open-frame(figure, cell, rule, bold) }
    under + body + over
  })
}

// The rows of grid number `index`, or none for a puzzle that is not yet begun.
#let rows-of(figure, index) = figure.marks.at(index, default: none)
