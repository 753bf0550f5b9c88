// The files that a build would write, and their pages.
#include "studio/studio.h"

namespace pb {
namespace {

const Output& output_asked(const Query& query, Reading* reading) {
    const Output* output = reading != nullptr ? reading->output(query.text("name")) : nullptr;
    if (output == nullptr) {
        throw Refusal{404, say("this has no pages")};
    }
    return *output;
}

void refuse_pdf_if_broken(const Reading& reading) {
    if (reading.problems.has(Severity::error)) {
        throw Refusal{409, say("there is no PDF while the game has an error")};
    }
}

} // namespace

Reply get_outputs(Studio& studio, const Query& query) {
    return from_shown(studio, query, [&](const Snapshot& now) {
        PageJson all = PageJson::array();
        const Plan* plan = now.shown ? now.shown->plan({}) : nullptr;
        for (std::size_t n = 0; plan != nullptr && n < plan->outputs.size(); ++n) {
            const Output& output = plan->outputs[n];
            all.push_back({{"name", output.name},
                           {"title", output.title},
                           {"pages", page_count(output.sections)},
                           {"parts", output.parts}});
        }
        return json_reply(all);
    });
}

Reply get_pages(Studio& studio, const Query& query) {
    return from_shown(studio, query, [&](const Snapshot& now) {
        return json_reply(page_count(output_asked(query, now.shown.get()).sections));
    });
}

Reply get_page(Studio& studio, const Query& query) {
    constexpr double usual_pixels = 1500;
    return from_shown(studio, query, [&](const Snapshot& now) {
        const Sections& sections = output_asked(query, now.shown.get()).sections;
        const Page page = draw_page(sections, std::min(query.index("page"), page_count(sections) - 1));
        return Reply{"image/png",
                     png_of(page, dpi_for(page, query.has("pixels") ? query.number("pixels") : usual_pixels))};
    });
}

// As in a build, the file is of the game as it is now, or there is none.
Reply get_pdf(Studio& studio, const Query& query) {
    const Snapshot now = studio.snapshot(query);
    Reading& reading = *now.latest;
    reading.check_all();
    refuse_pdf_if_broken(reading);
    const Output& output = output_asked(query, &reading);
    std::string pdf = pdf_of(output, output.workshop->game().language, usual_dpi);
    refuse_pdf_if_broken(reading);
    return {"application/pdf", std::move(pdf), {{"X-Broken", "0"}}};
}

} // namespace pb
