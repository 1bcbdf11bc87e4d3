//! How is a puzzle written down? Readers, writers and the detector that chooses between them.
