#include "load/components/combinations.h"

namespace pb {

namespace {

struct RangeOptions {
    double from = 0;
    Needed<double> to;
    double step = 0;
};

void declare(Options& options, RangeOptions& range) {
    options.title("A range in `combine`");
    options.add("from", range.from, types::number, "1", "The first value.");
    options.need("to", range.to, types::number, "20", "The last value.");
    options.add("step", range.step, types::number, "1", "The difference between values.");
}

Strings values_in_range(const Node& table, const Reader& reader) {
    constexpr double rounding = 1e-9;
    const auto range = read_options<RangeOptions>(table, reader);
    const double* to = range.to.get(reader.problems);
    const double steps = to != nullptr && range.step != 0 ? (*to - range.from) / range.step : -1;
    if (steps < 0) {
        reader.problems.error("bad-value", table.place, say("this range never reaches its end"),
                              say("write { from = 1, to = 20 }, with step = -1 to count down"));
    }
    Strings values;
    for (int n = 0; n <= std::min<double>(steps + rounding, limits::pieces); ++n) {
        values.push_back(short_number(range.from + n * range.step));
    }
    return values;
}

/// The values of one field, each as a table of the fields that it sets.
std::vector<Node> choices_of(const Node& axis, const Reader& reader) {
    std::vector<Node> choices;
    const auto add = [&](const std::string& text, const Place& place) {
        choices.emplace_back().set(Node::of_text(axis.key, text, place));
    };
    if (axis.is_table()) {
        for (const std::string& value : values_in_range(axis, reader)) {
            add(value, axis.place);
        }
        return choices;
    }
    for (const Node* value : axis.each()) {
        if (value->is_table()) {
            choices.push_back(*value);
        } else {
            add(value->text, value->place);
        }
    }
    return choices;
}

} // namespace

const Schema& combination_schema() {
    static const Schema schema{.title = "`combine`", .open = true, .others = schema_of<RangeOptions>};
    return schema;
}

std::vector<Node> combinations_of(const Node& axes, const Reader& reader) {
    std::vector<Node> made(1);
    made.front().place = axes.place;
    for (const Node& axis : axes.items) {
        const std::vector<Node> choices = choices_of(axis, reader);
        if (made.size() * choices.size() > limits::pieces) {
            reader.problems.error("limit", axis.place, say("these combinations pass the limit of 100,000 pieces"),
                                  say("use fewer values"));
            return {};
        }
        std::vector<Node> longer;
        for (const Node& row : made) {
            for (const Node& choice : choices) {
                longer.push_back(row);
                for (const Node& field : choice.items) {
                    longer.back().set(field);
                }
            }
        }
        made = std::move(longer);
    }
    return made;
}

} // namespace pb
