#include "impose/flow.h"

#include <algorithm>
#include <deque>
#include <numeric>

namespace pb {
namespace {

constexpr double tolerance = 1e-6;

/// One stretch of columns, between wide items.
struct Stretch {
    std::vector<Spot> spots;
    std::size_t taken = 0;
    std::deque<std::size_t> waiting; ///< floats that found no room
    double height = 0;
};

class Flow {
public:
    Flow(const std::vector<FlowItem>& items, int columns, double height)
        : items_(&items), columns_(columns), height_(height), queue_(items.size()) {
        std::iota(queue_.begin(), queue_.end(), 0);
    }

    std::vector<std::vector<Spot>> run() {
        std::vector<std::vector<Spot>> pages;
        while (!queue_.empty() || !waiting_.empty() || !waiting_wide_.empty()) {
            page_.clear();
            y_ = 0;
            queue_.insert(queue_.begin(), waiting_wide_.begin(), waiting_wide_.end());
            waiting_wide_.clear();
            while ((!queue_.empty() || !waiting_.empty()) &&
                   (waiting_.empty() && is_wide(queue_.front()) ? add_wide() : add_band())) {
            }
            pages.push_back(page_);
        }
        return pages;
    }

private:
    [[nodiscard]] const FlowItem& item(std::size_t index) const { return (*items_)[index]; }
    [[nodiscard]] bool is_wide(std::size_t index) const { return item(index).wide && columns_ > 1; }

    /// How many items from `at` stay together, and the room that they need.
    [[nodiscard]] std::pair<std::size_t, double> group_at(std::size_t at, std::size_t end) const {
        std::size_t last = at;
        double height = item(queue_[at]).height;
        for (; last + 1 < end && item(queue_[last]).keep; ++last) {
            height += item(queue_[last + 1]).gap + item(queue_[last + 1]).height;
        }
        return {last - at + 1, height};
    }

    /// False once the page is full.
    bool add_wide() {
        const FlowItem& next = item(queue_.front());
        if (!page_.empty() && (next.before == FlowItem::Break::page ||
                               y_ + next.gap + group_at(0, queue_.size()).second > height_ + tolerance)) {
            return false;
        }
        const double top = page_.empty() ? next.header : y_ + next.gap;
        page_.push_back({queue_.front(), 0, top, page_.empty() && next.header > 0});
        y_ = top + next.height;
        queue_.pop_front();
        return true;
    }

    void fill_column(Stretch& band, int column, std::size_t end, double room, bool force) const {
        double y = 0;
        bool empty = true;
        const auto lead = [&](std::size_t index) { return empty ? item(index).header : item(index).gap; };
        const auto put = [&](std::size_t index) {
            band.spots.push_back({index, column, y + lead(index), empty && item(index).header > 0});
            y += lead(index) + item(index).height;
            band.height = std::max(band.height, y);
            empty = false;
        };
        const auto put_waiting = [&] {
            for (; !band.waiting.empty() &&
                   ((empty && force) ||
                    y + lead(band.waiting.front()) + item(band.waiting.front()).height <= room + tolerance);
                 band.waiting.pop_front()) {
                put(band.waiting.front());
            }
        };
        // A table that runs on from the last column ends before any float.
        const auto within_table = [&] { return band.taken < end && item(queue_[band.taken]).header > 0; };
        bool floats_wait = within_table();
        if (!floats_wait) {
            put_waiting();
        }
        while (band.taken < end && (empty || item(queue_[band.taken]).before == FlowItem::Break::none)) {
            const std::size_t index = queue_[band.taken];
            const auto [count, height] = group_at(band.taken, end);
            const bool fits = y + lead(index) + height <= room + tolerance;
            if (item(index).floats && !empty && (!fits || !band.waiting.empty()) && band.taken + 1 < end) {
                band.waiting.push_back(queue_[band.taken++]);
                continue;
            }
            // What no column could hold whole is broken where it must be.
            const bool broken =
                !fits && ((empty && force) || (height > height_ && y + lead(index) + item(index).height <= room));
            if (!fits && !broken) {
                return;
            }
            for (std::size_t n = 0; n < (fits ? count : 1); ++n) {
                put(queue_[band.taken++]);
            }
            if (floats_wait && !within_table()) {
                floats_wait = false;
                put_waiting();
            }
        }
    }

    [[nodiscard]] Stretch fill(std::size_t end, double room, bool force) const {
        Stretch band{{}, 0, waiting_};
        for (int column = 0; column < columns_; ++column) {
            fill_column(band, column, end, room, force);
        }
        return band;
    }

    /// Where the next band must stop. No page holds more than this many lines.
    [[nodiscard]] std::size_t band_end() const {
        constexpr std::size_t most = 3000;
        std::size_t end = 0;
        while (end < std::min(queue_.size(), most) && !is_wide(queue_[end]) &&
               (item(queue_[end]).before != FlowItem::Break::page || (end == 0 && waiting_.empty()))) {
            ++end;
        }
        return end;
    }

    bool add_band() {
        if (!page_.empty() && waiting_.empty() && item(queue_.front()).before == FlowItem::Break::page) {
            return false;
        }
        const std::size_t end = band_end();
        const FlowItem& first = item(waiting_.empty() ? queue_.front() : waiting_.front());
        const double top =
            page_.empty() ? 0 : y_ + std::max(first.gap, std::min(5.0, item(page_.back().item).height / 4));
        const auto is_whole = [&](const Stretch& band) { return band.taken == end && band.waiting.empty(); };
        Stretch band = fill(end, height_ - top, page_.empty());
        for (int tenths = 0; is_whole(band) && columns_ > 1 && tenths < band.height * 10; tenths += 5) {
            if (Stretch shorter = fill(end, tenths / 10.0, false); is_whole(shorter)) {
                band = std::move(shorter);
                break;
            }
        }
        if (is_whole(band) && end + 1 < queue_.size() && is_wide(queue_[end]) && item(queue_[end]).floats &&
            item(queue_[end]).before == FlowItem::Break::none &&
            (!waiting_wide_.empty() ||
             top + band.height + item(queue_[end]).gap + item(queue_[end]).height > height_ + tolerance)) {
            waiting_wide_.push_back(queue_[end]); // it opens the next page, and the text after it fills this one
            queue_.erase(queue_.begin() + static_cast<long>(end));
            return true;
        }
        for (Spot spot : band.spots) {
            spot.y += top;
            page_.push_back(spot);
        }
        y_ = top + band.height;
        waiting_ = band.waiting;
        queue_.erase(queue_.begin(), queue_.begin() + static_cast<long>(band.taken));
        return is_whole(band);
    }

    const std::vector<FlowItem>* items_;
    int columns_;
    double height_;
    std::deque<std::size_t> queue_;
    std::deque<std::size_t> waiting_;
    std::vector<std::size_t> waiting_wide_;
    std::vector<Spot> page_;
    double y_ = 0;
};

} // namespace

std::vector<std::vector<Spot>> flow(const std::vector<FlowItem>& items, int columns, double height) {
    return Flow(items, columns, height).run();
}

std::vector<std::vector<std::size_t>> booklet_sides(std::size_t pages) {
    std::vector<std::vector<std::size_t>> sides;
    for (std::size_t n = 0; n < pages / 2; ++n) {
        sides.push_back(n % 2 == 0 ? std::vector{pages - 1 - n, n} : std::vector{n, pages - 1 - n});
    }
    return sides;
}

std::vector<std::vector<std::size_t>> leaflet_sides() { return {{4, 5, 0}, {1, 2, 3}}; }

} // namespace pb
