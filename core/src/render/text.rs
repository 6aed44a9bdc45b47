use super::Picture;
use crate::board::{Color, Piece, Square};
use crate::rules::Action;

/// The characters of a text board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TextStyle {
    /// Chess figurines.
    #[default]
    Unicode,
    /// The letters of position text: capitals for White.
    Ascii,
}

const RESET: &str = "\x1b[0m";

impl TextStyle {
    fn piece(self, piece: Piece) -> char {
        if self == TextStyle::Unicode { piece.figurine() } else { piece.letter() }
    }

    fn tray(self, tray: Vec<Piece>) -> String {
        let pieces: Vec<String> = tray.into_iter().map(|piece| self.piece(piece).into()).collect();
        if pieces.is_empty() { "-".into() } else { pieces.join(" ") }
    }
}

impl Picture {
    /// The board as lines of text, with each side's name, reserve and captures beside it.
    ///
    /// `*` is a legal target, `(p)` a piece that can be captured now, `[P]` the last move, and `<P>` a
    /// marked square. Arrows and a caption of your own are written below.
    /// With [`Picture::danger`], a second board gives each square's throws out of 36.
    pub fn text(&self, style: TextStyle) -> String {
        let [top, bottom] = [!self.bottom, self.bottom].map(|color| self.margin(color, style));
        let margin: Vec<_> =
            top.into_iter().chain([String::new(), String::new()]).chain(bottom).collect();
        let (margin, actions) =
            (if self.board_only { &[] } else { &margin[..] }, self.marked_actions());
        let mut text = self.grid(margin, |square| self.cell(square, style, &actions));
        let below = [
            self.arrows_as_text("->").join(" "),
            self.caption.as_ref().map(|_| self.caption_text()).unwrap_or_default(),
        ];
        below.iter().filter(|line| !line.is_empty()).for_each(|line| text.extend(["\n", line]));
        if let Some((color, legend)) = self.danger.zip(self.legend()) {
            let danger = self.danger_map();
            let side = crate::text::names::side(color, self.language);
            let heading = self
                .language
                .pick(["Danger to", "in throws out of 36"], ["Perigo para", "em chances de 36"]);
            text += &format!("\n\n{} {side}, {}:\n", heading[0], heading[1]);
            text += &self.grid(&[], |square| {
                let is_own = self.is_at_stake(square, &actions);
                match danger[square.index()] {
                    0 => " . ".into(),
                    throws => format!("{throws:>2}{}", if is_own { '!' } else { ' ' }),
                }
            });
            let at_stake = self
                .language
                .pick("! is a piece or a move in danger.", "! é uma peça ou jogada em perigo.");
            text += &format!("\n{legend}\n{at_stake}");
        }
        self.danger_notes().iter().for_each(|note| text.extend(["\n", note]));
        text
    }

    fn margin(&self, color: Color, style: TextStyle) -> [String; 3] {
        let [reserve, captured] = self.tray_labels();
        let [in_reserve, taken] = self.trays(color).map(|tray| style.tray(tray));
        [self.label(color, 40), format!("{reserve}: {in_reserve}"), format!("{captured}: {taken}")]
    }

    fn grid(&self, margin: &[String], cell: impl Fn(Square) -> String) -> String {
        let mut text = String::new();
        for row in 0..8 {
            let cells: String = (0..8).map(|column| cell(self.square_at(column, row))).collect();
            let beside = margin.get(usize::from(row)).map_or("", String::as_str);
            let rank = self.square_at(0, row).rank() + 1;
            text.extend([format!("{rank} {cells}  {beside}").trim_end(), "\n"]);
        }
        let file = |column| format!("  {}", char::from(b'a' + self.square_at(column, 0).file()));
        text + " " + &(0..8).map(file).collect::<String>()
    }

    fn cell(&self, square: Square, style: TextStyle, actions: &[Action]) -> String {
        let (piece, is_marked) = (self.setup.piece_at(square), self.mark_on(square).is_some());
        let is_target = actions.iter().any(|action| action.target() == Some(square));
        let was_used = self.was_just_used(square);
        if self.ansi {
            let background = match (is_target, was_used) {
                _ if is_marked => [68, 111],
                (true, _) => [71, 114],
                (false, true) => [178, 221],
                (false, false) => [137, 180],
            }[usize::from(square.is_light())];
            let symbol = piece.map_or(if is_target { '*' } else { ' ' }, |it| style.piece(it));
            // Figurines are all in black ink, as in print: some terminals will not tint a pawn.
            let foreground = if symbol.is_ascii_uppercase() { 231 } else { 16 };
            return format!("\x1b[1;48;5;{background};38;5;{foreground}m {symbol} {RESET}");
        }
        match piece.map(|piece| style.piece(piece)) {
            piece if is_marked => {
                format!("<{}>", piece.unwrap_or(if is_target { '*' } else { '.' }))
            }
            Some(piece) if is_target => format!("({piece})"),
            Some(piece) if was_used => format!("[{piece}]"),
            Some(piece) => format!(" {piece} "),
            None if is_target => " * ".into(),
            None => " . ".into(),
        }
    }
}
