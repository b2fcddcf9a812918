// Zooms and pans the grids within their frame, so that the buttons stay where they are.

// Sides of a cell, in pixels.
const TOO_SMALL_TO_TAP = 28;
const EASY_TO_TAP = 34;
const LARGEST_CELL = 72;

const ZOOM_STEP = 1.4;

class Zoom {
  /** The side of a cell when the grids are whole, and as it is now. */
  fitted = 0;
  side = 0;
  /** The width of the grids, with the gap between two. */
  widthInCells = 0;

  /** @param {HTMLElement} root @param {View} view */
  constructor(root, view) {
    this.root = root;
    this.view = view;
    this.frame = partOf(root, ".viewport");
    this.boards = partOf(root, ".boards");
    let width = root.clientWidth;
    // Only a new width: a phone's height changes whenever its address bar slides away.
    new ResizeObserver(() => {
      if (width !== root.clientWidth) requestAnimationFrame(() => this.fit());
      width = root.clientWidth;
    }).observe(root);
    this.frame.addEventListener("scroll", () => this.showEdges());
    this.listenToPinch();
  }

  /** Shows the whole grid, unless a finger could not hit its cells. */
  fit() {
    this.root.classList.remove("zoomed");
    this.frame.style.removeProperty("--frame-height");
    this.side = this.fitted =
      this.view.boards[0].getBoundingClientRect().width / this.view.grid.width;
    if (this.fitted === 0) return;
    this.widthInCells = this.boards.getBoundingClientRect().width / this.fitted;
    const isTiny = this.fitted < TOO_SMALL_TO_TAP && matchMedia("(any-pointer: coarse)").matches;
    this.zoomTo(isTiny ? EASY_TO_TAP : this.fitted, this.frame.getBoundingClientRect());
    this.frame.scrollTo(0, 0);
    // Whatever the zoom from now on, the buttons under the frame do not move.
    this.frame.style.setProperty(
      "--frame-height",
      `${this.frame.getBoundingClientRect().height}px`,
    );
  }

  /** @param {1 | -1} steps */
  step(steps) {
    const { x, y, width, height } = this.frame.getBoundingClientRect();
    this.zoomTo(this.side * ZOOM_STEP ** steps, { x: x + width / 2, y: y + height / 2 });
  }

  /**
   * What lies under one point of the screen comes to lie under the other.
   * @param {number} side @param {{x: number, y: number}} from
   */
  zoomTo(side, from, to = from) {
    const before = this.boards.getBoundingClientRect();
    this.side = Math.max(this.fitted, Math.min(side, LARGEST_CELL));
    const isZoomed = this.side > this.fitted;
    this.boards.style.setProperty("--zoomed", `${this.side * this.widthInCells}px`);
    this.root.classList.toggle("zoomed", isZoomed);
    this.root.classList.toggle("zoomable", isZoomed || this.fitted < EASY_TO_TAP);
    const after = this.boards.getBoundingClientRect();
    const scale = after.width / before.width;
    this.frame.scrollBy(
      after.x + (from.x - before.x) * scale - to.x,
      after.y + (from.y - before.y) * scale - to.y,
    );
    partOf(this.root, '[data-action="zoom-out"]').ariaDisabled = `${!isZoomed}`;
    partOf(this.root, '[data-action="zoom-in"]').ariaDisabled = `${this.side >= LARGEST_CELL}`;
    this.showEdges();
  }

  /**
   * Names the edges beyond which the grid goes on, for the style sheet to fade, and keeps the ruler
   * in sight.
   */
  showEdges() {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } =
      this.frame;
    const hidden = {
      left: scrollLeft,
      top: scrollTop,
      right: scrollWidth - clientWidth - scrollLeft,
      bottom: scrollHeight - clientHeight - scrollTop,
    };
    this.frame.dataset.more = Object.entries(hidden)
      .flatMap(([edge, length]) => (length > 2 ? edge : []))
      .join(" ");
    this.frame.style.setProperty("--pixel", `${CELL / this.side}px`);
    this.frame.style.setProperty("--panned-across", `${scrollLeft}`);
    this.frame.style.setProperty("--panned-down", `${scrollTop}`);
  }

  listenToPinch() {
    /** @type {{x: number, y: number, span: number} | null} */
    let last = null;
    const follow = (/** @type {TouchEvent} */ event) => {
      const [one, other] = event.touches;
      const now = other && {
        x: (one.clientX + other.clientX) / 2,
        y: (one.clientY + other.clientY) / 2,
        span: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY),
      };
      if (now && event.cancelable) event.preventDefault();
      if (now && last?.span && event.type === "touchmove")
        this.zoomTo((this.side * now.span) / last.span, last, now);
      last = now;
    };
    this.frame.addEventListener("touchstart", follow, { passive: false });
    this.frame.addEventListener("touchmove", follow, { passive: false });
  }

  /**
   * Scrolls the frame and the page until cells are in sight: all if they fit, and always the first.
   * @param {number[]} cells
   */
  reveal(cells) {
    if (cells.length === 0) return;
    const boxes = () =>
      cells.map((cell) => partOf(this.view.cells[cell], "rect").getBoundingClientRect());
    const margin = this.side / 2;
    const frame = this.frame.getBoundingClientRect();
    this.frame.scrollBy(
      shiftInto(
        boxes().map((box) => [box.left - margin, box.right + margin]),
        frame.left,
        frame.right,
      ),
      shiftInto(
        boxes().map((box) => [box.top - margin, box.bottom + margin]),
        frame.top,
        frame.bottom,
      ),
    );
    const controls = partOf(this.root, ".controls").getBoundingClientRect();
    const covered = controls.left < frame.right ? controls.height : 0;
    scrollBy(
      0,
      shiftInto(
        boxes().map((box) => [box.top - margin, box.bottom + margin]),
        0,
        innerHeight - covered,
      ),
    );
  }
}

/**
 * The least scroll that brings spans between two limits.
 * @param {number[][]} spans @param {number} low @param {number} high
 */
function shiftInto(spans, low, high) {
  const all = [Math.min(...spans.flat()), Math.max(...spans.flat())];
  const [start, end] = all[1] - all[0] <= high - low ? all : spans[0];
  return Math.min(start - low, Math.max(end - high, 0));
}
