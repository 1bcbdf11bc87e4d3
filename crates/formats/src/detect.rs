//! The detector: which format does this line belong to?

use crate::collector::Collector;
use crate::formats::line;
use crate::input::Line;
use crate::tag::{self, Tag};
use crate::{Format, ReadError};

pub(crate) struct Detector;

impl Detector {
    pub(crate) fn new(_: Option<Format>) -> Detector {
        Detector
    }

    pub(crate) fn expects_lines(&self) -> bool {
        true
    }

    pub(crate) fn read(&mut self, line: &Line, out: &mut Collector) {
        let text = line.text();
        if text.trim().is_empty() || text.starts_with('#') {
            return;
        }
        let span = tag::find(text).unwrap_or(0..0);
        out.tag = text[span.clone()].get(tag::PREFIX.len()..).map(Tag::parse);
        let line = Line::new(line.number(), [&text[..span.start], &text[span.end..]].concat());
        out.add(&line, line::read(&line, out));
        out.tag = None;
    }

    pub(crate) fn lose(&mut self, error: ReadError, out: &mut Collector) {
        out.reject(error);
    }

    pub(crate) fn finish(&mut self, _: &mut Collector) -> bool {
        true
    }
}
