# `make book` builds this into output/book/. docs/configs.md lists every key.
title: Islands and Mazes
subtitle: Nurikabe and Nurimeizu, from first steps to expert
author: Nuripress
code: islands-and-mazes # Any text. Another code gives other puzzles.
trim: 6x9
hints: yes
introduction: |
  All that you need for this book is a pencil. Each puzzle asks you to paint some cells of a grid
  and leave the others white, and each can be finished by reasoning alone. You never have to guess.

  The first half is Nurikabe, where the paint makes a sea around numbered islands. The second is
  Nurimeizu, where it makes the walls of a maze. Each half begins with the rules and a worked
  example, and the puzzles in every section grow harder as you go.

  If you are stuck, look up the puzzle’s hints. Each gives away one step and no more.
# docs/book-reference.md says what these do.
# front: [dedication.md]
# editions:
#   large: { trim: 8.5x11, large_print: yes }
#   tablet: { binding: tablet, trim: remarkable-2 }
sections:
  - title: Shallow Water
    kind: nurikabe
    size: 7x7
    difficulty: easy
    style: gentle # for a first-timer: no clue over 5, and several steps open at all times
    ramp: yes # spreads the scores over the level
    count: 12
    per_page: 4
  - { title: Heart Islands, kind: nurikabe, layout: heart, difficulty: easy, count: 2, per_page: 1 }
  - { title: Open Sea, kind: nurikabe, size: 8x8, difficulty: medium, ramp: yes, count: 12, per_page: 2 }
  - { title: Deep Water, kind: nurikabe, size: 10x10, difficulty: hard, count: 8, per_page: 2 }
  - { title: Starfish, kind: nurikabe, layout: star, difficulty: hard, count: 2, per_page: 1 }
  - { title: The Abyss, kind: nurikabe, size: 10x10, difficulty: expert, count: 4, per_page: 1 }
  - title: Garden Paths
    kind: nurimeizu
    size: 7x7
    difficulty: easy
    style: gentle
    ramp: yes
    count: 12
    per_page: 4
  - { title: Tall Hedges, kind: nurimeizu, size: 8x8, difficulty: medium, ramp: yes, count: 12, per_page: 2 }
  - { title: Winding Ways, kind: nurimeizu, size: 10x10, difficulty: hard, count: 8, per_page: 2 }
  - { title: The Labyrinth, kind: nurimeizu, size: 10x10, difficulty: expert, count: 4, per_page: 1 }
