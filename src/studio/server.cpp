// The routes' addresses, and who may use them.
#include "studio/server.h"

#include "base/limits.h"
#include "commands/report.h"
#include "input/catalogue.h"
#include "studio/file_names.h"

#include <httplib.h>

#include <random>

namespace pb {
namespace {

using httplib::Request;
using httplib::Response;
using Routes = std::initializer_list<std::pair<const char*, Route*>>;

const Routes reading_routes{
    {"games", get_games},       {"home", get_home},   {"cover", get_cover},       {"state", get_state},
    {"problems", get_problems}, {"wait", get_wait},   {"board", get_board},       {"piece", get_piece},
    {"layers", get_layers},     {"face", get_face},   {"outputs", get_outputs},   {"pages", get_pages},
    {"page", get_page},         {"pdf", get_pdf},     {"settings", get_settings}, {"options", get_options},
    {"table", get_table},       {"files", get_files}, {"text", get_text},         {"art", get_art},
    {"history", get_history},   {"run", get_run},     {"printed", get_printed},   {"playtest", get_playtest},
    {"alive", get_alive}};
const Routes posted_routes{
    {"map", post_map},       {"save", post_save}, {"edit", post_edit},    {"undo", post_undo}, {"redo", post_redo},
    {"upload", post_upload}, {"open", post_open}, {"new", post_new},      {"run", post_run},   {"cancel", post_cancel},
    {"pieces", post_pieces}, {"quit", post_quit}, {"manual", post_manual}};

/// The text editor and the grid write their own styles.
constexpr const char* page_policy =
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:; frame-ancestors 'none'";
/// Anything else may be a stranger's file, so even opened by itself it runs no script.
constexpr const char* answer_policy =
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

std::string new_token() {
    std::random_device device;
    std::string token;
    for (int n = 0; n < 6; ++n) {
        token += std::to_string(device());
    }
    return token;
}

Reply refusal_reply(std::string words, bool stale = false) {
    return {"text/plain; charset=utf-8", std::move(words), {{"X-Stale", stale ? "1" : "0"}}};
}

/// With its HTTP status.
std::pair<int, Reply> answer_or_refusal(const std::function<Reply()>& answer, const Catalogue& messages) {
    try {
        return {200, answer()};
    } catch (const Refusal& refusal) {
        return {refusal.status, refusal_reply(in_words(refusal.message, messages), refusal.stale)};
    } catch (const EditRefusal& refusal) {
        return {409, refusal_reply(in_words(refusal.message, messages), refusal.stale)};
    } catch (const Failure& failure) {
        return {400, refusal_reply(in_words(failure.problem(), messages))};
    } catch (const WriteFault& fault) {
        return {409, refusal_reply(in_words(cannot_write(fault), messages))};
    } catch (const PageJson::exception&) {
        return {400, refusal_reply(in_words(request_not_understood().message, messages))};
    } catch (const std::bad_alloc&) {
        return {500, refusal_reply(in_words(out_of_memory({}), messages))};
    } catch (const std::exception& fault) {
        return {500, refusal_reply(fault.what())};
    }
}

class Server {
public:
    Server(Studio& studio, Catalogue messages) : studio_(studio), usual_messages_(std::move(messages)) {
        for (const std::string& language : catalogue_languages(studio.job.share / "messages")) {
            messages_[language] = read_catalogue(studio.job.share / "messages", language);
        }
        // The library's own choice would let a second studio share a busy port without a word.
        server_.set_socket_options([](socket_t socket) { keep_port_unshared(socket); });
        server_.new_task_queue = [] { return new httplib::ThreadPool(24); };
        server_.set_tcp_nodelay(true);
        server_.set_keep_alive_max_count(1000);
        server_.set_payload_max_length(limits::file_bytes);
        server_.set_default_headers({{"Cache-Control", "no-store"}, {"X-Content-Type-Options", "nosniff"}});
        server_.set_pre_routing_handler([this](const Request& request, Response& response) {
            // Packing an answer for a browser on the same machine takes many times as long as sending it.
            const_cast<Request&>(request).headers.erase("Accept-Encoding");
            response.status = is_ours(request) ? response.status : 403;
            return response.status == 403 ? httplib::Server::HandlerResponse::Handled
                                          : httplib::Server::HandlerResponse::Unhandled;
        });
        server_.Get(R"(/([A-Za-z0-9-]+\.(js|css|json|txt))?)", [this](const Request& request, Response& response) {
            send(answer_or_refusal([&] { return part_of_page(request.path); }, usual_messages_), page_policy, response);
        });
        for (const auto& [name, route] : reading_routes) {
            server_.Get(std::string("/api/") + name, handler(route));
        }
        for (const auto& [name, route] : posted_routes) {
            server_.Post(std::string("/api/") + name, handler(route));
        }
    }

    /// False if the port is taken.
    bool bind(int port) {
        if (port == 0) {
            port_ = server_.bind_to_any_port("127.0.0.1");
        } else {
            port_ = server_.bind_to_port("127.0.0.1", port) ? port : -1;
        }
        return port_ > 0;
    }
    [[nodiscard]] int port() const { return port_; }
    bool serve() { return server_.listen_after_bind(); }
    bool serve_until(const std::function<bool(Lifetime&)>& is_over) {
        const std::jthread watch([&](const std::stop_token& served) {
            while (!served.stop_requested() && !(server_.is_running() && is_over(studio_.lifetime))) {
                std::this_thread::sleep_for(Lifetime::between_looks);
            }
            server_.stop();
        });
        return serve();
    }

private:
    /// Another site may reach this port through the user's browser, or by a name of its own that points here.
    [[nodiscard]] bool is_ours(const Request& request) const {
        const std::string host = request.get_header_value("Host");
        const bool local = host == "127.0.0.1:" + std::to_string(port_) || host == "localhost:" + std::to_string(port_);
        const bool same_origin =
            !request.has_header("Origin") || request.get_header_value("Origin") == "http://" + host;
        return local && same_origin &&
               (request.method == "GET" || request.method == "HEAD" || request.get_header_value("X-Token") == token_);
    }

    static void send(std::pair<int, Reply>&& answer, const char* policy, Response& response) {
        auto& [status, reply] = answer;
        response.status = status;
        response.body = std::move(reply.body);
        response.set_header("Content-Type", reply.type);
        response.set_header("Content-Security-Policy", policy);
        for (const auto& [name, value] : reply.headers) {
            response.set_header(name, value);
        }
    }

    [[nodiscard]] Reply part_of_page(const std::string& address) const {
        const fs::path file = studio_.job.share / "web" / to_path(address == "/" ? "index.html" : address.substr(1));
        auto bytes = file_contents(file);
        if (!bytes) {
            throw Refusal{404, say("there is no such file")};
        }
        return {media_type_of(file), address == "/" ? replaced(*bytes, "@TOKEN@", token_) : std::move(*bytes)};
    }

    httplib::Server::Handler handler(Route* route) {
        return [this, route](const Request& request, Response& response) {
            studio_.lifetime.note_request();
            const auto asked = messages_.find(request.get_param_value("messages"));
            const Query query{{request.params.begin(), request.params.end()},
                              request.body,
                              asked == messages_.end() ? usual_messages_ : asked->second};
            send(answer_or_refusal([&] { return route(studio_, query); }, query.messages), answer_policy, response);
        };
    }

    Studio& studio_;
    Catalogue usual_messages_;
    std::map<std::string, Catalogue> messages_;
    std::string token_ = new_token();
    httplib::Server server_;
    int port_ = 0;
};

/// Null if the port is taken. In newer versions of the library, a server that has failed to bind cannot try again.
std::unique_ptr<Server> server_on(int port, Studio& studio, const Catalogue& messages) {
    auto server = std::make_unique<Server>(studio, messages);
    return server->bind(port) ? std::move(server) : nullptr;
}

/// Reports a port that cannot be had.
std::unique_ptr<Server> take_port(Studio& studio, const Catalogue& messages, Problems& problems) {
    constexpr int usual_port = 8731;
    const int asked = studio.job.port;
    const bool any_will_do = asked < 0;
    std::unique_ptr<Server> server = server_on(any_will_do ? usual_port : asked, studio, messages);
    if (!server && any_will_do) {
        server = server_on(0, studio, messages);
    }
    if (!server) {
        problems.error("busy-port", {make_source("--port", std::to_string(asked))},
                       say("this port is in use, or may not be used"),
                       say("choose another, or --port 0 for any that is free"));
    }
    return server;
}

} // namespace

int serve_studio(const Job& job, const Host& host, const Catalogue& messages) {
    Problems problems;
    Studio studio(job, problems);
    studio.may_quit = static_cast<bool>(host.is_over);
    const bool has_anything = studio.shelf.folder() || !studio.shelf.games().empty();
    const auto server = has_anything ? take_port(studio, messages, problems) : nullptr;
    host.tell(problems.sorted());
    if (!server) {
        return exit_problem;
    }
    host.listening("http://127.0.0.1:" + std::to_string(server->port()) + "/");
    return (host.is_over ? server->serve_until(host.is_over) : server->serve()) ? exit_done : exit_problem;
}

} // namespace pb
