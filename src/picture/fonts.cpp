#include "picture/fonts.h"

#include "base/system.h"
#include "picture/font_faults.h"
#include "picture/font_stack.h"

#include <algorithm>
#include <fontconfig/fontconfig.h>
#include <glib.h>
#include <set>

namespace pb {
namespace {

using Config = Handle<FcConfig, FcConfigDestroy>;

const FcChar8* fc_text(const char* text) { return reinterpret_cast<const FcChar8*>(text); }

Strings values_of(FcPattern* font, const char* property) {
    Strings values;
    FcChar8* value = nullptr;
    for (int n = 0; FcPatternGetString(font, property, n, &value) == FcResultMatch; ++n) {
        values.emplace_back(reinterpret_cast<const char*>(value));
    }
    return values;
}

std::vector<FcPattern*> patterns_of(const FcFontSet* set) {
    return set != nullptr ? std::vector(set->fonts, set->fonts + set->nfont) : std::vector<FcPattern*>{};
}

/// A cache saves reading every stock font at each start.
bool use_cache(FcConfig* config) {
    const fs::path folder = cache_folder() / "fonts";
    if (!try_to_make_folders(folder) || !may_write(folder)) {
        return false;
    }
    const Handle<char, g_free> xml(
        g_markup_printf_escaped("<fontconfig><cachedir>%s</cachedir></fontconfig>", to_text(folder).c_str()));
    return FcConfigParseAndLoadFromMemory(config, fc_text(xml.get()), FcFalse) != FcFalse;
}

void add_folder(FcConfig* config, const fs::path& folder, bool cached) {
    if (cached) {
        FcConfigAppFontAddDir(config, fc_text(to_text(folder).c_str()));
        return;
    }
    for (const fs::path& file : entries_of(folder)) {
        FcConfigAppFontAddFile(config, fc_text(to_text(file).c_str()));
    }
}

void add_checked(FcConfig* config, const fs::path& file, Problems& problems) {
    if (check_font(file, problems)) {
        FcConfigAppFontAddFile(config, fc_text(text_for_system(absolute_path(file)).c_str()));
    }
}

/// Files packed for the web come last: they are often parts of a font that is there whole.
void add_own_files(FcConfig* config, const std::vector<fs::path>& files, Problems& problems) {
    for (const fs::path& file : files) {
        if (is_one_of(extension_of(file), ".pfb .pfa .dfont .eot .fon .zip")) {
            problems.add({Severity::note,
                          "bad-font",
                          {make_source(file, "")},
                          say("this kind of file is not read as a font"),
                          say("get a whole copy of its TTF or OTF file")});
        }
    }
    for (const char* extensions : {".ttf .otf .ttc .otc", ".woff .woff2"}) {
        for (const fs::path& file : files) {
            // macOS leaves a "._" file of its own beside each that it copies.
            if (is_one_of(extension_of(file), extensions) && !to_text(file.filename()).starts_with("._")) {
                add_checked(config, file, problems);
            }
        }
    }
}

void add_system_families(FcConfig* config, const Strings& wanted, Problems& problems) {
    const Config system(FcInitLoadConfigAndFonts());
    std::set<std::string> files;
    for (FcPattern* font : patterns_of(system ? FcConfigGetFonts(system.get(), FcSetSystem) : nullptr)) {
        const auto is_wanted = [&](const std::string& family) {
            return std::ranges::count(wanted, folded(family)) > 0;
        };
        const Strings format = values_of(font, FC_FONTFORMAT);
        const bool readable = format == Strings{"TrueType"} || format == Strings{"CFF"};
        if (readable && std::ranges::any_of(values_of(font, FC_FAMILY), is_wanted)) {
            files.insert(values_of(font, FC_FILE).at(0));
        }
    }
    for (const std::string& file : files) {
        add_checked(config, to_path(file), problems);
    }
}

Strings families_in(FcConfig* config) {
    Strings families;
    for (FcPattern* font : patterns_of(FcConfigGetFonts(config, FcSetApplication))) {
        std::ranges::move(values_of(font, FC_FAMILY), std::back_inserter(families));
    }
    std::ranges::sort(families);
    families.erase(std::unique(families.begin(), families.end()), families.end());
    return families;
}

/// Every face, those of the family first, and among them the nearest in style.
std::vector<FontStack::Entry> faces_by_likeness(FcConfig* config, const std::string& family, int weight, bool italic) {
    const Handle<FcPattern, FcPatternDestroy> wanted(FcPatternCreate());
    FcPatternAddString(wanted.get(), FC_FAMILY, fc_text(family.c_str()));
    FcPatternAddString(wanted.get(), FC_FAMILY, fc_text("Lato"));
    FcPatternAddDouble(wanted.get(), FC_WEIGHT, FcWeightFromOpenTypeDouble(weight));
    FcPatternAddInteger(wanted.get(), FC_SLANT, italic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    const Handle<FcFontSet, FcFontSetDestroy> sorted(FcFontSort(config, wanted.get(), FcFalse, nullptr, &result));
    std::vector<FontStack::Entry> entries;
    for (FcPattern* font : patterns_of(sorted.get())) {
        double own_weight = 0;
        int index = 0;
        int slant = FC_SLANT_ROMAN;
        FcBool variable = FcFalse; // such an entry stands for a whole range, whose named styles are listed too
        FcPatternGetBool(font, FC_VARIABLE, 0, &variable);
        FcPatternGetDouble(font, FC_WEIGHT, 0, &own_weight);
        FcPatternGetInteger(font, FC_INDEX, 0, &index);
        FcPatternGetInteger(font, FC_SLANT, 0, &slant);
        if (variable == FcFalse) {
            entries.push_back({{values_of(font, FC_FILE).at(0), index},
                               static_cast<int>(FcWeightToOpenTypeDouble(own_weight)),
                               slant != FC_SLANT_ROMAN});
        }
    }
    return entries;
}

} // namespace

struct Fonts::State {
    explicit State(const fs::path& share) : fallback_folder(share / "fallback-fonts"), shelf(fallback_folder) {}

    fs::path fallback_folder;
    Config config{FcConfigCreate()};
    Memo<bool, Config> config_with_fallbacks;
    FontShelf shelf;
    Memo<std::tuple<int, bool, std::string>, std::unique_ptr<FontStack>> stacks;
};

Fonts::Fonts(const fs::path& share, const std::vector<fs::path>& own_files, const Strings& named_families,
             Problems& problems)
    : state_(std::make_unique<State>(share)) {
    FcConfig* config = state_->config.get();
    const bool cached = use_cache(config);
    add_own_files(config, own_files, problems);
    for (const char* folder : {"fonts", "stock-fonts"}) {
        add_folder(config, share / to_path(folder), cached);
    }
    families_ = families_in(config);
    Strings wanted;
    for (const std::string& family : named_families) {
        if (!has(family)) {
            wanted.push_back(folded(family));
        }
    }
    if (!wanted.empty()) {
        add_system_families(config, wanted, problems);
        families_ = families_in(config);
    }
}

Fonts::~Fonts() = default;

bool Fonts::has(std::string_view family) const {
    return std::ranges::count(families_, family) > 0 || std::ranges::count(families_, folded(family), folded) > 0;
}

const FontStack& Fonts::stack(const std::string& family, int weight, bool italic) const {
    return *state_->stacks.get({weight, italic, family}, [&] {
        return std::make_unique<FontStack>(state_->shelf, faces_by_likeness(config(), family, weight, italic), weight,
                                           italic);
    });
}

FcConfig* Fonts::config() const { return state_->config.get(); }

FcConfig* Fonts::config_with_fallbacks() const {
    const auto make = [&] {
        Config all(FcConfigCreate());
        const bool cached = use_cache(all.get());
        Strings files;
        for (FcPattern* font : patterns_of(FcConfigGetFonts(config(), FcSetApplication))) {
            if (const std::string file = values_of(font, FC_FILE).at(0); std::ranges::count(files, file) == 0) {
                FcConfigAppFontAddFile(all.get(), fc_text(files.emplace_back(file).c_str()));
            }
        }
        add_folder(all.get(), state_->fallback_folder, cached);
        return all;
    };
    return state_->config_with_fallbacks.get(true, make).get();
}

} // namespace pb
