// Each figure alone on a page of its own size.
#import "style.typ": data, lettering, style
#import "figure.typ": drawing, key

#set document(date: none)
#show: lettering

#for figure in data.figures {
  page(width: auto, height: auto, margin: 4pt, stack(
    spacing: 12pt,
    drawing(figure),
    ..if figure.key { (key(figure.kind, figure.plan.width),) },
  ))
}
