// Prints nothing. It tells the layout how much room one kind's drawer needs.
#import "style.typ": data, lettering
#import "figure.typ": drawer, key

#show: lettering

#let parts = drawer(data.kind)
#context [#metadata((
  working_grids: parts.at("working-grids", default: 0),
  key_height: if "key" in parts { measure(key(data.kind, data.width)).height.pt() } else { 0 },
)) <measured>]
