#include "input/json.h"

#include "base/limits.h"
#include "input/spans.h"

#include <nlohmann/json.hpp>
#include <utility>

namespace pb {
namespace {

/// The parser gives no places, but it tells of each token in turn once that is known to be good. So this follows it.
class TokenCursor {
public:
    explicit TokenCursor(std::string_view text) : text_(text) {}

    TextSpan next() {
        const std::size_t begin = std::min(text_.find_first_not_of(" \t\r\n,:", at_), text_.size());
        const std::string_view first = text_.substr(begin, 1);
        at_ = begin + 1;
        if (first == "\"") {
            while (at_ < text_.size() && text_[at_] != '"') {
                at_ += text_[at_] == '\\' ? 2 : 1;
            }
            ++at_;
        } else if (first.find_first_of("[]{}") == std::string_view::npos) {
            at_ = text_.find_first_of(" \t\r\n,]}", begin);
        }
        at_ = std::min(at_, text_.size());
        return {begin, at_};
    }

private:
    std::string_view text_;
    std::size_t at_ = 0;
};

class Builder : public nlohmann::json::json_sax_t {
public:
    Builder(const Source& source, Problems& problems)
        : source_(source), index_(source), tokens_(source->text), problems_(&problems), open_(1) {
        open_.back().kind = Node::Kind::list;
    }

    bool null() override { return add(""); }
    bool boolean(bool value) override { return add(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override {
        return add(std::to_string(value), static_cast<double>(value));
    }
    bool number_unsigned(number_unsigned_t value) override {
        if (open_.back().is_list() && open_.size() > 1) {
            tokens_.next();
            open_.back().text.append(std::to_string(value)).append(",");
            return true;
        }
        return add(std::to_string(value), static_cast<double>(value));
    }
    bool number_float(number_float_t value, const string_t& typed) override { return add(typed, value); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t&) override { return false; }
    bool key(string_t& name) override {
        key_ = std::move(name);
        key_place_ = index_.place_of(tokens_.next());
        return true;
    }
    bool start_object(std::size_t) override { return open(Node::Kind::table); }
    bool start_array(std::size_t) override { return open(Node::Kind::list); }
    bool end_object() override { return end_array(); }
    bool end_array() override {
        Node done = std::move(open_.back());
        done.place.end = source_->bytes.in_file(tokens_.next().end);
        open_.pop_back();
        open_.back().items.push_back(std::move(done));
        return true;
    }
    bool parse_error(std::size_t position, const std::string&, const nlohmann::json::exception& fault) override {
        const TextSpan token = tokens_.next();
        const std::string_view written = std::string_view(source_->text).substr(token.begin, token.end - token.begin);
        const bool unclosed = written.size() == 1 || !written.ends_with('"') || written.find('\n') != std::string::npos;
        if (dynamic_cast<const nlohmann::json::out_of_range*>(&fault) != nullptr) {
            problems_->error("syntax", index_.place_of(token), say("this number is too large to be read"),
                             say("write a smaller one, or put it in quotation marks"));
        } else if (written.starts_with('"') && unclosed) {
            problems_->error("syntax", index_.place_of(token), say("this quotation mark is never closed"),
                             say("end the text with a quotation mark, on the same line"));
        } else {
            problems_->error("syntax", place_at(source_, position - std::min<std::size_t>(position, 1)),
                             say("this is not JSON"), say("save the file again from the program that made it"));
        }
        return false;
    }

    Node take() { return std::move(open_.front().items.front()); }

private:
    Node next_node(Node::Kind kind, std::string text) {
        const Place place = index_.place_of(tokens_.next());
        return {
            kind, std::exchange(key_, ""), std::move(text), {}, place, open_.back().is_table() ? key_place_ : place};
    }
    bool within_limits(const Place& place) {
        if (open_.size() > limits::nesting + 1) {
            problems_->error("limit", place, say("brackets are nested deeper than the limit of 64"),
                             say("flatten them"));
            return false;
        }
        if (++values_ > limits::sheet_cells) {
            problems_->error("limit", place, say("this file passes the limit of a million values"),
                             say("split it, or make it smaller"));
            return false;
        }
        return true;
    }
    bool add(std::string text, std::optional<double> number = {}) {
        Node& value = open_.back().items.emplace_back(next_node(Node::Kind::text, std::move(text)));
        value.number = number;
        return within_limits(value.place);
    }
    bool open(Node::Kind kind) { return within_limits(open_.emplace_back(next_node(kind, "")).place); }

    Source source_;
    TextIndex index_;
    TokenCursor tokens_;
    Problems* problems_;
    std::vector<Node> open_;
    std::string key_;
    Place key_place_;
    std::size_t values_ = 0;
};

} // namespace

std::optional<Node> read_json(const Source& source, Problems& problems) {
    Builder builder(source, problems);
    return nlohmann::json::sax_parse(source->text, &builder) ? std::optional(builder.take()) : std::nullopt;
}

} // namespace pb
