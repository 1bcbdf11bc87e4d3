//! Why something cannot be drawn.

/// Why a picture, a walkthrough or a book cannot be made as asked. Each message says what to change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RenderError {
    /// No font has a character of some text. Another font would mend that.
    #[error("no font has {character:?} (U+{:04X}), which is in {text:?}", u32::from(*character))]
    #[non_exhaustive]
    MissingCharacter {
        /// The first such character.
        character: char,
        /// The line that has it.
        text: String,
    },
    /// A font cannot be used.
    #[error("{0}")]
    Font(String),
    /// A cover's picture cannot be read.
    #[error("{0}")]
    Picture(String),
    /// Something does not fit, or is past a limit.
    #[error("{0}")]
    Layout(String),
    /// A book would break a rule of print on demand. It can be made if it is not for a printer.
    #[error("{0}")]
    Unprintable(String),
    /// The work was cancelled.
    #[error(transparent)]
    GaveUp(#[from] clewdoku_core::GaveUp),
}
