// The time spent on a puzzle. It runs from the first touch until the first finish, while the page
// is in sight and no other puzzle is being played.

/** @param {number} seconds */
function clockFace(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(
    Math.floor,
  );
  const padded = (/** @type {number} */ number) => `${number}`.padStart(2, "0");
  return hours ? `${hours}:${padded(minutes)}:${padded(rest)}` : `${minutes}:${padded(rest)}`;
}

/** A gap between ticks that is longer than this means that the device slept. */
const LONGEST_TICK_SECONDS = 10;

class Timer {
  /** @type {Timer | null} */
  static running = null;
  lastTick = 0;
  ticker = 0;
  isPaused = false;

  /** @param {HTMLElement} root @param {Progress} progress */
  constructor(root, progress) {
    this.root = root;
    this.progress = progress;
    this.button = partOf(root, '[data-action="pause"]');
    // Another tab may take over the puzzle, so the time is saved as this one is left.
    addEventListener("blur", () => this.save());
    addEventListener("pagehide", () => this.save());
    document.addEventListener("visibilitychange", () => {
      this.lastTick = performance.now();
      if (document.hidden) this.save();
    });
  }

  start() {
    if (Timer.running === this || this.isPaused || this.progress.solvedOn) return;
    Timer.running?.stop();
    Timer.running = this;
    this.lastTick = performance.now();
    this.ticker = setInterval(() => this.tick(), 500);
  }

  stop() {
    if (Timer.running !== this) return;
    this.save();
    clearInterval(this.ticker);
    Timer.running = null;
  }

  /** A pause covers the grid. */
  togglePause() {
    this.isPaused = !this.isPaused;
    if (this.isPaused) this.stop();
    else this.start();
  }

  save() {
    if (Timer.running !== this) return;
    this.tick();
    this.progress.save();
  }

  tick() {
    const now = performance.now();
    const gap = (now - this.lastTick) / 1000;
    if (!document.hidden && gap < LONGEST_TICK_SECONDS) this.progress.seconds += gap;
    this.lastTick = now;
    this.show();
  }

  show() {
    this.root.classList.toggle("paused", this.isPaused);
    this.button.hidden =
      !this.isPaused && (!Settings.isOn("timer") || this.progress.solvedOn !== null);
    this.button.ariaPressed = `${this.isPaused}`;
    setText(partOf(this.button, ".time"), clockFace(this.progress.seconds));
  }
}
