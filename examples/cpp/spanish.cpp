// The game in a terminal, in a language that the library does not speak and with dice of its own.
// Every sentence is made from the view's typed values. Usage: spanish_game [SEED]

#include <iostream>
#include <xadrez_sorte.hpp>

using namespace xds;
using std::string;

static const Color you = Color::White;

/// The word for an enum's value; `words` are in the order of the values. A value that a later
/// release adds gives "…".
template <class Enum>
static string word(Enum value, const std::vector<string> &words) {
    const auto index = static_cast<std::size_t>(value);
    return index < words.size() ? words[index] : "…";
}

static string the(Role role) {
    return word(role, {"el peón", "el caballo", "el alfil", "la torre", "la dama", "el rey"});
}

/// "Sacas", or "La máquina saca".
static string does(Color who, const string &yours, const string &its) {
    return who == you ? yours : "La máquina " + its;
}

static string how(int sum) {
    const auto distance = sum_distance(sum);
    return (distance ? word(*distance - 1, {"una casilla ", "dos casillas ", "tres casillas "})
                     : "") +
           word(sum_direction(sum),
                {"hacia atrás", "en diagonal", "en horizontal", "en vertical", "jugada libre"});
}

static string why_lost(const View &view) {
    const string piece = view.lost_turn_role ? the(*view.lost_turn_role) : "";
    return word(*view.lost_turn, {piece + " no está en la reserva", piece + " no se mueve así",
                                  "ninguna pieza se mueve así", "la jugada saldría del tablero",
                                  "toda jugada choca o sale del tablero", "los peones se estorban",
                                  "hay otra pieza en el camino"});
}

static string tell(const Event &event, const View &view) {
    const Color who = event.color().value_or(you);
    const string piece = event.piece() ? the(event.piece()->role) : "";
    const string from = square_name(event.from().value_or(0)),
                 to = square_name(event.to().value_or(0));
    const int sum = event.roll() ? event.roll()->sum : 0;
    const string threw = does(who, "Sacas ", "saca ") + std::to_string(sum);
    switch (event.kind()) {
        case EventKind::RolledOff:
            return threw + ". ";
        case EventKind::Threw:
            return threw + ": " + (event.piece() ? "sale " + piece : how(sum)) + ". ";
        case EventKind::Moved:
            return does(who, "Mueves ", "mueve ") + piece + " de " + from + " a " + to + ". ";
        case EventKind::Captured:
            return "Cae " + piece + ". ";
        case EventKind::PawnToReserve:
            return "El peón de " + from + " va a la reserva. ";
        case EventKind::Placed:
            return does(who, "Pones ", "pone ") + piece + " en " + to + ". ";
        case EventKind::TurnLost:
            return does(who, "Pierdes", "pierde") + " el turno: " + why_lost(view) + ". ";
        default:
            return "";
    }
}

static string narration(const View &view) {
    string text;
    for (const Event &event : view.last_events) text += tell(event, view);
    if (view.roll_off == RollOffResult::Tied) text += "Empate: se tira otra vez.";
    if (view.roll_off == RollOffResult::Decided) text += does(*view.side, "Empiezas.", "empieza.");
    if (!view.promotion) return text;
    return text + word(*view.promotion,
                       {"Toca tirar para la promoción.", "Ya hay sitio para la promoción.",
                        "Vuelve un peón.", "No entra nada: la primera fila está llena.",
                        "No entra nada: la reserva está vacía.", "No hay peón que pueda volver."});
}

static string advice(const View &view) {
    string text = "Prueba " + view.position.spell(*view.hint) + ".";
    for (const Fact &fact : view.hint_facts) {
        const string piece = fact.piece ? the(fact.piece->role) : "";
        const string odds = " (" + std::to_string(fact.throws.value_or(0)) + " de 36)";
        text += " " +
                word(fact.kind, {"Gana la partida",
                                 "Nadie podrá ganar",
                                 "Cae " + piece,
                                 "Lleva a una promoción",
                                 "Trae un peón",
                                 "Entra " + piece,
                                 "Corre menos peligro " + piece + odds,
                                 "Puede caer " + piece + " rival" + odds,
                                 "Se acerca a la última fila" + odds,
                                 "Avanza " + piece,
                                 "Queda en peligro " + piece + odds,
                                 "Queda a salvo " + piece,
                                 "No hay otra jugada",
                                 "Ataque doble: puede caer " + piece,
                                 "Abre una línea hacia " + piece,
                                 "Defiende " + piece,
                                 "Frena " + piece + " rival",
                                 "Puede llegar al final " + piece + " rival" + odds,
                                 "Sirven más tiradas" + odds,
                                 "Arriesga menos que otras" + odds,
                                 "Hay otras igual de buenas",
                                 "Todas valen casi lo mismo",
                                 "Se puede recapturar si cae " + piece,
                                 "Da jaque",
                                 "Ofrece un cambio por " + piece,
                                 "Se centra " + piece}) +
                ".";
    }
    return text;
}

static string refusal(const View &view) {
    const string piece = view.refusal_piece ? the(view.refusal_piece->role) : "";
    const string square = square_name(view.refusal_square.value_or(0));
    const std::map<string, string> sentences{
        {"choose-piece", "Elige primero tu pieza."},
        {"not-your-piece", "En " + square + " está " + piece + " rival."},
        {"own-piece", "En " + square + " ya tienes " + piece + "."},
        {"blocked", "El camino está cortado en " + square + "."},
        {"stuck", "Ahora " + piece + " no tiene adónde ir."},
        {"cannot-use-throw", "Con esta tirada " + piece + " no se mueve."},
        {"wrong-distance-or-direction", "Con esta tirada " + piece + " no llega ahí."},
        {"pawn-cannot-go-back", "El peón solo retrocede con un 2 o un 12."},
        {"not-home-rank", "La pieza nueva entra por tu primera fila."},
        {"occupied", "La casilla " + square + " está ocupada."},
        {"nothing-to-undo", "No hay nada que deshacer."}};
    const auto found = sentences.find(view.refusal_code);
    return found != sentences.end() ? found->second : "Eso no se puede.";
}

static void draw(const View &view) {
    for (Square rank = 7; rank >= 0; --rank) {
        std::cout << rank + 1;
        for (Square square = 8 * rank; square < 8 * rank + 8; ++square) {
            const auto piece = view.position.piece_at(square);
            std::cout << (view.targets[static_cast<std::size_t>(square)] ? '*' : ' ')
                      << (!piece ? "·"
                          : piece->color == you
                              ? word(piece->role, {"♙", "♘", "♗", "♖", "♕", "♔"})
                              : word(piece->role, {"♟", "♞", "♝", "♜", "♛", "♚"}));
        }
        std::cout << '\n';
    }
    std::cout << "  a b c d e f g h\n"
              << (view.to_place ? "Pon " + the(view.to_place->role) : "Mueve")
              << " (una casilla, e1e3, pista, deshacer, abandonar)> ";
}

static void obey(Seat seat, const string &line) {
    if (const auto square = parse_square(line)) return seat.touch(square.value());
    line == "pista"       ? seat.hint()
    : line == "deshacer"  ? seat.undo()
    : line == "abandonar" ? seat.resign()
                          : seat.play(line);
}

int main(int count, char **arguments) {
    std::mt19937_64 dice(count > 1 ? std::strtoull(arguments[1], nullptr, 10)
                                   : std::random_device()());
    Session session = Session::create(std::nullopt, 1, dice()).value();
    View view = session.view_for(you);
    while (view.waiting_for != Wait::Nothing) {
        session.supply_dice(dice);
        if (!view.can_act) {
            session.advance();
        } else if (view.must_pass) {
            session.play(Action::pass());
        } else if (view.waiting_for != Wait::Action) {
            session.roll();
        } else {
            string line;
            draw(view);
            if (!std::getline(std::cin, line)) return 0;
            obey(session.seat(you), line);
        }
        const std::uint64_t shown = std::exchange(view, session.view_for(you)).revision;
        if (view.revision != shown) std::cout << narration(view) << '\n';
        if (!view.refusal_code.empty()) std::cout << refusal(view) << '\n';
        if (view.hint) std::cout << advice(view) << '\n';
    }
    for (const Turn &turn : session.game().turns())
        std::cout << turn.number << ". " << turn.text << '\n';
    const auto winner = view.outcome ? view.outcome->winner : std::nullopt;
    std::cout << (winner ? does(*winner, "Ganas", "gana") : "Nadie gana");
    if (view.outcome) {
        std::cout << word(
            view.outcome->reason,
            {": cayó el rey", ": el rey llegó a la última fila", ": no queda pieza rival",
             ": los alfiles nunca se encuentran", " por abandono", " por tiempo",
             " por incomparecencia", ": tablas de común acuerdo"});
    }
    std::cout << ".\n";
}
