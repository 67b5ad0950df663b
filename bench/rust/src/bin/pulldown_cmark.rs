//! Turns Markdown on standard input into HTML.

use pulldown_cmark::{html, Options, Parser};

fn main() -> std::io::Result<()> {
    let text = std::io::read_to_string(std::io::stdin())?;
    let mut page = String::new();
    html::push_html(&mut page, Parser::new_ext(&text, Options::all()));
    print!("{page}");
    Ok(())
}
