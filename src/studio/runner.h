// A command of the command line, run for the page while that goes on asking.
#pragma once

#include "commands/commands.h"
#include "studio/exchange.h"

#include <thread>

namespace pb {

/// `{"paper": "a4", "strict": true}` as flags of `build`. Refuses those that name a folder.
Strings flags_in(const PageJson& flags);
/// The studio's own job, with those flags.
Job job_with_flags(const Job& studio, const Strings& flags);

/// Runs one command at a time.
class Runner {
public:
    using Command = int (*)(const Job&, const Console&);

    /// The files written are named from `folder`, which is the job's output folder or holds it.
    void start(Command command, const Job& job, const fs::path& folder, const Catalogue& messages);
    /// At the next page. Earlier output stays whole.
    void cancel();
    [[nodiscard]] PageJson status() const;

private:
    void work(Command command, const Job& job, const fs::path& folder, const Catalogue& messages,
              const std::stop_token& stop);

    mutable std::mutex mutex_;
    PageJson status_{{"running", false}};
    std::jthread worker_; ///< last, so that it ends before what it uses
};

} // namespace pb
