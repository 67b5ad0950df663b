//! Swaps the words around each hyphen or dot on standard input.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::io::read_to_string(std::io::stdin())?;
    let pair = regex::Regex::new(r"(\w+)([-.])(\w+)")?;
    print!("{}", pair.replace_all(&text, "$3$2$1"));
    Ok(())
}
