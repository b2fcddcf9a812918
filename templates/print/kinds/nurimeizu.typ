#import "../grid.typ": *

#let border((top, left, bottom, right), cell) = segment(
  (left * cell, top * cell),
  (right * cell, bottom * cell),
)

#let borders(ends, cell, style) = if ends != () {
  let stroke = (paint: style.ink, thickness: 0.9 * bold-line(cell), cap: "square")
  place(curve(stroke: stroke, ..ends.map(each => border(each, cell)).flatten()))
}

// One line whose dashes are dots, three to a step. It breaks off round each mark.
#let dotted(route, given, cell, style) = if route != () {
  let marked = given.map(entry => entry.slice(0, 2))
  let along(from, to, share) = from.zip(to).map(((a, b)) => (a + 0.5 + (b - a) * share) * cell).rev()
  let parts = for (from, to) in route.windows(2) {
    if from in marked and to in marked { continue }
    // A hair past two thirds: some renderers halve a dot that falls right on a corner.
    if from in marked { (curve.move(along(from, to, 0.675)),) }
    (curve.line(along(from, to, if to in marked { 0.4 } else { 1 })),)
  }
  // Printers' software may drop a dash that has no length.
  let dash = (0.01pt, cell / 3 - 0.01pt)
  let stroke = (paint: style.ink, thickness: calc.max(1.5pt, 0.14 * cell), cap: "round", dash: dash)
  if parts != none { place(curve(stroke: stroke, ..parts)) }
}

// In the picture of a step, the route so far. It stops short of each mark, and at a cut edge.
#let so-far(figure, cell, style) = if figure.links != () {
  let marked = figure.given.map(entry => entry.slice(0, 2))
  let end((row, column), other) = {
    let is-shown = 0 <= row and row < figure.height and 0 <= column and column < figure.width
    let share = if (row, column) in marked { 0.36 } else if is-shown { 0 } else { 0.5 }
    (row, column).zip(other).map(((a, b)) => (a + 0.5 + (b - a) * share) * cell).rev()
  }
  let parts = for (one, other) in figure.links { segment(end(one, other), end(other, one)) }
  let stroke = (paint: style.rule, thickness: 0.2 * cell, cap: "round")
  place(curve(stroke: stroke, ..parts))
}

#let mark(value, cell, style) = {
  let stroke = (paint: style.ink, thickness: calc.max(style.hairline, 0.05 * cell), join: "round")
  if value == "circle" {
    centred(cell, circle(radius: 0.26 * cell, stroke: stroke))
  } else if value == "triangle" {
    let corners = ((0.5, 0.23), (0.79, 0.73), (0.21, 0.73))
    polygon(stroke: stroke, ..corners.map(corner => corner.map(share => share * cell)))
  } else {
    clue(style.marks.at(value), cell, style, weight: 800)
  }
}

#let draw(figure, index, cell, style) = board(
  figure,
  rows-of(figure, index),
  cell,
  style,
  sea: style.wall,
  rule: style.pale,
  {
    borders(figure.borders, cell, style)
    dotted(figure.route, figure.given, cell, style)
    so-far(figure, cell, style)
    clues(figure.given, cell, style, draw: mark)
  },
)
