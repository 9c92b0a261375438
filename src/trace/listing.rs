//! Pseudocode whose lines have names, so that no step depends on where a line stands.

/// A program as it is shown. In its source, `@NAME` at the end of a line names that line.
/// A line may have several names, and several lines may share one.
#[derive(Debug, Clone)]
pub struct Listing {
    lines: Vec<String>,
    /// Each name, with the number of its line.
    names: Vec<(String, usize)>,
    /// It is a lecturer's, and need not have every name.
    is_typed: bool,
}

impl Listing {
    /// Takes the names off the ends of the lines of `source`.
    pub fn parse(source: &str) -> Self {
        let mut listing = Self { lines: Vec::new(), names: Vec::new(), is_typed: false };
        for (mut line, number) in source.lines().zip(1..) {
            while let Some((code, name)) = split_name(line) {
                listing.names.push((name.to_owned(), number));
                line = code;
            }
            listing.lines.push(line.to_owned());
        }
        listing
    }

    /// As [`Self::parse`], for a lecturer's program. It may be indented as a whole, and have its names in comments.
    pub fn typed(source: &str) -> Self {
        let source = source.replace('\t', "    ");
        let lines: Vec<&str> = source.trim_end().lines().skip_while(|line| line.trim().is_empty()).collect();
        let indents = lines
            .iter()
            .filter(|line| !line.trim().is_empty())
            .map(|line| line.len() - line.trim_start_matches(' ').len());
        let margin = indents.min().unwrap_or(0);
        let lines: Vec<&str> = lines.iter().map(|line| line.get(margin..).unwrap_or_default().trim_end()).collect();
        let mut listing = Self { is_typed: true, ..Self::parse(&lines.join("\n")) };
        for &(_, number) in &listing.names {
            let line = &mut listing.lines[number - 1];
            let code = [" //", " #"].iter().find_map(|mark| line.strip_suffix(mark)).unwrap_or(line);
            line.truncate(code.trim_end().len());
        }
        listing
    }

    /// The function with the line `@max` and that with `@min`, if a line that is not indented begins one after the other.
    pub fn by_player(&self) -> Option<[Self; 2]> {
        let [max, min] = ["max", "min"].map(|name| self.numbers(&[name]).first().copied());
        let (max, min) = (max?, min?);
        let begins_function = |&number: &usize| self.lines[number - 1].starts_with(char::is_alphabetic);
        let second = (max.min(min) + 1..max.max(min)).rfind(begins_function)?;
        let part = |numbers: std::ops::Range<usize>| {
            let mut lines = self.lines[numbers.start - 1..numbers.end - 1].to_vec();
            while lines.pop_if(|last| last.is_empty()).is_some() {}
            let names = self.names.iter().filter(|(_, number)| numbers.contains(number));
            Self {
                lines,
                names: names.map(|(name, number)| (name.clone(), number + 1 - numbers.start)).collect(),
                ..*self
            }
        };
        let [first, last] = [part(1..second), part(second..self.lines.len() + 1)];
        Some(if max < min { [first, last] } else { [last, first] })
    }

    /// Whether it is a lecturer's own.
    pub fn is_typed(&self) -> bool {
        self.is_typed
    }

    /// The names of its lines, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(|(name, _)| name.as_str())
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
            debug_assert!(self.is_typed || numbers.len() > before, "no line is named @{name} in {:#?}", self.lines);
        }
        numbers
    }
}

fn split_name(line: &str) -> Option<(&str, &str)> {
    let (code, name) = line.trim_end().rsplit_once(" @")?;
    let is_name = !name.is_empty() && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-');
    // Alone on its line, it is a decorator or an annotation.
    (is_name && !code.trim().is_empty()).then(|| (code.trim_end(), name))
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
    fn a_typed_program_loses_its_margin_and_the_comments_that_only_hold_names() {
        let listing =
            Listing::typed("\n\t\t@cache\r\n\t\tdef f(s):  # @enter\r\n\r\n\t\t\treturn v  // best @return\n  ");
        assert_eq!(listing.lines(), ["@cache", "def f(s):", "", "    return v  // best"]);
        assert_eq!(listing.numbers(&["return", "loop", "enter"]), [4, 2]);
    }

    #[test]
    fn an_at_sign_within_the_code_is_no_name() {
        let source = ["a@b", "x = @y + 1", "a @"];
        assert_eq!(Listing::parse(&source.join("\n")).lines(), source);
    }
}
