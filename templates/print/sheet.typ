// Loose pages: class sheets, and a day's puzzles.
#import "style.typ": at, data, lettering, prose, style
#import "figure.typ": cards
#import "rules.typ": captioned, numbered

#set document(title: data.title, date: none)
#set page(width: data.width * 1pt, height: data.height * 1pt, margin: data.margin * 1pt)
#show: lettering

// A line to write on. What is already `written` there takes no room, and shrinks to fit.
#let blank(label, written: "") = {
  text(label)
  h(0.5em)
  box(width: 1fr, {
    line(length: 100%, stroke: style.hairline + style.ink)
    if written != "" {
      place(bottom, dy: -0.4em, layout(room => {
        let name(size) = text(size, weight: 600, written)
        let size = calc.max(style.smallest, 1.25 * style.body)
        box(name(size * calc.min(1, 0.98 * room.width / measure(name(size)).width)))
      }))
    }
  })
}

#let lesson(lesson) = {
  let rules = text(calc.max(style.smallest, 0.92 * style.body), numbered(lesson.rules, gap: 0.85em))
  let example = stack(dir: ltr, spacing: 12pt, ..lesson.example.map(captioned))
  if lesson.title != none { block(text(weight: 600, lesson.title)) }
  layout(room => if room.width - measure(example).width > 18 * style.body {
    grid(columns: (1fr, auto), column-gutter: 20pt, rules, example)
  } else {
    rules
    if lesson.example != () {
      pad(top: 0.5em, align(center, lesson.example.map(captioned).join(h(12pt, weak: true))))
    }
  })
}

#let head(head) = {
  set block(spacing: 1.3 * style.body)
  if head.blanks != none {
    block(inset: (top: 0.8em), below: 1.9 * style.body, grid(
      columns: (2fr, 1fr),
      column-gutter: 1.5em,
      blank(head.blanks.first(), written: head.at("pupil", default: "")),
      blank(head.blanks.last()),
    ))
  }
  text(style.heading, weight: 800, prose(head.title))
  if head.subtitle != "" {
    block(above: style.body, below: 2 * style.body, text(fill: style.quiet, prose(head.subtitle)))
  }
  for each in head.lessons { block(width: 100%, lesson(each)) }
}

#let room = (data.width - 2 * data.margin) * 1pt

#for each in data.at("measure", default: ()) {
  context [#metadata(measure(head(each), width: room).height.pt()) <measured>]
}

#for sheet in data.pages {
  page(width: sheet.width * 1pt, height: sheet.height * 1pt, {
    head(sheet.head)
    if sheet.body != none { at(0, sheet.top, cards(sheet.body)) }
    place(bottom + left, dy: -0.25 * style.small, {
      text(style.small, fill: style.quiet, sheet.foot.join(linebreak()))
    })
  })
}
