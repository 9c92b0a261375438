//! How a slide's body is shared. The figure comes first, and the panels get what it leaves.

use super::code;
use crate::compose::legend;
use crate::compose::slide::BODY;
use crate::game::options::{Options, Panels};
use crate::scene::{Rect, rect};
use crate::trace::{Detail, Listing};

/// The size of labels for which a figure takes room from the panels.
pub const FULL_LABEL: f64 = 24.0;
/// It holds the longest line of pseudocode in any language.
pub const SIDE_WIDTH: f64 = 440.0;
/// A lecturer's program gets no more, and its longer lines are broken.
const WIDEST_PROGRAM: f64 = 640.0;
pub const GAP: f64 = 24.0;
/// The least height of panels under a figure, and the gap above them.
const LEAST_HEIGHT: f64 = 190.0;
const GAP_ABOVE: f64 = 14.0;

/// Where the figure and the panels stand on the slides of a section.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Arrangement {
    pub figure: Rect,
    /// Empty if the figure takes the whole body.
    pub panels: Rect,
    /// The panels stand beside the figure, and not below it.
    pub(super) is_beside: bool,
}

/// What decides an arrangement, apart from the figure. None of it depends on the language.
#[derive(Debug, Clone, Copy)]
pub struct Needs {
    /// The lecturer's choice, if there is one.
    pub panels: Option<Panels>,
    /// The pseudocode stays, and the figure gives way.
    pub is_about_code: bool,
    pub code_lines: usize,
    /// The height that is kept free under the figure.
    pub reserved: f64,
    /// The figure is best seen across the slide, so it tries that before standing beside the panels.
    pub is_wide: bool,
    /// The width of the panels, if a lecturer's program stands in them. They are then beside the figure.
    pub program_width: Option<f64>,
}

impl Needs {
    /// Those of a run beside this many lines of pseudocode, or of a section that has none.
    pub fn new(options: &Options, code_lines: usize) -> Self {
        let has_code = code_lines > 0;
        Self {
            panels: options.panels,
            is_about_code: has_code && options.detail == Some(Detail::Fine),
            code_lines,
            reserved: 0.0,
            is_wide: false,
            program_width: None,
        }
    }

    /// With room for any of a lecturer's `programs`, which are what the slides are about.
    pub fn beside<'a>(self, programs: impl IntoIterator<Item = &'a Listing>) -> Self {
        let widest = programs.into_iter().map(code::least_width).reduce(f64::max);
        let program_width = widest.map(|width| width.clamp(SIDE_WIDTH, WIDEST_PROGRAM));
        Self { program_width, is_about_code: self.is_about_code || widest.is_some(), ..self }
    }

    /// The arrangements that are allowed: those with panels, the preferred first, and the one without.
    fn candidates(self) -> (Vec<Arrangement>, Option<Arrangement>) {
        let has_legend = self.panels.is_some_and(|panels| panels.legend);
        let body = BODY.with_height(BODY.height - if has_legend { legend::HEIGHT } else { 0.0 });
        let mut shared = vec![Arrangement::beside(body, self.program_width.unwrap_or(SIDE_WIDTH))];
        shared.extend(self.program_width.is_none().then(|| Arrangement::below(body, self.code_lines)));
        if self.is_wide {
            shared.reverse();
        }
        let shared = shared.into_iter().map(|arrangement| arrangement.reserving(self.reserved)).collect();
        let alone = Arrangement::alone(body).reserving(self.reserved);
        match self.panels {
            // Where no algorithm runs, there is no code or state to make way for.
            Some(panels) if panels.need_room() => (shared, (self.code_lines == 0).then_some(alone)),
            Some(_) => (Vec::new(), Some(alone)),
            None => (shared, (!self.is_about_code).then_some(alone)),
        }
    }
}

impl Arrangement {
    /// For a figure that always leaves room at its side.
    pub const BESIDE: Self = Self::beside(BODY, SIDE_WIDTH);

    /// Offers the figure an area beside the panels, one above them, and the whole body. It gets the first in which its
    /// labels have their full size, or else the first in which they are largest. If it fits none, it gets the whole
    /// body, or the place beside the panels where those must stay.
    ///
    /// `lay_out` makes the drawing for an area, and gives the size of its labels if it fits there.
    pub fn choose<T>(needs: Needs, mut lay_out: impl FnMut(Rect) -> (T, Option<f64>)) -> (Self, T) {
        let (shared, alone) = needs.candidates();
        let mut tried = Vec::new();
        for arrangement in shared.into_iter().chain(alone) {
            let (drawing, size) = lay_out(arrangement.figure);
            if size >= Some(FULL_LABEL) {
                return (arrangement, drawing);
            }
            tried.push((arrangement, drawing, size));
        }
        let largest = tried.iter().filter_map(|(_, _, size)| *size).reduce(f64::max);
        let chosen = tried.iter().position(|(arrangement, _, size)| match (largest, alone) {
            (Some(_), _) => *size == largest,
            (None, Some(alone)) => *arrangement == alone,
            (None, None) => arrangement.is_beside,
        });
        let (arrangement, drawing, _) = tried.swap_remove(chosen.unwrap_or(0));
        (arrangement, drawing)
    }

    /// For a figure that has no panels.
    pub fn alone(figure: Rect) -> Self {
        Self { figure, panels: Rect::default(), is_beside: false }
    }

    /// Whether the figure leaves any room.
    pub fn has_panels(&self) -> bool {
        self.panels.width > 0.0
    }

    const fn beside(body: Rect, width: f64) -> Self {
        Self {
            figure: rect(body.x, body.y, body.width - width - GAP, body.height),
            panels: rect(body.x + body.width - width, body.y, width, body.height),
            is_beside: true,
        }
    }

    fn below(body: Rect, code_lines: usize) -> Self {
        let height = body.height - code::least_height(code_lines).max(LEAST_HEIGHT) - GAP_ABOVE;
        Self { figure: body.with_height(height), panels: body.below(height + GAP_ABOVE), is_beside: false }
    }

    fn reserving(self, height: f64) -> Self {
        Self { figure: self.figure.with_height(self.figure.height - height), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const AUTO: Needs =
        Needs { panels: None, is_about_code: false, code_lines: 7, reserved: 0.0, is_wide: false, program_width: None };
    const NO_PANELS: Panels = Panels { code: false, state: false, legend: false };

    /// Where a figure goes whose labels have these sizes beside the panels, above them and alone. 0 does not fit.
    fn place(needs: Needs, [beside, above, alone]: [f64; 3]) -> &'static str {
        let (arrangement, (name, area)) = Arrangement::choose(needs, |area| {
            let (name, size) = match area {
                _ if area.width < BODY.width => ("beside", beside),
                _ if area.height < BODY.height - legend::HEIGHT => ("above", above),
                _ => ("alone", alone),
            };
            ((name, area), (size > 0.0).then_some(size))
        });
        assert_eq!(arrangement.figure, area);
        assert_eq!(arrangement.has_panels(), name != "alone");
        assert!(BODY.holds(area) && !area.overlaps(arrangement.panels));
        name
    }

    #[test]
    fn panels_stay_only_where_they_cost_the_labels_nothing() {
        assert_eq!(place(AUTO, [24.0, 24.0, 24.0]), "beside");
        assert_eq!(place(Needs { is_wide: true, ..AUTO }, [24.0, 24.0, 24.0]), "above");
        assert_eq!(place(AUTO, [23.0, 24.0, 24.0]), "above");
        assert_eq!(place(AUTO, [23.0, 23.0, 24.0]), "alone");
        assert_eq!(place(AUTO, [18.0, 0.0, 18.0]), "beside");
        assert_eq!(place(AUTO, [0.0, 0.0, 0.0]), "alone");
    }

    #[test]
    fn the_figure_gives_way_to_code_that_is_the_subject_or_is_asked_for() {
        let asked = Needs { panels: Some(Panels { code: true, ..NO_PANELS }), ..AUTO };
        for needs in [Needs { is_about_code: true, ..AUTO }, asked] {
            assert_eq!(place(needs, [15.0, 17.0, 24.0]), "above");
            assert_eq!(place(needs, [0.0, 0.0, 24.0]), "beside");
        }
        assert_eq!(place(Needs { code_lines: 0, ..asked }, [15.0, 17.0, 24.0]), "alone");
    }

    #[test]
    fn without_panels_even_a_small_figure_has_the_body() {
        for panels in [NO_PANELS, Panels { legend: true, ..NO_PANELS }] {
            assert_eq!(place(Needs { panels: Some(panels), is_about_code: true, ..AUTO }, [24.0; 3]), "alone");
        }
    }
}
