// A user's own pages. Markdown arrives as blocks of data, so none of it is ever read as Typst.
#import "style.typ": data, described, style, titled

// Inter is packaged without italics, so its words are slanted. Large print has none at all.
#let emphasised(words, has-italic) = if data.style.large_print {
  text(weight: 600, words)
} else if has-italic { text(style: "italic", words) } else {
  show regex("[^\s/-]{1,30}[/-]*"): word => box(skew(ax: -10deg, origin: bottom + left, word))
  words
}

#let spans(list, has-italic) = for span in list {
  let body = span.text
  if span.strong { body = text(weight: 800, body) }
  if span.emphasis { body = emphasised(body, has-italic) }
  if span.struck { body = strike(stroke: style.hairline + style.ink, body) }
  if span.link != none and data.style.screen { link(span.link, body) } else { body }
}

// As large as it stays sharp, at 300 pixels to the inch, and no larger than `width` by `height`.
#let picture(picture, width, height) = context {
  // A file that states no resolution measures a point to the pixel.
  let pixels = measure(image(picture.file))
  let scale = calc.min(72 / 300, width / pixels.width, height / pixels.height)
  described(picture.alt, image(picture.file, width: scale * pixels.width))
}

#let blocks(items, has-italic, depth: 0) = for item in items {
  let within(items) = blocks(items, has-italic, depth: depth + 1)
  if item.sort == "heading" {
    let size = (style.heading, 1.25 * style.body).at(item.depth - 1, default: style.body)
    block(sticky: true, above: 2.3em, below: 1.1 * size, titled(item.depth, item.text, {
      set par(leading: 0.45em)
      text(size, weight: 800, spans(item.spans.map(span => span + (emphasis: false)), has-italic))
    }))
  } else if item.sort == "paragraph" {
    par(spans(item.spans, has-italic))
  } else if item.sort == "list" {
    let look = (tight: false, spacing: 1.1em, body-indent: 0.7em)
    set block(spacing: 1.1em) if depth > 0
    set par(spacing: 1.1em) if depth > 0
    let items = item.items.map(items => { set par(spacing: 1.1em); within(items) })
    if item.start == none { list(..look, marker: ("•", "–"), ..items) } else {
      enum(..look, start: item.start, ..items)
    }
  } else if item.sort == "quote" {
    pad(left: 1pt, block(inset: (left: 1em, y: 0.3em), stroke: (left: 1.5pt + style.pale), within(item.blocks)))
  } else if item.sort == "table" {
    let cell(cell) = align((left: left, center: center, right: right).at(cell.side), within(cell.blocks))
    let (head, ..rows) = item.rows.map(row => row.map(cell))
    let rule = (_, row) => (bottom: style.hairline + if row == 0 { style.ink } else { style.pale })
    table(columns: head.len(), inset: 0.6em, stroke: rule, table.header(..head), ..rows.flatten())
  } else if item.sort == "picture" {
    layout(room => block(width: 100%, breakable: false, align(center, {
      picture(item, room.width, 0.8 * room.height)
      if item.caption != "" { block(above: 0.9em, text(style.small, fill: style.quiet, item.caption)) }
    })))
  } else { align(center, line(length: 25%, stroke: style.hairline + style.ink)) }
}

#let own(part) = {
  set par(leading: 0.8em, spacing: 1.6em)
  // A word or an address may be longer than a line.
  let widest = 0.6 * data.page.width * 1pt
  show regex("[^\s/-]{16,}"): word => context if measure(word).width > widest {
    word.text.clusters().map(box).join()
  } else { word }
  let body = blocks(part.blocks, part.has_italic)
  if part.centred { v(1fr) + pad(x: 8%, align(center, body)) + v(2.5fr) } else { body }
}
