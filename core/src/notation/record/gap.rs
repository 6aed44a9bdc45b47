//! The lines below a line of play, up to the next one, the next game's tags or the file's end.

use super::head::Head;
use super::line::{Kind, Line};
use super::prose::{resembles_a_turn, was_converted};
use super::remarks::score;
use super::whole::END;

pub(super) struct Gap<'a> {
    pub(super) lines: &'a [Line],
    pub(super) next: Option<&'a Line>,
    /// Whether the line above ends in a result.
    pub(super) is_closed: bool,
    pub(super) head: &'a Head,
}

impl Gap<'_> {
    /// The lines that can separate two games: all but comments, `%` lines and a `Result` tag.
    fn parting(&self) -> impl Iterator<Item = &Line> {
        self.lines
            .iter()
            .filter(|it| !matches!(it.kind, Kind::Comment | Kind::Ignored) && !it.is_result_tag())
    }

    /// Whether the game above has had its result.
    pub(super) fn closes(&self) -> bool {
        self.is_closed || self.lines.iter().any(Line::is_result_tag)
    }

    /// Whether anything separates the play above from what follows, if only a blank line.
    pub(super) fn is_apart(&self) -> bool {
        self.parting().next().is_some()
    }

    pub(super) fn has_title(&self) -> bool {
        self.parting().any(|it| !it.is_blank())
    }

    /// Whether it plainly parts two games, even without turn numbers: `-----`, `White: Ana`, a header
    /// row, or `Game 2` with a blank line above it.
    pub(super) fn is_break(&self) -> bool {
        let is_title = |line: &Line| line.kind == Kind::Prose && !resembles_a_turn(&line.text);
        self.parting().any(|it| !matches!(it.kind, Kind::Blank | Kind::Prose | Kind::Junk))
            || self.parting().skip_while(|it| !it.is_blank()).any(is_title)
    }

    /// Whether the gap holds only headings that the game above lacks, as when the names are typed last.
    pub(super) fn signs_game(&self) -> bool {
        self.parting().all(|it| it.kind == Kind::Heading && !self.repeats_head(it))
    }

    fn repeats_head(&self, line: &Line) -> bool {
        line.tags().any(|it| self.head.has(it.0.name))
    }

    /// How many of the gap's first lines belong to the game above. The rest belong to the next game.
    pub(super) fn closing_lines(&self) -> usize {
        // The lines right below the turns end at a blank line, a rule or a tag.
        let end = self.lines.iter().position(|it| it.is_blank() || it.kind == Kind::Tag);
        let stand_apart = end.map_or(self.next.is_none(), |at| self.lines[at].kind == Kind::Blank);
        let tags_follow = self.next.is_some_and(Line::opens_tags);
        let below = &self.lines[..end.unwrap_or(self.lines.len())];
        let is_new = |line: &Line| line.kind != Kind::Heading || !self.repeats_head(line);
        let are_its_own = stand_apart && below.iter().all(is_new);
        let is_result = |text| score(text).is_some() || was_converted(text);
        let (mut kept, mut is_after_blank) = (0, false);
        for (at, line) in self.lines.iter().enumerate() {
            is_after_blank |= line.is_blank();
            let stays = match line.kind {
                Kind::Blank | Kind::Rule | Kind::Ignored => continue,
                // A comment stays if no blank line is above it, or if the game has no result and
                // the next game's tags follow.
                Kind::Comment => !is_after_blank || (tags_follow && !self.is_closed),
                // Words right below the turns stay if a blank line or the file's end follows them. A result,
                // such as `Ana 1-0 Bia` or `jan/00`, stays in any case if the turns end in none.
                Kind::Prose | Kind::Junk if at < below.len() => {
                    stand_apart || (!self.is_closed && is_result(&line.text))
                }
                // So do headings, unless the game has one of them already.
                Kind::Heading if at < below.len() && are_its_own => true,
                // `[Result "1-0"]`, `Result: 1-0`, `Winner: Ana`
                _ => line.is_result_tag() && !self.leads_next_game(at, is_after_blank),
            };
            if !stays {
                break;
            }
            kept = at + 1;
        }
        self.lines.iter().position(|it| it.is_mark(END)).map_or(kept, |end| kept.max(end + 1))
    }

    /// Whether a `Result` tag is the first of the next game's tags.
    fn leads_next_game(&self, at: usize, is_after_blank: bool) -> bool {
        let mut kinds = self.lines[at..].iter().chain(self.next).map(|it| it.kind);
        match (kinds.next(), kinds.next(), kinds.next()) {
            // `[Result "1-0"]`, `[White "Ana"]`
            (Some(Kind::Tag), Some(Kind::Tag), _) => true,
            // A blank line, `Result: 1-0`, `White: Ana`
            (_, Some(Kind::Tag | Kind::Heading | Kind::Header | Kind::Turns), _) => is_after_blank,
            // A `Result` tag between two blank lines, with turns below, is the next game's only if
            // the game above has a result already.
            (Some(Kind::Tag), Some(Kind::Blank), Some(Kind::Header | Kind::Turns)) => {
                is_after_blank && (self.is_closed || self.head.has("Result"))
            }
            _ => false,
        }
    }

    /// `closing_lines` for a gap at the file's end. All its lines stay, unless one of them cannot
    /// be this game's: `[White "Tur`, a second `White: Ana`, `2nd round` or `Ana 1-0 Bia`.
    pub(super) fn closing_lines_at_end(&self) -> usize {
        let is_stray = |line: &Line| match line.kind {
            Kind::Heading => self.repeats_head(line),
            Kind::Prose => resembles_a_turn(&line.text) || score(&line.text).is_some(),
            kind => matches!(kind, Kind::Tag | Kind::BadTag | Kind::Junk),
        };
        let kept = self.closing_lines();
        if self.lines[kept..].iter().any(is_stray) { kept } else { self.lines.len() }
    }
}
