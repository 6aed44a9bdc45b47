//! The lines above one game that hold for the next ones too, unless those have their own.
//!
//! | above | these hold |
//! |---|---|
//! | a header that has columns for tags | it, and all the headings but the players and the result |
//! | a blank line and a game's own headings or title | the start and the rules |
//! | a blank line and the turns | the start and the rules, if nothing else stands there |

use super::line::{Kind, Line};
use super::rows::Rows;
use super::tag::Tag;
use crate::game::NAME_TAGS;

#[derive(Debug, Default)]
pub(super) struct SharedHead(Vec<Line>);

impl SharedHead {
    /// The lines that a game lacks for not being the first. Those that it has for later ones are noted.
    pub(super) fn lacking(&mut self, game: &[Line]) -> Vec<Line> {
        let (head, play) = game.split_at(game.iter().take_while(|it| !it.is_play()).count());
        let header = head.iter().rfind(|it| it.kind == Kind::Header);
        let has_tags =
            |it: &Line| it.separator.is_some_and(|by| Rows::below(&it.text, by).has_tags);
        let is_for_rows = self.0.iter().any(|it| it.kind == Kind::Header);
        if header.is_some_and(has_tags) {
            self.0.clear();
            self.note(head, |it| match it.kind {
                Kind::Tag | Kind::Heading if !is_one_games(it) => true,
                kind => kind == Kind::Header || is_start(it),
            });
            return Vec::new();
        } else if is_for_rows && header.is_some() {
            self.0.clear();
            return Vec::new();
        } else if is_for_rows && play.first().is_some_and(|it| !it.is_below_header) {
            return Vec::new();
        }
        // A record says all about its start.
        let is_typed =
            !play.is_empty() && (is_for_rows || head.iter().all(|it| it.kind != Kind::Tag));
        let lacking =
            self.0.iter().filter(|it| is_typed && !is_replaced(it, head)).cloned().collect();
        let title = head.iter().rposition(|it| matches!(it.kind, Kind::Heading | Kind::Prose));
        let blank = head[..title.unwrap_or(0)].iter().rposition(Line::is_blank);
        let is_alone = head.last().is_some_and(Line::is_blank)
            && head.iter().all(|it| it.is_blank() || is_start(it));
        let top = if play.is_empty() || is_alone { head } else { &head[..blank.unwrap_or(0)] };
        if !top.iter().any(is_one_games) {
            self.note(top, is_start);
        }
        lacking
    }

    fn note(&mut self, lines: &[Line], is_shared: impl Fn(&Line) -> bool) {
        self.0.retain(|it| !is_replaced(it, lines));
        let new = lines.iter().filter(|it| is_shared(it)).take(64 - self.0.len());
        self.0.extend(new.map(|it| Line { is_shared: true, ..it.clone() }));
    }
}

fn is_start(line: &Line) -> bool {
    line.start_tags().next().is_some()
}

fn is_one_games(line: &Line) -> bool {
    line.tags().any(|(tag, _)| tag.is_of_result() || NAME_TAGS.contains(&tag.name))
}

/// Whether one of these lines fills a heading that a shared line has.
fn is_replaced(shared: &Line, by: &[Line]) -> bool {
    fn filled(line: &Line) -> impl Iterator<Item = Tag<'_>> {
        line.tags().chain(line.start_tags()).map(|it| it.0).filter(|it| !it.value.is_empty())
    }
    filled(shared).any(|tag| by.iter().flat_map(filled).any(|it| it.is(tag.name)))
}
