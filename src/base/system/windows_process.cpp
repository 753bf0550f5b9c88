// The process and its surroundings on Windows.
#include <winsock2.h> // it must come before windows.h

#include "base/address.h"
#include "base/system/windows_handle.h"

#include <algorithm>
#include <glib.h>
#include <objbase.h>
#include <shellapi.h>
#include <sstream>

namespace pb {
namespace {

/// A console takes UTF-16, whatever its code page. A file or a pipe gets the same bytes as on Linux.
class StandardBuffer : public std::stringbuf {
public:
    explicit StandardBuffer(DWORD stream) : handle_(GetStdHandle(stream)) {}

protected:
    int sync() override {
        const std::string text = str();
        str("");
        DWORD mode = 0;
        DWORD written = 0;
        if (GetConsoleMode(handle_, &mode) == 0) {
            const auto size = static_cast<DWORD>(text.size());
            return size == 0 || WriteFile(handle_, text.data(), size, &written, nullptr) != 0 ? 0 : -1;
        }
        std::wstring wide(text.size(), L'\0');
        const int size = MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), wide.data(),
                                             static_cast<int>(wide.size()));
        return WriteConsoleW(handle_, wide.data(), static_cast<DWORD>(size), &written, nullptr) != 0 ? 0 : -1;
    }

private:
    HANDLE handle_;
};

class StandardStream : public std::ostream {
public:
    explicit StandardStream(DWORD stream) : std::ostream(nullptr), buffer_(stream) {
        rdbuf(&buffer_);
        setf(unitbuf);
    }

private:
    StandardBuffer buffer_;
};

} // namespace

/// Those of `main` are in the system's code page.
Strings program_arguments(int /*count*/, char** /*arguments*/) {
    const Handle<char*, g_strfreev> all(g_win32_get_command_line());
    const guint count = g_strv_length(all.get());
    Strings arguments(all.get() + std::min(count, 1U), all.get() + count);
    // By Windows's rule, "my game\" ends in a quotation mark. PowerShell completes a folder's name that way.
    if (!arguments.empty() && arguments.back().ends_with('"') && std::ranges::count(arguments.back(), '"') == 1) {
        arguments.back().back() = '\\';
    }
    return arguments;
}

fs::path program_path() {
    constexpr DWORD longest = 32768;
    std::wstring path(longest, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longest));
    return path;
}

fs::path cache_folder() { return to_path(g_get_user_data_dir()) / "Punchboard/cache"; }

std::size_t core_count() { return g_get_num_processors(); }

int process_id() { return static_cast<int>(GetCurrentProcessId()); }

bool is_running(int process) {
    const SystemHandle opened(OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process)));
    return opened ? WaitForSingleObject(opened.get(), 0) == WAIT_TIMEOUT : GetLastError() == ERROR_ACCESS_DENIED;
}

std::unique_ptr<std::ostream> standard_output() { return std::make_unique<StandardStream>(STD_OUTPUT_HANDLE); }

std::unique_ptr<std::ostream> standard_error() { return std::make_unique<StandardStream>(STD_ERROR_HANDLE); }

/// A console is one only once it has been told to follow a terminal's codes.
bool standard_error_is_terminal() {
    HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) != 0 &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

void keep_port_unshared(std::intptr_t socket) {
    const BOOL yes = TRUE;
    setsockopt(static_cast<SOCKET>(socket), SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char*>(&yes),
               sizeof yes);
}

bool open_outside(const std::string& target) {
    const fs::path opened = is_address(target) ? to_path(target) : absolute_path(to_path(target));
    const fs::path elsewhere = absolute_path(to_path(g_get_tmp_dir()));
    SHELLEXECUTEINFOW request{};
    request.cbSize = sizeof request;
    request.fMask = SEE_MASK_NOASYNC; // the program may end at once
    request.lpFile = opened.c_str();
    request.lpDirectory = elsewhere.c_str(); // or the browser would hold the pen drive that this runs from
    request.nShow = SW_SHOWNORMAL;
    const bool has_com = SUCCEEDED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE));
    const bool started = ShellExecuteExW(&request) != 0;
    if (has_com) {
        CoUninitialize();
    }
    return started;
}

} // namespace pb
