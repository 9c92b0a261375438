//! Pseudocode whose lines have names, so that no step depends on where a line stands.

/// A program as it is shown. In its source, `@NAME` at the end of a line names that line.
/// A line may have several names, and several lines may share one.
#[derive(Debug, Clone)]
pub struct Listing {
    lines: Vec<String>,
    /// Each name, with the number of its line.
    names: Vec<(String, usize)>,
}

impl Listing {
    /// Takes the names off the ends of the lines of `source`.
    pub fn parse(source: &str) -> Self {
        let mut listing = Self { lines: Vec::new(), names: Vec::new() };
        for (mut line, number) in source.lines().zip(1..) {
            while let Some((code, name)) = split_name(line) {
                listing.names.push((name.to_owned(), number));
                line = code;
            }
            listing.lines.push(line.to_owned());
        }
        listing
    }

    /// The lines, without their names.
    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    /// The numbers, from 1, of the lines that have each of `names` in turn.
    pub fn numbers(&self, names: &[&str]) -> Vec<usize> {
        let mut numbers = Vec::new();
        for name in names {
            let before = numbers.len();
            numbers.extend(self.names.iter().filter(|(known, _)| known == name).map(|&(_, number)| number));
            debug_assert!(numbers.len() > before, "no line is named @{name} in {:#?}", self.lines);
        }
        numbers
    }
}

fn split_name(line: &str) -> Option<(&str, &str)> {
    let (code, name) = line.trim_end().rsplit_once(" @")?;
    let is_name = !name.is_empty() && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-');
    is_name.then(|| (code.trim_end(), name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_leave_the_code_and_give_its_line_numbers() {
        let listing = Listing::parse("f(x):\n  if x: @test\n    y = a @ b   @test @cut-max \n  return y @return");
        assert_eq!(listing.lines(), ["f(x):", "  if x:", "    y = a @ b", "  return y"]);
        assert_eq!(listing.numbers(&["return", "test", "cut-max"]), [4, 2, 3, 3]);
    }

    #[test]
    fn an_at_sign_within_the_code_is_no_name() {
        let source = ["a@b", "x = @y + 1", "a @"];
        assert_eq!(Listing::parse(&source.join("\n")).lines(), source);
    }
}
