#include "load/components/row_fields.h"

namespace pb {

RowFields::RowFields(const Fields& written, Rows& rows, const Loading& loading) : rows_(&rows), loading_(&loading) {
    for (const Field& field : written.items) {
        usual_.push_back({field.name, phrase_of(node_of(field.value), loading.reader())});
        calculates_ = calculates_ || usual_.back().phrase.calculates();
    }
    for (std::size_t n = 0; calculates_ && n < usual_.size(); ++n) {
        find_needs(usual_[n]);
    }
}

void RowFields::find_needs(Usual& usual) const {
    const FieldUses uses = usual.phrase.uses();
    for (const TableUse& table : uses.tables) {
        usual.reads_own_totals = usual.reads_own_totals || same_key(table.name, rows_->owner);
    }
    for (std::size_t n = 0; n < usual_.size(); ++n) {
        const std::string& other = usual_[n].name;
        if (uses.reads(other) && (&usual_[n] != &usual || usual.phrase.calculates())) { // "{name|none}" may be a name
            usual.needs.push_back(n);
        }
        const auto totals_it = [&](const TableUse& table) {
            return same_key(table.name, rows_->owner) && std::ranges::count(table.fields, other) > 0;
        };
        if (std::ranges::any_of(uses.tables, totals_it)) {
            usual.needs_throughout.push_back(n);
        }
    }
}

bool RowFields::reads_own_totals() const { return std::ranges::any_of(usual_, &Usual::reads_own_totals); }

void RowFields::fill() {
    const Totals totals{rows_};
    const Scope scope = loading_->scope(totals);
    for (Usual& usual : usual_) {
        usual.states.assign(rows_->items.size(), State::waiting);
        usual.results.resize(calculates_ ? rows_->items.size() : 0);
        usual.whole = State::waiting;
    }
    for (Usual& usual : usual_) {
        fill_column(usual, scope);
    }
}

void RowFields::refill() {
    if (!calculates_) {
        return;
    }
    for (const Usual& usual : usual_) {
        for (std::size_t row = 0; row < usual.states.size(); ++row) {
            Value& cell = *rows_->items[row].fields.find(usual.name);
            const Place& result = usual.results[row];
            if (usual.states[row] == State::filled && cell.place.file == result.file &&
                cell.place.line == result.line && cell.place.column == result.column) {
                cell = {};
            }
        }
    }
    fill();
}

void RowFields::fill_column(Usual& usual, const Scope& scope) {
    if (usual.whole == State::waiting) {
        usual.whole = State::open;
        for (std::size_t row = 0; row < rows_->items.size(); ++row) {
            fill_cell(usual, row, scope);
        }
        usual.whole = State::filled;
    }
}

void RowFields::fill_cell(Usual& usual, std::size_t row, const Scope& scope) {
    Fields& fields = rows_->items[row].fields;
    State& state = usual.states[row];
    if (state == State::open) {
        report_cycle(usual, row);
    }
    if (state != State::waiting) {
        return;
    }
    if (!fields[usual.name].text.empty()) {
        state = State::given;
        return;
    }
    report_formula(fields[usual.name].place, loading_->problems);
    state = State::open;
    for (const std::size_t other : usual.needs) {
        fill_cell(usual_[other], row, scope);
    }
    for (const std::size_t other : usual.needs_throughout) {
        if (usual_[other].whole == State::open) {
            report_cycle(usual_[other], row);
        }
        fill_column(usual_[other], scope);
    }
    fields.set(usual.name, usual.phrase(scope.with(fields)));
    if (calculates_) {
        usual.results[row] = fields[usual.name].place;
    }
    state = State::filled;
}

void RowFields::report_cycle(const Usual& usual, std::size_t row) const {
    loading_->problems.add({Severity::error,
                            "cycle",
                            usual.phrase.place(),
                            say("{0} ends up being made from itself", in_quotes(usual.name)),
                            say("fill in one of the cells that it reads, or give the result a name of its own"),
                            {.label = label_of_row(rows_->items[row].fields)}});
}

} // namespace pb
