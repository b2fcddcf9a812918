// A book's interior: its parts in order, each starting a page.
#import "style.typ": data, lettering, style
#import "figure.typ": bookmark
#import "matter.typ": sorts

#set document(title: data.title, author: if data.author == "" { () } else { data.author }, date: none)
#show: lettering

#let (width, height, inside, outside, edge, above, below) = (
  ("width", "height", "inside", "outside", "edge", "top", "bottom").map(name => data.page.at(name) * 1pt)
)
// A screen has no gutter.
#let (inside, outside) = if data.style.screen { ((inside + outside) / 2,) * 2 } else { (inside, outside) }

#set page(
  width: width,
  height: height,
  binding: left,
  margin: (inside: inside, outside: outside, top: above, bottom: below),
)

// The running head and the page number, both at the outer edge of the text.
#let furniture(number, head) = pdf.artifact({
  // A tablet shows one page at a time.
  let (side, name) = if calc.odd(number) or data.style.tagged { (right, "right") } else { (left, "left") }
  set text(style.small)
  if head != none {
    let drop = edge + 0.25 * style.small - above
    place(top + side, dy: drop, text(fill: style.quiet, head.at(name)))
  }
  place(bottom + side, dy: below - edge, text(weight: 600, str(number)))
})

// Only a run of text can spill on to further pages, so only it has to ask where it is.
#let flowing(head) = context {
  let number = here().page()
  let (left, right) = if calc.odd(number) { (inside, outside) } else { (outside, inside) }
  let room = block(width: 100%, height: 100%, furniture(number, head))
  pad(left: left, right: right, top: above, bottom: below, room)
}

#for part in data.parts {
  let body = sorts.at(part.sort)(part)
  if data.style.screen and part.at("mark", default: none) != none { body = bookmark(1, part.mark) + body }
  if part.sort == "cover" { page(margin: 0pt, body) } else if part.sort == "cards" {
    // Pages whose settings are all alike share what Typst has laid out, such as each digit.
    page(furniture(part.page, part.head) + body)
  } else { page(background: if part.folio { flowing(part.head) }, body) }
}

#if "measure" in data { page(context [#metadata(here().page() - 1) <measured>]) }
