//! Writes the lines of standard input as JSON, and reads them back.

use serde_json::{json, Value};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::io::read_to_string(std::io::stdin())?;
    let lines: Vec<Value> = text
        .lines()
        .map(|line| json!({"text": line, "share": line.len() as f64 / text.len() as f64}))
        .collect();
    let again: Value = serde_json::from_str(&serde_json::to_string(&lines)?)?;
    println!("{again:#}");
    Ok(())
}
