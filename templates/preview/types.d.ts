// What the server sends. Lengths are in points.

interface Puzzle {
  id: string;
  number: number;
  kind: string;
  size: string;
  level: string | null;
  score: number | null;
}

interface BookView {
  sort: "book";
  key: string;
  title: string;
  out: string;
  editions: string[];
  /** What writing it would do to the stored book. */
  upset: string | null;
  files: string[];
  puzzles: (Puzzle & { section: number })[];
}

interface Box { x: number; y: number; width: number; height: number }

interface Cover {
  panel: { width: number; height: number };
  spine: number;
  bleed: number;
  hinge: number;
  barcode: boolean;
}

interface Layout {
  pages: number;
  trim: string;
  page: { width: number; height: number; inside: number; outside: number; top: number; bottom: number };
  least: { inside: number; edge: number } | null;
  cover: Cover | null;
  sections: string[];
  cards: (Box & { number: number; page: number })[];
}

interface Slot extends Puzzle { pinned: boolean; title: string | null }

interface Day {
  date: string;
  state: "past" | "published" | "delivered" | "open" | "outdated";
  slots: Slot[];
}

interface SeriesView { sort: "series"; title: string; out: string; today: string; days: Day[] }

interface Finding {
  level: string;
  text: string;
  line?: { number: number; text: string } | null;
  /** What the side bar says meanwhile. */
  brief?: string;
  button?: { label: string; action: string; given: object };
}

interface Status {
  version: string;
  config: string;
  view: BookView | SeriesView | null;
  activity: string | null;
  detail: string;
  findings: Finding[];
}
