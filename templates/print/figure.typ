// A puzzle or answer with all that goes with it, at the places that the layout chose.
#import "style.typ": at, data, described, style
#import "grid.typ": centred, closed, filled

// A kind's drawer gives `draw(figure, index, cell, style)`. It may add `key(width, style)`, which
// is printed once on each page of its puzzles, and a number of `working-grids`.
#let drawer(kind) = {
  import "kinds/" + kind + ".typ" as module
  dictionary(module)
}

#let key(kind, width) = (drawer(kind).key)(width * 1pt, style)

#let word-list(words, list) = for (index, word) in words.enumerate() {
  let (column, row) = (calc.quo(index, list.rows), calc.rem(index, list.rows))
  let word = text(list.size * 1pt, features: (calt: 0, cv08: 1), word)
  at(list.x + column * list.column, list.y + row * list.line, box(width: list.column * 1pt, word))
}

// Row and column numbers, for the sentences of steps to refer to.
// Pictures of one size share them, once Typst has laid them out.
#let rulers((row, column), width, height, cell, room) = box({
  set text(style.smallest, fill: style.quiet, tracking: -0.05em)
  for index in range(width) {
    let number = align(center + bottom, str(column + index))
    at(index * cell, -room, box(width: cell * 1pt, height: (room - 3.5) * 1pt, number))
  }
  for index in range(height) {
    let number = align(right + horizon, str(row + index))
    at(-room, index * cell, box(width: (room - 3.5) * 1pt, height: cell * 1pt, number))
  }
})

// A number in a supposition's chain, on a disc of the colour that its cell would take.
#let badge(badge, cell) = {
  let size = calc.min(0.92 * cell, if badge.aside { 1.3 } else { 1.75 } * style.smallest)
  let (fill, ink) = if badge.painted { (style.ink, style.paper) } else { (style.paper, style.ink) }
  let number = text(style.smallest, weight: 600, fill: ink, tracking: -0.08em, str(badge.number))
  // Beside a clue it sits over the corner of the cell.
  let shift = if badge.aside { -0.12 * size } else { (cell - size) / 2 }
  place(dx: badge.column * cell + shift, dy: badge.row * cell + shift, {
    place(circle(radius: size / 2, fill: fill, stroke: style.hairline + style.ink))
    centred(size, box(width: 2 * size, number))
  })
}

// Over the grid of a step: a dashed line round the place to look, and any badges.
#let notes(notes, cell) = {
  let parts = for corners in notes.outlines {
    closed(..corners.map(corner => corner.map(share => share * cell)))
  }
  let dash = (0.2 * cell, 0.12 * cell)
  let stroke = (paint: style.ink, thickness: calc.max(1pt, 0.07 * cell), dash: dash)
  if parts != none {
    // Round discs it runs outside its cells, over paint and borders, so it clears its own way.
    if notes.badges != () { place(curve(stroke: 1.8 * stroke.thickness + style.paper, ..parts)) }
    place(curve(stroke: stroke, ..parts))
  }
  for each in notes.badges { badge(each, cell) }
}

#let drawing(figure) = {
  let plan = figure.plan
  let upright = box(width: plan.width * 1pt, height: plan.height * 1pt, {
    set align(left)
    for (index, (x, y, cell)) in plan.grids.enumerate() {
      if figure.tags != () {
        at(x, y - plan.above, text(style.small, fill: style.quiet, figure.tags.at(index)))
      }
      if plan.ruler > 0 { at(x, y, rulers(figure.first, figure.width, figure.height, cell, plan.ruler)) }
      at(x, y, (drawer(figure.kind).draw)(figure, index, cell * 1pt, style))
      if figure.notes != () { at(x, y, notes(figure.notes.at(index), cell * 1pt)) }
    }
    if plan.words != none { word-list(figure.words, plan.words) }
  })
  let upright = described(figure.at("alt", default: data.at("alt", default: none)), upright)
  if plan.turned { box(rotate(-90deg, reflow: true, upright)) } else { upright }
}

// One square for each of the four levels, filled up to this one.
#let pips(rank, size) = box(stack(dir: ltr, spacing: 0.4 * size, ..range(4).map(index => square(
  size: size,
  stroke: style.hairline + style.ink,
  fill: if index <= rank { style.ink },
))))

#let level(name, rank, size) = text(size, {
  name
  if rank != none { h(0.7em) + pips(rank, 0.66 * size) }
})

#let linked(target, body) = if target == none { body } else {
  link((page: target.page, x: 0pt, y: target.y * 1pt), body)
}

#let bookmark(depth, title) = place(hide(heading(depth: depth, text(1pt, title))))

#let qr-code(code) = {
  let side = code.rows.len() * code.module * 1pt
  let picture = box(width: side, height: side, filled(code.rows, "#", code.module * 1pt, style.ink))
  if code.link == none { picture } else { link(code.link, picture) }
}

// A figure under its number, over its small print.
#let card(card, answer) = at(card.x, card.y, box(width: card.width * 1pt, height: card.height * 1pt, {
  if card.bookmark != none { bookmark(2, card.bookmark) }
  place(box(width: 100%, height: card.baseline * 1pt, {
    place(bottom + left, box(width: 100%, {
      text(card.number_size * 1pt, weight: 800, card.number)
      // Answers stand close together, so what goes with one's number keeps beside it.
      h(if answer { 0.5 * card.size * 1pt } else { 1fr })
      linked(card.aside_link, level(card.aside, card.rank, card.size * 1pt))
    }))
  }))
  place(top + center, dy: card.head * 1pt, drawing(card.figure))
  for line in card.foot {
    let parts = line.parts.map(part => linked(part.link, part.text))
    place(top + right, dy: line.y * 1pt, text(card.size * 1pt, fill: style.quiet, parts.join(" · ")))
  }
  if card.qr != none {
    at(card.qr.x, card.qr.y, qr-code(card.qr))
    at(card.qr.x, card.qr.caption_y, text(style.smallest, fill: style.quiet, card.qr.caption))
  }
}))

// A page of puzzles or of answers, measured from the top left of the room that it was given.
#let cards(page) = {
  for title in page.titles {
    if title.bookmark != none { at(0, title.y, bookmark(2, title.bookmark)) }
    at(0, title.y, box(width: page.width * 1pt, {
      text(style.body, weight: 600, title.text)
      h(0.7em)
      box(width: 1fr, line(length: 100%, stroke: style.hairline + style.pale))
    }))
  }
  for each in page.cards { card(each, page.answers) }
  for (kind, y) in page.keys { at(0, y, key(kind, page.width)) }
}
