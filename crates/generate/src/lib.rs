//! How is one made? The generator, and the setter's tools.

mod random;
mod shuffle;

pub use shuffle::shuffle;
