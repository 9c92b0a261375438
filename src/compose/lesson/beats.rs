//! A slide whose parts appear one after another. It is laid out once, whole, so nothing shifts as they do.

use std::sync::Arc;

use crate::scene::{Canvas, Item, Key};

/// Adds `drawn` to `canvas`, to appear at `beat`.
pub fn add(canvas: &mut Canvas, beat: usize, drawn: Canvas) {
    if beat == 0 { canvas.append(drawn) } else { canvas.group(Key::Beat(beat), |canvas| canvas.append(drawn)) }
}

/// Takes from `canvas` what appears after `beat`.
pub fn hide_after(canvas: &mut Canvas, beat: usize) {
    canvas.items.retain_mut(|item| {
        let Item::Group(group) = item else { return true };
        hide_after(&mut Arc::make_mut(group).canvas, beat);
        !matches!(group.key, Some(Key::Beat(own)) if own > beat)
    });
}
