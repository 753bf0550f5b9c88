// Punchboard.exe, which people double-click. It runs "bin\punchboard.exe open" with no console, and shows in a window
// what that said if it failed.
#include <filesystem>
#include <memory>
#include <string>
#include <windows.h>

namespace {

using Owned = std::unique_ptr<void, decltype(&CloseHandle)>;

struct Words {
    const wchar_t* not_started;
    const wchar_t* ended;
};

/// Only for what the program cannot say itself.
Words words_of_user() {
    switch (PRIMARYLANGID(GetUserDefaultUILanguage())) {
    case LANG_POLISH:
        return {L"Nie można uruchomić programu Punchboard. Jeśli jest w pliku zip, najpierw wyodrębnij całą jego "
                L"zawartość. W przeciwnym razie zainstaluj go ponownie.",
                L"Punchboard nieoczekiwanie zakończył pracę. Zapisane zmiany są w folderze gry."};
    case LANG_FRENCH:
        return {L"Punchboard ne peut pas démarrer. S’il est dans un fichier zip, extrayez d’abord tout son contenu. "
                L"Sinon, réinstallez-le.",
                L"Punchboard s’est arrêté de façon inattendue. Les modifications enregistrées sont dans le dossier du "
                L"jeu."};
    default:
        return {
            L"Punchboard cannot start. If it is in a zip file, extract all of that first. Otherwise, install it again.",
            L"Punchboard has ended unexpectedly. The changes that were saved are in the game’s folder."};
    }
}

std::filesystem::path own_folder() {
    constexpr DWORD longest = 32768;
    std::wstring path(longest, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longest));
    return std::filesystem::path(path).parent_path();
}

/// A file and not a pipe, whose end a browser that inherited it would put off.
Owned open_log() {
    std::wstring folder(MAX_PATH + 1, L'\0');
    folder.resize(GetTempPathW(MAX_PATH + 1, folder.data()));
    const std::wstring name = folder + L"punchboard-" + std::to_wstring(GetCurrentProcessId()) + L".log";
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    return {CreateFileW(name.c_str(), GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, &inherited,
                        CREATE_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, nullptr),
            CloseHandle};
}

std::wstring start_of(const Owned& log) {
    constexpr DWORD most_bytes = 2000;
    std::string bytes(most_bytes, '\0');
    DWORD size = 0;
    SetFilePointer(log.get(), 0, nullptr, FILE_BEGIN);
    ReadFile(log.get(), bytes.data(), most_bytes, &size, nullptr);
    std::wstring text(most_bytes, L'\0');
    text.resize(static_cast<std::size_t>(
        MultiByteToWideChar(CP_UTF8, 0, bytes.data(), static_cast<int>(size), text.data(), most_bytes)));
    return text;
}

void tell(const std::wstring& text) {
    MessageBoxW(nullptr, text.c_str(), L"Punchboard", MB_ICONERROR | MB_SETFOREGROUND);
}

} // namespace

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): Windows declares it, in its own style
int WINAPI wWinMain(HINSTANCE /*instance*/, HINSTANCE /*earlier*/, wchar_t* arguments, int /*show*/) {
    const std::wstring program = (own_folder() / L"bin\\punchboard.exe").native();
    std::wstring command = L"\"" + program + L"\" open " + arguments;
    const Owned log = open_log();
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    const Owned nowhere(CreateFileW(L"NUL", GENERIC_WRITE, FILE_SHARE_WRITE, &inherited, OPEN_EXISTING, 0, nullptr),
                        CloseHandle);
    STARTUPINFOW start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdOutput = nowhere.get();
    start.hStdError = log.get();
    PROCESS_INFORMATION started{};
    if (CreateProcessW(program.c_str(), command.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW, nullptr, nullptr,
                       &start, &started) == 0) {
        tell(words_of_user().not_started + (L"\n\n" + program));
        return 1;
    }
    const Owned process(started.hProcess, CloseHandle);
    const Owned thread(started.hThread, CloseHandle);
    AllowSetForegroundWindow(ASFW_ANY); // or the browser would only blink in the task bar
    MSG message{};
    PostThreadMessageW(GetCurrentThreadId(), WM_NULL, 0, 0);
    GetMessageW(&message, nullptr, 0, 0); // the pointer shows as busy until a program takes its first message
    WaitForSingleObject(process.get(), INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(process.get(), &status);
    if (status != 0) {
        const std::wstring said = start_of(log);
        tell(said.empty() ? words_of_user().ended : said);
    }
    return static_cast<int>(status);
}
