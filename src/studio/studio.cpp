#include "studio/studio.h"

namespace pb {
namespace {

bool shows_errors(const Snapshot& now) { return !now.shown || now.shown->problems.has(Severity::error); }

} // namespace

Snapshot Studio::snapshot(const Query& query) {
    const Strings flags = query.has("flags") ? flags_in(parse_request(query.text("flags"))) : Strings{};
    Snapshot now = session.current({shelf.game(query.index("game")), query.text("lang"), query.text("paper"),
                                    query.text("ink"), query.text("theme"), flags});
    if (query.has("latest") && now.latest->game) {
        now.shown = now.latest;
    }
    return now;
}

Reply from_shown(Studio& studio, const Query& query, const std::function<Reply(const Snapshot&)>& make) {
    Snapshot now = studio.snapshot(query);
    Reply reply = make(now);
    if (const Snapshot later = shows_errors(now) ? studio.snapshot(query) : now; later.shown != now.shown) {
        now = later;
        reply = make(now);
    }
    reply.headers["X-Broken"] = shows_errors(now) ? "1" : "0";
    return reply;
}

const Component& component_named(const std::string& name, const Snapshot& snapshot) {
    const Component* component =
        snapshot.shown && snapshot.shown->game ? snapshot.shown->game->component(name) : nullptr;
    if (component == nullptr) {
        throw Refusal{404, say("there is no such component")};
    }
    return *component;
}

const Component& component_asked(const Query& query, const Snapshot& snapshot) {
    return component_named(query.text("name"), snapshot);
}

const Board& board_of(const Component& component) {
    const auto* board = std::get_if<Board>(&component.content);
    if (board == nullptr || board->cells.empty()) {
        throw Refusal{404, say("there is no such board")};
    }
    return *board;
}

const Workshop& workshop_of(Reading& reading) {
    if (!reading.workshop) {
        throw Refusal{404, say("the game cannot be read")};
    }
    return *reading.workshop;
}

int dpi_for(const Page& page, double pixels) {
    constexpr double fewest = 100;
    constexpr double most = 5000;
    const double longer = std::max(page.size.width, page.size.height);
    return std::max(1, static_cast<int>(std::clamp(pixels, fewest, most) / longer * mm_per_inch));
}

} // namespace pb
