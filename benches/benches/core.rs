//! Random playouts and perft beside cozy-chess, under criterion.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use xadrez_sorte_benches::{chess, dice_chess, generator};

const GAMES: u32 = 2000;

/// A function to time. It returns how many actions or leaves it counted, the same on every call.
type Work = fn() -> u64;

fn compare(criterion: &mut Criterion, name: &str, works: &[(&str, Work)]) {
    let mut group = criterion.benchmark_group(name);
    group.sample_size(10);
    for &(name, work) in works {
        group.throughput(Throughput::Elements(work()));
        group.bench_function(name, |bencher| bencher.iter(work));
    }
    group.finish();
}

fn playouts(criterion: &mut Criterion) {
    compare(
        criterion,
        "playouts",
        &[
            ("xadrez-sorte", || dice_chess::playouts(GAMES, &mut generator(1))),
            ("cozy-chess, counting", || chess::playouts_by_count(GAMES, &mut generator(1))),
            ("cozy-chess, listing", || chess::playouts_by_list(GAMES, &mut generator(1))),
        ],
    );
}

fn perft(criterion: &mut Criterion) {
    compare(
        criterion,
        "perft",
        &[("xadrez-sorte", dice_chess::perft), ("cozy-chess", chess::perft)],
    );
}

criterion_group!(benches, playouts, perft);
criterion_main!(benches);
