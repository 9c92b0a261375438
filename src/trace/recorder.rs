//! The observer that algorithms report to. Switched off, it costs a branch and builds nothing.

use super::{Change, Step};
use crate::error::{Error, Result};
use crate::limits::{self, Limits};

/// A vertex that a step mentions, with its arc and its name in the caption.
const BYTES_PER_MENTION: usize = 100;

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

    pub fn at(self, detail: Detail) -> bool {
        self.0.contains(&detail)
    }
}

/// Records a run on a graph of type `G`.
pub struct Recorder<'a, G> {
    subject: Option<(&'a G, Detail)>,
    pending: Vec<Change>,
    steps: Vec<Step>,
    most_steps: usize,
    most_bytes: usize,
    /// What the steps hold. One step may name thousands of vertices.
    bytes: usize,
}

impl<'a, G> Recorder<'a, G> {
    pub fn off() -> Self {
        Self { subject: None, pending: Vec::new(), steps: Vec::new(), most_steps: 0, most_bytes: 0, bytes: 0 }
    }

    /// Runs `algorithm` and returns its answer and steps. Without a `detail`, a run that would
    /// take too many steps for a lecture is summarised.
    pub fn record<A>(
        graph: &'a G,
        detail: Option<Detail>,
        limits: &Limits,
        algorithm: impl Fn(&mut Self) -> Result<A>,
    ) -> Result<(A, Vec<Step>)> {
        let attempt = |detail, most_steps| {
            let mut recorder =
                Self { subject: Some((graph, detail)), most_steps, most_bytes: limits.memory.most(), ..Self::off() };
            let answer = algorithm(&mut recorder)?;
            limits.memory.check(recorder.bytes).map_err(|_| too_heavy(limits))?;
            Ok(recorder.subject.map(|_| (answer, recorder.steps)))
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

    #[inline]
    pub fn change(&mut self, change: Change) {
        if self.subject.is_some() {
            self.pending.push(change);
        }
    }

    #[inline]
    pub fn step(&mut self, shown: Shown, describe: impl FnOnce(&G) -> Step) {
        let Some((graph, _)) = self.subject.filter(|(_, detail)| shown.at(*detail)) else {
            return;
        };
        if self.steps.len() == self.most_steps || self.bytes > self.most_bytes {
            self.subject = None;
        } else {
            let step = Step { changes: std::mem::take(&mut self.pending), ..describe(graph) };
            self.bytes += (step.current.len() + step.considered.len()) * BYTES_PER_MENTION;
            self.steps.push(step);
        }
    }
}

fn too_heavy(limits: &Limits) -> Error {
    let advice = "leave out --steps, or show only the last with `detail = \"result\"`";
    Error::new(limits.memory.complaint()).hint(limits.memory.or_raise(advice))
}
