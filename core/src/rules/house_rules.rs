use crate::board::{debug_as_text, display};

/// A set of house rules, each of which switches one doubtful reading. Combine them with `|`.
///
/// Its text is their names in alphabetical order: `free-knight,late-promotion`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct HouseRules(u8);

impl HouseRules {
    /// The standard game.
    pub const NONE: HouseRules = HouseRules(0);
    /// `free-knight`: the knight makes any L on H1, H2, V1 and V2.
    pub const FREE_KNIGHT: HouseRules = HouseRules(1);
    /// `late-promotion`: a move never leads to a promotion throw in the same turn.
    pub const LATE_PROMOTION: HouseRules = HouseRules(2);
    /// `returning-pawn`: for a promotion a pawn always counts as being in the reserve.
    pub const RETURNING_PAWN: HouseRules = HouseRules(4);

    /// Every rule with its name, in alphabetical order.
    pub(crate) const NAMED: [(HouseRules, &'static str); 3] = [
        (HouseRules::FREE_KNIGHT, "free-knight"),
        (HouseRules::LATE_PROMOTION, "late-promotion"),
        (HouseRules::RETURNING_PAWN, "returning-pawn"),
    ];

    /// The set with these bits, or `None` if any of the bits belongs to no rule.
    #[inline]
    pub fn from_bits(bits: u8) -> Option<HouseRules> {
        let known = HouseRules::NAMED.iter().fold(0, |known, (rule, _)| known | rule.0);
        (bits & !known == 0).then_some(HouseRules(bits))
    }

    /// 1 for `free-knight`, plus 2 for `late-promotion`, plus 4 for `returning-pawn`.
    #[inline]
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether all of `rules` are in this set.
    #[inline]
    pub const fn contains(self, rules: HouseRules) -> bool {
        self.0 & rules.0 == rules.0
    }

    pub(super) const fn with(self, other: HouseRules) -> HouseRules {
        HouseRules(self.0 | other.0)
    }

    /// The names of the rules in this set, in alphabetical order.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        HouseRules::NAMED.into_iter().filter(move |&(rule, _)| self.contains(rule)).map(|it| it.1)
    }
}

impl core::ops::BitOr for HouseRules {
    type Output = HouseRules;

    fn bitor(self, other: HouseRules) -> HouseRules {
        self.with(other)
    }
}

display!(HouseRules => |it, f| it.names().enumerate().try_for_each(|(index, name)| {
    write!(f, "{}{name}", if index == 0 { "" } else { "," })
}));
debug_as_text!(HouseRules);
