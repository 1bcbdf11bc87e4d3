//! How much work a thread takes at a time. This decides when things happen, never what is written.

use std::time::{Duration, Instant};

/// Long enough to hide the cost of a share, short enough to keep the threads evenly loaded.
const SHARE_TIME: Duration = Duration::from_millis(3);
/// A share that lasts this long has met slow items, and the rest of it goes back.
const LONGEST_TIME: Duration = Duration::from_millis(30);
/// Smaller writes cost the kernel more, and larger shares cost memory.
const LARGEST_SHARE: usize = 2048;
/// A few quick items prove little, so shares grow by no more than this factor at a time.
const GROWTH: usize = 16;

pub(super) struct Pace {
    share_size: usize,
    /// The recent items and the time they took. Both fade at the same rate.
    items: f64,
    time: Duration,
    resumed: Instant,
}

impl Pace {
    /// The most shares that a thread may have begun and not finished.
    pub(super) const MOST_HELD: usize = 16;

    pub(super) fn new() -> Pace {
        Pace { share_size: 1, items: 0.0, time: Duration::ZERO, resumed: Instant::now() }
    }

    pub(super) fn share_size(&self) -> usize {
        self.share_size
    }

    /// How many shares the thread may hold. Slow items get a low limit, so that others are not idle.
    pub(super) fn may_hold(&self) -> usize {
        self.share_size.min(Pace::MOST_HELD)
    }

    /// Restarts the clock after a wait.
    pub(super) fn resume(&mut self) {
        self.resumed = Instant::now();
    }

    pub(super) fn began(&mut self, items: usize) {
        self.items += items as f64;
    }

    pub(super) fn handed_back(&mut self, items: usize) {
        self.items = (self.items - items as f64).max(0.0);
    }

    /// When a share that is finished from now on should hand back what is left of it.
    pub(super) fn deadline() -> Instant {
        Instant::now() + LONGEST_TIME
    }

    /// Grows the share at once for items that are known to be quick. Timing the first few would mostly
    /// measure the start of the process.
    pub(super) fn absorbed(&mut self) {
        if self.time.is_zero() {
            self.share_size = LARGEST_SHARE.min(GROWTH * self.share_size);
        }
    }

    pub(super) fn finished(&mut self) {
        self.time += self.resumed.elapsed();
        let fitting = (self.items * SHARE_TIME.div_duration_f64(self.time)) as usize;
        self.share_size = fitting.clamp(1, LARGEST_SHARE.min(GROWTH * self.share_size));
        (self.items, self.time) = (self.items * 7.0 / 8.0, self.time * 7 / 8);
    }
}
