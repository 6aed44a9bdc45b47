use super::Picture;
use crate::board::{Color, Role, Square};
use crate::text::Localize;

impl Picture {
    /// The picture in sentences, for someone who cannot see it. The SVG carries it too.
    pub fn description(&self) -> String {
        let language = self.language;
        let mut text = self.caption_text();
        let mut list = |heading: &str, items: Vec<String>| {
            if !items.is_empty() {
                text.extend([" ", heading, ": ", &items.join(", "), "."]);
            }
        };
        let name = |role: Role| role.describe(language).to_string();
        for color in Color::ALL {
            let side = color.describe(language);
            let own = self.setup.pieces().filter(|(_, piece)| piece.color == color);
            let heading = match self.name_or_title(color) {
                Some(_) => format!("{side} ({})", self.label(color, 40)),
                None => side.to_string(),
            };
            list(&heading, own.map(|(at, piece)| format!("{} {at}", name(piece.role))).collect());
            let reserve = self.setup.reserve(color).map(name).collect();
            list(&format!("{side}, {}", language.pick("in reserve", "na reserva")), reserve);
        }
        list(language.pick("Dice", "Dados"), self.roll.iter().map(ToString::to_string).collect());
        let last = self.last_action.iter().map(ToString::to_string).collect();
        list(language.pick("Last move", "Última jogada"), last);
        list(language.pick("Arrows", "Setas"), self.arrows_as_text("-"));
        let marked = Square::all().filter(|square| self.marks[square.index()].is_some());
        list(language.pick("Marked", "Marcadas"), marked.map(|it| it.to_string()).collect());
        let (danger, actions) = (self.danger_map(), self.marked_actions());
        let at_risk =
            |square: &Square| danger[square.index()] > 0 && self.is_at_stake(*square, &actions);
        let chance = |square: Square| format!("{square} {}/36", danger[square.index()]);
        list(
            language.pick("In danger", "Em perigo"),
            Square::all().filter(at_risk).map(chance).collect(),
        );
        self.danger_notes().iter().for_each(|note| text.extend([" ", note]));
        text.trim_start().to_owned()
    }
}
