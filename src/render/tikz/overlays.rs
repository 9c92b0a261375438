//! The commands of several steps as one list, in which each says on which of Beamer's slides it shows.

use indexmap::IndexSet;

/// Each of `steps` is commands in painting order. On its own slide, the result paints just those, in that order.
pub fn merged(steps: Vec<Vec<String>>) -> Vec<String> {
    let (count, mut commands) = (steps.len(), IndexSet::new());
    // Each command's number, and the slides that show it.
    let mut all: Vec<(usize, Vec<usize>)> = Vec::new();
    for (step, slide) in steps.into_iter().zip(1..) {
        let mut next = 0;
        for command in step {
            let (number, is_new) = commands.insert_full(command);
            let known = if is_new { None } else { all[next..].iter().position(|(own, _)| *own == number) };
            match known {
                Some(skipped) => next += skipped,
                None => all.insert(next, (number, Vec::new())),
            }
            all[next].1.push(slide);
            next += 1;
        }
    }
    let shown = |together: &[(usize, Vec<usize>)]| {
        let own: Vec<&str> = together.iter().map(|(number, _)| commands[*number].as_str()).collect();
        only(&together[0].1, count, &own.join("\n"))
    };
    all.chunk_by(|a, b| a.1 == b.1).map(shown).collect()
}

/// `text`, to show on these of `count` slides. A handout has one slide for all, which is the last.
pub fn only(slides: &[usize], count: usize, text: &str) -> String {
    if slides.len() == count {
        return text.to_owned();
    }
    let range = |run: &[usize]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    let ranges: Vec<String> = slides.chunk_by(|a, b| a + 1 == *b).map(range).collect();
    let handout = if slides.last() == Some(&count) { "" } else { "|handout:0" };
    format!("\\only<{}{handout}>{{{}}}%", ranges.join(","), text.replace('\n', "\n  "))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn merge(steps: &[&str]) -> Vec<String> {
        merged(steps.iter().map(|step| step.chars().map(String::from).collect()).collect())
    }

    #[test]
    fn what_stays_is_written_once_and_a_handout_has_the_last_step() {
        assert_eq!(merge(&["abc", "axc", "abc"]), ["a", r"\only<2|handout:0>{x}%", r"\only<1,3>{b}%", "c"]);
    }

    #[test]
    fn each_step_keeps_its_own_order_of_painting() {
        assert_eq!(merge(&["ab", "ba"]), [r"\only<1|handout:0>{a}%", "b", r"\only<2>{a}%"]);
    }
}
