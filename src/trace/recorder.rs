//! What a narrator hands its changes and steps to. It keeps the steps of one detail, and builds no others.

use super::{Aside, Change, Mark, Panel, Step, Trace};
use crate::error::{Error, Result};
use crate::graph::Id;
use crate::limits::{self, Limits};
use crate::text::Phrase;

/// A vertex that a step mentions, with its arc and its name in the caption.
const BYTES_PER_MENTION: usize = 100;

/// How finely a run is told.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Fine,
    Normal,
    Summary,
    Result,
}

/// The details at which a step gets a frame. At the others, its changes go to the next frame.
#[derive(Debug, Clone, Copy)]
pub struct Shown(&'static [Detail]);

impl Shown {
    pub const FINE: Self = Self(&[Detail::Fine]);
    pub const NORMAL: Self = Self(&[Detail::Normal]);
    pub const SUMMARY: Self = Self(&[Detail::Summary]);
    pub const FINE_AND_NORMAL: Self = Self(&[Detail::Fine, Detail::Normal]);
    pub const STEPWISE: Self = Self(&[Detail::Fine, Detail::Normal, Detail::Summary]);
    pub const ALWAYS: Self = Self(&[Detail::Fine, Detail::Normal, Detail::Summary, Detail::Result]);

    fn at(self, detail: Detail) -> bool {
        self.0.contains(&detail)
    }
}

/// Records a run on a graph of type `G`.
pub struct Recorder<'a, G> {
    subject: Option<(&'a G, Detail)>,
    pending: Vec<Change>,
    asides: Vec<Aside>,
    /// What every step shows after its own panels.
    standing: Vec<Panel>,
    trace: Trace,
    most_steps: usize,
    most_bytes: usize,
    /// What the steps hold. One step may name thousands of vertices.
    bytes: usize,
}

impl<'a, G> Recorder<'a, G> {
    /// For a run that only solves.
    pub fn off() -> Self {
        Self {
            subject: None,
            pending: Vec::new(),
            asides: Vec::new(),
            standing: Vec::new(),
            trace: Trace::default(),
            most_steps: 0,
            most_bytes: 0,
            bytes: 0,
        }
    }

    /// Runs `algorithm` and returns its answer and trace. Without a `detail`, a run that would
    /// take too many steps for a lecture is summarised.
    pub fn record<A>(
        graph: &'a G,
        detail: Option<Detail>,
        limits: &Limits,
        algorithm: impl Fn(&mut Self) -> Result<A>,
    ) -> Result<(A, Trace)> {
        let attempt = |detail, most_steps| {
            let mut recorder =
                Self { subject: Some((graph, detail)), most_steps, most_bytes: limits.memory.most(), ..Self::off() };
            let answer = algorithm(&mut recorder)?;
            limits.memory.check(recorder.bytes).map_err(|_| too_heavy(limits))?;
            Ok(recorder.subject.map(|_| (answer, recorder.trace)))
        };
        if detail.is_none()
            && let Some(run) = attempt(Detail::Normal, limits::AUTO_STEPS)?
        {
            return Ok(run);
        }
        attempt(detail.unwrap_or(Detail::Summary), limits.steps.most())?.ok_or_else(|| limits.steps.exceeded())
    }

    /// The graph, while a run is being recorded.
    pub fn graph(&self) -> Option<&'a G> {
        self.subject.map(|(graph, _)| graph)
    }

    /// The detail, while a run is being recorded.
    pub fn detail(&self) -> Option<Detail> {
        self.subject.map(|(_, detail)| detail)
    }

    /// Names the message with the pseudocode that the steps follow.
    pub fn follow(&mut self, pseudocode: Phrase) {
        self.trace.pseudocode = pseudocode;
    }

    /// From now on, every step shows these `panels` after its own.
    pub fn keep_showing(&mut self, panels: impl IntoIterator<Item = Panel>) {
        self.standing.clear();
        self.standing.extend(panels);
    }

    /// Gives `x` the `mark` from the next step on.
    pub fn set(&mut self, x: Id, mark: impl Mark) {
        self.change(Change::set(x, mark));
    }

    /// Makes `change` a part of the next step that is shown.
    pub fn change(&mut self, change: Change) {
        if self.subject.is_some() {
            self.pending.push(change);
        }
    }

    /// Puts a question before the next step, if it is `shown`. It sees the changes so far, so the answer's come after it.
    pub fn ask(&mut self, shown: Shown, describe: impl FnOnce(&G) -> Step) {
        self.add_aside(shown, self.pending.len(), describe);
    }

    /// As [`Self::ask`], before a summary whose changes have all been made. It sees none of them.
    pub fn ask_summary(&mut self, describe: impl FnOnce(&G) -> Step) {
        self.add_aside(Shown::SUMMARY, 0, describe);
    }

    fn add_aside(&mut self, shown: Shown, changes_shown: usize, describe: impl FnOnce(&G) -> Step) {
        let Some((graph, _)) = self.subject.filter(|&(_, detail)| shown.at(detail)) else { return };
        let step = describe(graph).showing(self.standing.iter().cloned());
        self.bytes += (step.current.len() + step.considered.len()) * BYTES_PER_MENTION;
        self.asides.push(Aside { step, changes_shown });
    }

    /// Runs `algorithm` on a `part` of the graph, whose nodes are those that `in_whole` gives. Its steps become ours,
    /// all on one `line` of our pseudocode.
    pub fn retell<A>(
        &mut self,
        part: &G,
        in_whole: impl Fn(Id) -> Id,
        line: &'static str,
        algorithm: impl FnOnce(&mut Recorder<G>) -> Result<A>,
    ) -> Result<A> {
        let mut own = Recorder {
            subject: self.detail().map(|detail| (part, detail)),
            most_steps: self.most_steps - self.trace.steps.len(),
            most_bytes: self.most_bytes,
            bytes: self.bytes,
            ..Recorder::off()
        };
        let answer = algorithm(&mut own)?;
        self.bytes = own.bytes;
        self.subject = own.subject.and(self.subject);
        for step in own.trace.steps {
            let mut step = step.renumbered(&in_whole, line);
            step.asides.iter_mut().for_each(|aside| aside.changes_shown += self.pending.len());
            step.changes.splice(..0, self.pending.drain(..));
            self.trace.steps.push(step);
        }
        self.pending.extend(own.pending.into_iter().map(|change| change.renumbered(&in_whole)));
        Ok(answer)
    }

    /// Adds the step that `describe` makes, if it is `shown` at the detail of this run.
    pub fn step(&mut self, shown: Shown, describe: impl FnOnce(&G) -> Step) {
        let Some((graph, detail)) = self.subject else { return };
        if !shown.at(detail) {
            return;
        }
        if self.trace.steps.len() == self.most_steps || self.bytes > self.most_bytes {
            self.subject = None;
        } else {
            let (changes, asides) = (std::mem::take(&mut self.pending), std::mem::take(&mut self.asides));
            let step = Step { changes, asides, ..describe(graph) };
            let step = step.showing(self.standing.iter().cloned());
            self.bytes += (step.current.len() + step.considered.len()) * BYTES_PER_MENTION;
            self.trace.steps.push(step);
        }
    }
}

fn too_heavy(limits: &Limits) -> Error {
    let advice = "leave out --steps, or show only the last with `detail = \"result\"`";
    Error::new(limits.memory.complaint()).hint(limits.memory.or_raise(advice))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trace::marks::Cut;

    /// Marks `count` nodes, with a step for each and one for the result.
    fn record(count: usize, detail: Option<Detail>) -> Trace {
        let algorithm = |trace: &mut Recorder<()>| {
            for x in 0..count {
                trace.set(x, Cut);
                trace.step(Shown::FINE_AND_NORMAL, |()| Step::default());
            }
            trace.step(Shown::ALWAYS, |()| Step::default().concluding());
            Ok(())
        };
        Recorder::record(&(), detail, &Limits::default(), algorithm).unwrap().1
    }

    fn changes_by_step(trace: &Trace) -> Vec<usize> {
        trace.steps.iter().map(|step| step.changes.len()).collect()
    }

    #[test]
    fn the_changes_of_a_hidden_step_pass_to_the_next() {
        assert_eq!(changes_by_step(&record(3, Some(Detail::Normal))), [1, 1, 1, 0]);
        assert_eq!(changes_by_step(&record(3, Some(Detail::Result))), [3]);
    }

    #[test]
    fn a_long_run_is_summarised_unless_a_detail_is_asked_for() {
        let most = limits::AUTO_STEPS;
        assert_eq!(record(most - 1, None).steps.len(), most);
        assert_eq!(changes_by_step(&record(most, None)), [most]);
        assert_eq!(record(most, Some(Detail::Normal)).steps.len(), most + 1);
    }
}
