//! Pictures with every option, sprites, and the charts of the dice.

use std::ffi::c_char;

use xadrez_sorte::{
    Action, Color, DiceError, Ink, Language, Picture, Role, Setup, Square, Sum, TextStyle,
};
use xadrez_sorte_export::export;

use crate::action::{XdsAction, checked_action};
use crate::boundary::{read, read_options, read_text};
use crate::dice::XdsRoll;
use crate::failure::{Result, failure, out_of_range};
use crate::game::XdsGame;
use crate::numbered::{Checked, XDS_NONE, numbered};
use crate::position::XdsPosition;
use crate::values::{XdsColor, XdsHouseRules, XdsLanguage, XdsPiece, XdsSquare, house_rules};

numbered! { XdsInk = Ink as "XDS_INK_" { Green, Red, Blue, Yellow } checked "ink" }

/// An arrow; a ring if the squares are the same; a frame on `to` if `from` is XDS_NONE.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsMark {
    /// Where it starts.
    pub from: XdsSquare,
    /// Where it points.
    pub to: XdsSquare,
    /// Its colour.
    pub ink: XdsInk,
}

/// What to draw. Set exactly one of `position`, `game` and `pieces`; all else may be zero.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsPicture {
    /// sizeof(XdsPicture).
    pub size: usize,
    /// A position.
    pub position: *const XdsPosition,
    /// A game, with its names, its last throw and its last move.
    pub game: *const XdsGame,
    /// With `game`, after how many steps to draw it; NULL for its present position.
    pub steps: *const usize,
    /// A diagram, which need not be a legal position: 64 pieces by square, with the role XDS_NONE
    /// on an empty square. The moves that the side `turn` could make with `roll` are marked.
    pub pieces: *const XdsPiece,
    /// By colour, the players' names, or NULL.
    pub names: [*const c_char; 2],
    /// Your own words under the board, or NULL.
    pub caption: *const c_char,
    /// The action to mark as the last, or NULL. XDS_PASS marks none.
    pub last_action: *const XdsAction,
    /// The dice to show, or NULL. Zeros show none.
    pub roll: *const XdsRoll,
    /// A square to show as picked up, with only its targets. NULL or XDS_NONE shows none.
    pub selected: *const XdsSquare,
    /// A side, to show on how many throws it could lose a piece on each square. NULL or XDS_NONE
    /// shows none.
    pub danger: *const XdsColor,
    /// Arrows and marked squares.
    pub marks: *const XdsMark,
    /// How many `marks` has.
    pub mark_count: usize,
    /// With `pieces`, the side to act.
    pub turn: XdsColor,
    /// With `pieces`, the house rules.
    pub rules: XdsHouseRules,
    /// The side at the bottom.
    pub bottom: XdsColor,
    /// The language of the labels.
    pub language: XdsLanguage,
    /// The SVG's width in pixels, or 0 for 480.
    pub width: u32,
    /// Whether to leave the legal targets unmarked.
    pub no_targets: bool,
    /// Whether to leave out the names, the trays, the dice, and any caption but your own.
    pub board_only: bool,
    /// Whether text has letters instead of figurines.
    pub ascii: bool,
    /// Whether text has colours, as ANSI escapes.
    pub ansi: bool,
}

unsafe fn optional<T: Copy, U>(
    pointer: *const T,
    check: impl FnOnce(T) -> Result<U>,
) -> Result<Option<U>> {
    (!pointer.is_null()).then(|| check(unsafe { read(pointer, "options")? })).transpose()
}

/// A numbered field. Its error has the field's name.
fn field<T: Checked>(name: &str, number: i32) -> Result<T> {
    T::checked(number).map_err(|_| out_of_range(name, number))
}

/// A field that points to a number, or is NULL. XDS_NONE counts as NULL, so it may point into a view.
unsafe fn maybe_field<T: Checked>(name: &str, pointer: *const i32) -> Result<Option<T>> {
    let number = unsafe { optional(pointer, Ok)? }.filter(|&it| it != XDS_NONE);
    number.map(|it| field(name, it)).transpose()
}

impl XdsPicture {
    unsafe fn subject(&self) -> Result<Picture> {
        match (self.position.is_null(), unsafe { self.game.as_ref() }, self.pieces.is_null()) {
            (false, None, true) => {
                Ok(Picture::new(&unsafe { read(self.position, "position")? }.checked()?))
            }
            (true, Some(XdsGame(game)), true) => {
                let steps = unsafe { optional(self.steps, Ok)? }.unwrap_or(game.history().len());
                Picture::of_game_at(game, steps).ok_or_else(|| out_of_range("steps", steps))
            }
            (true, None, false) => {
                let mut setup = Setup::default();
                (setup.turn, setup.rules) = (field("turn", self.turn)?, house_rules(self.rules)?);
                let pieces: [XdsPiece; 64] = unsafe { read(self.pieces.cast(), "pieces")? };
                for (square, piece) in Square::all().zip(pieces).filter(|it| it.1.role != XDS_NONE)
                {
                    setup.put(square, piece.checked()?);
                }
                Ok(Picture::of_setup(&setup))
            }
            _ => Err(failure!(InvalidArgument, "one-subject",
                en: "Set exactly one of `position`, `game` and `pieces`.",
                pt: "Defina exatamente um entre `position`, `game` e `pieces`.")),
        }
    }

    unsafe fn picture(&self) -> Result<Picture> {
        let mut picture = unsafe {
            self.subject()?
                .selected(maybe_field("selected", self.selected)?)
                .danger(maybe_field("danger", self.danger)?)
        };
        for (color, name) in Color::ALL.into_iter().zip(self.names).filter(|it| !it.1.is_null()) {
            picture = picture.name(color, unsafe { read_text(name, "names")? });
        }
        if !self.caption.is_null() {
            picture = picture.caption(unsafe { read_text(self.caption, "caption")? });
        }
        if let Some(action) = unsafe { optional(self.last_action, checked_action)? } {
            picture = picture.last_action(Some(action).filter(|&it| it != Action::PASS));
        }
        if let Some(roll) = unsafe { optional(self.roll, Ok)? } {
            let is_given = (roll.dice, roll.sum) != ([0, 0], 0);
            picture = picture.roll(is_given.then(|| roll.checked()).transpose()?);
        }
        for index in 0..self.mark_count {
            let XdsMark { from, to, ink } =
                unsafe { read(self.marks.wrapping_add(index), "marks")? };
            let (to, ink) = (Square::checked(to)?, Ink::checked(ink)?);
            picture = match from {
                XDS_NONE => picture.mark(to, ink),
                _ => picture.arrow(Square::checked(from)?, to, ink),
            };
        }
        if self.width > 0 {
            picture = picture.size(self.width);
        }
        let picture = picture
            .bottom(field("bottom", self.bottom)?)
            .language(Language::checked(self.language)?);
        Ok(picture.targets(!self.no_targets).board_only(self.board_only).ansi(self.ansi))
    }
}

/// Draws a picture as SVG.
#[export]
unsafe fn xds_picture_svg(options: *const XdsPicture) -> Result<String> {
    Ok(unsafe { read_options(options)?.picture()? }.svg())
}

/// Draws a picture as lines of text.
#[export]
unsafe fn xds_picture_text(options: *const XdsPicture) -> Result<String> {
    let options = unsafe { read_options(options)? };
    let style = if options.ascii { TextStyle::Ascii } else { TextStyle::Unicode };
    Ok(unsafe { options.picture()? }.text(style))
}

/// Writes a picture in sentences, for someone who cannot see it.
#[export]
unsafe fn xds_picture_describe(options: *const XdsPicture) -> Result<String> {
    Ok(unsafe { read_options(options)?.picture()? }.description())
}

/// Draws a piece alone as SVG, 60 pixels square on a clear ground, as for a sprite.
#[export]
fn xds_piece_svg(color: Color, role: Role) -> String {
    role.of(color).svg()
}

/// Draws a die alone as SVG, 44 pixels square. It shows a face from 1 to 6, or none for 0.
#[export]
fn xds_die_svg(face: i32) -> Result<String> {
    Ok(u8::try_from(face).map_or(Err(DiceError::NoSuchDie(face.into())), xadrez_sorte::die_svg)?)
}

/// Draws the 6 by 6 table of throws as SVG. `marked` has bit n for a sum n that is to stand out.
#[export]
fn xds_throws_svg(marked: u32, language: Language) -> String {
    let sums = Sum::ALL.into_iter().filter(|sum| marked >> sum.get() & 1 != 0);
    xadrez_sorte::throws_svg(sums, language)
}

/// Draws what each sum allows, as SVG.
#[export]
fn xds_sums_svg(language: Language) -> String {
    xadrez_sorte::sums_svg(language)
}
