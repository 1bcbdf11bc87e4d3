//! A page that is made of drawings at any angle, and images, and that is trimmed after printing.

use pdf_writer::{Content, Filter, Finish, Name, Ref};

use super::{Document, PAGE_TREE, RESOURCES, content, deflate};
use crate::RenderError;
use crate::drawing::{Drawing, Point, Rect, rounded};

/// Pixels, row by row from the top, with a byte each for red, green and blue.
pub(crate) struct Image {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) pixels: Vec<u8>,
    /// What those colours mean.
    pub(crate) icc_profile: Option<Vec<u8>>,
}

/// An angle, clockwise, as its cosine and sine. Those of the standard library differ between machines.
#[derive(Clone, Copy)]
pub(crate) struct Turn(pub(crate) f32, pub(crate) f32);

impl Turn {
    pub(crate) const NONE: Turn = Turn(1.0, 0.0);
    pub(crate) const QUARTER: Turn = Turn(0.0, 1.0);
}

/// Later layers cover earlier ones.
pub(crate) enum Layer {
    /// With its middle at `centre`, around which it is turned.
    Drawing {
        drawing: Drawing,
        centre: Point,
        turn: Turn,
    },
    Image {
        image: Image,
        area: Rect,
    },
}

impl Layer {
    /// A drawing whose top left corner is that of the page.
    pub(crate) fn upright(drawing: Drawing) -> Layer {
        let centre = Point::new(drawing.width, drawing.height) * 0.5;
        Layer::Drawing { drawing, centre, turn: Turn::NONE }
    }
}

impl Document<'_> {
    /// Adds a page of this size, of which `bleed` is cut off on each side.
    pub(crate) fn add_layers(
        &mut self,
        size: Point,
        bleed: f32,
        layers: &[Layer],
    ) -> Result<(), RenderError> {
        let mut operators = Vec::new();
        for layer in layers {
            let (matrix, inner) = match layer {
                Layer::Drawing { drawing, centre, turn: Turn(cos, sin) } => {
                    // In PDF, `y` grows upwards.
                    let (x, y) = (drawing.width / 2.0, drawing.height / 2.0);
                    let (left, up) = (centre.x - cos * x - sin * y, centre.y - sin * x + cos * y);
                    let matrix = [*cos, -sin, *sin, *cos, rounded(left), rounded(size.y - up)];
                    (matrix, content::write(drawing, self.typesetter, &mut self.subsets)?)
                }
                Layer::Image { image, area } => {
                    let (mut paint, id) = (Content::new(), self.embed_image(image));
                    paint.x_object(Name(image_name(id).as_bytes()));
                    let matrix =
                        [area.width(), 0.0, 0.0, area.height(), area.left, size.y - area.bottom];
                    (matrix.map(rounded), paint.finish().into_vec())
                }
            };
            let mut start = Content::new();
            start.transform(matrix);
            operators.extend([b"q\n", &start.finish()[..], b"\n", &inner, b"\nQ\n"].concat());
        }
        let (id, content_id) = (self.next_id.bump(), self.next_id.bump());
        self.pdf.stream(content_id, &deflate(&operators)).filter(Filter::FlateDecode);
        let within =
            |by: f32| pdf_writer::Rect::new(by, by, rounded(size.x - by), rounded(size.y - by));
        let mut page = self.pdf.page(id);
        page.parent(PAGE_TREE)
            .media_box(within(0.0))
            .bleed_box(within(0.0))
            .trim_box(within(bleed));
        page.contents(content_id).pair(Name(b"Resources"), RESOURCES);
        self.pages.push(id);
        Ok(())
    }

    fn embed_image(&mut self, image: &Image) -> Ref {
        let profile = image.icc_profile.as_ref().map(|profile| {
            let id = self.next_id.bump();
            self.pdf.icc_profile(id, &deflate(profile)).n(3).filter(Filter::FlateDecode);
            id
        });
        let (id, pixels) = (self.next_id.bump(), deflate(&image.pixels));
        let mut object = self.pdf.image_xobject(id, &pixels);
        object.width(image.width as i32).height(image.height as i32).bits_per_component(8);
        object.filter(Filter::FlateDecode);
        match profile {
            Some(profile) => object.color_space().icc_based(profile),
            None => object.color_space().device_rgb(),
        }
        object.finish();
        self.images.push(id);
        id
    }
}

pub(super) fn image_name(id: Ref) -> String {
    format!("I{}", id.get())
}
