//! What is on a page of PDF or in an SVG, read with none of the code that wrote it.

use std::collections::HashMap;

use quick_xml::events::Event;

/// Lengths are from the top left corner.
#[derive(Default)]
pub(crate) struct Page {
    pub(crate) size: [f32; 2],
    pub(crate) texts: Vec<Text>,
    pub(crate) strokes: Vec<Stroke>,
    /// The corners of everything that is filled.
    pub(crate) fills: Vec<[f32; 2]>,
    pub(crate) has_colour: bool,
}

pub(crate) struct Text {
    pub(crate) text: String,
    pub(crate) left: f32,
    pub(crate) right: f32,
    pub(crate) baseline: f32,
    pub(crate) size: f32,
    pub(crate) is_bold: bool,
}

pub(crate) struct Stroke {
    pub(crate) width: f32,
    pub(crate) points: Vec<[f32; 2]>,
    pub(crate) is_closed: bool,
}

/// A grid's left and top edges, and its side.
pub(crate) type Frame = [f32; 3];

impl Page {
    /// The closed squares.
    pub(crate) fn frames(&self) -> Vec<Frame> {
        let closed = self.strokes.iter().filter(|stroke| stroke.is_closed);
        let squares = closed.filter_map(|stroke| match stroke.points[..] {
            [[left, top], [right, y], _, _] if y == top => Some([left, top, right - left]),
            _ => None,
        });
        squares.filter(|[.., side]| *side > 60.0).collect()
    }

    /// The large symbols in a frame that `picks` takes, as a line with dots for blanks.
    pub(crate) fn grid(
        &self,
        [left, top, side]: Frame,
        size: usize,
        picks: fn(&Text) -> bool,
    ) -> String {
        let (cell, mut cells) = (side / size as f32, vec!["."; size * size]);
        for text in self.texts.iter().filter(|text| text.size > 0.45 * cell && picks(text)) {
            let middle =
                [(text.left + text.right) / 2.0 - left, text.baseline - 0.357 * text.size - top];
            if middle.iter().all(|along| (0.0..side).contains(along)) {
                let [x, y] = middle.map(|along| along / cell);
                assert!(
                    [x, y].iter().all(|along| (along.fract() - 0.5).abs() < 0.02),
                    "off centre"
                );
                let old = std::mem::replace(&mut cells[y as usize * size + x as usize], &text.text);
                assert_eq!(old, ".", "two digits in one cell");
            }
        }
        cells.concat()
    }

    /// The texts just above a frame, from left to right.
    pub(crate) fn label(&self, [left, top, side]: Frame) -> Vec<&str> {
        let is_above = |text: &&Text| {
            (top - 1.2 * text.size..top).contains(&text.baseline)
                && (left - 3.0..left + side).contains(&text.left)
        };
        self.texts.iter().filter(is_above).map(|text| text.text.as_str()).collect()
    }

    pub(crate) fn words(&self) -> String {
        Vec::from_iter(self.texts.iter().map(|text| text.text.as_str())).join(" ")
    }

    /// The margins that no ink is in: left, top, right and bottom.
    pub(crate) fn margins(&self) -> [f32; 4] {
        let texts = self.texts.iter().flat_map(|text| {
            [
                [text.left, text.baseline - 0.8 * text.size],
                [text.right, text.baseline + 0.25 * text.size],
            ]
        });
        let strokes = self.strokes.iter().flat_map(|Stroke { width, points, .. }| {
            points
                .iter()
                .flat_map(move |[x, y]| [-0.5, 0.5].map(|by| [x + by * width, y + by * width]))
        });
        let ([width, height], ink) = (self.size, texts.chain(strokes).chain(self.fills.clone()));
        ink.fold([f32::MAX; 4], |[left, top, right, bottom], [x, y]| {
            [left.min(x), top.min(y), right.min(width - x), bottom.min(height - y)]
        })
    }

    fn trace(&mut self, operator: &str, point: Option<[f32; 2]>, width: f32) {
        if operator == "m" {
            self.strokes.push(Stroke { width, points: Vec::new(), is_closed: false });
        }
        let stroke = self.strokes.last_mut().unwrap();
        stroke.points.extend(point);
        stroke.is_closed = point.is_none();
    }
}

pub(crate) fn svg(file: &str) -> Page {
    let (mut reader, mut page) = (quick_xml::Reader::from_str(file), Page::default());
    loop {
        let tag = match reader.read_event().unwrap() {
            Event::Eof => return page,
            Event::Start(tag) | Event::Empty(tag) => tag,
            _ => continue,
        };
        let get = |name: &str| Some(tag.try_get_attribute(name).unwrap()?.value.to_string());
        let number = |name| get(name).unwrap().parse::<f32>().unwrap();
        match tag.name().as_ref() {
            "svg" => page.size = [number("width"), number("height")],
            "text" => {
                let raw = reader.read_text(tag.name()).unwrap();
                let text = quick_xml::escape::unescape(&raw).unwrap().into_owned();
                let [x, baseline, size] = ["x", "y", "font-size"].map(number);
                let is_bold = get("font-weight").is_some();
                page.texts.push(Text { text, left: x, right: x, baseline, size, is_bold });
            }
            "path" if get("stroke").is_some() => {
                let data = ["M", "L", "C", "Z"].iter().fold(get("d").unwrap(), |data, letter| {
                    data.replace(letter, &format!(";{} ", letter.to_lowercase()))
                });
                for segment in data.split(';').skip(1) {
                    let point = numbers(segment).last_chunk().copied();
                    page.trace(&segment[..1], point, number("stroke-width"));
                }
            }
            name => assert!(["title", "rect", "path"].contains(&name), "an element {name}"),
        }
    }
}

/// A file's objects by number, found through its cross-reference table, with a character for each
/// byte. Streams are inflated.
pub(crate) struct Pdf(Vec<String>);

struct Font {
    meanings: HashMap<u16, String>,
    widths: Vec<f32>,
    is_bold: bool,
}

impl Pdf {
    pub(crate) fn new(file: &[u8]) -> Pdf {
        let end = latin(&file[file.len() - 30..]);
        let table = latin(&file[numbers(after(&end, "startxref"))[0] as usize..]);
        let rows = table.lines().skip(2).take_while(|row| *row != "trailer");
        let object = |(id, row): (usize, &str)| {
            if row.trim_end().ends_with('f') {
                return String::new();
            }
            let bytes = &file[row[..10].parse().unwrap()..];
            let ends = |at: &usize| {
                ["\nendobj", "\nstream\n"]
                    .iter()
                    .any(|end| bytes[*at..].starts_with(end.as_bytes()))
            };
            let length = (0..).find(ends).unwrap();
            let head = latin(&bytes[..length]);
            assert!(head.starts_with(&format!("{id} 0 obj")));
            if bytes[length + 1] == b'e' {
                return head;
            }
            let packed = &bytes[length + 8..][..numbers(after(&head, "/Length "))[0] as usize];
            latin(&miniz_oxide::inflate::decompress_to_vec_zlib(packed).unwrap())
        };
        Pdf(rows.enumerate().map(object).collect())
    }

    pub(crate) fn pages(&self) -> Vec<Page> {
        self.page_ids().into_iter().map(|id| self.page(&self.0[id])).collect()
    }

    /// The top ones, each with the number of its page.
    pub(crate) fn bookmarks(&self) -> Vec<(String, usize)> {
        let first = self.follow(self.follow(self.with("/Type /Catalog"), "/Outlines"), "/First");
        let items = std::iter::successors(Some(first), |item| {
            item.contains("/Next").then(|| self.follow(item, "/Next"))
        });
        let page = |item| {
            self.page_ids().iter().position(|&id| id as f32 == numbers(after(item, "/Dest ["))[0])
        };
        items.map(|item| (text_string(after(item, "/Title ")), page(item).unwrap() + 1)).collect()
    }

    pub(crate) fn info(&self, key: &str) -> String {
        text_string(after(self.with("/Producer"), key).trim_start())
    }

    fn page_ids(&self) -> Vec<usize> {
        let kids = after(self.with("/Type /Pages"), "/Kids [").split(']').next().unwrap();
        numbers(kids).into_iter().step_by(2).map(|id| id as usize).collect()
    }

    fn with(&self, sign: &str) -> &str {
        self.0.iter().find(|object| object.contains(sign)).unwrap()
    }

    fn follow(&self, object: &str, key: &str) -> &str {
        &self.0[numbers(after(object, key))[0] as usize]
    }

    fn font(&self, page: &str, name: &str) -> Font {
        let font = self.follow(self.follow(page, "/Resources"), &format!("{name} "));
        let descendant = self.follow(font, "/DescendantFonts [");
        let program = self.follow(self.follow(descendant, "/FontDescriptor"), "/FontFile2");
        assert!(program.contains("glyf"), "a font is not embedded");
        let pairs = self.follow(font, "/ToUnicode").split("beginbfchar\n").skip(1);
        let pairs = pairs.flat_map(|block| block.lines().take_while(|line| line.starts_with('<')));
        Font {
            meanings: pairs
                .map(|pair| (units(&string(pair).0)[0], utf16(&string(&pair[7..]).0)))
                .collect(),
            widths: numbers(after(descendant, "/W [1 [").split(']').next().unwrap()),
            is_bold: font.contains("Bold"),
        }
    }

    fn page(&self, object: &str) -> Page {
        let [.., width, height] =
            numbers(after(object, "/MediaBox [").split(']').next().unwrap())[..]
        else {
            panic!()
        };
        let mut page = Page { size: [width, height], ..Page::default() };
        let (mut fonts, mut font, mut at, mut pen, mut painted) =
            (HashMap::new(), ("", 0.0), [0.0; 2], 1.0, 0);
        for line in self.follow(object, "/Contents").lines() {
            let point = || numbers(line).last_chunk().map(|&[x, y]| [x, height - y]);
            match line.rsplit(' ').next().unwrap() {
                operator @ ("m" | "l" | "c" | "h") => page.trace(operator, point(), pen),
                "S" => painted = page.strokes.len(),
                "f" => {
                    page.fills.extend(page.strokes.drain(painted..).flat_map(|path| path.points))
                }
                "w" => pen = numbers(line)[0],
                "rg" | "RG" => page.has_colour = true,
                "Tf" => font = (line.split(' ').next().unwrap(), numbers(line)[0]),
                "Tm" => at = point().unwrap(),
                "TJ" => {
                    let (name, size) = font;
                    let font = fonts.entry(name).or_insert_with(|| self.font(object, name));
                    let ((text, ems), [left, baseline]) = (font.read(line), at);
                    page.texts.push(Text {
                        text,
                        left,
                        right: left + ems * size,
                        baseline,
                        size,
                        is_bold: font.is_bold,
                    });
                }
                _ => {}
            }
        }
        page
    }
}

impl Font {
    /// The text of a `TJ` operator, and its width.
    fn read(&self, mut line: &str) -> (String, f32) {
        let (mut text, mut width) = (String::new(), 0.0);
        while let Some(start) = line.find(['(', '<']) {
            width -= numbers(&line[..start]).iter().sum::<f32>();
            let codes;
            (codes, line) = string(&line[start..]);
            for code in units(&codes) {
                text.extend(self.meanings.get(&code).map(String::as_str));
                width += self.widths[usize::from(code) - 1];
            }
        }
        (text, width / 1000.0)
    }
}

/// The bytes of the PDF string that some text starts with, and the rest of that text.
fn string(text: &str) -> (Vec<u8>, &str) {
    if let Some(hex) = text.strip_prefix('<') {
        let (hex, rest) = hex.split_once('>').unwrap();
        return (
            (0..hex.len())
                .step_by(2)
                .map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap())
                .collect(),
            rest,
        );
    }
    let (mut bytes, mut characters, mut depth) = (Vec::new(), text[1..].chars(), 0);
    loop {
        let byte = characters.next().unwrap() as u8;
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        bytes.push(match byte {
            _ if depth < 0 => return (bytes, characters.as_str()),
            b'\\' => match characters.next().unwrap() {
                first @ '0'..='7' => {
                    let octal =
                        String::from_iter([first].into_iter().chain(characters.by_ref().take(2)));
                    u8::from_str_radix(&octal, 8).unwrap()
                }
                other => "nrtbf".find(other).map_or(other as u8, |index| b"\n\r\t\x08\x0c"[index]),
            },
            _ => byte,
        });
    }
}

fn text_string(text: &str) -> String {
    let (bytes, _) = string(text);
    bytes.strip_prefix(b"\xfe\xff").map_or_else(|| latin(&bytes), utf16)
}

fn units(bytes: &[u8]) -> Vec<u16> {
    bytes.as_chunks().0.iter().copied().map(u16::from_be_bytes).collect()
}

fn utf16(bytes: &[u8]) -> String {
    String::from_utf16(&units(bytes)).unwrap()
}

fn latin(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

fn after<'a>(text: &'a str, key: &str) -> &'a str {
    text.split_once(key).unwrap_or_else(|| panic!("no {key} in {text}")).1
}

fn numbers(text: &str) -> Vec<f32> {
    text.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}
