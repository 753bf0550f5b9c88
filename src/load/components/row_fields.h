// A component's `fields`: values for the cells that its rows leave blank.
#pragma once

#include "load/loading.h"

namespace pb {

/// Without a formula they are filled in as written, each seeing those before it. With one, each waits for those that
/// it reads.
class RowFields {
public:
    RowFields(const Fields& written, Rows& rows, const Loading& loading);

    void fill();
    /// Works formulas out again for the cells that are still theirs, once other cells have changed.
    void refill();
    /// Whether a formula counts or adds up these very rows, and so depends on their quantities.
    [[nodiscard]] bool reads_own_totals() const;

private:
    enum class State : std::uint8_t { waiting, open, given, filled };
    struct Usual {
        std::string name;
        Phrase phrase;
        std::vector<std::size_t> needs = {};            ///< others, in the same row
        std::vector<std::size_t> needs_throughout = {}; ///< and in every row
        bool reads_own_totals = false;
        std::vector<State> states = {};  ///< of each row's cell
        std::vector<Place> results = {}; ///< where each cell that was filled says it is from
        State whole = State::waiting;
    };

    void find_needs(Usual& usual) const;
    void fill_column(Usual& usual, const Scope& scope);
    void fill_cell(Usual& usual, std::size_t row, const Scope& scope);
    void report_cycle(const Usual& usual, std::size_t row) const;

    Rows* rows_;
    const Loading* loading_;
    std::vector<Usual> usual_;
    bool calculates_ = false;
};

} // namespace pb
