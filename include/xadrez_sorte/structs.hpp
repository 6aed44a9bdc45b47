// Generated from ffi/ by: UPDATE_HEADER=1 cargo test -p xadrez-sorte-ffi
// It is a part of xadrez_sorte.hpp: include that.

namespace xds {

/// XdsPhase with typed fields. What is XDS_NONE there is an empty optional here.
struct Phase {
    /// What it must do.
    PhaseKind kind{};
    /// The sum thrown in XDS_PHASE_MOVE; otherwise XDS_NONE.
    std::optional<int> sum{};
    /// The piece in XDS_PHASE_PROMOTE and XDS_PHASE_PLACE_PAWN; otherwise XDS_NONE.
    std::optional<Role> role{};

    Phase() = default;
    Phase(const XdsPhase &raw)
        : kind(PhaseKind(raw.kind)),
          sum(detail::unless_none<int>(raw.sum)),
          role(detail::unless_none<Role>(raw.role)) {}
};

/// XdsFact with typed fields. What is XDS_NONE there is an empty optional here.
struct Fact {
    /// What it says.
    FactKind kind{};
    /// The piece that it is about.
    std::optional<Piece> piece{};
    /// Where that piece stands after the action.
    std::optional<Square> square{};
    /// A count of the 36 throws, after the action.
    std::optional<int> throws{};
    /// The same count before the action.
    std::optional<int> throws_before{};
    /// How the game is won.
    std::optional<Ending> ending{};

    Fact() = default;
    Fact(const XdsFact &raw)
        : kind(FactKind(raw.kind)),
          piece(detail::unless_none(raw.piece)),
          square(detail::unless_none<Square>(raw.square)),
          throws(detail::unless_none<int>(raw.throws)),
          throws_before(detail::unless_none<int>(raw.throws_before)),
          ending(detail::unless_none<Ending>(raw.ending)) {}
};

/// XdsRankedAction with typed fields. What is XDS_NONE there is an empty optional here.
struct RankedAction {
    /// The action.
    Action action{Action::pass()};
    /// The expected score of the side that plays it, from 0 to 1.
    double score{};

    RankedAction() = default;
    RankedAction(const XdsRankedAction &raw)
        : action(Action(raw.action)),
          score(raw.score) {}
};

/// XdsRow with typed fields. What is XDS_NONE there is an empty optional here.
struct Row {
    /// The game's number.
    std::uint64_t game{};
    /// Who started.
    Color first{};
    /// How it ended. The reason is XDS_NONE if it reached the limit unfinished.
    std::optional<Outcome> outcome{};
    /// How many actions were played, passes included.
    std::uint32_t actions{};
    /// How many of them were passes.
    std::uint32_t passes{};
    /// How many were captures.
    std::uint32_t captures{};
    /// How many were placements, after either kind of promotion.
    std::uint32_t placements{};

    Row() = default;
    Row(const XdsRow &raw)
        : game(raw.game),
          first(Color(raw.first)),
          outcome(detail::unless_none(raw.outcome)),
          actions(raw.actions),
          passes(raw.passes),
          captures(raw.captures),
          placements(raw.placements) {}
};

/// XdsReviewedStep with typed fields. What is XDS_NONE there is an empty optional here.
struct ReviewedStep {
    /// Its index in the game's history.
    std::size_t index{};
    /// The number of its turn, as in the game's record.
    std::size_t turn{};
    /// The thrower's score after the throw, less the mean over all 36 throws.
    double luck{};
    /// How much less than the best action the choice scores.
    double loss{};
    /// White's expected score after it.
    double white_score{};
    /// Whose step it is.
    Color color{};
    /// The throw or the action.
    Step step{Action::pass()};
    /// What kind of step it is.
    Verdict verdict{};
    /// The best action: the one played, if none was better. XDS_NONE for a throw.
    std::optional<Action> best{};

    ReviewedStep() = default;
    ReviewedStep(const XdsReviewedStep &raw)
        : index(raw.index),
          turn(raw.turn),
          luck(raw.luck),
          loss(raw.loss),
          white_score(raw.white_score),
          color(Color(raw.color)),
          step(Step(raw.step)),
          verdict(Verdict(raw.verdict)),
          best(detail::unless_none<XdsAction>(raw.best)) {}
};

/// XdsAccuracy with typed fields. What is XDS_NONE there is an empty optional here.
struct Accuracy {
    /// From 0 to 1, or XDS_NONE for a player who had no choice.
    std::optional<double> accuracy{};
    /// XDS_NONE if the player had a choice of actions fewer than five times.
    std::optional<Band> band{};

    Accuracy() = default;
    Accuracy(const XdsAccuracy &raw)
        : accuracy(detail::unless_none<double>(raw.accuracy)),
          band(detail::unless_none<Band>(raw.band)) {}
};

/// XdsMoment with typed fields. What is XDS_NONE there is an empty optional here.
struct Moment {
    /// The step's index. Pass it as `index` to xds_review_describe_moment() and the like.
    std::size_t index{};
    /// After how many steps it is best seen: with the dice thrown and the action still to come.
    std::size_t steps{};
    /// Why it was picked.
    MomentKind kind{};
    /// Whose step it is.
    Color color{};
    /// By `kind`: the good action that was found, the better action that was missed, or the action
    /// that the throw allowed. XDS_PASS if there is none.
    Action action{Action::pass()};
    /// Whether it is the one that decided the game.
    bool is_deciding{};

    Moment() = default;
    Moment(const XdsMoment &raw)
        : index(raw.index),
          steps(raw.steps),
          kind(MomentKind(raw.kind)),
          color(Color(raw.color)),
          action(Action(raw.action)),
          is_deciding(raw.is_deciding) {}
};

/// XdsPuzzle with typed fields. What is XDS_NONE there is an empty optional here.
struct Puzzle {
    /// The position, with its throw made.
    Position position{};
    /// What each answer does.
    Theme theme{};
    /// How hard it is.
    Grade grade{};
    /// Every right answer.
    std::vector<Action> answers{};

    Puzzle() = default;
    Puzzle(const XdsPuzzle &raw)
        : position(Position(raw.position)),
          theme(Theme(raw.theme)),
          grade(Grade(raw.grade)),
          answers(raw.answers, raw.answers + raw.answer_count) {}
};

/// XdsView with typed fields. What is XDS_NONE there is an empty optional here.
struct View {
    /// What the session needs in order to go on.
    Wait waiting_for{};
    /// The side whose throw or action comes next; none at the end.
    std::optional<Color> side{};
    /// What `side` must do next, whether a person or the computer plays it.
    Task task{};
    /// Whether the session waits for the viewer to throw or to act.
    bool can_act{};
    /// Whether the person to act has lost the turn, and can only play XDS_PASS.
    bool must_pass{};
    /// Whether an undo would work for the viewer.
    bool can_undo{};
    /// Whether a redo would work for the viewer.
    bool can_redo{};
    /// Whether an earlier moment is shown. If not, waiting for nothing means that the game cannot
    /// go on.
    bool is_looking_back{};
    /// The board, the reserves and the phase.
    Position position{};
    /// By colour, the pieces that the side has lost in this game so far.
    std::array<Tray, 2> captured{};
    /// By colour, who plays.
    std::array<std::optional<int>, 2> players{};
    /// The side to draw at the bottom: the viewer's or a person's, unless the board is
    /// flipped.
    Color bottom{};
    /// How the game ended, off the board too.
    std::optional<Outcome> outcome{};
    /// Where the throws come from.
    Dice dice{};
    /// The last throw, of the roll-off too.
    std::optional<Roll> roll{};
    /// Which way the throw to move goes, until it is used.
    std::optional<Direction> direction{};
    /// How many squares that throw moves; none for the free move.
    std::optional<int> distance{};
    /// The piece that is to be placed.
    std::optional<Piece> to_place{};
    /// The legal actions in their usual order, if the viewer is to choose among them.
    std::vector<Action> legal_actions{};
    /// The person's pieces that can move.
    Squares movable{};
    /// Where the picked-up piece can go, or where a promotion's piece can be placed.
    Squares targets{};
    /// By square: for a target, on how many of the 36 throws the piece could be captured there.
    std::array<int, 64> risks{};
    /// The square of the piece that is picked up.
    std::optional<Square> selected{};
    /// The side whose danger is to be shown, while it is asked for.
    std::optional<Color> danger{};
    /// The number of the turn, as in the record; 0 during the roll-off.
    std::size_t turn{};
    /// How many steps are shown.
    std::size_t step{};
    /// How many steps the game has.
    std::size_t steps{};
    /// It grows whenever another moment is shown.
    std::uint64_t revision{};
    /// The events that led here, or none unless the view has moved one step forward. A host
    /// that may make several calls between two frames asks for all since the last `revision`.
    std::vector<Event> events{};
    /// The events of the last step. Unlike `events`, they are there after an undo or a load too.
    std::vector<Event> last_events{};
    /// Why `side` can only pass, or why the last step was a pass.
    std::optional<LostTurn> lost_turn{};
    /// The role that `lost_turn` is about.
    std::optional<Role> lost_turn_role{};
    /// What the last move led to, if it reached the far rank or made room for a pawn there.
    std::optional<Promotion> promotion{};
    /// What the two `roll_off_throws` decided.
    std::optional<RollOffResult> roll_off{};
    /// Before the first step, the roll-off's latest throws: White's, and then Black's.
    std::vector<Roll> roll_off_throws{};
    /// The piece that the refusal is about.
    std::optional<Piece> refusal_piece{};
    /// The square from which the refused move was tried.
    std::optional<Square> refusal_origin{};
    /// The square that the refusal is about, such as the one that blocks the way.
    std::optional<Square> refusal_square{};
    /// The action that xds_session_hint() suggested.
    std::optional<Action> hint{};
    /// The facts that the hint gives as its reason.
    std::vector<Fact> hint_facts{};
    /// After xds_session_try_again(), how good the action that was tried is.
    std::optional<Trial> trial{};
    /// The last action that was tried there.
    std::optional<Action> tried{};
    /// The facts that XDS_TEXT_ADVICE gives about `tried`. Otherwise, while the danger is shown, an
    /// XDS_FACT_LETS_RUN if the enemy king could win by reaching its far rank.
    std::vector<Fact> advice_facts{};
    /// What must happen next, or how the game ended.
    std::string status;
    /// What the last step did, and why it led where it did.
    std::string narration;
    /// Why the last call was refused.
    std::string refusal;
    /// The stable name of that refusal.
    std::string refusal_code;
    /// The hint with its reason. Without a hint, how good a tried action is, or else what is
    /// said of the danger while that is shown.
    std::string advice;
    /// By colour, the players' names.
    std::array<std::string, 2> names;

    template <class Read>
    void read_texts(Read read) {
        status = read(XDS_TEXT_STATUS);
        narration = read(XDS_TEXT_NARRATION);
        refusal = read(XDS_TEXT_REFUSAL);
        refusal_code = read(XDS_TEXT_REFUSAL_CODE);
        advice = read(XDS_TEXT_ADVICE);
        names[XDS_WHITE] = read(XDS_TEXT_WHITE_NAME);
        names[XDS_BLACK] = read(XDS_TEXT_BLACK_NAME);
    }

    View() = default;
    View(const XdsView &raw)
        : waiting_for(Wait(raw.waiting_for)),
          side(detail::unless_none<Color>(raw.side)),
          task(Task(raw.task)),
          can_act(raw.can_act),
          must_pass(raw.must_pass),
          can_undo(raw.can_undo),
          can_redo(raw.can_redo),
          is_looking_back(raw.is_looking_back),
          position(Position(raw.position)),
          captured(detail::each<Tray>(raw.captured)),
          players(detail::each<std::optional<int>>(raw.players)),
          bottom(Color(raw.bottom)),
          outcome(detail::unless_none(raw.outcome)),
          dice(Dice(raw.dice)),
          roll(detail::unless_none(raw.roll)),
          direction(detail::unless_none<Direction>(raw.direction)),
          distance(detail::unless_none<int>(raw.distance)),
          to_place(detail::unless_none(raw.to_place)),
          legal_actions(raw.legal_actions, raw.legal_actions + raw.legal_action_count),
          movable(Squares(raw.movable)),
          targets(Squares(raw.targets)),
          risks(detail::each<int>(raw.risks)),
          selected(detail::unless_none<Square>(raw.selected)),
          danger(detail::unless_none<Color>(raw.danger)),
          turn(raw.turn),
          step(raw.step),
          steps(raw.steps),
          revision(raw.revision),
          events(raw.events, raw.events + raw.event_count),
          last_events(raw.last_events, raw.last_events + raw.last_event_count),
          lost_turn(detail::unless_none<LostTurn>(raw.lost_turn)),
          lost_turn_role(detail::unless_none<Role>(raw.lost_turn_role)),
          promotion(detail::unless_none<Promotion>(raw.promotion)),
          roll_off(detail::unless_none<RollOffResult>(raw.roll_off)),
          roll_off_throws(raw.roll_off_throws, raw.roll_off_throws + raw.roll_off_throw_count),
          refusal_piece(detail::unless_none(raw.refusal_piece)),
          refusal_origin(detail::unless_none<Square>(raw.refusal_origin)),
          refusal_square(detail::unless_none<Square>(raw.refusal_square)),
          hint(detail::unless_none<XdsAction>(raw.hint)),
          hint_facts(raw.hint_facts, raw.hint_facts + raw.hint_fact_count),
          trial(detail::unless_none<Trial>(raw.trial)),
          tried(detail::unless_none<XdsAction>(raw.tried)),
          advice_facts(raw.advice_facts, raw.advice_facts + raw.advice_fact_count) {}
};

}  // namespace xds
