//! Sequences of C calls with any arguments. None may crash, leak or write past a buffer, and one
//! that fails must say why and change nothing.

#![no_main]

use std::ffi::{CStr, CString, c_char, c_void};
use std::mem::MaybeUninit;
use std::ptr::{null, null_mut};

use libfuzzer_sys::arbitrary::{Arbitrary, Unstructured};
use libfuzzer_sys::fuzz_target;
use xadrez_sorte_c::{
    action::*, dice::*, engine::*, error::*, event::*, failure::*, game::*, history::*, notes::*,
    odds::*, picture::*, position::*, reader::*, review::*, saving::*, sentences::*, setup::*,
    simulation::*, summary::*, values::*,
};

/// The fuzzer's bytes, as arguments that are valid more often than not.
struct Input<'a>(Unstructured<'a>);

impl<'a> Input<'a> {
    fn any<T: Arbitrary<'a> + Default>(&mut self) -> T {
        self.0.arbitrary().unwrap_or_default()
    }

    /// Mostly from -1 to `most` + 1.
    fn number(&mut self, most: u8) -> i32 {
        match self.any::<u8>() {
            255 => self.any(),
            byte => i32::from(byte.wrapping_add(1)) % (i32::from(most) + 3) - 1,
        }
    }

    fn index(&mut self) -> usize {
        self.number(40) as usize
    }

    fn bytes(&mut self) -> &'a [u8] {
        let length = usize::from(self.any::<u8>()).min(self.0.len());
        self.0.bytes(length).unwrap_or_default()
    }

    fn text(&mut self) -> CString {
        CString::new(self.bytes().split(|&byte| byte == 0).next().unwrap()).unwrap()
    }

    fn or_null<T>(&mut self, pointer: *const T) -> *mut T {
        if self.any::<u8>() > 240 { null_mut() } else { pointer.cast_mut() }
    }

    fn roll(&mut self) -> XdsRoll {
        XdsRoll { dice: [self.number(6), self.number(6)], sum: self.number(12) }
    }

    fn outcome(&mut self) -> XdsOutcome {
        XdsOutcome { winner: self.number(1), reason: self.number(4) }
    }
}

unsafe extern "C" fn die(input: *mut c_void) -> i32 {
    unsafe { (*input.cast::<Input>()).number(6) }
}

unsafe extern "C" fn read(input: *mut c_void, buffer: *mut c_void, capacity: usize) -> isize {
    let bytes = unsafe { (*input.cast::<Input>()).bytes() };
    unsafe { buffer.cast::<u8>().copy_from(bytes.as_ptr(), bytes.len().min(capacity)) };
    if bytes == b"!" { -1 } else { bytes.len() as isize }
}

/// Gives a call a buffer of exactly the capacity that it is told.
fn list<T>(capacity: u8, call: impl FnOnce(*mut T, usize, *mut usize) -> XdsStatus) -> XdsStatus {
    let (capacity, mut count) = (usize::from(capacity), 0);
    let status =
        call(Box::<[T]>::new_uninit_slice(capacity).as_mut_ptr().cast(), capacity, &mut count);
    assert_eq!(status == XdsStatus::ShortBuffer, count > capacity);
    status
}

fn value<T>(call: impl FnOnce(*mut T) -> XdsStatus) -> XdsStatus {
    call(MaybeUninit::uninit().as_mut_ptr())
}

unsafe fn record(game: *const XdsGame) -> Vec<u8> {
    let mut needed = 0;
    unsafe { xds_game_record(game.as_ref(), null_mut(), 0, &mut needed) };
    let mut text = vec![1; needed];
    let buffer = text.as_mut_ptr().cast::<c_char>();
    assert_eq!(
        unsafe { xds_game_record(game.as_ref(), buffer, needed, null_mut()) },
        XdsStatus::Ok
    );
    assert_eq!(text.pop(), Some(0));
    text
}

struct Session {
    game: *mut XdsGame,
    engine: *mut XdsEngine,
    position: XdsPosition,
}

impl Session {
    /// A call that may make a game, which then takes the place of the last.
    unsafe fn start(&mut self, input: &mut Input) -> XdsStatus {
        let (text, bytes, seed, first) =
            (input.text(), input.bytes(), input.any(), input.number(1));
        let (rolls, set): ([_; 4], u8) = (std::array::from_fn(|_| input.roll()), input.any());
        let (rules, position) =
            (input.number(7) as u32, if set & 1 != 0 { text.as_ptr() } else { null() });
        let first = if set & 2 != 0 { &raw const first } else { null() };
        let (mut made, start) = (null_mut(), input.or_null(bytes.as_ptr().cast::<c_void>()));
        let status = match input.any::<u8>() % 7 {
            0 => unsafe { xds_game_new(position, seed, &mut made) },
            1 => unsafe { xds_game_from_record(start, bytes.len(), seed, &mut made) },
            2 => unsafe { xds_game_from_json(start, bytes.len(), seed, &mut made) },
            3 => unsafe { xds_game_clone(self.game.as_ref(), &mut made) },
            4 => {
                let (roll_off, roll_off_count) = if set & 4 != 0 {
                    (rolls.as_ptr(), usize::from(set >> 5).min(4))
                } else {
                    (null(), 0)
                };
                let (size, die, user) = (
                    size_of::<XdsGameOptions>(),
                    (set & 8 != 0).then_some(die as _),
                    (&raw mut *input).cast(),
                );
                let options = XdsGameOptions {
                    size,
                    seed,
                    rules,
                    position,
                    first,
                    roll_off,
                    roll_off_count,
                    die,
                    user,
                };
                unsafe { xds_game_new_with(&options, &mut made) }
            }
            5 => {
                let (size, white, black) =
                    (size_of::<XdsSimulation>(), input.number(0), input.number(0));
                let max_actions = 1 + u32::from(input.any::<u8>());
                let simulation = XdsSimulation {
                    size,
                    seed,
                    white,
                    black,
                    rules,
                    max_actions,
                    position,
                    first,
                    threads: 1,
                    start: if input.any() { c"kings".as_ptr() } else { std::ptr::null() },
                };
                unsafe { xds_simulation_game(&simulation, input.any(), &mut made) }
            }
            _ => unsafe {
                let mut reader = null_mut();
                xds_reader_new(Some(read), (&raw mut *input).cast(), &mut reader);
                let status = xds_reader_next(reader.as_mut(), seed, &mut made);
                xds_reader_free(reader);
                status
            },
        };
        if !made.is_null() {
            assert_eq!(status, XdsStatus::Ok);
            unsafe { xds_game_free(std::mem::replace(&mut self.game, made)) };
        }
        status
    }

    unsafe fn action(&self, input: &mut Input) -> XdsAction {
        let (mut legal, mut count) = ([0; XDS_MAX_ACTIONS], 0);
        unsafe {
            xds_game_legal_actions(self.game.as_ref(), legal.as_mut_ptr(), legal.len(), &mut count)
        };
        match usize::from(input.any::<u8>()) {
            pick @ ..224 if count > 0 => legal[pick % count],
            _ => input.any::<u16>() % 4200,
        }
    }

    unsafe fn call_game(&mut self, input: &mut Input) -> XdsStatus {
        let (game, room) = (input.or_null(self.game), input.any());
        unsafe {
            match input.any::<u8>() % 22 {
                0 => xds_game_roll(game.as_mut(), null_mut()),
                1 => xds_game_play(game.as_mut(), self.action(input)),
                2 => {
                    value(|out| xds_game_roll_with(game, Some(die), (&raw mut *input).cast(), out))
                }
                3 => xds_game_enter_roll(game.as_mut(), input.number(6), input.number(6)),
                4 => xds_game_enter_sum(game.as_mut(), input.number(12)),
                5 => {
                    let step = XdsStep {
                        kind: input.number(1),
                        roll: input.roll(),
                        action: self.action(input),
                    };
                    xds_game_apply(game.as_mut(), input.or_null(&step))
                }
                6 if input.any() => {
                    xds_game_forfeit(game.as_mut(), input.number(1), input.number(7))
                }
                6 if input.any() => xds_game_agree_draw(game.as_mut()),
                6 => xds_game_resign(game.as_mut(), input.number(1)),
                7 => xds_game_undo(game.as_mut()),
                8 => xds_game_undo_choice(game.as_mut(), input.number(1)),
                9 => xds_game_set_tag(game.as_mut(), input.text().as_ptr(), input.text().as_ptr()),
                10 => xds_game_remove_tag(game.as_mut(), input.text().as_ptr()),
                11 => xds_game_add_comment(game.as_mut(), input.text().as_ptr()),
                12 => xds_game_position(game.as_ref(), &mut self.position),
                13 => xds_game_position_at(game.as_ref(), input.index(), &mut self.position),
                14 => value(|out| xds_game_step(game.as_ref(), input.index(), out)),
                15 => list(room, |b, c, n| xds_game_events(game.as_ref(), input.index(), b, c, n)),
                16 => list(room, |b, c, n| xds_game_legal_actions(game.as_ref(), b, c, n)),
                17 => list(room, |b, c, n| xds_game_roll_off(game.as_ref(), b, c, n)),
                18 => list(room, |b, c, n| xds_game_json(game.as_ref(), b, c, n)),
                19 => list(room, |b, c, n| {
                    xds_game_tag(game.as_ref(), input.text().as_ptr(), b, c, n)
                }),
                20 => {
                    list(room, |b, c, n| xds_game_tag_name(game.as_ref(), input.index(), b, c, n))
                }
                _ => list(room, |b, c, n| {
                    xds_game_comment(game.as_ref(), input.index(), null_mut(), b, c, n)
                }),
            }
        }
    }

    unsafe fn call_position(&mut self, input: &mut Input) -> XdsStatus {
        let own = &raw mut self.position;
        let (it, room, side) = (input.or_null(own), input.any(), input.number(1));
        let engine = input.or_null(self.engine);
        unsafe {
            match input.any::<u8>() % 18 {
                0 => xds_position_after_roll(it, input.number(12), own),
                1 => xds_position_after(it, self.action(input), own),
                2 => xds_position_parse(input.text().as_ptr(), own),
                3 => {
                    let (word, bit) = (usize::from(input.any::<u8>() % 12), input.any::<u8>() % 64);
                    (*own).opaque[word] ^= 1 << bit;
                    XdsStatus::Ok
                }
                4 => value(|out| xds_position_phase(it, out)),
                5 => value(|out| xds_position_captured(it, side, out)),
                6 => value(|out| xds_position_reach(it, side, input.number(63), out)),
                7 => value(|out| xds_position_perft(it, side.min(2), None, out)),
                8 => value(|out| xds_position_parse_action(it, input.text().as_ptr(), out)),
                9 => value(|out| xds_engine_choose(engine.as_mut(), it, None, out)),
                10 => value(|out| xds_engine_evaluate(engine.as_ref(), it, None, out)),
                11 => list(room, |b, c, n| xds_engine_rank(engine.as_ref(), it, None, b, c, n)),
                12 => list(room, |b, c, n| xds_position_legal_actions(it, b, c, n)),
                13 => {
                    list(room, |b, c, n| xds_position_spell(it, input.any::<u16>() % 4200, b, c, n))
                }
                14 => list(room, |b, c, n| xds_position_describe(it, side, b, c, n)),
                15 => list(room, |b, c, n| xds_piece_svg(side, input.number(5), b, c, n)),
                // A deeper search would take too long.
                16 => xds_engine_set_depth(
                    engine.as_mut(),
                    [-2, -1, 0, 1, 7, 256][input.any::<usize>() % 6],
                ),
                _ => list(room, |b, c, n| xds_position_text(it, side, input.number(1), b, c, n)),
            }
        }
    }

    /// Structs that the caller has filled in.
    unsafe fn describe(&self, input: &mut Input) -> XdsStatus {
        let (room, language) = (input.any(), input.number(1));
        let piece = XdsPiece { color: input.number(1), role: input.number(5) };
        let (kind, from, to) = (input.number(6), input.number(63), input.number(63));
        let event =
            XdsEvent { kind, piece, from, to, roll: input.roll(), outcome: input.outcome() };
        let [actions, passes, captures, placements] = input.any();
        let row = XdsRow {
            game: 0,
            first: piece.color,
            outcome: event.outcome,
            actions,
            passes,
            captures,
            placements,
        };
        unsafe {
            match input.any::<u8>() % 3 {
                0 => list(room, |b, c, n| xds_event_describe(&event, language, b, c, n)),
                1 => list(room, |b, c, n| {
                    xds_piece_describe(piece.color, piece.role, language, b, c, n)
                }),
                _ => list(room, |b, c, n| xds_rows_describe(&row, 1, language, b, c, n)),
            }
        }
    }

    /// Only of short games, since it is slow.
    unsafe fn review(&self, input: &mut Input) -> XdsStatus {
        let (mut steps, mut review, language) = (0, null_mut(), input.number(1));
        unsafe {
            xds_game_step_count(self.game.as_ref(), &mut steps);
            xds_review_new(self.game.as_ref().filter(|_| steps < 4), None, &mut review);
            let (it, room) = (review.as_ref(), input.any());
            list(room, |b, c, n| xds_review_steps(it, b, c, n));
            list(room, |b, c, n| xds_review_describe(it, language, b, c, n));
            list(room, |b, c, n| xds_review_svg(it, language, b, c, n));
            let status = list(room, |b, c, n| {
                xds_review_describe_step(it, input.index(), language, b, c, n)
            });
            xds_review_free(review);
            status
        }
    }
}

fuzz_target!(|data: &[u8]| unsafe {
    let input = &mut Input(Unstructured::new(data));
    let position = XdsPosition { opaque: [0; 12] };
    let mut session = Session { game: null_mut(), engine: null_mut(), position };
    xds_game_new(null(), input.any::<u8>().into(), &mut session.game);
    xds_game_position(session.game.as_ref(), &mut session.position);
    xds_engine_new(input.number(1), 0, &mut session.engine);

    while !input.0.is_empty() {
        let before = (record(session.game), session.position);
        let status = match input.any::<u8>() {
            0..140 => session.call_game(input),
            140..210 => session.call_position(input),
            210..240 => session.start(input),
            240..255 => session.describe(input),
            255 => session.review(input),
        };
        if status != XdsStatus::Ok {
            assert_ne!(status, XdsStatus::Internal);
            assert!(!CStr::from_ptr(xds_last_error()).to_str().unwrap().is_empty());
            assert!(before == (record(session.game), session.position));
        }
    }

    let (saved, mut loaded) = (record(session.game), null_mut());
    assert_eq!(
        xds_game_from_record(saved.as_ptr().cast(), saved.len(), 0, &mut loaded),
        XdsStatus::Ok
    );
    assert_eq!(record(loaded), saved);
    xds_game_free(loaded);
    xds_game_free(session.game);
    xds_engine_free(session.engine);
});
