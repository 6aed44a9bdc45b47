// The game and whose move it is: clicks and time go in. It knows no rule and draws nothing.

#pragma once

#include <future>
#include <ostream>

#include <xadrez_sorte.hpp>

struct Settings {
    std::uint64_t seed = 0;
    /// The computer plays Black at this level. None for two people.
    std::optional<int> level = 2;
    xds::Language language = xds::Language::English;
};

class Table {
public:
    /// Sentences about the game go to `log`.
    Table(const Settings &settings, std::ostream &log);
    ~Table() { stop_thinking(); }

    /// A click on a square, or beside the board.
    void click(std::optional<xds::Square> square);
    void undo();
    void new_game();
    /// Lets the computer act, and turns that cannot be used pass. `now` is in milliseconds.
    void tick(std::uint32_t now);

    const xds::Game &game() const { return game_; }
    bool waits_for_person() const;
    std::optional<xds::Square> selected() const { return selected_; }
    /// What to do now, or why the last click did nothing.
    const std::string &message() const { return message_; }
    /// What the last step did, and how far its animation has got, from 0 to 1.
    const std::vector<xds::Event> &events() const { return events_; }
    float progress() const { return std::min(1.0f, static_cast<float>(now_ - step_time_) / 350); }

private:
    void stepped();
    void refresh();
    void stop_thinking();

    Settings settings_;
    std::ostream &log_;
    xds::Game game_;
    std::optional<xds::Engine> engine_;
    xds::Cancel cancel_;
    std::future<xds::Action> choice_;
    std::future<xds::Result<xds::Review>> review_;
    std::optional<xds::Square> selected_;
    std::vector<xds::Event> events_;
    std::string message_;
    std::uint32_t now_ = 0, step_time_ = 0;
};
