//! The progress bar and Ctrl-C handling for long work.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on Ctrl-C and SIGTERM only set [`interrupted`]. A signal that cannot be caught ends the process as usual.
pub fn catch_interrupts() {
    for signal in [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM] {
        let _ = signal_hook::flag::register(signal, INTERRUPTED.clone());
    }
}

pub fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// A bar on standard error, if that is a terminal. It appears only for slow work, and is erased at the end.
pub struct Bar {
    bar: ProgressBar,
    next_draw: Instant,
    is_drawn: bool,
}

impl Bar {
    const STEPS: u64 = 1000;
    const REDRAW_INTERVAL: Duration = Duration::from_millis(150);

    pub fn new() -> Bar {
        Bar::styled("{bar:24} {percent:>3}% {elapsed:>3}  {wide_msg}")
    }

    /// A spinner, for work of unknown length.
    pub fn spinner() -> Bar {
        Bar::styled("{spinner} {elapsed:>3}  {wide_msg}")
    }

    fn styled(template: &str) -> Bar {
        let style = ProgressStyle::with_template(template);
        let bar = ProgressBar::new(Bar::STEPS).with_style(style.expect("the template is valid"));
        Bar {
            bar: bar.with_finish(ProgressFinish::AndClear),
            next_draw: Instant::now() + Bar::REDRAW_INTERVAL,
            is_drawn: false,
        }
    }

    /// Draws the fraction done and the message that `state` gives, if it is time to.
    pub fn update(&mut self, state: impl FnOnce() -> (f64, String)) {
        if !self.bar.is_hidden() && Instant::now() >= self.next_draw {
            let (fraction, message) = state();
            self.bar.set_message(message);
            self.bar.set_position((fraction * Bar::STEPS as f64) as u64);
            (self.next_draw, self.is_drawn) = (Instant::now() + Bar::REDRAW_INTERVAL, true);
        }
    }

    /// Hides the bar while `write` writes to the terminal.
    pub fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        if self.is_drawn { self.bar.suspend(write) } else { write() }
    }
}
