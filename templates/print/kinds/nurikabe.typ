#import "../grid.typ": *

#let draw(figure, index, cell, style) = board(
  figure,
  rows-of(figure, index),
  cell,
  style,
  clues(figure.given, cell, style),
)
