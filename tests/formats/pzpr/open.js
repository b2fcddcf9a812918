// Opens each link or pzprv3 text of a JSON list on standard input, and prints what pzpr sees.
const pzpr = require("pzpr");

function describe(text) {
  const puzzle = new pzpr.Puzzle().open(text);
  const board = puzzle.board;
  const cells = Array.from(board.cell);
  const isMaze = puzzle.pid === "nurimaze";
  const clue = (cell) => {
    if (!isMaze) return { "-1": null, "-2": "?" }[cell.qnum] ?? (cell.qnum > 0 ? cell.qnum : null);
    if (board.startpos.equals(cell)) return "S";
    if (board.goalpos.equals(cell)) return "G";
    return { 41: "circle", 42: "triangle" }[cell.ques] ?? null;
  };
  return {
    width: board.cols,
    height: board.rows,
    clues: cells.map(clue),
    rooms: isMaze ? cells.map((cell) => board.roommgr.components.indexOf(cell.room)) : null,
    solved: puzzle.check(true).complete,
    link: puzzle.getURL(pzpr.parser.URL_PZPRV3),
    file: puzzle.getFileData(pzpr.parser.FILE_PZPR),
    saved: play(puzzle),
  };
}

// The files that the site saves once someone has signed the puzzle and made a few moves.
function play(puzzle) {
  Object.assign(puzzle.metadata, { author: "Ann / Zoë", comment: "two\n\nlines" });
  puzzle.setMode("play");
  const empty = Array.from(puzzle.board.cell).filter((cell) => cell.qnum === -1);
  empty.forEach((cell, index) => (index % 3 ? cell.setQans(1) : cell.setQsub(1)));
  const saved = [puzzle.getFileData(pzpr.parser.FILE_PZPR, { history: true })];
  if (puzzle.pid === "nurikabe") {
    saved.push(puzzle.getFileData(pzpr.parser.FILE_PBOX), puzzle.getURL(pzpr.parser.URL_KANPEN));
  }
  return saved;
}

const texts = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(texts.map(describe)));
