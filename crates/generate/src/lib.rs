//! How is one made? The generator, and the setter's tools.

#[expect(dead_code)]
mod random;
