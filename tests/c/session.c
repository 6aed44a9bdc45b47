/* A whole game through a session, as a front end plays it. */

#include "check.h"

static XdsView view_of(const XdsSession *session) {
    XdsView view;
    OK(xds_session_view(session, &view));
    return view;
}

static XdsSquare lowest(uint64_t set) { return __builtin_ctzll(set); }

static void step_on(XdsSession *session) {
    const XdsView view = view_of(session);
    XdsQuestion question;
    XdsAction action;
    bool done = true;
    if (xds_session_question(session, &question) == XDS_OK) {
        OK(xds_question_choose(&question, NULL, &action));
        OK(xds_session_answer(session, &question, action, &done));
        CHECK(done);
        OK(xds_session_answer(session, &question, action, &done));
        done = !done;
    } else if (view.waiting_for == XDS_WAIT_COMPUTER) {
        OK(xds_session_advance(session, &done));
    } else if (view.waiting_for != XDS_WAIT_ACTION) {
        OK(xds_session_roll(session));
    } else if (view.must_pass) {
        OK(xds_session_play(session, XDS_PASS));
    } else {
        if (view.movable) OK(xds_session_touch(session, lowest(view.movable)));
        OK(xds_session_touch(session, lowest(view_of(session).targets)));
    }
    const XdsView after = view_of(session);
    CHECK(done && after.revision > view.revision && after.event_count > 0);
}

static void a_saved_session_goes_on_as_it_would_have(void) {
    static char saved[1 << 16], other[1 << 16];
    XdsSession *session, *loaded;
    OK(xds_session_new(XDS_PERSON, 2, XDS_RULE_FREE_KNIGHT, 7, &session));
    OK(xds_session_new(XDS_PERSON, XDS_PERSON, 0, 1, &loaded));
    OK(xds_session_set_tag(session, "White", "Turma A"));
    step_on(session);
    CHECK(view_of(session).events[0].kind == XDS_EVENT_ROLLED_OFF);
    OK(xds_session_save(session, true, saved, sizeof saved, NULL));
    OK(xds_session_load(loaded, saved, strlen(saved)));
    CHECK(view_of(loaded).players[XDS_BLACK] == 2 && view_of(loaded).side == XDS_BLACK);
    while (view_of(session).waiting_for != XDS_WAIT_NOTHING) step_on(session), step_on(loaded);
    OK(xds_session_undo(loaded));
    OK(xds_session_redo(loaded));
    OK(xds_session_save(session, false, saved, sizeof saved, NULL));
    OK(xds_session_save(loaded, false, other, sizeof other, NULL));
    SAME(saved, other);
    CHECK(strstr(saved, "Turma A") && !strstr(saved, "Seed"));
    xds_session_free(session);
    xds_session_free(loaded);
}

static void refusals_are_errors_and_go_into_the_view(void) {
    XdsSession *session;
    FAILS(xds_session_new(6, 0, 0, 7, &session), INVALID_ARGUMENT, "no-such-level");
    OK(xds_session_new(XDS_PERSON, XDS_PERSON, 0, 7, &session));
    OK(xds_session_set_real_dice(session, true));
    FAILS(xds_session_roll(session), WRONG_PHASE, "real-dice");
    WRITES("real-dice", xds_session_text, session, XDS_TEXT_REFUSAL_CODE, XDS_ENGLISH);
    OK(xds_session_enter_roll(session, &(XdsRoll){{6, 3}, 0}));
    OK(xds_session_play_text(session, "4"));
    OK(xds_session_touch(session, 0));
    WRITES("Jogue os dados primeiro.", xds_session_text, session, XDS_TEXT_REFUSAL, XDS_PORTUGUESE);
    OK(xds_session_play_text(session, "11"));
    FAILS(xds_session_play_text(session, "e1e9"), NOTATION, "not-an-action");
    FAILS(xds_session_play_text(session, "e1e3"), ILLEGAL_ACTION, "wrong-distance-or-direction");
    FAILS(xds_session_redo(session), NOT_FOUND, "nothing-to-redo");
    FAILS(xds_session_touch(session, 64), INVALID_ARGUMENT, "out-of-range");
    FAILS(xds_session_touch(NULL, 0), NULL_POINTER, "null-pointer");
    FAILS(xds_session_text(session, 99, 0, NULL, 0, NULL), INVALID_ARGUMENT, "out-of-range");
    FAILS(xds_session_load(session, "[SessionDice \"x\"]", 17), NOTATION, "bad-session-tag");
    OK(xds_session_look_at(session, 0));
    FAILS(xds_session_resign(session), WRONG_PHASE, "looking-back");
    CHECK(view_of(session).steps == 1 && view_of(session).step == 0);
    xds_session_free(session);
}

int main(void) {
    a_saved_session_goes_on_as_it_would_have();
    refusals_are_errors_and_go_into_the_view();
}
