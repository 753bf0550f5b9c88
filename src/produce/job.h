// What a command is asked for, and where it answers.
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

/// Whether the problems stop a game from being built.
bool fails(const Problems& problems, const Job& job);

} // namespace pb
