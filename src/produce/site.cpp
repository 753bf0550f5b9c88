#include "produce/site.h"

#include "base/failure.h"
#include "base/parallel.h"
#include "base/quantity.h"
#include "compose/showcase.h"
#include "layout/markup.h"
#include "output/web/page.h"
#include "produce/outputs.h"
#include "rules/check.h"

namespace pb {
namespace {

/// Only what every server and every address takes as it is.
std::string fit_for_address(std::string_view name) {
    constexpr std::size_t longest = 60;
    std::string plain;
    for (const char byte : lower_case(without_accents(name))) {
        if ((byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9')) {
            plain += byte;
        } else if (!plain.empty() && !plain.ends_with('-')) {
            plain += '-';
        }
    }
    plain.resize(std::min(longest, plain.size() - (plain.ends_with('-') ? 1 : 0)));
    return plain.empty() ? "file" : plain;
}

const Document* document_in(const Output& output) {
    const Component* component = output.sections.front().component;
    return component != nullptr ? std::get_if<Document>(&component->content) : nullptr;
}

bool is_published(const Document& document) { return document.on_web != OnWeb::none; }

/// Kits, documents, and whatever no kit has.
bool is_offered(const Output& output) {
    const Document* document = document_in(output);
    const Component* component = output.sections.front().component;
    return document != nullptr ? is_published(*document) : component == nullptr || !component->in_kit;
}

/// A large-print edition says the same as its original.
bool says_the_same(const Document& one, const Document& other) {
    return one.answers == other.answers && !one.from && !other.from &&
           std::ranges::equal(one.sources, other.sources,
                              [](const Source& a, const Source& b) { return a->path == b->path; });
}

/// The story comes before the rules.
std::vector<WebText> texts_of(const Plan& plan, Problems& problems) {
    std::vector<const Output*> shown;
    for (const Output& output : plan.outputs) {
        const Document* document = document_in(output);
        const auto repeats = [&](const Output* earlier) {
            return &earlier->workshop->game() == &output.workshop->game() &&
                   says_the_same(*document_in(*earlier), *document);
        };
        if (document != nullptr && is_published(*document) && std::ranges::none_of(shown, repeats)) {
            shown.push_back(&output);
        }
    }
    std::stable_partition(shown.begin(), shown.end(),
                          [](const Output* output) { return !output->sections.front().component->in_kit; });
    std::vector<WebText> texts;
    for (const Output* output : shown) {
        const Component& component = *output->sections.front().component;
        const Document& document = *document_in(*output);
        const bool open = document.on_web != OnWeb::folded || shown.size() == 1;
        const bool is_story =
            document.on_web != OnWeb::folded && !component.in_kit && std::ranges::none_of(texts, &WebText::open);
        texts.push_back({is_story ? plan.game->word("web_story") : component.title, open, is_story,
                         show_document(document, component, output->workshop->reporting_to(problems))});
    }
    return texts;
}

/// Those of the kit, if there is one. Each is drawn as its own file is, in its scenario.
std::vector<WebPart> parts_of(const Plan& plan, Problems& problems) {
    const bool has_kit = std::ranges::any_of(plan.game->components, &Component::in_kit);
    std::vector<WebPart> parts;
    for (const Output& output : plan.outputs) {
        const Component* component = output.sections.front().component;
        if (component == nullptr || (has_kit && !plan.game->component(output.name)->in_kit)) {
            continue;
        }
        if (auto figure = show_part(*component, output.workshop->reporting_to(problems))) {
            parts.push_back({component->title, component->count(), std::holds_alternative<Board>(component->content),
                             std::move(*figure)});
        }
    }
    return parts;
}

/// All but the downloads and the other languages.
WebPage page_about(const Plan& plan, const Workshop& workshop) {
    const Game& game = *plan.game;
    const Scope scope = workshop.scope();
    WebPage page;
    page.name = fit_for_address(game.name);
    page.language = game.language;
    page.word = [&game](std::string_view id) { return game.word(id); };
    page.title = game.title;
    page.subtitle = game.subtitle;
    page.credits = game.credits;
    page.museum = game.museum.name.text;
    page.address = game.museum.address;
    page.colour =
        (game.cover.colour.given || !game.museum.colour.given ? game.cover.colour : game.museum.colour)(scope).value_or(
            soft_black);
    page.summary = parse_markup(game.cover.text(scope), ink_on(page.colour), workshop);
    if (game.cover.needs.given) {
        page.needs = parse_markup({"**" + game.word("cover_needs") + "** " + game.cover.needs(scope).text}, soft_black,
                                  workshop);
    }
    page.lettering = show_title(page.colour, workshop);
    page.cover = show_cover(page.colour, workshop);
    page.logo = show_logo(workshop);
    page.parts = parts_of(plan, workshop.problems());
    page.texts = texts_of(plan, workshop.problems());
    return page;
}

std::string extent_of(const Output& output, std::size_t bytes, const Game& game) {
    const double megabytes = std::max(0.1, std::round(static_cast<double>(bytes) / 1e5) / 10);
    return game.word("web_extent",
                     {{"n", std::to_string(page_count(output.sections))}, {"megabytes", game.number_text(megabytes)}});
}

std::string title_of_download(const Output& output, const Game& game) {
    if (const Component* component = output.sections.front().component) {
        return component->title;
    }
    const Game& own = output.workshop->game();
    return &own == &game || own.subtitle.empty() ? game.word("web_kit") : own.subtitle;
}

class SiteBuilder {
public:
    SiteBuilder(const Game& game, const Job& job, Staging& staging, Problems& problems)
        : file_(game.place.file->path), job_(&job), staging_(&staging), problems_(&problems) {
        Strings codes{game.language};
        std::ranges::copy_if(game.languages, std::back_inserter(codes),
                             [&](const std::string& code) { return code != game.language; });
        for (const std::string& code : codes) {
            const std::string word = "language_" + code;
            languages_.push_back({code, find_named(game.words, word) != nullptr ? game.word(word) : upper_case(code),
                                  free_name(languages_.empty() ? "index" : "index-" + code, ".html")});
        }
        const Node* asked = job.load.print.find("paper");
        papers_ = asked != nullptr ? Strings{asked->text} : Strings{"a4", "letter"};
    }

    Strings build() {
        Strings pages;
        for (const WebLanguage& language : languages_) {
            add_language(language);
            pages.push_back(language.file);
        }
        return pages;
    }

private:
    std::string free_name(const std::string& wanted, const std::string& extension) {
        std::string name = fit_for_address(wanted) + extension;
        for (int n = 2; !names_.insert(name).second; ++n) {
            name = fit_for_address(wanted) + "-" + std::to_string(n) + extension;
        }
        return name;
    }

    /// The game as it is in this language and on this paper.
    [[nodiscard]] std::optional<Game> edition(const std::string& language, const std::string& paper) const {
        LoadOptions options = job_->load;
        options.language = language;
        options.print.set(Node::of_text("paper", paper, {make_source("--paper", paper)}));
        options.overrides.push_back(nested({"print"}, options.print["paper"]));
        return load_game(file_, options, *problems_);
    }

    void add_downloads(const Plan& plan, const std::string& paper, std::vector<WebDownload>& downloads) {
        const Game& game = *plan.game;
        ImageStore images(job_->pdf_dpi());
        for (const Output& output : plan.outputs) {
            if (!is_offered(output)) {
                continue;
            }
            const std::string name =
                free_name(joined({fit_for_address(output.name), game.language, paper}, "-"), ".pdf");
            std::size_t bytes = 0;
            stream_to_file(staging_->stage(name), [&](std::ostream& file) {
                write_pdf(file, output, game.language, images);
                bytes = static_cast<std::size_t>(std::max<std::streamoff>(0, file.tellp()));
            });
            const auto known = std::ranges::find(downloads, output.name, &WebDownload::id);
            WebDownload& download =
                known != downloads.end()
                    ? *known
                    : downloads.emplace_back(WebDownload{output.name, title_of_download(output, game),
                                                         output.sections.front().component == nullptr});
            download.files.push_back({name, capitalised(paper), extent_of(output, bytes, game)});
        }
    }

    void add_page(const Plan& plan, const WebLanguage& language, std::vector<WebDownload> downloads) {
        Problems found; // the printed pages have told of all that matters
        const Toolbox tools(*plan.game, job_->share, found);
        WebPage page = page_about(plan, Workshop(tools, found));
        page.languages = languages_;
        page.downloads = std::move(downloads);
        WebFiles files;
        const fs::path style_sheet = job_->load.stock / "site" / "page.css";
        write_file(staging_->stage(language.file), web_page_of(page, file_contents(style_sheet).value_or(""), files));
        for (const auto& [name, bytes] : files) {
            if (names_.insert(name).second) {
                write_file(staging_->stage(name), bytes);
            }
        }
        for (const Problem& problem : found.sorted()) {
            if (problem.severity == Severity::error) {
                problems_->add(problem);
            }
        }
    }

    void add_language(const WebLanguage& language) {
        std::vector<WebDownload> downloads;
        for (const std::string& paper : papers_) {
            const std::optional<Game> game = fails(*problems_, *job_) ? std::nullopt : edition(language.code, paper);
            if (!game) {
                return;
            }
            check_game(*game, *problems_);
            const Plan plan = plan_outputs(*game, *job_, *problems_);
            if (fails(*problems_, *job_)) {
                std::ranges::for_each(plan.outputs, draw_without_writing);
                return;
            }
            add_downloads(plan, paper, downloads);
            if (&paper == &papers_.back()) {
                std::stable_partition(downloads.begin(), downloads.end(), std::mem_fn(&WebDownload::is_kit));
                add_page(plan, language, downloads);
            }
        }
    }

    fs::path file_;
    const Job* job_;
    Staging* staging_;
    Problems* problems_;
    std::vector<WebLanguage> languages_;
    Strings papers_;
    std::set<std::string> names_; ///< of the files so far
};

} // namespace

Strings stage_site(const Game& game, const Job& job, Staging& staging, Problems& problems) {
    if (fails(problems, job)) {
        draw_for_problems(game, job, problems);
        return {};
    }
    return SiteBuilder(game, job, staging, problems).build();
}

} // namespace pb
