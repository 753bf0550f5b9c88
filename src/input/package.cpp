#include "input/package.h"

#include "base/handle.h"
#include "base/limits.h"
#include "base/system.h"
#include "input/xml_size.h"

#include <algorithm>
#include <zip.h>

namespace pb {

Failure package_too_large(Message cause) {
    return {"limit", std::move(cause), say("split it, or remove what is not needed")};
}

Package::Package(const std::string& bytes, Explain explain) : zip_(nullptr, zip_discard), explain_(explain) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    zip_.reset(source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr);
    if (!zip_) {
        zip_source_free(source);
        throw explain_(bytes.starts_with("\xD0\xCF") ? PackageFault::old_or_locked : PackageFault::no_archive, "");
    }
}

bool Package::load(const std::string& name, pugi::xml_document& into) {
    const auto entry = admit(name);
    if (!entry) {
        return false;
    }
    // The document takes this buffer over. Only the part that is filled takes memory, so the size may be a lie.
    std::unique_ptr<char, pugi::deallocation_function> text(
        static_cast<char*>(pugi::get_memory_allocation_function()(entry->size + 1)),
        pugi::get_memory_deallocation_function());
    if (!text) {
        throw std::bad_alloc();
    }
    pugi::xml_parse_result parsed;
    if (unpack(*entry, text.get(), true)) {
        parsed = into.load_buffer_inplace_own(text.release(), entry->size, pugi::parse_default | pugi::parse_ws_pcdata);
    }
    if (parsed.status == pugi::status_out_of_memory) {
        throw std::bad_alloc();
    }
    if (!parsed) {
        throw explain_(PackageFault::damaged_part, name);
    }
    return true;
}

std::optional<std::string> Package::bytes_of(const std::string& name) {
    const auto entry = admit(name);
    if (!entry) {
        return std::nullopt;
    }
    std::string bytes(entry->size + 1, '\0');
    if (!unpack(*entry, bytes.data(), false)) {
        throw explain_(PackageFault::damaged_part, name);
    }
    bytes.pop_back();
    return bytes;
}

/// Counts it against the limit.
std::optional<Package::Entry> Package::admit(const std::string& name) {
    zip_stat_t entry{};
    if (zip_stat(zip_.get(), name.c_str(), ZIP_FL_NOCASE, &entry) != 0) {
        return std::nullopt;
    }
    if (entry.size > limits::unpacked_bytes || (unpacked_ += entry.size) > limits::unpacked_bytes) {
        throw explain_(PackageFault::too_many_bytes, name);
    }
    return Entry{entry.index, static_cast<std::size_t>(entry.size)};
}

/// False unless the entry has exactly its stated size. `into` has room for one byte more.
bool Package::unpack(const Entry& entry, char* into, bool is_xml) {
    constexpr std::size_t piece_bytes = std::size_t{1} << 16U;
    const Handle<zip_file_t, zip_fclose> file(zip_fopen_index(zip_.get(), entry.index, 0));
    XmlSize xml;
    for (std::size_t done = 0; file && done <= entry.size;) {
        const zip_int64_t got = zip_fread(file.get(), into + done, std::min(piece_bytes, entry.size + 1 - done));
        if (got <= 0) {
            return got == 0 && done == entry.size;
        }
        if (is_xml && !xml.add({into + done, static_cast<std::size_t>(got)})) {
            throw explain_(PackageFault::too_many_nodes, "");
        }
        done += static_cast<std::size_t>(got);
    }
    return false;
}

Relationships::Relationships(const XmlLoader& load, const std::string& owner) {
    const fs::path folder = to_path(owner).parent_path();
    pugi::xml_document entries;
    load(to_text(folder / "_rels" / to_path(owner).filename()) + ".rels", entries);
    for (const pugi::xml_node& entry : children_named(entries.document_element(), "Relationship")) {
        const std::string target = entry.attribute("Target").value();
        if (std::string_view(entry.attribute("TargetMode").value()) == "External") {
            addresses.try_emplace(entry.attribute("Id").value(), target);
            continue;
        }
        const std::string part = to_text((folder / to_path(target)).lexically_normal().relative_path());
        by_id.try_emplace(entry.attribute("Id").value(), part);
        by_type.try_emplace(split(entry.attribute("Type").value(), '/').back(), part);
    }
}

std::string_view local_name(const char* name) {
    const std::string_view whole = name;
    return whole.substr(whole.find(':') + 1);
}

std::vector<pugi::xml_node> children_named(const pugi::xml_node& parent, std::string_view name) {
    std::vector<pugi::xml_node> found;
    std::copy_if(parent.begin(), parent.end(), std::back_inserter(found),
                 [&](const pugi::xml_node& node) { return local_name(node.name()) == name; });
    return found;
}

pugi::xml_node child_named(const pugi::xml_node& parent, std::string_view name) {
    return parent.find_child([&](const pugi::xml_node& node) { return local_name(node.name()) == name; });
}

pugi::xml_node descendant_named(const pugi::xml_node& parent, std::string_view name) {
    return parent.find_node([&](const pugi::xml_node& node) { return local_name(node.name()) == name; });
}

pugi::xml_attribute attribute_named(const pugi::xml_node& node, std::string_view name) {
    return node.find_attribute([&](const pugi::xml_attribute& one) { return local_name(one.name()) == name; });
}

} // namespace pb
