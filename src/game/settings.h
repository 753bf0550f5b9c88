// A table of a game file, read through its declared options.
#pragma once

#include "base/colour.h"
#include "base/path.h"
#include "base/quantity.h"
#include "game/schema.h"
#include "game/scope.h"

namespace pb {

/// Each getter fills in `{field}`s if there is a scope. On a bad value it reports the problem and returns a harmless
/// one, so that one run finds every mistake.
class Settings {
public:
    Settings(const Node& table, const Schema& schema, Problems& problems, const Scope* scope = nullptr)
        : table_(&table), schema_(&schema), problems_(&problems), scope_(scope) {}

    /// Reports unknown keys and malformed values. Values with a `{field}` are left until they are used.
    void check() const;

    [[nodiscard]] bool has(std::string_view key) const { return table_->find(key) != nullptr; }
    [[nodiscard]] const Node& table() const { return *table_; }
    [[nodiscard]] const Node& raw(std::string_view key) const { return (*table_)[key]; }
    [[nodiscard]] Place place(std::string_view key) const { return has(key) ? raw(key).place : table_->place; }
    [[nodiscard]] Problems& problems() const { return *problems_; }
    /// Reports a key that is missing.
    [[nodiscard]] bool require(std::string_view key, const std::string& example) const;

    /// The value with its place, or the option's default if it is missing.
    [[nodiscard]] Node value(std::string_view key) const;
    [[nodiscard]] std::string text(std::string_view key) const { return value(key).text; }
    [[nodiscard]] std::vector<Node> values(std::string_view key) const;
    [[nodiscard]] Strings texts(std::string_view key) const;
    [[nodiscard]] std::string choice(std::string_view key) const;
    [[nodiscard]] bool flag(std::string_view key, bool if_blank = false) const;
    [[nodiscard]] double number(std::string_view key) const;
    [[nodiscard]] int count(std::string_view key) const;
    /// A percentage is a share of `whole`, here and below.
    [[nodiscard]] double length(std::string_view key, double whole = 0) const;
    [[nodiscard]] std::vector<double> lengths(std::string_view key, double whole = 0) const;
    [[nodiscard]] Point point(std::string_view key, Size whole = {}) const;
    [[nodiscard]] Points points(std::string_view key, Size whole = {}) const;
    [[nodiscard]] Rect box(std::string_view key, const Rect& whole) const;
    /// `box` less the top, right, bottom and left margins that the key gives.
    [[nodiscard]] Rect inset(std::string_view key, const Rect& box) const;
    [[nodiscard]] std::optional<Size> size(std::string_view key) const;
    /// Nothing for a blank or "none".
    [[nodiscard]] std::optional<Colour> colour(std::string_view key) const { return colour_of(value(key)); }
    [[nodiscard]] std::optional<Colour> colour_of(const Node& value) const;

    /// Reports that `value` is not what its option takes.
    void reject(std::string_view key, const Node& value, const Message& hint) const;

private:
    [[nodiscard]] const Option& option(std::string_view key) const;
    [[nodiscard]] Node filled(const Node& value) const;
    [[nodiscard]] Node value_or_default(std::string_view key) const;
    [[nodiscard]] double length_of(std::string_view key, const Node& value, double whole) const;
    [[nodiscard]] Point point_of(std::string_view key, const Node& value, Size whole) const;
    void check_value(const Option& option, const Node& value) const;

    const Node* table_;
    const Schema* schema_;
    Problems* problems_;
    const Scope* scope_;
};

} // namespace pb
