// Paths on Windows. MinGW's std::filesystem knows neither long paths nor network shares, so it only holds their text.
#include "base/system/windows_handle.h"

#include <algorithm>

namespace pb {
namespace {

constexpr std::wstring_view long_drive = LR"(\\?\)";
constexpr std::wstring_view long_share = LR"(\\?\UNC\)";

bool is_on_share(std::wstring_view path) { return path.size() > 2 && path.find_first_not_of(LR"(\/)") == 2; }

/// From a function that returns the size it needs when it is given too little room. Empty if it fails.
std::wstring text_from(const std::function<DWORD(wchar_t*, DWORD)>& fill) {
    std::wstring text(fill(nullptr, 0), L'\0');
    text.resize(text.empty() ? 0 : fill(text.data(), static_cast<DWORD>(text.size())));
    return text;
}

std::wstring without_long_prefix(std::wstring path) {
    if (path.starts_with(long_share)) {
        return path.replace(0, long_share.size(), LR"(\\)");
    }
    return path.starts_with(long_drive) ? path.substr(long_drive.size()) : path;
}

/// A device's name stays one with any ending. Only some versions of Windows refuse those, but Explorer trips on all.
bool is_forbidden(const fs::path& part) {
    const std::string name = to_text(part);
    const std::string stem = folded(name.substr(0, name.find('.')));
    const bool is_port = stem.size() == 4 && is_one_of(stem.substr(0, 3), "com lpt") && stem[3] > '0' && stem[3] <= '9';
    return is_port || is_one_of(stem, "con prn aux nul conin$ conout$") || std::ranges::any_of(name, [](char byte) {
               return (byte >= 0 && byte < ' ') || std::string_view(R"(<>:"|?*)").find(byte) != std::string_view::npos;
           });
}

/// With links followed, and its letters in their true case. Some virtual drives cannot tell, and have no links.
fs::path final_path(const fs::path& path) {
    const SystemHandle file = open_handle(path);
    if (!file) {
        return {};
    }
    const std::wstring found =
        text_from([&](wchar_t* room, DWORD size) { return GetFinalPathNameByHandleW(file.get(), room, size, 0); });
    return found.empty() ? path : fs::path(without_long_prefix(found));
}

} // namespace

fs::path to_path(std::string_view utf8) {
    std::wstring wide(utf8.size(), L'\0');
    wide.resize(static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), static_cast<int>(utf8.size()),
                                                             wide.data(), static_cast<int>(wide.size()))));
    return wide;
}

std::string to_text(const fs::path& path) {
    constexpr std::size_t most_bytes_each = 3;
    const std::wstring& wide = path.native();
    std::string text(wide.size() * most_bytes_each, '\0');
    text.resize(
        static_cast<std::size_t>(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()),
                                                     text.data(), static_cast<int>(text.size()), nullptr, nullptr)));
    std::ranges::replace(text, '\\', '/');
    return text;
}

fs::path name_for_system(const fs::path& path) {
    constexpr std::size_t longest_plain = MAX_PATH - 20; // a folder must leave room for a short name in it
    const fs::path plain(without_long_prefix(fs::path(path).make_preferred().native()));
    if (plain.empty() || std::ranges::any_of(plain.relative_path(), is_forbidden) ||
        plain.native().starts_with(LR"(\\.\)")) {
        return {};
    }
    std::wstring full = absolute_path(plain).native();
    if (full.size() <= longest_plain) {
        return full;
    }
    return is_on_share(full) ? full.replace(0, 2, long_share) : full.insert(0, long_drive);
}

std::string text_for_system(const fs::path& path) {
    std::string text = to_text(name_for_system(path));
    std::ranges::replace(text, '/', '\\');
    return text;
}

fs::path normal_path(const fs::path& path) {
    const std::wstring& text = path.native();
    return is_on_share(text) ? fs::path(L'\\' + fs::path(text.substr(1)).lexically_normal().native())
                             : path.lexically_normal();
}

fs::path absolute_path(const fs::path& path) {
    // With a slash at its end, a last part such as CON is not taken for the device.
    const fs::path folder = (path.empty() ? "." : path) / "";
    const fs::path full =
        text_from([&](wchar_t* room, DWORD size) { return GetFullPathNameW(folder.c_str(), size, room, nullptr); });
    const bool names_file = path.has_filename() && path.filename() != "." && path.filename() != "..";
    return names_file && !full.has_filename() ? full.parent_path() : full;
}

fs::path real_path(const fs::path& path) {
    fs::path known = absolute_path(path);
    known = known.has_filename() ? known : known.parent_path();
    fs::path rest;
    for (; known.has_relative_path() && !is_taken(known); known = known.parent_path()) {
        rest = rest.empty() ? known.filename() : known.filename() / rest;
    }
    fs::path real = final_path(known);
    if (real.empty() || rest.empty()) {
        return real;
    }
    return real.native() + (real.has_filename() ? L"\\" : L"") + rest.native();
}

bool lies_under(const fs::path& path, const fs::path& folder) {
    const std::wstring real = (real_path(path) / "").native();
    const std::wstring top = (real_path(folder) / "").native();
    const int length = static_cast<int>(top.size());
    return is_folder(top) && real.size() >= top.size() &&
           CompareStringOrdinal(real.data(), length, top.data(), length, TRUE) == CSTR_EQUAL;
}

} // namespace pb
