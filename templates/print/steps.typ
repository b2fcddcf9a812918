// Steps of a solution as cards: a picture, and the reason. Hints and lessons are made of them.
#import "style.typ": data, prose, style
#import "figure.typ": drawing, linked

// A place that other pages point to. nuripress asks where it falls before it sets the book.
#let landmark = if "measure" in data {
  place(context [#metadata((page: here().page(), y: here().position().y.pt())) <measured>])
}

#let head(head) = block(below: 0.8em, sticky: true, {
  if head.measured { landmark }
  text(1.15em, weight: 800, head.number)
  set text(style.smallest, fill: style.quiet)
  if head.label != "" { h(0.7em) + text(fill: style.ink, weight: 600, head.label) }
  h(0.7em)
  linked(head.link, head.aside)
})

#let reason(card) = {
  set block(spacing: 0.75em)
  block(sticky: true, text(weight: 600, prose(card.title)))
  for line in card.lines {
    if line.number == none { prose(line.text) } else {
      let number = text(weight: 800, str(line.number))
      let room = if card.lines.len() > 10 { 1.7em } else { 1.2em }
      block(grid(columns: (room, 1fr), number, prose(line.text)))
    }
  }
  if card.note != "" { text(fill: style.quiet, prose(card.note)) }
}

#let card(card) = {
  if card.figure == none { return head(card.head) + reason(card) }
  let (width, height) = (card.figure.plan.width * 1pt, card.figure.plan.height * 1pt)
  // Counting pages needs only the picture's size.
  let picture = if "measure" in data { box(width: width, height: height) } else { drawing(card.figure) }
  if card.head != none { head(card.head) }
  if card.indent > 0 {
    block(grid(columns: (card.indent * 1pt, 1fr), picture, pad(top: card.figure.plan.above * 1pt, reason(card))))
  } else {
    block(below: 0.8em, sticky: true, picture)
    reason(card)
  }
}

// Cards are kept in one piece, unless one is so tall that it might not fit on a page.
#let together(cards, body) = block(
  above: 1.9em,
  below: 1.9em,
  width: 100%,
  breakable: cards.any(card => card.tall),
  body,
)

#let in-type(run, body) = {
  set text(run.size * 1pt)
  set par(leading: 0.56em)
  body
}

// In order down each column, after any text that comes `first`.
#let down(run, first: none) = in-type(run, columns(run.columns, gutter: run.gutter * 1pt, {
  first
  for each in run.cards { together((each,), card(each)) }
}))

// In order along each row.
#let across(run) = in-type(run, for row in run.cards.chunks(run.columns) {
  together(row, grid(
    columns: (1fr,) * run.columns,
    column-gutter: run.gutter * 1pt,
    ..row.map(card),
  ))
})
