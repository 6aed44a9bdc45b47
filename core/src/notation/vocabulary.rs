//! The words that the readers know, in English and Portuguese. Case and accents do not matter:
//! `PEÃO` and `peao` are one word, also where the tilde is a character of its own, as a Mac may write it.

use arrayvec::ArrayString;

use super::skip_blanks;
use crate::board::Role;

/// Words with blanks between them, in lower case and without accents.
pub(super) type Words = &'static str;

/// No word in any list has more bytes.
const MAX_WORD: usize = 16;

/// Between two dice.
pub(super) const AND: Words = "and plus e mais";

/// Before two squares, and between them.
pub(super) const FROM: Words = "from de";
pub(super) const TO: Words = "to para pra";

/// Between two squares, or between a piece's name and a square.
pub(super) const TAKES: Words = "takes take took captures capture captured \
    captura capturou come comeu toma tomou pega pegou mata matou";

/// Between a piece's name and its square.
pub(super) const AT: Words = "on at from to em na no de para pra";

pub(super) const PASS: Words = "pass passes passed lose loses lost \
    passa passe passo passar passou passei passam passaram passamos \
    perde perco perder perdeu perdi perdem perderam perdemos";

/// These may stand between a word for a pass and one of [`TURN`]: *perdeu a sua vez*.
pub(super) const WHOSE: Words = "a the his her my their sua minha";
pub(super) const TURN: Words = "turn vez";
/// One of [`TURN`] followed by one of these is a pass too: *vez perdida*.
pub(super) const LOST: Words = "lost perdida";

pub(super) const PIECES: [(Words, Role); 6] = [
    ("pawn peao", Role::Pawn),
    ("knight cavalo", Role::Knight),
    ("bishop bispo", Role::Bishop),
    ("rook torre", Role::Rook),
    ("queen rainha dama", Role::Queen),
    ("king rei", Role::King),
];

/// In the order of [`Role::ALL`].
pub(super) const PORTUGUESE_LETTERS: [char; 6] = ['P', 'C', 'B', 'T', 'D', 'R'];

/// The words that only records have.
#[cfg(feature = "std")]
pub(super) mod sheet {
    use super::Words;
    use crate::rules::{Ending, HouseRules};

    /// After a turn's number.
    pub(in crate::notation) const ORDINALS: Words = "º ª o st nd rd th";

    pub(in crate::notation) const DRAW: Words = "draw drawn empate";
    pub(in crate::notation) const AGREED: Words = "agreed by agreement por de comum acordo";

    /// Without *a vez* or *the turn*, a remark that ends in one of these is no pass.
    pub(in crate::notation) const LOSES: Words =
        "lose loses lost perde perdem perdeu perderam perdi";

    /// Beside a score, these phrases say how a game ended. Brazil's *abandono* is a resignation.
    pub(in crate::notation) const REASONS: [(&[Words], Ending); 6] = [
        (&["resigns", "resigned", "abandono", "desistiu", "desistiram"], Ending::Resigned),
        (ABSENT, Ending::Abandoned),
        (LATE, Ending::TimeForfeit),
        (KING_TAKEN, Ending::KingCaptured),
        (&["king promoted", "rei promovido"], Ending::KingPromoted),
        (&["all captured"], Ending::AllCaptured),
    ];
    #[rustfmt::skip]
    const ABSENT: &[Words] = &[
        "abandoned", "walkover", "wo", "w o", "left the game", "no show", "ausencia",
        "nao compareceu", "foi embora", "deixou a partida", "deixaram a partida", "nao veio",
        "by default", "not turn up",
    ];
    #[rustfmt::skip]
    const LATE: &[Words] = &[
        "on time", "of time", "time out", "timeout", "time forfeit", "flag fell", "por tempo",
        "no tempo", "pelo tempo", "sem tempo", "acabou o tempo", "tempo acabou", "tempo esgotado",
        "caiu a seta",
    ];
    #[rustfmt::skip]
    const KING_TAKEN: &[Words] = &[
        "king captured", "took the king", "checkmate", "rei capturado", "capturou o rei", "comeu o rei",
        "xeque mate",
    ];
    /// These name an absence only as the last word: *faltou sorte* does not.
    pub(in crate::notation) const MISSED: Words = "absent ausente faltou";
    /// These say it only alone, or after one of [`BECAUSE`].
    pub(in crate::notation) const BARE_REASONS: [(Words, Ending); 2] =
        [("time tempo", Ending::TimeForfeit), ("dead", Ending::Dead)];
    pub(in crate::notation) const BECAUSE: Words = "reason motivo";
    pub(in crate::notation) const NOT: Words = "not nao nem";

    /// Between a score and the winner's name, which may have one of [`ARTICLES`]: *1x0 para as pretas*.
    pub(in crate::notation) const FOR: Words = "for to para pra pras pro";
    pub(in crate::notation) const ARTICLES: Words = "a as o os the";

    /// After a score and a name, these say that it is the winner's, or the loser's.
    pub(in crate::notation) const WON: Words = "won wins venceu venceram ganhou ganharam";
    pub(in crate::notation) const GAVE_UP: Words =
        "resigns resigned ran desistiu desistiram faltou";

    /// A score followed by one of these is no result: *1-0 in pawns*.
    pub(in crate::notation) const COUNTED: Words =
        "pieces pawns captures material pecas peoes capturas";

    pub(in crate::notation) const MONTHS: Words =
        "jan feb fev mar apr abr may mai jun jul aug ago sep set oct out nov dec dez";
    pub(in crate::notation) const HALF_DAYS: Words = "am pm";

    /// How a misspelt pass begins.
    pub(in crate::notation) const PASS_STEMS: [&str; 2] = ["pas", "perd"];

    /// The words of a time of day.
    pub(in crate::notation) const HOURS: Words = "h hs hr hrs hora horas min m am pm a p at as o clock \
        e de da manha tarde noite";

    /// The house rules' names in Portuguese.
    pub(in crate::notation) const RULES: [(HouseRules, &str); 4] = [
        (HouseRules::FREE_KNIGHT, "cavalo livre"),
        (HouseRules::LATE_PROMOTION, "promocao adiada"),
        (HouseRules::LATE_PROMOTION, "promocao tardia"),
        (HouseRules::RETURNING_PAWN, "peao que volta"),
    ];
    /// A start or rules in only these words are the inventor's.
    pub(in crate::notation) const USUAL: Words = "none no standard default normal usual original official \
        the inventor s house rules false falso n a nenhum nenhuma nao sem padrao normais originais oficial oficiais \
        comum comuns o as do da de sempre regra regras casa";
    pub(in crate::notation) const YES: Words = "yes y x true sim s verdadeiro";
    /// Beside those of [`GAME_COLUMNS`], these labels give the start if their value is the name of one.
    pub(in crate::notation) const KINDS: Words = "type kind tipo modalidade";
    /// What the page calls the start `chess`.
    pub(in crate::notation) const CHESS_SET: [&str; 2] = ["chess set", "32 pecas"];

    /// The labels of a heading or a column, and the tag that each one fills.
    pub(in crate::notation) const HEADINGS: [(Words, &str); 10] = [
        ("date data", "Date"),
        ("event tournament evento torneio", "Event"),
        ("site place local", "Site"),
        ("round rodada", "Round"),
        ("result score resultado placar", "Result"),
        ("winner won vencedor vencedora vencedores venceu ganhador ganhadora ganhou", "Winner"),
        ("start position fen variant inicio comeco posicao variante", "Start"),
        ("rule rules houserules regra regras", "Rules"),
        ("white branca brancas branco brancos", "White"),
        ("black preta pretas preto pretos negras", "Black"),
    ];
    /// These may stand around a label: *resultado final*, *house rules*.
    pub(in crate::notation) const LABEL_WORDS: Words = "final inicial initial starting position house special pieces player da casa especiais pecas";

    /// The headings of a table's other columns, by what they hold.
    pub(in crate::notation) const NOTE_COLUMNS: Words = "note notes comment comments remark remarks \
        obs observacao observacoes nota notas comentario comentarios anotacao anotacoes \
        time timestamp clock hora horario tempo relogio points pontos pontuacao score placar";
    pub(in crate::notation) const GAME_COLUMNS: Words = "game match jogo partida";
    pub(in crate::notation) const BOARD_COLUMNS: Words = "board table mesa tabuleiro";
    pub(in crate::notation) const DICE_COLUMNS: Words = "die dice dado dados d throw roll sum soma";
    pub(in crate::notation) const SUM: Words = "sum soma";
    pub(in crate::notation) const PLAY_COLUMNS: Words = "move moves turns steps action record pgn lance lances \
        jogada jogadas movimento movimentos acao registro sumula notacao origem destino \
        promotion promocao placement colocacao";
    /// These say nothing in a longer heading, such as *endereço de e-mail*.
    pub(in crate::notation) const SQUARE_COLUMNS: Words = "from de to para";
    pub(in crate::notation) const NUMBER_COLUMNS: Words =
        "n º no nº nr num number numero turn turno vez round rodada step passo";
    pub(in crate::notation) const SIDE_COLUMNS: Words =
        "side color colour player lado cor jogador jogadora quem";
    pub(in crate::notation) const PIECE_COLUMNS: Words = "piece peca";
    pub(in crate::notation) const REASON_COLUMNS: Words =
        "termination reason end ended motivo terminou";
    /// Words that a heading may have, but that do not decide its column's role.
    pub(in crate::notation) const OTHER_COLUMNS: Words = "total first second before id name pupil student who played how did it \
        primeiro segundo nome aluno aluna joga jogou como da das do dos of s a b";
}

pub(crate) fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}')
}

pub(super) fn is_letter(c: char) -> bool {
    c.is_alphabetic() || is_accent(c)
}

/// A letter in lower case, without any accent of Windows-1252's vowels, `ç` and `ñ`.
fn plain(c: char) -> char {
    match c {
        'à'..='å' | 'À'..='Å' => 'a',
        'ç' | 'Ç' => 'c',
        'è'..='ë' | 'È'..='Ë' => 'e',
        'ì'..='ï' | 'Ì'..='Ï' => 'i',
        'ñ' | 'Ñ' => 'n',
        'ò'..='ö' | 'Ò'..='Ö' => 'o',
        'ù'..='ü' | 'Ù'..='Ü' => 'u',
        _ => c.to_ascii_lowercase(),
    }
}

/// The letters that a text starts with, and the rest. A word too long for any list is cut short.
pub(super) fn split_word(text: &str) -> (&str, &str) {
    let letters = text.chars().take_while(|&c| is_letter(c));
    text.split_at(letters.take(2 * MAX_WORD).map(char::len_utf8).sum())
}

/// A word as the lists spell it, unless it is too long for them.
fn as_listed(word: &str) -> Option<ArrayString<MAX_WORD>> {
    let mut spelt = ArrayString::new();
    word.chars().filter(|&c| !is_accent(c)).try_for_each(|c| spelt.try_push(plain(c))).ok()?;
    Some(spelt)
}

fn lists(words: Words, spelt: &str) -> bool {
    // Most words are in no list, and `contains` says so fastest.
    words.contains(spelt)
        && words.as_bytes().split(|&it| it == b' ').any(|it| it == spelt.as_bytes())
}

pub(super) fn is_among(word: &str, words: Words) -> bool {
    as_listed(word).is_some_and(|it| lists(words, &it))
}

pub(super) fn is_same_word(one: &str, other: &str) -> bool {
    let letters = |word| str::chars(word).filter(|&c| !is_accent(c)).map(plain);
    letters(one).eq(letters(other))
}

/// The rest of a text that starts with one of these words, after any blanks.
pub(super) fn strip_word(text: &str, words: Words) -> Option<&str> {
    let (word, rest) = split_word(skip_blanks(text));
    (!word.is_empty() && is_among(word, words)).then_some(rest)
}

/// A text without those of these words that it starts with, up to `most` of them.
pub(super) fn skip_words(text: &str, words: Words, most: usize) -> &str {
    (0..most).fold(text, |rest, _| strip_word(rest, words).unwrap_or(rest))
}

/// Looks up the first word of a text in a table, and returns its value and the rest of the text. A
/// word of fewer than three bytes is never found.
pub(super) fn look_up<'a, T: Copy>(text: &'a str, table: &[(Words, T)]) -> Option<(T, &'a str)> {
    let (word, rest) = split_word(text);
    let spelt = as_listed(word).filter(|_| word.len() > 2)?;
    let entry = table.iter().find(|entry| lists(entry.0, &spelt))?;
    Some((entry.1, rest))
}
