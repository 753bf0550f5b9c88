// The zip archives of XML parts that office programs save.
#pragma once

#include "base/failure.h"

#include <pugixml.hpp>

#include <functional>

struct zip;

namespace pb {

/// Parses the archive's entry of that name. False if there is none.
using XmlLoader = std::function<bool(const std::string& name, pugi::xml_document& into)>;

enum class PackageFault {
    no_archive,
    old_or_locked, ///< Office keeps its old formats and its encrypted files in one kind of container
    too_many_bytes,
    too_many_nodes,
    damaged_part
};

Failure package_too_large(Message cause);

/// Throws what `explain` gives, in the words of its kind of file. The bytes must outlive it.
class Package {
public:
    using Explain = Failure (*)(PackageFault fault, const std::string& part);

    Package(const std::string& bytes, Explain explain);

    /// False if there is no such part.
    bool load(const std::string& name, pugi::xml_document& into);
    /// Of a part that is not XML.
    std::optional<std::string> bytes_of(const std::string& name);

private:
    struct Entry {
        std::uint64_t index = 0;
        std::size_t size = 0;
    };

    std::optional<Entry> admit(const std::string& name);
    bool unpack(const Entry& entry, char* into, bool is_xml);

    std::unique_ptr<zip, void (*)(zip*)> zip_;
    Explain explain_;
    std::size_t unpacked_ = 0;
};

/// What one part refers to.
struct Relationships {
    std::map<std::string, std::string> by_id;
    std::map<std::string, std::string> by_type;   ///< its last word
    std::map<std::string, std::string> addresses; ///< by id, of what is outside the archive

    Relationships(const XmlLoader& load, const std::string& owner);
};

// Writers differ in how they prefix names, so these go by the name without its prefix.
std::string_view local_name(const char* name);
std::vector<pugi::xml_node> children_named(const pugi::xml_node& parent, std::string_view name);
pugi::xml_node child_named(const pugi::xml_node& parent, std::string_view name);
pugi::xml_node descendant_named(const pugi::xml_node& parent, std::string_view name);
pugi::xml_attribute attribute_named(const pugi::xml_node& node, std::string_view name);

} // namespace pb
