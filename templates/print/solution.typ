// Illustrated solutions: each puzzle, every step, and the answer.
#import "style.typ": data, lettering, prose, style
#import "figure.typ": drawing, key
#import "rules.typ": numbered
#import "steps.typ": across

#set document(title: data.title, date: none)
#set page(
  width: data.width * 1pt,
  height: data.height * 1pt,
  margin: data.margin * 1pt,
  footer: context align(right, text(style.small, weight: 600, str(here().page()))),
)
#show: lettering

#let whole(figure) = layout(room => {
  let share = calc.min(1, room.width.pt() / figure.plan.width, 0.8 * room.height.pt() / figure.plan.height)
  scale(share * 100%, reflow: true, drawing(figure))
})

#for part in data.parts {
  pagebreak(weak: true)
  text(style.heading, weight: 800, prose(part.title))
  block(below: 2em, text(fill: style.quiet, prose(part.subtitle)))
  let start = part.start.figure
  let rules = text(0.92em, numbered(part.rules, gap: 0.85em))
  if start.plan.width < 0.45 * data.width {
    grid(columns: (start.plan.width * 1pt, 1fr), column-gutter: 22pt, drawing(start), rules)
  } else { whole(start) + rules }
  if start.key { key(start.kind, data.width - 2 * data.margin) }
  for line in part.keys { text(0.92em, fill: style.quiet, prose(line)) }
  across(part.steps)
  block(above: 2.4em, breakable: false, {
    text(weight: 600, prose(part.conclusion))
    if part.end != none { whole(part.end.figure) }
  })
}
