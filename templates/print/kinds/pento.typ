#import "../grid.typ": *
#import "nurikabe.typ": draw

// Each shape stands the way that looks most like its letter.
#let shapes = (
  F: (".##", "##.", ".#."),
  I: ("#", "#", "#", "#", "#"),
  L: ("#.", "#.", "#.", "##"),
  N: (".#", "##", "#.", "#."),
  P: ("##", "##", "#."),
  T: ("###", ".#.", ".#."),
  U: ("#.#", "###"),
  V: ("#..", "#..", "###"),
  W: ("#..", "##.", ".##"),
  X: (".#.", "###", ".#."),
  Y: (".#", "##", ".#", ".#"),
  Z: ("##.", ".#.", ".##"),
)

#let shape(rows, unit, style) = box(width: rows.first().len() * unit, height: rows.len() * unit, {
  let tile = square(size: unit, fill: style.earlier, stroke: style.hairline + style.ink)
  for (row, line) in rows.enumerate() {
    for found in line.matches("#") { place(top + left, dx: found.start * unit, dy: row * unit, tile) }
  }
})

// The twelve shapes, in one row if `width` allows and else in two.
#let key(width, style) = {
  let one-row = width >= 44 * calc.max(5pt, 0.5 * style.smallest)
  let unit = calc.min(width / if one-row { 44 } else { 26 }, calc.max(8pt, 0.7 * style.smallest))
  let letter(name) = text(style.small, weight: 600, features: (cv08: 1), name)
  let row(entries) = grid(
    columns: entries.len(),
    column-gutter: 1.2 * unit,
    row-gutter: 0.55 * style.small,
    align: center + bottom,
    ..entries.map(((_, rows)) => shape(rows, unit, style)),
    ..entries.map(((name, _)) => letter(name)),
  )
  let rows = shapes.pairs().chunks(if one-row { 12 } else { 6 })
  block(width: width, breakable: false, align(center, stack(spacing: unit, ..rows.map(row))))
}
