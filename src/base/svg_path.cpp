#include "base/path.h"

#include <charconv>

namespace pb {
namespace {

/// Turns SVG's end-point form of an elliptical arc into curves (SVG 1.1, appendix F.6).
void add_arc(Path& path, Point from, Point to, Point radii, double tilt, bool large, bool clockwise) {
    if (radii.x == 0 || radii.y == 0 || from == to) {
        path.line_to(to);
        return;
    }
    const Transform from_circle = Transform::rotate(tilt) * Transform{std::abs(radii.x), 0, 0, std::abs(radii.y), 0, 0};
    const Point a = from_circle.inverse()(from);
    const Point b = from_circle.inverse()(to);
    const double half = distance(a, b) / 2;
    const double radius = std::max(1.0, half);
    const double rise = std::sqrt(radius * radius - half * half) * (large == clockwise ? -1 : 1);
    const Point centre = between(a, b) + right_of(unit(b - a)) * rise;
    const double start = angle_of(a - centre);
    const double sweep = std::fmod(angle_of(b - centre) - start + 720, 360) - (clockwise ? 0 : 360);
    if (!std::isfinite(sweep)) {
        path.line_to(to);
        return;
    }
    Path arc = Path().arc(centre, radius, start, start + sweep).transformed(from_circle);
    arc.verbs.front() = Path::Verb::line;
    path.add(arc);
}

class PathReader {
public:
    explicit PathReader(std::string_view data) : rest_(data) {}

    std::optional<Path> read() {
        char command = 0;
        while (skip_separators() && valid_) {
            if (rest_.front() >= 'A') {
                command = rest_.front();
                rest_.remove_prefix(1);
            } else if (command == 'M' || command == 'm') {
                command = command == 'M' ? 'L' : 'l';
            } else if (command == 'Z' || command == 'z') {
                return std::nullopt;
            }
            obey(command);
        }
        return valid_ ? std::optional(path_) : std::nullopt;
    }

private:
    bool skip_separators() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n,"), rest_.size()));
        return !rest_.empty();
    }

    double number() {
        if (skip_separators() && rest_.front() == '+') {
            rest_.remove_prefix(1);
        }
        double value = 0;
        const auto [end, fault] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        valid_ = valid_ && fault == std::errc() && std::abs(value) < 1e9;
        rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
        return valid_ ? value : 0;
    }

    bool flag() {
        valid_ = valid_ && skip_separators() && (rest_.front() == '0' || rest_.front() == '1');
        const bool set = valid_ && rest_.front() == '1';
        rest_.remove_prefix(valid_ ? 1 : 0);
        return set;
    }

    Point pair(Point origin) { return origin + Point{number(), number()}; }

    void obey(char command) {
        const Point origin = command >= 'a' ? at_ : Point{};
        const char kind = command >= 'a' ? static_cast<char>(command - 'a' + 'A') : command;
        if (kind != 'M' && path_.empty()) {
            valid_ = false;
            return;
        }
        if (kind != 'M' && path_.verbs.back() == Path::Verb::close) {
            path_.move_to(at_);
        }
        if (kind == 'M') {
            path_.move_to(start_ = at_ = pair(origin));
        } else if (kind == 'Z') {
            path_.close();
            at_ = start_;
        } else if (kind == 'L') {
            path_.line_to(at_ = pair(origin));
        } else if (kind == 'H') {
            path_.line_to(at_ = {origin.x + number(), at_.y});
        } else if (kind == 'V') {
            path_.line_to(at_ = {at_.x, origin.y + number()});
        } else if (kind == 'C' || kind == 'S') {
            const Point leave = kind == 'C' ? pair(origin) : mirrored_handle("CS");
            handle_ = pair(origin);
            path_.curve_to(leave, handle_, at_ = pair(origin));
        } else if (kind == 'Q' || kind == 'T') {
            handle_ = kind == 'Q' ? pair(origin) : mirrored_handle("QT");
            const Point to = pair(origin);
            path_.curve_to(between(at_, handle_, 2.0 / 3), between(to, handle_, 2.0 / 3), to);
            at_ = to;
        } else if (kind == 'A') {
            const Point radii = pair({});
            const double tilt = number();
            const bool large = flag();
            const bool clockwise = flag();
            const Point to = pair(origin);
            add_arc(path_, at_, to, radii, tilt, large, clockwise);
            at_ = to;
        } else {
            valid_ = false;
        }
        previous_ = kind;
    }

    [[nodiscard]] Point mirrored_handle(std::string_view after) const {
        return after.find(previous_) == std::string_view::npos ? at_ : at_ * 2 - handle_;
    }

    std::string_view rest_;
    Path path_;
    Point at_;
    Point start_;
    Point handle_;
    char previous_ = ' ';
    bool valid_ = true;
};

} // namespace

std::optional<Path> parse_svg_path(std::string_view data) { return PathReader(data).read(); }

} // namespace pb
