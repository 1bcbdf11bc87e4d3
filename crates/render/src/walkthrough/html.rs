//! A walkthrough as a web page.

use std::fmt::{self, Formatter};

use super::{Figure, Part, Walkthrough};
use crate::svg::{FONT_FAMILY, escaped};

const STYLE: &str = "\
body { margin: 2rem auto; padding: 0 1rem; max-width: 56rem; color: #111; background: #fff }
section { display: flex; flex-wrap: wrap; gap: 0 1.5rem; align-items: flex-start; margin: 1.5rem 0;
  padding-top: 1rem; border-top: 1px solid #ccc; break-inside: avoid }
section svg { max-width: 100%; height: auto }
section div { flex: 1 1 16rem; min-width: 0; overflow-wrap: anywhere }
h2 { margin: 1.2rem 0 0.5rem; font-size: 1.2rem }
ol { columns: 22rem; padding: 0; margin: 1.5rem 0 }
li { margin-left: 2.6rem; break-inside: avoid }
li::marker, .detail { color: #555 }
.detail { margin-block: 0.2rem; font-size: 0.875rem }
";

pub(super) fn write(walkthrough: &Walkthrough) -> String {
    let title = escaped(&walkthrough.title);
    let parts = fmt::from_fn(|f| {
        walkthrough.parts().try_for_each(|part| match part {
            Part::Figure(one) => figure(&one, f),
            Part::Singles(steps) => singles(&steps, f),
        })
    });
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n\
         <style>\nhtml {{ font: 1rem/1.5 {FONT_FAMILY} }}\n{STYLE}</style>\n\
         <main>\n<h1>{title}</h1>\n{parts}</main>\n</html>\n"
    )
}

fn figure(Figure { heading, picture, text, details }: &Figure, f: &mut Formatter) -> fmt::Result {
    writeln!(f, "<section>\n{}<div>\n<h2>{}</h2>", picture.svg(), escaped(heading))?;
    for paragraph in text.lines() {
        writeln!(f, "<p>{}</p>", escaped(paragraph))?;
    }
    for (depth, line) in details {
        writeln!(f, r#"<p class="detail" style="margin-left: {depth}ch">{}</p>"#, escaped(line))?;
    }
    writeln!(f, "</div>\n</section>")
}

fn singles(steps: &[(usize, String)], f: &mut Formatter) -> fmt::Result {
    writeln!(f, "<ol>")?;
    for (number, text) in steps {
        writeln!(f, r#"<li value="{number}">{}</li>"#, escaped(text))?;
    }
    writeln!(f, "</ol>")
}
