use std::convert::Infallible;

use rand::SeedableRng;
use rand::rngs::StdRng;
use xadrez_sorte::rand_core::TryRng;
use xadrez_sorte::{DiceError, Roll, RollOff, RollOffError, Sum};

/// Returns its values in turn, and the last one for ever.
struct Scripted(Vec<u64>);

impl TryRng for Scripted {
    type Error = Infallible;

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(if self.0.len() > 1 { self.0.remove(0) } else { self.0[0] })
    }

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        unreachable!("dice take 64 bits")
    }

    fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), Infallible> {
        unreachable!("dice take 64 bits")
    }
}

fn assert_fair(mut throw: impl FnMut(u64) -> Roll) {
    let mut counts = [0.0_f64; 36];
    for n in 0..360_000 {
        let [first, second] = throw(n).dice().unwrap();
        counts[usize::from(6 * (first - 1) + second - 1)] += 1.0;
    }
    let chi_square: f64 = counts.iter().map(|count| (count - 1e4).powi(2) / 1e4).sum();
    // With 35 degrees of freedom, 99.8% of fair samples fall in this range.
    assert!((14.7..66.6).contains(&chi_square), "{chi_square}");
}

#[test]
fn dice_are_fair_from_a_generator_along_a_seed_and_across_seeds() {
    let rng = &mut StdRng::seed_from_u64(1);
    assert_fair(|_| Roll::random(rng));
    assert_fair(|n| Roll::from_seed(7, n));
    assert_fair(|seed| Roll::from_seed(seed, 0));
    let first_die = |n| Roll::from_seed(7, n).dice().unwrap()[0];
    assert_fair(|n| Roll::new(first_die(2 * n), first_die(2 * n + 1)).unwrap());
}

/// Worked out from the published SplitMix64 and the documented mapping, apart from this crate.
#[test]
fn a_seed_gives_the_golden_sequence() {
    let throws =
        |seed| (0..12).map(|n| Roll::from_seed(seed, n).to_string()).collect::<Vec<_>>().join(" ");
    assert_eq!(throws(7), "5+2 4+1 4+5 5+1 5+3 3+4 6+6 5+4 1+3 5+6 1+6 4+1");
    assert_eq!(throws(u64::MAX), "3+2 3+6 3+1 6+1 1+6 1+1 5+1 3+5 3+1 3+2 4+6 3+2");
    assert_eq!(RollOff::from_seed(7).to_string(), "6+2 5+3 5+2 4+6");
}

#[test]
fn exactly_the_values_that_would_bias_the_dice_are_drawn_again() {
    let throw = |values: &[u64]| Roll::random(&mut Scripted(values.into())).to_string();
    assert_eq!([throw(&[0]), throw(&[u64::MAX])], ["1+1", "6+6"]);
    // The last value of each of the 36 stretches is rejected where the stretch is one too long.
    let last_values = (1..=36).map(|stretch: u128| ((stretch << 64).div_ceil(36) - 1) as u64);
    let rejected = last_values.filter(|&value| {
        let rng = &mut Scripted(vec![value, 0, 0]);
        Roll::random(rng);
        rng.0.len() == 1
    });
    assert_eq!(rejected.count() as u128, (1 << 64) % 36);
}

#[test]
fn sums_weigh_as_two_dice_do() {
    assert_eq!(Sum::ALL.map(Sum::throws), [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
    assert_eq!(Sum::ALL.map(Sum::get), [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
}

#[test]
fn impossible_dice_are_refused() {
    assert_eq!([Roll::new(0, 3), Roll::new(3, 7)], [0, 7].map(|it| Err(DiceError::NoSuchDie(it))));
    assert_eq!([Sum::new(1), Sum::new(13)], [1, 13].map(|it| Err(DiceError::NoSuchSum(it))));
}

#[test]
fn a_roll_off_ends_at_the_first_pair_that_differs() {
    let of = |sums: &[u8]| RollOff::new(sums.iter().map(|&sum| Sum::new(sum).unwrap().into()));
    assert_eq!(
        [of(&[7, 7, 4, 8]), of(&[9, 4])].map(|it| it.unwrap().winner().to_string()),
        ["black", "white"]
    );
    for undecided in [&[][..], &[7], &[7, 7], &[7, 7, 3]] {
        assert_eq!(of(undecided), Err(RollOffError::Undecided));
    }
    assert_eq!(of(&[9, 4, 5]), Err(RollOffError::AlreadyDecided));
    assert_eq!(RollOff::random(&mut Scripted(vec![0])), Err(RollOffError::OnlyTies));
}
