#include "input/tiled_tree.h"

#include "base/failure.h"
#include "base/limits.h"
#include "base/quantity.h"
#include "input/json.h"
#include "input/xml_size.h"

#include <algorithm>
#include <pugixml.hpp>

namespace pb {
namespace {

class TmxConverter {
public:
    explicit TmxConverter(Source source) : source_(std::move(source)) {}

    Node tree_of(const pugi::xml_node& element, int depth) {
        static const std::map<std::string_view, std::string> list_names{
            {"layer", "layers"}, {"objectgroup", "layers"}, {"group", "layers"}, {"tileset", "tilesets"},
            {"tile", "tiles"},   {"object", "objects"},     {"chunk", "chunks"}};
        count_value();
        Node node;
        const auto line =
            std::ranges::upper_bound(source_->line_starts, static_cast<std::size_t>(element.offset_debug())) -
            source_->line_starts.begin();
        node.place = {source_, static_cast<int>(line), 1};
        const pugi::xml_node holder = element.child("data").empty() ? element : element.child("data");
        add_attributes(element, node);
        add_attributes(element.child("data"), node);
        const bool holds_tiles = is_one_of(element.name(), "layer chunk");
        std::string data = holder.child_value();
        std::map<std::string, std::vector<Node>> lists;
        for (const pugi::xml_node& child : holder.children()) {
            const std::string_view name = child.name();
            if (holds_tiles && name == "tile") {
                data.append(std::to_string(child.attribute("gid").as_uint())).append(",");
            } else if (list_names.contains(name) && depth < limits::nesting) {
                lists[list_names.at(name)].push_back(tree_of(child, depth + 1));
            } else if (name == "polygon" || name == "polyline") {
                add_points(child.attribute("points").value(), lists[std::string(name)]);
            } else if (name == "text") {
                lists["text"].push_back(Node::of_text("text", child.child_value()));
            }
        }
        for (auto& [key, items] : lists) {
            node.set({key == "text" ? Node::Kind::table : Node::Kind::list, key, "", std::move(items), node.place,
                      node.place});
        }
        if (holds_tiles) {
            node.set(Node::of_text("data", data, node.place));
        }
        return node;
    }

private:
    void count_value() {
        if (++values_ > limits::sheet_cells) {
            throw Failure("limit", say("this file passes the limit of a million values"),
                          say("split it, or make it smaller"));
        }
    }

    void add_attributes(const pugi::xml_node& element, Node& node) {
        for (const pugi::xml_attribute& attribute : element.attributes()) {
            count_value();
            node.items.push_back(Node::of_text(attribute.name(), attribute.value(), node.place));
        }
    }

    void add_points(std::string_view pairs, std::vector<Node>& points) {
        while (!(pairs = trimmed(pairs)).empty()) {
            const std::string_view pair = pairs.substr(0, pairs.find(' '));
            count_value();
            points.emplace_back().items = {Node::of_text("x", std::string(pair.substr(0, pair.find(',')))),
                                           Node::of_text("y", std::string(pair.substr(pair.find(',') + 1)))};
            pairs.remove_prefix(pair.size());
        }
    }

    Source source_;
    std::size_t values_ = 0;
};

} // namespace

std::optional<Node> read_tiled_tree(const Source& source, Problems& problems) {
    if (!trimmed(source->text).starts_with('<')) {
        return read_json(source, problems);
    }
    if (!XmlSize().add(source->text)) {
        problems.error("limit", {source}, say("this file passes the limit of 8 million tags, attributes and texts"),
                       say("in the map's properties, choose CSV as the tile layer format"));
        return std::nullopt;
    }
    pugi::xml_document document;
    const auto result =
        document.load_buffer(source->text.data(), source->text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (result.status == pugi::status_out_of_memory) {
        throw std::bad_alloc();
    }
    if (!result) {
        problems.error("syntax", place_at(source, static_cast<std::size_t>(result.offset)), say("this XML is damaged"),
                       say("save the map again from Tiled"));
        return std::nullopt;
    }
    std::optional<Node> tree;
    report_failure({source}, problems, [&] { tree = TmxConverter(source).tree_of(document.document_element(), 0); });
    return tree;
}

double tiled_number(const Node& node, std::string_view key) {
    constexpr double largest = 1e9;
    return std::clamp(parse_number(node[key].text).value_or(0), -largest, largest);
}

int tiled_whole(const Node& node, std::string_view key) {
    constexpr double largest = 3e8; // so that sums of a few fit an int
    return static_cast<int>(std::clamp(tiled_number(node, key), -largest, largest));
}

std::string tiled_class(const Node& node) { return node["type"].text.empty() ? node["class"].text : node["type"].text; }

bool is_shown_in_tiled(const Node& node) { return !is_one_of(node["visible"].text, "0 false"); }

} // namespace pb
