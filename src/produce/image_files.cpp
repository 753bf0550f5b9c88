#include "produce/image_files.h"

#include "impose/cuts.h"

#include <set>
#include <utility>

namespace pb {
namespace {

constexpr std::string_view fields_of_any_image = "number face component";

/// Blank if nothing is left of it.
std::string safe_file_name(const std::string& wanted) {
    constexpr std::size_t most_bytes = 100;
    std::string name;
    for (const char32_t character : characters(wanted)) {
        const bool barred = character < U' ' || character == 0x7F ||
                            std::u32string_view(U"/\\:*?\"<>|").find(character) != std::u32string_view::npos;
        if (name.size() < most_bytes) {
            name += barred ? "-" : utf8(character);
        }
    }
    if (const std::size_t dot = name.rfind('.');
        dot != std::string::npos && is_one_of(folded(name.substr(dot + 1)), "png jpg jpeg svg")) {
        name.erase(dot); // the format's own ending follows
    }
    name.erase(0, name.find_first_not_of(". -"));
    name.erase(name.find_last_not_of(". -") + 1);
    const std::string stem = folded(name.substr(0, name.find('.')));
    const bool numbered_device =
        stem.size() == 4 && is_one_of(stem.substr(0, 3), "com lpt") && stem[3] >= '0' && stem[3] <= '9';
    return numbered_device || is_one_of(stem, "con prn aux nul") ? "_" + name : name; // Windows keeps these for devices
}

bool reads_rows(const Phrase& pattern) {
    const FieldUses uses = pattern.uses();
    return uses.row_number || std::ranges::any_of(uses.named, [](const FieldUse& use) {
               return !is_one_of(folded(use.reference.name), fields_of_any_image) && !is_built_in(use.reference.root());
           });
}

/// Empty if the usual names are to be used.
Strings names_by_pattern(const Output& output) {
    const Component* component = output.sections.front().component;
    if (component == nullptr || !component->image_names.given || output.reprints) {
        return {};
    }
    const Phrase& pattern = component->image_names;
    if (!output.sections.front().face_on && reads_rows(pattern)) {
        if (component->rows() != nullptr && output.workshop->game().print.purpose != Purpose::shop) {
            output.workshop->problems().add(
                {Severity::note, "image-names", pattern.place(),
                 say("a sheet holds many pieces, so its image is not named after their fields"),
                 say("--for shop gives an image of each piece")});
        }
        return {};
    }
    Strings names;
    std::size_t number = 0;
    for (const Section& section : output.sections) {
        for (std::size_t index = 0; index < section.pages; ++index) {
            const RowFace face =
                section.face_on ? section.face_on(index) : RowFace{0, section.two_sided() && index % 2 == 1};
            number += face.reverse ? 0 : 1;
            const Fields own{{{"number", whole_number(number)},
                              {"face", value_of(face.reverse ? "back" : "front")},
                              {"component", value_of(component->name)}}};
            const Scope outer = output.workshop->scope().with(own);
            names.push_back(safe_file_name(
                pattern(section.face_on ? outer.with(component->rows()->items[face.row].fields) : outer).text));
        }
    }
    return names;
}

class TakenNames {
public:
    /// With -2, -3 and so on if need be. Some systems tell neither case nor the ways of writing an accent apart.
    std::string take(const std::string& wanted) {
        const std::string key = lower_case(without_accents(wanted));
        int& tries = tries_[key];
        std::string ending;
        while (!taken_.insert(key + ending).second) {
            ending = "-" + std::to_string(++tries + 1);
        }
        return wanted + ending;
    }

private:
    std::set<std::string> taken_;
    std::map<std::string, int> tries_;
};

/// A piece that is its whole page keeps nothing beyond its cut.
Page cut_to_shape(Page page) {
    if (page.cuttings.size() == 1 && page.trim && page.trim->size() == page.size) {
        const Cutting& piece = page.cuttings.front();
        Picture whole = std::exchange(page.picture, {});
        page.picture.add(Group{share(std::move(whole)), {}, piece.cut.transformed(piece.placing)});
    }
    return page;
}

} // namespace

std::vector<Strings> names_of_images(const Plan& plan) {
    std::vector<Strings> all;
    std::ranges::transform(plan.outputs, std::back_inserter(all), names_by_pattern);
    const auto usual = [&](std::size_t n, std::size_t index) {
        return plan.outputs[n].name + "-" + std::to_string(index + 1);
    };
    TakenNames taken;
    std::vector<std::size_t> patterned;
    for (std::size_t n = 0; n < all.size(); ++n) { // the usual names never give way
        if (!all[n].empty()) {
            patterned.push_back(n);
            continue;
        }
        for (std::size_t index = 0; index < page_count(plan.outputs[n].sections); ++index) {
            taken.take(all[n].emplace_back(usual(n, index)));
        }
    }
    for (const std::size_t n : patterned) {
        for (std::size_t index = 0; index < all[n].size(); ++index) {
            all[n][index] = taken.take(all[n][index].empty() ? usual(n, index) : all[n][index]);
        }
    }
    return all;
}

std::string image_of(Page page, const Job& job) {
    const int dpi = job.dpi.value_or(usual_dpi);
    if (job.format == Format::svg) {
        return svg_of(page);
    }
    if (job.format == Format::jpeg) {
        return jpeg_of(page, dpi);
    }
    return job.transparent ? transparent_png_of(cut_to_shape(std::move(page)), dpi) : png_of(page, dpi);
}

std::optional<std::string> cut_file_of(const Page& page) {
    if (std::ranges::all_of(page.cuttings, &Cutting::reverse)) {
        return std::nullopt;
    }
    MachineLines lines{page.size, registration_marks(page.size), {}, {}, page.score};
    for (const Cutting& cutting : page.cuttings) {
        lines.cuts.add(cutting.cut.transformed(cutting.placing));
        lines.folds.add(cutting.folds.transformed(cutting.placing));
    }
    lines.cuts = cut_once(lines.cuts);
    return svg_of(lines);
}

} // namespace pb
