use core::fmt::{self, Formatter};

use super::Row;
use crate::board::Color;
use crate::text::{Language, Localize, decimal, say};

/// Standard errors on each side of a 95% interval.
pub(super) const Z: f64 = 1.959_964;

/// A mean with its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The mean.
    pub mean: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
}

impl Estimate {
    /// The share of `points` scored in `games`, with Wilson's interval. `None` without games.
    pub fn of_score(points: f64, games: u64) -> Option<Estimate> {
        Estimate::wilson(points / games as f64, games as f64)
    }

    pub(super) fn wilson(mean: f64, n: f64) -> Option<Estimate> {
        let centre = (mean * n + Z * Z / 2.0) / (n + Z * Z);
        let margin = Z * (n * mean * (1.0 - mean) + Z * Z / 4.0).sqrt() / (n + Z * Z);
        let (low, high) = ((centre - margin).max(0.0), (centre + margin).min(1.0));
        (n > 0.0).then_some(Estimate { mean, low: low.min(mean), high: high.max(mean) })
    }

    /// The share of `points` in all `games`. Each unfinished one counts as a half in the mean, as a
    /// loss at the low end and as a win at the high end.
    fn of_open_score(points: f64, unfinished: u64, games: u64) -> Option<Estimate> {
        let with = |share: f64| Estimate::of_score(points + share * unfinished as f64, games);
        Some(Estimate { mean: with(0.5)?.mean, low: with(0.0)?.low, high: with(1.0)?.high })
    }

    /// The mean length, with an interval by the normal approximation. A single length shows no
    /// spread, so its interval is 0 to infinity.
    fn of_lengths(lengths: impl Iterator<Item = f64> + Clone, count: u64) -> Option<Estimate> {
        let n = count as f64;
        let mean = lengths.clone().sum::<f64>() / n;
        let squares: f64 = lengths.map(|length| (length - mean) * (length - mean)).sum();
        let margin = if count > 1 { Z * (squares / (n - 1.0) / n).sqrt() } else { f64::INFINITY };
        (count > 0).then_some(Estimate { mean, low: (mean - margin).max(0.0), high: mean + margin })
    }
}

/// What a run of games comes to. The estimates are over all games, and `None` if none was finished.
///
/// An unfinished game might have ended either way, so it counts as a half in a score's mean and
/// widens its interval. It was longer than the limit, so `actions` then has no upper end, and its
/// mean is too low.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// How many games there are, finished or not.
    pub games: u64,
    /// How many White won.
    pub white_wins: u64,
    /// How many Black won.
    pub black_wins: u64,
    /// How many ended without a winner, which in a simulation means a dead position.
    pub dead: u64,
    /// How many reached the limit on actions. They are not draws.
    pub unfinished: u64,
    /// White's points a game, a dead one counting half.
    pub white_score: Option<Estimate>,
    /// The points per game of the side that started.
    pub first_score: Option<Estimate>,
    /// The actions in a game.
    pub actions: Option<Estimate>,
}

impl Summary {
    /// Sums up any rows, from one run or from several.
    pub fn new(rows: &[Row]) -> Summary {
        let finished = rows.iter().filter_map(|row| Some((row, row.outcome?)));
        let won_by = |side| finished.clone().filter(|it| it.1.winner() == side).count() as u64;
        let count = finished.clone().count() as u64;
        let (games, unfinished) = (rows.len() as u64, rows.len() as u64 - count);
        let score = |side: fn(&Row) -> Color| {
            let points = finished.clone().map(|(row, it)| it.score(side(row))).sum();
            Estimate::of_open_score(points, unfinished, games).filter(|_| count > 0)
        };
        let actions = Estimate::of_lengths(rows.iter().map(|it| it.actions.into()), games);
        let open_ended =
            |it| if unfinished > 0 { Estimate { high: f64::INFINITY, ..it } } else { it };
        Summary {
            games,
            white_wins: won_by(Some(Color::White)),
            black_wins: won_by(Some(Color::Black)),
            dead: won_by(None),
            unfinished,
            white_score: score(|_| Color::White),
            first_score: score(|row| row.first),
            actions: actions.filter(|_| count > 0).map(open_ended),
        }
    }
}

/// A few lines of figures.
impl Localize for Summary {
    fn write_in(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        let Summary { games, white_wins, black_wins, dead, unfinished, .. } = *self;
        say!(f, language,
            en: "Games: {games}. White won {white_wins}, Black won {black_wins}; dead {dead}, unfinished {unfinished}.",
            pt: "Jogos: {games}. Vitórias das brancas: {white_wins}; das pretas: {black_wins}; sem vencedor: {dead}; inacabados: {unfinished}.")?;
        let lines = [
            (language.pick("White's score", "Pontos das brancas"), self.white_score, 100.0, "%"),
            (
                language.pick("First player's score", "Pontos de quem começa"),
                self.first_score,
                100.0,
                "%",
            ),
            (language.pick("Actions a game", "Jogadas por jogo"), self.actions, 1.0, ""),
        ];
        for (name, estimate, scale, unit) in lines {
            let Some(Estimate { mean, low, high }) = estimate else { continue };
            let is_open_ended = high.is_infinite();
            let [mean, low, high] = [mean, low, high].map(|it| decimal(it * scale, language));
            match (unfinished, is_open_ended) {
                (0, _) => say!(f, language,
                    en: "\n{name}: {mean}{unit} (95% interval: {low} to {high})",
                    pt: "\n{name}: {mean}{unit} (intervalo de 95%: {low} a {high})"),
                (_, false) => say!(f, language,
                    en: "\n{name}: {low} to {high}{unit} (95% interval, however the unfinished games would end)",
                    pt: "\n{name}: {low} a {high}{unit} (intervalo de 95%, terminem como terminarem os inacabados)"),
                (_, true) => say!(f, language,
                    en: "\n{name}: more than {mean}, since the unfinished games would go on",
                    pt: "\n{name}: mais de {mean}, pois os inacabados continuariam"),
            }?;
        }
        Ok(())
    }
}
