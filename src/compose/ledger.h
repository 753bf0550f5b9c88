// The look of everything that a build prints, noted as its pages are drawn.
#pragma once

#include "base/inventory.h"
#include "compose/section.h"
#include "picture/look.h"

namespace pb {

/// A printed thing, with where its component has it.
struct LedgerEntry {
    PrintedThing thing;
    std::size_t row = 0; ///< of what is not cut from rows, the page
};

/// Any thread may use it.
class Ledger {
public:
    /// The same pages of one component. The ledger must outlive them.
    Sections watching(Sections sections);
    /// Once all of those have been drawn.
    [[nodiscard]] std::vector<LedgerEntry> entries_of(const Sections& sections) const;

private:
    using Key = std::tuple<const Component*, std::size_t, bool>;

    void note(const Page& page, const Component* component, std::size_t number);
    [[nodiscard]] std::optional<Look> find(const Key& key) const;

    LastingLooks reader_;
    mutable std::mutex mutex_;
    std::map<Key, Look> looks_;
};

/// Whether its things are rows that are cut out, and not whole pages.
bool is_cut_from_rows(const Component& component);

} // namespace pb
