// xadrez-sorte for C++17: a thin layer over xadrez_sorte.h, which documents each function.
// SPDX-License-Identifier: MIT OR Apache-2.0
//
// A function that can fail in a correct program returns a Result. Its value() throws the Error or,
// with exceptions off, prints it and aborts. The other functions throw or abort only on a
// programmer's mistake, such as a square outside 0 to 63, a bad number cast to an enum, or an
// object that has been moved from. Generators and callbacks that you pass in must not throw.

#ifndef XADREZ_SORTE_HPP
#define XADREZ_SORTE_HPP

// Windows, Unreal and Apple define these names as macros. The end of this file restores the macros.
// Where `check` is one, write `(game.check)(action)` to call the member.
#pragma push_macro("min")
#pragma push_macro("max")
#pragma push_macro("check")
#pragma push_macro("require")
#undef min
#undef max
#undef check
#undef require

#include <algorithm>
#include <array>
#include <bitset>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <functional>
#include <istream>
#include <map>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "xadrez_sorte.h"
#include "xadrez_sorte/enums.hpp"

namespace xds {

/// 8 * rank + file: a1 is 0 and h8 is 63.
using Square = XdsSquare;
using Roll = XdsRoll;
/// Bit n stands for the square n.
using Squares = std::bitset<64>;

constexpr Color operator!(Color color) {
    return color == Color::White ? Color::Black : Color::White;
}

constexpr HouseRules operator|(HouseRules a, HouseRules b) {
    return HouseRules(detail::to_c(a) | detail::to_c(b));
}

class Action;

/// Why a call failed.
class Error : public std::exception {
public:
    /// This thread's last error, from a C call that returned `status`.
    explicit Error(XdsStatus status)
        : Error(status, xds_last_error_code(), xds_last_error(),
                xds_last_error_in(XDS_PORTUGUESE)) {
        token_ = xds_last_error_token();
        line_ = xds_last_error_line();
        column_ = xds_last_error_column();
        if (xds_last_error_square() != XDS_NONE) square_ = xds_last_error_square();
        turn_ = xds_last_error_turn();
        heading_ = xds_last_error_heading();
        while (xds_last_error_nearest(nearest_.size()) != XDS_PASS)
            nearest_.push_back(xds_last_error_nearest(nearest_.size()));
    }
    Error(XdsStatus status, const char *code, const char *english, const char *portuguese)
        : status_(status), code_(code), english_(english), portuguese_(portuguese) {}

    ErrorKind kind() const { return ErrorKind(status_); }
    /// Its stable name, such as "blocked".
    const std::string &code() const { return code_; }
    const std::string &describe(Language language = Language::English) const {
        return language == Language::Portuguese ? portuguese_ : english_;
    }
    const char *what() const noexcept override { return english_.c_str(); }
    /// Where a text is wrong: "" and zeros for other errors.
    const std::string &token() const { return token_; }
    std::size_t line() const { return line_; }
    std::size_t column() const { return column_; }
    /// In a score sheet: the turn, the column's heading, and the legal actions that are
    /// nearest to what was written. Otherwise 0, "" and none.
    std::uint32_t turn() const { return turn_; }
    const std::string &heading() const { return heading_; }
    std::vector<Action> nearest() const;
    /// The square that a refusal is about, such as the one that blocks the way.
    std::optional<Square> square() const { return square_; }

private:
    XdsStatus status_;
    std::string code_, english_, portuguese_, token_, heading_;
    std::size_t line_ = 0, column_ = 0;
    std::uint32_t turn_ = 0;
    std::vector<XdsAction> nearest_;
    std::optional<Square> square_;
};

template <class T = std::monostate>
class Result;

/// A value or an Error. It is true when it holds the value.
template <class T>
class BasicResult {
public:
    BasicResult(T value) : state_(std::in_place_index<0>, std::move(value)) {}
    BasicResult(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return state_.index() == 0; }
    /// Only for a Result that is false.
    const Error &error() const { return std::get<1>(state_); }

    T &value() & { return require(), std::get<0>(state_); }
    const T &value() const & { return require(), std::get<0>(state_); }
    T value() && { return std::move(value()); }
    T *operator->() { return &value(); }
    const T *operator->() const { return &value(); }

    /// The same error, or a U made from the value.
    template <class U>
    Result<U> into() && {
        if (!*this) return error();
        return U(std::move(value()));
    }

private:
    void require() const {
        if (*this) return;
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
        throw error();
#else
        std::fprintf(stderr, "xadrez-sorte: %s\n", error().what());
        std::abort();
#endif
    }

    std::variant<T, Error> state_;
};

template <class T>
class [[nodiscard]] Result : public BasicResult<T> {
public:
    using BasicResult<T>::BasicResult;
};

/// A Result without a value may be ignored, unless its function is [[nodiscard]]. That is for a
/// session's calls, whose error is in the view too.
template <>
class Result<> : public BasicResult<std::monostate> {
public:
    using BasicResult::BasicResult;
};

namespace detail {

template <class T>
auto to_c(const T &value) {
    return value;
}
inline const char *to_c(const std::string &text) { return text.c_str(); }

// Text with a NUL in it is refused, because C would read it only as far as that NUL.
template <class T>
bool holds_nul(const T &) {
    return false;
}
inline bool holds_nul(const std::string &text) { return text.find('\0') != std::string::npos; }
inline Error nul_in_text() {
    return {XDS_ERROR_INVALID_ARGUMENT, "nul-in-text", "The text holds a NUL.",
            "O texto contém um NUL."};
}

template <class Function, class... Args>
Result<> call(Function function, const Args &...args) {
    if ((holds_nul(args) || ...)) return nul_in_text();
    const XdsStatus status = function(to_c(args)...);
    if (status != XDS_OK) return Error(status);
    return std::monostate{};
}

/// Calls a function whose last parameter is its output.
template <class T, class Function, class... Args>
Result<T> get(Function function, const Args &...args) {
    T out{};
    if (auto done = call(function, args..., &out); !done) return done.error();
    return out;
}

/// Calls a function that fills a buffer. If `guess` items are too few, it calls it again with the
/// size needed.
template <class Buffer, class Function, class... Args>
Result<Buffer> fill(std::size_t guess, Function function, const Args &...args) {
    if ((holds_nul(args) || ...)) return nul_in_text();
    Buffer buffer(guess, typename Buffer::value_type{});
    std::size_t size = 0;
    XdsStatus status = function(to_c(args)..., buffer.data(), buffer.size(), &size);
    buffer.resize(size);
    if (status == XDS_ERROR_SHORT_BUFFER)
        status = function(to_c(args)..., buffer.data(), size, &size);
    if (status != XDS_OK) return Error(status);
    return buffer;
}

template <class Function, class... Args>
Result<std::string> text(Function function, const Args &...args) {
    auto result = fill<std::string>(128, function, args...);
    if (result) result->pop_back();
    return result;
}

/// Calls a function that lists C's structs, and makes a T of each.
template <class T, class Raw, class Function, class... Args>
Result<std::vector<T>> list(std::size_t guess, Function function, const Args &...args) {
    const auto raw = fill<std::vector<Raw>>(guess, function, args...);
    if (!raw) return raw.error();
    return std::vector<T>(raw->begin(), raw->end());
}

template <class T, class Number>
std::optional<T> unless_none(Number number) {
    return number == XDS_NONE ? std::nullopt : std::optional<T>(static_cast<T>(number));
}

template <class Generator>
std::int32_t throw_die(void *generator) noexcept {
    return std::uniform_int_distribution<std::int32_t>(1, 6)(*static_cast<Generator *>(generator));
}

/// Wraps a generator, and mixes every number that is drawn from it into `seed`.
template <class Generator>
struct Overhearing {
    using result_type = decltype(std::declval<Generator &>()());
    static constexpr result_type min() { return Generator::min(); }
    static constexpr result_type max() { return Generator::max(); }
    result_type operator()() {
        const result_type number = generator();
        seed = (seed ^ (seed >> 32) ^ number) * 0x9E3779B97F4A7C15u;
        return number;
    }

    Generator &generator;
    std::uint64_t seed;
};

template <class T, void (*Release)(T *)>
struct Deleter {
    void operator()(T *handle) const { Release(handle); }
};
template <class T, void (*Release)(T *)>
using Handle = std::unique_ptr<T, Deleter<T, Release>>;

/// A Handle whose copy is a clone.
template <class T, void (*Release)(T *), XdsStatus (*Clone)(const T *, T **)>
struct Cloned : Handle<T, Release> {
    explicit Cloned(T *handle) : Handle<T, Release>(handle) {}
    Cloned(const Cloned &other) : Cloned(detail::get<T *>(Clone, other.get()).value()) {}
    Cloned &operator=(const Cloned &other) { return *this = Cloned(other); }
    Cloned(Cloned &&) noexcept = default;
    Cloned &operator=(Cloned &&) noexcept = default;
};

/// Calls a function that makes a handle, and gives that to a new Object.
template <class Object, class Function, class... Args>
Result<Object> make(Function function, const Args &...args) {
    using Owner = typename Object::Owner;
    const auto handle = get<typename Owner::element_type *>(function, args...);
    if (!handle) return handle.error();
    return Object(Owner(handle.value()));
}

}  // namespace detail

inline const char *version() { return xds_version(); }
/// The names of the starts for short games. Each is taken wherever position text is.
inline std::vector<std::string> starts() {
    std::vector<std::string> names;
    while (const char *name = xds_start_name(names.size())) names.emplace_back(name);
    return names;
}
inline Result<Square> parse_square(const std::string &text) {
    return detail::get<Square>(xds_square_parse, text);
}
inline std::string square_name(Square square) {
    return detail::text(xds_square_name, square).value();
}

// Odds are numbers of throws out of 36.
inline int sum_throws(int sum) { return detail::get<std::int32_t>(xds_sum_throws, sum).value(); }
inline Direction sum_direction(int sum) {
    return detail::get<XdsDirection>(xds_sum_direction, sum).into<Direction>().value();
}
/// None for the free move.
inline std::optional<int> sum_distance(int sum) {
    return detail::unless_none<int>(detail::get<std::int32_t>(xds_sum_distance, sum).value());
}
inline Role sum_promotion(int sum) {
    return detail::get<XdsRole>(xds_sum_promotion, sum).into<Role>().value();
}
inline int promotion_throws(Role role) {
    return detail::get<std::int32_t>(xds_role_promotion_throws, role).value();
}
inline int usable_throws(Role role) {
    return detail::get<std::int32_t>(xds_role_usable_throws, role).value();
}

inline std::string sum_code(int sum) { return detail::text(xds_sum_code, sum).value(); }
inline std::string describe_sum(int sum, Language language = Language::English) {
    return detail::text(xds_sum_describe, sum, language).value();
}
inline std::string describe(Color color, Language language = Language::English) {
    return detail::text(xds_piece_describe, color, XDS_NO_ROLE, language).value();
}
inline std::string describe(Role role, Language language = Language::English) {
    return detail::text(xds_piece_describe, XDS_NO_COLOR, role, language).value();
}

inline std::string die_svg(int face) { return detail::text(xds_die_svg, face).value(); }
inline std::string sums_svg(Language language = Language::English) {
    return detail::text(xds_sums_svg, language).value();
}
/// Bit n stands for the sum n.
using Sums = std::bitset<13>;
inline std::string throws_svg(Sums marked = {}, Language language = Language::English) {
    return detail::text(xds_throws_svg, static_cast<std::uint32_t>(marked.to_ulong()), language)
        .value();
}

struct Piece {
    Color color;
    Role role;

    std::string describe(Language language = Language::English) const {
        return detail::text(xds_piece_describe, color, role, language).value();
    }
    std::string svg() const { return detail::text(xds_piece_svg, color, role).value(); }
    friend bool operator==(Piece a, Piece b) { return a.color == b.color && a.role == b.role; }
    friend bool operator!=(Piece a, Piece b) { return !(a == b); }
};

struct Outcome {
    /// None for Ending::Dead.
    std::optional<Color> winner;
    Ending reason;

    std::string describe(Language language = Language::English) const {
        const XdsOutcome it = raw();
        return detail::text(xds_outcome_describe, &it, language).value();
    }
    XdsOutcome raw() const {
        return {winner ? detail::to_c(*winner) : XDS_NO_COLOR, detail::to_c(reason)};
    }
};

namespace detail {

// For a value of C's that may be missing.
inline std::optional<Piece> unless_none(XdsPiece raw) {
    if (raw.role == XDS_NONE) return std::nullopt;
    return Piece{Color(raw.color), Role(raw.role)};
}
inline std::optional<Outcome> unless_none(XdsOutcome raw) {
    if (raw.reason == XDS_NONE) return std::nullopt;
    return Outcome{unless_none<Color>(raw.winner), Ending(raw.reason)};
}
inline std::optional<Roll> unless_none(XdsRoll raw) {
    return raw.sum == 0 ? std::nullopt : std::optional(raw);
}

/// An array of C's, with each item made a T.
template <class T, class Raw, std::size_t Size>
std::array<T, Size> each(const Raw (&raw)[Size]) {
    std::array<T, Size> items;
    std::transform(raw, raw + Size, items.begin(), [](const Raw &it) {
        if constexpr (std::is_same_v<T, std::optional<int>>) {
            return unless_none<int>(it);
        } else {
            return T(it);
        }
    });
    return items;
}

}  // namespace detail

/// A reserve, or the pieces captured.
class Tray {
public:
    Tray() = default;
    explicit Tray(XdsTray raw) : raw_(raw) {}
    int count(Role role) const {
        const auto index = static_cast<std::size_t>(role);
        return index < std::size(raw_.counts) ? raw_.counts[index] : 0;
    }

private:
    XdsTray raw_{};
};

/// A move, a placement or the pass. It need not be legal.
class Action {
public:
    constexpr explicit Action(XdsAction number) : number_(number) {}
    static Action moving(Square from, Square to) {
        return Action(detail::get<XdsAction>(xds_action_moving, from, to).value());
    }
    static Action placing(Square square) {
        return Action(detail::get<XdsAction>(xds_action_placing, square).value());
    }
    static constexpr Action pass() { return Action(XDS_PASS); }
    static Result<Action> parse(const std::string &text) {
        return detail::get<XdsAction>(xds_action_parse, text).into<Action>();
    }

    constexpr XdsAction number() const { return number_; }
    std::optional<Square> origin() const { return detail::unless_none<Square>(parts().from); }
    std::optional<Square> target() const { return detail::unless_none<Square>(parts().to); }
    std::string text() const { return detail::text(xds_action_text, number_).value(); }

    friend constexpr bool operator==(Action a, Action b) { return a.number_ == b.number_; }
    friend constexpr bool operator!=(Action a, Action b) { return !(a == b); }
    friend constexpr bool operator<(Action a, Action b) { return a.number_ < b.number_; }

private:
    friend class LegalActions;
    Action() = default;
    XdsActionParts parts() const {
        return detail::get<XdsActionParts>(xds_action_parts, number_).value();
    }

    XdsAction number_;
};

inline std::vector<Action> Error::nearest() const {
    return std::vector<Action>(nearest_.begin(), nearest_.end());
}

/// A list on the stack, for range-for and the standard algorithms.
class LegalActions {
public:
    const Action *begin() const { return actions_; }
    const Action *end() const { return actions_ + size_; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    /// `index` must be below size().
    Action operator[](std::size_t index) const { return actions_[index]; }

private:
    friend class Position;
    friend class Game;
    template <class Function, class Source>
    LegalActions(Function list, const Source *source) {
        static_assert(sizeof(Action) == sizeof(XdsAction) && std::is_standard_layout_v<Action>);
        detail::call(list, source, &actions_[0].number_, std::size(actions_), &size_).value();
    }

    Action actions_[XDS_MAX_ACTIONS];
    std::size_t size_ = 0;
};

/// One entry in a game's history: a throw or an action.
class Step {
public:
    explicit Step(XdsStep raw) : raw_(raw) {}
    Step(Roll roll) : raw_{XDS_STEP_ROLL, roll, 0} {}
    Step(Action action) : raw_{XDS_STEP_ACTION, {}, action.number()} {}
    static Result<Step> parse(const std::string &text) {
        return detail::get<XdsStep>(xds_step_parse, text).into<Step>();
    }

    std::optional<Roll> roll() const {
        return raw_.kind == XDS_STEP_ROLL ? std::optional(raw_.roll) : std::nullopt;
    }
    std::optional<Action> action() const {
        return raw_.kind == XDS_STEP_ACTION ? std::optional(Action(raw_.action)) : std::nullopt;
    }
    std::string text() const { return detail::text(xds_step_text, &raw_).value(); }
    const XdsStep *raw() const { return &raw_; }

private:
    XdsStep raw_;
};

/// Something to show. The XDS_EVENT_ constants say which parts each kind has.
class Event {
public:
    explicit Event(XdsEvent raw) : raw_(raw) {}

    EventKind kind() const { return static_cast<EventKind>(raw_.kind); }
    std::optional<Color> color() const { return detail::unless_none<Color>(raw_.piece.color); }
    std::optional<Piece> piece() const { return detail::unless_none(raw_.piece); }
    std::optional<Square> from() const { return detail::unless_none<Square>(raw_.from); }
    std::optional<Square> to() const { return detail::unless_none<Square>(raw_.to); }
    std::optional<Roll> roll() const { return detail::unless_none(raw_.roll); }
    std::optional<Outcome> outcome() const { return detail::unless_none(raw_.outcome); }
    std::string describe(Language language = Language::English) const {
        return detail::text(xds_event_describe, &raw_, language).value();
    }

private:
    XdsEvent raw_;
};

/// A flag with which one thread stops another's long call. It must outlive that call.
class Cancel {
public:
    Cancel() : handle_(detail::get<XdsCancel *>(xds_cancel_new).value()) {}
    void request() const { detail::call(xds_cancel_request, raw()).value(); }
    const XdsCancel *raw() const { return handle_.get(); }

private:
    detail::Handle<XdsCancel, xds_cancel_free> handle_;
};

namespace detail {
inline const XdsCancel *to_c(const Cancel *cancel) { return cancel ? cancel->raw() : nullptr; }
}  // namespace detail

struct Phase;
struct Fact;

/// A small value that knows the rules. Stepping it allocates nothing.
class Position {
    template <class T, class Function, class... Args>
    Result<T> get(Function function, const Args &...args) const {
        return detail::get<T>(function, &raw_, args...);
    }

public:
    Position() : Position(start(Color::White)) {}
    explicit Position(const XdsPosition &raw) : raw_(raw) {}
    static Position start(Color first, HouseRules rules = HouseRules::Standard) {
        return Position(detail::get<XdsPosition>(xds_position_start, first, rules).value());
    }
    static Result<Position> parse(const std::string &text) {
        return detail::get<XdsPosition>(xds_position_parse, text).into<Position>();
    }

    std::string fen() const { return detail::text(xds_position_fen, &raw_).value(); }
    Color turn() const { return static_cast<Color>(get<XdsColor>(xds_position_turn).value()); }
    Phase phase() const;
    HouseRules rules() const {
        return static_cast<HouseRules>(get<XdsHouseRules>(xds_position_rules).value());
    }
    bool needs_roll() const { return get<XdsPhase>(xds_position_phase)->kind == XDS_PHASE_ROLL; }
    bool is_over() const { return outcome().has_value(); }
    std::optional<Outcome> outcome() const {
        return detail::unless_none(get<XdsOutcome>(xds_position_outcome).value());
    }

    std::optional<Piece> piece_at(Square square) const {
        return detail::unless_none(get<XdsPiece>(xds_position_piece_at, square).value());
    }
    std::uint64_t bitboard(Piece piece) const {
        return get<std::uint64_t>(xds_position_bitboard, piece.color, piece.role).value();
    }
    Tray reserve(Color color) const {
        return Tray(get<XdsTray>(xds_position_reserve, color).value());
    }
    Tray captured(Color color) const {
        return Tray(get<XdsTray>(xds_position_captured, color).value());
    }
    bool promotion_due(Color color) const {
        return get<bool>(xds_position_promotion_due, color).value();
    }
    std::optional<Piece> piece_to_place() const {
        return detail::unless_none(get<XdsPiece>(xds_position_piece_to_place).value());
    }

    LegalActions legal_actions() const { return {xds_position_legal_actions, &raw_}; }
    [[nodiscard]] Result<> check(Action action) const {
        return detail::call(xds_position_check, &raw_, action.number());
    }
    Result<Position> after_roll(int sum) const {
        return get<XdsPosition>(xds_position_after_roll, sum).into<Position>();
    }
    Result<Position> after(Action action) const {
        return get<XdsPosition>(xds_position_after, action.number()).into<Position>();
    }
    Result<Action> parse_action(const std::string &text) const {
        return get<XdsAction>(xds_position_parse_action, text).into<Action>();
    }
    std::string spell(Action action) const {
        return detail::text(xds_position_spell, &raw_, action.number()).value();
    }

    int reach(Color color, Square square) const {
        return get<std::int32_t>(xds_position_reach, color, square).value();
    }
    std::array<std::int32_t, 64> reach_map(Color color) const {
        std::array<std::int32_t, 64> map{};
        detail::call(xds_position_reach_map, &raw_, color, map.data()).value();
        return map;
    }
    std::vector<float> observation() const {
        std::vector<float> planes(48 * 64);
        detail::call(xds_position_observation, &raw_, planes.data()).value();
        return planes;
    }
    std::array<std::uint8_t, 209> compact_observation() const {
        std::array<std::uint8_t, 209> bytes{};
        detail::call(xds_position_compact_observation, &raw_, bytes.data()).value();
        return bytes;
    }
    Sums reach_sums(Color color, Square square) const {
        return get<std::uint32_t>(xds_position_reach_sums, color, square).value();
    }
    Result<std::int32_t> risk(Action action) const {
        return get<std::int32_t>(xds_position_risk, action.number());
    }
    Result<std::vector<Fact>> facts(Action action) const;
    Result<std::string> explain(Action action, Language language = Language::English) const {
        return detail::text(xds_position_explain, &raw_, action.number(), language);
    }
    std::optional<int> lost_turn_throws() const {
        return detail::unless_none<int>(get<std::int32_t>(xds_position_lost_turn_throws).value());
    }
    Result<std::uint64_t> perft(int depth, const Cancel *cancel = nullptr) const {
        return get<std::uint64_t>(xds_position_perft, depth, detail::to_c(cancel));
    }

    std::string describe(Language language = Language::English) const {
        return detail::text(xds_position_describe, &raw_, language).value();
    }
    std::string text(Color bottom = Color::White, Language language = Language::English) const {
        return detail::text(xds_position_text, &raw_, bottom, language).value();
    }
    std::string svg(Color bottom = Color::White, Language language = Language::English) const;

    const XdsPosition *raw() const { return &raw_; }
    friend bool operator==(const Position &a, const Position &b) {
        return std::memcmp(&a.raw_, &b.raw_, sizeof a.raw_) == 0;
    }
    friend bool operator!=(const Position &a, const Position &b) { return !(a == b); }

private:
    XdsPosition raw_;
};

}  // namespace xds

// Phase, Fact, RankedAction, Row, ReviewedStep, Accuracy, Moment and View.
#include "xadrez_sorte/structs.hpp"

namespace xds {

inline Phase Position::phase() const { return get<XdsPhase>(xds_position_phase).value(); }
inline Result<std::vector<Fact>> Position::facts(Action action) const {
    return detail::list<Fact, XdsFact>(XDS_MAX_FACTS, xds_position_facts, &raw_, action.number());
}

struct Comment {
    /// How many steps come before it.
    std::size_t after;
    std::string text;
};

/// One line of a move list. XdsTurn explains the fields.
struct Turn {
    std::size_t number, start, end;
    Color color;
    /// As a record has it: "5+6 e1-e4".
    std::string text;
};

/// A game from its start. Copies share nothing. Every game has a seed, which only roll() uses.
class Game {
    template <class T, class Function, class... Args>
    Result<T> get(Function function, const Args &...args) const {
        return detail::get<T>(function, raw(), args...);
    }

    static XdsGameOptions options(std::uint64_t seed, HouseRules rules) {
        XdsGameOptions result{};
        result.size = sizeof result;
        result.seed = seed;
        result.rules = detail::to_c(rules);
        return result;
    }

    static Result<Game> make(const XdsGameOptions &setup) {
        return detail::make<Game>(xds_game_new_with, &setup);
    }

public:
    using Owner = detail::Cloned<XdsGame, xds_game_free, xds_game_clone>;
    /// Takes over a handle that the C API made.
    explicit Game(Owner handle) : handle_(std::move(handle)) {}
    /// A game that the seed's dice roll off.
    explicit Game(std::uint64_t seed, HouseRules rules = HouseRules::Standard)
        : Game(make(options(seed, rules)).value()) {}
    /// A game without a roll-off. Position::start() lets you pick the first player.
    static Game from_position(const Position &start, std::uint64_t seed) {
        return detail::make<Game>(xds_game_new, start.fen(), seed).value();
    }
    /// A game that real dice rolled off: pairs of throws, White's and then Black's.
    static Result<Game> from_roll_off(const std::vector<Roll> &rolls, std::uint64_t seed,
                                      HouseRules rules = HouseRules::Standard) {
        static constexpr Roll none{};
        auto setup = options(seed, rules);
        setup.roll_off = rolls.empty() ? &none : rolls.data();
        setup.roll_off_count = rolls.size();
        return make(setup);
    }
    /// A game that any <random> engine rolls off. Go on with roll_with(), or with roll(), whose
    /// seed is made of the numbers that the roll-off drew.
    template <class Generator>
    static Result<Game> from_generator(Generator &generator,
                                       HouseRules rules = HouseRules::Standard) {
        detail::Overhearing<Generator> overheard{generator, 0};
        auto setup = options(0, rules);
        setup.die = detail::throw_die<decltype(overheard)>;
        setup.user = &overheard;
        const auto game = make(setup);
        if (!game) return game;
        return from_roll_off(game->roll_off(), overheard.seed, rules);
    }
    static Result<Game> from_record(std::string_view bytes, std::uint64_t seed) {
        return detail::make<Game>(xds_game_from_record, bytes.data(), bytes.size(), seed);
    }
    static Result<Game> from_json(std::string_view bytes, std::uint64_t seed) {
        return detail::make<Game>(xds_game_from_json, bytes.data(), bytes.size(), seed);
    }

    bool is_over() const { return xds_game_is_over(raw()); }
    bool needs_roll() const { return xds_game_needs_roll(raw()); }
    Position position() const { return Position(get<XdsPosition>(xds_game_position).value()); }
    std::optional<Outcome> outcome() const {
        return detail::unless_none(get<XdsOutcome>(xds_game_outcome).value());
    }
    std::uint64_t seed() const { return get<std::uint64_t>(xds_game_seed).value(); }

    Result<Roll> roll() { return detail::get<Roll>(xds_game_roll, raw()); }
    /// Throws with any <random> engine. Standard libraries differ in how they turn it into dice.
    template <class Generator>
    Result<Roll> roll_with(Generator &generator) {
        return detail::get<Roll>(xds_game_roll_with, raw(), &detail::throw_die<Generator>,
                                 &generator);
    }
    [[nodiscard]] Result<> enter_roll(int first, int second) {
        return detail::call(xds_game_enter_roll, raw(), first, second);
    }
    [[nodiscard]] Result<> enter_sum(int sum) {
        return detail::call(xds_game_enter_sum, raw(), sum);
    }

    LegalActions legal_actions() const { return {xds_game_legal_actions, raw()}; }
    [[nodiscard]] Result<> check(Action action) const {
        return detail::call(xds_game_check, raw(), action.number());
    }
    [[nodiscard]] Result<> play(Action action) {
        return detail::call(xds_game_play, raw(), action.number());
    }
    [[nodiscard]] Result<> apply(Step step) {
        return detail::call(xds_game_apply, raw(), step.raw());
    }
    [[nodiscard]] Result<> resign(Color color) {
        return detail::call(xds_game_resign, raw(), color);
    }
    [[nodiscard]] Result<> forfeit(Color color, Ending reason) {
        return detail::call(xds_game_forfeit, raw(), color, reason);
    }
    [[nodiscard]] Result<> agree_draw() { return detail::call(xds_game_agree_draw, raw()); }
    [[nodiscard]] Result<> undo() { return detail::call(xds_game_undo, raw()); }
    [[nodiscard]] Result<> undo_choice(Color color) {
        return detail::call(xds_game_undo_choice, raw(), color);
    }

    std::vector<Roll> roll_off() const {
        return detail::fill<std::vector<Roll>>(2, xds_game_roll_off, raw()).value();
    }
    std::string describe_roll_off(Language language = Language::English) const {
        return detail::text(xds_game_describe_roll_off, raw(), language).value();
    }
    std::size_t step_count() const { return get<std::size_t>(xds_game_step_count).value(); }
    Result<Step> step(std::size_t index) const {
        return get<XdsStep>(xds_game_step, index).into<Step>();
    }
    Result<Position> position_at(std::size_t steps) const {
        return get<XdsPosition>(xds_game_position_at, steps).into<Position>();
    }
    Result<std::vector<Event>> events(std::size_t index) const {
        return detail::list<Event, XdsEvent>(XDS_MAX_EVENTS, xds_game_events, raw(), index);
    }

    /// The language is that of the piece letters.
    std::vector<Turn> turns(Language language = Language::English) const {
        std::vector<Turn> all;
        for (const XdsTurn &it :
             detail::fill<std::vector<XdsTurn>>(step_count(), xds_game_turns, raw()).value()) {
            const auto text = detail::text(xds_game_spell_steps, raw(), it.start, it.end, language);
            all.push_back({it.number, it.start, it.end, Color(it.color), text.value()});
        }
        return all;
    }

    Result<std::string> tag(const std::string &name) const {
        return detail::text(xds_game_tag, raw(), name);
    }
    /// Sets up other pieces before the first throw: one of starts(), or any position text.
    [[nodiscard]] Result<> set_start(const std::string &start) {
        return detail::call(xds_game_set_start, raw(), start);
    }
    [[nodiscard]] Result<> set_tag(const std::string &name, const std::string &value) {
        return detail::call(xds_game_set_tag, raw(), name, value);
    }
    [[nodiscard]] Result<> remove_tag(const std::string &name) {
        return detail::call(xds_game_remove_tag, raw(), name);
    }
    /// Each tag's name and value.
    std::vector<std::pair<std::string, std::string>> tags() const {
        std::vector<std::pair<std::string, std::string>> all(
            get<std::size_t>(xds_game_tag_count).value());
        for (std::size_t index = 0; index < all.size(); ++index) {
            const auto name = detail::text(xds_game_tag_name, raw(), index).value();
            all[index] = {name, tag(name).value()};
        }
        return all;
    }
    [[nodiscard]] Result<> add_comment(const std::string &text) {
        return detail::call(xds_game_add_comment, raw(), text);
    }
    std::vector<Comment> comments() const {
        std::vector<Comment> all(get<std::size_t>(xds_game_comment_count).value());
        for (std::size_t index = 0; index < all.size(); ++index) {
            all[index].text =
                detail::text(xds_game_comment, raw(), index, &all[index].after).value();
        }
        return all;
    }

    /// The language is that of the piece letters.
    std::string to_record(Language language = Language::English) const {
        return detail::text(xds_game_record_in, raw(), language).value();
    }
    std::string to_json() const { return detail::text(xds_game_json, raw()).value(); }

    const XdsGame *raw() const { return handle_.get(); }
    XdsGame *raw() { return handle_.get(); }
    /// Games are equal when their records are: the seed is not compared.
    friend bool operator==(const Game &a, const Game &b) { return a.to_record() == b.to_record(); }
    friend bool operator!=(const Game &a, const Game &b) { return !(a == b); }

private:
    Owner handle_;
};

/// What to draw, with the options that XdsPicture explains.
struct Picture {
    /// Pieces by square. They need not make a legal position.
    using Diagram = std::map<Square, Piece>;

    std::variant<Position, Game, Diagram> subject;
    std::optional<std::size_t> steps{};
    std::optional<std::string> white{}, black{}, caption{};
    std::optional<Action> last_action{};
    std::optional<Roll> roll{};
    std::optional<Square> selected{};
    std::optional<Color> danger{};
    std::vector<XdsMark> marks{};
    Color turn = Color::White, bottom = Color::White;
    HouseRules rules = HouseRules::Standard;
    Language language = Language::English;
    std::uint32_t width = 0;
    bool targets = true, board_only = false, ascii = false, ansi = false;

    Picture &arrow(Square from, Square to, Ink ink = Ink::Green) {
        return marks.push_back({from, to, detail::to_c(ink)}), *this;
    }
    Picture &mark(Square square, Ink ink = Ink::Green) { return arrow(XDS_NONE, square, ink); }

    Result<std::string> svg() const { return draw(xds_picture_svg); }
    Result<std::string> text() const { return draw(xds_picture_text); }
    Result<std::string> describe() const { return draw(xds_picture_describe); }

private:
    Result<std::string> draw(decltype(&xds_picture_svg) function) const {
        for (const auto *words : {&white, &black, &caption})
            if (*words && detail::holds_nul(**words)) return detail::nul_in_text();
        XdsPicture it{};
        it.size = sizeof it;
        XdsPiece pieces[64];
        if (const auto *position = std::get_if<Position>(&subject)) it.position = position->raw();
        if (const auto *game = std::get_if<Game>(&subject)) it.game = game->raw();
        if (const auto *diagram = std::get_if<Diagram>(&subject)) {
            std::fill(pieces, pieces + 64, XdsPiece{XDS_NO_COLOR, XDS_NO_ROLE});
            for (const auto &[square, piece] : *diagram) {
                if (auto name = detail::text(xds_square_name, square); !name) return name;
                pieces[square] = {detail::to_c(piece.color), detail::to_c(piece.role)};
            }
            it.pieces = pieces;
        }
        const XdsAction action = last_action.value_or(Action::pass()).number();
        const XdsColor endangered = detail::to_c(danger.value_or(Color::White));
        if (steps) it.steps = &*steps;
        if (white) it.names[XDS_WHITE] = white->c_str();
        if (black) it.names[XDS_BLACK] = black->c_str();
        if (caption) it.caption = caption->c_str();
        if (last_action) it.last_action = &action;
        if (roll) it.roll = &*roll;
        if (selected) it.selected = &*selected;
        if (danger) it.danger = &endangered;
        it.marks = marks.data(), it.mark_count = marks.size();
        it.turn = detail::to_c(turn), it.bottom = detail::to_c(bottom);
        it.rules = detail::to_c(rules), it.language = detail::to_c(language), it.width = width;
        it.no_targets = !targets, it.board_only = board_only, it.ascii = ascii, it.ansi = ansi;
        return detail::text(function, &it);
    }
};

inline std::string Position::svg(Color bottom, Language language) const {
    Picture picture{*this};
    picture.bottom = bottom, picture.language = language;
    return picture.svg().value();
}

/// Reads a file of records a game at a time. The stream must outlive it; open files as binary.
class GameReader {
public:
    explicit GameReader(std::istream &stream)
        : handle_(detail::get<XdsReader *>(xds_reader_new, &read, &stream).value()) {}

    /// The next game or its error; none at the end.
    std::optional<Result<Game>> next(std::uint64_t seed) {
        const auto game = detail::get<XdsGame *>(xds_reader_next, handle_.get(), seed);
        if (!game) return game.error();
        if (!game.value()) return std::nullopt;
        return Game(Game::Owner(game.value()));
    }
    /// After next() has returned an error for a game, that game as far as it was read.
    std::optional<Game> partial_game(std::uint64_t seed) const {
        auto *game = detail::get<XdsGame *>(xds_reader_partial_game, handle_.get(), seed).value();
        if (!game) return std::nullopt;
        return Game(Game::Owner(game));
    }

private:
    static std::ptrdiff_t read(void *user, void *buffer, std::size_t capacity) noexcept {
        auto &stream = *static_cast<std::istream *>(user);
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
        try {
            stream.read(static_cast<char *>(buffer), static_cast<std::streamsize>(capacity));
        } catch (const std::exception &) {
            // A stream may be set to throw, even at its end. Its state, read below, says what
            // happened.
        }
#else
        stream.read(static_cast<char *>(buffer), static_cast<std::streamsize>(capacity));
#endif
        return stream.bad() || (stream.fail() && !stream.eof()) ? -1 : stream.gcount();
    }

    detail::Handle<XdsReader, xds_reader_free> handle_;
};

/// A computer player. A raised `cancel` makes a call settle for its best answer so far.
class Engine {
public:
    using Owner = detail::Cloned<XdsEngine, xds_engine_free, xds_engine_clone>;
    explicit Engine(Owner handle) : handle_(std::move(handle)) {}
    /// `level` is 0 to XDS_MAX_LEVEL.
    static Result<Engine> create(int level, std::uint64_t seed) {
        return detail::make<Engine>(xds_engine_new, level, seed);
    }

    /// Gives each call this much time instead of the level's budget. Zero brings the budget back.
    void set_time(std::chrono::milliseconds time) {
        const auto clamped = std::clamp<std::int64_t>(time.count(), 1, UINT32_MAX);
        detail::call(xds_engine_set_time, handle_.get(),
                     static_cast<std::uint32_t>(time.count() == 0 ? 0 : clamped))
            .value();
    }
    /// Makes each call look 0 to XDS_MAX_DEPTH throws ahead. std::nullopt brings the budget back.
    Result<> set_depth(std::optional<int> depth) {
        return detail::call(xds_engine_set_depth, handle_.get(), depth.value_or(XDS_NONE));
    }
    std::uint64_t seed() const {
        return detail::get<std::uint64_t>(xds_engine_seed, handle_.get()).value();
    }

    Result<Action> choose(const Position &position, const Cancel *cancel = nullptr) {
        return detail::get<XdsAction>(xds_engine_choose, handle_.get(), position.raw(),
                                      detail::to_c(cancel))
            .into<Action>();
    }
    /// The legal actions with their scores, best first.
    Result<std::vector<RankedAction>> rank(const Position &position,
                                           const Cancel *cancel = nullptr) const {
        return detail::list<RankedAction, XdsRankedAction>(
            XDS_MAX_ACTIONS, xds_engine_rank, handle_.get(), position.raw(), detail::to_c(cancel));
    }
    double evaluate(const Position &position, const Cancel *cancel = nullptr) const {
        return detail::get<double>(xds_engine_evaluate, handle_.get(), position.raw(),
                                   detail::to_c(cancel))
            .value();
    }

private:
    Owner handle_;
};

using Summary = XdsSummary;
using Estimate = XdsEstimate;
using Totals = XdsTotals;

/// A numbered series of games between two levels. XdsSimulation explains the fields.
struct Simulation {
    int white = 0, black = 0;
    std::uint64_t seed = 0;
    HouseRules rules = HouseRules::Standard;
    /// None for a roll-off from the inventor's pieces. Position::start() fixes the first player.
    std::optional<Position> start = std::nullopt;
    std::uint32_t max_actions = 0;
    std::size_t threads = 0;
    /// Whether a roll-off decides who begins from `start`.
    bool rolls_off = false;

    /// `progress` is told, on this thread, how many games are done.
    Result<std::vector<Row>> run(std::size_t games, std::uint64_t first_game = 0,
                                 const Cancel *cancel = nullptr,
                                 std::function<void(std::uint64_t)> progress = {}) const {
        const std::string fen = start ? start->fen() : "";
        const XdsSimulation settings = to_c(fen);
        // Too many games are refused before any row is written.
        std::vector<XdsRow> rows(games <= XDS_MAX_GAMES ? games : 1);
        const auto done =
            detail::call(xds_simulation_run, &settings, first_game, games,
                         progress ? report : nullptr, &progress, detail::to_c(cancel), rows.data());
        if (!done) return done.error();
        return std::vector<Row>(rows.begin(), rows.end());
    }
    /// The points per game of level `white` against level `black`: see xds_simulation_duel().
    Result<Estimate> duel(std::size_t games, const Cancel *cancel = nullptr,
                          std::function<void(std::uint64_t)> progress = {}) const {
        const std::string fen = start ? start->fen() : "";
        const XdsSimulation settings = to_c(fen);
        return detail::get<Estimate>(xds_simulation_duel, &settings, games,
                                     progress ? report : nullptr, &progress, detail::to_c(cancel));
    }
    Result<Game> game(std::uint64_t number) const {
        const std::string fen = start ? start->fen() : "";
        const XdsSimulation settings = to_c(fen);
        return detail::make<Game>(xds_simulation_game, &settings, number);
    }

private:
    static void report(void *user, std::uint64_t done) noexcept {
        (*static_cast<std::function<void(std::uint64_t)> *>(user))(done);
    }
    XdsSimulation to_c(const std::string &fen) const {
        XdsSimulation settings{sizeof settings, seed,    white,   black,   detail::to_c(rules),
                               max_actions,     nullptr, nullptr, threads, nullptr};
        if (start) (rolls_off ? settings.start : settings.position) = fen.c_str();
        return settings;
    }
};

namespace detail {
inline std::vector<XdsRow> to_c(const std::vector<Row> &rows) {
    std::vector<XdsRow> raw;
    for (const Row &it : rows) {
        const XdsOutcome outcome =
            it.outcome ? it.outcome->raw() : XdsOutcome{XDS_NO_COLOR, XDS_NO_ENDING};
        raw.push_back(
            {it.game, to_c(it.first), outcome, it.actions, it.passes, it.captures, it.placements});
    }
    return raw;
}
}  // namespace detail

inline Summary summary(const std::vector<Row> &rows) {
    return detail::get<Summary>(xds_rows_summary, detail::to_c(rows).data(), rows.size()).value();
}
inline std::string describe(const std::vector<Row> &rows, Language language = Language::English) {
    return detail::text(xds_rows_describe, detail::to_c(rows).data(), rows.size(), language)
        .value();
}

/// Whom a view, a Seat or a moment is for: a Color, Viewer::spectator() or Viewer::table().
class Viewer {
public:
    constexpr Viewer(Color side) : raw_(static_cast<XdsViewer>(side)) {}
    static constexpr Viewer spectator() { return Viewer(XDS_SPECTATOR); }
    static constexpr Viewer table() { return Viewer(XDS_TABLE); }
    constexpr XdsViewer raw() const { return raw_; }

private:
    constexpr explicit Viewer(XdsViewer raw) : raw_(raw) {}

    XdsViewer raw_;
};

/// Was it luck or skill? A review never changes, so copies of a Review share the same data.
class Review {
public:
    using Owner = detail::Handle<XdsReview, xds_review_free>;
    explicit Review(Owner handle) : handle_(std::move(handle)) {}
    /// It fails only if it is cancelled.
    static Result<Review> create(const Game &game, const Cancel *cancel = nullptr) {
        return detail::make<Review>(xds_review_new, game.raw(), detail::to_c(cancel));
    }

    double start_score() const {
        return detail::get<double>(xds_review_start_score, handle_.get()).value();
    }
    std::vector<ReviewedStep> steps() const {
        return detail::list<ReviewedStep, XdsReviewedStep>(0, xds_review_steps, handle_.get())
            .value();
    }
    std::vector<ReviewedStep> turning_points(Color color) const {
        return detail::list<ReviewedStep, XdsReviewedStep>(0, xds_review_turning_points,
                                                           handle_.get(), color)
            .value();
    }
    Totals totals(Color color) const {
        return detail::get<Totals>(xds_review_totals, handle_.get(), color).value();
    }
    Accuracy accuracy(Color color) const {
        return detail::get<XdsAccuracy>(xds_review_accuracy, handle_.get(), color).value();
    }
    Answer answer() const {
        return Answer(detail::get<XdsAnswer>(xds_review_answer, handle_.get()).value());
    }
    std::vector<Moment> moments() const { return moments_for(Viewer::table()); }
    /// The moments that one player is told of. Pass the same `reader` to the two calls below.
    std::vector<Moment> moments_for(Viewer reader) const {
        return detail::list<Moment, XdsMoment>(16, xds_review_moments_for, handle_.get(),
                                               reader.raw())
            .value();
    }
    Result<std::string> describe_moment(const Moment &moment, Viewer reader = Viewer::table(),
                                        Language language = Language::English) const {
        return detail::text(xds_review_describe_moment, handle_.get(), reader.raw(), moment.index,
                            language);
    }
    Result<std::string> moment_svg(const Moment &moment, Viewer reader = Viewer::table(),
                                   Language language = Language::English) const {
        return detail::text(xds_review_moment_svg, handle_.get(), reader.raw(), moment.index,
                            language);
    }
    /// The review for one player, in under 120 words.
    std::string describe_for(Color player, Language language = Language::English) const {
        return detail::text(xds_review_describe_for, handle_.get(), player, language).value();
    }
    /// The review for one player as an HTML page to print, with diagrams.
    std::string html(Color player, Language language = Language::English) const {
        return detail::text(xds_review_html, handle_.get(), player, language).value();
    }
    Result<std::string> to_record(Language language = Language::English) const {
        return detail::text(xds_review_record, handle_.get(), language);
    }
    std::string describe(Language language = Language::English) const {
        return detail::text(xds_review_describe, handle_.get(), language).value();
    }
    Result<std::string> describe_step(std::size_t index,
                                      Language language = Language::English) const {
        return detail::text(xds_review_describe_step, handle_.get(), index, language);
    }
    std::string svg(Language language = Language::English) const {
        return detail::text(xds_review_svg, handle_.get(), language).value();
    }

private:
    std::shared_ptr<XdsReview> handle_;
};

/// One of a seed's puzzles. It fails if `start` is no start, or offers no such puzzle.
inline Result<Puzzle> puzzle(std::uint64_t seed, std::uint64_t number,
                             std::optional<Theme> theme = {}, std::optional<Grade> grade = {},
                             const char *start = nullptr) {
    return detail::get<XdsPuzzle>(xds_puzzle_from_seed, seed, number,
                                  theme ? XdsTheme(*theme) : XDS_NO_THEME,
                                  grade ? XdsGrade(*grade) : XDS_NO_GRADE, start)
        .into<Puzzle>();
}
/// The chances that a side missed in a game.
inline std::vector<Puzzle> puzzles(const Game &game, Color color) {
    return detail::list<Puzzle, XdsPuzzle>(32, xds_game_puzzles, game.raw(), color).value();
}
inline std::string describe(const Puzzle &puzzle, Language language = Language::English) {
    return detail::text(xds_puzzle_describe, puzzle.position.raw(), language).value();
}
inline std::string solution(const Puzzle &puzzle, Language language = Language::English) {
    return detail::text(xds_puzzle_solution, puzzle.position.raw(), language).value();
}
inline std::string svg(const Puzzle &puzzle, Language language = Language::English) {
    return detail::text(xds_puzzle_svg, puzzle.position.raw(), language).value();
}

/// A choice that the computer must make, or a hint. It is a plain value, to take to any thread.
class Question {
public:
    explicit Question(const XdsQuestion &raw) : raw_(raw) {}

    Position position() const { return Position(raw_.position); }
    Action choose(const Cancel *cancel = nullptr) const {
        return Action(
            detail::get<XdsAction>(xds_question_choose, &raw_, detail::to_c(cancel)).value());
    }
    const XdsQuestion *raw() const { return &raw_; }

private:
    XdsQuestion raw_;
};

/// A Session as one side may use it: a call that is not that side's to make is refused. The
/// session must outlive it.
class Seat {
public:
    Result<> roll() { return call(xds_seat_roll); }
    Result<> enter_roll(Roll thrown) { return call(xds_seat_enter_roll, &thrown); }
    /// A click off the board puts the piece down.
    void touch(Square square) {
        if (square < 0 || square > 63) return put_down();
        call(xds_seat_touch, square).value();
    }
    void put_down() { call(xds_seat_put_down).value(); }
    Result<> play(Action action) { return call(xds_seat_play, action.number()); }
    Result<> play(const std::string &typed) { return call(xds_seat_play_text, typed); }
    Result<> hint() { return call(xds_seat_hint); }
    /// A hint to work out on any thread and then pass to Session::answer(). If no hint can be given
    /// now, the view says why.
    std::optional<Question> ask_hint() {
        const auto asked = detail::get<XdsQuestion>(xds_seat_ask_hint, session_->get(), side_);
        return asked ? std::optional(Question(asked.value())) : std::nullopt;
    }
    Result<> resign() { return call(xds_seat_resign); }
    Result<> undo() { return call(xds_seat_undo); }
    Result<> redo() { return call(xds_seat_redo); }

private:
    friend class Session;
    using Handle = detail::Handle<XdsSession, xds_session_free>;
    Seat(const Handle &session, Viewer side) : session_(&session), side_(side.raw()) {}
    template <class Function, class... Args>
    Result<> call(Function function, const Args &...args) {
        return detail::call(function, session_->get(), side_, args...);
    }

    // Points to the Session's handle and not to the XdsSession, which assigning to the Session
    // replaces.
    const Handle *session_;
    XdsViewer side_;
};

/// People and computers at one game. Draw its view(), and hand it what a person did. A refusal is
/// in the view too, so a front end may drop the Result. A bad argument, such as a die of 7 or text
/// that is not UTF-8, is only in the Result.
class Session {
public:
    /// A level, `bot` for a program of your own, or none for a person.
    using Player = std::optional<int>;
    static constexpr int bot = XDS_BOT;

    using Owner = detail::Cloned<XdsSession, xds_session_free, xds_session_clone>;
    explicit Session(Owner handle) : handle_(std::move(handle)) {}
    static Result<Session> create(Player white, Player black, std::uint64_t seed,
                                  HouseRules rules = HouseRules::Standard) {
        return detail::make<Session>(xds_session_new, white.value_or(XDS_PERSON),
                                     black.value_or(XDS_PERSON), rules, seed);
    }

    View view(Language language = Language::English) const {
        return view_for(Viewer::table(), language);
    }
    /// The view for one side, which it calls "you", or for a spectator. It does not show another
    /// player's picked-up piece, hint or refusal.
    View view_for(Viewer viewer, Language language = Language::English) const {
        View view = detail::get<XdsView>(xds_seat_view, raw(), viewer.raw()).value();
        view.read_texts([&](XdsText which) {
            return detail::text(xds_seat_text, raw(), viewer.raw(), which, language).value();
        });
        return view;
    }
    /// Every event since the view with this revision, or none if the board must be drawn afresh.
    std::optional<std::vector<Event>> events_since(std::uint64_t revision) const {
        auto events = detail::list<Event, XdsEvent>(XDS_MAX_EVENTS, xds_session_events_since, raw(),
                                                    revision);
        if (!events && events.error().kind() == ErrorKind::NotFound) return std::nullopt;
        return std::move(events).value();
    }
    Wait waiting_for() const { return static_cast<Wait>(raw_view().waiting_for); }
    std::string svg(Language language = Language::English) const {
        return svg_for(Viewer::table(), language);
    }
    std::string svg_for(Viewer viewer, Language language = Language::English) const {
        return detail::text(xds_session_svg, raw(), viewer.raw(), language).value();
    }

    /// A copy of the game.
    Game game() const { return detail::make<Game>(xds_session_game, raw()).value(); }
    void set_game(const Game &game) { call(xds_session_set_game, game.raw()).value(); }
    [[nodiscard]] Result<> set_start(const std::string &start) {
        return call(xds_session_set_start, start);
    }
    [[nodiscard]] Result<> set_tag(const std::string &name, const std::string &value) {
        return call(xds_session_set_tag, name, value);
    }
    [[nodiscard]] Result<> add_comment(const std::string &text) {
        return call(xds_session_add_comment, text);
    }
    Player player(Color color) const {
        return detail::unless_none<int>(raw_view().players[color == Color::Black]);
    }
    [[nodiscard]] Result<> set_player(Color color, Player level) {
        return call(xds_session_set_player, color, level.value_or(XDS_PERSON));
    }
    bool real_dice() const { return raw_view().dice == XDS_DICE_REAL; }
    void set_real_dice(bool real) { call(xds_session_set_real_dice, real).value(); }
    /// Takes the dice from any <random> engine. Call it before each roll() and advance(), or simply
    /// each frame: it draws only when a throw is due.
    template <class Generator>
    void supply_dice(Generator &generator) {
        call(xds_session_supply_dice, &detail::throw_die<Generator>, &generator).value();
    }
    void set_host_dice(bool own) { call(xds_session_set_host_dice, own).value(); }
    void allow_undo(bool allowed) { call(xds_session_allow_undo, allowed).value(); }

    Seat seat(Viewer side) { return {handle_, side}; }
    Result<> roll() { return anyone().roll(); }
    Result<> enter_roll(Roll thrown) { return anyone().enter_roll(thrown); }
    void touch(Square square) { anyone().touch(square); }
    void put_down() { anyone().put_down(); }
    Result<> play(Action action) { return anyone().play(action); }
    Result<> play(const std::string &typed) { return anyone().play(typed); }
    Result<> hint() { return anyone().hint(); }
    std::optional<Question> ask_hint() { return anyone().ask_hint(); }
    Result<> resign() { return anyone().resign(); }
    Result<> forfeit(Color color, Ending reason) {
        return call(xds_session_forfeit, color, reason);
    }
    Result<> agree_draw() { return call(xds_session_agree_draw); }
    Result<> undo() { return anyone().undo(); }
    Result<> redo() { return anyone().redo(); }
    Result<> new_game() { return call(xds_session_new_game); }
    void look_at(std::size_t steps) { call(xds_session_look_at, steps).value(); }
    void show_moment(const Moment &moment) {
        call(xds_session_show_moment, moment.steps, moment.action.number()).value();
    }
    /// Lets a person choose again after so many steps, which a Moment gives. See View::trial.
    Result<> try_again(std::size_t steps) { return call(xds_session_try_again, steps); }
    /// It takes seconds, so a frame loop gives a copy of the session to another thread.
    Result<Review> review(const Cancel *cancel = nullptr) const {
        return detail::make<Review>(xds_session_review, raw(), detail::to_c(cancel));
    }
    void flip() { call(xds_session_flip).value(); }
    void show_danger(bool shown = true) { call(xds_session_show_danger, shown).value(); }

    /// Whether the computer had a step to make.
    bool advance() { return detail::get<bool>(xds_session_advance, raw()).value(); }
    std::optional<Question> question() const {
        XdsQuestion found;
        if (xds_session_question(raw(), &found) != XDS_OK) return std::nullopt;
        return Question(found);
    }
    /// Returns whether the action was played or, for a hint, shown. A stale or illegal answer gives
    /// false.
    bool answer(const Question &asked, Action action) {
        const auto played =
            detail::get<bool>(xds_session_answer, raw(), asked.raw(), action.number());
        return played && played.value();
    }

    Result<std::string> save(bool seeds = false) const {
        return detail::text(xds_session_save, raw(), seeds);
    }
    Result<> load(std::string_view bytes) {
        return call(xds_session_load, bytes.data(), bytes.size());
    }

    const XdsSession *raw() const { return handle_.get(); }
    XdsSession *raw() { return handle_.get(); }

private:
    Seat anyone() { return seat(Viewer::table()); }
    XdsView raw_view() const { return detail::get<XdsView>(xds_session_view, raw()).value(); }
    template <class Function, class... Args>
    Result<> call(Function function, const Args &...args) {
        return detail::call(function, raw(), args...);
    }

    Owner handle_;
};

}  // namespace xds

template <>
struct std::hash<xds::Position> {
    std::size_t operator()(const xds::Position &position) const noexcept {
        return std::hash<std::string_view>()(
            {reinterpret_cast<const char *>(position.raw()), sizeof(XdsPosition)});
    }
};

#pragma pop_macro("min")
#pragma pop_macro("max")
#pragma pop_macro("check")
#pragma pop_macro("require")

#endif  // XADREZ_SORTE_HPP
