#import "../grid.typ": *

// The letters that a solver writes are lighter than those given.
#let written(rows, given, cell, style) = {
  let taken = given.map(entry => entry.slice(0, 2))
  for (row, line) in rows.enumerate() {
    for (column, letter) in line.codepoints().enumerate() {
      if letter not in "#.*%+-" and (row, column) not in taken {
        in-cell(row, column, cell, clue(letter, cell, style, weight: 400))
      }
    }
  }
}

#let draw(figure, index, cell, style) = {
  let rows = rows-of(figure, index)
  board(figure, rows, cell, style, {
    if rows != none { written(rows, figure.given, cell, style) }
    clues(figure.given, cell, style, draw: clue.with(weight: if rows == none { 600 } else { 800 }))
  })
}
