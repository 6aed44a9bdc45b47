//! The totals and means of a run of games.

use std::ffi::c_char;

use xadrez_sorte::{EngineError, Estimate, Simulation, Summary};

use crate::boundary::{answer, call, read, write_text};
use crate::error::Result;
use crate::sentences::described;
use crate::{XdsLanguage, XdsRow, XdsStatus};

/// A mean with its 95% confidence interval. All three are NaN if no game was finished.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsEstimate {
    /// The mean.
    pub mean: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
}

/// The totals and means of a run of games. The estimates count only finished games.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsSummary {
    /// How many games there are, finished or not.
    pub games: u64,
    /// How many White won.
    pub white_wins: u64,
    /// How many Black won.
    pub black_wins: u64,
    /// How many ended in a dead position.
    pub dead: u64,
    /// How many reached the limit on actions. They are not draws.
    pub unfinished: u64,
    /// White's points per game. A dead game counts as half a point.
    pub white_score: XdsEstimate,
    /// The points per game of the side that started.
    pub first_score: XdsEstimate,
    /// The number of actions per game.
    pub actions: XdsEstimate,
}

unsafe fn summary(rows: *const XdsRow, count: usize) -> Result<Summary> {
    if count as u64 > Simulation::MAX_GAMES {
        return Err(EngineError::TooManyGames.into());
    }
    let row = |index| unsafe { read(rows.add(index), "rows")?.checked() };
    Ok(Summary::new(&(0..count).map(row).collect::<Result<Vec<_>>>()?))
}

pub(crate) fn estimate(estimate: Option<Estimate>) -> XdsEstimate {
    let [mean, low, high] = estimate.map_or([f64::NAN; 3], |it| [it.mean, it.low, it.high]);
    XdsEstimate { mean, low, high }
}

/// Summarises rows from one run or from several, at most XDS_MAX_GAMES in all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_rows_summary(
    rows: *const XdsRow,
    count: usize,
    out: *mut XdsSummary,
) -> XdsStatus {
    let translate = |summary: Summary| {
        let Summary { games, white_wins, black_wins, dead, unfinished, .. } = summary;
        let [white_score, first_score, actions] =
            [summary.white_score, summary.first_score, summary.actions].map(estimate);
        XdsSummary {
            games,
            white_wins,
            black_wins,
            dead,
            unfinished,
            white_score,
            first_score,
            actions,
        }
    };
    unsafe { answer(out, || summary(rows, count).map(translate)) }
}

/// Writes the summary of these rows in a few lines.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn xds_rows_describe(
    rows: *const XdsRow,
    count: usize,
    language: XdsLanguage,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> XdsStatus {
    call(|| unsafe {
        write_text(buffer, capacity, needed, &described(&summary(rows, count)?, language)?)
    })
}
