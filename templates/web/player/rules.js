// The rules that kinds share. A page judges a grid by them, so it needs no trace of the answer.
// Each finds only what no filling of the open cells could mend.

/** @param {string} rule @param {number[] | null | undefined} cells @returns {Fault | null} */
function faultAt(rule, cells) {
  return cells ? { rule, cells } : null;
}

/**
 * If `groups` part the cells that must all join, the fewest that are cut off.
 * @param {number[][]} groups @param {(cell: number) => boolean} mustJoin
 */
function cutOff(groups, mustJoin) {
  const parts = groups.map((group) => group.filter(mustJoin)).filter((part) => part.length > 0);
  return parts.length > 1 ? parts.reduce((a, b) => (b.length < a.length ? b : a)) : null;
}

/** @param {Position} position */
function poolFault({ grid, isPainted }) {
  return faultAt(
    "pool",
    grid.blocks.find((block) => block.every(isPainted)),
  );
}

/** @param {Position} position */
function seaFault(position) {
  const waters = position.grid.groups((cell) => !position.isWhite(cell));
  return poolFault(position) ?? faultAt("split_sea", cutOff(waters, position.isPainted));
}

/** @param {Position} position */
function sharedIslandFault(position) {
  return faultAt(
    "shared_island",
    position.islands.find((island) => position.cluesIn(island).length > 1),
  );
}

/** @param {Position} position */
function oneClueFault(position) {
  const empty = position.regions.find(
    (region) => region.some(position.isWhite) && !position.cluesIn(region).length,
  );
  return sharedIslandFault(position) ?? faultAt("empty_island", empty?.filter(position.isWhite));
}

/**
 * An island that is too large for its clue, or has too little room.
 * @param {Position} position @param {(clue: any) => number[] | null} sizesOf Null for any size.
 */
function sizeFault(position, sizesOf) {
  const misfit = position.cluedIslands().find(([island, clue]) => {
    const sizes = sizesOf(clue);
    const room = sizes ? position.roomFor(island).length : 0;
    return sizes && !sizes.some((size) => island.length <= size && size <= room);
  });
  return faultAt("island_size", misfit?.[0]);
}

/**
 * Gives each seeker a different one of its choices, as far as that can be done, by augmenting
 * paths. Returns a Map from choice to seeker, and the first seeker left out, or -1.
 * @param {number[][]} choices
 */
function pairUp(choices) {
  /** @type {Map<number, number>} */
  const holder = new Map();
  /** @type {(seeker: number, tried: Set<number>) => boolean} */
  const place = (seeker, tried) =>
    choices[seeker].some((choice) => {
      if (tried.has(choice)) return false;
      tried.add(choice);
      const rival = holder.get(choice);
      if (rival !== undefined && !place(rival, tried)) return false;
      holder.set(choice, seeker);
      return true;
    });
  const placed = choices.map((_, seeker) => place(seeker, new Set()));
  return { holder, leftOut: placed.indexOf(false) };
}
