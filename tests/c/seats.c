/* A session under a host with its own dice, seats and language. */

#include "check.h"

static XdsView view_for(const XdsSession *session, XdsViewer viewer) {
    XdsView view;
    OK(xds_seat_view(session, viewer, &view));
    return view;
}

/* It lasts until the next call. */
static const char *text_for(const XdsSession *session, XdsViewer viewer, XdsText which) {
    static char text[2048];
    OK(xds_seat_text(session, viewer, which, XDS_PORTUGUESE, text, sizeof text, NULL));
    return text;
}

static XdsSession *loaded(const char *record) {
    XdsSession *session;
    OK(xds_session_new(XDS_PERSON, XDS_PERSON, 0, 7, &session));
    OK(xds_session_load(session, record, strlen(record)));
    return session;
}

/* Reads its faces from a string, and fails at the end of it. */
static int32_t next_face(void *user) {
    const char **faces = user;
    return **faces ? *(*faces)++ - '0' : 0;
}

static void the_hosts_throws_come_again_after_an_undo(void) {
    const char *faces = "345266115644";
    XdsSession *session;
    OK(xds_session_new(XDS_PERSON, XDS_PERSON, 0, 7, &session));
    FAILS(xds_session_supply_dice(session, NULL, NULL), NULL_POINTER, "null-pointer");
    for (int throws = 0; throws < 5; ++throws) {
        OK(xds_session_supply_dice(session, next_face, &faces));
        OK(xds_session_supply_dice(session, next_face, &faces));
        OK(xds_seat_roll(session, throws % 2));
        const XdsView view = view_for(session, XDS_SPECTATOR);
        const XdsRollOffResult expected[] = {XDS_NONE, XDS_ROLL_OFF_TIED, XDS_NONE,
                                             XDS_ROLL_OFF_DECIDED, XDS_NONE};
        CHECK(view.roll_off == expected[throws] && view.dice == XDS_DICE_HOST);
        CHECK(throws != 3 || view.roll_off_throws[XDS_WHITE].sum == 12);
    }
    for (int again = 0; again < 2; ++again) {
        OK(xds_seat_play_text(session, XDS_WHITE, again ? "a1a4" : "e1e4"));
        OK(xds_session_supply_dice(session, next_face, &faces));
        FAILS(xds_seat_enter_roll(session, XDS_BLACK, &(XdsRoll){{6, 6}, 0}), WRONG_PHASE,
              "not-real-dice");
        OK(xds_seat_roll(session, XDS_BLACK));
        CHECK(view_for(session, XDS_BLACK).roll.sum == 8);
        FAILS(xds_seat_undo(session, XDS_BLACK), WRONG_PHASE, "not-your-decision");
        OK(xds_seat_undo(session, XDS_WHITE));
    }
    OK(xds_seat_redo(session, XDS_WHITE));
    FAILS(xds_session_save(session, true, NULL, 0, NULL), INVALID_ARGUMENT, "no-seed-to-save");
    OK(xds_session_new_game(session));
    FAILS(xds_session_supply_dice(session, next_face, &faces), INVALID_ARGUMENT, "no-such-die");
    FAILS(xds_session_roll(session), WRONG_PHASE, "no-dice-supplied");
    OK(xds_session_set_host_dice(session, false));
    OK(xds_session_roll(session));
    xds_session_free(session);
}

static void each_side_has_its_own_calls_and_view(void) {
    XdsSession *session = loaded("[Black \"Turma B\"] [FEN \"p7/8/3k4/8/3R4/8/8/1B6[] w -\"] 8");
    XdsQuestion question;
    XdsAction action;
    FAILS(xds_seat_play(session, XDS_BLACK, XDS_PASS), WRONG_PHASE, "not-your-turn");
    FAILS(xds_seat_hint(session, XDS_SPECTATOR), WRONG_PHASE, "spectator");
    FAILS(xds_seat_hint(session, 3), INVALID_ARGUMENT, "out-of-range");
    OK(xds_seat_ask_hint(session, XDS_WHITE, &question));
    OK(xds_question_choose(&question, NULL, &action));
    OK(xds_session_answer(session, &question, action, NULL));
    OK(xds_seat_touch(session, XDS_WHITE, 1));

    XdsView view = view_for(session, XDS_WHITE);
    CHECK(view.can_act && view.task == XDS_TASK_MOVE && view.hint == action);
    CHECK(view.direction == XDS_DIRECTION_VERTICAL && view.distance == 2);
    CHECK(view.hint_fact_count == 1 && view.hint_facts[0].kind == XDS_FACT_WINS);
    CHECK(view.refusal_piece.role == XDS_BISHOP && view.refusal_origin == 1);
    CHECK(view.event_count == 0 && view.last_events[0].roll.sum == 8);
    SAME(text_for(session, XDS_WHITE, XDS_TEXT_REFUSAL_CODE), "cannot-use-throw");
    FAILS(xds_event_describe(&view.events[0], XDS_ENGLISH, NULL, 0, NULL), INVALID_ARGUMENT,
          "out-of-range");
    SAME(text_for(session, XDS_WHITE, XDS_TEXT_BLACK_NAME), "Turma B");
    CHECK(strstr(text_for(session, XDS_WHITE, XDS_TEXT_NARRATION), "Você tira 8"));
    CHECK(strstr(text_for(session, XDS_WHITE, XDS_TEXT_ADVICE), "d6"));
    view = view_for(session, XDS_BLACK);
    CHECK(!view.can_act && view.hint == XDS_NONE && view.selected == XDS_NONE);
    CHECK(view.bottom == XDS_BLACK && view.movable == 0);
    SAME(text_for(session, XDS_BLACK, XDS_TEXT_ADVICE), "");
    SAME(text_for(session, XDS_BLACK, XDS_TEXT_REFUSAL_CODE), "not-your-turn");

    OK(xds_seat_put_down(session, XDS_WHITE));
    OK(xds_seat_resign(session, XDS_BLACK));
    SAME(text_for(session, XDS_WHITE, XDS_TEXT_STATUS), "Você vence: Turma B desistiu.");
    FAILS(xds_session_load(session, "e1e9", 4), NOTATION, "no-such-square");
    SAME(text_for(session, XDS_TABLE, XDS_TEXT_REFUSAL_CODE), "no-such-square");
    xds_session_free(session);
}

static void a_view_is_typed_and_checks_its_arguments(void) {
    char name[400] = "";
    XdsSession *session = loaded("[FEN \"p7/4P3/8/8/8/8/8/8[Q] w -\"] 5 e7e8");
    while (strlen(name) < 300) strcat(name, "\xe2\x80\xae");
    OK(xds_session_set_tag(session, "White", name));
    XdsView view = view_for(session, XDS_TABLE);
    CHECK(view.promotion == XDS_PROMOTION_DUE && view.task == XDS_TASK_PROMOTION_ROLL);
    CHECK(strncmp(text_for(session, XDS_TABLE, XDS_TEXT_WHITE_NAME), "\\u{202e}", 8) == 0);
    XdsPicture picture = {sizeof picture, &view.position, .selected = &view.selected,
                          .danger = &view.danger};
    FAILS(xds_picture_svg(&picture, NULL, 0, NULL), SHORT_BUFFER, "short-buffer");
    picture.bottom = 3;
    FAILS(xds_picture_svg(&picture, NULL, 0, NULL), INVALID_ARGUMENT, "out-of-range");
    SAME(xds_last_error(), "`bottom` cannot be 3.");
    FAILS(xds_seat_view(session, 3, &view), INVALID_ARGUMENT, "out-of-range");
    FAILS(xds_seat_view(session, XDS_WHITE, NULL), NULL_POINTER, "null-pointer");
    FAILS(xds_seat_text(session, XDS_WHITE, XDS_TEXT_STATUS, XDS_ENGLISH, NULL, 0, NULL),
          SHORT_BUFFER, "short-buffer");
    OK(xds_session_enter_roll(session, &(XdsRoll){{0, 0}, 9}));
    view = view_for(session, XDS_TABLE);
    CHECK(view.lost_turn == XDS_LOST_NOT_IN_RESERVE && view.lost_turn_role == XDS_ROOK);
    xds_session_free(session);
}

static void a_kept_view_follows_the_viewer_the_language_and_each_change(void) {
    XdsSession *session = loaded("5+6");
    CHECK(strstr(text_for(session, XDS_WHITE, XDS_TEXT_NARRATION), "Você"));
    CHECK(strstr(text_for(session, XDS_BLACK, XDS_TEXT_NARRATION), "brancas"));
    char text[256];
    OK(xds_seat_text(session, XDS_BLACK, XDS_TEXT_NARRATION, XDS_ENGLISH, text, sizeof text, NULL));
    CHECK(strstr(text, "White") && view_for(session, XDS_BLACK).bottom == XDS_BLACK);
    OK(xds_session_flip(session));
    CHECK(view_for(session, XDS_BLACK).bottom == XDS_WHITE);
    xds_session_free(session);
}

static void polling_for_a_question_keeps_the_last_error(void) {
    XdsSession *session = loaded("5+6");
    XdsQuestion question;
    FAILS(xds_session_play(session, XDS_PASS), ILLEGAL_ACTION, "must-move");
    FAILS(xds_session_question(session, &question), NOT_FOUND, "must-move");
    xds_session_free(session);
}

static void a_bot_answers_and_the_turns_are_listed(void) {
    XdsSession *session = loaded("5+6 e1e4 4+4");
    XdsQuestion question;
    XdsAction action;
    bool stepped;
    OK(xds_session_set_player(session, XDS_BLACK, XDS_BOT));
    OK(xds_session_advance(session, &stepped));
    CHECK(!stepped && view_for(session, XDS_TABLE).players[XDS_BLACK] == XDS_BOT);
    OK(xds_session_question(session, &question));
    FAILS(xds_session_answer(session, &question, XDS_PASS, NULL), ILLEGAL_ACTION, "must-move");
    SAME(text_for(session, XDS_TABLE, XDS_TEXT_REFUSAL_CODE), "must-move");
    OK(xds_action_parse("a8a6", &action));
    OK(xds_session_answer(session, &question, action, NULL));

    XdsGame *game;
    XdsTurn turns[2];
    size_t count;
    OK(xds_session_game(session, &game));
    OK(xds_game_turns(game, turns, COUNT(turns), &count));
    CHECK(count == 2 && turns[1].number == 2 && turns[1].color == XDS_BLACK);
    WRITES("4+4 a8-a6", xds_game_spell_steps, game, turns[1].start, turns[1].end, XDS_ENGLISH);
    FAILS(xds_game_spell_steps(game, 3, 2, 0, NULL, 0, NULL), INVALID_ARGUMENT, "out-of-range");
    xds_game_free(game);
    xds_session_free(session);
}

static void a_frame_gets_every_event_or_is_told_to_draw_afresh(void) {
    XdsSession *session = loaded("5+6");
    const XdsView drawn = view_for(session, XDS_WHITE);
    XdsEvent events[4];
    size_t count;
    CHECK(drawn.legal_action_count == 8 && view_for(session, XDS_BLACK).legal_action_count == 0);
    OK(xds_seat_play(session, XDS_WHITE, drawn.legal_actions[7]));
    OK(xds_seat_roll(session, XDS_BLACK));
    FAILS(xds_session_events_since(session, drawn.revision, events, 1, &count), SHORT_BUFFER,
          "short-buffer");
    OK(xds_session_events_since(session, drawn.revision, events, count, &count));
    CHECK(count == 2 && events[0].kind == XDS_EVENT_MOVED && events[1].kind == XDS_EVENT_THREW);
    OK(xds_session_look_at(session, 0));
    CHECK(!drawn.is_looking_back && view_for(session, XDS_TABLE).is_looking_back);
    FAILS(xds_session_events_since(session, drawn.revision, events, COUNT(events), &count),
          NOT_FOUND, "short-buffer");
    xds_session_free(session);
}

static void a_hosts_game_keeps_its_dice_its_undo_and_its_ending_across_a_save(void) {
    XdsSession *session = loaded("5+6 e1e4");
    char record[1024];
    OK(xds_session_set_host_dice(session, true));
    OK(xds_session_allow_undo(session, false));
    FAILS(xds_session_forfeit(session, XDS_BLACK, XDS_ENDING_DEAD), INVALID_ARGUMENT,
          "not-a-forfeit");
    OK(xds_session_forfeit(session, XDS_BLACK, XDS_ENDING_TIME_FORFEIT));
    OK(xds_session_save(session, false, record, sizeof record, NULL));
    xds_session_free(session);

    session = loaded(record);
    SAME(text_for(session, XDS_BLACK, XDS_TEXT_STATUS), "As brancas vencem: você ficou sem tempo.");
    FAILS(xds_session_undo(session), WRONG_PHASE, "undo-off");
    FAILS(xds_session_load(session, record, strlen(record) - 3), NOTATION, "cut-short");
    OK(xds_session_new_game(session));
    FAILS(xds_session_roll(session), WRONG_PHASE, "no-dice-supplied");
    OK(xds_session_agree_draw(session));
    const XdsOutcome draw = view_for(session, XDS_TABLE).outcome;
    CHECK(draw.winner == XDS_NONE && draw.reason == XDS_ENDING_DRAW_AGREED);
    WRITES("Nobody wins: the players agreed to a draw.", xds_outcome_describe, &draw, XDS_ENGLISH);
    xds_session_free(session);
}

int main(void) {
    a_frame_gets_every_event_or_is_told_to_draw_afresh();
    a_hosts_game_keeps_its_dice_its_undo_and_its_ending_across_a_save();
    the_hosts_throws_come_again_after_an_undo();
    each_side_has_its_own_calls_and_view();
    a_view_is_typed_and_checks_its_arguments();
    a_kept_view_follows_the_viewer_the_language_and_each_change();
    polling_for_a_question_keeps_the_last_error();
    a_bot_answers_and_the_turns_are_listed();
}
