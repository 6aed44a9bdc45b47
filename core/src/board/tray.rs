use super::Role;

/// Pieces of one colour that lie beside the board: a reserve, or those captured.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Tray(u16);

/// For each role, the bit at which its count starts, and the count's mask. Only pawns need more
/// than two bits.
const FIELDS: [(u8, u8); 6] = [(0, 15), (4, 3), (6, 3), (8, 3), (10, 3), (12, 3)];

impl Tray {
    /// How many of each role one side of a chess set has.
    pub(crate) const CHESS_SET: [u8; 6] = [8, 2, 2, 2, 1, 1];

    /// The caller keeps each count within [`Tray::CHESS_SET`].
    pub(crate) const fn from_counts(counts: [u8; 6]) -> Tray {
        let (mut bits, mut role) = (0, 0);
        while role < 6 {
            bits += (counts[role] as u16) << FIELDS[role].0;
            role += 1;
        }
        Tray(bits)
    }

    /// How many pieces of this role it holds.
    #[inline]
    pub const fn count(self, role: Role) -> u8 {
        let (shift, mask) = FIELDS[role as usize];
        (self.0 >> shift) as u8 & mask
    }

    /// Whether it holds a piece of this role.
    #[inline]
    pub const fn contains(self, role: Role) -> bool {
        self.count(role) > 0
    }

    /// How many pieces it holds in all.
    pub fn len(self) -> usize {
        self.iter().count()
    }

    /// Whether it holds nothing.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Each piece that it holds, from the king down to the pawns.
    pub fn iter(self) -> impl Iterator<Item = Role> + Clone {
        let copies = move |role| core::iter::repeat_n(role, self.count(role).into());
        Role::ALL.into_iter().rev().flat_map(copies)
    }

    #[inline]
    pub(crate) const fn add(&mut self, role: Role) {
        self.0 += 1 << FIELDS[role as usize].0;
    }

    #[inline]
    pub(crate) const fn take(&mut self, role: Role) {
        self.0 -= 1 << FIELDS[role as usize].0;
    }
}

impl core::fmt::Debug for Tray {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
