// The games that the studio shows, read again whenever one of their files changes.
#pragma once

#include "load/draft.h"
#include "output/easel.h"
#include "produce/outputs.h"

#include <atomic>
#include <chrono>

namespace pb {

/// A game, and the switches that it is seen through. Blanks leave the game's own choice.
struct View {
    fs::path file;
    std::string language;
    std::string paper;
    std::string ink;
    std::string theme;
    Strings flags; ///< of a build, whose pages are then the ones shown
    auto operator<=>(const View&) const = default;
};

/// What readings share for as long as only their texts change.
struct Atelier {
    Storeroom storeroom;
    Easel easel;
    /// Looks compare only within one atelier. This tells it from others, also from those of an earlier studio.
    std::string name = std::to_string(std::chrono::system_clock::now().time_since_epoch().count());
};

/// One reading of a game. Its pictures are drawn when they are asked for.
struct Reading {
    fs::path file;
    std::size_t edition = 0; ///< no other reading has it
    std::shared_ptr<Atelier> atelier;
    Job job;
    Problems problems;
    std::optional<Game> game;
    std::optional<Toolbox> tools;
    std::optional<Workshop> workshop;
    Memo<std::string, std::shared_ptr<const Plan>> plans;
    Memo<std::string, std::string> pictures;
    Memo<bool, std::shared_ptr<const WrittenGame>> as_written;
    std::once_flag checked;
    std::atomic<bool> passed = false; ///< `check_all` has found no error

    /// Null if a file cannot be parsed.
    const std::shared_ptr<const WrittenGame>& written();
    /// Of one component, or with no name, of all that the job asks for. Null if there is no game.
    const Plan* plan(const std::string& component);
    /// The pages of a component or a kit. Null if it has none.
    const Output* output(const std::string& name);
    /// Draws everything, for the problems that only drawing shows.
    void check_all();
    /// Whether it has passed, or still may.
    [[nodiscard]] bool seems_good() const { return passed || (game && !problems.has(Severity::error)); }
};

struct Snapshot {
    int version = 0; ///< changes with either reading
    std::shared_ptr<Reading> latest;
    std::shared_ptr<Reading> shown; ///< the last that seems good, or else the last with a game; null if none has one
};

class Session {
public:
    explicit Session(Job job) : job_(std::move(job)) {}

    Snapshot current(const View& view);

private:
    struct Watched {
        Snapshot snapshot;
        std::size_t last_asked = 0;
        std::map<fs::path, std::string> stamps;
        std::shared_ptr<FileLog> log;
        std::shared_ptr<Atelier> atelier = std::make_shared<Atelier>();
        /// Earlier readings that seemed good, oldest first. Drawing or checking may yet show an error in the latest.
        std::vector<std::shared_ptr<Reading>> reserves;

        bool notice_changes();
        void keep_latest_in_reserve();
        std::shared_ptr<Reading> reading_to_show();
    };

    [[nodiscard]] std::shared_ptr<Reading> read(const View& view, const Watched& watched) const;

    Job job_;
    std::mutex mutex_;
    std::map<View, Watched> views_;
    int versions_ = 0;
    std::size_t askings_ = 0;
};

} // namespace pb
