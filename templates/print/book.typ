// A book's interior: its parts in order, each starting a page.
#import "style.typ": data, lettering, style
#import "matter.typ": sorts

#set document(title: data.title, author: if data.author == "" { () } else { data.author }, date: none)
#show: lettering

#let (width, height, inside, outside, edge) = (
  ("width", "height", "inside", "outside", "edge").map(name => data.page.at(name) * 1pt)
)
// A screen has no gutter.
#let (inside, outside) = if data.style.screen { ((inside + outside) / 2,) * 2 } else { (inside, outside) }

#set page(
  width: width,
  height: height,
  binding: left,
  margin: (inside: inside, outside: outside, top: data.page.top * 1pt, bottom: data.page.bottom * 1pt),
)

// The running head and the page number, both at the outer edge.
#let furniture(number, head) = {
  let (side, shift, name) = if calc.odd(number) { (right, -outside, "right") } else { (left, outside, "left") }
  set text(style.small)
  if head != none {
    place(top + side, dx: shift, dy: edge + 0.25 * style.small, text(fill: style.quiet, head.at(name)))
  }
  place(bottom + side, dx: shift, dy: -edge, text(weight: 600, str(number)))
}

// Only a run of text can spill on to further pages, so only it has to ask where it is.
#let flowing(head) = context furniture(here().page(), head)

#for part in data.parts {
  let background = if not part.folio { none } else if part.sort == "cards" {
    furniture(part.page, part.head)
  } else { flowing(part.head) }
  page(background: background, sorts.at(part.sort)(part))
}

#if "measure" in data { page(context [#metadata(here().page() - 1) <measured>]) }
