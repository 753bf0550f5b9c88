// What the server keeps between requests, and its routes. docs/studio-routes.md says what each takes and gives.
#pragma once

#include "commands/commands.h"
#include "edit/edit.h"
#include "studio/exchange.h"
#include "studio/lifetime.h"
#include "studio/runner.h"
#include "studio/session.h"
#include "studio/shelf.h"

namespace pb {

struct Studio {
    Studio(const Job& given, Problems& problems)
        : job(given), shelf(given.paths, problems), session(given), covers(given) {}

    Job job;
    Shelf shelf;
    Session session;
    Session covers; ///< apart, so that a look at many games does not push out the open one
    Runner runner;
    Lifetime lifetime;
    bool may_quit = false; ///< it has no terminal to be stopped in
    std::mutex editing;
    std::map<fs::path, History> histories; ///< by game, under `editing`

    /// Of the game that the query names, through its switches.
    Snapshot snapshot(const Query& query);
};

using Route = Reply(Studio&, const Query&);

// home.cpp
Route get_games, get_home, get_cover, post_new, post_manual, get_alive, post_quit;
// state.cpp
Route get_state, get_problems, get_wait, get_board;
// pictures.cpp
Route get_piece, post_pieces, get_layers, get_face, post_map;
// pages.cpp
Route get_outputs, get_pages, get_page, get_pdf;
// settings.cpp
Route get_settings, get_options;
// tables.cpp
Route get_table;
// files.cpp
Route get_files, get_text, get_art, post_upload, post_open;
// changes.cpp
Route post_edit, post_save, post_undo, post_redo, get_history;
// playtest.cpp
Route get_playtest;
// runner.cpp
Route post_run, get_run, post_cancel, get_printed;

/// A reply from the reading that is shown. If making it shows an error there, it is made again from the last good
/// reading; if there is none, the page is told.
Reply from_shown(Studio& studio, const Query& query, const std::function<Reply(const Snapshot&)>& make);
/// Hands a file or a folder to its own program.
Reply opened_outside(const fs::path& path);
const Component& component_named(const std::string& name, const Snapshot& snapshot);
const Component& component_asked(const Query& query, const Snapshot& snapshot);
const Board& board_of(const Component& component);
const Workshop& workshop_of(Reading& reading);

struct BoardSheet;
/// Where a board's grid lies in its picture.
PageJson measures_of(const BoardSheet& sheet);
/// At which its longer side has about so many pixels.
int dpi_for(const Page& page, double pixels);

} // namespace pb
