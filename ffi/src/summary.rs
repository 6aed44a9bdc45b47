//! The figures of simulated games, and their totals and means.

use xadrez_sorte::{Color, EngineError, Estimate, Language, Localize, Row, Simulation, Summary};
use xadrez_sorte_export::export;

use crate::boundary::read;
use crate::failure::Result;
use crate::numbered::{Checked, Maybe, Numbered, XDS_NONE};
use crate::values::{XdsColor, XdsOutcome};

/// One simulated game in figures.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsRow {
    pub game: u64,
    pub first: XdsColor,
    /// How it ended. The reason is XDS_NONE if it reached the limit unfinished.
    pub outcome: Maybe<XdsOutcome>,
    pub actions: u32,
    pub passes: u32,
    pub captures: u32,
    pub placements: u32,
}

impl XdsRow {
    pub(crate) fn new(row: Row) -> XdsRow {
        let Row { game, first, outcome, actions, passes, captures, placements, .. } = row;
        let (first, outcome) = (first.number(), XdsOutcome::new(outcome));
        XdsRow { game, first, outcome, actions, passes, captures, placements }
    }

    fn checked(self) -> Result<Row> {
        let mut row = Row::new(self.game, Color::checked(self.first)?);
        row.outcome =
            (self.outcome.reason != XDS_NONE).then(|| self.outcome.checked()).transpose()?;
        (row.actions, row.passes) = (self.actions, self.passes);
        (row.captures, row.placements) = (self.captures, self.placements);
        Ok(row)
    }
}

/// A mean with its 95% confidence interval. All three are NaN if no game was finished.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsEstimate {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

/// The totals and means of a run of games. An unfinished game counts as a half in a score's mean,
/// and widens its interval. `actions` then has no upper end, and its mean is too low.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsSummary {
    pub games: u64,
    pub white_wins: u64,
    pub black_wins: u64,
    pub dead: u64,
    pub unfinished: u64,
    pub white_score: XdsEstimate,
    pub first_score: XdsEstimate,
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
#[export]
unsafe fn xds_rows_summary(rows: *const XdsRow, count: usize) -> Result<XdsSummary> {
    let summary = unsafe { summary(rows, count)? };
    let Summary { games, white_wins, black_wins, dead, unfinished, .. } = summary;
    let [white_score, first_score, actions] =
        [summary.white_score, summary.first_score, summary.actions].map(estimate);
    Ok(XdsSummary {
        games,
        white_wins,
        black_wins,
        dead,
        unfinished,
        white_score,
        first_score,
        actions,
    })
}

/// Writes the summary of these rows in a few lines.
#[export]
unsafe fn xds_rows_describe(
    rows: *const XdsRow,
    count: usize,
    language: Language,
) -> Result<String> {
    Ok(unsafe { summary(rows, count)? }.describe(language).to_string())
}
