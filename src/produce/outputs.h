// Which files a game gets.
#pragma once

#include "compose/ledger.h"
#include "output/image_store.h"
#include "produce/job.h"

#include <list>
#include <map>

namespace pb {

/// The pages of one PDF, or of one numbered series of images.
struct Output {
    std::string name;
    std::string title;
    Sections sections;
    const Workshop* workshop = nullptr; ///< that they are drawn in
    bool reprints = false;              ///< other outputs have all its components' pages
    /// Of a kit: the names of the components in it, which its shared sheets no longer tell.
    Strings parts = {};
};

/// The outputs, and all that their pages point to.
struct Plan {
    const Game* game = nullptr;
    std::map<const Game*, Toolbox> toolboxes; ///< the game's and each scenario's
    std::list<Problems> subjects;             ///< that say which component a problem is about
    std::list<Workshop> workshops;
    std::list<Component> excerpts; ///< with just the rows that `--only` picks
    std::vector<Output> outputs;
    std::shared_ptr<Ledger> ledger; ///< which watches the `parts`, if it was asked for
    std::vector<Sections> parts;    ///< of each component that has a file
};

/// A `draft` is drawn only for its problems.
Plan plan_outputs(const Game& game, const Job& job, Problems& problems, bool draft = false,
                  std::shared_ptr<Ledger> ledger = {});
/// Undoes what the printer does to a page, or sizes it for a shop, and warns of what neither can print.
void fit_to_printer(Output& output, const PrintSettings& print, const Job& job);

/// `progress` hears how many pages are done.
void write_pdf(std::ostream& file, const Output& output, const std::string& language, ImageStore& images,
               const std::function<void(std::size_t)>& progress = {});
std::string pdf_of(const Output& output, const std::string& language, std::optional<int> dpi);
void draw_without_writing(const Output& output);
/// Finds the problems that a whole build would, by every check and a draft of every page.
void draw_for_problems(const Game& game, Job job, Problems& problems);

} // namespace pb
