#import "../grid.typ": *

// Where two, three or four numbers stand, as shares of a cell from its middle.
#let places = (
  ((-0.19, -0.17), (0.19, 0.17)),
  ((-0.22, -0.21), (0.22, -0.21), (0, 0.22)),
  ((-0.2, -0.22), (0.2, -0.22), (-0.2, 0.22), (0.2, 0.22)),
)

#let numbers(values, cell, style) = if values.len() == 1 {
  clue(values.first(), cell, style)
} else {
  let share = if values.len() == 2 { 0.48 } else { 0.42 }
  for (value, (x, y)) in values.sorted().zip(places.at(values.len() - 2)) {
    place(dx: x * cell, dy: y * cell, glyphs(str(value), share, cell, style))
  }
}

#let draw(figure, index, cell, style) = board(
  figure,
  rows-of(figure, index),
  cell,
  style,
  clues(figure.given, cell, style, draw: numbers),
)
