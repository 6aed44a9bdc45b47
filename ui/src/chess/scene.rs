//! A game of chess as the script draws it, with its sentences.

use cozy_chess::{Board, Move};
use xadrez_sorte::board::Role;
use xadrez_sorte::game::Event;
use xadrez_sorte::render::{Ink, Picture};
use xadrez_sorte::rules::Setup;
use xadrez_sorte::{Action, Color, HouseRules, Language, Localize, Session, Square};

use super::game::{Chess, End};
use super::{after, attacks, landing, legal_moves, ours, piece_at, theirs, turn};
use crate::cue::Cue;
use crate::heading::Heading;
use crate::scene::{Marks, Offer, STEPS_IN_LOG, Scene, SquareFacts};
use crate::start::Start;
use crate::{pick, speaking};

impl Chess {
    pub(crate) fn heading(&self) -> Heading {
        Heading::of(&self.names, self.levels.map(Into::into), &self.date)
    }

    /// With the arrows of a lesson.
    pub(crate) fn scene(&self, mut arrows: Vec<(Action, Ink)>, language: Language) -> Scene {
        let ((steps, board), end, hand) = (self.replay(), self.end(), &self.hand);
        let (side, you) = (turn(&board), self.only_person());
        let can_act = end.is_none() && self.is_person(side);
        let legal = if can_act { legal_moves(&board) } else { Vec::new() };
        let in_hand = legal.iter().filter(|it| Some(ours(it.from)) == hand.selected);
        let mut target = Vec::from_iter(in_hand.map(|&it| ours(landing(&board, it))));
        target.retain(|&it| hand.promotes_on.is_none_or(|chosen| it == chosen));
        let danger = (self.shows_danger && end.is_none()).then_some(you.unwrap_or(side));
        let threats = danger.map(|it| threats(&board, it));
        arrows.extend(threats.iter().flatten().map(|&it| (it, Ink::Red)));
        if matches!(end, Some(End::Mate(_))) && !steps.is_empty() {
            let king = ours(board.king(board.side_to_move()));
            arrows.extend(
                board.checkers().iter().map(|it| (Action::moving(ours(it), king), Ink::Red)),
            );
        }
        arrows.extend(hand.hint.map(|(from, to)| (Action::moving(from, to), Ink::Green)));

        let mut setup = Setup::default();
        let pieces = Square::all().filter_map(|it| Some((it, piece_at(&board, theirs(it))?)));
        pieces.for_each(|(square, piece)| _ = setup.put(square, piece));
        let last = steps.last().map(|(it, step)| [step.from, landing(it, *step)].map(ours));
        let bottom = you.unwrap_or(Color::White);
        let bottom = if self.is_flipped { !bottom } else { bottom };
        let picture = Picture::of_setup(&setup).language(language).bottom(bottom);
        let picture = picture.selected(hand.selected);
        let picture = picture.last_action(last.map(|[from, to]| Action::moving(from, to)));
        let facts = |square| {
            let piece = setup.piece_at(square);
            SquareFacts::new(piece, can_act.then_some(side), 0, language)
        };

        let events = Vec::from_iter(steps.iter().map(|(board, step)| events(board, *step)));
        let captured = |color| {
            let drawing = |event: &Event| match event {
                Event::Captured { piece, .. } if piece.color != color => Some(piece.svg()),
                _ => None,
            };
            [events.iter().flatten().filter_map(drawing).collect(), String::new()]
        };
        let is_won = end.and_then(End::winner).is_some_and(|it| you != Some(!it));
        let latest = events.last().filter(|_| self.resigned.is_none()).into_iter().flatten();
        let ending = end.map(|_| if is_won { Cue::Win } else { Cue::Loss });
        let cues = latest.filter_map(|it| Cue::of(it, is_won)).chain(ending);
        let log = steps.iter().rev().take(STEPS_IN_LOG).map(|it| narration(&it.0, it.1, language));
        let mut scene = Scene {
            revision: self.revision,
            task: match hand.promotes_on {
                _ if end.is_some() => Offer::Over,
                _ if !can_act => Offer::Wait,
                Some(_) => Offer::Choose,
                None if target.is_empty() => Offer::Pick,
                None => Offer::Aim,
            },
            is_won,
            is_over: end.is_some(),
            turn: (steps.len() + usize::from(end.is_none())).div_ceil(2),
            status: self.status(language),
            log: log.collect(),
            refusal: hand.refusal.as_ref().map(|it| pick(it, language).into()),
            advice: match (hand.hint, threats) {
                _ if hand.promotes_on.is_some() => {
                    speaking!(
                        language,
                        "Choose what the pawn becomes.",
                        "Escolha o que o peão vira."
                    )
                }
                (Some((from, to)), _) => {
                    speaking!(language, "Try {from} to {to}.", "Tente ir de {from} para {to}.")
                }
                (_, Some(threats)) => attacked(&setup, &threats, language),
                _ => String::new(),
            },
            squares: Square::all().map(|it| (it.to_string(), facts(it))).collect(),
            marks: Marks {
                selected: Vec::from_iter(hand.selected),
                movable: legal.iter().map(|it| ours(it.from)).collect(),
                target,
                hinted: hand.hint.iter().flat_map(|it| [it.0, it.1]).collect(),
                ..Marks::default()
            },
            cues: cues.filter(|_| hand.is_step_on).collect(),
            heading: self.heading(),
            trays: Color::ALL.map(captured),
            bottom,
            side: end.is_none().then_some(side),
            danger: self.shows_danger.then_some(you.unwrap_or(side)),
            step: steps.len(),
            steps: steps.len(),
            can_undo: self.resigned.is_some() || steps.iter().any(|it| self.is_person(turn(&it.0))),
            start: Start::chess(),
            forced: None,
            // What only dice have is as in a game that has not begun.
            ..Scene::undrawn(&Session::new(None, None, HouseRules::NONE, 0), language)
        };
        scene.draw(picture, arrows, language);
        scene
    }

    /// Whose move it is, or how the game ended.
    pub(crate) fn status(&self, language: Language) -> String {
        let (board, you) = (self.replay().1, self.only_person());
        let wins = |winner: Color| match (&*self.names[winner as usize], winner.describe(language))
        {
            _ if you == Some(winner) => speaking!(language, "You win!", "Você venceu!"),
            ("", side) => speaking!(language, "{side} wins.", "{side} vencem."),
            (name, _) => speaking!(language, "{name} wins.", "{name} vence."),
        };
        let why = match self.end() {
            None => {
                let to_move = match (you == Some(turn(&board)), turn(&board).describe(language)) {
                    (true, _) => speaking!(language, "Your move.", "É a sua vez."),
                    (_, side) => speaking!(language, "{side} to move.", "{side} jogam."),
                };
                return match board.checkers().is_empty() {
                    true => to_move,
                    false => speaking!(language, "Check! {to_move}", "Xeque! {to_move}"),
                };
            }
            Some(End::Mate(winner)) => {
                return speaking!(language, "Checkmate! ", "Xeque-mate! ") + &wins(winner);
            }
            Some(End::Resignation(winner)) => {
                let side = (!winner).describe(language).to_string();
                return speaking!(language, "{side} resigns. ", "{side} desistem. ")
                    + &wins(winner);
            }
            Some(End::Stalemate) => speaking!(
                language,
                "stalemate. The king is not in check, but no move is allowed",
                "rei afogado. Ele não está em xeque, mas não há jogada permitida"
            ),
            Some(End::FiftyMoves) => speaking!(
                language,
                "fifty moves with no capture and no pawn's move",
                "cinquenta lances sem captura e sem jogada de peão"
            ),
            Some(End::Repetition) => speaking!(
                language,
                "the same position came three times",
                "a mesma posição apareceu três vezes"
            ),
            Some(End::TooFewPieces) => speaking!(
                language,
                "too few pieces are left for a mate",
                "não sobraram peças para dar mate"
            ),
        };
        speaking!(language, "A draw: {why}.", "Empate: {why}.")
    }
}

/// Each attack on a side's pieces.
fn threats(board: &Board, color: Color) -> Vec<Action> {
    let own = board.colors(cozy_chess::Color::index(color as usize));
    let from_square = |from| {
        let attacked = attacks(board, from, board.occupied()) & own;
        attacked.iter().map(move |to| Action::moving(ours(from), ours(to)))
    };
    (board.occupied() - own).iter().flat_map(from_square).collect()
}

fn attacked(setup: &Setup, threats: &[Action], language: Language) -> String {
    let pieces = setup.pieces().filter(|it| threats.iter().any(|at| at.target() == Some(it.0)));
    let named = pieces.map(|(at, piece)| format!("{} {at}", piece.role.describe(language)));
    match Vec::from_iter(named).join(", ") {
        list if list.is_empty() => list,
        list => speaking!(language, "Under attack: {list}.", "Sob ataque: {list}."),
    }
}

/// What moved, and then what was captured, as the dice game would tell them.
fn events(board: &Board, step: Move) -> Vec<Event> {
    let (us, next, to) = (board.side_to_move(), after(board, step), landing(board, step));
    let rook_to = (next.colors(us) - board.colors(us) - to.bitboard()).next_square();
    let moves = [(step.from, to)].into_iter().chain(rook_to.map(|it| (step.to, it)));
    let moved = moves.filter_map(|(from, to)| {
        Some(Event::Moved { piece: piece_at(board, from)?, from: ours(from), to: ours(to) })
    });
    let captured = (board.colors(!us) - next.colors(!us)).iter().filter_map(|square| {
        Some(Event::Captured { piece: piece_at(board, square)?, square: ours(square) })
    });
    moved.chain(captured).collect()
}

fn narration(board: &Board, step: Move, language: Language) -> String {
    let events = events(board, step);
    let special = match (step.promotion, events.get(1)) {
        (Some(piece), _) => {
            let role = Role::ALL[piece as usize];
            let role = role.describe(language);
            Some(speaking!(language, "The pawn becomes a {role}.", "O peão vira {role}."))
        }
        (_, Some(Event::Moved { .. })) => {
            Some(speaking!(language, "That is castling.", "É o roque."))
        }
        (_, Some(_)) if board.piece_on(step.to).is_none() => {
            Some(speaking!(language, "That is en passant.", "É o en passant."))
        }
        _ => None,
    };
    let told = events.iter().map(|it| it.describe(language).to_string());
    Vec::from_iter(told.chain(special)).join(" ")
}
