//! The reasons for an action.

use xadrez_sorte::{Action, Fact, Language, Localize, Position};
use xadrez_sorte_export::export;

use crate::failure::Result;
use crate::numbered::{Maybe, Numbered, XDS_NONE, numbered, or_none};
use crate::values::{XdsEnding, XdsPiece, XdsSquare};

numbered! {
    /// What a fact says, and which of its fields count.
    XdsFactKind = Fact as "XDS_FACT_" {
        /// The action wins the game by `ending`.
        Wins,
        /// It leaves a dead position.
        Draws,
        /// It captures `piece`.
        Captures,
        /// It takes a pawn to the far rank, and a promotion is then due.
        Promotes,
        /// It takes another piece to the far rank, which brings a pawn back.
        BringsPawnBack,
        /// It places `piece`.
        Places,
        /// The opponent's reach on `piece`, on `square`, falls from `throws_before` to `throws`.
        Saves,
        /// The mover's reach on the enemy `piece`, on `square`, rises to `throws`.
        Threatens,
        /// `piece`, a pawn or the king, can now reach the far rank on `throws`.
        NearsFarRank,
        /// `piece`, a pawn or the king, has gone forward, not yet within reach of the far rank.
        Advances,
        /// `piece` is left on `square`, where the opponent's reach is `throws`.
        Leaves,
        /// `piece`, which acted, is on `square`, out of the opponent's reach.
        Safe,
        /// There is no other legal action.
        Forced,
        /// A fork, as in chess: the piece that moved can capture the enemy `piece`, on `square`, on
        /// `throws`. It attacks a second enemy piece too.
        Forks,
        /// A discovered attack, as in chess, on the enemy `piece`, on `square`. The mover's reach on
        /// that square is now `throws`.
        OpensLine,
        /// XDS_FACT_COVERS, by a piece that guards `piece` in chess too.
        Guards,
        /// The throws that take the enemy `piece`, on `square`, to a promotion or a win on its far rank
        /// fall from `throws_before` to `throws`.
        Stops,
        /// The enemy `piece`, a pawn or the king on `square`, can still reach its far rank on `throws`.
        LetsRun,
        /// The throws on which the mover has a move rise from `throws_before` to `throws`.
        UsesMoreThrows,
        /// Only in advice: the opponent can then capture nothing, so `throws` is 0.
        Safer,
        /// No call gives this.
        SomeAsGood,
        /// Only in advice: all the other actions are about as good.
        AllAsGood,
        /// If the mover's `piece`, on `square`, were captured, the mover could capture back on at least
        /// `throws`.
        Covers,
        /// XDS_FACT_THREATENS, where in chess it is check.
        Checks,
        /// It captures `piece` with one of the same worth in chess, which can be captured back.
        Trades,
        /// It brings `piece`, which is no pawn, onto one of the 16 squares in the middle.
        Centres,
    }
}

/// Room for the facts of any action.
pub const XDS_MAX_FACTS: usize = 64;

/// Something that is true of an action. Fields that its kind does not name are XDS_NONE.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsFact {
    /// What it says.
    pub kind: XdsFactKind,
    /// The piece that it is about.
    pub piece: Maybe<XdsPiece>,
    /// Where that piece stands after the action.
    pub square: Maybe<XdsSquare>,
    /// A count of the 36 throws, after the action.
    pub throws: Maybe<i32>,
    /// The same count before the action.
    pub throws_before: Maybe<i32>,
    /// How the game is won.
    pub ending: Maybe<XdsEnding>,
}

pub(crate) fn fact(fact: &Fact) -> XdsFact {
    let (piece, square) = (XdsPiece::new(fact.piece()), or_none(fact.square()));
    XdsFact {
        kind: fact.number(),
        piece,
        square,
        throws: fact.throws().map_or(XDS_NONE, i32::from),
        throws_before: fact.throws_before().map_or(XDS_NONE, i32::from),
        ending: if let Fact::Wins(how) = fact { how.number() } else { XDS_NONE },
    }
}

/// Lists what a legal action gains, the most important first, and then what it risks.
#[export]
fn xds_position_facts(
    position: Position,
    action: Action,
) -> Result<impl ExactSizeIterator<Item = XdsFact>> {
    Ok(Vec::from_iter(position.explain(action)?.facts().iter().map(fact)).into_iter())
}

/// Writes the most important of those facts in one or two short sentences.
#[export]
fn xds_position_explain(position: Position, action: Action, language: Language) -> Result<String> {
    Ok(position.explain(action)?.describe(language).to_string())
}
