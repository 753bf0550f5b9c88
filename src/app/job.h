// What the command line asks for, and the commands that carry it out.
#pragma once

#include "load/load.h"
#include "output/writers.h"

#include <iosfwd>

namespace pb {

class Storeroom;

inline constexpr int usual_dpi = 300;

struct Job {
    std::vector<fs::path> paths;
    fs::path share; ///< the program's templates, fonts and dictionaries
    LoadOptions load;
    fs::path output = "out";
    Strings only;
    Format format = Format::pdf;
    std::optional<int> dpi;
    bool strict = false;
    bool json = false;
    bool web = false;       ///< a site is built, round the files for a home printer
    std::string preset;     ///< a print shop whose image sizes to match
    fs::path since;         ///< the folder of an earlier build, to compare with
    fs::path press_profile; ///< for PDF/X in its inks
    bool transparent = false;
    std::string base_address;      ///< under which a tabletop's images will be found
    std::string by_column;         ///< that `odds` tells each deck's make-up by
    std::optional<int> class_sets; ///< with `--for class`; the game itself is then loaded as one set
    int games = 1000;              ///< that `playtest` plays of each battle
    int seed = 1;
    Strings skills;      ///< each LEVEL or SIDE=LEVEL
    bool record = false; ///< the first game is also told, move by move
    int port = -1;       ///< the usual one, or any if that is taken
    bool open_browser = true;
    int idle_seconds = 600;                     ///< after which `open` ends, if no page has asked for anything
    std::shared_ptr<const Storeroom> storeroom; ///< if fonts and pictures are to outlive a game

    /// Finer pictures than this are reduced in a PDF. A shop gets the originals.
    [[nodiscard]] std::optional<int> pdf_dpi() const {
        return load.purpose == Purpose::shop ? dpi : dpi.value_or(usual_dpi);
    }
};

struct Console {
    std::ostream& out;
    std::ostream& err;
    bool terminal = false;  ///< `err` is one, so it may show progress
    Strings languages = {}; ///< the system's, best first
    Catalogue messages = {};
    /// Hears, from any thread, how many of a game's pages are written. What it throws ends the command.
    std::function<void(std::size_t done, std::size_t total)> progress = {};

    [[nodiscard]] std::string words(const Message& message) const { return in_words(message, messages); }
};

/// Without its dot.
std::string_view extension_for(Format format);

inline constexpr int exit_done = 0;
inline constexpr int exit_problem = 1;
inline constexpr int exit_usage = 2;

int build(const Job& job, const Console& console);
int check(const Job& job, const Console& console);
int list(const Job& job, const Console& console);
int odds(const Job& job, const Console& console);
int playtest(const Job& job, const Console& console);
/// `odds --by`.
int tell_make_up(const Job& job, const Console& console);
/// Serves until the program is stopped.
int open_studio(const Job& job, const Console& console);
/// Shows the studio that is running on those paths, or else serves one until it is quit or left idle. With no paths, it
/// is on the folder Punchboard in the user's Documents.
int open_from_desktop(const Job& job, const Console& console);
/// Ends each studio that `open_from_desktop` serves, and waits for that.
int quit_studios(const Job& job, const Console& console);
/// The folder of each starter and shipped game.
std::map<std::string, fs::path> kinds_of_game(const Job& job);
int start_game(const std::string& kind, const fs::path& folder, const Job& job, const Console& console);
int calibrate(const Job& job, const Console& console);

/// What `build` makes of those flags. Throws a Failure for any that it would refuse.
Job job_for_build(const Strings& arguments, const fs::path& share);

/// The whole program. `arguments` leaves out the program's own name.
int run(const Strings& arguments, const fs::path& share, const Console& console);

} // namespace pb
