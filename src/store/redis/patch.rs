//! How a record differs from the one that it replaces. A move changes a tenth of a game's bytes, and only those are sent.
//!
//! A patch is a list of pieces, which `commit.lua` joins. Each has the length of some new bytes, those bytes, and the first
//! and the last place, counting from 1, of old bytes that follow them. The numbers have four bytes, little-endian.

use memchr::memmem;

/// Shorter runs of old bytes are not worth a piece.
const SHORTEST_RUN: usize = 24;
/// These two bound the search. Runs keep their order, and the next one starts near the end of the last.
const FARTHEST: usize = 1024;
const MOST_MISSES: usize = 64;
/// A patch must save at least this many bytes.
const LEAST_SAVING: usize = 256;
/// Lua hashes every byte of every string that it makes, so joining a longer record costs Redis more than the bytes are worth.
const LONGEST: usize = 2048;

/// `None` if it would save too little, or cost too much.
pub fn between(old: &[u8], new: &[u8]) -> Option<Vec<u8>> {
    (LEAST_SAVING..=LONGEST).contains(&new.len()).then_some(())?;
    let (mut patch, mut old, mut new, mut passed) = (Vec::with_capacity(LEAST_SAVING), old, new, 0);
    let mut add = |bytes: &[u8], start: usize, length: usize| {
        let number = |it: usize| (it as u32).to_le_bytes();
        [&number(bytes.len()), bytes, &number(start + 1), &number(start + length)]
            .into_iter()
            .for_each(|it| patch.extend_from_slice(it));
    };
    let whole = new.len();
    while let Some((in_old, in_new, length)) = first_run(old, new) {
        add(&new[..in_new], passed + in_old, length);
        (old, new, passed) = (&old[in_old + length..], &new[in_new + length..], passed + in_old + length);
    }
    add(new, 0, 0);
    (patch.len() + LEAST_SAVING <= whole).then_some(patch)
}

/// Where the first run of bytes that both have starts in each, and its length.
fn first_run(old: &[u8], new: &[u8]) -> Option<(usize, usize, usize)> {
    let (near, mut probes) =
        (&old[..old.len().min(FARTHEST)], new.chunks_exact(SHORTEST_RUN).take(MOST_MISSES).enumerate());
    let (in_old, in_new) =
        probes.find_map(|(index, probe)| Some((memmem::find(near, probe)?, index * SHORTEST_RUN)))?;
    let before =
        old[..in_old].iter().rev().zip(new[..in_new].iter().rev()).take_while(|(one, other)| one == other).count();
    Some((in_old - before, in_new - before, before + common_length(&old[in_old..], &new[in_new..])))
}

fn common_length(one: &[u8], other: &[u8]) -> usize {
    let blocks =
        16 * one.as_chunks::<16>().0.iter().zip(other.as_chunks().0).take_while(|(one, other)| one == other).count();
    blocks + one[blocks..].iter().zip(&other[blocks..]).take_while(|(one, other)| one == other).count()
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn joined(old: &[u8], mut patch: &[u8]) -> Vec<u8> {
        let (mut new, number) =
            (Vec::new(), |bytes: &[u8]| u32::from_le_bytes(bytes[..4].try_into().unwrap()) as usize);
        while !patch.is_empty() {
            let (bytes, rest) = patch[4..].split_at(number(patch));
            new.extend([bytes, &old[number(rest) - 1..number(&rest[4..])]].concat());
            patch = &rest[8..];
        }
        new
    }

    #[test]
    fn a_patch_gives_the_new_bytes_whatever_was_put_in_or_taken_out() {
        let (rng, mut patched) = (&mut StdRng::seed_from_u64(1), 0);
        for _ in 0..2000 {
            let alphabet = [1, 2, 255][rng.random_range(0..3)];
            let old = Vec::from_iter((0..rng.random_range(0..2000)).map(|_| rng.random_range(0..=alphabet)));
            let mut new = old.clone();
            for _ in 0..rng.random_range(0..6) {
                let start = rng.random_range(0..=new.len());
                let end = new.len().min(start + rng.random_range(0..40));
                new.splice(start..end, Vec::from_iter((0..rng.random_range(0..40)).map(|_| rng.random::<u8>())));
            }
            between(&old, &new)
                .inspect(|_| patched += 1)
                .into_iter()
                .for_each(|patch| assert_eq!(joined(&old, &patch), new));
        }
        assert!(patched > 1400);
    }
}
