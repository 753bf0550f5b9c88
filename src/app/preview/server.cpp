// `preview`: the routes, and who may use them.
#include "app/preview/answers.h"

#include "app/report.h"
#include "base/quantity.h"
#include "edit/refusal.h"

#include <httplib.h>
#include <nlohmann/json.hpp>

#include <random>

namespace pb {
namespace {

using httplib::Request;
using httplib::Response;
constexpr const char* json_type = "application/json";

std::string new_token() {
    std::random_device device;
    std::string token;
    for (int n = 0; n < 6; ++n) {
        token += std::to_string(device());
    }
    return token;
}

std::string media_type_of(const std::string& name) {
    if (name.ends_with(".js")) {
        return "text/javascript";
    }
    return name.ends_with(".css") ? "text/css" : "text/html";
}

double number_in(const Request& request, const char* key) {
    return std::clamp(parse_number(request.get_param_value(key)).value_or(0), 0.0, 1e9);
}
std::size_t index_in(const Request& request, const char* key) {
    return static_cast<std::size_t>(number_in(request, key));
}

Strokes strokes_in(const Request& request) {
    Strokes strokes;
    for (const std::string& line : split(request.body, '\n')) {
        if (const std::size_t space = line.find(' '); space != std::string::npos) {
            strokes[line.substr(0, space)] = line.substr(space + 1);
        }
    }
    return strokes;
}

const Component& component_asked(const Request& request, const Snapshot& now) {
    const Component* component =
        now.shown && now.shown->game ? now.shown->game->component(request.get_param_value("name")) : nullptr;
    if (component == nullptr) {
        throw Refusal{404, say("there is no such component")};
    }
    return *component;
}

bool shows_errors(const Snapshot& now) { return !now.shown || now.shown->problems.has(Severity::error); }

void tell_if_broken(const Snapshot& now, Response& response) {
    response.set_header("X-Broken", shows_errors(now) ? "1" : "0");
}

void refuse_pdf_if_broken(const Reading& reading) {
    if (reading.problems.has(Severity::error)) {
        throw Refusal{409, say("there is no PDF while the game has an error")};
    }
}

const Output& output_asked(const Request& request, Reading* reading) {
    const Output* output = reading != nullptr ? reading->output(request.get_param_value("name")) : nullptr;
    if (output == nullptr) {
        throw Refusal{404, say("this has no pages")};
    }
    return *output;
}

class Preview {
public:
    Preview(const Job& job, std::vector<fs::path> games, Catalogue messages)
        : share_(job.share), messages_(std::move(messages)), games_(std::move(games)), session_(job) {
        // The library's own choice would let a second preview share a busy port without a word.
        server_.set_socket_options([](socket_t socket) { keep_port_unshared(socket); });
        server_.new_task_queue = [] { return new httplib::ThreadPool(24); };
        server_.set_tcp_nodelay(true);
        server_.set_keep_alive_max_count(1000);
        server_.set_payload_max_length(std::size_t{8} << 20U);
        server_.set_default_headers(
            {{"Cache-Control", "no-store"},
             {"X-Content-Type-Options", "nosniff"},
             {"Content-Security-Policy", "default-src 'self'; img-src 'self' blob: data:; frame-ancestors 'none'"}});
        server_.set_pre_routing_handler([this](const Request& request, Response& response) {
            // Packing an answer for a browser on the same machine takes many times as long as sending it.
            const_cast<Request&>(request).headers.erase("Accept-Encoding");
            response.status = is_ours(request) ? response.status : 403;
            return response.status == 403 ? httplib::Server::HandlerResponse::Handled
                                          : httplib::Server::HandlerResponse::Unhandled;
        });
        add_page_routes();
        add_game_routes();
        add_picture_routes();
    }

    /// The port, or nothing if it is taken.
    std::optional<int> bind(int port) {
        if (port == 0) {
            port_ = server_.bind_to_any_port("127.0.0.1");
        } else {
            port_ = server_.bind_to_port("127.0.0.1", port) ? port : -1;
        }
        return port_ > 0 ? std::optional(port_) : std::nullopt;
    }
    bool serve() { return server_.listen_after_bind(); }

private:
    using Answer = std::function<void(const Request&, Response&)>;

    /// Another site may reach this port through the user's browser, or by a name of its own that points here.
    [[nodiscard]] bool is_ours(const Request& request) const {
        const std::string host = request.get_header_value("Host");
        const bool local = host == "127.0.0.1:" + std::to_string(port_) || host == "localhost:" + std::to_string(port_);
        const bool same_origin =
            !request.has_header("Origin") || request.get_header_value("Origin") == "http://" + host;
        return local && same_origin &&
               (request.method == "GET" || request.method == "HEAD" || request.get_header_value("X-Token") == token_);
    }

    [[nodiscard]] Answer guarded(Answer answer) const {
        return [this, answer = std::move(answer)](const Request& request, Response& response) {
            try {
                answer(request, response);
            } catch (const Refusal& refusal) {
                response.status = refusal.status;
                response.set_header("X-Stale", refusal.stale ? "1" : "0");
                response.set_content(in_words(refusal.message, messages_), "text/plain; charset=utf-8");
            } catch (const EditRefusal& refusal) {
                response.status = 409;
                response.set_header("X-Stale", refusal.stale ? "1" : "0");
                response.set_content(in_words(refusal.message, messages_), "text/plain; charset=utf-8");
            } catch (const std::bad_alloc&) {
                response.status = 500;
                response.set_content(in_words(out_of_memory({}), messages_), "text/plain; charset=utf-8");
            } catch (const std::exception& fault) {
                response.status = 500;
                response.set_content(fault.what(), "text/plain; charset=utf-8");
            }
        };
    }

    Snapshot snapshot(const Request& request) {
        if (index_in(request, "game") >= games_.size()) {
            throw Refusal{404, say("there is no such game")};
        }
        return session_.current({games_[index_in(request, "game")], request.get_param_value("lang"),
                                 request.get_param_value("paper"), request.get_param_value("ink"),
                                 request.get_param_value("theme")});
    }

    /// An answer from the reading that is shown. If making it shows an error there, it is made again from the last good
    /// reading; if there is none, the page is told.
    Answer from_shown(const std::function<void(const Request&, Response&, const Snapshot&)>& answer) {
        return guarded([this, answer](const Request& request, Response& response) {
            const httplib::Headers usual = response.headers;
            Snapshot now = snapshot(request);
            answer(request, response, now);
            if (const Snapshot later = shows_errors(now) ? snapshot(request) : now; later.shown != now.shown) {
                now = later;
                response.headers = usual;
                answer(request, response, now);
            }
            tell_if_broken(now, response);
        });
    }

    Answer about_component(const char* type,
                           const std::function<std::string(const Request&, const Component&, Reading&)>& make) {
        return from_shown([type, make](const Request& request, Response& response, const Snapshot& now) {
            const Component& component = component_asked(request, now);
            response.set_content(make(request, component, *now.shown), type);
        });
    }

    void add_page_routes() {
        server_.Get(R"(/([a-z-]+\.(js|css))?)", guarded([this](const Request& request, Response& response) {
                        const std::string name = request.path == "/" ? "index.html" : request.path.substr(1);
                        const auto bytes = file_contents(share_ / "web" / to_path(name));
                        if (!bytes) {
                            throw Refusal{404, say("there is no such file")};
                        }
                        response.set_content(replaced(*bytes, "@TOKEN@", token_),
                                             media_type_of(name) + "; charset=utf-8");
                    }));
        server_.Get(
            "/api/games", guarded([this](const Request&, Response& response) {
                Strings names;
                for (const fs::path& file : games_) {
                    const fs::path named = file.filename() == "game.toml" ? absolute_path(file).parent_path() : file;
                    names.push_back(to_text(named.filename()));
                }
                response.set_content(
                    nlohmann::json(names).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace), json_type);
            }));
    }

    void add_game_routes() {
        server_.Get("/api/state", guarded([this](const Request& request, Response& response) {
                        response.set_content(state_json(snapshot(request)), json_type);
                    }));
        server_.Get("/api/problems", guarded([this](const Request& request, Response& response) {
                        response.set_content(preview_problems_json(*snapshot(request).latest, messages_), json_type);
                        tell_if_broken(snapshot(request), response);
                    }));
        server_.Get("/api/wait", guarded([this](const Request& request, Response& response) {
                        const auto known = static_cast<int>(number_in(request, "version"));
                        for (int n = 0; n < 300 && snapshot(request).version == known; ++n) {
                            std::this_thread::sleep_for(std::chrono::milliseconds(8));
                        }
                        response.set_content(std::to_string(snapshot(request).version), json_type);
                    }));
        server_.Get("/api/board", from_shown([](const Request& request, Response& response, const Snapshot& now) {
                        response.set_content(board_json(component_asked(request, now), now), json_type);
                    }));
        server_.Get("/api/layers", about_component(json_type, [](const Request& request, const Component& component,
                                                                 Reading& reading) {
                        return layers_json(component, index_in(request, "row"), request.has_param("back"), reading);
                    }));
        server_.Post("/api/save", guarded([this](const Request& request, Response& response) {
                         const std::scoped_lock lock(saving_);
                         const Snapshot now = snapshot(request);
                         save_terrain(component_asked(request, now), strokes_in(request),
                                      request.get_param_value("stamp"), now);
                         response.set_content("true", json_type);
                         tell_if_broken(now, response);
                     }));
    }

    void add_picture_routes() {
        server_.Get("/api/piece", about_component("image/svg+xml", [](const Request& request,
                                                                      const Component& component, Reading& reading) {
                        return piece_svg(component, index_in(request, "row"), request.has_param("back"),
                                         std::min(10.0, number_in(request, "bleed")), reading);
                    }));
        server_.Post("/api/map", from_shown([](const Request& request, Response& response, const Snapshot& now) {
                         const Component& component = component_asked(request, now);
                         Strokes strokes = strokes_in(request);
                         if (request.has_param("repainted")) {
                             strokes.merge(repainted_cells(component, now));
                         }
                         const MapPicture map = map_picture(component, strokes, !request.has_param("bare"),
                                                            number_in(request, "pixels"), *now.shown);
                         response.set_content(map.png, "image/png");
                         response.set_header("X-Measures", map.measures_json);
                     }));
        server_.Get("/api/pages", from_shown([](const Request& request, Response& response, const Snapshot& now) {
                        const Output& output = output_asked(request, now.shown.get());
                        response.set_content(std::to_string(page_count(output.sections)), json_type);
                    }));
        server_.Get(
            "/api/page", from_shown([](const Request& request, Response& response, const Snapshot& now) {
                const Output& output = output_asked(request, now.shown.get());
                const Page page =
                    draw_page(output.sections, std::min(index_in(request, "page"), page_count(output.sections) - 1));
                response.set_content(
                    png_of(page, std::max(1, static_cast<int>(1500 / std::max(page.size.width, page.size.height) *
                                                              mm_per_inch))),
                    "image/png");
            }));
        // As in a build, the file is of the game as it is now, or there is none.
        server_.Get("/api/pdf", guarded([this](const Request& request, Response& response) {
                        const Snapshot now = snapshot(request);
                        now.latest->check_all();
                        refuse_pdf_if_broken(*now.latest);
                        const Output& output = output_asked(request, now.latest.get());
                        const std::string pdf = pdf_of(output, output.workshop->game().language, usual_dpi);
                        refuse_pdf_if_broken(*now.latest);
                        response.set_content(pdf, "application/pdf");
                        tell_if_broken(now, response);
                    }));
    }

    fs::path share_;
    Catalogue messages_;
    std::vector<fs::path> games_;
    Session session_;
    std::string token_ = new_token();
    std::mutex saving_;
    httplib::Server server_;
    int port_ = 0;
};

} // namespace

int preview(const Job& job, const Console& console) {
    constexpr int usual_port = 8731;
    Problems problems;
    std::vector<fs::path> games;
    for (const fs::path& path : job.paths) {
        std::ranges::move(find_games(path, problems), std::back_inserter(games));
    }
    Preview server(job, games, console.messages);
    const bool any_port_will_do = job.port < 0;
    std::optional<int> port;
    if (!games.empty()) {
        port = server.bind(any_port_will_do ? usual_port : job.port);
    }
    if (!port && !games.empty() && any_port_will_do) {
        port = server.bind(0);
    }
    if (!port && !games.empty()) {
        problems.error("busy-port", {make_source("--port", std::to_string(job.port))},
                       say("this port is in use, or may not be used"),
                       say("choose another, or --port 0 for any that is free"));
    }
    print_problems(problems.sorted(), job, console);
    if (!port) {
        return exit_problem;
    }
    const std::string address = "http://127.0.0.1:" + std::to_string(*port) + "/";
    console.out << address << std::endl;
    if (job.open_browser) {
        open_in_browser(address);
    }
    return server.serve() ? exit_done : exit_problem;
}

} // namespace pb
