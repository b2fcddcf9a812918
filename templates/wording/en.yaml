# Every word that nuripress prints. To publish in a language that it lacks, translate the copy that
# `nuripress init` writes, and name it under `wording:` in your config.
# A name in {braces} is filled in; a line may drop its names, but cannot bring in new ones.
# A line with {count} may be split into the language's plural forms: `one:`, `few:`, `other:`...

language: en # a tag such as de or pt-BR

levels:
  easy: Easy
  medium: Medium
  hard: Hard
  expert: Expert
  ungraded: Ungraded

puzzle:
  size: "{width} × {height}"
  answer_page: Answer on page {page}
  hint_page: Hint on page {page}
  hints_page: Hints on page {page}
  puzzle_page: page {page}
  credit: by {author}
  play_online: Play online # Under a QR code.
  clue_grid: Clues
  grid: Grid {grid}
  start: S
  goal: G

book:
  copyright: © {year} {author}
  rights: All rights reserved. No part of this book may be copied without the publisher’s consent.
  promise: Every puzzle in this book has been proved to have exactly one answer.
  isbn: ISBN {isbn}
  publisher: Published by {publisher}
  volume: Volume {volume}
  series_volume: "{series}, Volume {volume}"
  contents: Contents
  introduction: Introduction
  section: "{level} {kind}"
  guests: Collected Puzzles
  one_puzzle: Puzzle {first}
  puzzles: Puzzles {first}–{last}
  rules_page: The rules are on page {page}.
  how_to_play: How to play {kind}
  example: Example
  example_answer: Its answer
  mistakes: Common mistakes
  tips: Tips
  walk_through: The example, step by step
  walk_through_key: >-
    A dashed line shows where to look. What a step finds is dark, and what was known before is pale.
    A dot or a ring marks a cell that stays white. Rows count from the top, and columns from the
    left: r2c5 is row 2, column 5. Steps of a sort that you have seen are left to you.
  walk_through_end: Carry on in the same way until every cell is settled.
  more_steps: More easy steps, from other puzzles
  techniques:
    medium: "{kind}: medium techniques"
    hard: "{kind}: hard techniques"
    expert: "{kind}: expert techniques"
  techniques_note: >-
    Try these when the easier steps run out. Each picture is a puzzle part of the way through, with
    a dashed line round the place to look.
  picture_key: >-
    Pale cells and small dots are the paint and the white cells found so far. A dashed line shows
    where to look. Dark cells, large dots and rings are what the step finds. r2c5 is row 2, column 5.
  supposition_key: >-
    To suppose is to try one colour in a cell, lightly, until a rule breaks. Follow the numbered
    discs from 1: a black disc would be painted, and a white one would stay white. The dashed line
    shows what breaks. Then rub them all out, and give the first cell its other colour.
  solution: "{title}, step by step"
  hints: Hints
  hints_note: >-
    Each picture shows a puzzle at a place where you may be stuck. If it has marks that you lack,
    find those first. Where a grid’s lines run on, only part of it is shown.
  plain_hints_note: >-
    Each hint is a step from part of the way through its puzzle, so take all the easier steps first.
    Rows count from the top, and columns from the left: r2c5 is row 2, column 5.
  route_key: The grey line is the route so far.
  words_matched: "Matched so far: {words}." # Each word is a `word_at`.
  word_at: "{word} at r{row}c{column}"
  hint_of: Hint {hint} of {hints}
  hint_paint: So {cell} is painted.
  hint_white: So {cell} is white.
  cell: row {row}, column {column}
  cell_in_grid: row {row}, column {column} of grid {grid}
  answers: Answers
  answers_note: Beside each answer’s number is the page of its puzzle.
  notes: Notes

technique_titles: # Over a lesson or a hint. Kinds that share a technique’s name share its title.
  near-pool: No 2 × 2 block
  sea-exit: The sea’s one way out
  sea-cut: Keep the sea in one piece
  finished-island: A finished island
  between-islands: Between two islands
  walled-in: Walled in
  island-exit: One way to grow
  stray-exit: A white cell’s one way out
  island-corner: Round the corner
  out-of-reach: Out of reach
  snug-room: A snug fit
  just-enough-room: Just enough room
  blocked-corner: A corner that would block both ways
  overfull-join: Too much white to join
  shut-out: Out of the sea’s reach
  near-white: White that a near island must take
  near-block: A block that a near island must enter
  shut-in: The only way in
  few-shapes: The last few cells
  crowds-island: Leave an island its room
  bars-the-way: Leave an island its way
  no-ring: No ring of islands
  either-way: The same either way
  rival-shapes: Shapes that leave room for others
  sea-passage: The sea must get past
  many-shapes: Many shapes, one outcome
  claimed-white: Only one island can reach it
  pool-draws-island: A block draws an island
  island-bottleneck: A bottleneck
  every-shape: Try every shape
  only-placement: One way to fit
  few-placements: A few ways to fit
  many-placements: Many ways to fit
  spoils-the-sea: Ways that spoil the sea
  rival-placements: Leave room for a neighbour
  only-word: One word for a letter
  spell-word: Write the word
  only-letter: One letter for a word
  word-exit: A word’s one way to grow
  middle-letter: A middle letter
  too-far: Too far for any word
  closed-island: A closed island
  only-word-that-fits: The one word that fits
  only-room-for-word: The one place for a word
  only-pattern: One way round a clue
  few-patterns: A few ways round a clue
  many-patterns: Many ways round a clue
  pattern-and-area: Runs and island together
  unequal-neighbours: Unequal neighbours
  too-few: Too few alike
  just-enough: Just enough alike
  pool-needs-group: A block needs a group
  false-island: A false island
  no-shape: No shape fits
  pool-needs-island: A block needs an island
  marked-room: A marked room
  whole-room: One room, one colour
  white-block: No white block
  painted-block: No painted block
  white-exit: The maze’s one way out
  paint-reaches-rim: Paint reaches the edge
  closes-loop: No loops
  cuts-maze: Keep the maze in one piece
  mark-way: A mark’s only way
  route-way: The route’s only way
  route-never-branches: The route never branches
  route-bottleneck: A bottleneck on the route
  no-short-cut: No short cut
  side-passage: A side passage
  loose-ends: Loose ends pair up
  no-way-in: No way in
  only-passage: The only passage
  route-fork: A fork in the route
  follow-fork: Follow each way of a fork
  knock-on: One block leads to another
  first-clue: The first clue
  touching-clues: Clues that touch
  painted-clue: A clue under paint
  clue-by-island: A clue beside an island
  half-dealt: Half of the clues
  no-room: No room in one grid
  only-clue: The one clue that can reach
  suppose: Suppose, and see what breaks

cover:
  count: "{count} puzzles"
  level_range: "{easiest} to {hardest}"
  back: >-
    Pick up a pencil and shade your way in. The rules take a minute to learn, a worked example
    shows you how to begin, and every puzzle has exactly one answer, printed at the back.
  short_back: Pick up a pencil and shade your way in. Every puzzle has exactly one answer.
  large_print: Large print

# What a screen reader says for the pictures in a book for tablets.
spoken:
  cover: The cover of {title}
  diagram: A diagram of a grid.
  puzzle: "{kind}. Columns: {width}. Rows: {height}."
  clue: "Row {row}, column {column}: {clue}."
  rooms: "The rooms of row {row}, cell by cell: {rooms}."
  words: "The words: {words}."
  start: start
  goal: goal
  circle: circle
  triangle: triangle
  answer: A solved grid.
  painted:
    one: In row {row}, column {columns} is painted.
    other: In row {row}, columns {columns} are painted.

sheet:
  mixed: Shading Puzzles
  name: Name
  date: Date
  answers: "{title}: answers"
  recipe: "{kind} · {size} · {level} · code {code}"
  # Words of three letters, no two alike, that join a spelling list whose own are all long.
  short_words: sun, fox, jam, web, cup, sky, pig, hat, bed, owl, van, zip, mud, key, log, ice
  recipe_any_size: "{kind} · {level} · code {code}"

column: # A puzzle as `syndicate` gives it to a newspaper.
  yesterday: Yesterday’s answer
  earlier: Answer for {date}
  rules:
    nurikabe: >-
      Paint a sea, all in one piece and with no 2 × 2 block, so that each white island holds one number
      and has that many cells. Cells join only along a side.
    nurimeizu: >-
      Paint whole rooms, but none with a mark, to leave one white maze with no loop. No 2 × 2 block is
      all one colour. The route from S to G passes every circle and no triangle.
    pento: >-
      Paint a sea, all in one piece and with no 2 × 2 block, so that each white island holds one letter
      and has that letter’s shape, which may be turned or mirrored.
    tapa-islands: >-
      Paint a sea, all in one piece and with no 2 × 2 block. A clue stays white, and gives the runs of
      paint in the eight cells around it. An island holds one clue at most, and one of that clue’s
      numbers is its size.
    word: >-
      Paint a sea, all in one piece and with no 2 × 2 block. Each white island holds one given letter,
      and spells a word of the list along a path that may bend. Every word is used once.
    full: >-
      Paint a sea, all in one piece and with no 2 × 2 block, so that all the numbers in each white
      island give its size. Cells join only along a side.
    double: >-
      Give half of the numbers to each grid, in their places. In each, paint a sea, all in one piece and
      with no 2 × 2 block, so that each white island holds one number and has that many cells.

site: # The daily site, round its puzzles.
  learn: Learn
  learn_intro: Each page has a puzzle’s rules, a worked example and a lesson to play for each technique.
  learn_kind: Learn to solve {kind}
  techniques: Techniques
  techniques_intro: Each lesson is a puzzle that is partly solved. Find the next move, or have it explained.
  more_like: More puzzles like this
  earlier_answers: Answers for {date}
  find: Find a puzzle
  kind: Kind
  level: Level
  progress: Progress
  any_kind: All kinds
  any_level: All levels
  any_progress: All puzzles
  new: Not begun
  begun: Begun
  solved: Solved
  nothing_found: No puzzle here matches.
  unread: >-
    This search could not read every month. It needs a connection, and does not work on a page
    that was opened as a file. Each month below has a search of its own.
  look_further: Look further back
  months: By month
  new_day: A new puzzle is out. Play it now.
  not_found: Page not found
  not_found_text: There is nothing at this address. A day that is still to come has no page yet.
  offline: You are offline
  offline_text: This page needs a connection. The days that you have opened before can still be played.

web:
  number: No. {number}
  dateline: No. {number} · {date}
  headline: "{title} {dateline}"
  caption: "{kind}, {level}, {size}"
  dates: # Left as they are, these follow the custom of the language.
    date: "{weekday} {day} {month} {year}"
    short_date: "{day} {month}"
    month: "{month} {year}"
    weekday: "{weekday}"
    first_day: "1" # the {day} with which a month begins
  latest: Latest
  archive: Archive
  recent: Recent puzzles
  soon: Coming soon
  begins: The first puzzle appears on {date}.
  atom: Atom feed
  json_feed: JSON Feed
  play: Play online
  puzzles_pdf: Puzzles to print (PDF)
  answers_pdf: Answers (PDF)
  earlier_answers: Answers for {date} (PDF)
  answers_tomorrow: The answers appear the next day.
  rules: How to play
  source: "Source: {source}"
  open_link: Open on puzz.link
  needs_script: Turn on JavaScript to play here, or print this page.
  shapes: The twelve shapes
  words: Words
  letters: Letters
  clue_grid: Clue grid
  grid: Grid {number}
  circle: circle
  triangle: triangle
  tools: What a tap does
  paint: Paint
  mark_white: White
  write: Letter
  claim: Number
  undo: Undo
  redo: Redo
  check: Check
  hint: Hint
  pause: Pause
  resume: Resume
  dismiss: Close
  zoom_in: Zoom in
  zoom_out: Zoom out
  erase: Erase the letter
  placed: (in the grid)
  start_again: Start again
  begin_trial: Try something
  on_trial: New marks are on trial.
  keep_trial: Keep
  discard_trial: Discard
  figures:
    time: Time
    hints: Hints
    streak: Days in a row
  share: Share
  another: Another like this
  aids: Aids
  settings:
    cycle: A tap goes round paint, white and blank
    counts: Count the cells of each island
    dim: Dim the clues that are finished
    errors: Show a broken rule at once
    timer: Show the timer
  progress: Your progress
  about_progress: >-
    Your marks and times are kept in this browser alone. To go on elsewhere, save them to a file and
    load it there.
  save_progress: Save to a file
  load_progress: Load a file
  shape_names: # for screen readers
    "F": "F: a column of three, with a cell right of its top and a cell left of its middle"
    "I": "I: a row of five"
    "L": "L: a row of four, with a cell above one end"
    "N": "N: a row of two, then a row of three that starts under its last cell"
    "P": "P: a 2 × 2 block, with one more cell under it"
    "T": "T: a row of three, with a column of two under its middle"
    "U": "U: a row of three, with a cell above each end"
    "V": "V: a column of three and a row of three that share an end"
    "W": "W: a staircase that goes down, right, down and right"
    "X": "X: a cell, with one on each of its four sides"
    "Y": "Y: a row of four, with a cell above the third"
    "Z": "Z: a column of three, with a cell left of its top and a cell right of its foot"
  controls: Mouse, touch and keys
  help:
    - Tap or click a cell to mark it, and again to change or clear it. Only the painting is judged.
    - Choose Paint or White under the grid. A right click uses the other one.
    - >-
      Drag to mark several cells; with a finger, rest on the first one before you drag. A swipe
      scrolls, and two fingers zoom.
    - >-
      The arrow keys move, Space paints, a full stop marks white and Backspace clears. Shift with an
      arrow carries the last mark along. Ctrl+Z undoes, and Ctrl+Y redoes.
  help_letters: >-
    Choose Letter to pick a cell without marking it. Then type, or tap a letter under the grid. The
    cursor moves on, along white cells if it can. Press a key again for its accented letters.
  help_claim: >-
    Choose Number, or press +, to note which grid a number belongs to. Only the painting is judged,
    and either grid may hold either half.
  player:
    solved: Solved!
    not_yet: Not yet. {fault}
    see:
      cell: See row {row}, column {column}.
      in_grid: See row {row}, column {column} of grid {number}.
    sound: No rule is broken so far. Check judges only the cells that are marked, painted or white.
    pick_cell: First pick the cell to write in.
    show_answer: Show the answer
    hide_answer: Hide the answer
    answer_shown: This is the answer. Your own marks are kept.
    cell: row {row}, column {column}
    painted: painted
    white: white
    claimed: belongs to this grid
    room:
      one: room {number}, of {count} cell
      other: room {number}, of {count} cells
    island_count:
      one: its island has {count} cell so far
      other: its island has {count} cells so far
    on_trial: on trial
    at_fault: at fault
    hints:
      right: Everything so far is right.
      wrong:
        one: "{count} cell is marked wrongly."
        other: "{count} cells are marked wrongly."
      exchanged: Your two grids have changed places, to match the hints.
      go_back: Go back to when it was right
      gone_back: This is the last position that was right.
      ask_wrong: Show where
      clear_wrong: Clear what is wrong
      ask_where: Where next?
      look:
        cell: Look around row {row}, column {column}.
        in_grid: Look around row {row}, column {column} of grid {number}.
      ask_why: Explain
      ask_move: Make the move
      ask_more: Another hint
      understood: Understood
      bare: No technique that these hints know goes further, so this cell comes from the answer.
    lesson:
      task:
        one: Start from what is outlined. There is {count} cell to mark.
        other: Start from what is outlined. There are {count} cells to mark.
      named: "{word} runs through row {row}, column {column}."
      name_word: Which word runs through the outlined letter?
      other_word: It is not {word}. Try another.
      done: That is the step.
    share:
      timed: "{puzzle}: solved in {time}, without hints."
      with_hints:
        one: "{puzzle}: solved in {time}, with {count} hint."
        other: "{puzzle}: solved in {time}, with {count} hints."
      untimed: "{puzzle}: solved."
      copied: Copied. Paste it wherever you like.
      selected: The line is selected, ready to copy.
    transfer:
      loaded:
        one: Progress on {count} puzzle is loaded.
        other: Progress on {count} puzzles is loaded.
      nothing_new: This browser is already as far on as that file.
      foreign: That is not a file of puzzle progress. Choose one that was saved from this page.
      newer: That file was saved by a newer page. Load it on the latest puzzle.
      no_room: This browser has no room for the progress, or may not keep it.
    faults:
      pool: A 2 × 2 block is wholly painted.
      split_sea: The sea is in more than one piece.
      shared_island: An island holds more than one clue.
      empty_island: An island holds no clue.
      island_size: An island is the wrong size.
      island_shape: An island is the wrong shape.
      mixed_island: An island shows different numbers.
      runs: The paint around a clue does not match its numbers.
      no_letter: Some white cells have no letter.
      no_word: An island spells no word that is left in the list.
      unused_word: A word has not been used.
      no_number: An island holds no number that gives its size.
      number_twice: One number is doing the work of two.
      uneven_split: Each grid must use half of the numbers.
      white_block: A 2 × 2 block is wholly white.
      split_maze: The white cells are in more than one piece.
      loop: The white cells form a loop.
      missed_circle: The route misses a circle.
      met_triangle: The route passes a triangle.

explain:
  legend: r3c4 is row 3, column 4.
  legend_grids: r3c4 is row 3, column 4; r3c4/2 is that cell in the second grid.
  paint: Paint {cells}.
  white: Leave white {cells}.
  solved: "Solved in {steps}: {level}, score {score}."
  stuck: "Ungraded: the techniques go no further than these {steps}."
  multiple: "Ungraded: the puzzle has more than one answer. `nuripress solve` shows two."
  none: "Ungraded: the puzzle has no answer."
  none_because: "Ungraded: the puzzle has no answer: {fault}."
  words: "Words: {words}"
  one_answer: One answer
  another: Another
  in_grid: "{answer}, grid {grid}"
  differences: "{painted} painted, {white} white"
  write: Write {letters}.
  letter: "{letter} in {cell}"
  signs: >-
    In a grid, {painted} is painted and {white} is white. A step paints {to_paint} and leaves
    {to_whiten} white, because of the cells in {because}.

hint:
  mistake:
    one: "{count} mark is wrong, shown between ! signs: {cells}"
    other: "{count} marks are wrong, shown between ! signs: {cells}"
  right: Every mark so far is right.
  solved: Solved!
  stuck: None of the techniques finds a next step.
  multiple: "No hint: the puzzle has more than one answer. `nuripress solve` shows two."
  none: "No hint: the puzzle has no answer. `nuripress solve` says why, if that is plain."
  undecided: "No hint: the search ran out of steps before it had counted the puzzle’s answers."
  first_clue:
    first: >-
      Either grid could have held the {clue} in row {row}, column {column}, but your marks fit only
      if it is in the first.
    second: >-
      Either grid could have held the {clue} in row {row}, column {column}, but your marks fit only
      if it is in the second.

counts:
  steps: {one: "{count} step", other: "{count} steps"}
  islands: {one: "{count} island", other: "{count} islands"}
  words: {one: "{count} word", other: "{count} words"}
  letters: {one: "{count} given letter", other: "{count} given letters"}
  cells: {one: "{count} cell", other: "{count} cells"}
  painted: {one: "{count} painted cell", other: "{count} painted cells"}
  clues: {one: "{count} clue", other: "{count} clues"}
  rooms: {one: "{count} room", other: "{count} rooms"}
  marks: {one: "{count} mark", other: "{count} marks"}
  maze: "{rooms}, {marks}, {painted}, a route of {route}"
  in_each_grid: "{islands} in each grid"

faults: # Why an answer is wrong, or a puzzle has none.
  not_a_grid: the answer is not a grid of {width}x{height}
  stray_sign: "the answer holds something other than # and ."
  pool: a 2x2 block is all painted, from row {row}, column {column}
  split_sea: the sea at row {row}, column {column} is cut off from the sea at row {other_row}, column {other_column}
  painted_clue: the clue at row {row}, column {column} is painted
  shared_island: the clues at row {row}, column {column} and row {other_row}, column {other_column} share an island
  empty_island: the island at row {row}, column {column} has no clue
  island_size: the island at row {row}, column {column} has {cells}, not {wanted}
  touching_clues: the clues at row {row}, column {column} and row {other_row}, column {other_column} touch
  oversized_clue: the clue {clue} at row {row}, column {column} is larger than the grid's {cells}
  overfull: the islands need {needed} cells, but there are only {room}
  no_clues: there are no clues, so the sea would fill a 2x2 block
  white_block: a 2x2 block is all white, from row {row}, column {column}
  room_block: one room fills the 2x2 block from row {row}, column {column}
  marked_block: marked rooms fill the 2x2 block from row {row}, column {column}
  split_room: the room at row {row}, column {column} is only partly painted
  painted_mark: the mark at row {row}, column {column} is painted
  loop: the white cells make a loop through row {row}, column {column}
  split_maze: the white cell at row {row}, column {column} is cut off from G
  missed_circle: the route misses the circle at row {row}, column {column}
  met_triangle: the route passes the triangle at row {row}, column {column}
  island_shape: the island at row {row}, column {column} is not the pentomino {letter}
  oversized_shape: the pentomino {letter} at row {row}, column {column} does not fit in the grid
  runs: the painted runs around row {row}, column {column} are {found}, not {runs}
  no_runs: the painted runs around row {row}, column {column} are none, not {runs}
  oversized_runs: the runs {runs} do not fit around row {row}, column {column}
  changed_letter: the {given} at row {row}, column {column} is answered as {letter}
  island_count: the answer has {islands} for {words}
  no_word: the island at row {row}, column {column} spells none of the words
  word_twice: the word of the island at row {row}, column {column} is used by another island
  word_count: there are {words} for {letters}
  unused_letter: no word has the {letter} given at row {row}, column {column}
  unused_word: no letter of {word} is given
  wrong_number: the {number} at row {row}, column {column} lies in an island of {cells}
  oversized_block: every number in the 2x2 block from row {row}, column {column} is larger than the grid
  not_two_grids: the answer is not two grids of {width}x{height}
  unshared_clues: the two grids do not share out the puzzle's clues
  uneven_split: the first grid has {clues} and the second {others}
  first_clue: the first grid does not hold the first clue
  in_first_grid: in the first grid, {fault}
  in_second_grid: in the second grid, {fault}
  odd_clues: "{clues} cannot be split evenly between two grids"

kinds:
  nurikabe:
    title: Nurikabe
    credit: Nurikabe was invented by Renin, and first printed by Nikoli in 1991.
    rules:
      - Paint some cells to make a sea. The white cells that are left form islands.
      - >-
        Each island holds exactly one number, which says how many cells it has. Cells with a clue
        are never painted.
      - &sides Cells join only along a side. Two islands may touch at a corner, but never along a side.
      - &sea The sea is all in one piece, and no 2 × 2 block of cells is wholly painted.
    question_mark: A question mark stands for any number.
    mistakes:
      - &corner Joining the sea across a corner. Painted cells that meet only at a corner are not joined.
      - Forgetting that the numbered cell counts as part of its island.
      - Leaving a white cell that belongs to no number.
    tips:
      - &dots Put a dot in each cell that you know is white. Dots tell you as much as paint does.
      - Begin with the 1s, and with numbers that are one cell apart or meet at a corner.
      - When you are stuck, look for a cell that no island can reach, or a piece of sea with one way out.

  nurimeizu:
    title: Nurimeizu
    credit: Nurimeizu comes from the Japanese publisher Nikoli.
    rules:
      - >-
        Bold lines cut the grid into rooms. Paint some rooms to make a maze: each room is painted
        whole or left white. A room with S, G, a circle or a triangle stays white.
      - >-
        The white cells are all in one piece and never form a loop. Cells join only along a side,
        not at a corner. Painted cells need not join up.
      - No 2 × 2 block of cells is all painted, or all white.
      - The one route through white cells from S to G passes every circle and no triangle.
    mistakes:
      - Leaving a 2 × 2 block white. The rule holds for both colours.
      - Closing a ring of white cells around some paint, however far around it goes.
      - Walling in a triangle. It is off the route, but still part of the maze.
    tips:
      - Dot every room with a mark first, then look for 2 × 2 blocks with three cells alike.
      - All paint is linked to the edge of the grid, if you count steps across corners.
      - The route enters and leaves each circle, so a circle with only two ways out uses both.

  pento:
    title: Nurikabe Pento
    credit: Nurikabe Pento was invented by Ali Rıza Demirtaş, for the contest OAPC 7 in 2009.
    rules:
      - Paint some cells to make a sea. The white cells that are left form islands of five cells.
      - >-
        Each island holds exactly one letter, and has that letter’s shape in the key. A shape may be
        turned or mirrored, and may appear more than once. Cells with a letter are never painted.
      - *sides
      - *sea
    mistakes:
      - Forgetting mirror images. F, L, N, P and Y can each lie in eight ways.
      - Taking the letter for the middle of its shape. It may be in any of the five cells.
      - *corner
    tips:
      - Begin with letters in tight spots, and with I and X, which can lie in the fewest ways.
      - Try each way that a shape fits. A cell that all of them cover is white.
      - A cell that borders every way of placing a shape is painted.

  tapa-islands:
    title: Tapa Islands
    credit: ""
    rules:
      - Paint some cells to make a sea. The white cells that are left form islands.
      - >-
        A clue cell stays white. Its numbers give the lengths of the runs of paint in the ring of
        eight cells around it, in any order, with at least one white cell between runs.
      - >-
        An island holds one clue cell at most. If it has one, it has as many cells as one of the
        numbers there. An island without a clue may be of any size.
      - *sides
      - *sea
    mistakes:
      - Adding up a clue’s numbers. The island of a clue with 1 and 3 has one cell or three, never four.
      - Painting a cell because no clue can reach it. Here an island needs no clue.
      - *corner
    tips:
      - Begin with clues on the edge, and with large ones. They fit their ring in the fewest ways.
      - Sketch each way that the runs can lie, and keep what all of them share.
      - Unless a clue has a 1, its island must grow, so a cell beside it is white.

  word:
    title: Word Nurikabe
    credit: Word Nurikabe was invented by Bram de Laat in 2011.
    rules:
      - Paint some cells to make a sea. Write a letter in each cell that stays white, to make islands.
      - >-
        Each island spells one word of the list, along a path that steps from side to side and may
        bend or touch itself. Every word is used once.
      - Each island holds exactly one of the given letters, which may be any letter of its word.
      - *sides
      - *sea
    mistakes:
      - Taking a given letter for the start of its word. It may come anywhere in it.
      - Running one word through two given letters.
      - *corner
    tips:
      - Begin with a given letter that only one word has, and cross off each word as you place it.
      - Once you know the word, you know the size of its island.
      - A letter from the middle of a word needs room on two sides.

  full:
    title: Full Nurikabe
    credit: Full Nurikabe was invented by Matúš Demiger, for the World Puzzle Championship of 2016.
    rules:
      - >-
        Every cell shows a number, and any cell may be painted. Paint some to make a sea. The white
        cells that are left form islands.
      - All the cells of an island show the same number, and the island has that many cells.
      - *sides
      - *sea
    mistakes:
      - Trusting a group of equal numbers because it has the right size. It may still be sea.
      - Leaving two different numbers white side by side.
      - *corner
    tips:
      - Begin by painting every group of equal numbers that is too small to be an island.
      - Ring each number that you know is white, and paint the different numbers beside it.
      - Where three cells of a 2 × 2 block are painted, the fourth starts an island.

  double:
    title: Double Nurikabe
    credit: Double Nurikabe was invented by Jiří Hrdina, for the World Puzzle Championship of 2018.
    rules:
      - >-
        The clue grid holds two puzzles. Share its numbers between the two working grids, half to
        each, keeping their places. In each grid the other’s numbers count as empty cells.
      - >-
        In each grid, paint some cells to make a sea. Each island of white cells holds exactly one of
        that grid’s numbers, which says how many cells it has.
      - *sides
      - *sea
    mistakes:
      - Keeping a cell white because the other grid has a number there. It may be painted.
      - Giving one grid more numbers than the other.
      - *corner
    tips:
      - >-
        Give the first number, in reading order, to grid 1, as the answers do. Trace over a pale
        number once you know that it belongs to that grid.
      - Two numbers side by side always go to different grids.
      - A number whose cell is painted in one grid belongs to the other.

# The steps of a solution, by the rules that they use.
steps:
  so: # {so} ends a step, with the cells that it colours.
    paint:
      one: So {paint} is painted.
      other: So {paint} are painted.
    white:
      one: So {white} is white.
      other: So {white} are white.
    both: So {white} must be white, and {paint} painted.
  sea:
    near-pool: >-
      The 2x2 block from {first} to {last} has three painted cells, and may not have four. {so}
    sea-exit:
      one: >-
        The painted cell in row {row}, column {column} must join the rest of the sea, and its only
        way out is {way}. {so}
      other: >-
        A piece of sea with {count} cells must join the rest, and its only way out is {way} from row
        {row}, column {column}. {so}
    sea-cut:
      one: >-
        A white cell in row {row}, column {column} would cut off the painted cell in row
        {other_row}, column {other_column} from the rest of the sea. {so}
      other: >-
        A white cell in row {row}, column {column} would cut off {count} painted cells, the nearest
        in row {other_row}, column {other_column}, from the rest of the sea. {so}
  islands:
    finished-island:
      one: The {clue} in row {row}, column {column} is a whole island, which paint surrounds. {so}
      other: >-
        The {clue} in row {row}, column {column} has all its {count} cells, and may grow no more. {so}
    between-islands: >-
      A white cell in row {row}, column {column} would join the {owner} in
      r{owner_row}c{owner_column} to the {other} in r{other_row}c{other_column}. {so}
    walled-in: >-
      Paint shuts in the cell in row {row}, column {column}, so no island can get to it. {so}
    island-exit:
      one: >-
        The {clue} in row {row}, column {column} needs one more cell, and can only grow {way}. {so}
      other: >-
        The {clue} in row {row}, column {column} needs {count} more cells, and can only grow {way}.
        {so}
    stray-exit:
      one: >-
        The white cell in row {row}, column {column} must join a clue, and its only way out is {way}.
        {so}
      other: >-
        A piece of white with {count} cells must join a clue, and its only way out is {way} from row
        {row}, column {column}. {so}
    island-corner: >-
      The {clue} in row {row}, column {column} needs one more cell: {exits}. Either one touches the
      corner between them. {so}
    blocked-corner: >-
      The {clue} in row {row}, column {column} must grow into {exits}. Either one touches {corner},
      which, if white, would join it to the {owner} in r{owner_row}c{owner_column}. {so}
    overfull-join: >-
      If {place} were white, it would join the {clue} in row {row}, column {column} to more white, and
      make an island of {count} cells. {so}
    snug-room: &room
      one: >-
        The {clue} in row {row}, column {column} needs one more cell, and can reach only one without
        touching another island. {so}
      other: >-
        The {clue} in row {row}, column {column} needs {count} more cells, and can reach just {count}
        without touching another island. {so}
    just-enough-room: *room
    out-of-reach:
      nearest:
        one: >-
          No island can reach row {row}, column {column}. Even the {owner} in
          r{owner_row}c{owner_column}, with one cell to add, cannot get there. {so}
        other: >-
          No island can reach row {row}, column {column}. Even the {owner} in
          r{owner_row}c{owner_column}, with {count} cells to add, cannot get there. {so}
      none-left: Every island is whole, so none can reach row {row}, column {column}. {so}
    island-bottleneck:
      one: Without {place}, the {clue} in row {row}, column {column} could not grow at all. {so}
      other: >-
        Without {place}, the {clue} in row {row}, column {column} would have room for only {count}
        cells. {so}
    crowds-island:
      one: >-
        The {clue} in row {row}, column {column} cannot hold {place}. If that were white, it would
        have to keep off {lost}, and could not grow at all. {so}
      other: >-
        The {clue} in row {row}, column {column} cannot hold {place}. If that were white, it would
        have to keep off {lost}, and would have room for only {count} cells. {so}
    near-white: &claimed
      one: >-
        Only the {owner} in r{owner_row}c{owner_column} can reach the white cell in row {row}, column
        {column}, and it has one cell to add. {outcome}
      other: >-
        Only the {owner} in r{owner_row}c{owner_column} can reach the white cell in row {row}, column
        {column}, and it has {count} cells to add. {outcome}
    claimed-white: *claimed
    near-block: &drawn
      one: >-
        The 2x2 block from {first} to {last} needs a white cell. Only the {owner} in row {owner_row},
        column {owner_column} can reach it, with one cell to add. {outcome}
      other: >-
        The 2x2 block from {first} to {last} needs a white cell. Only the {owner} in row {owner_row},
        column {owner_column} can reach it, with {count} cells to add. {outcome}
    pool-draws-island: *drawn
    sent: # The {outcome} of the four above.
      white: Every way there passes {white}, which must be white.
      paint: It cannot then take {paint} as well, and no other island can, so paint there.
      both: >-
        Every way there passes {white}, which must be white. It cannot then take {paint} as well, and
        no other island can, so paint there.
    bars-the-way:
      white: >-
        Only the {owner} in r{owner_row}c{owner_column} can reach the white cell in row {row}, column
        {column}, and it must go by {ways}. It cannot take {place} too, and another island there would
        bar its way. {so}
      block: >-
        The 2x2 block from {first} to {last} needs a white cell. Only the {owner} in row {owner_row},
        column {owner_column} can reach it, and it must go by {ways}. It cannot take {place} too, and
        another island there would bar its way. {so}
    shut-in:
      white: >-
        Paint in row {row}, column {column} would cut the white cell {stray} off from every clue. {so}
      block: >-
        Paint in row {row}, column {column} would keep every island out of the 2x2 block from {first}
        to {last}, which needs a white cell. {so}
    shut-out:
      one: White shuts in {cells}, so paint there could not join the sea. {so}
      other: White shuts in {cells}, so paint in any of them could not join the sea. {so}
    either-way:
      island: >-
        The {clue} in row {row}, column {column} must grow into {ways}. Whichever it takes, the sea
        can then stay in one piece only through {needed}. {so}
      block: >-
        The 2x2 block from {first} to {last} needs a white cell: {ways}. Whichever it is, the sea can
        then stay in one piece only through {needed}. {so}
    no-ring:
      rim: >-
        The {clue} in row {row}, column {column} touches the edge, by itself or through islands that
        meet at corners. Growing into {barred} would link it a second time, and cut the sea in two.
        {outcome}
      ring: >-
        If the {clue} in row {row}, column {column} grew into {barred}, white cells that meet at
        sides or corners would close a ring, and cut the sea in two. {outcome}
    confined: # The {outcome} of no-ring.
      white: In the room that is left, it needs {white}, which must be white.
      paint: It can then no longer reach {paint}, and no other island can, so paint there.
      both: >-
        In the room that is left, it needs {white}, which must be white. No island can then reach
        {paint}, so paint there.
    few-shapes: &shapes
      one: >-
        The {clue} in row {row}, column {column} lacks {need}, and can be finished in only one way.
        {verdict}
      other: >-
        The {clue} in row {row}, column {column} lacks {need}, and can be finished in {count} ways.
        {verdict}
    every-shape: *shapes
    rival-shapes:
      one: >-
        The {clue} in row {row}, column {column} lacks {need}. Only one way to finish it leaves the
        islands near it enough room and breaks no rule of the sea. {so}
      other: >-
        The {clue} in row {row}, column {column} lacks {need}. Only {count} ways to finish it leave
        the islands near it enough room and break no rule of the sea. {outcome}
    sea-passage: &passage
      one: >-
        Try each way to finish the {clue} in row {row}, column {column}. Paint what no island can then
        reach, and what the sea needs to stay in one piece. All ways but one fill a 2x2 block, cut the
        sea or crowd an island. {so}
      other: >-
        Try each way to finish the {clue} in row {row}, column {column}. Paint what no island can then
        reach, and what the sea needs to stay in one piece. All ways but {count} fill a 2x2 block, cut
        the sea or crowd an island. {outcome}
    many-shapes: *passage
    agreed: # The {outcome} of the three above.
      white: Each way that works makes {white} white.
      paint: Each way that works paints {paint}.
      both: Each way that works makes {white} white, and paints {paint}.
  ways: # These make up {so} and {failures}, where a step tries each way to lay an island.
    fail:
      pool:
        one: Rule out one way that would fill a 2x2 block with paint.
        other: Rule out {count} ways that would fill a 2x2 block with paint.
      split:
        one: Rule out one way that would cut the sea in two.
        other: Rule out {count} ways that would cut the sea in two.
      stranded:
        one: Rule out one way that would leave a white cell with no island to join.
        other: Rule out {count} ways that would leave a white cell with no island to join.
      too-large:
        one: Rule out one way that would make its island too large.
        other: Rule out {count} ways that would make its island too large.
      cramped:
        one: Rule out one way that would leave its island too little room.
        other: Rule out {count} ways that would leave its island too little room.
      joined:
        one: Rule out one way that would join its island to another clue.
        other: Rule out {count} ways that would join its island to another clue.
    each:
      covers:
        one: Each way covers {cells}, so that cell is white.
        other: Each way covers {cells}, so those cells are white.
      borders:
        one: Each way borders {cells}, so that cell is painted.
        other: Each way borders {cells}, so those cells are painted.
    left:
      covers:
        one: Each way that is left covers {cells}, so that cell is white.
        other: Each way that is left covers {cells}, so those cells are white.
      borders:
        one: Each way that is left borders {cells}, so that cell is painted.
        other: Each way that is left borders {cells}, so those cells are painted.
    last:
      covers:
        one: The way that is left covers {cells}, so that cell is white.
        other: The way that is left covers {cells}, so those cells are white.
      borders:
        one: The way that is left borders {cells}, so that cell is painted.
        other: The way that is left borders {cells}, so those cells are painted.
    only:
      covers:
        one: That way covers {cells}, so that cell is white.
        other: That way covers {cells}, so those cells are white.
      borders:
        one: That way borders {cells}, so that cell is painted.
        other: That way borders {cells}, so those cells are painted.
    lost:
      one: No island can then cover {cells}, so that cell is painted.
      other: No island can then cover {cells}, so those cells are painted.
  pieces:
    only-placement: The {clue} in row {row}, column {column} fits in only one way. {so}
    few-placements: The {clue} in row {row}, column {column} fits in only {count} ways. {so}
    out-of-reach:
      near: >-
        However the islands lie, none covers the cell in row {row}, column {column}. Even the
        {other} in row {other_row}, column {other_column} has no way to cover it. {so}
      finished: >-
        No island can grow any further, so none covers the cell in row {row}, column {column}. {so}
    many-placements: >-
      The {clue} in row {row}, column {column} fits in {count} ways, but they have something in
      common. {so}
    claimed-white:
      one: >-
        Only the {clue} in row {row}, column {column} can cover the white cell in row {other_row},
        column {other_column}, and only one of its {ways} ways does. {so}
      other: >-
        Only the {clue} in row {row}, column {column} can cover the white cell in row {other_row},
        column {other_column}, and only {count} of its {ways} ways do. {so}
    pool-draws-island:
      one: >-
        The 2x2 block from {first} to {last} needs a white cell. Only the {clue} in row {row},
        column {column} can reach it, and only one of its {ways} ways does. {so}
      other: >-
        The 2x2 block from {first} to {last} needs a white cell. Only the {clue} in row {row},
        column {column} can reach it, and only {count} of its {ways} ways do. {so}
    spoils-the-sea: >-
      The {clue} in row {row}, column {column} fits in {count} ways. Picture the paint around each.
      {so}
    rival-placements:
      one: >-
        The {clue} in row {row}, column {column} fits in {ways} ways. Rule out one way that would
        leave no room for the {other} in row {other_row}, column {other_column}. {so}
      other: >-
        The {clue} in row {row}, column {column} fits in {ways} ways. Rule out {count} ways that
        would leave no room for the {other} in row {other_row}, column {other_column}. {so}
  word:
    only-word: >-
      Of the words not yet used, only {word} has the letter {letter}. So that is the word through
      the {letter} in row {row}, column {column}.
    spell-word: "{word} can be written in its island in only one way: {spelling}."
    only-letter: >-
      {word} needs a given letter. Of those that have no word yet, it contains only the {letter} in
      row {row}, column {column}. So it runs through that cell.
    word-exit: >-
      Any word through the {letter} in row {row}, column {column} has at least {count} letters, so
      its island must grow. Its only way out is {way} from {start}. {so}
    middle-letter:
      listed: >-
        The {letter} in row {row}, column {column} is neither first nor last in {words}, so it needs
        a letter on two sides. Only {cells} can hold them. {so}
      wordless: >-
        No word that is left begins or ends with the {letter} in row {row}, column {column}, so it
        needs a letter on two sides. Only {cells} can hold them. {so}
    too-far:
      far:
        one: >-
          No word stretches to row {row}, column {column}. The best try is from the {letter} in row
          {other_row}, column {other_column}: that takes one step, and its word allows at most
          {most}. {so}
        other: >-
          No word stretches to row {row}, column {column}. The best try is from the {letter} in row
          {other_row}, column {other_column}: that takes {count} steps, and its word allows at most
          {most}. {so}
      shut: >-
        No word can get to row {row}, column {column} without crossing paint or touching another
        island. {so}
    closed-island:
      one: >-
        The island of the {letter} in row {row}, column {column} is closed, with one cell. Of the
        words not yet used, only {word} can be written in it.
      other: >-
        The island of the {letter} in row {row}, column {column} is closed, with {count} cells. Of
        the words not yet used, only {word} can be written in it.
    only-word-that-fits: >-
      There is no room to write {rivals} through the {letter} in row {row}, column {column}. Of the
      unused words with that letter, that leaves {word}.
    only-room-for-word:
      one: >-
        {word} needs a given letter, and has no room to run through the one in {cells}. Of those
        that have no word yet, that leaves the {letter} in row {row}, column {column}.
      other: >-
        {word} needs a given letter, and has no room to run through the ones in {cells}. Of those
        that have no word yet, that leaves the {letter} in row {row}, column {column}.
  tapa-islands:
    finished-island:
      one: >-
        The island of the clue {clue} in row {row}, column {column} has one cell, the most that its
        clue allows, so sea surrounds it. {so}
      other: >-
        The island of the clue {clue} in row {row}, column {column} has {count} cells, the most that
        its clue allows, so sea surrounds it. {so}
    between-islands: >-
      A white cell in row {row}, column {column} would join the clues in {first} and {second} in one
      island. {so}
    only-pattern: >-
      The painted runs of the clue {clue} in row {row}, column {column} can lie around it in only
      one way. {so}
    island-exit:
      one: >-
        The island of the clue {clue} in row {row}, column {column} has one cell, an area that its
        clue does not allow. Its only way to grow is {way}. {so}
      other: >-
        The island of the clue {clue} in row {row}, column {column} has {count} cells, an area that
        its clue does not allow. Its only way to grow is {way} from {start}. {so}
    few-patterns: >-
      The painted runs of the clue {clue} in row {row}, column {column} can lie around it in only
      {count} ways. {so}
    many-patterns: >-
      The painted runs of the clue {clue} in row {row}, column {column} can lie around it in {count}
      ways, but these have something in common. {so}
    pattern-and-area: >-
      The painted runs of the clue {clue} in row {row}, column {column} can lie around it in {count}
      ways. {so}
    every-shape:
      one: >-
        Try the runs of the clue {clue} in row {row}, column {column} together with the whole of its
        island. Only one way fills no 2x2 block and leaves the sea in one piece. {so}
      other: >-
        Try the runs of the clue {clue} in row {row}, column {column} together with the whole of its
        island. Only {count} ways fill no 2x2 block and leave the sea in one piece. {so}
    each: # This group and the next three make up {so}.
      paint: Each way paints {paint}.
      white: Each way leaves {white} white.
      both: Each way paints {paint}, and leaves {white} white.
    left:
      paint: Each way that is left paints {paint}.
      white: Each way that is left leaves {white} white.
      both: Each way that is left paints {paint}, and leaves {white} white.
    last:
      paint: The way that is left paints {paint}.
      white: The way that is left leaves {white} white.
      both: The way that is left paints {paint}, and leaves {white} white.
    only:
      paint: That way paints {paint}.
      white: That way leaves {white} white.
      both: That way paints {paint}, and leaves {white} white.
  full:
    unequal-neighbours: >-
      The {clue} in row {row}, column {column} is white, and an island shows one number throughout,
      so no other number beside its island can be white. {so}
    finished-island:
      one: >-
        The white {clue} in row {row}, column {column} is a whole island, so sea surrounds it. {so}
      other: >-
        The island of the {clue} in row {row}, column {column} has all its {count} cells, so sea
        surrounds it. {so}
    island-exit:
      one: >-
        The white {clue} in row {row}, column {column} needs more cells, and its only way to another
        {clue} is {way}. {so}
      other: >-
        The island of the {clue} in row {row}, column {column} has {count} of its {clue} cells, and
        its only way to another {clue} is {way} from {start}. {so}
    too-few:
      one: >-
        The {clue} in row {row}, column {column} has no unpainted {clue} beside it, so it cannot be
        in an island of {clue} cells. {so}
      other: >-
        The {clue} in row {row}, column {column} is in a group of only {count} unpainted {clue}s,
        too few for an island. {so}
    just-enough: >-
      The white {clue} in row {row}, column {column} is in a group of exactly {count} unpainted
      {clue}s, and its island needs them all. {so}
    pool-needs-group:
      one: >-
        The 2x2 block from {first} to {last} needs a white cell, and only the {clue} in row {row},
        column {column} is left to give it one. {so}
      other: >-
        The 2x2 block from {first} to {last} needs a white cell, and only the group of the {clue} in
        row {row}, column {column} can give it one. That group has just the {count} cells that an
        island needs. {so}
    false-island:
      pool:
        one: >-
          If the {clue} in row {row}, column {column} were an island, the paint around it would fill
          the 2x2 block from {first} to {last}. {so}
        other: >-
          The {clue} in row {row}, column {column} is in a group of exactly {count} unpainted
          {clue}s, which is either one island or all sea. If that group were an island, the paint
          around it would fill the 2x2 block from {first} to {last}. {so}
      split:
        one: >-
          If the {clue} in row {row}, column {column} were an island, the painted cell in {first}
          would be cut off from the rest of the sea. {so}
        other: >-
          The {clue} in row {row}, column {column} is in a group of exactly {count} unpainted
          {clue}s, which is either one island or all sea. If that group were an island, the painted
          cell in {first} would be cut off from the rest of the sea. {so}
      mixed:
        one: >-
          If the {clue} in row {row}, column {column} were an island, it would touch the white cell
          in {first}, which shows another number. {so}
        other: >-
          The {clue} in row {row}, column {column} is in a group of exactly {count} unpainted
          {clue}s, which is either one island or all sea. If that group were an island, it would
          touch the white cell in {first}, which shows another number. {so}
    every-shape:
      one: >-
        The island of the {clue} in row {row}, column {column} can be completed in only one way.
        {so}
      other: >-
        The island of the {clue} in row {row}, column {column} can be completed in {count} ways.
        {so}
    no-shape:
      too-large: >-
        Any island through the {clue} in row {row}, column {column} would touch more white cells,
        and so be too large. {so}
      harmful:
        one: >-
          An island could pass through the {clue} in row {row}, column {column} in only one way.
          {failures} No way is left. {so}
        other: >-
          An island could pass through the {clue} in row {row}, column {column} in {count} ways.
          {failures} No way is left. {so}
    pool-needs-island:
      one: >-
        The 2x2 block from {first} to {last} needs a white cell, and an island can give it one in
        only one way. {so}
      other: >-
        The 2x2 block from {first} to {last} needs a white cell, and an island can give it one in
        {count} ways. {so}
  nurimeizu:
    marked-room:
      S: The room at row {row}, column {column} holds S, so it is white.
      G: The room at row {row}, column {column} holds G, so it is white.
      circle: The room at row {row}, column {column} holds a circle, so it is white.
      triangle: The room at row {row}, column {column} holds a triangle, so it is white.
    whole-room:
      paint: >-
        The room at row {row}, column {column} has the painted cell {cell}, so all of it is painted.
      white: >-
        The room at row {row}, column {column} has the white cell {cell}, so all of it is white.
    white-block: >-
      If the room at row {row}, column {column} were white, the 2x2 block from {first} to {last}
      would be all white. So the room is painted.
    painted-block: >-
      If the room at row {row}, column {column} were painted, the 2x2 block from {first} to {last}
      would be all painted. So the room is white.
    white-exit:
      one: >-
        The white cell in row {other_row}, column {other_column} must join the rest of the maze, and
        its only way out is {way}. So the room at row {row}, column {column} is white.
      other: >-
        A piece of {count} white cells must join the rest of the maze, and its only way out is {way}
        from row {other_row}, column {other_column}. So the room at row {row}, column {column} is
        white.
    walled-in: >-
      Paint shuts the room at row {row}, column {column} off from all the white cells. So it is
      painted too.
    paint-reaches-rim:
      one: >-
        White may not run in a ring, so the painted cell {cell} must lead to the edge of the grid
        through paint, diagonal steps allowed. Its only way on is the room at row {row}, column
        {column}. So that room is painted.
      other: >-
        White may not run in a ring, so the {count} painted cells at {cell} must lead to the edge of
        the grid through paint, diagonal steps allowed. Their only way on is the room at row {row},
        column {column}. So that room is painted.
    closes-loop: >-
      If the room at row {row}, column {column} were white, it would close a white loop of {count}
      cells. So the room is painted.
    cuts-maze:
      one: >-
        Painting the room at row {row}, column {column} would cut off the white cell {cell} from the
        rest of the maze. So the room is white.
      other: >-
        Painting the room at row {row}, column {column} would cut off {count} white cells, {cell}
        among them, from the rest of the maze. So the room is white.
    mark-way:
      one: The route runs to {place}. {story} So the room there is white.
      other: The route runs to {place}. {story} So the rooms on both sides are white.
    route-way: # {story} is any lines of `shut`, and then `ways-left`.
      one: The route runs to {place}. {story} So the room there is white.
      other: The route runs to {place}. {story} So the rooms on both sides are white.
    shut:
      triangle: It may not enter the triangle in {cell}.
      branch: By {cell} it would touch itself.
      dead-end: Through {cell} it would find no way on.
    ways-left:
      one: Its only way on is {ways}.
      other: >-
        It needs a way in and a way out, and has only two: {ways}.
    route-never-branches: >-
      If the room at row {row}, column {column} were white, it would link {ends} on the route, and
      so be on it too. {flaw} So the room is painted.
    side-passage: >-
      If the room at row {row}, column {column} were white, a white path through it would link
      {ends} on the route, and so be on it too. {flaw} So the room is painted.
    no-short-cut: >-
      If the room at row {row}, column {column} were white, it would join S to G, and the route
      would miss {place}. So the room is painted.
    route-bottleneck: >-
      The route must reach {place}, and can get there only through row {row}, column {column}: every
      other way meets paint, a triangle, a dead end or the route itself. So the room there is white.
    loose-ends:
      one: >-
        The route's loose end at {ends} must meet another, and can get to one only through row
        {row}, column {column}. So the room there is white.
      other: >-
        The route's loose ends at {ends} cannot all pair up, as there are {count}. Their only way
        out is through row {row}, column {column}. So the room there is white.
    rivals: >- # Each sentence of {story} in the next two steps.
      The rooms at {one} and {other} cannot both be white, as they would fill the 2x2 block from
      {first} to {last}.
    no-way-in: >-
      {story} No white path is left from the room at row {row}, column {column} to the maze. So the
      room is painted.
    only-passage:
      white: >-
        {story} The white cell {cell} can join the rest of the maze only through the room at row
        {row}, column {column}. So that room is white.
      block: >-
        {story} The 2x2 block from {first} to {last} needs a white cell, and none there can join the
        maze without the room at row {row}, column {column}. So that room is white.
    by-blocks: # Parts of {story} in the next three steps.
      paint:
        one: The 2x2 rule would paint the room at {rooms}.
        other: The 2x2 rule would paint the rooms at {rooms}.
      white:
        one: The 2x2 rule would make the room at {rooms} white.
        other: The 2x2 rule would make the rooms at {rooms} white.
    knock-on:
      paint: >-
        Try the room at row {row}, column {column} in white. {story} So the room at r{row}c{column} is
        painted.
      white: >-
        Try painting the room at row {row}, column {column}. {story} So the room at r{row}c{column} is
        white.
    route-fork: The route runs to {place}, and has a choice there. {story}
    follow-fork: >-
      The route runs to {place}, and has a choice there. Follow each way a little. {story}
    fork: # More parts of their {story}.
      try: Say that it went {ways}.
      onward: It would have to go on through {cells}.
      white:
        one: The one way left leads into the room at {room}. So that room is white.
        other: >-
          Every way that breaks no rule leads into the room at {room}. So that room is white.
      paint:
        one: >-
          On the one way left, a white room at {room} would fill a 2x2 block. So that room is
          painted.
        other: >-
          On every way that breaks no rule, a white room at {room} would fill a 2x2 block. So
          that room is painted.
  double:
    in-grid: # {step} is a step of Nurikabe. In the next two groups, it is one of the lines below.
      first: "In the first grid: {step}"
      second: "In the second grid: {step}"
    not-in-grid:
      first: >-
        In the first grid: {step} So the {clue} in r{row}c{column} belongs to the second grid.
      second: >-
        In the second grid: {step} So the {clue} in r{row}c{column} belongs to the first grid.
    needed-in-grid:
      first: >-
        In the first grid: {step} So the {clue} in r{row}c{column} belongs to the first grid.
      second: >-
        In the second grid: {step} So the {clue} in r{row}c{column} belongs to the second grid.
    first-clue: >-
      It does not matter which grid is which, so put the {clue} in row {row}, column {column} in the
      first grid.
    touching-clues: >-
      The {clue} in row {row}, column {column} would touch the {owner} in row {owner_row}, column
      {owner_column}, and two clues may not share an island.
    painted-clue: The {clue} in row {row}, column {column} would lie under paint.
    clue-by-island: >-
      The {clue} in row {row}, column {column} would join the island of the {owner} in row
      {owner_row}, column {owner_column}.
    half-dealt:
      first:
        one: >-
          The second grid has its half of the {total} clues. So the last clue, in {cells}, belongs
          to the first grid.
        other: >-
          The second grid has its half of the {total} clues. So the rest, in {cells}, belong to the
          first grid.
      second:
        one: >-
          The first grid has its half of the {total} clues. So the last clue, in {cells}, belongs to
          the second grid.
        other: >-
          The first grid has its half of the {total} clues. So the rest, in {cells}, belong to the
          second grid.
    no-room:
      cramped:
        one: The {clue} in row {row}, column {column} would have room for only one cell.
        other: The {clue} in row {row}, column {column} would have room for only {count} cells.
      too-large: >-
        The {clue} in row {row}, column {column} would be in an island of at least {count} cells,
        which is too many.
    only-clue:
      white: >-
        The white cell in row {other_row}, column {other_column} must join a clue, and only the
        {clue} in row {row}, column {column} could reach it.
      block: >-
        The 2x2 block from {first} to {last} needs a white cell, and only the {clue} in row {row},
        column {column} could give it one.
    no-shape:
      too-large: >-
        Any island for the {clue} in row {row}, column {column} would touch more white cells, and so
        be too large.
      harmful:
        one: >-
          The {clue} in row {row}, column {column} could form its island in only one way. {failures}
          No way is left.
        other: >-
          The {clue} in row {row}, column {column} could form its island in {count} ways. {failures}
          No way is left.
  suppose: # {story} is what would follow, and then one of the flaws below.
    painted: >-
      Suppose that the cell in row {row}, column {column} were painted. {story} That cannot be, so
      r{row}c{column} is white.
    white: >-
      Suppose that the cell in row {row}, column {column} were white. {story} That cannot be, so
      r{row}c{column} is painted.
    painted-in-first: >-
      Suppose that the cell in row {row}, column {column} were painted in the first grid. {story}
      That cannot be, so r{row}c{column} is white in the first grid.
    white-in-first: >-
      Suppose that the cell in row {row}, column {column} were white in the first grid. {story} That
      cannot be, so r{row}c{column} is painted in the first grid.
    clue-of-first: >-
      Suppose that the clue in row {row}, column {column} belonged to the first grid. {story} That
      cannot be, so the clue in r{row}c{column} belongs to the second grid.
    painted-in-second: >-
      Suppose that the cell in row {row}, column {column} were painted in the second grid. {story}
      That cannot be, so r{row}c{column} is white in the second grid.
    white-in-second: >-
      Suppose that the cell in row {row}, column {column} were white in the second grid. {story}
      That cannot be, so r{row}c{column} is painted in the second grid.
    clue-of-second: >-
      Suppose that the clue in row {row}, column {column} belonged to the second grid. {story} That
      cannot be, so the clue in r{row}c{column} belongs to the first grid.
  consequences: That would make {rounds}.
  round: "{cells} {colour}"
  then: "{first}; then {next}"

colours:
  painted: painted
  white: white
  named: left with only one word
  painted-in-first: painted in the first grid
  white-in-first: white in the first grid
  clue-of-first: a clue of the first grid
  painted-in-second: painted in the second grid
  white-in-second: white in the second grid
  clue-of-second: a clue of the second grid

# How a sentence names a thing in the grid.
places:
  cell: row {row}, column {column}
  short: r{row}c{column}
  short-in-grid: r{row}c{column}/{grid}
  first: first
  second: second
  numbers: ({numbers})
  directions: # {way}, as in "its only way out is up".
    up: up
    down: down
    left: to the left
    right: to the right
  word: word {word}
  word-through: word through the {letter}
  letter: "{letter} in r{row}c{column}"
  on-its-way: row {row}, column {column}, on its way from {mark}
  marks:
    S: the S in row {row}, column {column}
    G: the G in row {row}, column {column}
    circle: the circle in row {row}, column {column}

# How a supposition ends.
flaws:
  sea:
    clash: Then the cell in row {row}, column {column} would have to be both painted and white.
    pool: Then the 2x2 block from {first} to {last} would be all painted.
    split:
      one: >-
        Then the painted cell in row {row}, column {column} would be cut off from the rest of the
        sea.
      other: >-
        Then {count} painted cells, the first in row {row}, column {column}, would be cut off from
        the rest of the sea.
  islands:
    joined: >-
      Then the {clue} in row {row}, column {column} would share an island with the {other} in
      r{other_row}c{other_column}.
    too-large: Then the {clue} in row {row}, column {column} would have {count} cells.
    cramped:
      one: Then the {clue} in row {row}, column {column} could not grow at all.
      other: Then the {clue} in row {row}, column {column} would have room for only {count} cells.
    stranded: Then no island could reach the white cell in row {row}, column {column}.
    dry: Then no island could reach the 2x2 block from {first} to {last}, which needs a white cell.
  pieces:
    joined: Then the letters in {first} and {second} would share an island.
    no-fit: Then the {clue} in row {row}, column {column} would not fit in any way.
    stranded: Then no island could cover the white cell in row {row}, column {column}.
    dry: Then no island could give the 2x2 block from {first} to {last} a white cell.
  word:
    used-twice: Then the letters in {cells} would all need the word {word}.
    homeless:
      cramped: Then {word} would have no place, as there is no room for it through {cells}.
      taken: Then {word} would have no place, as no given letter would be left for it.
  tapa-islands:
    joined: Then the clues in {first} and {second} would share an island.
    too-large: >-
      Then the island of the clue {clue} in row {row}, column {column} would have {count} cells, and
      may have at most {most}.
    cramped:
      one: >-
        Then the island of the clue {clue} in row {row}, column {column} would have room for only
        one cell, and need at least {least}.
      other: >-
        Then the island of the clue {clue} in row {row}, column {column} would have room for only
        {count} cells, and need at least {least}.
    no-pattern: >-
      Then the painted runs of the clue {clue} in row {row}, column {column} would not fit around
      it.
  full:
    mixed: >-
      Then the {clue} in row {row}, column {column} and the {other} in row {other_row}, column
      {other_column} would be in one island.
    too-large: >-
      Then the island of the {clue} in row {row}, column {column} would have {count} cells, which is
      too many.
    cramped:
      one: Then the white {clue} in row {row}, column {column} would have no other {clue} to join.
      other: >-
        Then the white {clue} in row {row}, column {column} would be in a group of only {count}, too
        few for its island.
  nurimeizu:
    clash: Then the room at {place} would have to be both painted and white.
    painted-block: Then the 2x2 block from {place} to {last} would be all painted.
    white-block: Then the 2x2 block from {place} to {last} would be all white.
    loop: Then {count} white cells would form a loop through {place}.
    split:
      one: Then the white cell in {place} would be cut off from the rest of the maze.
      other: >-
        Then {count} white cells, the first in {place}, would be cut off from the rest of the maze.
    trespass: Then the route would have to pass the triangle in {place}.
    branch: Then the route would have to branch at {place}.
    short-cut: Then the route would join S to G and miss the circle in {place}.
    stranded: Then the route would have to pass {place}, and would find no way through.
  double:
    first: "{flaw} That breaks the first grid."
    second: "{flaw} That breaks the second grid."
    homeless: Then the {clue} in row {row}, column {column} would fit in neither grid.
    lopsided:
      first: Then the first grid would have {count} of the {total} clues, which is more than half.
      second: Then the second grid would have {count} of the {total} clues, which is more than half.
