//! What a throw allows.

use std::ffi::c_void;

use xadrez_sorte::{DiceError, Direction, Roll, Sum};
use xadrez_sorte_export::export;

use crate::boundary::given;
use crate::failure::{Result, out_of_range};
use crate::numbered::{Checked, Numbered, XDS_NONE, numbered};

/// A throw. Where there is none, it is all zeros.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct XdsRoll {
    /// The two faces, each 1 to 6, or both 0 when only the sum is known.
    pub dice: [i32; 2],
    /// 2 to 12. In a throw that you pass in, it may be 0 if the faces are given.
    pub sum: i32,
}

/// Throws one die and returns 1 to 6. It is called twice for a throw, with your `user` pointer.
pub type XdsDieFn = Option<unsafe extern "C" fn(user: *mut c_void) -> i32>;

numbered! {
    XdsDirection = Direction as "XDS_DIRECTION_" { Back, Diagonal, Horizontal, Vertical, Free }
}

/// Which way this sum goes in a throw to move.
#[export]
fn xds_sum_direction(sum: Sum) -> XdsDirection {
    sum.movement().direction().number()
}

/// Exactly how many squares this sum moves a piece; XDS_NONE for the free move.
#[export]
fn xds_sum_distance(sum: Sum) -> i32 {
    sum.movement().distance().map_or(XDS_NONE, i32::from)
}

impl Checked for Sum {
    fn checked(sum: i32) -> Result<Sum> {
        Ok(u8::try_from(sum).map_or(Err(DiceError::NoSuchSum(sum.into())), Sum::new)?)
    }
}

pub(crate) fn checked_dice(first: i32, second: i32) -> Result<Roll> {
    let face = |face: i32| u8::try_from(face).map_err(|_| DiceError::NoSuchDie(face.into()));
    Ok(Roll::new(face(first)?, face(second)?)?)
}

pub(crate) unsafe fn throw(die: XdsDieFn, user: *mut c_void) -> Result<Roll> {
    let die = given(die, "die")?;
    unsafe { checked_dice(die(user), die(user)) }
}

impl XdsRoll {
    #[inline]
    pub(crate) fn new(roll: Roll) -> XdsRoll {
        let dice = roll.dice().unwrap_or_default().map(i32::from);
        XdsRoll { dice, sum: roll.sum().get().into() }
    }

    pub(crate) fn checked(self) -> Result<Roll> {
        let roll = match self.dice {
            [0, 0] => Sum::checked(self.sum)?.into(),
            [first, second] => checked_dice(first, second)?,
        };
        let agrees = self.sum == 0 || self.sum == i32::from(roll.sum().get());
        if agrees { Ok(roll) } else { Err(out_of_range("sum", self.sum)) }
    }
}
