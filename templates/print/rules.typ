// A kind's rules and example, as books and sheets print them.
#import "style.typ": prose, style
#import "figure.typ": drawing

#let items(lines, marker, gap: 1.1em) = for (index, line) in lines.enumerate() {
  block(above: gap, below: gap, breakable: false, grid(
    columns: (1.5em, 1fr),
    marker(index + 1), prose(line),
  ))
}

#let numbered(lines, ..options) = items(lines, number => text(weight: 800, str(number)), ..options)

#let bulleted(lines) = items(lines, _ => pad(top: 0.2em, square(size: 0.36em, fill: style.ink)))

#let captioned(figure) = box(stack(
  spacing: 0.8 * style.small,
  drawing(figure),
  align(left, text(style.small, fill: style.quiet, figure.caption)),
))
