#include "picture/fonts.h"

#include "base/handle.h"

#include <algorithm>
#include <cairo.h>
#include <mutex>
#include <pango/pangofc-fontmap.h>
#include <pango/pangoft2.h>
#include <unistd.h>

namespace pb {
namespace {

namespace fs = std::filesystem;
using Config = Handle<FcConfig, FcConfigDestroy>;
using Context = Handle<PangoContext, g_object_unref>;

const FcChar8* fc_text(const char* text) { return reinterpret_cast<const FcChar8*>(text); }

Strings values_of(FcPattern* font, const char* property) {
    Strings values;
    FcChar8* value = nullptr;
    for (int n = 0; FcPatternGetString(font, property, n, &value) == FcResultMatch; ++n) {
        values.emplace_back(reinterpret_cast<const char*>(value));
    }
    return values;
}

std::vector<FcPattern*> fonts_in(FcConfig* config, FcSetName which) {
    const FcFontSet* set = FcConfigGetFonts(config, which);
    return set != nullptr ? std::vector(set->fonts, set->fonts + set->nfont) : std::vector<FcPattern*>{};
}

/// A cache saves reading every stock font at each start.
bool use_cache(FcConfig* config) {
    const std::string folder = std::string(g_get_user_cache_dir()) + "/punchboard/fonts";
    if (g_mkdir_with_parents(folder.c_str(), 0700) != 0 || access(folder.c_str(), W_OK) != 0) {
        return false;
    }
    const Handle<char, g_free> xml(
        g_markup_printf_escaped("<fontconfig><cachedir>%s</cachedir></fontconfig>", folder.c_str()));
    return FcConfigParseAndLoadFromMemory(config, fc_text(xml.get()), FcFalse) != FcFalse;
}

void add_folder(FcConfig* config, const fs::path& folder, bool cached) {
    if (cached) {
        FcConfigAppFontAddDir(config, fc_text(folder.c_str()));
        return;
    }
    std::error_code fault;
    std::vector<fs::path> files(fs::directory_iterator(folder, fault), {});
    std::ranges::sort(files);
    for (const fs::path& file : files) {
        FcConfigAppFontAddFile(config, fc_text(file.c_str()));
    }
}

void add_system_families(FcConfig* config, const Strings& wanted) {
    const Config system(FcInitLoadConfigAndFonts());
    Strings files;
    for (FcPattern* font : system ? fonts_in(system.get(), FcSetSystem) : std::vector<FcPattern*>{}) {
        const auto is_wanted = [&](const std::string& family) {
            return std::ranges::count(wanted, folded(family)) > 0;
        };
        if (std::ranges::any_of(values_of(font, FC_FAMILY), is_wanted)) {
            files.push_back(values_of(font, FC_FILE).at(0));
        }
    }
    std::ranges::sort(files);
    for (const std::string& file : files) {
        FcConfigAppFontAddFile(config, fc_text(file.c_str()));
    }
}

Strings families_in(FcConfig* config) {
    Strings families;
    for (FcPattern* font : fonts_in(config, FcSetApplication)) {
        std::ranges::move(values_of(font, FC_FAMILY), std::back_inserter(families));
    }
    std::ranges::sort(families);
    families.erase(std::unique(families.begin(), families.end()), families.end());
    return families;
}

/// Rounding is off, so that lines break alike at every resolution.
Context make_context(FcConfig* config) {
    const Handle<PangoFontMap, g_object_unref> map(pango_ft2_font_map_new()); // not Cairo's, which threads cannot share
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map.get()), config);
    Context context(pango_font_map_create_context(map.get()));
    pango_context_set_round_glyph_positions(context.get(), FALSE);
    pango_context_set_language(context.get(), pango_language_from_string("en"));
    return context;
}

} // namespace

struct Fonts::State {
    Config config{FcConfigCreate()};
    std::mutex mutex;
    std::vector<Context> idle;
};

Fonts::Fonts(const std::vector<fs::path>& stock_folders, const std::vector<fs::path>& own_files,
             const Strings& named_families)
    : state_(std::make_unique<State>()) {
    FcConfig* config = state_->config.get();
    const bool cached = use_cache(config);
    for (const fs::path& file : own_files) {
        FcConfigAppFontAddFile(config, fc_text(file.c_str()));
    }
    for (const fs::path& folder : stock_folders) {
        add_folder(config, folder, cached);
    }
    families_ = families_in(config);
    Strings wanted;
    for (const std::string& family : named_families) {
        if (!has(family)) {
            wanted.push_back(folded(family));
        }
    }
    if (!wanted.empty()) {
        add_system_families(config, wanted);
        families_ = families_in(config);
    }
}

Fonts::~Fonts() = default;

bool Fonts::has(std::string_view family) const {
    return std::ranges::count(families_, family) > 0 || std::ranges::count(families_, folded(family), folded) > 0;
}

void Fonts::with_context(const std::function<void(PangoContext*)>& use) const {
    Context context;
    {
        const std::scoped_lock lock(state_->mutex);
        if (state_->idle.empty()) {
            state_->idle.push_back(make_context(state_->config.get()));
        }
        context = std::move(state_->idle.back());
        state_->idle.pop_back();
    }
    use(context.get());
    const std::scoped_lock lock(state_->mutex);
    state_->idle.push_back(std::move(context));
}

} // namespace pb
