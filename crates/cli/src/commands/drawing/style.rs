//! The options that say what kind of file a picture is, and how it is to be printed.

use std::path::Path;

use anyhow::{Context, ensure};
use clap::ValueEnum;
use clewdoku::{Fonts, Length, Picture, PrintStyle};

use super::fonts::FontArgs;
use crate::args::name_of;
use crate::output::{ending, promises_format};

#[derive(clap::Args)]
pub(super) struct StyleArgs {
    /// The kind of file [default: as its name ends; svg in a pipe]
    #[arg(long, value_name = "KIND", ignore_case = true)]
    to: Option<Kind>,

    /// The width on paper, such as 80mm or 3.25in; or that of a PNG in pixels [default: about 900 for a 9x9]
    #[arg(long, value_parser = width)]
    width: Option<Width>,

    /// The weights of the lines between cells and between boxes, such as 0.5pt,1.5pt
    #[arg(long, value_name = "THIN,THICK", value_parser = lines)]
    lines: Option<(Length, Length)>,

    /// Use black ink alone, with solid lines and type
    #[arg(long)]
    black: bool,

    /// The pixels to an inch of a PNG [default: 300 with a width on paper]
    #[arg(long, value_name = "N")]
    dpi: Option<u32>,

    #[command(flatten)]
    pub(super) fonts: FontArgs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Kind {
    Svg,
    Png,
    Pdf,
}

#[derive(Clone, Copy)]
enum Width {
    Pixels(u32),
    OnPaper(Length),
}

/// How pictures become files.
pub(super) struct FileStyle {
    pub(super) kind: Kind,
    pixels: Option<u32>,
    print: PrintStyle,
}

fn width(text: &str) -> anyhow::Result<Width> {
    text.parse().map(Width::Pixels).or_else(|_| Ok(Width::OnPaper(text.parse()?)))
}

fn lines(text: &str) -> anyhow::Result<(Length, Length)> {
    let (thin, thick) =
        text.split_once(',').context("this takes two lengths, as in 0.5pt,1.5pt")?;
    Ok((thin.parse()?, thick.parse()?))
}

impl StyleArgs {
    pub(super) fn for_file(&self, output: &Path) -> anyhow::Result<FileStyle> {
        let kind = match self.to.or_else(|| Kind::from_str(&ending(output), false).ok()) {
            None if output.as_os_str() == "-" => Kind::Svg,
            kind => {
                kind.context("the file's name should end in .svg, .png or .pdf; or say --to KIND")?
            }
        };
        ensure!(
            !promises_format(output) || ending(output) == name_of(kind),
            "--to says {}, and the file's name says otherwise",
            name_of(kind)
        );
        ensure!(
            self.fonts.files.is_empty() || kind != Kind::Svg,
            "--font is for PNG and PDF; SVG uses the viewer's"
        );
        let (mut print, mut pixels) = (PrintStyle::default(), None);
        match self.width {
            Some(Width::OnPaper(width)) => print = print.with_width(width).context("--width")?,
            Some(Width::Pixels(width)) => pixels = Some(width),
            None => {}
        }
        ensure!(
            pixels.is_none() || kind == Kind::Png,
            "--width is for PNG if it is in pixels; a width on paper has a unit, as in 80mm"
        );
        if let Some((thin, thick)) = self.lines {
            print = print.with_lines(thin, thick).context("--lines")?;
        }
        if let Some(dpi) = self.dpi {
            ensure!(kind == Kind::Png, "--dpi is for PNG; the others have no pixels");
            print = print.with_dpi(dpi).context("--dpi")?;
        }
        Ok(FileStyle { kind, pixels, print: if self.black { print.in_black() } else { print } })
    }
}

impl FileStyle {
    pub(super) fn bytes(&self, picture: Picture, fonts: &Fonts) -> anyhow::Result<Vec<u8>> {
        let picture = picture.for_print(self.print);
        Ok(match self.kind {
            Kind::Svg => picture.svg().into_bytes(),
            Kind::Png => picture.png(self.pixels, fonts)?,
            Kind::Pdf => picture.pdf(fonts)?,
        })
    }
}
