// A puzzle for a newspaper's column, with its rules and the answers of the day before.
#import "style.typ": data, lettering, prose, style
#import "figure.typ": drawing, key, level

#set document(title: data.series + " · " + data.dateline, date: none)
#set page(width: data.width * 1pt, height: auto, margin: (x: data.inset * 1pt, y: 3pt))
#show: lettering
#set par(leading: 0.5em)
#set block(spacing: 7pt)

#let room = data.width - 2 * data.inset

// Two things on a line, or on two if they do not fit.
#let spread(first, second) = context {
  if measure(first).width + measure(second).width + 8pt < room * 1pt {
    grid(columns: (1fr, auto), align: bottom, first, second)
  } else { stack(spacing: 4pt, first, second) }
}

#text(style.small, spread(text(weight: 600, prose(data.series)), data.dateline))
#block(spacing: 5pt, line(length: 100%, stroke: 1pt + style.ink))
#spread(
  text(style.heading, weight: 800, prose(data.title)),
  box(level(data.level, data.rank, style.body)),
)
#if data.credit != "" { text(style.small, prose(data.credit)) }
#align(center, block(drawing(data.figure)))
#if data.key { block(key(data.figure.kind, room)) }

#let answer(figure, share: 0.42) = box(width: calc.max(figure.plan.width, share * room) * 1pt, {
  set par(leading: 0.4em)
  stack(spacing: 4pt, text(style.small, weight: 600, prose(figure.caption)), drawing(figure))
})

#if data.answers.len() == 1 and room - data.answers.first().plan.width > 13 * style.body.pt() {
  grid(columns: (1fr, auto), column-gutter: 10pt, prose(data.rules), answer(data.answers.first()))
} else {
  prose(data.rules)
  if data.answers != () {
    set par(leading: 7pt)
    let share = if data.answers.len() == 1 { 1 } else { 0.46 }
    block(above: 10pt, data.answers.map(answer.with(share: share)).join(h(8pt, weak: true)))
  }
}
