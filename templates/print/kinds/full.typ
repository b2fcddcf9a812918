#import "../grid.typ": *

// The numbers under the paint stay faintly visible, so that an answer can be matched to its puzzle.
#let draw(figure, index, cell, style) = {
  let rows = rows-of(figure, index)
  let fills = ("#": style.on-sea, "*": style.paper, "%": style.quiet)
  board(figure, rows, cell, style, for (row, column, value) in figure.given {
    let mark = mark-at(rows, row, column)
    let fill = if mark == none { auto } else { fills.at(mark, default: auto) }
    let weight = if mark != none and fill == auto and (not figure.step or mark != ".") { 800 } else { 400 }
    in-cell(row, column, cell, clue(value, cell, style, fill: fill, weight: weight))
    if mark == "-" { in-cell(row, column, cell, corner-dot(cell, style)) }
  })
}
