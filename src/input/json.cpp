#include "input/json.h"

#include "base/limits.h"

#include <nlohmann/json.hpp>
#include <utility>

namespace pb {
namespace {

class Builder : public nlohmann::json::json_sax_t {
public:
    Builder(Source source, Problems& problems) : source_(std::move(source)), problems_(&problems), open_(1) {
        open_.back().kind = Node::Kind::list;
    }

    bool null() override { return add(""); }
    bool boolean(bool value) override { return add(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return add(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override {
        if (open_.back().is_list() && open_.size() > 1) {
            open_.back().text.append(std::to_string(value)).append(",");
            return true;
        }
        return add(std::to_string(value));
    }
    bool number_float(number_float_t, const string_t& typed) override { return add(typed); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t&) override { return false; }
    bool key(string_t& name) override {
        key_ = std::move(name);
        return true;
    }
    bool start_object(std::size_t) override { return open(Node::Kind::table); }
    bool start_array(std::size_t) override { return open(Node::Kind::list); }
    bool end_object() override { return end_array(); }
    bool end_array() override {
        Node done = std::move(open_.back());
        open_.pop_back();
        open_.back().items.push_back(std::move(done));
        return true;
    }
    bool parse_error(std::size_t position, const std::string&, const nlohmann::json::exception&) override {
        problems_->error("syntax", place_at(source_, position - std::min<std::size_t>(position, 1)), "this is not JSON",
                         "save the file again from the program that made it");
        return false;
    }

    Node take() { return std::move(open_.front().items.front()); }

private:
    bool within_limits() {
        if (open_.size() > limits::nesting || ++values_ > limits::sheet_cells) {
            problems_->error("limit", {source_},
                             "this file passes the limit of a million values, or is nested deeper than 64",
                             "make it smaller");
            return false;
        }
        return true;
    }
    bool add(std::string text) {
        open_.back().items.push_back(Node::of_text(std::exchange(key_, ""), std::move(text), {source_}));
        return within_limits();
    }
    bool open(Node::Kind kind) {
        open_.push_back({kind, std::exchange(key_, ""), "", {}, {source_}, {source_}});
        return within_limits();
    }

    Source source_;
    Problems* problems_;
    std::vector<Node> open_;
    std::string key_;
    std::size_t values_ = 0;
};

} // namespace

std::optional<Node> read_json(const Source& source, Problems& problems) {
    Builder builder(source, problems);
    return nlohmann::json::sax_parse(source->text, &builder) ? std::optional(builder.take()) : std::nullopt;
}

} // namespace pb
