# The sentences of walk-throughs and hints.
techniques:
  nurikabe:
    finished-island: The {clue} in row {row}, column {column} has all its cells. Paint the cells beside
      it.
    between-islands: The cell in row {row}, column {column} touches two islands, which may not join. Paint
      it.
    walled-in: The cell in row {row}, column {column} is walled in and has no clue. Paint it.
    near-pool: Painting the cell in row {row}, column {column} would fill a 2x2 block, so it stays white.
    island-exit: The {clue} in row {row}, column {column} needs more cells and has only one way to grow.
      That cell stays white.
    stray-exit: The white cell in row {row}, column {column} must join a clue and has only one way out.
      That cell stays white.
    sea-exit: The painted cells at row {row}, column {column} must join the rest of the sea, and have
      only one way out. Paint the cell that leads out.
    island-corner: The {clue} in row {row}, column {column} needs one more cell and has two choices. Either
      way it will touch the cell between them, so paint that.
    out-of-reach: No island can stretch as far as row {row}, column {column}. Paint that cell.
    just-enough-room: The {clue} in row {row}, column {column} has just enough room, so all of it stays
      white.
    sea-cut: If the cell in row {row}, column {column} were white, the sea would be cut in two. Paint
      it.
    claimed-white: Only the {owner} in row {owner_row}, column {owner_column} can reach the white cell
      in row {row}, column {column}. What it must cross on the way stays white; what no island can then
      use is painted.
    pool-draws-island: The 2x2 block from row {row}, column {column} needs a white cell, and only the
      {owner} in row {owner_row}, column {owner_column} can reach it. What it must cross on the way stays
      white; what no island can then use is painted.
    island-bottleneck: The {clue} in row {row}, column {column} cannot grow to its size without one certain
      cell. That cell stays white.
    every-shape: The {clue} in row {row}, column {column} can take only a few shapes that break no rule.
      A cell that is white with each of them stays white; one painted with each is painted.
    suppose: Suppose that the cell in row {row}, column {column} were {supposed}. {consequences}Then {contradiction}.
      So that cell is {concluded}.
  nurimeizu:
    marked-room: The room at row {row}, column {column} holds a mark, so it stays white.
    whole-room: A room has one colour, so the cell in row {row}, column {column} is like the rest of its
      room.
    white-block: If the room at row {row}, column {column} were white, a 2x2 block would be all white.
      Paint the room.
    painted-block: Painting the room at row {row}, column {column} would fill a 2x2 block, so it stays
      white.
    white-exit: All white cells must join up, and the room at row {row}, column {column} is the only way
      out for those beside it. It stays white.
    walled-in: Paint shuts the room at row {row}, column {column} off from the white cells, so it is painted
      too.
    paint-reaches-rim: White may not ring any paint, so all paint leads to the edge of the grid, diagonal
      steps allowed. For the paint next to the room at row {row}, column {column}, that room is the only
      way on. Paint it.
    closes-loop: If the room at row {row}, column {column} were white, the white cells would form a loop.
      Paint it.
    cuts-maze: Painting the room at row {row}, column {column} would cut the white cells in two, so it
      stays white.
    route-way: The route passes {place}. It cannot enter paint, a triangle or a dead end, nor touch itself,
      so it has no way to spare there. Each room that it must use stays white.
    route-never-branches: If the room at row {row}, column {column} were white, it would join two parts
      of the route, and so be on it. The route would then branch or pass a triangle. Paint the room.
    route-bottleneck: 'The route cannot link S, G and all the circles without the cell in row {row}, column
      {column}: every other way is shut by paint, a triangle or the route itself. That room stays white.'
    no-short-cut: If the room at row {row}, column {column} were white, it would join S to G, and the
      route would miss {place}. Paint the room.
    side-passage: If the room at row {row}, column {column} were white, a white path through it would
      link two parts of the route, and so be on it. The route would then branch or pass a triangle. Paint
      the room.
    loose-ends: The loose ends of the route must pair up. An odd number of them lie on one side of the
      cell in row {row}, column {column}, their only way out. That room stays white.
    suppose: Suppose that the cell in row {row}, column {column} were {supposed}. {consequences}Then {contradiction}.
      So that cell is {concluded}.
  pento:
    finished-island: The {clue} in row {row}, column {column} has all its cells. Paint the cells beside
      it.
    between-islands: The cell in row {row}, column {column} touches two islands, which may not join. Paint
      it.
    walled-in: The cell in row {row}, column {column} is walled in and has no clue. Paint it.
    near-pool: Painting the cell in row {row}, column {column} would fill a 2x2 block, so it stays white.
    island-exit: The {clue} in row {row}, column {column} needs more cells and has only one way to grow.
      That cell stays white.
    stray-exit: The white cell in row {row}, column {column} must join a clue and has only one way out.
      That cell stays white.
    sea-exit: The painted cells at row {row}, column {column} must join the rest of the sea, and have
      only one way out. Paint the cell that leads out.
    only-placement: The {clue} in row {row}, column {column} fits in only one way. Its cells stay white;
      paint those beside it.
    few-placements: The {clue} in row {row}, column {column} fits in only {ways} ways. A cell in all of
      them stays white, and a cell beside all of them is painted.
    out-of-reach: However the islands lie, none can cover the cell in row {row}, column {column}. Paint
      it.
    sea-cut: If the cell in row {row}, column {column} were white, the sea would be cut in two. Paint
      it.
    many-placements: The {clue} in row {row}, column {column} fits in {ways} ways, but they have something
      in common. A cell in all of them stays white, and a cell beside all of them is painted.
    claimed-white: Only the {clue} in row {row}, column {column} can cover the white cell in row {other_row},
      column {other_column}, so it must. A cell in all the ways that are left stays white. One that is
      beside them all, or that no island can now cover, is painted.
    pool-draws-island: The 2x2 block from row {other_row}, column {other_column} needs a white cell, and
      only the {clue} in row {row}, column {column} can reach it. A cell in all the ways that are left
      stays white. One that is beside them all, or that no island can now cover, is painted.
    spoils-the-sea: The {clue} in row {row}, column {column} fits in {ways} ways, but some would cut the
      sea in two or leave a 2x2 block painted. A cell in all the ways that are left stays white. One that
      is beside them all, or that no island can now cover, is painted.
    rival-placements: The {clue} in row {row}, column {column} fits in {ways} ways, but some would leave
      no room for the {other} in row {other_row}, column {other_column}. A cell in all the ways that are
      left stays white. One that is beside them all, or that no island can now cover, is painted.
    suppose: Suppose that the cell in row {row}, column {column} were {supposed}. {consequences}Then {contradiction}.
      So that cell is {concluded}.
  tapa-islands:
    finished-island: The island of the clue {clue} in row {row}, column {column} is as large as its clue
      allows. Paint the cells beside it.
    between-islands: The cell in row {row}, column {column} would join two clues in one island. Paint
      it.
    near-pool: Painting the cell in row {row}, column {column} would fill a 2x2 block, so it stays white.
    only-pattern: The painted runs of the clue {clue} in row {row}, column {column} can lie around it
      in only one way, which settles every cell around it.
    island-exit: The island of the clue {clue} in row {row}, column {column} needs more cells and has
      only one way to grow. That cell stays white.
    sea-exit: The painted cells at row {row}, column {column} must join the rest of the sea, and have
      only one way out. Paint the cell that leads out.
    few-patterns: The painted runs of the clue {clue} in row {row}, column {column} can lie around it
      in only a few ways. A cell painted in all of them is painted; one white in all stays white.
    many-patterns: The painted runs of the clue {clue} in row {row}, column {column} can lie around it
      in many ways, but these cells have the same colour in all of them.
    sea-cut: If the cell in row {row}, column {column} were white, the sea would be cut in two. Paint
      it.
    pattern-and-area: Some ways to paint the runs of the clue {clue} in row {row}, column {column} would
      fill a 2x2 block, or make its island too small, too large or touch another. These cells have the
      same colour in all the other ways.
    every-shape: Only a few islands fit the clue {clue} in row {row}, column {column}, with its runs around
      it, no 2x2 block filled and the sea in one piece. These cells have the same colour with all of them.
    suppose: Suppose that the cell in row {row}, column {column} were {supposed}. {consequences}Then {contradiction}.
      So that cell is {concluded}.
  word:
    finished-island: The {clue} in row {row}, column {column} has all its cells. Paint the cells beside
      it.
    between-islands: The cell in row {row}, column {column} touches two islands, which may not join. Paint
      it.
    walled-in: The cell in row {row}, column {column} is walled in and has no clue. Paint it.
    near-pool: Painting the cell in row {row}, column {column} would fill a 2x2 block, so it stays white.
    island-exit: The {clue} in row {row}, column {column} needs more cells and has only one way to grow.
      That cell stays white.
    only-word: Of the words not yet used, only {word} has the {letter} in row {row}, column {column}.
      That is its word.
    spell-word: '{word} can be written in its island in only one way: {spelling}.'
    stray-exit: The white cell in row {row}, column {column} must join a clue and has only one way out.
      That cell stays white.
    sea-exit: The painted cells at row {row}, column {column} must join the rest of the sea, and have
      only one way out. Paint the cell that leads out.
    only-letter: '{word} needs a given letter, and of those that are still free it has only the {letter}
      in row {row}, column {column}. That is its letter.'
    word-exit: Whichever word has the {letter} in row {row}, column {column}, it needs more cells and
      has only one way to grow. That cell stays white.
    middle-letter: The {letter} in row {row}, column {column} cannot be the first or last letter of its
      word, so it needs a letter on two sides. Only two cells beside it are free, and both stay white.
    too-far: 'Count the steps from each given letter to the far end of its word: none gets to the cell
      in row {row}, column {column}. Paint it.'
    only-placement: The {clue} in row {row}, column {column} fits in only one way. Its cells stay white;
      paint those beside it.
    closed-island: The island of the {letter} in row {row}, column {column} is closed. Of the words not
      yet used, only {word} can be written in it.
    few-placements: The {clue} in row {row}, column {column} fits in only {ways} ways. A cell in all of
      them stays white, and a cell beside all of them is painted.
    out-of-reach: However the islands lie, none can cover the cell in row {row}, column {column}. Paint
      it.
    sea-cut: If the cell in row {row}, column {column} were white, the sea would be cut in two. Paint
      it.
    only-word-that-fits: Of the words not yet used, only {word} has room to run through the {letter} in
      row {row}, column {column}.
    only-room-for-word: Of the given letters that are still free, {word} has room to run through only
      the {letter} in row {row}, column {column}.
    many-placements: The {clue} in row {row}, column {column} fits in {ways} ways, but they have something
      in common. A cell in all of them stays white, and a cell beside all of them is painted.
    claimed-white: Only the {clue} in row {row}, column {column} can cover the white cell in row {other_row},
      column {other_column}, so it must. A cell in all the ways that are left stays white. One that is
      beside them all, or that no island can now cover, is painted.
    pool-draws-island: The 2x2 block from row {other_row}, column {other_column} needs a white cell, and
      only the {clue} in row {row}, column {column} can reach it. A cell in all the ways that are left
      stays white. One that is beside them all, or that no island can now cover, is painted.
    spoils-the-sea: The {clue} in row {row}, column {column} fits in {ways} ways, but some would cut the
      sea in two or leave a 2x2 block painted. A cell in all the ways that are left stays white. One that
      is beside them all, or that no island can now cover, is painted.
    rival-placements: The {clue} in row {row}, column {column} fits in {ways} ways, but some would leave
      no room for the {other} in row {other_row}, column {other_column}. A cell in all the ways that are
      left stays white. One that is beside them all, or that no island can now cover, is painted.
    suppose: Suppose that the cell in row {row}, column {column} were {supposed}. {consequences}Then {contradiction}.
      So that cell is {concluded}.
  full:
    unequal-neighbours: The {clue} in row {row}, column {column} is white, and an island shows one number
      throughout. Paint the other numbers beside its island.
    finished-island: The island of the {clue} in row {row}, column {column} has all its cells. Paint the
      cells beside it.
    near-pool: Painting the cell in row {row}, column {column} would fill a 2x2 block, so it stays white.
    island-exit: The island of the {clue} in row {row}, column {column} needs more cells, and only one
      more {clue} lies beside it. That cell stays white.
    too-few: The {clue} in row {row}, column {column} cannot join enough other {clue}s to make an island.
      Paint it, and any that it could join.
    just-enough: The white {clue} in row {row}, column {column} can join just enough other {clue}s to
      make its island. They all stay white.
    sea-exit: The painted cells at row {row}, column {column} must join the rest of the sea, and have
      only one way out. Paint the cell that leads out.
    pool-needs-group: A 2x2 block needs a white cell, and only the {clue}s joined to row {row}, column
      {column} can give it one. There are just enough for an island, so they all stay white.
    sea-cut: If the cell in row {row}, column {column} were white, the sea would be cut in two. Paint
      it.
    false-island: The {clue}s joined to row {row}, column {column} are just enough for an island, but
      its painted rim would fill a 2x2 block or be cut off from the sea. Paint them all.
    every-shape: The island of the {clue} in row {row}, column {column} can take only a few shapes without
      filling a 2x2 block or cutting the sea. A cell in all of them stays white; a cell beside all of
      them is painted.
    no-shape: Every island that could hold the {clue} in row {row}, column {column} would be too large,
      fill a 2x2 block with its rim or cut the sea. Paint that cell.
    pool-needs-island: The 2x2 block from row {row}, column {column} needs a white cell, and only a few
      islands could give it one. A cell in all of them stays white; a cell beside all of them is painted.
    suppose: Suppose that the cell in row {row}, column {column} were {supposed}. {consequences}Then {contradiction}.
      So that cell is {concluded}.
  double:
    first-clue: It does not matter which grid is which, so put the {clue} in row {row}, column {column}
      in the {grid} grid.
    touching-clues: The {clue} in row {row}, column {column} touches a clue of the {other} grid, so it
      belongs to the {grid}.
    painted-clue: The {clue} in row {row}, column {column} is under paint in the {other} grid, so it belongs
      to the {grid}.
    clue-by-island: In the {other} grid, the {clue} in row {row}, column {column} would join the island
      of another clue. It belongs to the {grid}.
    half-dealt: The {other} grid has its half of the clues, so all that are left belong to the {grid}.
    finished-island: 'In the {grid} grid: the {clue} in row {row}, column {column} has all its cells.
      Paint the cells beside it.'
    between-islands: 'In the {grid} grid: the cell in row {row}, column {column} touches two islands,
      which may not join. Paint it.'
    walled-in: 'In the {grid} grid: the cell in row {row}, column {column} is walled in and has no clue.
      Paint it.'
    near-pool: 'In the {grid} grid: painting the cell in row {row}, column {column} would fill a 2x2 block,
      so it stays white.'
    island-exit: 'In the {grid} grid: the {clue} in row {row}, column {column} needs more cells and has
      only one way to grow. That cell stays white.'
    stray-exit: 'In the {grid} grid: the white cell in row {row}, column {column} must join a clue and
      has only one way out. That cell stays white.'
    sea-exit: 'In the {grid} grid: the painted cells at row {row}, column {column} must join the rest
      of the sea, and have only one way out. Paint the cell that leads out.'
    island-corner: 'In the {grid} grid: the {clue} in row {row}, column {column} needs one more cell and
      has two choices. Either way it will touch the cell between them, so paint that.'
    no-room: The {other} grid has no room for an island of exactly {clue} at row {row}, column {column}.
      That clue belongs to the {grid}.
    only-clue: The {grid} grid has a white cell, or a 2x2 block in need of one, that only the {clue} in
      row {row}, column {column} can reach. That clue belongs to it.
    out-of-reach: 'In the {grid} grid: no island can stretch as far as row {row}, column {column}. Paint
      that cell.'
    just-enough-room: 'In the {grid} grid: the {clue} in row {row}, column {column} has just enough room,
      so all of it stays white.'
    sea-cut: 'In the {grid} grid: if the cell in row {row}, column {column} were white, the sea would
      be cut in two. Paint it.'
    no-shape: In the {other} grid, every island for the {clue} in row {row}, column {column} would be
      too large, fill a 2x2 block with its rim or cut the sea. That clue belongs to the {grid}.
    claimed-white: 'In the {grid} grid: only the {owner} in row {owner_row}, column {owner_column} can
      reach the white cell in row {row}, column {column}. What it must cross on the way stays white; what
      no island can then use is painted.'
    pool-draws-island: 'In the {grid} grid: the 2x2 block from row {row}, column {column} needs a white
      cell, and only the {owner} in row {owner_row}, column {owner_column} can reach it. What it must
      cross on the way stays white; what no island can then use is painted.'
    island-bottleneck: 'In the {grid} grid: the {clue} in row {row}, column {column} cannot grow to its
      size without one certain cell. That cell stays white.'
    every-shape: 'In the {grid} grid: the {clue} in row {row}, column {column} can take only a few shapes
      that break no rule. A cell that is white with each of them stays white; one painted with each is
      painted.'
    suppose: Suppose that the cell in row {row}, column {column} were {supposed}. {consequences}Then {contradiction}.
      So that cell is {concluded}.

# Words that fill the names in those sentences. Translate what follows each colon.
phrases:
  That would make: That would make
  then: then
  painted: painted
  white: white
  in: in
  circle: circle
  triangle: triangle
  row: row
  column: column
  on its way from: on its way from
  the circle in: the circle in
  the S in: the S in
  the G in: the G in
  first: first
  second: second
  painted in the first grid: painted in the first grid
  painted in the second grid: painted in the second grid
  white in the first grid: white in the first grid
  white in the second grid: white in the second grid
  a clue of the first grid: a clue of the first grid
  a clue of the second grid: a clue of the second grid
  word: word
  word through the: word through the
  or: or
  one cell would have to be both painted and white: one cell would have to be both painted and white
  a 2x2 block would be all painted: a 2x2 block would be all painted
  the sea would be cut in two: the sea would be cut in two
  two clues would share an island: two clues would share an island
  an island would be too large: an island would be too large
  an island would not have enough room: an island would not have enough room
  a white cell could not join any clue: a white cell could not join any clue
  a 2x2 block could not get a white cell: a 2x2 block could not get a white cell
  the room at: the room at
  would have to be both painted and white: would have to be both painted and white
  the 2x2 block from: the 2x2 block from
  would be all painted: would be all painted
  would be all white: would be all white
  the white cells would form a loop through: the white cells would form a loop through
  the white cell in: the white cell in
  would be cut off from other white cells: would be cut off from other white cells
  the route would have to pass the triangle in: the route would have to pass the triangle in
  the route would have to branch at: the route would have to branch at
  the route would be led to: the route would be led to
  and find no way through: and find no way through
  two letters would share an island: two letters would share an island
  a letter's island would not fit in any way: a letter's island would not fit in any way
  no island could cover one of the white cells: no island could cover one of the white cells
  an island would be larger than its clue allows: an island would be larger than its clue allows
  an island could not grow to an area that its clue allows: an island could not grow to an area that its
    clue allows
  the runs of a clue would not fit around it: the runs of a clue would not fit around it
  two islands would need the same word: two islands would need the same word
  a word would have no place: a word would have no place
  an island would show two different numbers: an island would show two different numbers
  an island would not have enough cells of its number: an island would not have enough cells of its number
  one cell would have to be both painted and white in the first grid: one cell would have to be both painted
    and white in the first grid
  a 2x2 block would be all painted in the first grid: a 2x2 block would be all painted in the first grid
  the sea would be cut in two in the first grid: the sea would be cut in two in the first grid
  two clues would share an island in the first grid: two clues would share an island in the first grid
  an island would be too large in the first grid: an island would be too large in the first grid
  an island would not have enough room in the first grid: an island would not have enough room in the
    first grid
  a white cell could not join any clue in the first grid: a white cell could not join any clue in the
    first grid
  a 2x2 block could not get a white cell in the first grid: a 2x2 block could not get a white cell in
    the first grid
  one cell would have to be both painted and white in the second grid: one cell would have to be both
    painted and white in the second grid
  a 2x2 block would be all painted in the second grid: a 2x2 block would be all painted in the second
    grid
  the sea would be cut in two in the second grid: the sea would be cut in two in the second grid
  two clues would share an island in the second grid: two clues would share an island in the second grid
  an island would be too large in the second grid: an island would be too large in the second grid
  an island would not have enough room in the second grid: an island would not have enough room in the
    second grid
  a white cell could not join any clue in the second grid: a white cell could not join any clue in the
    second grid
  a 2x2 block could not get a white cell in the second grid: a 2x2 block could not get a white cell in
    the second grid
  a clue would fit in neither grid: a clue would fit in neither grid
  one grid would have more than half of the clues: one grid would have more than half of the clues
