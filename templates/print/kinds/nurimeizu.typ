#import "../grid.typ": *

#let borders(rooms, cell, style) = {
  let parts = for (row, line) in rooms.enumerate() {
    for (column, room) in line.enumerate() {
      let (x, y) = (column * cell, row * cell)
      if column > 0 and line.at(column - 1) != room { segment((x, y), (x, y + cell)) }
      if row > 0 and rooms.at(row - 1).at(column) != room { segment((x, y), (x + cell, y)) }
    }
  }
  let stroke = (paint: style.ink, thickness: 0.9 * bold-line(cell), cap: "square")
  if parts != none { place(curve(stroke: stroke, ..parts)) }
}

// Three dots to a step, all in one path. They stop short of the marks, which stay clear.
#let dotted(route, given, cell, style) = {
  let marked = given.map(entry => entry.slice(0, 2))
  let parts = for (from, to) in route.windows(2) {
    let thirds = if from in marked { () } else { (0, 1) }
    if to not in marked { thirds.push(2) }
    for third in thirds {
      let (y, x) = from.zip(to).map(((a, b)) => (a + 0.5 + (b - a) * third / 3) * cell)
      // Printers' software may drop a line that has no length.
      segment((x, y), (x + 0.01pt, y))
    }
  }
  let stroke = (paint: style.ink, thickness: calc.max(1.5pt, 0.14 * cell), cap: "round")
  if parts != none { place(curve(stroke: stroke, ..parts)) }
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
    borders(figure.rooms, cell, style)
    dotted(figure.route, figure.given, cell, style)
    clues(figure.given, cell, style, draw: mark)
  },
)
