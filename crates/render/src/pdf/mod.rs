//! Drawings as the pages of a PDF file. It has no date and nothing random, so it repeats exactly.

mod content;
mod layers;
mod subset;

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{PageLayout, PageMode};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

use crate::RenderError;
use crate::drawing::{Drawing, rounded};
use crate::fonts::Typesetter;
pub(crate) use layers::{Image, Layer, Turn};
use subset::Subset;

const CATALOG: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
const RESOURCES: Ref = Ref::new(3);
const INFO: Ref = Ref::new(4);

/// A file that grows page by page, so that only one page at a time is held as a drawing.
pub(crate) struct Document<'a> {
    typesetter: &'a Typesetter<'a>,
    pdf: Pdf,
    next_id: Ref,
    pages: Vec<Ref>,
    /// One for each of the typesetter's fonts.
    subsets: Vec<Subset>,
    images: Vec<Ref>,
    bookmarks: Vec<Bookmark>,
}

/// The metadata. What is empty is left out.
#[derive(Default)]
pub(crate) struct Metadata<'a> {
    pub(crate) title: &'a str,
    pub(crate) subject: &'a str,
    pub(crate) author: &'a str,
    pub(crate) language: &'a str,
    /// Whether pages face each other.
    pub(crate) is_bound: bool,
}

struct Bookmark {
    title: String,
    page: usize,
    children: Vec<Bookmark>,
}

impl<'a> Document<'a> {
    pub(crate) fn new(typesetter: &'a Typesetter<'a>) -> Document<'a> {
        Document {
            typesetter,
            pdf: Pdf::new(),
            next_id: INFO.next(),
            pages: Vec::new(),
            subsets: typesetter.fonts.iter().map(|_| Subset::default()).collect(),
            images: Vec::new(),
            bookmarks: Vec::new(),
        }
    }

    pub(crate) fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub(crate) fn add(&mut self, drawing: &Drawing) -> Result<(), RenderError> {
        let content = content::write(drawing, self.typesetter, &mut self.subsets)?;
        let (id, content_id) = (self.next_id.bump(), self.next_id.bump());
        self.pdf.stream(content_id, &deflate(&content)).filter(Filter::FlateDecode);
        let paper = Rect::new(0.0, 0.0, rounded(drawing.width), rounded(drawing.height));
        let mut page = self.pdf.page(id);
        page.parent(PAGE_TREE).media_box(paper).trim_box(paper).contents(content_id);
        page.pair(Name(b"Resources"), RESOURCES);
        self.pages.push(id);
        Ok(())
    }

    /// Marks the page that is added next.
    pub(crate) fn bookmark(&mut self, title: String) {
        self.bookmarks.push(Bookmark { title, page: self.pages.len(), children: Vec::new() });
    }

    /// The same, under the last bookmark.
    pub(crate) fn sub_bookmark(&mut self, title: String) {
        if let Some(parent) = self.bookmarks.last_mut() {
            parent.children.push(Bookmark { title, page: self.pages.len(), children: Vec::new() });
        }
    }

    pub(crate) fn finish(mut self, about: &Metadata) -> Result<Vec<u8>, RenderError> {
        self.write_resources()?;
        self.pdf.pages(PAGE_TREE).kids(self.pages.iter().copied()).count(self.pages.len() as i32);
        let outline = self.write_outline();

        let mut catalog = self.pdf.catalog(CATALOG);
        catalog.pages(PAGE_TREE).viewer_preferences().display_doc_title(true);
        if let Some(outline) = outline {
            catalog.outlines(outline).page_mode(PageMode::UseOutlines);
        }
        if about.is_bound {
            catalog.page_layout(PageLayout::TwoPageRight);
        }
        if !about.language.is_empty() {
            catalog.lang(TextStr(about.language));
        }
        catalog.finish();

        let mut info = self.pdf.document_info(INFO);
        let texts = [("Title", about.title), ("Subject", about.subject), ("Author", about.author)];
        for (key, text) in texts.into_iter().filter(|(_, text)| !text.is_empty()) {
            info.pair(Name(key.as_bytes()), TextStr(text));
        }
        info.producer(TextStr("Clewdoku"));
        info.finish();
        Ok(self.pdf.finish())
    }

    fn write_resources(&mut self) -> Result<(), RenderError> {
        let mut embedded = Vec::new();
        for (index, subset) in self.subsets.iter().enumerate().filter(|(_, one)| one.is_used()) {
            let id =
                subset.embed(&self.typesetter.fonts[index], &mut self.pdf, &mut self.next_id)?;
            embedded.push((font_name(index), id));
        }
        let mut resources = self.pdf.indirect(RESOURCES).dict();
        let fonts = embedded.iter().map(|(name, id)| (Name(name.as_bytes()), *id));
        resources.insert(Name(b"Font")).dict().pairs(fonts);
        if !self.images.is_empty() {
            let mut images = resources.insert(Name(b"XObject")).dict();
            for &id in &self.images {
                images.pair(Name(layers::image_name(id).as_bytes()), id);
            }
        }
        Ok(())
    }

    fn write_outline(&mut self) -> Option<Ref> {
        let (bookmarks, id) = (std::mem::take(&mut self.bookmarks), self.next_id.bump());
        let [first, last] = self.write_bookmarks(&bookmarks, id)?;
        self.pdf.outline(id).first(first).last(last).count(bookmarks.len() as i32);
        Some(id)
    }

    /// Returns the first and the last.
    fn write_bookmarks(&mut self, bookmarks: &[Bookmark], parent: Ref) -> Option<[Ref; 2]> {
        let ids = Vec::from_iter(bookmarks.iter().map(|_| self.next_id.bump()));
        for (index, Bookmark { title, page, children }) in bookmarks.iter().enumerate() {
            let ends = self.write_bookmarks(children, ids[index]);
            let mut item = self.pdf.outline_item(ids[index]);
            item.title(TextStr(title)).parent(parent).dest().page(self.pages[*page]).fit();
            if let Some(&previous) = ids[..index].last() {
                item.prev(previous);
            }
            if let Some(&next) = ids.get(index + 1) {
                item.next(next);
            }
            if let Some([first, last]) = ends {
                // A negative count has them folded away.
                item.first(first).last(last).count(-(children.len() as i32));
            }
        }
        Some([*ids.first()?, *ids.last()?])
    }
}

fn font_name(index: usize) -> String {
    format!("F{index}")
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    const LEVEL: u8 = 4;
    compress_to_vec_zlib(bytes, LEVEL)
}
