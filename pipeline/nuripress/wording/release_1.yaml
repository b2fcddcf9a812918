# What is needed to read a wording file of release 1. Its English never changes.

# The keys under `techniques.KIND`, and the names that their lines may use.
techniques: >-
  between-islands claimed-white closed-island closes-loop clue-by-island cuts-maze every-shape
  false-island few-patterns few-placements finished-island first-clue half-dealt island-bottleneck
  island-corner island-exit just-enough just-enough-room loose-ends many-patterns many-placements
  marked-room middle-letter near-pool no-room no-shape no-short-cut only-clue only-letter
  only-pattern only-placement only-room-for-word only-word only-word-that-fits out-of-reach
  paint-reaches-rim painted-block painted-clue pattern-and-area pool-draws-island pool-needs-group
  pool-needs-island rival-placements route-bottleneck route-never-branches route-way sea-cut
  sea-exit side-passage spell-word spoils-the-sea stray-exit suppose too-far too-few touching-clues
  unequal-neighbours walled-in white-block white-exit whole-room word-exit
names: >-
  {clue} {column} {concluded} {consequences} {contradiction} {grid} {letter} {other_column}
  {other_row} {other} {owner_column} {owner_row} {owner} {place} {row} {spelling} {supposed} {ways}
  {word}

# Its English for what fills those names, under today's keys. A file translates each [phrase] by
# listing it under `phrases`.
fillings:
  steps:
    consequences: "[That would make] {rounds}."
    round: "{cells} {colour}"
    then: "{first}; [then] {next}"
  colours:
    painted: "[painted]"
    white: "[white]"
    named: "[left with only one word]"
    painted-in-first: "[painted in the first grid]"
    white-in-first: "[white in the first grid]"
    clue-of-first: "[a clue of the first grid]"
    painted-in-second: "[painted in the second grid]"
    white-in-second: "[white in the second grid]"
    clue-of-second: "[a clue of the second grid]"
  places:
    cell: "[row] {row}, [column] {column}"
    short: r{row}c{column}
    first: "[first]"
    second: "[second]"
    numbers: ({numbers})
    word: "[word] {word}"
    word-through: "[word through the] {letter}"
    letter: "{letter} [in] r{row}c{column}"
    on-its-way: "[row] {row}, [column] {column}, [on its way from] {mark}"
    marks:
      S: "[the S in] [row] {row}, [column] {column}"
      G: "[the G in] [row] {row}, [column] {column}"
      circle: "[the circle in] [row] {row}, [column] {column}"
  flaws:
    sea:
      clash: "[one cell would have to be both painted and white]"
      pool: "[a 2x2 block would be all painted]"
      split: "[the sea would be cut in two]"
    islands:
      joined: "[two clues would share an island]"
      too-large: "[an island would be too large]"
      cramped: "[an island would not have enough room]"
      stranded: "[a white cell could not join any clue]"
      dry: "[a 2x2 block could not get a white cell]"
    pieces:
      joined: "[two letters would share an island]"
      no-fit: "[a letter's island would not fit in any way]"
      stranded: "[no island could cover one of the white cells]"
      dry: "[a 2x2 block could not get a white cell]"
    word:
      used-twice: "[two islands would need the same word]"
      homeless: "[a word would have no place]"
    tapa-islands:
      joined: "[two clues would share an island]"
      too-large: "[an island would be larger than its clue allows]"
      cramped: "[an island could not grow to an area that its clue allows]"
      no-pattern: "[the runs of a clue would not fit around it]"
    full:
      too-large: "[an island would be too large]"
      mixed: "[an island would show two different numbers]"
      cramped: "[an island would not have enough cells of its number]"
    nurimeizu:
      clash: "[the room at] {place} [would have to be both painted and white]"
      painted-block: "[the 2x2 block from] {place} [would be all painted]"
      white-block: "[the 2x2 block from] {place} [would be all white]"
      loop: "[the white cells would form a loop through] {place}"
      split: "[the white cell in] {place} [would be cut off from other white cells]"
      trespass: "[the route would have to pass the triangle in] {place}"
      branch: "[the route would have to branch at] {place}"
      stranded: "[the route would be led to] {place} [and find no way through]"
    double:
      first: "[{flaw} in the first grid]"
      second: "[{flaw} in the second grid]"
      homeless: "[a clue would fit in neither grid]"
      lopsided: "[one grid would have more than half of the clues]"

# The digest of each line that its `init` wrote.
as_written: >-
  5e5b5590 8d7d05f9 b1c223f1 d49cf499 84bb81ec 60de8687 545f7bb4 ac1b94fd 0d130b36 acbcddbe 5601147e
  0f382ad8 f48206cf 5cfdb584 ee010cf9 9d64962b 85969f10 d9c63522 dca3b227 2af92432 f2ce4aee b82f66a7
  79f7343f 1f27ee15 fce7565f 6344ca72 930cb2c3 662ba26c c463ab3a f6d3d00d 512ed1b7 503f2b23 222b66f2
  f318c598 8ea3d251 36b78c30 928bf88a 2860aef4 f6817fbd 43332972 c19de7b8 281b88d8 75041f3f 39e8c70d
  ddd6b974 36306c49 44e0191d f9263342 362a05c7 4f8704bd a84f52d1 4fd95403 9850195b 68f45bc2 c0d2e2f7
  bb2e9d26 75eefaef 443eb42f 474c7ff3 6ce1d196 c156cdcd 9c7e1b1f 980222db 8f420a44 85f648d7 721412db
  a93425fe 82a2f953 7c7d9dd9 54f9f764 7fc74ecd d80e7feb 671c5fcc f2c0284f 1df60850 9ba91f7f 8e22fa83
  606297c7 a0521234 2ea48292 937d772c 599c6814 42e06b22 23133ae8 2e17824b 9d94ec72 3fde0175 3d03cc93
  b191a0ce bd2c2494 6dd4648a 7ab114cb 4ec64b09 fa40ce50 a10989b5 12639bca 3c06480e 4e62e7f2 a66dbd86
  c7df15bf dc3a5dc6 6271098b e7cbfc6e 6947e246 39a1cf8a 311d4012 0d8dd13c e55cc5f6 1cdae4b9 5485cb59
  fda1711f ba8be5c9 290832ed aeedd785 b6c6741a ce95e2e1 215f0027 604c133a 3072ef74 687209a9 a271d120
  59ac8752 fe52532d 78eb1b32 3a95a096 15176aa4 6245921a 7f5e13c9 e6b5d52c 88d28920 c8e37922 639df93c
  986aec06 a41e3d4f c77fa75b 26a3a517 a1fcc1e2 edbc8eb1 f9aa0d53 b230bb8e 923ed93a f08beb49 acc9dd63
  d857cf1e 7d5bc043 43bdb53b 21beb415 90dbe594 59b243be 097f40f2 d9f7af78 e9a9d4c2 7f71ece5 be8a7d3e
  1182f1ec d251494b 8ce1a9c1 62a32504 f95d64d8 edf8733e d95afb38 f44c9ee0 f4dd5fb7 f3a17042 8a05c38d
  81a94fb8 8cc86c46 dae78758 77829401 92233d02 c1bddc58 9b1376bb 88f91f90 3e1ea817 4ef70249 492a55cb
  f89a5f4b d5c0c2b1 3c27e206 160acd08 6c7d6ab0 d9c2311a c6b0c9c0 91c665f1 d6d049a2 22b7fa40 5ae6c060
  318a9ed2 13b41c5c e3e41867 bebd7268 7e6470df 4e1c88e4 983ed0b4 2dc5cf5c b10851d8 be068637 4dcc5c26
  d2a7471c a3e46fbb a4af2741 9abaf3e8 7526c1a3 e2b510ca 09f40f0e 3f4fb02f ab811180 f0b37b0b d084b171
  3dbf43a4 05626bbd 33f64add b6dc23ec 8a05abb5 276892ea 470557ba 534e778c 359903d4 15d40913 0c632464
  407386f3 c22cb530 62c245da b2b88e18 ddd7e594 3cd54a5f 77096bdf 7a950caf c510c153 1f3949de 349fb336
  ce424722 c4f8ec2c 241f9596 7cdf785b d54f6498 f99cf34d 8cdda4d2 c6b505a3 fac45a19 146fbef1 9b43c6c6
  6d7f2159 1f4770a8 4902f02d d8026ece b025d118 24420374 079e8e9e c385a264 cbedbb70 7757889d 0db6e196
  456c4fbd 6c8a3540 f3c515c0 a7090c1f 990e8634 6ae72d33 ebe2699a e6b89b64 78c4da79 f18a01c1 a3d94443
  68eb1fd7 694d0c61 0a33a412 a87b80d1 14a1fc55 f8bb13fd 38b1d2a1 d6e1bfaa bd3d8281 620dad97 f70bcb49
  a9d09c8f 4da16759 76debcf5 897bbb42 09eac4c2 2fb452eb 5c06ec2a f435640d 5a904f1b fe1b2c4b 9b894857
  f20a5373 77b5c422 38c8c959 647f0856 18dbe825 8d245b02 a8d3c12e f5c4ba53 4666bde9 d7f8d2a7 be23e30f
  8bc71072 0af7cce6 799041da dabc3aba 8b5fad72 66749c8d
