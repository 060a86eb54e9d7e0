//! What is on the Score screen when the program starts.

use jiff::SignedDuration;

use super::Score;
use crate::{
    series::{Slot, Team},
    store::Pointer,
    tui::{Opening, context::Context},
};

const RESUME_WITHIN: SignedDuration = SignedDuration::from_hours(8);

pub const WITHOUT_RULES: &str =
    "A new series, scratch. For last time's event and handicap: l, then Ctrl-R.";

impl Score {
    /// Reads the pointer and the one series that it names, and nothing else.
    pub fn open(opening: Opening, cx: &mut Context) -> Score {
        let pointer = Pointer::read(cx.library.folder());
        let mut score =
            Score { counting: pointer.as_ref().is_some_and(|p| p.counting), ..Score::default() };
        if let Opening::Play(bowlers) = &opening
            && !bowlers.is_empty()
        {
            let slots = bowlers.iter().cloned().map(Slot::new).collect();
            cx.live.series = cx.draft(vec![Team::new(None, slots)]);
            return score;
        }
        // A file that cannot be read is reported when the library has loaded.
        let last = pointer.and_then(|pointer| {
            Some((cx.library.open(pointer.file.as_ref()).ok()?, pointer.scored))
        });
        let Some((key, scored)) = last else {
            cx.live.series = cx.draft(Vec::new());
            return score;
        };
        let (series, resuming) = (cx.library[key].clone(), !matches!(opening, Opening::Play(_)));
        if resuming && cx.now.duration_since(scored) < RESUME_WITHIN {
            (cx.live.series, cx.scored) = (key, Some(scored));
            cx.say(format_args!("Resumed {}. Press n for a new series.", series.heading()));
            return score;
        }
        cx.live.series = cx.draft(series.fresh_teams(false));
        if resuming && series.is_under_way() {
            score.offered = Some(key);
            cx.say(format_args!("Press o to finish the game of {}.", series.heading()));
        } else if series.is_league() {
            cx.say(WITHOUT_RULES);
        }
        score
    }
}
