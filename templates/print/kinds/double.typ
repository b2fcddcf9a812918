#import "../grid.typ": *

// The puzzle is a clue grid, number 0, and two more to work in.
#let working-grids = 2

// A number not yet known to belong to a grid is pale there, to be traced over or painted out.
#let draw(figure, index, cell, style) = {
  let rows = rows-of(figure, index)
  let own = if rows != none { figure.halves.at(index) } else if index == 0 { figure.given } else { () }
  board(figure, rows, cell, style, for entry in figure.given {
    let (row, column, value) = entry
    let mark = mark-at(rows, row, column)
    let open = mark == none or (figure.step and mark == ".")
    if entry in own and (index == 0 and mark == none or not open) {
      in-cell(row, column, cell, clue(value, cell, style))
    } else if open or mark in "+-%" {
      // At the size of a step's picture, the palest grey could not be read.
      let fill = if figure.step { style.rule } else { style.pale }
      in-cell(row, column, cell, clue(value, cell, style, fill: fill, weight: 400))
      if mark == "-" { in-cell(row, column, cell, corner-dot(cell, style)) }
    }
  })
}
